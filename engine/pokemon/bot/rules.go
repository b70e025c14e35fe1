package bot

import (
	"math"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// The terms of the evaluation. Each is side 0's amount less side 1's.
const (
	standing  = iota // Pokémon that have not fainted
	health           // their HP, as shares of the full amount
	entryCost        // what hazards take from each as it comes in
	layers           // Toxic Spikes and Sticky Web, for each Pokémon on the bench
	burned
	paralysed
	poisoned
	badlyPoisoned
	asleep
	items
	powerPoints // moves that are running out
	teraLeft
	screens // in turns
	pending // a Wish, or a Future Sight on its way
	substitute
	hampered // by volatiles
	stages
	allDuels    // the average duel, times the number of Pokémon left
	unanswered  // Pokémon that win their every duel
	presentDuel // of the two in battle
	reach       // the average duel of the one in battle
	termCount
)

var weights = [termCount]float32{
	standing: 0.45, health: 0.8, entryCost: -0.9, layers: -0.04,
	burned: -0.15, paralysed: -0.15, poisoned: -0.15, badlyPoisoned: -0.22, asleep: -0.2,
	items: 0.1, powerPoints: -0.06, teraLeft: 0.4, screens: 0.03, pending: 0.15, substitute: 0.25, hampered: -0.1, stages: 0.03,
	allDuels: 0.8, unanswered: 0.5, presentDuel: 0.25, reach: 0.4,
}

// Rules is the bot's own evaluation of a position, from -1 to 1 for side 0. It adds up HP, ailments,
// hazards and the like, and how each Pokémon would fare in a duel with each of the foe's.
func Rules(s *battle.State) float64 {
	if s.Phase == battle.Over {
		return float64(1 - 2*s.Winner)
	}
	var j judge
	j.reset(s)
	return j.evaluate(s)
}

func (j *judge) evaluate(s *battle.State) float64 {
	var terms [termCount]float32
	left := j.terms(s, &terms)
	var lead float32
	for i, weight := range &weights {
		lead += weight * terms[i]
	}
	// The same lead is safer when few are left.
	return 0.95 * float64(lead) / math.Sqrt(float64(lead*lead)+0.5*float64(left)+0.5)
}

// terms fills in the terms, and returns how many Pokémon are left in all.
func (j *judge) terms(s *battle.State, terms *[termCount]float32) int {
	var changed [2][6]bool
	var left [2]int
	for n := range s.Sides {
		side, sign := &s.Sides[n], float32(1-2*n)
		for i := range int(side.Size) {
			var now duelist
			if side.Team[i].HP > 0 {
				now = j.member(s, n, i, terms)
				left[n]++
			}
			if now != j.duelists[n][i] {
				j.duelists[n][i], changed[n][i] = now, true
			}
		}
		sideTerms(side, sign, terms)
		terms[teraLeft] += sign * float32(bit(!side.UsedTera)*(left[n]+1)) / 7
	}
	if left[0] > 0 && left[1] > 0 {
		j.duelTerms(s, &changed, left, terms)
	}
	return left[0] + left[1]
}

// member adds one Pokémon's terms, and returns its shape.
func (j *judge) member(s *battle.State, n, i int, terms *[termCount]float32) duelist {
	side, sign := &s.Sides[n], float32(1-2*n)
	p, nature := &side.Team[i], &j.natures[n][i]
	d := duelist{
		hp: float32(p.HP) * nature.inverse, speed: nature.speed, tera: p.Terastallized,
		physical: 1, special: 1, pressing: 1, frail: 1, frailSpecial: 1, awake: 1,
	}
	out := i == int(side.Active.Slot) && s.Phase != battle.Preview
	terms[standing] += sign
	terms[health] += sign * d.hp
	if out && nature.regenerates {
		terms[health] += sign * 0.7 * least(1-d.hp, 1.0/3)
	}
	if p.Item != j.names.boots {
		cost := nature.hazards(&side.Conditions, bit(p.Terastallized))
		if terms[entryCost] += sign * least(cost, d.hp+0.3); !out {
			d.hp = most(d.hp-cost, 0.01)
			terms[layers] += sign * float32(bit(nature.grounded[0])) * float32(side.Conditions[battle.ToxicSpikes]+side.Conditions[battle.StickyWeb])
		}
	}
	switch p.Item {
	case 0:
		terms[items] -= sign * (0.3 + 0.7*d.hp)
	case j.names.leftovers, j.names.sludge:
		d.mends = 1.0 / 16
	case j.names.scarf:
		d.speed *= 1.5
	}
	for k, pp := range p.PP {
		if pp < 4 && p.Moves[k] != 0 {
			terms[powerPoints] += sign * float32(4-pp) / 4
		}
	}
	if p.Status != dex.Healthy {
		d.suffer(p, nature, sign, terms)
	}
	if out {
		d.stage(&side.Active)
	}
	return d
}

func (n *nature) hazards(lying *[battle.ConditionCount]uint8, tera int) (cost float32) {
	if lying[battle.StealthRock] > 0 {
		cost = n.rocks[tera]
	}
	if n.grounded[tera] {
		cost += [4]float32{0, 1.0 / 8, 1.0 / 6, 1.0 / 4}[lying[battle.Spikes]&3]
	}
	return cost * float32(bit(!n.guarded))
}

func (d *duelist) suffer(p *battle.Pokemon, n *nature, sign float32, terms *[termCount]float32) {
	// An ailment matters less to one that has little left to lose.
	amount, harmed := sign*(0.25+0.75*d.hp), float32(bit(!n.guarded))
	switch {
	case p.Status == dex.Burn:
		if d.mends -= harmed / 16; !n.gutsy {
			d.physical, d.pressing = 0.5, 0.5
			terms[burned] += amount * harmed
		}
	case p.Status == dex.Paralysis:
		d.speed, d.awake = d.speed/2, 0.8
		terms[paralysed] += amount
	case p.Status == dex.Sleep, p.Status == dex.Freeze:
		d.awake = 0.5
		terms[asleep] += amount * float32(max(p.Sleep, 3*uint8(bit(p.Status == dex.Freeze)))) / 2
	case n.poisonHeals:
		d.mends += 1.0 / 8
		terms[poisoned] -= amount
	default:
		d.mends -= harmed / 8
		terms[poisoned+int(p.Status-dex.Poison)] += amount * harmed
	}
}

func (d *duelist) stage(a *battle.Active) {
	if a.Boosts != (dex.Boosts{}) {
		factor := func(stat dex.Stat) float32 {
			return float32(2+max(a.Boosts[stat], 0)) / float32(2-min(a.Boosts[stat], 0))
		}
		d.physical, d.special, d.pressing = d.physical*factor(dex.Atk), factor(dex.SpA), d.pressing*factor(dex.Def)
		d.frail, d.frailSpecial, d.speed = 1/factor(dex.Def), 1/factor(dex.SpD), d.speed*factor(dex.Spe)
	}
	if a.Volatiles == 0 {
		return
	}
	if a.Volatiles.Has(battle.Paradox) {
		switch a.Boosted {
		case dex.Atk:
			d.physical *= 1.3
		case dex.SpA:
			d.special *= 1.3
		case dex.Spe:
			d.speed *= 1.5
		default:
		}
	}
	if a.Volatiles.Has(battle.Unburden) {
		d.speed *= 2
	}
	d.mends -= float32(bit(a.Volatiles.Has(battle.SaltCure))+bit(a.Volatiles.Has(battle.LeechSeed))+bit(a.Volatiles.Has(battle.Bound))) / 8
}

func sideTerms(side *battle.Side, sign float32, terms *[termCount]float32) {
	lying, a := &side.Conditions, &side.Active
	terms[screens] += sign * float32(lying[battle.Reflect]+lying[battle.LightScreen]+2*lying[battle.AuroraVeil]+2*lying[battle.Tailwind])
	terms[pending] += sign * float32(bit(lying[battle.Wish] > 0)+3*bit(lying[battle.HealingWish] > 0)-2*bit(lying[battle.FutureMove] > 0))
	if side.Out().HP == 0 {
		return
	}
	for _, stage := range a.Boosts[dex.Atk:dex.Evasion] {
		terms[stages] += sign * float32(stage)
	}
	if a.Volatiles == 0 {
		return
	}
	terms[substitute] += sign * float32(bit(a.Volatiles.Has(battle.Substitute)))
	terms[items] += sign * float32(bit(a.Volatiles.Has(battle.Booster)))
	for _, v := range [...]battle.Volatile{battle.Confusion, battle.Encore, battle.LeechSeed, battle.SaltCure, battle.Curse, battle.Yawn, battle.Perish, battle.Recharge} {
		terms[hampered] += sign * float32(bit(a.Volatiles.Has(v)))
	}
}

func (j *judge) duelTerms(s *battle.State, changed *[2][6]bool, left [2]int, terms *[termCount]float32) {
	var sum float32
	var sums [2][6]float32
	worst := [2][6]float32{{1, 1, 1, 1, 1, 1}, {1, 1, 1, 1, 1, 1}}
	for mine := range j.duelists[0] {
		for theirs := 0; theirs < 6 && j.duelists[0][mine].hp > 0; theirs++ {
			if j.duelists[1][theirs].hp == 0 {
				continue
			}
			if changed[0][mine] || changed[1][theirs] {
				j.duels[mine][theirs] = j.duel(mine, theirs, j.root.TrickRoom > 1)
			}
			duel := j.duels[mine][theirs]
			sum, sums[0][mine], sums[1][theirs] = sum+duel, sums[0][mine]+duel, sums[1][theirs]-duel
			worst[0][mine], worst[1][theirs] = least(worst[0][mine], duel), least(worst[1][theirs], -duel)
		}
	}
	terms[allDuels] = sum / float32(left[0]*left[1]) * float32(left[0]+left[1]) / 2
	both := s.Phase != battle.Preview
	for n := range s.Sides {
		sign, out := float32(1-2*n), s.Sides[n].Active.Slot
		for i := range j.duelists[n] {
			if j.duelists[n][i].hp > 0 {
				terms[unanswered] += sign * most(worst[n][i]+0.15, 0)
			}
		}
		if j.duelists[n][out].hp == 0 {
			both = false
		} else if s.Phase != battle.Preview {
			terms[reach] += sign * sums[n][out] / float32(left[1-n])
		}
	}
	if both {
		terms[presentDuel] = j.duels[s.Sides[0].Active.Slot][s.Sides[1].Active.Slot]
	}
}
