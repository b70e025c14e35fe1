package search_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/search"
)

func open(name string) game.Game {
	g, err := games.Open(name)
	if err != nil {
		panic(err)
	}
	return g
}

func TestTheKnownNodeCounts(t *testing.T) {
	for prune, want := range map[bool]int{false: 549_946, true: 18_297} {
		if root, err := search.Explore(open("tictactoe").Start(), search.Plan{Prune: prune}); root.Size != want || root.Value != 0 || err != nil {
			t.Errorf("got %d nodes, value %v, %v; want %d", root.Size, root.Value, err, want)
		}
	}
}

func TestOnlyTheFastestVariantIsInAHurry(t *testing.T) {
	s, _ := open("tictactoe").Parse("XX.O..O..") // X can win now, or later
	plain, _ := search.Scores(s, false)
	fastest, _ := search.Scores(s, true)
	if !slices.Equal(plain, []int{10, 10, 10, 10, 10}) || !slices.Equal(fastest, []int{10, 8, 6, 8, 8}) {
		t.Errorf("got %v and %v", plain, fastest)
	}
}

func TestTheTunedSearchIsTheTextbookOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := open(rapid.SampledFrom([]string{"tictactoe", "mnk:4,3,3", "connect4", "checkers"}).Draw(t, "game")).Start()
		for range rapid.IntRange(0, 30).Draw(t, "opening") {
			if next := s.Play(rapid.SampledFrom(s.Moves()).Draw(t, "move")); !game.Over(next) {
				s = next
			}
		}
		plan := search.Plan{Depth: rapid.IntRange(1, 4).Draw(t, "depth"), Evaluate: search.Judge, Keep: 2}
		plain, _ := search.Explore(s, plan)
		plan.Prune = true
		pruned, _ := search.Explore(s, plan)
		var best []game.Move
		for i, child := range plain.Children {
			if child.Value == plain.Value {
				best = append(best, child.Move)
			}
			if said := pruned.Children[i]; said.Bound == 0 && said.Value != child.Value || float64(said.Bound)*(child.Value-said.Value) < 0 {
				t.Fatalf("move %d is worth %v, not %+v", child.Move, child.Value, said)
			}
		}
		slices.Sort(best)
		tuned, err := search.Player{Depth: plan.Depth}.Think(s)
		if err != nil || pruned.Value != plain.Value || tuned.Value != plain.Value || !slices.Equal(tuned.Moves, best) {
			t.Fatalf("%s: plain %v %v, pruned %v, tuned %+v", s, plain.Value, best, pruned.Value, tuned)
		}
	})
}

func TestDeepeningMastersASmallGame(t *testing.T) {
	if v, err := audit.Run(t.Context(), open("tictactoe"), search.Player{}); err != nil || !v.Unbeatable() {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestASearchThatIsTooBigStopsOrIsRefused(t *testing.T) {
	s := open("mnk:7,7,5").Start()
	if thought, err := (search.Player{Depth: 40, Nodes: 5000}).Think(s); err != nil || thought.Nodes > 5001 || thought.Depth < 2 {
		t.Errorf("got %+v, %v", thought, err)
	}
	_, byTree := search.Explore(s, search.Plan{Nodes: 5000})
	_, byMinimax := search.Scores(s, false)
	for _, err := range []error{byTree, byMinimax} {
		if _, ok := errors.AsType[*game.SizeError](err); !ok {
			t.Errorf("got %v", err)
		}
	}
}

func TestMoreThoughtWinsMore(t *testing.T) {
	for name, pair := range map[string][2]game.Player{
		"depth":       {search.Player{Depth: 4}, search.Player{Depth: 1}},
		"Monte Carlo": {search.MonteCarlo{Playouts: 300}, search.MonteCarlo{Playouts: 20}},
	} {
		score, _ := arena.Match(t.Context(), open("connect4"), pair[0], pair[1], 30, game.NewDice(1, 0), nil)
		if low, _ := score.Interval(); low < 0.5 {
			t.Errorf("%s: %+v", name, score)
		}
	}
}
