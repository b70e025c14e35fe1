package gametest_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/game/gametest"
)

// A race is to count to five, by ones and twos. Its text names a promise that it breaks.
type race string

func (race) Name() string        { return "race" }
func (race) Players() int        { return 2 }
func (r race) Start() game.State { return count{race: r} }

func (r race) Parse(text string) (game.State, error) {
	c := count{race: r}
	if _, err := fmt.Sscan(text, &c.n, &c.turn); err != nil && r != "takes nonsense" {
		return nil, &game.PositionError{Text: text, Flaw: game.Unreadable}
	}
	return c, nil
}

type count struct {
	race      race
	n, unsaid int
	turn      game.Side
}

var shared = []game.Move{1, 2}

func (c count) Game() game.Game { return c.race }
func (c count) Turn() game.Side { return c.turn }
func (c count) String() string  { return fmt.Sprint(c.n, c.turn) }

func (c count) Moves() []game.Move {
	switch {
	case c.n >= 5 && c.race != "plays on":
		return nil
	case c.race == "shares moves":
		return shared
	case c.race == "has move zero":
		return []game.Move{0, 1}
	}
	return []game.Move{1, 2}
}

func (c count) Play(m game.Move) game.State {
	c.n, c.turn = c.n+int(m), c.turn.Other()
	switch c.race {
	case "hides a field":
		c.unsaid++
	case "never ends":
		c.n = 0
	case "panics":
		panic("oops")
	}
	return c
}

func (c count) Outcome() game.Outcome {
	if c.n >= 5 {
		return game.WinFor(c.turn.Other())
	}
	return game.Ongoing
}

func (c count) MoveName(m game.Move) string {
	if c.race == "has one name" {
		return "add"
	}
	return strconv.Itoa(int(m))
}

func (c count) Canonical() game.State {
	if c.race == "is not symmetric" {
		c.n -= c.n % 2
	}
	return c
}

func (c count) Judge() float64 {
	if c.race == "judges badly" {
		return math.NaN()
	}
	return 0
}

func (c count) Perft(int) uint64 {
	if c.race == "miscounts" {
		return 3
	}
	return 2
}

// The board is a row. A move carries the mover's token from its far end to the number reached.
func (c count) Size() (columns, rows int) {
	if c.race == "grows" {
		return 8 + c.n, 1
	}
	return 8, 1
}

func (c count) At(square int) game.Piece {
	switch square {
	case 8:
		return game.Piece{Side: c.turn, Symbol: 'T'}
	case c.n + 1:
		return game.Piece{Side: c.turn.Other(), Symbol: 'T'}
	}
	return game.Piece{}
}

func (c count) Path(m game.Move) []int {
	if c.race == "strays" {
		return []int{8, 9}
	}
	return []int{8, c.Play(m).(count).n + 1}
}

func TestEachBrokenPromiseIsNamed(t *testing.T) {
	if err := gametest.Check(race("")); err != nil {
		t.Fatal(err)
	}
	for fault, want := range map[race]string{
		"takes nonsense":   "PositionError",
		"plays on":         "exactly while the game goes on",
		"shares moves":     "is shared",
		"has move zero":    "is zero",
		"has one name":     "listed twice",
		"hides a field":    "leaves something out",
		"never ends":       "has not ended",
		"panics":           "in 0 0: panic: oops",
		"is not symmetric": "canonical form",
		"judges badly":     "NaN",
		"miscounts":        "Perft counts 3",
		"grows":            "at the start 8 by 1",
		"strays":           "squares of the board",
	} {
		copy(shared, []game.Move{1, 2})
		if err := gametest.Check(fault); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a game that %s: got %v, want %q", fault, err, want)
		}
	}
}

// A game whose String forgets part of the position would lose what an agent has learned of it.
func ExampleCheck() {
	fmt.Println(gametest.Check(race("sound")))
	fmt.Println(gametest.Check(race("hides a field")))
	// Output:
	// <nil>
	// in 2 1: it is not == to what Parse reads: String leaves something out, or the state is a pointer
}
