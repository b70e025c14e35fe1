package maze_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/game/gametest"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/qlearn"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnyDrawingIsAGameOrIsRefused(t *testing.T) {
	tile := rapid.SampledFrom(strings.Split("......#$PC", ""))
	rapid.Check(t, func(t *rapid.T) {
		row := func() string { return strings.Join(rapid.SliceOfN(tile, 3, 3).Draw(t, "row"), "") }
		rows := []string{"S" + row(), row() + ".", row() + "G"}
		g, err := maze.New(strings.Join(rows, "/"), rapid.SampledFrom([]float64{0, 0.2, 1}).Draw(t, "slip"))
		if _, refused := errors.AsType[*game.PositionError](err); refused {
			return
		}
		if named, _ := games.Open(g.Name()); named != g {
			t.Fatalf("%s does not open by its name", g.Name())
		}
		typed := "\r\n\t" + strings.ToLower(strings.Join(rows, " \r\n\t")) + "\r\n"
		if must(maze.New(typed, 0)).(maze.Maze).Map() != g.(maze.Maze).Map() {
			t.Fatalf("%q is another maze", typed)
		}
	})
	if err := errors.Join(gametest.Check(must(games.Open("maze"))), gametest.Check(must(maze.New("S.....C/.....CC/......G", 0))), gametest.Check(must(maze.New("S.$/C.G", 0.2)))); err != nil {
		t.Error(err)
	}
}

func TestWhatEachTilePays(t *testing.T) {
	s := must(maze.New("S$#/C.P/G..", 0)).Start()
	for _, c := range []struct {
		move game.Move
		paid float64
		at   string
	}{
		{maze.Up, -1, "1,1"}, {maze.Down, -100, "1,1"}, {maze.Right, 9, "1,2 $1"}, {maze.Right, -1, "1,2 $1"},
		{maze.Down, -1, "2,2 $1"}, {maze.Up, -1, "1,2 $1"}, {maze.Down, -1, "2,2 $1"}, {maze.Right, -100, "2,3 $1"},
	} {
		var paid float64
		if s, paid = game.Advance(s, c.move, nil); paid != c.paid || s.String() != c.at {
			t.Fatalf("got %v at %v, want %+v", paid, s, c)
		}
	}
	if s.Outcome().For(game.First) != -1 {
		t.Error("a pit is not a loss")
	}
}

func TestASlipGoesToEitherSide(t *testing.T) {
	var got []string
	for _, b := range game.Branches(must(maze.New("..G/.S./...", 0.2)).Start(), maze.Up) {
		got = append(got, strings.Repeat(b.To.String()+" ", b.Weight/200))
	}
	if want := []string{strings.Repeat("1,2 ", 8), "2,3 ", "2,1 "}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// Sutton and Barto's figure shows about -25 for SARSA and -50 for Q-learning.
func TestOnTheCliffQLearningTakesTheEdgeAndSarsaEarnsMore(t *testing.T) {
	const runs = 50
	cliff := must(maze.CliffWalk())
	earned, edges, arrivals := map[string]float64{}, map[string]int{}, map[string]int{}
	for _, method := range []string{"classic", "sarsa"} {
		for seed := range uint64(runs) {
			a, dice := must(qlearn.New(cliff, must(qlearn.Method(method, cliff)))), game.NewDice(seed, 0)
			err := a.Train(250, dice)
			a.Examine()
			if err := errors.Join(err, a.Train(250, dice)); err != nil {
				t.Fatal(err)
			}
			a.Examine()
			walk := arena.Play(cliff, a.Policy(), nil, game.First, dice)
			earned[method], arrivals[method] = earned[method]+a.Curve()[1].Earned/runs, arrivals[method]+walk.Points()
			if len(walk.Moves) == 13 {
				edges[method]++
			}
		}
	}
	t.Logf("of %d runs: along the edge %v, arrived %v; points a walk while learning %v", runs, edges, arrivals, earned)
	if edges["classic"] != runs || edges["sarsa"] != 0 || arrivals["sarsa"] < runs*2/3 || earned["sarsa"] < -32 || earned["classic"] > -42 {
		t.Error("that is not the book's result")
	}
}

func TestASarsaAgentCanBePausedAtAnyMove(t *testing.T) {
	g := must(maze.New("S.$/C.G", 0.2))
	settings := must(qlearn.Method("sarsa", g))
	straight, paused, dice := must(qlearn.New(g, settings)), must(qlearn.New(g, settings)), game.NewDice(1, 0)
	for paused.Episodes() < 20 {
		must(paused.Step(dice))
		paused = must(qlearn.Restore(g, must(paused.Snapshot())))
	}
	if err := straight.Train(20, game.NewDice(1, 0)); err != nil || !bytes.Equal(must(straight.Snapshot()), must(paused.Snapshot())) {
		t.Errorf("the two agents differ (%v)", err)
	}
}

func TestBeyondTheEdgeIsWall(t *testing.T) {
	w := must(maze.New("S.G", 0)).Start().(maze.Walker)
	for _, square := range []int{-1, 0, 4} {
		if _, stands := w.On(square); stands || w.Tile(square) != maze.Wall {
			t.Errorf("square %d is %c", square, w.Tile(square))
		}
	}
}
