package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// toggleRoom begins the room that a move is named after, or ends it.
func toggleRoom(u *use) bool {
	f, b := u.user, u.user.b
	if turns := b.s.Lasting(u.move.Name); *turns > 0 {
		*turns = 0
		b.sayField(cause{}, "-fieldend", "move: ", u.move.Name)
	} else {
		*turns = 5
		b.sayField(cause{of: f}, "-fieldstart", "move: ", u.move.Name)
	}
	if b.bindTraits(); u.move.Name == "Trick Room" {
		f.meetField()
		f.foe.meetField()
	}
	return true
}

func fieldMoves() map[string]technique {
	room := technique{hit: toggleRoom}
	return map[string]technique{
		"Chilly Reception": {}, "Teleport": {},
		"Aurora Veil": {try: func(u *use) bool { return u.user.sky() == Snow }},
		"Trick Room":  room, "Magic Room": room, "Wonder Room": room,
		"Gravity": {hit: func(u *use) bool {
			f := u.user
			if f.b.s.Gravity > 0 {
				return false
			}
			f.b.s.Gravity = 5
			f.b.sayField(cause{}, "-fieldstart", "move: ", "Gravity")
			f.fall()
			f.foe.fall()
			return true
		}},
		"Fairy Lock": {hit: func(u *use) bool {
			b := u.user.b
			if b.s.FairyLock > 0 {
				return false
			}
			b.s.FairyLock = 2
			b.sayField(cause{}, "-fieldactivate", "move: ", "Fairy Lock")
			return true
		}},
		"Haze": {hit: func(u *use) bool {
			u.user.Boosts, u.user.foe.Boosts = dex.Boosts{}, dex.Boosts{}
			u.user.b.sayField(cause{}, "-clearallboost", "", "")
			return true
		}},
		"Defog": {hit: func(u *use) bool {
			f, t, why := u.user, u.target, cause{kind: "move: ", name: "Defog", of: u.user}
			worked := (!t.has(Substitute) || u.infiltrates) && t.boost(dex.Boosts{dex.Evasion: -1}, f, cause{})
			worked = t.clearAll(StealthRock, AuroraVeil, why) || worked
			worked = f.clearAll(StealthRock, StickyWeb, why) || worked
			t.clearAll(Safeguard, Mist, why)
			return f.setTerrain(Bare, cause{}) || worked
		}},
		"Tidy Up": {hit: func(u *use) bool {
			for _, f := range [...]*fighter{u.user, u.user.foe} {
				f.end(Substitute)
				f.clearAll(StealthRock, StickyWeb, cause{})
			}
			u.user.boost(dex.Boosts{dex.Atk: 1, dex.Spe: 1}, u.user, cause{})
			return true
		}},
		"Court Change": {hit: func(u *use) (swapped bool) {
			mine, theirs := &u.user.side.Conditions, &u.user.foe.side.Conditions
			for c := range Wish {
				mine[c], theirs[c], swapped = theirs[c], mine[c], swapped || mine[c]|theirs[c] != 0
			}
			u.user.b.sayField(cause{}, "-swapsideconditions", "", "")
			return swapped
		}},
		"Perish Song": {hit: func(u *use) (heard bool) {
			for _, f := range [...]*fighter{u.user, u.user.foe} {
				deaf := f != u.user && (u.flags.Has(f.shield().repels) || f.shield().is(goodAsGold) || f.hidden())
				heard = !deaf && f.start(Perish, u.user, cause{}) || heard
			}
			return heard
		}},
	}
}
