package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// DefaultMaxTurns is several times the length of a long battle.
const DefaultMaxTurns = 300

// Draw is the winner of a game that nobody won.
const Draw = -1

// ErrIllegal says that an action is not among those that a seat may choose now.
var ErrIllegal = errors.New("match: illegal action")

// A Result is how a game went. Its arrays are indexed by seat.
type Result struct {
	// Winner is a seat, or Draw.
	Winner int
	Turns  int
	// Capped says that the game was drawn at its last turn.
	Capped bool
	// Fault is the failure by which the loser forfeited, or nil.
	Fault error
	// Invalid counts the choices that broke a rule, and Timeouts those that took too long.
	Invalid, Timeouts [2]int
	// Times holds how long each decision took.
	Times [2][]time.Duration
}

// A Game is a battle between two seats. [Game.Play] plays it to the end, and [Game.Choose]
// takes it one choice further.
type Game struct {
	// OnDecision, unless nil, hears each choice that the referee accepts, with the view that led to it.
	OnDecision func(seat int, view *observe.View, action battle.Action)

	setup     Setup
	timeLimit time.Duration
	battle    Battle
	seats     [2]seat
	result    Result
	over      bool
}

// A seat is one player's end of a game.
type seat struct {
	tracker *observe.Tracker
	log     []string
	// asked says that its last request is unanswered, and refused holds the answers found invalid.
	asked   bool
	refused battle.Mask
}

// NewGame starts a game, which then waits for both leads.
func NewGame(referee Referee, setup Setup) (*Game, error) {
	setup.Names = trainers(setup.Names)
	setup.MaxTurns = cmp.Or(setup.MaxTurns, DefaultMaxTurns)
	if _, ok := referee.(model); ok {
		referee = model{bare: true}
	}
	b, lines, err := referee.Start(setup)
	if err != nil {
		return nil, err
	}
	g := &Game{setup: setup, battle: b, result: Result{Winner: Draw}}
	for i := range g.seats {
		g.seats[i].tracker = observe.NewTracker()
	}
	if err := g.hear(lines); err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// trainers makes names that cannot break a line of the protocol, and that tell who has won.
func trainers(names [2]string) [2]string {
	for i, name := range names {
		name = strings.Join(strings.Fields(strings.NewReplacer("|", " ", "[", "(", "]", ")").Replace(name)), " ")
		names[i] = cmp.Or(name, "Player "+strconv.Itoa(i+1))
	}
	if names[0] == names[1] {
		names[1] += " 2"
	}
	return names
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.over }

// Waiting reports whether a seat has to choose.
func (g *Game) Waiting(seat int) bool {
	return !g.over && (seat == 0 || seat == 1) && g.seats[seat].asked
}

// View returns what a seat knows. It has legal actions only if the seat has to choose.
func (g *Game) View(seat int) *observe.View {
	v := g.seats[seat].tracker.View()
	v.Legal &^= g.seats[seat].refused
	if !g.Waiting(seat) {
		v.Legal = 0
	}
	return v
}

// Log returns the lines of a seat's channel so far.
func (g *Game) Log(seat int) []string { return slices.Clip(g.seats[seat].log) }

// Result says how the game has gone so far.
func (g *Game) Result() Result { return g.result }

// Close frees the referee of a game that is left unfinished. A game that ends closes itself.
func (g *Game) Close() {
	if !g.over {
		g.over = true
		g.battle.Close()
	}
}

// Play asks the players until the game is over. An error is the referee's: a player can only forfeit.
func (g *Game) Play(players [2]Player) (Result, error) {
	err := g.playOut(context.Background(), players)
	return g.result, err
}

func (g *Game) playOut(ctx context.Context, players [2]Player) error {
	defer g.Close()
	for !g.over {
		seat := 0
		if !g.Waiting(seat) {
			seat = 1
		}
		// The context is asked afterwards, since its end can make a script fail through no fault of its own.
		if err := cmp.Or(g.ask(seat, players[seat]), context.Cause(ctx)); err != nil {
			return err
		}
	}
	return nil
}

// ask has a player choose for a seat that is waiting. An illegal action is counted, and the first
// legal one is played in its place.
func (g *Game) ask(seat int, p Player) error {
	view := g.View(seat)
	legal := view.Legal
	if legal == 0 {
		return fmt.Errorf("match: seat %d has no action to choose in turn %d", seat, g.result.Turns)
	}
	start := time.Now()
	action := p.Choose(view)
	took := time.Since(start)

	g.result.Times[seat] = append(g.result.Times[seat], took)
	if g.timeLimit > 0 && took > g.timeLimit {
		g.result.Timeouts[seat]++
	}
	if f, ok := p.(Fallible); ok && f.Err() != nil {
		g.result.Fault = f.Err()
		return g.declare("|win|" + g.setup.Names[1-seat])
	}
	if !legal.Has(action) {
		g.result.Invalid[seat]++
		action = legal.Nth(0)
	}
	return g.submit(seat, view, action)
}

// Choose makes a choice for a seat, or returns [ErrIllegal] and changes nothing. If something hidden
// bars the action, the seat is left waiting, with a view that knows better.
func (g *Game) Choose(seat int, action battle.Action) error {
	if !g.Waiting(seat) {
		return ErrIllegal
	}
	view := g.View(seat)
	if !view.Legal.Has(action) {
		return ErrIllegal
	}
	return g.submit(seat, view, action)
}

func (g *Game) submit(seat int, view *observe.View, action battle.Action) error {
	s := &g.seats[seat]
	choice := Choice{Seat: seat, Action: action, Command: s.tracker.Command(action)}
	lines, err := g.battle.Choose(choice)
	if err != nil {
		return err
	}
	switch {
	case begins(lines[seat], "|error|[Unavailable choice]"): // the player could not have known
	case begins(lines[seat], "|error|"):
		g.result.Invalid[seat]++
		s.refused = s.refused.With(action)
	default:
		s.asked = false
		if g.OnDecision != nil {
			g.OnDecision(seat, view, action)
		}
	}
	return g.hear(lines)
}

// begins reports whether one of the lines has a prefix.
func begins(lines []string, prefix string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, prefix) })
}
