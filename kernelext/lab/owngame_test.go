package lab_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	. "github.com/samuel/samuel/kernelext/lab"
)

// sticks is a sound game for the tests to vary: take one or two of four.
func sticks(change func(*Rules)) Game {
	r := Rules{Start: []int{4}, Moves: raceMoves, Play: func(p []int, _, m int) []int { return []int{p[0] - m} }}
	change(&r)
	return NewGame(r)
}

func grid(texts ...string) func([]int) []string { return func([]int) []string { return texts } }

func rolling(r *Rules, roll func() int) {
	r.Dice, r.Play = true, func(p []int, _, m int) []int { return []int{p[0] - m - roll()} }
}

func TestEachMistakeInTheRulesGetsItsSentence(t *testing.T) {
	for _, c := range []struct {
		english, spanish string
		change           func(*Rules)
	}{
		{"a board needs both", "necesita los dos", func(r *Rules) { r.Columns = 3 }},
		{"a board needs both", "necesita los dos", func(r *Rules) { r.Grid = grid("a") }},
		{"Grid gave 1 text, but a board of 2 × 2 needs 4", "Grid ha dado 1 texto,", func(r *Rules) { r.Columns, r.Rows, r.Grid = 2, 2, grid("a") }},
		{"has 1 number, but", "tiene 1 número,", func(r *Rules) { r.Columns, r.Rows = 2, 2 }},
		{"Square 1 holds 4", "La casilla 1 contiene 4", func(r *Rules) { r.Columns, r.Rows = 1, 1 }},
		{"at most 8 characters", "como mucho 8", func(r *Rules) { r.Columns, r.Rows, r.Grid = 1, 1, grid("a\nb") }},
		{"Owner gave 3", "Owner ha dado 3", func(r *Rules) {
			r.Columns, r.Rows, r.Grid, r.Owner = 1, 1, grid("a"), func([]int, int) int { return 3 }
		}},
		{"Click gave 2 for move 2", "Click ha dado 2", func(r *Rules) {
			r.Columns, r.Rows, r.Grid, r.Click = 1, 1, grid("a"), func(_ []int, _, m int) int { return m }
		}},
		{"both move 1 and move 2", "tanto a la jugada 1 como a la 2", func(r *Rules) {
			r.MoveName = func(_ []int, _, m int) string { return []string{"take", "Take "}[m-1] }
		}},
		{"a name of 1 to 30", "un nombre de 1 a 30", func(r *Rules) { r.MoveName = func([]int, int, int) string { return " " } }},
		{"Moves rolls a die", "Moves tira un dado", func(r *Rules) { r.Moves = func([]int, int) []int { return []int{Roll(2)} } }},
		{"Winner rolls a die", "Winner tira un dado", func(r *Rules) { r.Winner = func([]int, int) int { return Roll(2) } }},
		{"Draw calls lab.ExtraTurn()", "Draw llama a", func(r *Rules) { r.Draw = func([]int) string { ExtraTurn(); return "" } }},
		{"works only while", "solo funciona", func(r *Rules) { r.Start = []int{Roll(6)} }},
		{`add "Dice: true,"`, "añade «Dice: true,»", func(r *Rules) { rolling(r, func() int { return Roll(2) }); r.Dice = false }},
		{"was given 0", "ha recibido 0", func(r *Rules) { rolling(r, func() int { return Roll(0) }) }},
		{"too many dice", "demasiados dados", func(r *Rules) { rolling(r, func() int { return Roll(50) + Roll(50) }) }},
		{"too many dice", "demasiados dados", func(r *Rules) {
			rolling(r, func() (misses int) {
				for Roll(6) != 6 {
					misses++
				}
				return misses
			})
		}},
		{"never seems to end", "no acaba nunca", func(r *Rules) { r.Moves = func([]int, int) []int { return []int{1, 2} } }},
		{"never seems to end", "no acaba nunca", func(r *Rules) { r.Play = func(p []int, _, _ int) []int { return p } }},
		{"Evaluate gave NaN", "Evaluate ha dado NaN", func(r *Rules) { r.Evaluate = func([]int, int) float64 { return math.NaN() } }},
	} {
		for language, want := range map[string]string{"en": c.english, "es": c.spanish} {
			shown, stopped := open(t, language).cell(func() { Watch(sticks(c.change), Search(1), Random) })
			if !strings.Contains(shown+stopped, want) {
				t.Errorf("want %q, got %q after\n%s", want, stopped, shown)
			}
		}
	}
}

func TestAGameThatOnlyAimlessPlayDrawsOutIsAccepted(t *testing.T) {
	open(t, "en").run(t, func() {
		NewGame(Rules{
			Start: []int{0, 0},
			Moves: func(p []int, _ int) []int { return []int{1, 2}[:2*(1-max(p[0], p[1], 0)/100)] },
			Play:  func(p []int, player, m int) []int { p[player-1] += 3 - 2*m; return p },
		}).Start()
	})
}

func TestTheChancesOfRollsAreExact(t *testing.T) {
	for name, c := range map[string]struct {
		roll func() int
		want []float64
	}{
		"two dice": {func() int { return Roll(3) + Roll(3) }, []float64{1. / 9, 2. / 9, 3. / 9, 2. / 9, 1. / 9}},
		"no say":   {func() int { return Roll(6) / 7 }, []float64{1}},
		"a second die, sometimes": {func() int {
			if first := Roll(4); first != 2 {
				return first
			}
			return Roll(3)
		}, []float64{4. / 12, 1. / 12, 4. / 12, 3. / 12}},
	} {
		open(t, "en").run(t, func() {
			b := sticks(func(r *Rules) { rolling(r, c.roll) }).Start()
			var chances []float64
			seen := map[Board]float64{}
			for range 3000 {
				seen[b.Play(1)] += 1. / 3000
			}
			for _, o := range b.Outcomes(1) {
				if chances = append(chances, o.Chance); math.Abs(seen[o.Board]-o.Chance) > 0.04 {
					t.Errorf("%s: Play gave %v with chance %v, want %v", name, o.Board, seen[o.Board], o.Chance)
				}
			}
			if !slices.Equal(chances, c.want) {
				t.Errorf("%s: %v, want %v", name, chances, c.want)
			}
		})
	}
}

// gamble is won on one face in four by "stop", and else lost. "roll" wins on two, loses on one, and on one goes again.
// Only "stop" wins on the first face.
func gamble() Game {
	return NewGame(Rules{
		Name: "gamble", Start: []int{0}, Dice: true,
		Moves:    func(p []int, _ int) []int { return []int{1, 2}[:2*(1-min(p[0], 1))] },
		MoveName: func(_ []int, _, m int) string { return []string{"stop", "roll"}[m-1] },
		Winner:   func(p []int, _ int) int { return p[0] },
		Play: func(p []int, player, m int) []int {
			switch die := Roll(4); {
			case m == 1 && die == 1, m == 2 && die > 2:
				p[0] = player
			case m == 2 && die == 2:
				ExtraTurn()
			default:
				p[0] = 3 - player
			}
			return p
		},
	})
}

func TestEveryWayToPlayWeighsTheDice(t *testing.T) {
	n := open(t, "en")
	shown, stopped := n.cell(func() {
		g := gamble()
		classic, fast := Agent("classic", g), Agent("fast", g, Fast())
		classic.Train(2000)
		fast.Train(50)
		for name, p := range map[string]func(Board) int{"minimax": Minimax, "search": Search(2), "mcts": MonteCarlo(500), "classic": classic.Move, "fast": fast.Move} {
			if m := p(g.Start()); m != 2 {
				t.Errorf("%s plays %d", name, m)
			}
		}
		// Whoever starts and rolls wins 2 in 3, and whoever starts and stops 1 in 4.
		s := Duel(g, Minimax, func(Board) int { return 1 }, 2000)
		if want := (2./3 + 3./4) / 2; s.Low > want || s.High < want || s.High-s.Low > 0.06 {
			t.Errorf("%+v, want %v", s, want)
		}
		fast.Heatmap("")
		Scores(g.Start())
		Tree(g.Start(), 1)
		Audit(g, Random)
	})
	// At random, it wins 3 in 8 and goes again 1 in 8, so it loses 4 in 7.
	contains(t, shown+stopped, "+0.33★", "+3.33★", "★ X → roll  +2.5\n    rolls 1 (25.0%)  -10\n    rolls 2 (25.0%)  ?\n    rolls 3/4 (50.0%)  +10", "losing is 57.1%", "losing is 66.7%")
}

func TestAMoveMayBeCalledStop(t *testing.T) {
	n := open(t, "en")
	n.answers = []string{"STOP"}
	shown, _ := n.cell(func() { Play(gamble(), Random) })
	contains(t, shown, "You played stop (rolled ")
	contains(t, n.frames[0].HTML, `data-move="stop"`, `data-answer="q"`)
}

func TestABoardIsClickedOnItsSquaresAndKeepsTextAsText(t *testing.T) {
	n := open(t, "en")
	n.answers = []string{"<b>3", "q"}
	g := sticks(func(r *Rules) {
		r.Columns, r.Rows, r.Grid, r.Passes = 4, 1, grid("<i>", "", "O", "12"), true
		r.Moves = func(p []int, player int) []int { return []int{1, 2, 3, 4, 5}[:5*(2-player)*min(1, max(p[0], 0))] }
		r.MoveName = func(_ []int, _, m int) string { return fmt.Sprint("<b>", m) }
		r.Click = func(_ []int, _, m int) int { return []int{1, 2, 4, 4, 0}[m-1] }
	})
	shown, stopped := n.cell(func() {
		if b := g.Start(); b.At(4) != "12" || b.At(2) != "." || b.Mine(4) || b.Theirs(4) || !b.Theirs(3) {
			t.Errorf("the squares of %v are misread", b)
		}
		Play(g, Random)
	})
	contains(t, shown+stopped, " <i> <b>2    O   12", "You played <b>3. O has no move, and passes.")
	board, under, _ := strings.Cut(n.frames[0].HTML[strings.Index(n.frames[0].HTML, "<table"):], "</table>")
	contains(t, board, `data-move="&lt;b&gt;1"`, `data-move="&lt;b&gt;2"`, "&lt;i&gt;")
	contains(t, under, `data-move="&lt;b&gt;3"`, `data-move="&lt;b&gt;4"`, `data-move="&lt;b&gt;5"`)
}
