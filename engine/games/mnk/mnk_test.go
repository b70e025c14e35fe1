package mnk_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/game/gametest"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/mnk"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/search"
)

func named(t *testing.T, sizes string) game.Game {
	g, err := games.Open("mnk:" + sizes)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEverySizeIsAGame(t *testing.T) {
	for _, sizes := range []string{"1,1,1", "5,1,3", "3,4,3", "4,4,4", "7,7,5", "8,8,8"} {
		if err := gametest.Check(named(t, sizes)); err != nil {
			t.Errorf("%s: %v", sizes, err)
		}
	}
	if states, _ := game.Positions(named(t, "3,3,3"), 10_000); len(states) != 5478 {
		t.Errorf("3,3,3 has %d positions", len(states))
	}
	for _, sizes := range []string{"", "4,4", "4,4,5", "9,3,3", "0,3,3", "4,x,4,4"} {
		if _, err := games.Open("mnk:" + sizes); err == nil {
			t.Errorf("%q was accepted", sizes)
		}
	}
}

func TestTheKnownValues(t *testing.T) {
	// On 4 by 4, a win at ply 5 takes 3 of X's 8 marks.
	for g, want := range map[game.Game]int{tictactoe.Game{}: 0, named(t, "4,4,3"): 6, named(t, "4,4,4"): 0, named(t, "5,5,4"): 0} {
		score, nodes, err := mnk.Solve(t.Context(), g.Start())
		if t.Logf("%s: %d in %d nodes", g.Name(), score, nodes); score != want || err != nil {
			t.Errorf("%s: got %d, %v; want %d", g.Name(), score, err, want)
		}
	}
}

func TestTheSolverAgreesWithPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		columns, rows := rapid.IntRange(2, 5).Draw(t, "columns"), rapid.IntRange(3, 4).Draw(t, "rows")
		g, _ := mnk.New(columns, rows, rapid.IntRange(2, max(min(columns, 4), rows)).Draw(t, "k"))
		s, left := g.Start(), columns*rows
		for stop := rapid.IntRange(1, 9).Draw(t, "left"); left > stop && !game.Over(s); left-- {
			s = s.Play(rapid.SampledFrom(s.Moves()).Draw(t, "move"))
		}
		plain, _ := search.Explore(s, search.Plan{Prune: true, Evaluate: search.Judge})
		want := 0
		if plain.Value != 0 {
			plies := int(search.Sure - math.Abs(plain.Value))
			want = int(math.Copysign(float64((left-plies+2)/2), plain.Value))
		}
		if got, _, err := mnk.Solve(t.Context(), s); got != want || err != nil {
			t.Fatalf("%s %s: got %d, %v; want %d", g.Name(), s, got, err, want)
		}
	})
}

// A lookalike has the board of tic-tac-toe, and other rules.
type lookalike struct{ game.State }

func (lookalike) Game() game.Game { return connect4.Game{} }

func TestAnotherGameIsNotSolvedAsTicTacToe(t *testing.T) {
	if score, _, err := mnk.Solve(t.Context(), lookalike{tictactoe.Game{}.Start()}); err == nil {
		t.Errorf("got the score %d", score)
	}
}
