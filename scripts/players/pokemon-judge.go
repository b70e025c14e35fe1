//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Judge is an evaluation for the bot's search, from -1 (lost) to 1 (won).
// Es una evaluación para la búsqueda del bot, de -1 (derrota) a 1 (victoria).
//
//	samuel pokemon eval --evaluate scripts/players/pokemon-judge.go --nodes 2000
func Judge(b lab.Battle) float64 {
	lead := worth(b.MyTeam(), b.MyTraps()) - worth(b.FoeTeam(), b.FoeTraps())
	return lead / float64(150*max(len(b.MyTeam()), len(b.FoeTeam())))
}

// worth counts up to 100 for health, and 40 just for being able to fight.
// Cuenta hasta 100 por la salud, y 40 solo por poder luchar.
func worth(team []lab.Fighter, traps int) float64 {
	total := 0.0
	for _, p := range team {
		if p.HP > 0 {
			total += 40 + p.HP + float64(6*p.Stages-5*traps)
			if p.Status != "" {
				total -= 15
			}
		}
	}
	return total
}
