package solver

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
)

var (
	whole = flag.Bool("whole", false, "solve every position of Pons's sets, not a sample")
	sets  = []string{"L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2"}
)

type solved struct {
	columns string
	board   connect4.Board
	score   int
}

func boardOf(t testing.TB, columns string) connect4.Board {
	t.Helper()
	s, err := connect4.Game{}.Parse(columns)
	if err != nil {
		t.Fatal(err)
	}
	return s.(connect4.Board)
}

func readCases(t testing.TB, path string) (cases []solved) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var c solved
		if strings.HasPrefix(line, "#") {
			continue
		}
		if _, err := fmt.Sscan(line, &c.columns, &c.score); err != nil {
			t.Fatal(err)
		}
		c.board = boardOf(t, c.columns)
		cases = append(cases, c)
	}
	return cases
}

// readSet reads one of Pons's sets, which have no licence and so are not in the repository.
func readSet(t testing.TB, name string) []solved {
	t.Helper()
	const folder = "../../../../../shared/data/connect4/"
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		t.Skip("../shared/data is not beside the repository")
	}
	return readCases(t, folder+"Test_"+name)
}

// solveAll checks each score from an empty table, and returns the total of nodes.
func solveAll(t testing.TB, cases []solved) (nodes int) {
	var s Solver
	for _, c := range cases {
		s.Reset()
		if score, err := s.Solve(t.Context(), c.board); score != c.score || err != nil {
			t.Errorf("%s scores %d, %v, want %d", c.columns, score, err, c.score)
		}
		nodes += s.Nodes()
	}
	return nodes
}

func TestPonsSets(t *testing.T) {
	for _, set := range sets {
		t.Run(set, func(t *testing.T) {
			cases := readSet(t, set)
			if sample := map[string]int{"L2_R2": 200, "L1_R2": 10}[set]; sample > 0 && !*whole {
				cases = cases[:sample]
			}
			t.Logf("%d positions, %d nodes each", len(cases), solveAll(t, cases)/len(cases))
		})
	}
}

func TestOwnPositionsInHalfOfPonsNodes(t *testing.T) {
	const hisNodes = 8_442_988
	if nodes := solveAll(t, readCases(t, "testdata/positions.txt")); nodes > hisNodes/2 {
		t.Errorf("%d nodes, and Pons's solver takes %d", nodes, hisNodes)
	}
}

// minimax is the textbook solver, which knows only the rules.
func minimax(b connect4.Board, seen map[connect4.Board]int) int {
	if game.Over(b) {
		return b.Outcome().For(b.Turn()) * (22 - strings.Count(b.String(), string("XO"[b.Turn().Other()])))
	}
	best, ok := seen[b]
	if !ok {
		best = -100
		for _, m := range b.Moves() {
			best = max(best, -minimax(b.Play(m).(connect4.Board), seen))
		}
		seen[b] = best
	}
	return best
}

// lateBoard plays at random, passing up wins so that the board fills.
func lateBoard(dice game.Dice, discs int) connect4.Board {
	var s game.State = connect4.Board{}
	for range discs {
		quiet := slices.DeleteFunc(s.Moves(), func(m game.Move) bool { return game.Wins(s, m) })
		if len(quiet) == 0 {
			return lateBoard(dice, discs)
		}
		if blocks := slices.DeleteFunc(slices.Clone(quiet), func(m game.Move) bool { return !s.(game.Placement).FoeWins(m) }); len(blocks) > 0 {
			quiet = blocks
		}
		s = s.Play(game.Pick(quiet, dice))
	}
	return s.(connect4.Board)
}

// One solver serves every board, so what it remembers is tested too.
func TestAgreesWithMinimaxOnEveryEnding(t *testing.T) {
	var s Solver
	rapid.Check(t, func(t *rapid.T) {
		seen := map[connect4.Board]int{}
		root := lateBoard(game.NewDice(rapid.Uint64().Draw(t, "seed"), 0), rapid.IntRange(26, 40).Draw(t, "discs"))
		minimax(root, seen)
		for b, want := range seen {
			if score, err := s.Solve(t.Context(), b); score != want || err != nil {
				t.Fatalf("%s scores %d, %v, want %d", b, score, err, want)
			}
			if ceiling := positionOf(b).ceiling(); ceiling < want {
				t.Fatalf("%s scores %d, above its ceiling of %d", b, want, ceiling)
			}
		}
		scores, err := s.Columns(t.Context(), root)
		for _, m := range root.Moves() {
			if want := -minimax(root.Play(m).(connect4.Board), seen); scores[m] != want || err != nil {
				t.Fatalf("column %d of %s scores %d, %v, want %d", m, root, scores[m], err, want)
			}
		}
	})
}

func TestStopsAtItsBudgetAndCanGoOn(t *testing.T) {
	stops := 0
	for _, c := range readCases(t, "testdata/positions.txt")[:20] {
		s := Solver{Budget: 999}
		score, err := s.Solve(t.Context(), c.board)
		for ; errors.Is(err, ErrBudget) && s.Nodes() == s.Budget; stops++ {
			s.Budget += 999
			score, err = s.Solve(t.Context(), c.board)
		}
		if score != c.score || err != nil {
			t.Errorf("%s scores %d, %v after %d nodes, want %d", c.columns, score, err, s.Nodes(), c.score)
		}
	}
	if stops == 0 {
		t.Error("it never stopped")
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if scores, err := new(Solver).Columns(ctx, connect4.Board{}); !errors.Is(err, context.Canceled) || len(scores) > 0 {
		t.Errorf("got %v, %v", scores, err)
	}
}

func TestAHardColumnLeavesBudgetForTheEasyOnes(t *testing.T) {
	s := Solver{Budget: 200_000}
	scores, err := s.Columns(t.Context(), boardOf(t, "12121"))
	if _, blocked := scores[1]; !errors.Is(err, ErrBudget) || blocked || len(scores) != 6 || scores[7] != -18 || s.Nodes() != s.Budget {
		t.Errorf("got %v, %v after %d nodes", scores, err, s.Nodes())
	}
}

func TestResetForgetsEverything(t *testing.T) {
	cases := readCases(t, "testdata/positions.txt")[:3]
	if once, twice := solveAll(t, cases), solveAll(t, slices.Concat(cases, cases)); twice != 2*once {
		t.Errorf("%d nodes once, and %d twice", once, twice)
	}
}
