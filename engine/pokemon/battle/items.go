package battle

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// heldItems holds what items do.
func heldItems() map[string]trait {
	return merged(typedItems(), berries(), lastingItems(), singleUseItems(), oddItems())
}

func typedItems() map[string]trait {
	// For each type: two items that strengthen its moves, and the berry that weakens them.
	names := [...][3]string{
		dex.Normal: {"Silk Scarf", "", "Chilan Berry"}, dex.Fire: {"Charcoal", "Flame Plate", "Occa Berry"},
		dex.Water: {"Mystic Water", "Splash Plate", "Passho Berry"}, dex.Electric: {"Magnet", "Zap Plate", "Wacan Berry"},
		dex.Grass: {"Miracle Seed", "Meadow Plate", "Rindo Berry"}, dex.Ice: {"Never-Melt Ice", "Icicle Plate", "Yache Berry"},
		dex.Fighting: {"Black Belt", "Fist Plate", "Chople Berry"}, dex.Poisonous: {"Poison Barb", "Toxic Plate", "Kebia Berry"},
		dex.Ground: {"Soft Sand", "Earth Plate", "Shuca Berry"}, dex.Flying: {"Sharp Beak", "Sky Plate", "Coba Berry"},
		dex.Psychic: {"Twisted Spoon", "Mind Plate", "Payapa Berry"}, dex.Bug: {"Silver Powder", "Insect Plate", "Tanga Berry"},
		dex.Rock: {"Hard Stone", "Stone Plate", "Charti Berry"}, dex.Ghost: {"Spell Tag", "Spooky Plate", "Kasib Berry"},
		dex.Dragon: {"Dragon Fang", "Draco Plate", "Haban Berry"}, dex.Dark: {"Black Glasses", "Dread Plate", "Colbur Berry"},
		dex.Steel: {"Metal Coat", "Iron Plate", "Babiri Berry"}, dex.Fairy: {"Fairy Feather", "Pixie Plate", "Roseli Berry"},
	}
	items := map[string]trait{}
	for t := dex.Normal; t <= dex.Fairy; t++ {
		strengthens := trait{power: scaling(plusFifth, ofType(t))}
		items[names[t][0]], items[names[t][1]] = strengthens, strengthens
		items[names[t][2]] = trait{foeDamage: func(u *use) factor {
			eaten := u.typ == t && (u.doublings > 0 || t == dex.Normal) && !u.substitute && (u.estimate || u.target.eatToWeaken())
			return (halved / factor(u.target.ripeness())).onlyIf(eaten)
		}}
	}
	delete(items, "")
	return items
}

func (f *fighter) eatToWeaken() bool {
	berry := f.Item.String()
	if !f.consume() {
		return false
	}
	f.say("-enditem", berry, "[weaken]")
	return true
}

func lastingItems() map[string]trait {
	mask := trait{power: scaling(plusFifth, func(u *use) bool { return u.user.Species.Item == u.user.Item })}
	orb := func(status dex.Status) trait {
		return trait{lateUpkeep: func(f *fighter) { f.afflict(status, f, f.byItem()) }}
	}
	nourish := func(f *fighter) { f.heal(f.maxHP()/16, f.byItem()) }
	return map[string]trait{
		"Heavy-Duty Boots": {quirks: boots}, "Shed Shell": {quirks: shedShell}, "Covert Cloak": {quirks: shielded},
		"Protective Pads": {quirks: padded}, "Safety Goggles": {quirks: weatherproof | powderproof},
		"Scope Lens": {quirks: keen}, "Razor Claw": {quirks: keen},
		"Wellspring Mask": mask, "Hearthflame Mask": mask, "Cornerstone Mask": mask,
		"Flame Orb": orb(dex.Burn), "Toxic Orb": orb(dex.Toxic), "Leftovers": {upkeep: nourish},
		"Heat Rock": {lengthens: []string{Sun.String()}}, "Damp Rock": {lengthens: []string{Rain.String()}},
		"Smooth Rock": {lengthens: []string{Sand.String()}}, "Icy Rock": {lengthens: []string{Snow.String()}},
		"Light Clay": {lengthens: conditionNames[Reflect : AuroraVeil+1]}, "Terrain Extender": {lengthens: terrainNames[1:]},
		"Choice Band":  {quirks: choice, attack: scaling(plusHalf, physical)},
		"Choice Specs": {quirks: choice, attack: scaling(plusHalf, special)},
		"Choice Scarf": {quirks: choice, speed: func(*fighter) factor { return plusHalf }},
		"Assault Vest": {quirks: vest, defense: scaling(plusHalf, func(u *use) bool { return u.defenseStat() == dex.SpD })},
		"Eviolite":     {defense: scaling(plusHalf, func(u *use) bool { return u.target.Species.Evolves })},
		"Light Ball":   {attack: scaling(doubled, func(u *use) bool { return u.user.Species.Base == "Pikachu" })},
		"Expert Belt":  {damage: scaling(plusFifth, superEffective)},
		"Muscle Band":  {power: scaling(plusTenth, physical)}, "Wise Glasses": {power: scaling(plusTenth, special)},
		"Wide Lens":    {accuracy: scaling(plusTenth, always)},
		"Zoom Lens":    {accuracy: scaling(plusFifth, func(u *use) bool { return !u.estimate && !u.target.willMove() })},
		"Lagging Tail": {haste: func(*fighter) int8 { return -1 }},
		"Quick Claw": {haste: func(f *fighter) int8 {
			if !f.chance(Whim, 1, 5) {
				return 0
			}
			f.say("-activate", "item: Quick Claw")
			return 1
		}},
		"Shell Bell": {afterMove: func(u *use) {
			if f := u.user; u.total > 0 && !f.dragged {
				f.heal(u.total/8, f.byItem())
			}
		}},
		"Clear Amulet": {keeps: everyStat},
		"Loaded Dice":  {quirks: loadedDice, prepare: func(u *use) { u.flags &^= dex.EachHitMayMiss }},
		"Punching Glove": {power: scaling(4506, flagged(dex.Punch)), prepare: func(u *use) {
			if u.flags.Has(dex.Punch) {
				u.flags &^= dex.Contact
			}
		}},
		"Life Orb": {damage: scaling(5324, always), afterMove: func(u *use) {
			if f := u.user; u.attacks() && !f.dragged {
				f.hurt(f.maxHP()/10, f.byItem())
			}
		}},
		"Rocky Helmet": {quirks: thorny, struck: func(u *use) {
			if u.touches() {
				u.user.hurt(u.user.maxHP()/6, cause{kind: "item: ", name: "Rocky Helmet", of: u.target})
			}
		}},
		"Black Sludge": {upkeep: func(f *fighter) {
			if f.isA(dex.Poisonous) {
				nourish(f)
			} else {
				f.hurt(f.maxHP()/8, f.byItem())
			}
		}},
		"Sticky Barb": {
			lateUpkeep: func(f *fighter) { f.hurt(f.maxHP()/8, f.byItem()) },
			struck: func(u *use) {
				if u.touches() && u.user.Item == 0 && u.user.HP > 0 {
					u.user.setItem(u.target.Item)
					u.target.setItem(0)
				}
			},
		},
	}
}

func singleUseItems() map[string]trait {
	seed := func(t Terrain) trait {
		return trait{field: func(f *fighter) {
			if f.b.s.Terrain == t {
				f.consume()
			}
		}}
	}
	stirring := func(t dex.Type) trait {
		return trait{struck: func(u *use) {
			if u.typ == t {
				u.target.consume()
			}
		}}
	}
	return map[string]trait{
		"Focus Sash": {quirks: sash}, "Power Herb": {quirks: powerHerb},
		"Absorb Bulb": stirring(dex.Water), "Luminous Moss": stirring(dex.Water), "Cell Battery": stirring(dex.Electric), "Snowball": stirring(dex.Ice),
		"Eject Pack": {restaged: func(f *fighter) {
			if f.shaken {
				f.eject()
			}
		}},
		"Mirror Herb": {restaged: func(f *fighter) {
			if why := f.byItem(); f.envied != (dex.Boosts{}) && f.consume() {
				f.boost(f.envied, f, why)
			}
		}},
		"Electric Seed": seed(ElectricTerrain), "Grassy Seed": seed(GrassyTerrain),
		"Misty Seed": seed(MistyTerrain), "Psychic Seed": seed(PsychicTerrain),
		"Booster Energy": {field: spendBooster, update: spendBooster},
		"Air Balloon": {
			quirks: balloon,
			enter:  func(f *fighter) { f.say("-item", "Air Balloon") },
			struck: func(u *use) {
				u.target.say("-enditem", "Air Balloon")
				u.target.setItem(0)
			},
		},
		"Weakness Policy": {struck: func(u *use) {
			if u.doublings > 0 {
				u.target.consume()
			}
		}},
		"Throat Spray": {afterMove: func(u *use) {
			if u.flags.Has(dex.Sound) {
				u.user.consume()
			}
		}},
		"Red Card": {afterStruck: func(u *use) {
			if f := u.user; f == u.target.foe && f.HP > 0 && f.side.bench() != 0 && !u.target.dragged && u.target.consume() {
				f.dragged = f.draggable()
			}
		}},
		"Eject Button": {afterStruck: func(u *use) {
			if !u.flags.Has(dex.Delayed) && u.target.eject() {
				u.user.side.MustSwitch = false
			}
		}},
		"White Herb": {eat: restoreStages, restaged: func(f *fighter) {
			if slices.Min(f.Boosts[:]) < 0 && f.consume() {
				restoreStages(f, cause{})
			}
		}},
		"Mental Herb": ripe(func(f *fighter) bool { return f.Volatiles&mental != 0 }, func(f *fighter, _ cause) {
			for _, v := range [...]Volatile{Attract, Taunt, Encore, Torment, Disable, HealBlock} {
				f.end(v)
			}
		}),
		"Room Service": {field: func(f *fighter) {
			if f.b.s.TrickRoom > 0 {
				f.consume()
			}
		}},
		"Normal Gem": {
			lunges: func(u *use) { u.gem = u.typ == dex.Normal && u.user.consume() },
			power:  scaling(plusThirty, func(u *use) bool { return u.estimate && u.typ == dex.Normal }),
		},
		"Blunder Policy": {oddities: blunderPolicy},
		"Adrenaline Orb": {oddities: adrenaline},
	}
}

func restoreStages(f *fighter, _ cause) {
	for i, stage := range f.Boosts {
		f.Boosts[i] = max(stage, 0)
	}
	f.say("-clearnegativeboost", "[silent]")
}

// mental are the volatiles that Mental Herb cures and Aroma Veil prevents.
const mental Volatiles = 1<<Attract | 1<<Taunt | 1<<Encore | 1<<Torment | 1<<Disable | 1<<HealBlock

func spendBooster(f *fighter) {
	if !f.has(Paradox) && f.ability != &noTrait && isParadox(f.Ability) && f.consume() {
		f.Volatiles.Add(Booster)
		f.awaken()
	}
}
