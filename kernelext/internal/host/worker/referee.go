package worker

import (
	"context"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// A Referee is Pokémon Showdown, run by a worker on behalf of a cell. It ends with this process.
type Referee struct {
	mu     sync.Mutex
	worker *link
}

// OpenReferee starts Showdown. If that has to be installed first, it calls installing.
func OpenReferee(start host.Starter, installing func()) (*Referee, error) {
	w, err := connect(context.Background(), start)
	if err != nil {
		return nil, err
	}
	_, err = ask[wire.Done](w, wire.OpenReferee{}, func(m wire.Message) (wire.Message, error) {
		if _, ok := m.(wire.Installing); !ok {
			return unexpected(m)
		}
		installing()
		return nil, nil
	})
	if err != nil {
		w.stop()
		return nil, err
	}
	return &Referee{worker: w}, nil
}

func refer[A any](r *Referee, request wire.Message) (A, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return ask[A](r.worker, request, unexpected)
}

// Validate refuses an illegal team, and returns a legal one as Showdown would field it.
func (r *Referee) Validate(t team.Named) (team.Named, error) {
	legal, err := refer[wire.Team](r, wire.Validate{Name: t.Name, Text: team.Export(t.Team)})
	if err == nil {
		t.Team, err = team.Parse(legal.Text)
	}
	return t, err
}

// Start makes it a [match.Referee].
func (r *Referee) Start(s match.Setup) (match.Battle, match.Channels, error) {
	request := wire.StartBattle{Seed: s.Seed}
	for i, t := range s.Teams {
		request.Teams[i] = wire.Team{Name: s.Names[i], Text: team.Export(t)}
	}
	started, err := refer[wire.Started](r, request)
	if err != nil {
		return nil, match.Channels{}, err
	}
	return refereed{r, started.Battle}, started.Lines, nil
}

// refereed is a battle that the worker knows by a number.
type refereed struct {
	referee *Referee
	number  int
}

func (b refereed) Choose(c match.Choice) (match.Channels, error) {
	return refer[match.Channels](b.referee, wire.PlayChoice{Battle: b.number, Choice: c})
}

func (b refereed) Close() {
	_, _ = refer[wire.Done](b.referee, wire.CloseBattle{Battle: b.number}) // a worker that has died holds no battles
}
