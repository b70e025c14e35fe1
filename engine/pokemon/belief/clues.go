package belief

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// The likelihood of a clue for a set that it seems to rule out. Neither is zero, since an
// Illusion or an effect that nobody thought of may be the explanation.
const (
	ruledOut = 0.001
	// misjudged is for speed and damage, which depend on far more.
	misjudged = 0.01
)

// weigh multiplies a suspect's table by the likelihood of a clue.
func (b *Belief) weigh(s *suspect, c *observe.Clue) {
	switch c.Kind {
	case observe.Dealt, observe.Took, observe.MovedFirst, observe.MovedLast:
		b.measure(s, c)
	case observe.BestStat:
		s.weighBestStat(c)
	default:
		if !s.weighKits(c) {
			return
		}
	}
	s.clues++
	// Rescaling and a floor keep a long battle from rounding any cell down to nothing.
	top := 0.0
	for _, likelihood := range s.likelihood {
		if likelihood > top {
			top = likelihood
		}
	}
	for i, likelihood := range s.likelihood {
		s.likelihood[i] = likelihood/top + 1e-12
	}
}

// weighKits takes a clue that bears on the item and ability alone, and reports whether it told any apart.
func (s *suspect) weighKits(c *observe.Clue) bool {
	if int(c.Kind) >= len(contradictions) || contradictions[c.Kind] == nil {
		return false
	}
	contradicts := contradictions[c.Kind]
	var against []int
	for row := range s.rows() {
		item, ability := s.kit(row)
		k := kit{item.String(), ability.String()}
		if c.Scene != nil {
			stance := &c.Scene.Sides[c.Side]
			k = kit{holding(&stance.Out, item).String(), cmp.Or(stance.Active.Ability, ability).String()}
			if c.Scene.Sides[1-c.Side].Active.Ability.String() == "Neutralizing Gas" {
				k.ability = ""
			}
		}
		if contradicts(k, c) {
			against = append(against, row)
		}
	}
	if len(against) == 0 || len(against) == s.rows() {
		return false
	}
	for _, row := range against {
		cells := s.row(s.likelihood, row)
		for i := range cells {
			cells[i] *= ruledOut
		}
	}
	return true
}

// holding returns what a Pokémon holds now, if it came with that item.
func holding(p *observe.Pokemon, brought dex.ItemID) dex.ItemID {
	if p.ItemState == observe.Unknown {
		return brought
	}
	return p.Holds()
}

// A kit is an item and an ability, by name.
type kit struct{ item, ability string }

func isChoice(item string) bool { return strings.HasPrefix(item, "Choice ") }

// contradictions says, for each kind of clue, whether a kit would have made things go otherwise.
var contradictions = [...]func(kit, *observe.Clue) bool{
	observe.Entered: announces,
	observe.HazardsHurt: func(k kit, _ *observe.Clue) bool {
		return k.item == "Heavy-Duty Boots" || k.ability == "Magic Guard"
	},
	observe.HazardsMissed: func(k kit, c *observe.Clue) bool {
		stance := &c.Scene.Sides[c.Side]
		airborne := typing(stance).Has(dex.Flying) || k.ability == "Levitate" || k.item == "Air Balloon"
		exposed := stance.Conditions[battle.StealthRock] > 0 || !airborne
		return exposed && k.item != "Heavy-Duty Boots" && k.ability != "Magic Guard"
	},
	observe.NoHeal: func(k kit, _ *observe.Clue) bool { return k.item == "Leftovers" || k.item == "Black Sludge" },
	observe.NoOrb: func(k kit, c *observe.Clue) bool {
		types := typing(&c.Scene.Sides[c.Side])
		return c.Scene.Terrain != battle.MistyTerrain &&
			(k.item == "Flame Orb" && !types.Has(dex.Fire) || k.item == "Toxic Orb" && !types.Has(dex.Poisonous) && !types.Has(dex.Steel))
	},
	observe.NoRecoil: func(k kit, c *observe.Clue) bool {
		sheer := k.ability == "Sheer Force" && len(c.Move.Data().Secondaries) > 0
		return k.item == "Life Orb" && k.ability != "Magic Guard" && !sheer && !c.Move.Data().Flags.Has(dex.Phazes)
	},
	observe.NoHelmet: func(k kit, c *observe.Clue) bool {
		attacker := &c.Scene.Sides[1-c.Side]
		item, ability := attacker.Out.Holds().String(), attacker.Active.Ability.String()
		gloved := item == "Punching Glove" && c.Move.Data().Flags.Has(dex.Punch)
		return k.item == "Rocky Helmet" && !gloved && item != "Protective Pads" && ability != "Magic Guard" && ability != "Long Reach"
	},
	observe.NoRegeneration: func(k kit, _ *observe.Clue) bool { return k.ability == "Regenerator" },
	observe.ChangedMove:    func(k kit, _ *observe.Clue) bool { return isChoice(k.item) },
	observe.UsedStatusMove: func(k kit, _ *observe.Clue) bool { return k.item == "Assault Vest" },
	observe.RanOut:         func(k kit, c *observe.Clue) bool { return k.item == c.Item.String() },
}

func typing(stance *observe.Stance) dex.Types {
	if p := &stance.Out; p.Terastallized && p.Tera != dex.Stellar {
		return dex.Types{p.Tera}
	}
	return stance.Active.Types
}

// These hold the ability that brings each weather and each terrain.
var (
	weatherMakers = []string{battle.Sun: "Drought", battle.Rain: "Drizzle", battle.Sand: "Sand Stream", battle.Snow: "Snow Warning"}
	terrainMakers = []string{
		battle.ElectricTerrain: "Electric Surge", battle.GrassyTerrain: "Grassy Surge",
		battle.MistyTerrain: "Misty Surge", battle.PsychicTerrain: "Psychic Surge",
	}
)

// announces reports whether a kit would have shown itself on entry, and did not.
func announces(k kit, c *observe.Clue) bool {
	stance, other := &c.Scene.Sides[c.Side], &c.Scene.Sides[1-c.Side]
	if stance.Out.ItemState == observe.Unknown {
		idle := (k.ability == "Protosynthesis" || k.ability == "Quark Drive") && !stance.Active.Volatiles.Has(battle.Paradox)
		if k.item == "Air Balloon" && c.Scene.Gravity == 0 || k.item == "Booster Energy" && idle {
			return true
		}
	}
	if stance.Out.Ability != 0 {
		return false
	}
	if weather := slices.Index(weatherMakers, k.ability); weather > 0 {
		return c.Scene.Weather != battle.Weather(weather)
	}
	if terrain := slices.Index(terrainMakers, k.ability); terrain > 0 {
		return c.Scene.Terrain != battle.Terrain(terrain)
	}
	switch k.ability {
	case "Pressure", "Mold Breaker", "Unnerve", "Air Lock", "Cloud Nine", "Neutralizing Gas", "Slow Start", "Supersweet Syrup":
		return true
	case "Intimidate", "Download":
		return other.Out.HP > 0
	case "Frisk":
		return other.Out.HP > 0 && other.Out.Holds() != 0
	case "Supreme Overlord":
		return stance.Faints > 0
	}
	return false
}

func (s *suspect) weighBestStat(c *observe.Clue) {
	stance := &c.Scene.Sides[c.Side]
	for sp, stats := range s.statsAs(stance.Out.Species) {
		best, top := dex.Atk, 0
		for stat := dex.Atk; stat <= dex.Spe; stat++ {
			stage := int(stance.Active.Boosts[stat])
			if value := int(stats[stat]) * (2 + max(stage, 0)) / (2 - min(stage, 0)); value > top {
				best, top = stat, value
			}
		}
		for row := 0; row < s.rows() && best != c.Stat; row++ {
			s.row(s.likelihood, row)[sp] *= misjudged
		}
	}
}
