// Package series provides the teams and the referee of a series of Pokémon games.
package series

import (
	"context"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The referees, as --referee names them.
const (
	Showdown = "showdown"
	Model    = "model"
)

// A Venue is a referee, and the teams that may play under it.
type Venue struct {
	Referee match.Referee
	// Teams is empty if each game is to compose its own.
	Teams []dex.Team
}

// Open starts the named referee, and has the teams judged. Under the model that takes Showdown too,
// but does not install it. What a person should know goes to the installer's Announce, which must be set.
func Open(ctx context.Context, referee string, teams Teams, installer showdown.Installer) (Venue, error) {
	if referee == Model {
		legal, err := judgeIfPossible(ctx, teams, installer)
		return Venue{match.NewModel(), legal}, err
	}
	found, err := installer.Need(ctx)
	if err != nil {
		return Venue{}, err
	}
	judge, err := found.Referee(ctx)
	if err != nil {
		return Venue{}, err
	}
	legal, err := teams.passedBy(judge)
	if err != nil {
		judge.Close()
		return Venue{}, err
	}
	return Venue{judge, legal}, nil
}

func judgeIfPossible(ctx context.Context, teams Teams, installer showdown.Installer) (unjudged []dex.Team, _ error) {
	if len(teams) == 0 {
		return nil, nil
	}
	switch found, err := installer.Find(ctx); {
	case err == nil:
		return teams.Judge(ctx, found)
	case message.Refused(err), ctx.Err() != nil:
		return nil, err
	}
	installer.Announce("pokemon.unvalidated")
	for _, t := range teams {
		unjudged = append(unjudged, t.Team)
	}
	return unjudged, nil
}

// PeakMemory returns the most bytes that the referee has held, if it is a process of its own.
func (v Venue) PeakMemory() (bytes int64, known bool) {
	process, outside := v.Referee.(*showdown.Referee)
	if !outside {
		return 0, false
	}
	bytes, err := process.PeakMemory()
	return bytes, err == nil
}

// Close ends the referee's process, if it has one.
func (v Venue) Close() {
	if process, outside := v.Referee.(*showdown.Referee); outside {
		process.Close()
	}
}
