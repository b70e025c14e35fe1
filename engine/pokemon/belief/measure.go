package belief

import (
	"cmp"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/portable"
)

// A trial is a clue's scene set up in the battle model, to be tried with one set after another.
type trial struct {
	*observe.Clue
	state  battle.State
	builds [2]battle.Build
	// doubt widens every margin when the opponent's set is a guess too.
	doubt bool
}

// An outcome is the least and the most damage, or else a priority and a speed.
type outcome [2]int

// unmeasurable moves have a power that depends on more than a scene holds.
var unmeasurable = []string{
	"Assurance", "Avalanche", "Beat Up", "Comeuppance", "Counter", "Echoed Voice",
	"Fling", "Fury Cutter", "Lash Out", "Metal Burst", "Mirror Coat", "Present",
	"Retaliate", "Rollout", "Spit Up", "Stomping Tantrum", "Temper Flare",
}

// measure weighs damage or the order of moves, by asking the model what each set would have done.
func (b *Belief) measure(s *suspect, c *observe.Clue) {
	if c.Scene.Sides[0].Transformed || c.Scene.Sides[1].Transformed {
		return
	}
	if (c.Kind == observe.Dealt || c.Kind == observe.Took) && slices.Contains(unmeasurable, c.Move.String()) {
		return
	}
	t := b.newTrial(c)
	stats := s.statsAs(c.Scene.Sides[c.Side].Out.Species)

	// Most items and abilities make no difference to a given clue. Rows that agree on one
	// spread are taken to agree on all, which spares nine tenths of the model's work.
	var outcomes []outcome
	var factors []float64
	for row := range s.rows() {
		item, ability := s.kit(row)
		probe := t.try(item, ability, &stats[0])
		at := slices.Index(outcomes, probe)
		if at < 0 {
			at, outcomes = len(outcomes), append(outcomes, probe)
			for sp := range stats {
				factors = append(factors, t.likelihood(t.try(item, ability, &stats[sp])))
			}
		}
		cells := s.row(s.likelihood, row)
		for sp, factor := range s.row(factors, at) {
			cells[sp] *= factor
		}
	}
}

func (b *Belief) newTrial(c *observe.Clue) *trial {
	t := &trial{Clue: c, state: battle.State{Field: c.Scene.Field, Turn: int16(c.Turn), Phase: battle.Moving}}
	for i := range t.state.Sides {
		side, stance := &t.state.Sides[i], &c.Scene.Sides[i]
		side.Active, side.Conditions, side.Faints, side.Size = stance.Active, stance.Conditions, uint8(stance.Faints), 6
		if stance.StillToMove {
			side.Queued = c.Move // which move does not matter
		}
		t.builds[i] = buildOf(&stance.Out)
		*side.Out() = pokemonOf(&stance.Out, &t.builds[i])
	}
	side := 1 - c.Side
	stance := &c.Scene.Sides[side]
	if other := b.suspects[side][stance.Active.Slot]; other != nil {
		if other.shown.forme == nil {
			other.conclude(&b.view.Sides[side].Team[stance.Active.Slot])
		}
		t.doubt = true
		t.equip(side, other.likeliest.item, other.likeliest.Ability, &other.likeliest.Stats)
	}
	return t
}

func (t *trial) equip(i int, item dex.ItemID, ability dex.AbilityID, stats *dex.Stats) {
	side, stance := &t.state.Sides[i], &t.Scene.Sides[i]
	t.builds[i].Stats, t.builds[i].Ability = *stats, ability
	least, most := hpRange(stance.Out.HP, stance.Out.MaxHP, int(stats[dex.HP]))
	side.Out().HP, side.Out().Item = int16((least+most)/2), holding(&stance.Out, item)
	side.Active.Ability, side.Active.Volatiles = cmp.Or(stance.Active.Ability, ability), stance.Active.Volatiles
	if stance.LostItem && side.Active.Ability.String() == "Unburden" {
		side.Active.Volatiles.Add(battle.Unburden)
	}
}

func (t *trial) try(item dex.ItemID, ability dex.AbilityID, stats *dex.Stats) (o outcome) {
	t.equip(t.Side, item, ability, stats)
	if t.Kind == observe.Dealt || t.Kind == observe.Took {
		o[0], o[1] = t.state.Damage(t.attacker(), t.Move, t.Critical)
		return o
	}
	return t.pace(t.Side, t.Move)
}

func (t *trial) attacker() int {
	if t.Kind == observe.Dealt {
		return t.Side
	}
	return 1 - t.Side
}

// pace is greater for the move that goes first.
func (t *trial) pace(side int, move dex.MoveID) outcome {
	speed := t.state.Speed(side)
	if t.state.TrickRoom > 0 {
		speed = -speed
	}
	return outcome{t.state.Priority(side, move), speed}
}

// likelihood compares the outcome of the last try with what happened.
func (t *trial) likelihood(o outcome) float64 {
	if t.Kind == observe.Dealt || t.Kind == observe.Took {
		return t.damageLikelihood(o[0], o[1])
	}
	other := t.pace(1-t.Side, t.Other)
	switch order := slices.Compare(o[:], other[:]); {
	case order == 0:
		return 0.5
	case order > 0 == (t.Kind == observe.MovedFirst):
		return 1
	case t.doubt:
		return 0.25
	default:
		return misjudged
	}
}

// damageLikelihood is 1 where some roll explains the damage, and falls with the gap to the
// nearest: fast at first, then slowly, so that when no set fits the closest still gains.
func (t *trial) damageLikelihood(low, high int) float64 {
	target := 1 - t.attacker()
	seen, full := &t.Scene.Sides[target].Out, int(t.builds[target].Stats[dex.HP])
	leastBefore, mostBefore := hpRange(seen.HP, seen.MaxHP, full)
	leastAfter, mostAfter := hpRange(t.HPAfter, seen.MaxHP, full)
	least, most := leastBefore-mostAfter, mostBefore-leastAfter
	gap := max(least-high, 0)
	if leastAfter > 1 { // else the hit may have had damage to spare
		gap = max(gap, low-most)
	}
	margin := 0.03
	if t.doubt {
		margin = 0.12
	}
	miss := float64(gap) / (margin*float64(max(least, low)) + 0.5)
	near, far := portable.Exp(-miss*miss/2), 1/(1+miss*miss/50)
	return (1-misjudged)*near + misjudged*far + ruledOut
}

// hpRange returns the least and the most HP, out of full, that would be shown as hp out of scale.
func hpRange(hp, scale, full int) (least, most int) {
	switch {
	case hp <= 0:
		return 0, 0
	case hp >= scale:
		return full, full
	case scale == full && scale != 100:
		return hp, hp
	case hp == scale-1: // nothing short of full health is rounded up to it
		most = full - 1
	default:
		most = hp * full / scale
	}
	least = (hp-1)*full/scale + 1
	return least, max(least, most)
}
