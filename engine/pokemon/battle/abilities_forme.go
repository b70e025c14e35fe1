package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// formeAbilities holds the abilities that change their holder's forme.
func formeAbilities() map[string]trait {
	return map[string]trait{
		"Ice Face": {oddities: iceFace, enter: refreeze, skyChanges: refreeze, update: func(f *fighter) {
			if f.unmasked {
				f.unmasked = false
				f.changeForme("Eiscue-Noice", true)
			}
		}},
		"Shields Down": {enter: shell, lateUpkeep: shell, refuses: func(f *fighter, _ dex.Status) bool { return f.Species.Name == "Minior-Meteor" }},
		"Hunger Switch": {lateUpkeep: func(f *fighter) {
			switch {
			case f.Terastallized:
			case f.Species.Name == "Morpeko":
				f.changeForme("Morpeko-Hangry", false)
			case f.Species.Base == "Morpeko":
				f.changeForme("Morpeko", false)
			}
		}},
	}
}

// meetsIce reports whether Ice Face takes this hit.
func (u *use) meetsIce() bool {
	return u.target.shield().has(iceFace) && physical(u) && !u.substitute && u.target.Species.Name == "Eiscue"
}

func refreeze(f *fighter) {
	if f.HP > 0 && f.b.sky() == Snow && f.Species.Name == "Eiscue-Noice" {
		f.say("-activate", "ability: Ice Face")
		f.changeForme("Eiscue", true)
	}
}

// shell keeps Minior in its shell while it has over half its HP.
func shell(f *fighter) {
	forme := "Minior"
	if 2*int(f.HP) > f.maxHP() {
		forme = "Minior-Meteor"
	}
	if f.Species.Base == "Minior" && f.Species.Name != forme && f.side.copied == nil {
		f.changeForme(forme, false)
	}
}
