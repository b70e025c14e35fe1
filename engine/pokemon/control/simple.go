package control

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// Simple returns poke-env's SimpleHeuristicsPlayer. It leaves a bad matchup, lays and clears entry
// hazards, and otherwise hits as hard as it can. Its rules for setting up and for Tera never fire.
func Simple(seed uint64) match.Player { return newSimple(seed, false) }

// Repaired returns [Simple] with its rules for setting up and for Tera working.
func Repaired(seed uint64) match.Player { return newSimple(seed, true) }

type simple struct {
	// order is its team as shuffled at preview: the first leads, and the earlier wins a tie.
	order    []int
	repaired bool
}

func newSimple(seed uint64, repaired bool) simple {
	return simple{rand.New(rand.NewPCG(seed, 0)).Perm(len(observe.Side{}.Team)), repaired}
}

func (s simple) Choose(v *observe.View) battle.Action {
	if v.Phase == battle.Preview {
		lead, _ := s.bestMember(v, func(int) float64 { return 0 })
		return lead
	}
	me, foe := active(v, observe.Me), active(v, observe.Foe)
	relief, matchup := s.bestMember(v, func(slot int) float64 { return member(v, observe.Me, slot).matchup(foe) })
	if v.Legal&battle.PlainMoves == 0 || matchup > 0 && inTrouble(me, foe, v.Sides[observe.Me].Out().Stats) {
		return relief
	}
	for a, move := range moves(v) {
		if laysHazard(v, move) || clearsHazards(v, move) {
			return a
		}
	}
	if s.repaired && me.health == 1 && me.matchup(foe) > 0 {
		for a, move := range moves(v) {
			if setsUp(me, move) {
				return a
			}
		}
	}
	attack := bestMove(v, func(move *dex.Move) float64 { return me.damage(move, foe) })
	if tera := battle.UseMove(attack.Place(), true); s.repaired && v.Legal.Has(tera) {
		mine := &v.Sides[observe.Me]
		if teraPays(me, foe, mine.Out().Tera, mine.Moves()[attack.Place()].ID.Data()) {
			return tera
		}
	}
	return attack
}

// bestMember returns the legal switch that scores highest, and its score, which is -Inf if there is none.
func (s simple) bestMember(v *observe.View, score func(slot int) float64) (best battle.Action, highest float64) {
	highest = math.Inf(-1)
	for _, slot := range s.order {
		if a := battle.SwitchTo(slot); v.Legal.Has(a) && score(slot) > highest {
			best, highest = a, score(slot)
		}
	}
	return best, highest
}

func inTrouble(me, foe fighter, stats dex.Stats) bool {
	crippled := func(s dex.Stat) bool { return me.stages[s] <= -3 }
	return crippled(dex.Def) || crippled(dex.SpD) ||
		crippled(dex.Atk) && stats[dex.Atk] >= stats[dex.SpA] ||
		crippled(dex.SpA) && stats[dex.SpA] >= stats[dex.Atk] ||
		me.matchup(foe) < -2
}

func laysHazard(v *observe.View, move *dex.Move) bool {
	foe := &v.Sides[observe.Foe]
	for hazard := battle.StealthRock; hazard <= battle.StickyWeb; hazard++ {
		if move.Name == hazard.String() {
			return foe.Conditions[hazard] == 0 && foe.Left() >= 3
		}
	}
	return false
}

// clearsHazards takes any condition of its side for a hazard, even its own screens.
func clearsHazards(v *observe.View, move *dex.Move) bool {
	mine := &v.Sides[observe.Me]
	announced := mine.Conditions[:battle.Mist+1] // a Wish, say, is not
	return (move.Name == "Rapid Spin" || move.Name == "Defog") && mine.Left() >= 2 && slices.Max(announced) > 0
}

// setsUp reports whether a move raises its user by two stages or more in all, with room to rise.
func setsUp(me fighter, move *dex.Move) bool {
	const highestStage = 6
	total, room := 0, false
	for stat, change := range move.Effect.Boosts {
		total += int(change)
		room = room || change > 0 && me.stages[stat] < highestStage
	}
	return move.Target == dex.Self && total >= 2 && room
}

func teraPays(me, foe fighter, tera dex.Type, move *dex.Move) bool {
	const immunity = 1.0 / 8
	before, after := max(foe.types.Against(me.types), immunity), max(foe.types.Against(dex.Types{tera}), immunity)
	return move.Type.Against(foe.types)*before/after > 1
}
