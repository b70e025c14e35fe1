//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Choose hits as hard as it can, and switches when the types are against it.
// Pega todo lo fuerte que puede, y cambia cuando los tipos no le favorecen.
//
//	samuel pokemon eval --bot scripts/players/pokemon-types.go --opponent max-power
func Choose(b lab.Battle) int {
	relief, best := 0, -100.0
	for _, s := range b.Switches() {
		lead := advantage(b.Fighter(s), b.Foe())
		if lead > best {
			relief, best = s, lead
		}
	}
	if len(b.Moves()) == 0 {
		return relief
	}
	if best > 0 && advantage(b.Me(), b.Foe()) < -1 {
		return relief
	}
	attack, most := 0, -1.0
	for _, m := range b.Moves() {
		damage := b.Power(m) * b.Effect(m) * b.Bonus(m) * b.Accuracy(m)
		if damage > most {
			attack, most = m, damage
		}
	}
	return attack
}

func advantage(mine, theirs lab.Fighter) float64 {
	return mine.Against(theirs) - theirs.Against(mine)
}
