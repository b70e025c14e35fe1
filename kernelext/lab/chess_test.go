package lab_test

import (
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

func TestChessBoardIsReadFromTheMoversSide(t *testing.T) {
	n := open(t, "en")
	for fen, want := range map[string]string{
		"r3k3/1p4p1/8/8/8/2N5/4P3/4K3 w - - 0 1": "940 970 [53] [10 15] [] 13 19 false 2 7",
		"r3k3/1p4p1/8/8/8/2N5/4P3/4K3 b - - 0 1": "970 940 [10 15] [53] [1] 19 13 false 7 2",
		"4k3/8/8/8/8/8/8/4RK2 b - - 0 1":         "900 950 [] [] [] 4 14 true 7 2",
	} {
		text, _ := n.cell(func() {
			b := Chess.Board(fen)
			e2 := b.Square("e2")
			Show(b.MyMaterial(), b.TheirMaterial(), b.MyPieces("pawn"), b.TheirPieces("pawn"), b.MyPieces("rook"),
				b.MyMobility(), b.TheirMobility(), b.InCheck(), b.MyRank(e2), b.TheirRank(e2))
		})
		contains(t, text, want)
	}
}

func TestChessSquaresAndPiecesHaveNames(t *testing.T) {
	text, _ := open(t, "en").cell(func() {
		b := Chess.Start()
		Show(b.Square("a8"), b.Square("H1"), b.File(b.Square("g3")), b.At(b.Square("d8")))
		for _, kind := range []string{"pawn", "knight", "bishop", "rook", "queen", "king"} {
			Show(kind, len(b.MyPieces(kind)), b.At(b.MyPieces(kind)[0]), b.At(b.TheirPieces(kind)[0]))
		}
	})
	contains(t, text, "1 64 7 q", "pawn 8 P p", "knight 2 N n", "bishop 2 B b", "rook 2 R r", "queen 1 Q q", "king 1 K k")
}

func TestChessMistakesSayWhatToChange(t *testing.T) {
	n := open(t, "es")
	for want, code := range map[string]func(){
		"MyMaterial solo sirve en el ajedrez": func() { Checkers.Start().MyMaterial() },
		`"knight" (caballo)`:                  func() { Chess.Start().MyPieces("caballo") },
		"«e9»":                                func() { Chess.Start().Square("e9") },
		"«»":                                  func() { Chess.Start().Square("") },
		"del 1 al 64":                         func() { Chess.Start().MyRank(0) },
	} {
		_, stopped := n.cell(code)
		contains(t, stopped, want)
	}
}

func TestEachRungOfTheChessLadderBeatsTheOneBelow(t *testing.T) {
	n := open(t, "en")
	for _, rung := range []struct {
		upper, lower func(Board) int
		games        int
	}{{Greedy, Random, 20}, {Search(2), Greedy, 20}, {Search(3), Search(2), 12}} {
		var score Score
		text, stopped := n.cell(func() { score = Duel(Chess, rung.upper, rung.lower, rung.games) })
		if score.Low <= 0.5 || score.Forfeits > 0 {
			t.Error(text, stopped)
		}
	}
}

// Lesson 12 tells students that this is so, however the ties fall.
func TestOnlyOddDepthsTakeTheBait(t *testing.T) {
	open(t, "en").cell(func() {
		b := Chess.Board("8/1b3ppk/p4n1p/3n4/8/8/PP1R1P2/3R2K1 w - - 0 1")
		for i := range 120 {
			depth := i%4 + 1
			if name := b.Name(Search(depth)(b)); (name == "Rxd5") != (depth%2 == 1) {
				t.Errorf("depth %d plays %s", depth, name)
			}
		}
	})
}

func TestChessIsRefusedByWhatNeedsATable(t *testing.T) {
	n := open(t, "en")
	for _, code := range []func(){
		func() { Agent("Ada", Chess).Train(1000) },
		func() { Duel(Chess, Minimax, Random, 2) },
		func() { Scores(Chess.Start()) },
	} {
		_, stopped := n.cell(code)
		contains(t, stopped, "too many positions for a Q-table", "lab.Search(3)")
	}
}
