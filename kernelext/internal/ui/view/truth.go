package view

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Truth is what each move is worth to the side to move, in a [game.Placement].
type Truth struct {
	State game.State
	// Scores has the moves that were solved. A draw is 0, and a win is 1 more than
	// the pieces that the winner has to spare.
	Scores map[game.Move]int
	// Guesses, if not nil, has a student's value for every move. A win at once is infinite.
	Guesses map[game.Move]float64
}

// topMoves lists the moves that share the highest value.
func topMoves[N int | float64](values map[game.Move]N) []game.Move {
	if len(values) == 0 {
		return nil
	}
	top := slices.Max(slices.Collect(maps.Values(values)))
	return slices.DeleteFunc(slices.Sorted(maps.Keys(values)), func(m game.Move) bool { return values[m] != top })
}

// ending says who wins and in how many moves of their own.
func (p Painter) ending(s game.State, score int) string {
	free, g := 0, s.(game.Grid)
	columns, rows := g.Size()
	for n := 1; n <= columns*rows; n++ {
		if g.At(n).Symbol == 0 {
			free++
		}
	}
	switch {
	case score > 0:
		return p.Text("solve.truth.wins", p.SideName(s, s.Turn()), (free+1)/2+1-score)
	case score < 0:
		return p.Text("solve.truth.wins", p.SideName(s, s.Turn().Other()), free/2+1+score)
	}
	return p.Text("solve.truth.draw")
}

// trueSquare colours by the result alone: the slowest win is still a win.
func (t Truth) trueSquare(m game.Move, starred bool) square {
	text, paint := "?", unknownPaint
	if score, solved := t.Scores[m]; solved {
		text, paint = signed(float64(score), 0), scale{2}.paint(float64(max(-1, min(score, 1))))
	}
	return valueSquare(text, paint, starred)
}

func (p Painter) guessCell(t Truth, m game.Move) piece {
	text := strconv.FormatFloat(t.Guesses[m]+0, 'g', 4, 64) // adding 0 takes the sign off -0
	if size := math.Abs(t.Guesses[m]); size < 1e9 && size >= 1e-4 {
		text = exact(t.Guesses[m])
	}
	if game.Over(t.State.Play(m)) {
		text = p.Text("solve.truth.ends")
	}
	if slices.Contains(topMoves(t.Guesses), m) {
		return piece{el("td", nil, el("strong", nil, text+" ★")), text + "★"}
	}
	return cell(text)
}

// guessVerdict says what following the student's evaluation would cost.
func (p Painter) guessVerdict(t Truth) string {
	chosen, best := topMoves(t.Guesses), topMoves(t.Scores)[0]
	worst := slices.MinFunc(chosen, func(a, b game.Move) int { return t.Scores[a] - t.Scores[b] })
	var key, tie string
	switch got, could := t.Scores[worst], t.Scores[best]; {
	case got == could:
		key = "best"
	case got > 0:
		key = "slower"
	case could > 0:
		key = "lost-win"
	case could == 0:
		key = "lost-draw"
	default:
		key = "sooner"
	}
	if len(chosen) > 1 && key != "best" {
		tie = p.Text("solve.truth.tie", moveNames(t.State, chosen)) + " "
	}
	return tie + p.Text(message.In("solve.truth", key), game.MoveName(t.State, worst), game.MoveName(t.State, best))
}

// Truth shows how each move ends with perfect play, beside a student's evaluation if there is one.
func (p Painter) Truth(t Truth) View {
	s := t.State
	if game.Over(s) {
		return p.Board(s)
	}
	var best []game.Move
	var verdict, guessKey piece
	if len(t.Scores) < len(s.Moves()) {
		verdict = problem(p.Text("solve.truth.early"))
	} else if best = topMoves(t.Scores); t.Guesses != nil {
		verdict = paragraph(p.guessVerdict(t))
	}
	table := grid{headings: []string{p.Text("solve.truth.move"), p.Text("solve.truth.result"), p.Text("solve.truth.score")}}
	if t.Guesses != nil {
		table.headings = append(table.headings, p.Text("solve.truth.guess"))
		guessKey = remark(p.Text("solve.truth.key.guess", p.SideName(s, s.Turn().Other())))
	}
	squares := map[game.Move]square{}
	for _, m := range s.Moves() {
		value, ending := t.trueSquare(m, slices.Contains(best, m)), p.Text("solve.truth.unknown")
		if score, solved := t.Scores[m]; solved {
			ending = p.ending(s, score)
		}
		row := []piece{cell(game.MoveName(s, m)), cell(ending), value.cell()}
		if t.Guesses != nil {
			row = append(row, p.guessCell(t, m))
		}
		table.rows, squares[m] = append(table.rows, row), value.named(game.MoveName(s, m))
	}
	side := p.SideName(s, s.Turn())
	board := p.draw(drawing{state: s, free: func(m game.Move) square { return squares[m] }})
	return compose("truth", nil, heading(p.Text("solve.truth", side)), beside(board, table.piece()),
		verdict, remark(p.Text("solve.truth.key", side)), guessKey)
}
