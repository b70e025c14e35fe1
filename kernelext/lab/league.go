package lab

import (
	"context"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/league"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// leagueRoom is the bytes that a league's replays may add to a notebook.
const leagueRoom = 400 << 10

// A Standing is how one script fared in a [League].
type Standing struct {
	// Name is that of the script's folder, or of its file without ".go".
	Name string
	// Points are one for a win and a half for a draw.
	Points float64
	// Score adds up all its games.
	Score Score
}

// League plays every script in a folder against every other, so many games for each
// pair, and shows the table. A folder inside it that holds one player plays too. It returns the standings, from first place to last.
func League(g Game, folder string, games int) []Standing {
	if host.Current().NoLeagues {
		refuse("league.confined")
	}
	entries, err := league.Folder(texts(), folder, host.Current().Start, func(why error) { show(painter().Note(lang().Explain(why))) })
	must(err)
	panel := newPanel()
	t, err := league.Run(context.Background(), g.open(), entries, league.Options{
		Games: games, Seed: seed(), Start: host.Current().Start,
		Progress: func(done, total int) {
			panel.progress(func() view.View { return painter().LeagueProgress(done, total) })
		},
	})
	must(err)
	panel.show(painter().League(t.Shown(), leagueRoom), false)
	var standings []Standing
	for _, s := range t.Standings {
		standings = append(standings, Standing{s.Name, s.Points(), scoreOf(s.Score)})
	}
	return standings
}
