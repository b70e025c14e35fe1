package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/maze"
)

func (p Painter) mazeLook() look {
	return look{
		board:   func(d drawing) piece { return p.mazeBoard(d.state.(maze.Walker)) },
		strip:   p.trail,
		heatmap: p.mazeHeatmap,
	}
}

// A floorPlan lays a maze out in squares of a given side, inside a margin that numbers the rows and columns.
type floorPlan struct {
	maze.Walker
	side          float64
	columns, rows int
}

const mazeMargin = 20

func planOf(w maze.Walker, side float64) floorPlan {
	columns, rows := w.Size()
	return floorPlan{w, side, columns, rows}
}

func (f floorPlan) centre(square int) (x, y float64) {
	return mazeMargin + f.side*(float64((square-1)%f.columns)+0.5), mazeMargin + f.side*(float64((square-1)/f.columns)+0.5)
}

func (f floorPlan) box(square int, fill, stroke string) markup {
	x, y := f.centre(square)
	return el("rect", attrs{"x", pixel(x - f.side/2), "y", pixel(y - f.side/2), "width", pixel(f.side), "height", pixel(f.side), "fill", fill, "stroke", stroke})
}

// draw puts the tiles under the given shapes.
func (f floorPlan) draw(description string, over ...any) markup {
	var shapes []any
	for square := 1; square <= f.columns*f.rows; square++ {
		x, y := f.centre(square)
		tile := f.Tile(square)
		look := map[rune][2]string{
			maze.Floor: {paper}, maze.Wall: {wall}, maze.Start: {paper, ink}, maze.Goal: {"#1f66ad", "#fff"},
			maze.Coin: {"#ffe680", "#000"}, maze.Pit: {"#000", "#fff"}, maze.Cliff: {"#7a3300", "#fff"},
		}[tile]
		shapes = append(shapes, f.box(square, look[0], grey))
		if look[1] != "" {
			shapes = append(shapes, label(x, y+f.side/6, "middle", string(tile), "fill", look[1], "font-weight", "bold", "font-size", pixel(f.side/2)))
		}
		if square <= f.columns {
			shapes = append(shapes, label(x, 14, "middle", fmt.Sprint(square), "fill", faintInk, "font-size", "11"))
		}
		if (square-1)%f.columns == 0 {
			shapes = append(shapes, label(10, y+4, "middle", fmt.Sprint(1+(square-1)/f.columns), "fill", faintInk, "font-size", "11"))
		}
	}
	return picture(mazeMargin+4+f.columns*int(f.side), mazeMargin+4+f.rows*int(f.side), description, append(shapes, over...)...)
}

// text writes each square as its tile, unless mark has something else for it.
func (f floorPlan) text(mark map[int]string) string {
	texts := make([]string, f.columns*f.rows)
	for i := range texts {
		if texts[i] = mark[i+1]; texts[i] == "" {
			texts[i] = string(f.Tile(i + 1))
		}
	}
	return layOut(texts, f.columns)
}

func (f floorPlan) token(place attrs, inside ...any) markup {
	return el("circle", append(place, "r", pixel(f.side/3.4), "fill", green, "stroke", paper, "stroke-width", "2"), inside...)
}

func (p Painter) mazeBoard(w maze.Walker) piece {
	f := planOf(w, 34)
	x, y := f.centre(w.Square())
	return piece{f.draw(p.Text("view.maze.at", w.String()), f.token(attrs{"cx", pixel(x), "cy", pixel(y)})), f.text(map[int]string{w.Square(): "@"})}
}

// trail draws the way that a walk took, with the walker going along it over and over.
func (p Painter) trail(r game.Record) piece {
	f, marks := planOf(r.States[0].(maze.Walker), 40), map[int]string{}
	var points []string
	for i, s := range r.States {
		square := s.(maze.Walker).Square()
		x, y := f.centre(square)
		if points = append(points, pixel(x)+","+pixel(y)); i < len(r.Moves) {
			marks[square] = game.MoveName(s, r.Moves[i])
		}
	}
	pause := slices.Repeat(points[len(points)-1:], 4)
	seconds := min(0.25*float64(len(points)+len(pause)), 30)
	motion := el("animateMotion", attrs{
		"values", strings.Join(append(slices.Clone(points), pause...), ";"), "dur", pixel(seconds) + "s", "calcMode", "linear", "repeatCount", "indefinite",
	})
	line := el("polyline", attrs{"points", strings.Join(points, " "), "fill", "none", "stroke", green, "stroke-width", "4", "stroke-opacity", "0.6", "stroke-linejoin", "round"})
	return piece{f.draw(p.Text("view.maze.trail", len(r.Moves)), line, f.token(nil, motion)), f.text(marks)}
}

// Walk shows one walk through a maze, and what it earned.
func (p Painter) Walk(name string, r arena.Result) View {
	ending := paragraph(p.standing(r.Last()))
	if r.Fault != nil {
		ending = problem(p.Explain(r.Fault))
	} else if !game.Over(r.Last()) {
		ending = paragraph(p.Text("view.maze.cut"))
	}
	return compose("walk", nil, heading(p.Text("view.maze.walk", name)), p.trail(r.Record), ending,
		paragraph(p.Text("view.maze.tally", len(r.Moves), r.Last().(maze.Walker).Coins(), r.Paid)))
}
