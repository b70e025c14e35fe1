package chess

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/game/gametest"
)

// boardAfter is like after, but returns a Board.
func boardAfter(t testing.TB, fen, moves string) Board {
	t.Helper()
	p, _ := after(t, fen, "")
	b := NewBoard(*p)
	for name := range strings.FieldsSeq(moves) {
		m, ok := b.ReadMove(name)
		if !ok {
			t.Fatalf("%s is not a move in %s", name, b)
		}
		b = b.play(Move(m))
	}
	return b
}

func TestGameKeepsTheInterface(t *testing.T) {
	if err := gametest.Check(Game{}); err != nil {
		t.Fatal(err)
	}
}

func TestABoardRemembersWhatAWholeHistoryWould(t *testing.T) {
	dice, threefolds := game.NewDice(3, 0), 0
	for range 300 {
		// Few pieces, with rights to lose, repeat often when only the first few moves are drawn from.
		b, earlier := boardAfter(t, "r3k3/3p4/8/4P3/8/8/8/4K1NR b Kq - 0 1", ""), []Position(nil)
		for !game.Over(b) {
			moves := b.Moves()
			earlier, b = append(earlier, b.position), b.play(Move(moves[dice.IntN(min(4, len(moves)))]))
			if again, err := (Game{}).Parse(b.String()); err != nil || again != b || b.Ending() != b.position.Ending(earlier) {
				t.Fatalf("%s ends in %q, and reads back as %v, %v", b, b.Ending(), again, err)
			}
		}
		if b.Ending() == Threefold {
			threefolds++
		}
	}
	if threefolds < 10 {
		t.Errorf("only %d games tried the rule of repetition", threefolds)
	}
}

func TestMovesThatDidNotLeadToTheBoardAreRefused(t *testing.T) {
	const fen = "rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2 after "
	for _, moves := range []string{"g1f3", "g1f3 h3f6", "e2e4 g8f6", "g1f3 g8f6 x", "f6g8 g1f3 g8f6", "g1f3 G8F6"} {
		_, err := Game{}.Parse(fen + moves)
		if e, ok := errors.AsType[*game.PositionError](err); !ok || e.Flaw != WrongTrail {
			t.Errorf("%s: got %v", moves, err)
		}
	}
}

func TestWhatAnEvaluationReads(t *testing.T) {
	b := boardAfter(t, "", "e4 d5 exd5")
	queen, _ := b.ReadMove("Qxd5")
	if b.Judge() != -10 || b.Material(game.First) != 1290 || b.At(4).Symbol != 'q' || !slices.Equal(b.Path(queen), []int{4, 28}) {
		t.Errorf("judged %v, with %d for White, %c on d8, and the path %v", b.Judge(), b.Material(game.First), b.At(4).Symbol, b.Path(queen))
	}
	check := boardAfter(t, "k7/8/8/8/8/8/8/R6K b - -", "")
	if mine, theirs := check.Mobility(game.Second), check.Mobility(game.First); mine != 2 || theirs != 15 {
		t.Errorf("Black has %d moves and White %d, want 2 and 15", mine, theirs)
	}
}

func TestOnlyAPiecesLetterHasSquares(t *testing.T) {
	for letter, want := range map[rune]int{'N': 2, 'P': 8, 'n': 0, ' ': 0, '♘': 0} {
		if got := NewBoard(Start()).Squares(game.First, letter); len(got) != want {
			t.Errorf("%c: got %v", letter, got)
		}
	}
}
