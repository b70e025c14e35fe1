// Package own is a game for two whose rules come from outside the engine: from a
// lesson's functions, or from another process. A position is a list of numbers.
// The game's [Form] says whether it has a board, dice or passes.
package own

import (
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

// A Game remembers its referee's rulings. It is safe for concurrent use.
type Game struct {
	name    string
	start   []int
	form    Form
	referee Referee
	failed  func(error)
	reading func() Reading

	mu    sync.Mutex
	known map[State]*dossier
	// replayed are the positions that were ruled on again; erratic, if a ruling then differed.
	replayed map[State]bool
	erratic  bool
}

// MoveLimit is the number of moves after which a game is a draw.
const MoveLimit = 1000

// maxKnown bounds that memory.
const maxKnown = 200_000

// A dossier is what has been asked about one position.
type dossier struct {
	rulings [topics]*Ruling
	// branches are the ruling about what is next, as positions in which nobody has passed yet.
	branches [][]game.Branch
}

// New returns a game. A position's methods cannot return an error, so one of the referee's goes to
// failed, unless that is nil. The position then counts as a finished draw, or its moves change nothing.
func New(name string, start []int, form Form, referee Referee, failed func(error)) *Game {
	return &Game{
		name: name, start: slices.Clone(start), form: form, referee: referee, failed: failed,
		reading: func() Reading { return Reading{} }, known: map[State]*dossier{}, replayed: map[State]bool{},
	}
}

// Name is [Prefix] and then the name that the rules were given.
func (g *Game) Name() string { return Prefix + g.name }

// Form returns the one that the game was made with.
func (g *Game) Form() Form { return g.form }

// Players returns 2.
func (*Game) Players() int { return 2 }

// MoveLimit makes a draw of a game that goes round in circles.
func (*Game) MoveLimit() int { return MoveLimit }

// Start returns the first position.
func (g *Game) Start() game.State { return g.At(g.start, game.First) }

// At returns the position with the given numbers and side to move, or the other side if that one must pass.
func (g *Game) At(numbers []int, turn game.Side) Position {
	return g.state(numbers, turn).passed().dressed()
}

func (g *Game) state(numbers []int, turn game.Side) State {
	var text []byte
	for i, n := range numbers {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(n), 10)
	}
	return State{g, string(text), turn}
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

// Answer is the game as the referee of its copy in another process.
func (g *Game) Answer(q Question) Ruling { return *g.state(q.Position, q.Turn).ruling(q.Topic) }

// ruling returns what the rules say about the position. It must not be changed.
func (s State) ruling(topic Topic) *Ruling {
	s.game.mu.Lock()
	defer s.game.mu.Unlock()
	return s.dossier(topic).rulings[topic]
}

// dossier returns the position's, with its moves and the topic ruled on. The game must be locked.
func (s State) dossier(topic Topic) *dossier {
	g := s.game
	d := g.known[s]
	if d == nil {
		if len(g.known) == maxKnown {
			clear(g.known)
		}
		d = &dossier{}
		g.known[s] = d
	}
	for _, t := range [...]Topic{AboutMoves, topic} {
		if d.rulings[t] != nil {
			continue
		}
		r, err := s.ask(t, d)
		if err != nil && g.failed != nil {
			g.failed(err)
		}
		d.rulings[t] = &r
	}
	return d
}

func (s State) ask(topic Topic, d *dossier) (Ruling, error) {
	q := Question{Position: s.Numbers(), Turn: s.turn, Topic: topic}
	if topic != AboutMoves {
		q.Moves = d.rulings[AboutMoves].Moves
	}
	r, err := s.game.referee(q)
	if err != nil {
		r = Ruling{Outcome: game.Drawn}
	}
	return r, err
}
