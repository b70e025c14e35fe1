//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Choose plays Pokémon by the type chart: it hits as hard as it can, and gets out of a bad pairing.
//
//	samuel pokemon eval --bot scripts/players/pokemon-types.go --opponent max-power
func Choose(b lab.Battle) int {
	relief, best := 0, -100.0
	for _, s := range b.Switches() {
		if edge := advantage(b.Fighter(s), b.Foe()); edge > best {
			relief, best = s, edge
		}
	}
	if len(b.Moves()) == 0 || best > 0 && advantage(b.Me(), b.Foe()) < -1 {
		return relief
	}
	attack, most := 0, -1.0
	for _, m := range b.Moves() {
		if damage := b.Power(m) * b.Effect(m) * b.Bonus(m) * b.Accuracy(m); damage > most {
			attack, most = m, damage
		}
	}
	return attack
}

func advantage(mine, theirs lab.Fighter) float64 {
	return mine.Against(theirs) - theirs.Against(mine)
}
