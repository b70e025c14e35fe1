package worker

import (
	"context"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// A Referee is Pokémon Showdown, run by a worker on behalf of a cell. It ends with this process.
type Referee struct {
	mu     sync.Mutex
	worker *process
}

// OpenReferee starts Showdown. If that has to be installed first, it calls installing.
func OpenReferee(installing func()) (*Referee, error) {
	w, err := start(context.Background(), "", nil)
	if err != nil {
		return nil, err
	}
	_, err = w.ask(wire.New(wire.OpenReferee), func(m *wire.Message) (*wire.Message, error) {
		if m.Kind == wire.Print {
			installing()
		}
		return nil, nil
	})
	if err != nil {
		w.stop()
		return nil, err
	}
	return &Referee{worker: w}, nil
}

func (r *Referee) ask(request *wire.Message) (*wire.Message, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.worker.ask(request, func(*wire.Message) (*wire.Message, error) { return nil, nil })
}

// Validate refuses an illegal team, and returns a legal one as Showdown would field it.
func (r *Referee) Validate(t team.Named) (team.Named, error) {
	m, err := r.ask(PutTeam(wire.New(wire.Validate), t))
	if err != nil {
		return t, err
	}
	return ReadTeam(m)
}

// PutTeam adds a team to a message.
func PutTeam(m *wire.Message, t team.Named) *wire.Message {
	return m.PutText(t.Name).PutText(team.Export(t.Team))
}

// ReadTeam takes what [PutTeam] added.
func ReadTeam(m *wire.Message) (t team.Named, err error) {
	t.Name = m.Text()
	t.Team, err = team.Parse(m.Text())
	return t, err
}

// Start makes it a [match.Referee].
func (r *Referee) Start(s match.Setup) (match.Battle, match.Channels, error) {
	request := wire.New(wire.StartBattle).PutUint(s.Seed)
	for i, t := range s.Teams {
		PutTeam(request, team.Named{Name: s.Names[i], Team: t})
	}
	m, err := r.ask(request)
	if err != nil {
		return nil, match.Channels{}, err
	}
	b := refereed{r, m.Int()}
	return b, channelsIn(m), nil
}

// ReadSetup is the worker's side of [Referee.Start]'s request.
func ReadSetup(m *wire.Message) (s match.Setup, err error) {
	s.Seed = m.Uint()
	for i := range s.Teams {
		t, err := ReadTeam(m)
		if err != nil {
			return s, err
		}
		s.Names[i], s.Teams[i] = t.Name, t.Team
	}
	return s, nil
}

// refereed is a battle that the worker knows by a number.
type refereed struct {
	referee *Referee
	number  int
}

func (b refereed) Choose(c match.Choice) (match.Channels, error) {
	m, err := b.referee.ask(wire.New(wire.PlayChoice).PutInt(b.number).PutInt(c.Seat).PutInt(int(c.Action)).PutText(c.Command))
	if err != nil {
		return match.Channels{}, err
	}
	return channelsIn(m), nil
}

// ReadChoice is the worker's side of a choice, which follows its battle's number.
func ReadChoice(m *wire.Message) match.Choice {
	return match.Choice{Seat: m.Int(), Action: battle.Action(m.Int()), Command: m.Text()}
}

func (b refereed) Close() {
	_, _ = b.referee.ask(wire.New(wire.CloseBattle).PutInt(b.number)) // a worker that has died holds no battles
}

// PutChannels ends a worker's answer with the lines for both seats.
func PutChannels(m *wire.Message, c match.Channels) *wire.Message {
	for seat, lines := range c {
		for _, line := range lines {
			m.PutInt(seat).PutText(line)
		}
	}
	return m
}

func channelsIn(m *wire.Message) (c match.Channels) {
	for m.More() {
		seat := m.Int() & 1
		c[seat] = append(c[seat], m.Text())
	}
	return c
}
