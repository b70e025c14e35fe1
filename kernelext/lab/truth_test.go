package lab_test

import (
	"slices"
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

func TestTruthSaysWhoWinsAndHowSoon(t *testing.T) {
	n := open(t, "en")
	var scores []int
	text, _ := n.cell(func() { scores = Truth(ConnectFour.Board("274552224131661")) })
	if len(scores) != 7 || slices.Max(scores) != 0 {
		t.Errorf("a drawn board scores %v", scores)
	}
	contains(t, text, "each move for O", "Draw", "0★")
	text, _ = n.cell(func() { scores = Truth(TicTacToe.Board("XX.OO....")) })
	if !slices.Equal(scores, []int{3, 0, -2, -2, -2}) {
		t.Errorf("got %v", scores)
	}
	contains(t, text, "3   X wins in 1 move", "7   O wins in 1 move")
	text, _ = n.cell(func() { scores = Truth(ConnectFour.Board("1212121")) })
	if contains(t, text, "X has won"); len(scores) > 0 {
		t.Errorf("a finished game scores %v", scores)
	}
}

func TestTruthJudgesAnEvaluation(t *testing.T) {
	n := open(t, "en")
	likes := func(square int) func(Board) float64 {
		return func(b Board) float64 {
			if b.Theirs(square) {
				return -1
			}
			return 0
		}
	}
	for _, c := range []struct {
		board  string
		square int
		want   string
	}{
		{"XX.OO....", 9, "would play 3, and there is no better move"},
		{"X...O...X", 3, "would play 3 and lose, when 2 holds the draw"},
		{"XO.......", 3, "would play 3, and throw away the win that 4 keeps"},
		{"XO.X...O.", 5, "would play 7, and there is no better move"},
		{"XO.X.....", 9, "would play 9. Every move loses, but 7 holds out longer"},
		{"X...O...X", 1, "cannot choose between 2, 3, 4, 6, 7, 8"},
	} {
		text, _ := n.cell(func() { Truth(TicTacToe.Board(c.board), likes(c.square)) })
		contains(t, text, c.want)
	}
	_, stopped := n.cell(func() { Truth(ConnectFour.Start(), func(b Board) float64 { return float64(b.Moves()[9]) }) })
	contains(t, stopped, "has no place 9")
	_, stopped = n.cell(func() { Truth(Cliff.Start()) })
	contains(t, stopped, "only boards of lab.ConnectFour")
}

func TestTruthGivesUpOnAnEarlyBoardAndShowsWhatItFound(t *testing.T) {
	var scores []int
	text, _ := open(t, "en").cell(func() { scores = Truth(ConnectFour.Board("12121")) })
	if contains(t, text, "too early", "Not solved", "X wins in 1 move"); scores != nil {
		t.Errorf("got %v", scores)
	}
}
