//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Judge scores a Pokémon battle for the bot's search, from -1 (lost) to 1 (won).
//
//	samuel pokemon eval --evaluate scripts/players/pokemon-judge.go --nodes 2000
func Judge(b lab.Battle) float64 {
	lead := worth(b.MyTeam(), b.MyTraps()) - worth(b.FoeTeam(), b.FoeTraps())
	return lead / float64(150*max(len(b.MyTeam()), len(b.FoeTeam())))
}

// worth gives up to 100 points for health, and 40 just for being able to fight.
func worth(team []lab.Fighter, traps int) float64 {
	points := 0.0
	for _, p := range team {
		if p.HP > 0 {
			points += 40 + p.HP + float64(6*p.Stages-5*traps)
			if p.Status != "" {
				points -= 15
			}
		}
	}
	return points
}
