// Package own is a game for two whose rules come from outside the engine: from a
// lesson's functions, or from another process. A position is a list of numbers.
package own

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/samuel/samuel/engine/game"
)

// Prefix begins the name of every such game.
const Prefix = "own:"

// badNumbers is the flaw of a text that is not a list of numbers.
const badNumbers game.Flaw = "own"

// A Ruling is all that the rules say about one position.
type Ruling struct {
	// Outcome is Ongoing exactly if there are moves.
	Outcome game.Outcome
	// Picture draws the position as text, or is empty.
	Picture string
	// Moves[i] leads to Next[i].
	Moves []game.Move
	Next  [][]int
}

// A Referee applies the rules. It is asked about one position at a time.
type Referee func(position []int, turn game.Side) (Ruling, error)

// A Game remembers its referee's rulings. It is safe for concurrent use.
type Game struct {
	name    string
	start   []int
	referee Referee
	failed  func(error)
	reading func() Reading

	mu      sync.Mutex
	rulings map[State]*Ruling
	// replayed are the positions that were ruled on again; erratic, if a ruling then differed.
	replayed map[State]bool
	erratic  bool
}

// maxRulings bounds that memory.
const maxRulings = 200_000

// New returns a game. A position's methods cannot return an error, so one of the
// referee's goes to failed, unless that is nil, and the position counts as a finished draw.
func New(name string, start []int, referee Referee, failed func(error)) *Game {
	return &Game{
		name: name, start: slices.Clone(start), referee: referee, failed: failed,
		reading: func() Reading { return Reading{} }, rulings: map[State]*Ruling{}, replayed: map[State]bool{},
	}
}

// Name is [Prefix] and then the name that the rules were given.
func (g *Game) Name() string { return Prefix + g.name }

// Players returns 2.
func (*Game) Players() int { return 2 }

// MoveLimit makes a draw of a game that goes round in circles.
func (*Game) MoveLimit() int { return 1000 }

// Start returns the first position.
func (g *Game) Start() game.State { return g.At(g.start, game.First) }

// At returns the position with the given numbers and side to move.
func (g *Game) At(numbers []int, turn game.Side) State {
	return State{g, strings.Trim(fmt.Sprint(numbers), "[]"), turn}
}

// Parse reads the numbers, and then X or O for the side to move, which is X if it is left out.
func (g *Game) Parse(text string) (game.State, error) {
	words := strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool { return strings.ContainsRune(" \t,[]", r) })
	turn, numbers := game.First, []int{}
	for i, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		} else if i < len(words)-1 || word != "X" && word != "O" {
			return nil, &game.PositionError{Text: text, Flaw: badNumbers, Details: []any{g.Start().String()}}
		} else if word == "O" {
			turn = game.Second
		}
	}
	return g.At(numbers, turn), nil
}

// A State is a position of a [Game].
type State struct {
	game    *Game
	numbers string
	turn    game.Side
}

// Numbers returns a copy of the position's numbers.
func (s State) Numbers() []int {
	numbers := []int{}
	for word := range strings.FieldsSeq(s.numbers) {
		n, _ := strconv.Atoi(word) // they were written from numbers
		numbers = append(numbers, n)
	}
	return numbers
}

// Ruling returns what the rules say about the position. It must not be changed.
func (s State) Ruling() *Ruling {
	g := s.game
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.rulings[s] == nil {
		r, err := g.referee(s.Numbers(), s.turn)
		if err != nil {
			r = Ruling{Outcome: game.Drawn}
		}
		if err != nil && g.failed != nil {
			g.failed(err)
		}
		if len(g.rulings) == maxRulings {
			clear(g.rulings)
		}
		g.rulings[s] = &r
	}
	return g.rulings[s]
}

// Game returns the position's rules.
func (s State) Game() game.Game { return s.game }

// Turn is the side to move.
func (s State) Turn() game.Side { return s.turn }

// Moves lists the legal moves.
func (s State) Moves() []game.Move { return slices.Clone(s.Ruling().Moves) }

// Outcome says how the game stands.
func (s State) Outcome() game.Outcome { return s.Ruling().Outcome }

// Picture is how the rules draw the position, or "".
func (s State) Picture() string { return s.Ruling().Picture }

// Play returns the position after a legal move.
func (s State) Play(m game.Move) game.State {
	r := s.Ruling()
	return s.game.At(r.Next[slices.Index(r.Moves, m)], s.turn.Other())
}

// String writes the numbers and the side to move, as in "3 4 5 X".
func (s State) String() string { return strings.TrimSpace(s.numbers + " " + "XO"[s.turn:s.turn+1]) }
