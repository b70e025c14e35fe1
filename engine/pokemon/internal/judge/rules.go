// Package judge is the rule-based evaluation of a Pokémon battle.
package judge

import (
	"math"
	"math/bits"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// What each thing is worth to the side that has it. docs/pokemon.md says where the numbers come from.
const (
	standing      = 0.68  // a Pokémon that has not fainted
	health        = 0.75  // all its HP
	entryCost     = -0.85 // hazards that would take all its HP as it comes in
	layer         = -0.03 // of Toxic Spikes or Sticky Web, for each Pokémon on the bench
	burned        = -0.23
	paralysed     = -0.25
	poisoned      = -0.18
	badlyPoisoned = -0.35
	asleep        = -0.1 // for each try to move
	item          = 0.08
	spentMove     = -0.15
	teraLeft      = 0.58
	screen        = 0.03 // for each turn
	wish          = 0.25
	healingWish   = 0.45
	futureMove    = -0.35
	substitute    = 0.4
	hampered      = -0.2 // by a volatile
	stage         = 0.03
	allDuels      = 0.85 // the average duel, for each Pokémon left
	unanswered    = 0.8  // a Pokémon's worst duel, if it holds its own even there
	presentDuel   = 0.6  // of the two in battle
)

// Evaluate scores the root, or an unfinished position that has come from it, from -1 to 1 for side 0.
func (j *Judge) Evaluate(s *battle.State) float64 {
	var lead float32
	var changed, alive [2]uint8
	for n := range s.Sides {
		side := &s.Sides[n]
		worth, hazards := sideWorth(side), [4]uint8(side.Conditions[:])
		for i := range int(side.Size) {
			p, m := &side.Team[i], &j.members[n][i]
			if p.HP == 0 {
				continue
			}
			var out *battle.Active
			if i == int(side.Active.Slot) && s.Phase != battle.Preview {
				out = &side.Active
			}
			if out != nil || m.out || m.hazards != hazards || !m.is(p) {
				m.was, m.hazards, m.out = *p, hazards, out != nil
				m.appraise(p, out, &j.names)
				changed[n] |= 1 << i
			}
			worth += m.worth
			alive[n] |= 1 << i
		}
		worth += teraLeft * float32(bit(!side.UsedTera)*(bits.OnesCount8(alive[n])+1)) / 7
		lead += float32(1-2*n) * worth
		changed[n] |= alive[n] &^ j.alive[n]
	}
	if j.alive = alive; alive[0] != 0 && alive[1] != 0 {
		lead += j.duelsWorth(s, changed)
	}
	// The same lead is safer when few are left.
	left := bits.OnesCount8(alive[0]) + bits.OnesCount8(alive[1])
	return 0.95 * float64(lead) / math.Sqrt(float64(lead*lead)+0.5*float64(left)+0.5)
}

func (m *member) is(p *battle.Pokemon) bool {
	was := &m.was
	return p.HP == was.HP && p.Item == was.Item && p.PP == was.PP && p.Status == was.Status && p.Sleep == was.Sleep && p.Terastallized == was.Terastallized
}

// appraise works out a Pokémon's worth and shape. Out is nil for one on the bench.
func (m *member) appraise(p *battle.Pokemon, out *battle.Active, ids *names) {
	m.shape = shape{
		hp: float32(p.HP) * m.inverse, speed: float32(p.Stats[dex.Spe]), tera: bit(p.Terastallized),
		physical: 1, special: 1, pressing: 1, frail: 1, frailSpecial: 1, awake: 1,
	}
	m.worth = standing + health*m.hp
	if p.Status != dex.Healthy {
		m.suffer(p)
	}
	switch p.Item {
	case 0:
		m.worth -= item * (0.3 + 0.7*m.hp)
	case ids.leftovers, ids.sludge:
		m.mends += 1.0 / 16
	case ids.scarf:
		m.speed *= 1.5
	}
	if p.Item != ids.boots && m.hazards != [4]uint8{} {
		cost := m.entry()
		if m.worth += entryCost * least(cost, m.hp+0.2); out == nil {
			m.hp = most(m.hp-cost, 0.01)
			m.worth += layer * float32(bit(m.grounded[m.tera])) * float32(m.hazards[battle.ToxicSpikes]+m.hazards[battle.StickyWeb])
		}
	}
	for k, pp := range p.PP {
		if pp < 4 && p.Moves[k] != 0 {
			m.worth += spentMove * m.hp * float32(4-pp) / 4
		}
	}
	if out != nil {
		m.worth += float32(bit(m.regenerates)) * 0.7 * health * least(1-m.hp, 1.0/3)
		m.stage(out)
	}
	// One that is nearly out says little about how its team matches up.
	m.weight = 0.1 + least(1.5*m.hp, 0.9)
}

// entry is the share of its HP that hazards take as it comes in.
func (m *member) entry() float32 {
	cost := m.rocks[m.tera] * float32(m.hazards[battle.StealthRock])
	if m.grounded[m.tera] {
		cost += [4]float32{0, 1.0 / 8, 1.0 / 6, 1.0 / 4}[m.hazards[battle.Spikes]&3]
	}
	return cost * float32(bit(!m.guarded))
}

func (m *member) suffer(p *battle.Pokemon) {
	// An ailment matters less to one that has little left to lose.
	amount, harmed := 0.25+0.75*m.hp, float32(bit(!m.guarded))
	switch {
	case p.Status == dex.Burn:
		if m.mends -= harmed / 16; !m.gutsy {
			m.physical, m.pressing = 0.5, 0.5
			m.worth += burned * amount * harmed
		}
	case p.Status == dex.Paralysis:
		m.speed, m.awake = m.speed/2, 0.8
		m.worth += paralysed * amount
	case p.Status == dex.Sleep, p.Status == dex.Freeze:
		m.awake = 0.5
		m.worth += asleep * amount * float32(max(int(p.Sleep), 4*bit(p.Status == dex.Freeze)))
	case m.poisonHeals:
		m.mends += 1.0 / 8
		m.worth -= poisoned * amount
	default:
		m.mends -= harmed / 8
		m.worth += [...]float32{poisoned, badlyPoisoned}[p.Status-dex.Poison] * amount * harmed
	}
}

func (d *shape) stage(a *battle.Active) {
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

// sideWorth is for what lies on a side, and for the stages and volatiles of its Pokémon in battle.
func sideWorth(side *battle.Side) (worth float32) {
	lying, a := &side.Conditions, &side.Active
	if [battle.ConditionCount - battle.Reflect]uint8(lying[battle.Reflect:]) != [battle.ConditionCount - battle.Reflect]uint8{} {
		worth = screen*float32(lying[battle.Reflect]+lying[battle.LightScreen]+2*lying[battle.AuroraVeil]+2*lying[battle.Tailwind]) +
			wish*float32(bit(lying[battle.Wish] > 0)) + healingWish*float32(lying[battle.HealingWish]) + futureMove*float32(bit(lying[battle.FutureMove] > 0))
	}
	if side.Out().HP == 0 {
		return worth
	}
	const hampering battle.Volatiles = 1<<battle.Confusion | 1<<battle.Encore | 1<<battle.LeechSeed | 1<<battle.SaltCure |
		1<<battle.Curse | 1<<battle.Yawn | 1<<battle.Perish | 1<<battle.Recharge
	stages := a.Boosts[dex.Atk] + a.Boosts[dex.Def] + a.Boosts[dex.SpA] + a.Boosts[dex.SpD] + a.Boosts[dex.Spe] + a.Boosts[dex.Accuracy]
	return worth + stage*float32(stages) + hampered*float32(bits.OnesCount64(uint64(a.Volatiles&hampering))) +
		substitute*float32(bit(a.Volatiles.Has(battle.Substitute))) + item*float32(bit(a.Volatiles.Has(battle.Booster)))
}

// duelsWorth is what the duels between the Pokémon that are left are worth to side 0.
func (j *Judge) duelsWorth(s *battle.State, changed [2]uint8) float32 {
	var all, unbeaten float32
	worst := [2][8]float32{{1, 1, 1, 1, 1, 1}, {1, 1, 1, 1, 1, 1}}
	for mine := j.alive[0]; mine != 0; mine &= mine - 1 {
		a := bits.TrailingZeros8(mine) & 7
		for theirs := j.alive[1]; theirs != 0; theirs &= theirs - 1 {
			b := bits.TrailingZeros8(theirs) & 7
			if (changed[0]>>a|changed[1]>>b)&1 != 0 {
				j.duels[a][b] = j.duel(a, b)
			}
			all += j.weighed(a, b)
			worst[0][a], worst[1][b] = least(worst[0][a], j.duels[a][b]), least(worst[1][b], -j.duels[a][b])
		}
	}
	mass := [2]float32{0.5, 0.5}
	for n := range s.Sides {
		for left := j.alive[n]; left != 0; left &= left - 1 {
			i := bits.TrailingZeros8(left) & 7
			mass[n] += j.members[n][i].weight
			unbeaten += float32(1-2*n) * most(worst[n][i]+0.15, 0)
		}
	}
	worth := allDuels*all*(mass[0]+mass[1])/(2*mass[0]*mass[1]) + unanswered*unbeaten
	if s.Phase == battle.Preview {
		return worth
	}
	out := j.facing(s)
	now := presentDuel * j.weighed(out[0], out[1])
	if s.Sides[0].Out().HP == 0 || s.Sides[1].Out().HP == 0 {
		now /= 3 // the replacement is only a guess
	}
	return worth + now
}

func (j *Judge) weighed(mine, theirs int) float32 {
	return j.duels[mine][theirs] * j.members[0][mine].weight * j.members[1][theirs].weight
}

// facing returns the two Pokémon in battle. For one that has fainted, it takes the replacement with the best duel.
func (j *Judge) facing(s *battle.State) [2]int {
	out := [2]int{int(s.Sides[0].Active.Slot), int(s.Sides[1].Active.Slot)}
	var down [2]bool
	for n := range out {
		if down[n] = j.alive[n]>>out[n]&1 == 0; down[n] {
			out[n] = bits.TrailingZeros8(j.alive[n])
		}
	}
	for n := range out {
		for left := j.alive[n]; down[n] && left != 0; left &= left - 1 {
			other := out
			other[n] = bits.TrailingZeros8(left)
			if gain := j.duels[other[0]][other[1]] - j.duels[out[0]][out[1]]; gain*float32(1-2*n) > 0 {
				out = other
			}
		}
	}
	return out
}
