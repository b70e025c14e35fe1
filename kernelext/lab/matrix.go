package lab

import (
	"math"
	"slices"

	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A Matrix is a game in which both players choose at once. One picks a row and
// the other a column, and the number there is what the first wins and the second loses.
type Matrix struct {
	// build waits for the first use, so that a mistake in one declaration does not stop every cell.
	build func() table
}

// A table is a matrix game with its words.
type table struct {
	matrix.Game
	title, rowTitle, colTitle string
	rows, cols                []string
	// kicks is set if a payoff is the goals in 100 penalties.
	kicks bool
}

// RockPaperScissors has the moves 1 (rock), 2 (paper) and 3 (scissors). A win pays 1.
var RockPaperScissors = Matrix{openRockPaperScissors}

func openRockPaperScissors() table {
	moves := []string{lang().Text("matrix.rock"), lang().Text("matrix.paper"), lang().Text("matrix.scissors")}
	return table{matrix.RockPaperScissors(), lang().Text("matrix.rock-paper-scissors"), lang().Text("matrix.row-player"), lang().Text("matrix.col-player"), moves, moves, false}
}

// Penalties is a kicker against a keeper, who each pick 1 (left) or 2 (right). A payoff is the goals in 100 such kicks.
var Penalties = Matrix{openPenalties}

func openPenalties() table {
	sides := []string{lang().Text("matrix.left"), lang().Text("matrix.right")}
	return table{matrix.Penalties(), lang().Text("matrix.penalties"), lang().Text("matrix.kicker"), lang().Text("matrix.keeper"), sides, sides, true}
}

// The limits of a student's matrix, and of the work that one call may ask for.
const (
	maxMatrixMoves = 20
	maxPayoff      = 1_000_000_000
	maxRegretSteps = 100_000
)

// NewMatrix makes a game from the names of each player's moves, and a row of payoffs for each of the first player's.
func NewMatrix(rows, columns []string, payoffs [][]float64) Matrix {
	rows, columns, payoffs = slices.Clone(rows), slices.Clone(columns), slices.Clone(payoffs)
	for i := range payoffs {
		payoffs[i] = slices.Clone(payoffs[i])
	}
	return Matrix{func() table {
		g, err := matrix.New(payoffs)
		must(err)
		switch low, high := g.Range(); {
		case g.Rows() != len(rows) || g.Cols() != len(columns):
			refuse("matrix.names", len(rows), len(columns), g.Rows(), g.Cols())
		case max(g.Rows(), g.Cols()) > maxMatrixMoves:
			refuse("matrix.too-many", maxMatrixMoves)
		case max(-low, high) > maxPayoff:
			refuse("matrix.too-large", maxPayoff)
		}
		return table{g, lang().Text("matrix.yours"), lang().Text("matrix.row-player"), lang().Text("matrix.col-player"), rows, columns, false}
	}}
}

func (m Matrix) open() table {
	if m.build == nil {
		refuse("matrix.no-game")
	}
	return m.build()
}

func (t table) picture() view.Payoffs {
	p := view.Payoffs{Title: t.title, RowTitle: t.rowTitle, ColTitle: t.colTitle, Rows: t.rows, Cols: t.cols}
	for r := range t.Rows() {
		p.Cells = append(p.Cells, nil)
		for c := range t.Cols() {
			p.Cells[r] = append(p.Cells[r], t.At(r, c))
		}
	}
	return p
}

// Swap is the same game from the other seat: in lab.Penalties.Swap(), the rows are the keeper's.
func (m Matrix) Swap() Matrix {
	return Matrix{func() table {
		t := m.open()
		return table{t.Swapped(), t.title, t.colTitle, t.rowTitle, t.cols, t.rows, t.kicks}
	}}
}

// A Solution is the best way to play a [Matrix]: how often to choose each move.
type Solution struct {
	// Value is what the row player wins on average when both play their best.
	Value float64
	// Row and Column are each player's probabilities, in the order of their moves.
	Row, Column []float64
}

// Solve finds and shows how often each player should choose each move, so that even an opponent who knows it
// cannot take advantage.
func (m Matrix) Solve() Solution {
	t := m.open()
	s, p := t.Solve(), t.picture()
	p.RowMix, p.ColMix, p.Notes = s.Row, s.Col, []string{lang().Text("matrix.solved", p.Amount(s.Value), t.rowTitle, t.colTitle)}
	show(painter().Matrix(p))
	return Solution{s.Value, s.Row, s.Col}
}

// Exploit shows what happens if the row player chooses with these weights, one for each row, and the opponent
// knows them. It returns how much less that earns than the best mix would.
func (m Matrix) Exploit(weights ...float64) float64 {
	t := m.open()
	mix, err := matrix.NewMix(weights, t.Rows())
	must(err)
	earned, reply := t.Guarantee(mix)
	p, loss := t.picture(), t.exploitability(mix)
	var against []string
	for c, payoff := range t.ColPayoffs(mix) {
		against = append(against, t.cols[c]+" "+p.Amount(payoff))
	}
	p.RowMix, p.Notes = mix, []string{lang().Text("matrix.exploit.against", against)}
	if loss == 0 {
		p.Notes = append(p.Notes, lang().Text("matrix.exploit.safe", p.Amount(earned)))
	} else {
		p.ColMix = make([]float64, t.Cols())
		p.ColMix[reply] = 1
		p.Notes = append(p.Notes, lang().Text("matrix.exploit.reply", t.cols[reply], p.Amount(earned), p.Amount(earned+loss), p.Size(loss)))
	}
	show(painter().Matrix(p))
	return loss
}

// exploitability is exactly 0 where all that is left is rounding error.
func (t table) exploitability(mix []float64) float64 {
	low, high := t.Range()
	if loss := t.Exploitability(mix); loss > max(1e-7*(high-low), 1e-14*math.Abs(high)) {
		return loss
	}
	return 0
}

// Learn shows both players learning for so many steps by regret matching: each plays more of what it wishes it
// had played. Both begin by always playing their first move. It returns what [Matrix.Exploit] would say of the
// row player's last mix.
func (m Matrix) Learn(steps int) float64 {
	t := m.open()
	within(steps, 1, maxRegretSteps, "matrix.range.steps")
	matcher := matrix.NewMatcher(t.Game, []float64{1}, []float64{1})
	var points []view.RegretPoint
	for step, next := 1, 1; step <= steps; step++ {
		if matcher.Step(); step == next || step == steps {
			mix, _ := matcher.Average()
			points = append(points, view.RegretPoint{Steps: step, Mix: mix, Exploitability: t.exploitability(mix)})
			next += 1 + min(step/10, steps/300) // closer together at the start, where the curve is steep
		}
	}
	show(painter().Regret(t.picture(), points))
	return points[len(points)-1].Exploitability
}
