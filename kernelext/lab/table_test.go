package lab_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/files/tablefile"
	. "github.com/samuel/samuel/kernelext/lab"
)

var eva = NewTable("eva")

// learn plays random games, and makes the negamax update after each move.
func learn(q Table, games int) {
	for range games {
		for b := TicTacToe.Start(); !b.Over(); {
			m := b.Random()
			next, target := b.Play(m), 0.0
			if next.Lost() {
				target = 1
			} else if !next.Over() {
				target = math.Inf(1)
				for _, reply := range next.Moves() {
					target = min(target, -0.9*q.Get(next, reply))
				}
			}
			q.Set(b, m, target)
			b = next
		}
	}
}

// count sets the centre's value to 1, 2, and so on.
func count(to int) func() {
	return func() {
		for i := range to {
			eva.Set(TicTacToe.Start(), 5, float64(i+1))
		}
	}
}

func (n *notebook) counted(t *testing.T, want float64) {
	t.Helper()
	n.run(t, func() {
		if got := eva.Get(TicTacToe.Start(), 5); got != want {
			t.Errorf("the table has %v, want %v", got, want)
		}
	})
}

func TestEveryChangeToATableOutlastsItsCellAndItsKernel(t *testing.T) {
	t.Chdir(t.TempDir())
	n := kernelFor(t, "a.ipynb")
	n.run(t, count(30))
	kernelFor(t, "a.ipynb").counted(t, 30)
	kernelFor(t, "b.ipynb").counted(t, 0)
	if left := shelved("*.changes"); len(left) > 0 {
		t.Errorf("a journal is left: %v", left)
	}

	n = kernelFor(t, "a.ipynb")
	n.run(t, count(7))
	contains(t, n.run(t, func() { Setup("en", 1) }), "eva (37 updates)")
	n.counted(t, 0)
	n.run(t, func() { count(3)(); Restore(); count(2)() })
	n.counted(t, 2)
	contains(t, n.run(t, eva.Reset), "39 updates", "set aside")
	n.run(t, func() { Restore("eva #2") })
	n.counted(t, 3)

	n.run(t, count(9))
	n = kernelFor(t, "c.ipynb")
	n.run(t, func() { Restore("a.ipynb") })
	n.counted(t, 9)

	n = open(t, "en") // with no notebook
	n.run(t, count(4))
	n.counted(t, 4)
	contains(t, n.run(t, func() { learn(eva.Symmetric(), 1) }), "starts again", "4 updates")
	n.run(t, func() {
		if eva.Symmetric().Updates() < 5 {
			t.Error("the symmetric table has lost its game")
		}
	})
}

func TestACheckLeavesTheStudentsTableAlone(t *testing.T) {
	n := open(t, "en")
	n.run(t, count(2))
	contains(t, n.run(t, func() {
		Exercise{Name: "x", Test: func(trial Trial) {
			own := trial.Table()
			own.Set(TicTacToe.Start(), 5, 8)
			if eva.Updates() != 2 || trial.Table().Size() != 0 {
				trial.Fail("the tables are mixed")
			}
			eva.Reset()
			if count(5)(); eva.Updates() != 5 {
				trial.Fail("the copy did not change")
			}
		}}.Check()
	}), "✓")
	n.counted(t, 2)
}

func TestSymmetrySharesValuesAndBoardsHaveTheirOwn(t *testing.T) {
	open(t, "en").run(t, func() {
		q, start := eva.Symmetric(), TicTacToe.Start()
		q.Set(start, 1, 0.5)
		q.SetBoard(start.Play(1), 2)
		if got := fmt.Sprint(q.Get(start, 9), q.Get(start, 2), q.GetBoard(start.Play(3)), q.GetBoard(start), q.Size()); got != "0.5 0 2 0 2" {
			t.Error(got)
		}
	})
}

func TestTheAuditProvesATableThatIsOnlyRead(t *testing.T) {
	n, q := open(t, "en"), eva.Symmetric()
	n.run(t, func() { learn(q, 5000) })
	contains(t, n.run(t, func() { Audit(TicTacToe, q.Move) }), "Proved: eva is unbeatable")
	contains(t, n.run(t, func() {
		Audit(TicTacToe, func(b Board) int { q.SetBoard(b, 1); return q.Move(b) })
	}), "Not proven", "changed a table")

	if err := os.Mkdir("club", 0o755); err != nil {
		t.Fatal(err)
	}
	const declared = "var q = lab.NewTable(\"eva\").Symmetric()\n"
	for name, c := range map[string]struct{ script, says string }{
		"reader": {"func Move(b lab.Board) int { return q.Move(b) }", "Proved"},
		"filler": {"func init() { q.Reset() }\nfunc Move(b lab.Board) int { return q.Move(b) }", "can be beaten"},
		"writer": {"func Move(b lab.Board) int { q.SetBoard(b, 1); return q.Move(b) }", "Not proven"},
		"stored": {"var set = q.SetBoard\nfunc Move(b lab.Board) int { set(b, 1); return q.Move(b) }", "Not proven"},
		"hidden": {"var s interface{ SetBoard(lab.Board, float64) } = q\nfunc Move(b lab.Board) int { s.SetBoard(b, 1); return q.Move(b) }", "Not proven"},
		"saver":  {"func Move(b lab.Board) int { q.Save(\"x\"); return 1 }", "only in a notebook"},
		"other":  {"func Move(b lab.Board) int { return lab.NewTable(\"ana\").Move(b) }", "does not carry the table ana"},
	} {
		write(t, name+".go", declared+c.script)
		if text := n.run(t, func() { q.Pack(name); Audit(TicTacToe, Script(name+".go").Move) }); !strings.Contains(text, c.says) {
			t.Errorf("%s: %s", name, text)
		}
	}

	// Two tables of one name do not meet in a league.
	n.run(t, func() {
		q.Pack("club/trained")
		q.Reset()
		q.Pack("club/newborn")
		if first := League(TicTacToe, "club", 20)[0]; first.Name != "trained" || first.Score.Losses > 0 || first.Score.Wins < 10 {
			t.Errorf("%+v", first)
		}
	})
}

func TestATableIsSavedAndLoaded(t *testing.T) {
	n := open(t, "en")
	n.run(t, func() { count(3)(); eva.Save("eva"); count(8)() })
	contains(t, n.run(t, func() { eva.Load("eva") }), "11 updates", "1 value, after 3 updates")
	n.counted(t, 3)
	whole, _ := os.ReadFile("eva.table")
	for text, says := range map[string]string{
		string(whole[:len(whole)-9]):                                    "cut short",
		strings.Replace(string(whole), `"version":1`, `"version":2`, 1): "newer",
		"my notes": "x.table",
	} {
		write(t, "x.table", text)
		for _, use := range []func(string){eva.Load, eva.Save} {
			_, stopped := n.cell(func() { use("x") })
			contains(t, stopped, "x.table", says)
		}
		if now, _ := os.ReadFile("x.table"); string(now) != text {
			t.Errorf("%q was replaced", text)
		}
	}
	n.counted(t, 3)
}

func TestMistakesWithTablesAndPlotsAreNamed(t *testing.T) {
	n, start := open(t, "en"), TicTacToe.Start()
	n.run(t, func() { count(1)(); eva.Save("eva") })
	for says, code := range map[string]func(){
		"NaN":                    func() { eva.Set(start, 5, math.NaN()) },
		"-Inf, an infinity":      func() { eva.SetBoard(start, math.Inf(-1)) },
		"0 is not legal":         func() { eva.Get(start, 0) },
		"ask Over()":             func() { eva.Get(TicTacToe.Board("XXXOO...."), 6) },
		"another game":           func() { eva.Get(ConnectFour.Start(), 1) },
		"has no name":            func() { Table{}.Size() },
		"Symmetric does not":     func() { NewTable("m").Symmetric().Get(Cliff.Start(), Up) },
		`as lab.NewTable("s").`:  func() { NewTable("s").Symmetric().Load("eva") },
		"empty or for another":   func() { NewTable("e").Save("eva") },
		"write 10% as 0.1":       func() { Chance(10) },
		"Number 2 of list 1":     func() { Plot([]float64{1, math.NaN()}) },
		"takes lists of numbers": func() { Plot("wins", 3) },
		"room for 6":             func() { l := []int{1}; Plot(l, l, l, l, l, l, l) },
		"a function's name":      func() { Heatmap(start, 3) },
		"move 1 on the board":    func() { Heatmap(start, func(Board, int) float64 { return math.Inf(1) }) },
	} {
		_, stopped := n.cell(code)
		contains(t, stopped, says)
	}
	n.counted(t, 1)
}

func TestATableRefusesToOutgrowAScriptOrItsLimit(t *testing.T) {
	n := open(t, "en")
	fill := func(q Table, size int) {
		for q.Size() < size {
			for b := ConnectFour.Start(); !b.Over(); b = b.Play(b.Random()) {
				for _, m := range b.Moves() {
					q.Set(b, m, math.Sqrt(float64(q.Size())))
				}
			}
		}
	}
	check := func(test func(Trial)) string { return n.run(t, func() { Exercise{Name: "x", Test: test}.Check() }) }
	contains(t, check(func(Trial) { fill(eva, 30_000); eva.Pack("big") }), "the limit is 256 KB")
	if _, err := os.Stat("big.go"); err == nil {
		t.Error("a script was written")
	}
	contains(t, check(func(Trial) { fill(eva, tablefile.MaxValues+1) }), "full, with 250,000 values")
	// All of tic-tac-toe fits in a script, however many digits its values have.
	contains(t, check(func(Trial) {
		for _, b := range TicTacToe.Positions() {
			for _, m := range b.Moves() {
				eva.Set(b, m, math.Sin(float64(eva.Size())))
			}
		}
		eva.Pack("whole")
	}), "✓")
}

func TestChanceIsFairAndAudited(t *testing.T) {
	open(t, "en").run(t, func() {
		for _, chance := range []float64{0, 0.03, 0.5, 0.7, 1} {
			const draws = 20000
			hits := 0.0
			for range draws {
				if Chance(chance) {
					hits++
				}
			}
			if math.Abs(hits/draws-chance) > 4*math.Sqrt(chance*(1-chance)/draws) {
				t.Errorf("%v came up %v times", chance, hits)
			}
		}
		v := Audit(TicTacToe, func(b Board) int {
			if len(b.Moves()) == 8 && Chance(0.001) {
				return b.Moves()[0]
			}
			return Minimax(b)
		})
		if v.Unbeatable || !v.Proven {
			t.Errorf("%+v", v)
		}
	})
}

func TestPlotsAndHeatmapsShowTheirNumbers(t *testing.T) {
	n, b := open(t, "en"), TicTacToe.Board("XX.OO....")
	contains(t, n.run(t, func() { Plot("wins", []int{3, 9, 1, 4}, []bool{true}, []float64{}) }),
		"wins: 4 numbers. First 3, last 4, lowest 1, highest 9.", "List 2: 1 number", "List 3: no numbers")
	for _, extreme := range [][]float64{{math.MaxFloat64, -math.MaxFloat64}, {5e-324}, {0}, {1e15, 1e15 + 1}, make([]float64, 100_000)} {
		n.run(t, func() { Plot(extreme) })
		if page := n.frames[0].HTML; len(page) > 40<<10 {
			t.Errorf("the chart of %v… takes %d bytes", extreme[0], len(page))
		}
	}
	n.run(t, func() { Plot([]int{1}); Plot([]int{1, 2}); Plot([]int{2, 2}) })
	if f := n.frames; f[0].ID != f[1].ID || f[1].ID == f[2].ID {
		t.Error("only a list that grows is drawn in the same chart")
	}
	for says, function := range map[string]any{
		"would play 9": func(_ Board, m int) int { return m },
		"+1.00★":       Minimax,
		"+2.00★": func(b Board) float64 {
			if b.Lost() {
				return -2
			}
			return 0
		},
	} {
		contains(t, n.run(t, func() { Heatmap(b, function) }), says)
	}
	contains(t, n.run(t, func() { eva.Set(b, 3, 0.5); eva.Heatmap(b) }), "+0.50★", "?")
}
