package ntuple

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func trained(name string, count int, patterns ...[]int) *Network {
	n := must(New(must(games.Open(name)), patterns))
	n.Train(count, game.NewDice(1, 0))
	return n
}

func TestTheScannerAgreesWithTheTextbook(t *testing.T) {
	for name, count := range map[string]int{"connect4": 200, "tictactoe": 200, "mnk:5,4,4": 50, "checkers": 10, "chess": 2} {
		n, telling := trained(name, count), 0
		sc := n.newScanner()
		for _, s := range randomBoards(n.game)[:500] {
			if game.Over(s) {
				continue
			}
			if got, want := sc.value(s), n.value(s); got != want {
				t.Fatalf("%s: %v is worth %v, and not %v", name, s, want, got)
			} else if got != 0 {
				telling++
			}
		}
		if telling == 0 && name != "chess" { // whose first games are drawn
			t.Errorf("%s: every board is worth 0", name)
		}
	}
}

func TestTheSurveyFindsEachGamesLayout(t *testing.T) {
	for name, want := range map[string][2]int{"connect4": {4, 2}, "tictactoe": {3, 8}, "mnk:5,4,4": {3, 4}, "checkers": {5, 1}, "chess": {13, 1}} {
		if n := trained(name, 0); [2]int{len(n.Kinds), len(n.Symmetries)} != want {
			t.Errorf("%s has the kinds %v and the symmetries %v", name, n.Kinds, n.Symmetries)
		}
	}
	if _, err := New(must(games.Open("maze")), nil); err == nil {
		t.Error("a maze is learned")
	}
}

func TestTheUsualPatternsSeeAll69LinesOfConnectFour(t *testing.T) {
	lines := map[[4]int]bool{}
	for _, s := range trained("connect4", 0).sights {
		if len(s.squares) == 4 {
			lines[[4]int(slices.Sorted(slices.Values(s.squares)))] = true
		}
	}
	if len(lines) != 69 {
		t.Errorf("they see %d", len(lines))
	}
}

func TestABoardAndItsMirrorImageAreWorthTheSame(t *testing.T) {
	n := trained("connect4", 200)
	if a, b := n.value(must(n.game.Parse("12234"))), n.value(must(n.game.Parse("76654"))); a != b || a == 0 {
		t.Errorf("got %v and %v", a, b)
	}
}

func TestTrainingRaisesTheCurve(t *testing.T) {
	n := trained("connect4", 0)
	n.Examine()
	n.Train(4000, game.NewDice(2, 0))
	n.Examine()
	n.Examine()
	if c := n.Curve(); len(c) != 2 || c[0].Share > 0.1 || c[1].Share < 0.2 || c[1].Games != 4000 {
		t.Errorf("got %v", c)
	}
}

func TestTheHeaviestFillingsOfALineAreThreats(t *testing.T) {
	best, worst, err := trained("connect4", 5000, []int{36, 37, 38, 39}).Extremes(1, 1)
	for side, fillings := range [][]Filling{best, worst} {
		discs := 0
		for _, k := range fillings[0].Holds {
			if k.Symbol > 0 && k.Side == game.Side(side) {
				discs++
			}
		}
		if err != nil || discs != 3 || fillings[0].Turn != game.Side(side) {
			t.Errorf("side %d likes %+v best (%v)", side, fillings[0], err)
		}
	}
}

func TestARestoredNetworkGoesOnExactly(t *testing.T) {
	n := trained("connect4", 100)
	n.Examine()
	again := must(Restore(n.game, must(n.Snapshot())))
	n.Train(100, game.NewDice(2, 0))
	again.Train(100, game.NewDice(2, 0))
	if !bytes.Equal(must(n.Snapshot()), must(again.Snapshot())) {
		t.Error("the two have parted")
	}
	if _, err := Restore(must(games.Open("tictactoe")), must(n.Snapshot())); !errors.Is(err, ErrSnapshot) {
		t.Errorf("on another board: %v", err)
	}
}

func TestAnAlteredSnapshotIsRefusedOrSound(t *testing.T) {
	n, dice, refused := trained("tictactoe", 20, []int{1, 2, 3}, []int{5}), game.NewDice(3, 0), 0
	for range 2000 {
		var s snapshot
		if err := json.Unmarshal(must(n.Snapshot()), &s); err != nil {
			t.Fatal(err)
		}
		s.Weights[dice.IntN(len(s.Weights))] = byte(dice.IntN(256))
		data := must(json.Marshal(s))
		data[dice.IntN(len(data))] = "0189-"[dice.IntN(5)]
		altered, err := Restore(n.game, data)
		if err != nil {
			refused++
			continue
		}
		altered.Train(2, dice)
		must(Restore(n.game, must(altered.Snapshot())))
	}
	if refused == 0 || refused == 2000 {
		t.Errorf("%d were refused", refused)
	}
}

func TestBadPatternsAreRefusedByNumber(t *testing.T) {
	for want, patterns := range map[PatternError][][]int{
		{Empty, 2, 0, 0}:                 {{1}, {}},
		{OffBoard, 1, 0, 42}:             {{0, 1}},
		{OffBoard, 1, 43, 42}:            {{42, 43}},
		{Repeated, 1, 7, 0}:              {{7, 8, 7}},
		{TooBig, 1, 12, maxWeights}:      {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}},
		{TooMany, 501, 501, MaxPatterns}: slices.Repeat([][]int{{1}}, 501),
	} {
		_, err := New(must(games.Open("connect4")), patterns)
		if got, ok := errors.AsType[*PatternError](err); !ok || *got != want {
			t.Errorf("got %v, and not %+v", err, want)
		}
	}
}

// race is a row of five squares. Move 1 steps forward and keeps the turn; move 2 hands
// the turn over; move 3 tosses a coin for the game. Whoever reaches the last square wins.
type race struct {
	at   int
	turn game.Side
	end  game.Outcome
}

func (race) Name() string                     { return "race" }
func (race) Players() int                     { return 2 }
func (race) Start() game.State                { return race{} }
func (race) Parse(string) (game.State, error) { return race{}, nil }
func (race) MoveLimit() int                   { return 50 }
func (race) Game() game.Game                  { return race{} }
func (r race) Turn() game.Side                { return r.turn }
func (r race) Outcome() game.Outcome          { return r.end }
func (race) String() string                   { return "" }
func (race) Size() (columns, rows int)        { return 5, 1 }
func (r race) Play(m game.Move) game.State    { return r.Branches(m)[0].To }

func (r race) At(square int) game.Piece {
	if square == r.at+1 {
		return game.Piece{Symbol: '*'}
	}
	return game.Piece{}
}

func (r race) Moves() []game.Move {
	if r.end != game.Ongoing {
		return nil
	}
	return []game.Move{1, 2, 3}
}

func (r race) Branches(m game.Move) []game.Branch {
	switch {
	case m == 3:
		return []game.Branch{{To: race{end: game.WinFor(r.turn)}, Weight: 1}, {To: race{end: game.WinFor(r.turn.Other())}, Weight: 1}}
	case m == 2:
		r.turn = r.turn.Other()
	case r.at == 3:
		r.at, r.end = 4, game.WinFor(r.turn)
	default:
		r.at++
	}
	return []game.Branch{{To: r, Weight: 1}}
}

func TestExtraTurnsAndDiceAreLearnedRightly(t *testing.T) {
	n := must(New(race{}, nil))
	n.Train(2000, game.NewDice(1, 0))
	for at := range 4 {
		for _, side := range []game.Side{game.First, game.Second} {
			s := race{at: at, turn: side}
			if moves, value := n.Policy()(s), must(n.Evaluate(s)); !slices.Equal(moves, []game.Move{1}) || value < 0.9 {
				t.Errorf("%#v: it plays %v, and sees %v", s, moves, value)
			}
		}
	}
}

func BenchmarkValue(b *testing.B) {
	n := trained("connect4", 1000)
	boards := randomBoards(n.game)
	for name, value := range map[string]func(game.State) float64{"textbook": n.value, "scanner": n.newScanner().value} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				value(boards[i%len(boards)])
			}
		})
	}
}
