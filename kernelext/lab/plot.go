package lab

import (
	"math"
	"reflect"
	"slices"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A plot is the last chart that [Plot] has drawn in this cell.
type plot struct {
	*panel
	lines []view.Line
}

// Plot draws up to six lists of numbers as lines. A text before a list names it, as in
// Plot("wins", wins, "losses", losses). Call it again as the lists grow, and the same chart grows with them.
func Plot(things ...any) {
	var lines []view.Line
	name, named := "", false
	for _, thing := range things {
		switch v := reflect.ValueOf(bridge.Plain(thing)); {
		case v.Kind() == reflect.String && !named:
			name, named = v.String(), true
		case (v.Kind() == reflect.Slice || v.Kind() == reflect.Array) && isNumber(v.Type().Elem()):
			line := view.Line{Name: name, Values: make([]float64, v.Len())}
			for i := range line.Values {
				line.Values[i] = numberIn(v.Index(i))
				mustBeNumber(line.Values[i], "table.plot.not-number", i+1, len(lines)+1)
			}
			lines, name, named = append(lines, line), "", false
		default:
			refuse("table.plot.what")
		}
	}
	if named || len(lines) == 0 {
		refuse("table.plot.what")
	} else if len(lines) > view.MaxLines {
		refuse("table.plot.many", view.MaxLines)
	}
	last := &session().plot
	if !slices.EqualFunc(last.lines, lines, view.Line.Begins) {
		last.panel = newPanel()
	}
	last.lines = lines
	last.show(painter().Plot(lines), false)
}

func isNumber(t reflect.Type) bool {
	v := reflect.Zero(t)
	return v.CanInt() || v.CanUint() || v.CanFloat() || t.Kind() == reflect.Bool
}

// numberIn takes true for 1.
func numberIn(v reflect.Value) float64 {
	if v.Kind() != reflect.Bool {
		return v.Convert(reflect.TypeFor[float64]()).Float()
	} else if v.Bool() {
		return 1
	}
	return 0
}

// mustBeNumber refuses NaN and the infinities, with a sentence whose last argument says which it is and how it comes about.
func mustBeNumber(x float64, key message.Key, first, second any) {
	if math.IsNaN(x) {
		refuse(key, first, second, message.Refusal("table.number.nan"))
	} else if math.IsInf(x, 0) {
		refuse(key, first, second, message.Refusal("table.number.infinite", withoutNoise(x)))
	}
}

// Heatmap colours the moves on a board by a function of yours. A func(b lab.Board, move int) float64 gives each
// move's value. An evaluation is asked about the board after each move. A player gets 1 for each move that it may choose.
func Heatmap(b Board, function any) {
	f := reflect.ValueOf(bridge.Plain(function))
	if f.Kind() != reflect.Func || f.IsNil() {
		refuse("table.heatmap.what")
	}
	value := valuesBy(f)
	show(painter().HeatmapOf(lang().Text("table.heatmap.yours"), func(s game.State) (entries []qlearn.Entry) {
		for _, m := range s.Moves() {
			e := qlearn.Entry{Move: m, Tries: 1}
			if err := attempt(dice(), func() {
				e.Value = value(s, m)
				mustBeNumber(e.Value, "table.heatmap.not-number", game.MoveName(s, m), s.String())
			}); err != nil {
				must(&faultAt{s, err})
			}
			entries = append(entries, e)
		}
		return entries
	}, b.position()))
}

// valuesBy returns what a function makes of a move, from the side of whoever plays it.
func valuesBy(f reflect.Value) func(game.State, game.Move) float64 {
	t := f.Type()
	takes := func(parameters ...reflect.Type) bool {
		return slices.Equal(slices.Collect(t.Ins()), parameters) && t.NumOut() == 1 && isNumber(t.Out(0))
	}
	switch board, whole := reflect.TypeFor[Board](), reflect.TypeFor[int](); {
	case takes(board, whole):
		return func(s game.State, m game.Move) float64 {
			return numberIn(f.Call([]reflect.Value{reflect.ValueOf(boardOf(s)), reflect.ValueOf(int(m))})[0])
		}
	case takes(board) && t.Out(0) == whole:
		return choicesOf(f.Convert(reflect.TypeFor[func(Board) int]()).Interface().(func(Board) int))
	case takes(board):
		return func(s game.State, m game.Move) float64 {
			return game.Average(game.Branches(s, m), func(next game.State) float64 {
				value := numberIn(f.Call([]reflect.Value{reflect.ValueOf(boardOf(next))})[0])
				if next.Turn() != s.Turn() {
					return 0 - value // never -0
				}
				return 0 + value
			})
		}
	}
	refuse("table.heatmap.what")
	return nil
}

func choicesOf(player func(Board) int) func(game.State, game.Move) float64 {
	chosen := map[game.State][]game.Move{}
	return func(s game.State, m game.Move) float64 {
		if chosen[s] == nil {
			moves, err := audit.Choices(contenderOf(s.Game(), player).Player, s)
			if chosen[s] = moves; len(moves) == 0 {
				must(err)
			}
		}
		return numberIn(reflect.ValueOf(slices.Contains(chosen[s], m)))
	}
}
