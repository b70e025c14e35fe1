package lab

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Show draws boards, games, agents, tables, nets, battles and a stadium's teams, and writes anything else as text.
func Show(things ...any) {
	var words []string
	flush := func() {
		if len(words) > 0 {
			show(painter().Note(strings.Join(words, " ")))
			words = nil
		}
	}
	for _, thing := range things {
		if draw := drawingOf(thing); draw != nil {
			flush()
			draw()
		} else if x, ok := thing.(float64); ok {
			words = append(words, withoutNoise(x))
		} else {
			words = append(words, fmt.Sprint(thing))
		}
	}
	flush()
}

// drawingOf returns what draws a thing, or nil if it has no view.
func drawingOf(thing any) func() {
	switch thing := thing.(type) {
	case Game:
		return drawingOf(thing.Start())
	case Board:
		return func() { show(painter().Board(thing.position())) }
	case Matrix:
		return func() { show(painter().Matrix(thing.open().picture())) }
	case Stadium:
		return func() { show(painter().Teams(thing.teams())) }
	case Battle:
		return func() { show(painter().Battle(thing.view())) }
	case Learner:
		return thing.Status
	case Table:
		return thing.Status
	case Network:
		return thing.Status
	case Archive:
		return thing.Status
	case PatternAgent:
		return thing.Status
	case Apprentice:
		return thing.Weights
	}
	return nil
}

// withoutNoise writes 0.36000000000000004 as 0.36, and leaves alone a number that needs its digits.
func withoutNoise(x float64) string {
	if short := strconv.FormatFloat(x, 'g', 15, 64); math.Abs(x) < 1e6 && len(short) < 12 {
		return short
	}
	return fmt.Sprint(x)
}
