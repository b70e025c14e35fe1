package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/message"
)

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

// textFor is Text, but in a maze it takes the key's twin that speaks of walks and squares, if it has one.
func (p Painter) textFor(g game.Game, key string, args ...any) string {
	if g.Players() == 1 && message.Has(key+".maze") {
		key += ".maze"
	}
	return p.Text(key, args...)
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

// mazeHeatmap cuts every square into four wedges, one for the value of each move, and points an arrow at the best.
func (p Painter) mazeHeatmap(name string, a *qlearn.Agent, w maze.Walker) View {
	f, values := planOf(w, 70), map[int][]qlearn.Entry{}
	var bests []float64
	for square := 1; square <= f.columns*f.rows; square++ {
		if there, ok := w.On(square); ok && !game.Over(there) {
			values[square] = a.Entries(there)
			bests = append(bests, values[square][qlearn.Best(values[square])[0]-1].Value)
		}
	}
	// The scale follows the best moves, or a fall's hundred points would wash out everything else.
	colours, arrows := scaleFor(bests...), map[int]string{}
	var shapes []any
	for square := 1; square <= f.columns*f.rows; square++ {
		if entries := values[square]; entries != nil {
			var drawn []any
			drawn, arrows[square] = f.wedges(square, entries, colours)
			shapes = append(shapes, drawn...)
		}
	}
	reading := p.Text("view.maze.wedges")
	if strings.ContainsRune(w.Game().(maze.Maze).Map(), maze.Coin) {
		reading += " " + p.Text("view.maze.coins", w.Coins())
	}
	return compose("heatmap", nil, heading(p.Text("view.maze.heatmap", name)),
		piece{f.draw(p.Text("view.maze.heatmap", name)+"\n"+f.text(arrows), shapes...), f.text(arrows)},
		remark(reading), p.legend(colours))
}

func (f floorPlan) wedges(square int, entries []qlearn.Entry, colours scale) (shapes []any, arrow string) {
	x, y := f.centre(square)
	half, tried := f.side/2, false
	shapes = []any{f.box(square, paper, "none")} // or the tile would show through the washes
	for i, e := range entries {
		dx, dy := []float64{0, 1, 0, -1}[i], []float64{-1, 0, 1, 0}[i]
		fill, text := unknownWash, "?"
		if e.Tries > 0 {
			fill, text, tried = colours.wash(e.Value), fmt.Sprintf("%.*f", 1-min(1, int(math.Abs(e.Value)/9.95)), e.Value), true
		}
		corners := fmt.Sprintf("%v,%v %v,%v %v,%v", x, y, x+half*(dx-dy), y+half*(dy-dx), x+half*(dx+dy), y+half*(dy+dx))
		shapes = append(shapes, el("polygon", attrs{"points", corners, "fill", fill, "stroke", gridLine, "stroke-width", "0.7"}))
		shapes = append(shapes, label(x+dx*half*0.62, y+dy*half*0.72+4, "middle", text, "font-size", "10.5"))
	}
	shapes = append(shapes, f.box(square, "none", faintInk))
	if tile := f.Tile(square); tile != maze.Floor {
		shapes = append(shapes, label(x-half+8, y-half+14, "middle", string(tile), "font-weight", "bold"))
	}
	best := qlearn.Best(entries)
	if !tried {
		return shapes, "?"
	}
	if len(best) > 1 {
		return append(shapes, label(x, y+6, "middle", "=", "font-weight", "bold", "font-size", "18")), "="
	}
	turn := fmt.Sprintf("translate(%v %v) rotate(%d)", x, y, 90*(best[0]-1))
	return append(shapes, el("polygon", attrs{"points", "0,-9 7,0 2.5,0 2.5,8 -2.5,8 -2.5,0 -7,0", "transform", turn, "fill", ink, "stroke", paper})), f.MoveName(best[0])
}
