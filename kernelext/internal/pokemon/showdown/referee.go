package showdown

import (
	"context"
	_ "embed"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

//go:embed referee.cjs
var refereeScript string

// A Referee is a [match.Referee] that runs all its battles in one Showdown process.
type Referee struct {
	process *Process
	started atomic.Int64
}

// request is what referee.cjs is asked.
type request map[string]any

// Referee starts a referee, which lasts until it is closed or ctx is done.
func (i Installation) Referee(ctx context.Context) (*Referee, error) {
	p, err := i.Run(ctx, refereeScript)
	if err != nil {
		return nil, err
	}
	return &Referee{process: p}, nil
}

// Lasting starts a referee that ends only with this program. If Showdown has to be installed first, it calls installing.
func (i Installer) Lasting(installing func()) (*Referee, error) {
	i.Announce = func(message.Key, ...any) { installing() }
	found, err := i.Need(context.Background())
	if err != nil {
		return nil, err
	}
	return found.Referee(context.Background())
}

// Close ends the referee and its battles.
func (r *Referee) Close() { r.process.Close() }

// Start begins a battle. It takes the teams as they are: see [Referee.Validate].
func (r *Referee) Start(s match.Setup) (match.Battle, match.Channels, error) {
	b := battleHandle{r.process, r.started.Add(1)}
	var lines match.Channels
	err := r.process.Ask(request{
		"command": "start", "id": b.id, "seed": fmt.Sprintf("sodium,%032x", s.Seed),
		"names": s.Names, "teams": []string{team.Pack(s.Teams[0]), team.Pack(s.Teams[1])},
	}, &lines)
	return b, lines, err
}

// Validate has Showdown judge a team for Gen 9 OU. A refusal names the source, such as the team's file,
// and each Pokémon at fault. A legal team comes back as Showdown's server would field it: a forme that
// exists only in battle, for one, is put back to the one that it starts in.
func (r *Referee) Validate(source string, t dex.Team) (dex.Team, error) {
	var verdict struct {
		Sets      [][]string
		Whole     []string
		Corrected string
	}
	if err := r.process.Ask(request{"command": "validate", "team": team.Pack(t)}, &verdict); err != nil {
		return nil, err
	}
	var problems strings.Builder
	for i, complaints := range verdict.Sets {
		for _, complaint := range complaints {
			fmt.Fprintf(&problems, "\n  %s: %s", t[i].Species.Name, complaint)
		}
	}
	for _, complaint := range verdict.Whole {
		fmt.Fprintf(&problems, "\n  %s", complaint)
	}
	if problems.Len() > 0 {
		return nil, message.Refusal("showdown.illegal", source, problems.String())
	}
	return team.Parse(verdict.Corrected)
}

// PeakMemory returns the most bytes that the process has held.
func (r *Referee) PeakMemory() (bytes int64, err error) {
	err = r.process.Ask(request{"command": "memory"}, &bytes)
	return bytes, err
}

type battleHandle struct {
	process *Process
	id      int64
}

func (b battleHandle) Choose(c match.Choice) (lines match.Channels, err error) {
	err = b.process.Ask(request{"command": "choose", "id": b.id, "seat": c.Seat, "choice": c.Command}, &lines)
	return lines, err
}

func (b battleHandle) Close() {
	_ = b.process.Ask(request{"command": "close", "id": b.id}, nil) // a referee that has died has forgotten it too
}
