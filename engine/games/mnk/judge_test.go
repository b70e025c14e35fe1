package mnk_test

import (
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
)

func TestJudgeOfWorkedBoards(t *testing.T) {
	for _, c := range []struct {
		about, sizes, board string
		want                float64
	}{
		{"an empty board", "4,4,4", "..../..../..../....", 0},
		{"the opponent's three lines through a corner", "4,4,4", "X.../..../..../....", -3},
		{"a line of two, and two lines of one each", "4,4,4", "XX../..../..../...O", -8 - 2 + 2},
		{"a threat that the mover can block counts as a line of two", "8,1,4", "XXX...OO", -8 - 8 - 1 + 1 + 8},
		{"a threat that the mover can play", "4,4,4", "XXX./OO../O.../....", 512},
		{"two threats against the mover", "8,1,4", ".XXX..OO", -512},
		{"the mover's threat comes before two against it", "5,5,4", ".XXX./...../OOO../...../....X", 512},
		{"two threats on one square are blocked together", "7,3,4", "XXX.XXX/O.O..O./..O...O", -4*8 + 6*1 + 2*8},
	} {
		s, err := named(t, c.sizes).Parse(c.board)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := search.Judge(s); got != c.want {
			t.Errorf("%s: %s is judged %v, want %v", c.about, c.board, got, c.want)
		}
	}
}

// A board is worth a full line just when a search of two moves finds it won or lost, and any other is worth less.
func TestJudgeIsSureOnlyOfWhatASearchProves(t *testing.T) {
	dice := game.NewDice(1, 0)
	for sizes, full := range map[string]float64{"4,4,3": 64, "5,5,4": 512, "6,4,4": 512, "7,7,5": 4096} {
		for range 20 {
			for s := named(t, sizes).Start(); !game.Over(s); s = s.Play(game.Pick(s.Moves(), dice)) {
				thought, err := search.Player{Depth: 2}.Think(s)
				got, _ := search.Judge(s)
				if err != nil || (got >= full) != (thought.Value > search.Sure/2) || (got <= -full) != (thought.Value < -search.Sure/2) {
					t.Fatalf("%s %s is judged %v, and a search finds %v, %v", sizes, s, got, thought.Value, err)
				}
			}
		}
	}
}
