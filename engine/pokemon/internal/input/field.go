package input

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

const (
	sideInputs  = 9
	fieldShared = FieldInputs - 2*sideInputs
)

// fieldFacts leaves its last place empty.
func fieldFacts(s *battle.State) (facts [fieldShared]float32) {
	if s.Weather != battle.Clear {
		facts[s.Weather-1] = 0.5 + float32(s.WeatherTurns)/8
	}
	if s.Terrain != battle.Bare {
		facts[3+s.Terrain] = 0.5 + float32(s.TerrainTurns)/8
	}
	facts[8], facts[9+s.Phase%4] = float32(s.TrickRoom)/4, 1
	return facts
}

func sideFacts(s *battle.Side) [sideInputs]float32 {
	lying := func(c battle.Condition) float32 { return float32(s.Conditions[c]) }
	return [...]float32{
		lying(battle.StealthRock), lying(battle.Spikes) / 2, lying(battle.ToxicSpikes) / 2, lying(battle.StickyWeb),
		(lying(battle.Reflect) + lying(battle.LightScreen) + 2*lying(battle.AuroraVeil) + 2*lying(battle.Tailwind)) / 8,
		lying(battle.Wish) + lying(battle.HealingWish), lying(battle.FutureMove) / 2,
		float32(s.Left())/3 - 1, one(s.MustSwitch) - one(s.Queued != 0),
	}
}

func activeFacts(s *battle.Side) [activeInputs]float32 {
	a := &s.Active
	has := func(vs ...battle.Volatile) (count float32) {
		for _, v := range vs {
			count += one(a.Volatiles.Has(v))
		}
		return count
	}
	stage := func(stat dex.Stat) float32 { return float32(a.Boosts[stat]) / 3 }
	return [...]float32{
		stage(dex.Atk), stage(dex.Def), stage(dex.SpA), stage(dex.SpD), stage(dex.Spe), stage(dex.Accuracy),
		has(battle.Substitute), has(battle.Confusion, battle.Attract), has(battle.Taunt), has(battle.Encore),
		has(battle.LeechSeed, battle.SaltCure, battle.Curse), has(battle.Bound, battle.Trapped, battle.NoRetreat),
		has(battle.Rampage, battle.Charging, battle.Recharge), has(battle.Yawn, battle.Perish), has(battle.HealBlock, battle.Disable),
		has(battle.Paradox, battle.Unburden), one(a.Choice != 0), one(a.Protects > 0), one(a.Actions == 0), float32(a.Toxic) / 4,
	}
}
