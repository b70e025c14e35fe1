package battle

import (
	"cmp"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// attackingMoves holds what attacks do beyond their data.
func attackingMoves() map[string]technique {
	return merged(variablePowerMoves(), conditionalMoves(), movesWithAftermath())
}

// aimedBy makes a move sure to hit in one weather, and gives it an accuracy in the sun if that is not zero.
func aimedBy(sure Weather, inSun int) technique {
	return technique{prepare: func(u *use) {
		if weather := u.target.sky(); weather == sure {
			u.accuracy = 0
		} else if weather == Sun && inSun > 0 {
			u.accuracy = inSun
		}
	}}
}

// takeFormeType gives a move the type that its user's forme adds, if that is a forme of base.
func takeFormeType(base string) func(*use) {
	return func(u *use) {
		if species := u.user.species(); species.Base == base {
			u.typ = cmp.Or(species.Types[1], species.Types[0])
		}
	}
}

func takeBetterCategory(u *use) {
	if u.user.stat(dex.Atk) > u.user.stat(dex.SpA) {
		u.category = dex.Physical
	}
}

// takeDeadlierCategory goes by the target's defenses too.
func takeDeadlierCategory(u *use) {
	f, t := u.user, u.target
	lead := baseDamage(f.Level, u.move.Power, f.stat(dex.Atk), t.stat(dex.Def)) - baseDamage(f.Level, u.move.Power, f.stat(dex.SpA), t.stat(dex.SpD))
	if lead > 0 || lead == 0 && !u.estimate && f.chance(Whim, 1, 2) {
		u.category, u.flags = dex.Physical, u.flags|dex.Contact
	}
}

func teraBlast() technique {
	stellar := func(u *use) bool { return u.user.Terastallized && u.user.Tera == dex.Stellar }
	return technique{
		prepare: func(u *use) {
			if u.user.Terastallized {
				u.typ = u.user.Tera
				takeBetterCategory(u)
			}
		},
		power: func(u *use) int { return u.move.Power + 20*count(stellar(u)) },
		after: func(u *use) {
			if stellar(u) {
				u.user.boost(dex.Boosts{dex.Atk: -1, dex.SpA: -1}, u.user, cause{})
			}
		},
	}
}

func hasTriedTheRest(u *use) bool {
	f := u.user
	for place, id := range f.Moves {
		if id != 0 && id != u.id && f.tried>>place&1 == 0 {
			return false
		}
	}
	return f.Moves[1] != 0 && f.place(u.id) >= 0
}

// wrapPresent settles the move's power, or makes it heal.
func wrapPresent(u *use) {
	if u.estimate {
		return
	}
	if u.given = steps(u.user.pick(Whim, 10), []int{9, 6, 2}, 120, 80, 40, 0); u.given == 0 {
		u.category, u.infiltrates = dex.NoDamage, true
	}
}

func openPresent(u *use) bool { return !u.attacks() && u.target.heal((u.target.maxHP()+2)/4, cause{}) }

func conditionalMoves() map[string]technique {
	firstTurn := technique{try: func(u *use) bool { return u.user.Actions <= 1 }}
	ambush := technique{try: func(u *use) bool {
		return u.target.side.Queued.Data().Category != dex.NoDamage && !u.target.has(Recharge)
	}}
	solar := technique{
		charge: func(u *use) bool { return u.user.sky() == Sun },
		boost:  func(u *use) factor { return halved.onlyIf(u.user.sky() > Sun) },
	}
	airborne := technique{hides: true, exposedTo: map[string]factor{
		"Gust": doubled, "Twister": doubled, "Thunder": unchanged, "Hurricane": unchanged, "Smack Down": unchanged,
	}}
	gathering := func(instant Weather) technique {
		return technique{charge: func(u *use) bool {
			u.user.boost(dex.Boosts{dex.SpA: 1}, u.user, cause{})
			return instant != Clear && u.user.sky() == instant
		}}
	}
	return map[string]technique{
		"Fake Out": firstTurn, "First Impression": firstTurn, "Sucker Punch": ambush, "Thunderclap": ambush,
		"Solar Beam": solar, "Solar Blade": solar, "Meteor Beam": gathering(Clear), "Electro Shot": gathering(Rain),
		"Fly": airborne, "Bounce": airborne, "Sky Attack": {}, "Freeze Shock": {}, "Ice Burn": {},
		// These differ from their data only in a double battle, or for a forme that this generation's OU lacks.
		"Fire Pledge": {}, "Grass Pledge": {}, "Water Pledge": {}, "Order Up": {}, "Water Shuriken": {}, "Tera Starstorm": {},
		"False Swipe":     {spares: true},
		"Snore":           {try: func(u *use) bool { return u.user.asleep() }},
		"Dream Eater":     {affects: func(u *use) bool { return u.target.asleep() }},
		"Hyperspace Fury": {try: func(u *use) bool { return u.user.species().Name == "Hoopa-Unbound" }},
		"Last Resort":     {try: hasTriedTheRest},
		"Present":         {prepare: wrapPresent, hit: openPresent},
		"Aura Wheel": {
			try: func(u *use) bool { return u.user.species().Base == "Morpeko" },
			prepare: func(u *use) {
				if u.user.species().Name == "Morpeko-Hangry" {
					u.typ = dex.Dark
				}
			},
		},
		"Terrain Pulse": {prepare: func(u *use) {
			if terrain := u.user.b.s.Terrain; terrain != Bare && u.user.grounded() {
				u.typ, u.given = [...]dex.Type{dex.Normal, dex.Electric, dex.Grass, dex.Fairy, dex.Psychic}[terrain], 2*u.move.Power
			}
		}},
		"Dig": {hides: true, shelters: true, exposedTo: map[string]factor{"Earthquake": doubled}},
		"Dive": {hides: true, shelters: true, exposedTo: map[string]factor{"Surf": doubled, "Whirlpool": doubled}, charge: func(u *use) bool {
			gulp(u.user)
			return false
		}},
		"Focus Punch": {braces: true},
		"Beak Blast": {braces: true, guard: func(u *use) {
			if u.touches() {
				u.user.afflict(dex.Burn, u.target, cause{})
			}
		}},
		"Shell Side Arm": {prepare: takeDeadlierCategory},
		"Judgment": {prepare: func(u *use) {
			if item := u.user.Item.Data(); item.Type != dex.Typeless && !item.Berry && u.user.item != &noTrait {
				u.typ = item.Type
			}
		}},
		"Phantom Force": {hides: true}, "Shadow Force": {hides: true},
		"Thunder": aimedBy(Rain, 50), "Hurricane": aimedBy(Rain, 50), "Blizzard": aimedBy(Snow, 0),
		"Bleakwind Storm": aimedBy(Rain, 0), "Wildbolt Storm": aimedBy(Rain, 0), "Sandsear Storm": aimedBy(Rain, 0),
		"Ivy Cudgel": {prepare: takeFormeType("Ogerpon")}, "Photon Geyser": {prepare: takeBetterCategory},
		"Future Sight": {}, "Doom Desire": {}, "High Jump Kick": {}, "Supercell Slam": {}, "Steel Beam": {}, "Axe Kick": {}, "Pollen Puff": {},
		"Struggle":     {prepare: func(u *use) { u.typ = dex.Typeless }},
		"Grassy Glide": {priority: func(f *fighter) int { return count(f.on(GrassyTerrain)) }},
		"Upper Hand":   {try: func(u *use) bool { return ambush.try(u) && u.target.priority(u.target.side.Queued) > 0 }},
		"Poltergeist": {
			affects: func(u *use) bool { return u.target.Item != 0 },
			before:  func(u *use) { u.target.say("-activate", "move: Poltergeist", u.target.Item.String()) },
		},
		"Freeze-Dry": {doublings: func(u *use, t dex.Type) int {
			if t == dex.Water {
				return 1
			}
			return u.typ.Doublings(dex.Types{t})
		}},
		"Flying Press": {doublings: func(u *use, t dex.Type) int {
			return u.typ.Doublings(dex.Types{t}) + dex.Flying.Doublings(dex.Types{t})
		}},
		"Revelation Dance": {prepare: func(u *use) { u.typ = u.user.side.Types()[0] }},
		"Tera Blast":       teraBlast(),
		"Weather Ball": {
			prepare: func(u *use) {
				u.typ = [...]dex.Type{dex.Normal, dex.Fire, dex.Water, dex.Rock, dex.Ice}[u.user.sky()]
			},
			power: func(u *use) int { return u.move.Power << count(u.user.sky() != Clear) },
		},
	}
}
