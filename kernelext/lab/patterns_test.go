package lab_test

import (
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

var (
	bottom = [][]int{{36, 37, 38, 39}, {37, 38, 39, 40}}
	pia    = Patterns("Pia", ConnectFour, bottom)
)

func (n *notebook) piaHas(t *testing.T, want int) {
	t.Helper()
	got := 0
	if n.run(t, func() { got = pia.Games() }); got != want {
		t.Errorf("Pia has played %d games, want %d", got, want)
	}
}

func TestPatternsLastAcrossCellsAndDays(t *testing.T) {
	t.Chdir(t.TempDir())
	n := kernelFor(t, "a.ipynb")
	n.run(t, func() { Setup("en", 1) })
	contains(t, n.run(t, func() { pia.Pattern(1) }), "still 0")
	contains(t, n.run(t, func() { pia.Train(200) }), "Games: 200 · Patterns: 2", "of 1,024", "search of depth 2")
	n.run(t, func() { pia.Train(100) })
	yesterday := n.run(t, func() { pia.Pattern(2) })
	contains(t, yesterday, "squares 37, 38, 39, 40", "Best for X", "Worst for X")

	n = kernelFor(t, "a.ipynb")
	contains(t, n.run(t, func() { Setup("en", 1) }), "Pia (300 games)")
	n.piaHas(t, 0)
	if n.run(t, func() { Restore() }); n.run(t, func() { pia.Pattern(2) }) != yesterday {
		t.Error("the pattern changed overnight")
	}
}

func TestOtherPatternsStartAgainAndLoseNothing(t *testing.T) {
	n := open(t, "en")
	n.run(t, func() { pia.Train(30) })
	if _, stopped := n.cell(func() { Patterns("Pia", ConnectFour, [][]int{{0}}).Train(1) }); stopped == "" {
		t.Error("square 0 is taken")
	}
	n.piaHas(t, 30)
	for _, other := range []PatternAgent{Patterns("Pia", ConnectFour, bottom[:1]), Patterns("Pia", TicTacToe)} {
		contains(t, n.run(t, other.Status), "starts again", "30 games", "Games: 0")
		n.run(t, func() { Restore("Pia") })
		n.piaHas(t, 30)
	}
}

func TestPatternsPlayAloneAndUnderASearch(t *testing.T) {
	n, usual := open(t, "en"), Patterns("Uma", ConnectFour)
	n.run(t, func() { usual.Train(1000) })
	var alone, searching Score
	text := n.run(t, func() {
		alone, searching = Duel(ConnectFour, usual.Move, Random, 20), Duel(ConnectFour, Search(3, usual.Evaluate), usual.Move, 20)
	})
	if contains(t, text, "Uma"); alone.Share < 0.9 || searching.Share < 0.7 {
		t.Errorf("alone %+v, searching %+v", alone, searching)
	}
	n.run(t, func() {
		if value := usual.Evaluate(ConnectFour.Board("445566")); value <= 0 {
			t.Errorf("a win in one is worth %v", value)
		}
	})
}

func TestPatternsAreSavedAndLoaded(t *testing.T) {
	n, copied := open(t, "en"), Patterns("Copy", ConnectFour)
	n.run(t, func() { pia.Train(40); pia.Save("pia"); copied.Load("pia") })
	contains(t, n.run(t, func() { Show(copied) }), "Games: 40", "Pattern 2: 37, 38, 39, 40")
}

func TestMistakesWithPatternsAreNamed(t *testing.T) {
	n := open(t, "en")
	n.run(t, func() { pia.Save("pia"); ada.Save("ada") })
	for want, mistake := range map[string]func(){
		"Pattern 2 has square 43": Patterns("a", ConnectFour, [][]int{{1}, {43}}).Status,
		"is empty":                Patterns("a", ConnectFour, nil).Status,
		"several lists":           Patterns("a", ConnectFour, bottom, bottom).Status,
		"no pattern 3":            func() { pia.Pattern(3) },
		"another game":            func() { pia.Evaluate(TicTacToe.Start()) },
		"has learned another":     func() { Duel(TicTacToe, pia.Move, Random, 2) },
		"other patterns":          func() { Patterns("a", ConnectFour, bottom[:1]).Load("pia") },
		"another kind":            func() { Patterns("a", TicTacToe).Load("ada") },
	} {
		_, stopped := n.cell(mistake)
		contains(t, stopped, want)
	}
}
