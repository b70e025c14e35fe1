package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// boost changes its stages, and says whether any moved.
func (f *fighter) boost(by dex.Boosts, source *fighter, why cause) (moved bool) {
	if f.HP == 0 || f.b.s.Phase == Over {
		return false
	}
	ability := f.shield()
	for i, change := range by {
		if change == 0 {
			continue
		}
		stat := dex.Stat(i)
		if ability.is(contrary) {
			change = -change
		} else if ability.is(simple) {
			change *= 2
		}
		change = min(max(f.Boosts[stat]+change, -6), 6) - f.Boosts[stat]
		hostile := change < 0 && source != f
		if change == 0 || hostile && f.keepsStage(stat, change, why) {
			continue
		}
		f.Boosts[stat] += change
		moved, f.raised, f.dropped = true, f.raised || change > 0, f.dropped || change < 0
		f.shaken = f.shaken || change < 0 && f.item.restaged != nil
		if change > 0 && why.name != "Mirror Herb" && why.name != "Opportunist" {
			f.foe.envied[stat] += change * int8(count(f.foe.ability.restaged != nil || f.foe.item.restaged != nil))
		}
		f.sayBoost(stat, change, why)
		if hostile {
			f.run(f.ability.lowered)
		}
	}
	return moved
}

func (f *fighter) keepsStage(stat dex.Stat, change int8, why cause) bool {
	ability := f.shield()
	switch b := f.b; {
	case f.side.Conditions[Mist] > 0 && (b.depth == 0 || why.kind != "" || !b.uses[b.depth-1].infiltrates):
		if !why.quiet {
			f.say("-activate", "move: Mist")
		}
	case f.item.keeps != nil && f.item.keeps(f, stat):
		if !why.quiet {
			f.sayWhy(f.byItem(), "-fail", "unboost")
		}
	case ability.keeps != nil && ability.keeps(f, stat):
		if !why.quiet {
			f.sayWhy(f.byAbility(), "-fail", "unboost")
		}
	case ability.is(mirrorArmor) && why.name != "Mirror Armor":
		var back dex.Boosts
		back[stat] = change
		f.foe.boost(back, f, f.byAbility())
	default:
		return false
	}
	return true
}

// raise changes one of its own stages by its ability.
func (f *fighter) raise(stat dex.Stat, stages int8) bool {
	var by dex.Boosts
	by[stat] = stages
	return f.boost(by, f, f.byAbility())
}

// raiseAny raises by two stages one of its stats, up to last, that can still rise. It says whether there was one.
func (f *fighter) raiseAny(last dex.Stat, why cause) bool {
	var open Mask
	for stat := dex.Atk; stat <= last; stat++ {
		open |= Mask(count(f.Boosts[stat] < 6)) << stat
	}
	if open == 0 {
		return false
	}
	var by dex.Boosts
	by[open.Nth(f.pick(Whim, open.Count()))] = 2
	f.boost(by, f, why)
	return true
}
