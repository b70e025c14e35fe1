package input

import (
	"math"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/internal/judge"
)

// An Encoder describes the positions that follow one root, and works out each move's damage only once for them all.
type Encoder struct {
	judge judge.Judge
	s     *battle.State
	// harm is indexed by side, attacker and defender.
	harm [2][6][6][4]float32
}

// Reset makes a position the root.
func (e *Encoder) Reset(root *battle.State) { e.judge.Reset(root) }

// Judge returns the encoder's own, so that a search need not work out the same damage again.
func (e *Encoder) Judge() *judge.Judge { return &e.judge }

// Encode describes the root, or a position that has come from it, as one side sees it.
// It returns that side's lead: the rules' evaluation is tanh(lead).
func (e *Encoder) Encode(p *Packed, s *battle.State, side int) (lead float32) {
	e.s, *p = s, Packed{}
	lead = float32(1-2*side) * float32(math.Atanh(e.judge.Evaluate(s)))
	for n := range s.Sides {
		for i := range 6 {
			for k := 0; k < 6 && s.Sides[n].Team[i].HP > 0; k++ {
				if s.Sides[1-n].Team[k].HP > 0 {
					e.harm[n][i][k] = e.judge.Harm(n, i, k, judge.AsTheyAre)
				}
			}
		}
	}
	for seen, n := range [...]int{side, 1 - side} {
		for i := range 6 {
			if s.Sides[n].Team[i].HP > 0 {
				e.member(&p.members[seen][i], n, i)
			}
		}
		if p.out[seen] = s.Sides[n].Active.Slot; s.Phase == battle.Preview {
			p.out[seen] = math.MaxUint8
		}
		packAll(p.actives[seen][:], activeFacts(&s.Sides[n]))
		packAll(p.field[fieldShared+seen*sideInputs:], sideFacts(&s.Sides[n]))
	}
	shared := fieldFacts(s)
	shared[fieldShared-1] = lead
	packAll(p.field[:], shared)
	return lead
}

func packAll[A [activeInputs]float32 | [sideInputs]float32 | [fieldShared]float32 | [storedInputs]float32](dst []small, values A) {
	for i := range len(values) {
		dst[i] = pack(values[i])
	}
}

// facing is the place of the Pokémon that a side has to face now, or -1 if there is none.
func (e *Encoder) facing(n int) int {
	if foe := &e.s.Sides[1-n]; e.s.Phase != battle.Preview && foe.Out().HP > 0 {
		return int(foe.Active.Slot)
	}
	return -1
}

func hardest(harm [4]float32) (most float32) {
	for _, h := range harm {
		if h > most {
			most = h
		}
	}
	return most
}

func capped(x float32) float32 {
	if x > 1.25 {
		return 1.25
	}
	return x
}

func (e *Encoder) member(m *member, n, i int) {
	side, foes := &e.s.Sides[n], &e.s.Sides[1-n]
	p, facts := &side.Team[i], e.judge.Facts(n, i)
	m.standing, m.status = 1, p.Status
	m.tags = [3]uint16{tables().species[p.Species], 0, abilityTags + uint16(p.Ability)}
	if p.Item != 0 {
		m.tags[1] = itemTags + uint16(p.Item)
	}

	var duels, outsped, dealt, taken float32
	var spread [4]float32
	worst, bestDuel, each := float32(1), float32(-1), 1/float32(foes.Left())
	for k := range foes.Team {
		if foes.Team[k].HP == 0 {
			continue
		}
		duel := e.judge.Duel(n, i, k)
		duels, worst, bestDuel = duels+duel*each, min(worst, duel), max(bestDuel, duel)
		outsped += one(facts.Speed > e.judge.Facts(1-n, k).Speed) * each
		dealt, taken = dealt+capped(hardest(e.harm[n][i][k]))*each, taken+capped(hardest(e.harm[1-n][k][i]))*each
		for place, harm := range &e.harm[n][i][k] {
			spread[place] += capped(harm) * each
		}
	}
	stat := func(s dex.Stat) float32 { return float32(p.Stats[s])/150 - 1.8 }
	values := [storedInputs]float32{
		float32(p.HP) / float32(p.Stats[dex.HP]), facts.HP, 4 * facts.Mends, facts.Worth - 1, facts.Speed/200 - 1.3,
		stat(dex.HP), stat(dex.Atk), stat(dex.Def), stat(dex.SpA), stat(dex.SpD),
		one(p.Terastallized), one(!side.UsedTera), one(p.Item == 0), float32(p.Sleep) / 3,
		2 * duels, 2 * worst, 2 * bestDuel, outsped, dealt, taken,
	}
	var harm [4]float32
	if k := e.facing(n); k >= 0 {
		left := 1 / e.judge.Facts(1-n, k).HP
		for place := range harm {
			harm[place] = e.harm[n][i][k][place] * left
		}
		given, suffered := hardest(harm), hardest(e.harm[1-n][k][i])/facts.HP
		copy(values[20:], []float32{
			2 * e.judge.Duel(n, i, k), one(facts.Speed > e.judge.Facts(1-n, k).Speed), given, suffered, one(given >= 1), one(suffered >= 1),
		})
		if !side.UsedTera && i == int(side.Active.Slot) { // what Terastallizing would change
			values[26] = capped(hardest(e.judge.Harm(n, i, k, judge.AttackerTera))*left) - capped(given)
			values[27] = capped(hardest(e.judge.Harm(1-n, k, i, judge.DefenderTera))/facts.HP) - capped(suffered)
		}
	}
	packAll(m.inputs[:], values)
	for place, id := range p.Moves {
		if id != 0 {
			m.moves[place] = move{id: id, harm: pack(harm[place]), spread: pack(spread[place]), pp: p.PP[place]}
			if harm[place] > 0 && harm[place] == hardest(harm) {
				m.moves[place].marks = best
			}
		}
	}
	if e.s.Phase == battle.Moving && i == int(side.Active.Slot) {
		e.mark(m, n)
	}
}

// mark says what stands in the way of the moves of a side's Pokémon in battle.
func (e *Encoder) mark(m *member, n int) {
	side, foe, legal := &e.s.Sides[n], &e.s.Sides[1-n], e.s.Legal(n)
	for place := range m.moves {
		id := m.moves[place].id
		if id == 0 {
			continue
		}
		if legal.Has(battle.UseMove(place, false)) && e.s.MoveFor(n, battle.UseMove(place, false)) == id {
			m.moves[place].marks |= usable
		}
		if id == side.Active.Last {
			m.moves[place].marks |= usedLast
		}
		if isPointless(id.Data(), side, foe) {
			m.moves[place].marks |= pointless
		}
	}
}

// isPointless spots the commonest status moves that would do nothing.
func isPointless(m *dex.Move, side, foe *battle.Side) bool {
	switch {
	case m.Category != dex.NoDamage:
		return false
	case m.Effect.Status != dex.Healthy:
		types := foe.Types()
		return foe.Out().Status != dex.Healthy || m.Effect.Status != dex.Sleep && types.Has(m.Type) ||
			m.Type == dex.Poisonous && types.Has(dex.Steel) || m.Type == dex.Electric && types.Has(dex.Ground)
	case m.Target == dex.FoeSide:
		hazard, _ := battle.ConditionNamed(m.Name)
		return foe.Conditions[hazard] >= [...]uint8{1, 3, 2, 1}[hazard%4]
	}
	return m.Flags.Has(dex.Heals) && side.Out().HP == side.Out().Stats[dex.HP]
}
