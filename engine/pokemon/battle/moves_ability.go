package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// abilityMoves holds the moves that change an ability.
func abilityMoves() map[string]technique {
	simple, insomnia, truant := dex.AbilityNamed("Simple"), dex.AbilityNamed("Insomnia"), dex.AbilityNamed("Truant")
	give := func(u *use, id dex.AbilityID) bool {
		t := u.target
		return t.Ability != id && t.Ability != truant && t.gainAbility(id, byMove(u.move.Name))
	}
	copying := technique{hit: func(u *use) bool {
		f, id := u.user, u.target.Ability
		return id != f.Ability && !id.Data().NoRolePlay && f.gainAbility(id, cause{kind: "move: ", name: u.move.Name, of: u.target})
	}}
	return map[string]technique{
		"Role Play": copying, "Doodle": copying, "Skill Swap": {hit: swapAbilities},
		"Simple Beam": {hit: func(u *use) bool { return give(u, simple) }},
		"Entrainment": {hit: func(u *use) bool { return !u.user.Ability.Data().NoEntrainment && give(u, u.user.Ability) }},
		"Worry Seed": {
			affects: func(u *use) bool { return u.target.Ability != truant && u.target.Ability != insomnia },
			hit:     func(u *use) bool { return give(u, insomnia) },
		},
		"Gastro Acid": {hit: func(u *use) bool {
			// The volatile comes with the move's data, and nothing has looked the ability up since.
			t := u.target
			if t.has(GastroAcid) {
				t.loseAbility(t.Ability)
			}
			return false
		}},
	}
}

func swapAbilities(u *use) bool {
	f, t := u.user, u.target
	mine, theirs := f.Ability, t.Ability
	if mine.Data().NoSkillSwap || theirs.Data().NoSkillSwap || f.item.has(keepsAbility) || t.item.has(keepsAbility) {
		return false
	}
	f.sayWhy(cause{of: t}, "-activate", "Skill Swap", theirs.String(), mine.String())
	f.loseAbility(theirs)
	t.loseAbility(mine)
	t.startAbility()
	f.startAbility()
	return true
}
