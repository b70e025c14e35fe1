// Package qlearn is tabular Q-learning, by self-play or alone, for any game small enough
// for a table. An [Agent] can go one move, one game or many games at a time, with
// the same result, and reports the numbers of each update. It is given no
// strategy: all that it knows comes from its own games.
package qlearn

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// The limits of one request to train, of the table, and of a reward's size.
const (
	MaxEpisodes  = 10_000_000
	MaxPositions = 400_000
	MaxReward    = 1e9
)

// An Agent is a Q-table and the way it learns. Methods that only read it may run
// together; one that trains it must run alone.
type Agent struct {
	game     game.Game
	settings Settings
	reward   Reward
	table    table
	start    *row
	epsilon  float64
	episodes int
	curve    []Point

	// The game in progress: the moves made, and the position they reached.
	path []turn
	at   *row
	// limit is how many moves a game may last.
	limit int
	// fates is nil unless the game has dice.
	fates map[*cell][]fate

	// An agent that plays alone learns from each move at once. Under SARSA it has chosen its next.
	alone bool
	next  plan
	// earned is what the rules have paid since the last exam.
	earned float64

	// latest holds the updates of the last game that was watched.
	latest   []Update
	watching bool
	// pause, if not nil, is called between two games of a training.
	pause func()

	// Scratch space for asking a Reward, kept between games.
	steps   []game.Step
	rewards []float64
}

// A turn is one move of the game in progress.
type turn struct {
	*cell
	to     *row    // where the move led
	after  *row    // the position whose value the update will use
	reward float64 // first what the rules paid; after judge, what the update will use
}

// New returns an agent that knows nothing. It refuses a [game.Vast] game, one that is
// over before its first move, and settings that are out of range or do not suit the game.
func New(g game.Game, s Settings) (*Agent, error) {
	if _, vast := g.(game.Vast); vast {
		return nil, &game.VastError{Game: g.Name()}
	}
	if err := s.check(g); err != nil {
		return nil, err
	}
	if game.Over(g.Start()) {
		return nil, &game.MoveError{State: g.Start()}
	}
	a := &Agent{game: g, settings: s, epsilon: s.Epsilon, table: table{rows: map[game.State]*row{}}}
	if s.Symmetry {
		a.table.shared = &[2]map[game.State]*twins{{}, {}}
	}
	if game.HasDice(g.Start()) {
		a.fates = map[*cell][]fate{}
	}
	a.start = a.table.row(g.Start())
	a.at, a.limit, a.alone = a.start, game.MoveLimit(g), g.Players() == 1
	return a, nil
}

// Game returns the game that the agent learns.
func (a *Agent) Game() game.Game { return a.game }

// Settings returns the way the agent learns.
func (a *Agent) Settings() Settings { return a.settings }

// Episodes counts the games that the agent has learned from.
func (a *Agent) Episodes() int { return a.episodes }

// Epsilon is the chance that the next training move explores.
func (a *Agent) Epsilon() float64 { return a.epsilon }

// States counts the positions in which the agent has updated a value.
func (a *Agent) States() int { return len(a.table.order) }

// Known lists the positions that [Agent.States] counts, in the order they were first updated.
func (a *Agent) Known() []game.State {
	states := make([]game.State, len(a.table.order))
	for i, r := range a.table.order {
		states[i] = r.state
	}
	return states
}

// Entries returns what the table holds for each legal move of s.
func (a *Agent) Entries(s game.State) []Entry { return a.table.entries(s) }

// Policy returns the agent as a player that never explores. It reads the table as it is at each move.
func (a *Agent) Policy() game.Policy {
	return func(s game.State) []game.Move { return Best(a.Entries(s)) }
}

// Latest returns the updates that the last finished game caused, or for a lone player the game in progress.
func (a *Agent) Latest() []Update { return slices.Clone(a.latest) }

// playing returns the training game in progress, which has no moves between games.
func (a *Agent) playing() game.Record {
	record := game.NewRecord(a.start.state)
	for _, t := range a.path {
		record.Add(t.move, t.to.state)
	}
	return record
}
