package connect4

import (
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
)

// plainJudge works out the evaluation the slow way, from the text of a board.
func plainJudge(text string) (worth int) {
	mover := "XO"[(42-strings.Count(text, "."))%2]
	sign := map[byte]int{'X': -1, 'O': -1}
	sign[mover] = 1
	threats := map[byte][]int{}
	for start := range text {
		if start%7 == 3 {
			worth += sign[text[start]]
		}
		for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			if x, y := start%7+3*step[0], start/7+3*step[1]; x < 0 || x > 6 || y > 5 {
				continue
			}
			line := map[byte][]int{}
			for i := range 4 {
				square := start + i*(step[0]+7*step[1])
				line[text[square]] = append(line[text[square]], square)
			}
			for side := range sign {
				if discs := len(line[side]); discs >= 2 && discs+len(line['.']) == 4 {
					worth += 2 * sign[side]
					if discs == 3 && !slices.Contains(threats[side], line['.'][0]) {
						threats[side] = append(threats[side], line['.'][0])
					}
				}
			}
		}
	}
	for side, foe := range map[byte]byte{'X': 'O', 'O': 'X'} {
		for _, square := range threats[side] {
			under, oddRow := square+7, square/7%2 == 1
			switch playable := under >= 42 || text[under] != '.'; {
			case playable && side == mover:
				return 1000
			case playable || slices.Contains(threats[foe], under):
			case oddRow == (side == 'X'):
				worth += 8 * sign[side]
			default:
				worth += 3 * sign[side]
			}
		}
	}
	return worth
}

func TestJudgeAgreesWithPlainLoops(t *testing.T) {
	dice := game.NewDice(1, 0)
	for range 300 {
		for b := (Board{}); !game.Over(b); b = b.drop(game.Pick(b.Moves(), dice)) {
			if got, want := b.Judge(), plainJudge(b.String()); got != float64(want) {
				t.Fatalf("%s is judged %v, want %d", b, got, want)
			}
		}
	}
}

func TestJudgeOfWorkedBoards(t *testing.T) {
	for _, c := range []struct {
		about, played string
		want          float64
	}{
		{"an empty board", "", 0},
		{"the opponent's disc in the middle", "4", -1},
		{"two discs of a line", "1712", 2},
		{"a threat that the mover can block is only its two lines", "17171", -2*2 + 2},
		{"a threat that the mover can play", "171716", 1000},
	} {
		s, err := Game{}.Parse(c.played)
		if err != nil {
			t.Fatal(err)
		}
		if got := s.(Board).Judge(); got != c.want {
			t.Errorf("%s: %q is judged %v, want %v", c.about, c.played, got, c.want)
		}
	}
}
