package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A drawing is a position, with what to show on it.
type drawing struct {
	state game.State
	// size is "", "small" or "tiny".
	size string
	// marked are squares to point at.
	marked []int
	// viewer is the side whose pieces start at the bottom, where that matters.
	viewer game.Side
	// free, if set, fills the square on which a legal move lands.
	free func(m game.Move) square
	// live makes a button of each full square that stands for a move.
	live bool
}

// A square is the inside of one cell of a board.
type square struct {
	piece
	paint string
}

// SideName returns what people call a side in the game of s.
func (p Painter) SideName(s game.State, side game.Side) string {
	if s.Game().Players() == 1 {
		return p.Text("view.maze.walker")
	}
	if own := p.lookOf(s).side; own != nil {
		return own(side)
	}
	return string("XO"[side])
}

// movesBySquare finds the legal move that fills each square, in a game where moves do that.
func movesBySquare(s game.State) map[int]game.Move {
	if faced, ok := s.(game.Faced); ok && fillsSquares(faced, s.Moves()) {
		moves, _ := clicksOf(faced, s.Moves())
		return moves
	}
	placement, ok := s.(game.Placement)
	if !ok {
		return nil
	}
	moves := map[int]game.Move{}
	for _, m := range s.Moves() {
		moves[placement.Target(m)] = m
	}
	return moves
}

// changed lists the squares on which two positions differ.
func changed(before, after game.State) []int {
	a, ok := before.(game.Grid)
	if !ok {
		return nil
	}
	var squares []int
	columns, rows := a.Size()
	for n := 1; n <= columns*rows; n++ {
		if a.At(n) != after.(game.Grid).At(n) {
			squares = append(squares, n)
		}
	}
	return squares
}

// touched lists the squares that a move changes, unless that is up to the dice.
func touched(s game.State, m game.Move) []int {
	if game.Rolls(s, m) {
		return nil
	}
	return changed(s, s.Play(m))
}

func (p Painter) draw(d drawing) piece {
	look := p.lookOf(d.state)
	if look.board != nil {
		return look.board(d)
	}
	g, ok := d.state.(game.Grid)
	if !ok {
		text := d.state.String()
		if s, ok := d.state.(game.Pictured); ok && s.Picture() != "" {
			text = s.Picture()
		}
		return piece{el("pre", class("picture"), text), text}
	}
	var line []int
	if placement, ok := g.(game.Placement); ok {
		line = placement.Line()
	}
	columns, rows := g.Size()
	moves := movesBySquare(d.state)
	if faced, ok := g.(game.Faced); ok {
		moves, _ = clicksOf(faced, d.state.Moves())
		look.class = " faced"
	}
	var htmlRows [][]any
	var texts []string
	for row := range rows {
		var cells []any
		for n := row*columns + 1; n <= (row+1)*columns; n++ {
			inside, classes := p.squareOf(d, n, moves[n])
			if slices.Contains(line, n) {
				classes += " line"
			}
			if slices.Contains(d.marked, n) {
				classes, inside.html = classes+" marked", el("u", nil, inside.html)
			}
			a := class(strings.TrimSpace(classes))
			if d.size == "" {
				inside.paint = centred + inside.paint
			}
			if inside.paint != "" {
				a = append(a, "style", inside.paint)
			}
			cells, texts = append(cells, el("td", a, inside.html)), append(texts, inside.text)
		}
		htmlRows = append(htmlRows, cells)
	}
	classes := "board " + d.size
	if columns > 4 {
		classes += " many"
	}
	a := attrs{"class", classes + look.class, "border", "1", "aria-label", p.Text("view.board", d.state.String())}
	return captioned(piece{boardTable(a, "", d.size, columns, htmlRows), layOut(texts, columns)}, d)
}

func (p Painter) squareOf(d drawing, n int, m game.Move) (square, string) {
	faced, isFaced := d.state.(game.Faced)
	switch at := d.state.(game.Grid).At(n); {
	case at.Symbol != 0 && isFaced:
		return p.faceSquare(d, faced.Face(n), m)
	case at.Symbol != 0:
		return square{piece: piece{el("b", nil, string(at.Symbol)), string(at.Symbol)}}, "side" + strconv.Itoa(int(at.Side))
	case m != 0 && d.free != nil:
		return d.free(m), ""
	case m != 0 && d.size == "":
		return square{piece: piece{el("small", nil, game.MoveName(d.state, m)), game.MoveName(d.state, m)}}, ""
	}
	return square{piece: piece{"&nbsp;", "."}}, ""
}

// layOut sets the squares' texts in rows of equal columns.
func layOut(texts []string, columns int) string {
	width := 0
	for _, text := range texts {
		width = max(width, len([]rune(text)))
	}
	var lines []string
	for row := range slices.Chunk(texts, columns) {
		var line string
		for _, text := range row {
			line += fmt.Sprintf(" %*s", width, text)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// standing says whose turn it is, or how the game ended.
func (p Painter) standing(s game.State) string {
	if s.Game().Players() == 1 {
		return p.Text(message.In("view.maze", []string{"pit", "at", "goal"}[1+s.Outcome().For(game.First)]), s.String())
	}
	if own := p.lookOf(s).standing; own != nil {
		return own(s)
	}
	switch outcome := s.Outcome(); outcome {
	case game.Ongoing:
		return p.Text("view.turn", p.SideName(s, s.Turn()))
	case game.Drawn:
		return p.Text("view.drawn")
	default:
		return p.Text("view.won", p.SideName(s, game.Side(outcome-game.FirstWins)))
	}
}

// Board shows a position.
func (p Painter) Board(s game.State) View {
	return compose("board", nil, p.draw(drawing{state: s}), remark(p.standing(s)))
}
