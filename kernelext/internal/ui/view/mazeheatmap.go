package view

import (
	"fmt"
	"math"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/qlearn"
)

// mazeHeatmap cuts every square into four wedges, one for the value of each move, and points an arrow at the best.
func (p Painter) mazeHeatmap(name string, entriesOf func(game.State) []qlearn.Entry, s game.State) View {
	w := s.(maze.Walker)
	f, values := planOf(w, 70), map[int][]qlearn.Entry{}
	var bests []float64
	for square := 1; square <= f.columns*f.rows; square++ {
		if there, ok := w.On(square); ok && !game.Over(there) {
			values[square] = entriesOf(there)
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
