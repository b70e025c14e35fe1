package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/games/own"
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
	if _, ok := s.(checkers.Board); ok {
		return p.Text("checkers." + []string{"black", "white"}[side])
	}
	if _, ok := s.(chess.Board); ok {
		return p.Text("chessboard." + colourKey(side))
	}
	return string("XO"[side])
}

// movesBySquare finds the legal move that fills each square, in a game where moves do that.
func movesBySquare(s game.State) map[int]game.Move {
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

func (p Painter) draw(d drawing) piece {
	if w, ok := d.state.(maze.Walker); ok {
		return p.mazeBoard(w)
	}
	if b, ok := d.state.(checkers.Board); ok {
		return p.draughts(b, d)
	}
	if b, ok := d.state.(chess.Board); ok {
		return p.chessboard(b, d, nil)
	}
	g, ok := d.state.(game.Grid)
	if !ok {
		text := d.state.String()
		if s, ok := d.state.(own.State); ok && s.Picture() != "" {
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
	var htmlRows []any
	var texts []string
	for row := range rows {
		var cells []any
		for n := row*columns + 1; n <= (row+1)*columns; n++ {
			inside, classes := p.squareOf(d, g.At(n), moves[n])
			if slices.Contains(line, n) {
				classes += " line"
			}
			if slices.Contains(d.marked, n) {
				classes, inside.html = classes+" marked", el("u", nil, inside.html)
			}
			a := class(strings.TrimSpace(classes))
			if inside.paint != "" {
				a = append(a, "style", inside.paint)
			}
			cells, texts = append(cells, el("td", a, inside.html)), append(texts, inside.text)
		}
		htmlRows = append(htmlRows, el("tr", nil, cells...))
	}
	classes := "board " + d.size
	if columns > 4 {
		classes += " many"
	}
	if _, ok := g.(connect4.Board); ok {
		classes += " discs"
	}
	a := attrs{"class", classes, "border", "1", "aria-label", p.Text("view.board", d.state.String())}
	return piece{el("table", a, el("tbody", nil, htmlRows...)), layOut(texts, columns)}
}

func (Painter) squareOf(d drawing, at game.Piece, m game.Move) (square, string) {
	switch {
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
		return p.Text("view.maze."+[]string{"pit", "at", "goal"}[1+s.Outcome().For(game.First)], s.String())
	}
	if b, ok := s.(chess.Board); ok {
		return p.chessStanding(b)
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

// afterMove draws the position that a record reached with its n-th move.
func (p Painter) afterMove(r game.Record, n int, size string) piece {
	d := drawing{state: r.States[n], size: size}
	if n > 0 {
		d.marked = changed(r.States[n-1], r.States[n])
	}
	return p.draw(d)
}

func (p Painter) moveCaption(r game.Record, n int) string {
	if n == 0 {
		return p.Text("view.start")
	}
	before := r.States[n-1]
	if b, ok := before.(chess.Board); ok {
		return numbered(b, r.Moves[n-1])
	}
	return fmt.Sprintf("%d. %s → %s", n, p.SideName(before, before.Turn()), game.MoveName(before, r.Moves[n-1]))
}

// story is the text form of a game: its moves, and the last position.
func (p Painter) story(r game.Record) string {
	if _, ok := r.Last().(chess.Board); ok {
		return p.chessStory(r)
	}
	var moves []string
	for n := range r.Moves {
		moves = append(moves, p.moveCaption(r, n+1))
	}
	return strings.TrimLeft(strings.Join(moves, "  ")+"\n", "\n") + p.draw(drawing{state: r.Last(), size: "small"}).text
}

func (p Painter) frames(r game.Record, from int, size string) []any {
	var frames []any
	for n := from; n < len(r.States); n++ {
		frames = append(frames, el("div", class("frame"), p.afterMove(r, n, size).html, remark(p.moveCaption(r, n)).html))
	}
	return frames
}

// strip shows a short game all at once, and a long one through a stepper.
func (p Painter) strip(r game.Record) piece {
	if _, ok := r.Last().(maze.Walker); ok {
		return p.trail(r)
	}
	if len(r.Moves) > 9 {
		return p.stepper(r)
	}
	return piece{el("div", class("strip"), p.frames(r, min(1, len(r.Moves)), "small")...), p.story(r)}
}

// stepControls move among the frames from 0 to last, and start at the last.
func (p Painter) stepControls(last int) markup {
	button := func(action, symbol string) any {
		return el("button", attrs{"type", "button", "data-step", action, "aria-label", p.Text("view.step." + action)}, symbol)
	}
	end := strconv.Itoa(last)
	slider := el("input", attrs{"type", "range", "min", "0", "max", end, "value", end, "aria-label", p.Text("view.step.slider")})
	return el("div", class("controls"), button("back", "◀"), slider, button("on", "▶"), button("play", p.Text("view.step.play")))
}

// stepper shows one position of a game at a time. Without scripts it shows them all.
func (p Painter) stepper(r game.Record) piece {
	controls := p.stepControls(len(r.Moves))
	switch r.Last().(type) {
	case checkers.Board:
		return p.draughtsStepper(r, controls)
	case chess.Board:
		return p.chessStepper(r, controls)
	}
	return piece{el("div", attrs{"class", "stepper", "data-scripted", ""}, el("div", nil, p.frames(r, 0, "")...), controls), p.story(r)}
}
