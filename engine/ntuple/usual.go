package ntuple

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// A usual pattern has no more squares, and no more fillings, than seven squares of Connect Four.
const (
	usualLength   = 7
	usualFillings = 1 << 14
)

// lineLength is that of the line which wins, or four in a game that does not say.
func lineLength(g game.Game) int {
	if family, ok := g.(game.InARow); ok {
		_, _, line := family.Sizes()
		return line
	}
	return 4
}

// usual returns every straight line of live squares, and then each line again with some neighbours.
// A short pattern has few fillings and is soon learned; a long one goes on to learn the exceptions.
func (l *layout) usual(live []int, length int) [][]int {
	longest := min(usualLength, len(live))
	for l.fillings(longest) > usualFillings {
		longest--
	}
	var patterns [][]int
	for length = min(length, longest); len(patterns) == 0; length-- {
		patterns = l.lines(live, length)
	}
	dice := game.NewDice(0, 1)
	for len(patterns) > MaxPatterns/2 {
		i := dice.IntN(len(patterns))
		patterns = slices.Delete(patterns, i, i+1)
	}
	for _, line := range patterns {
		if grown := l.grow(line, live, longest, dice); len(grown) > len(line) {
			patterns = append(patterns, grown)
		}
	}
	for _, pattern := range patterns {
		for i := range pattern {
			pattern[i]++ // from here on, squares count from 1
		}
	}
	return patterns
}

// lines lists the straight lines from the bottom up, but none that is the image of an earlier one.
func (l *layout) lines(live []int, length int) (lines [][]int) {
	var seen [][]int
	for _, way := range [][2]int{{1, 0}, {0, -1}, {1, -1}, {-1, -1}} {
		for place := range l.squares() {
			x, y := place%l.Columns, l.Rows-1-place/l.Columns
			var line []int
			for ; len(line) < length && x >= 0 && x < l.Columns && slices.Contains(live, y*l.Columns+x); x, y = x+way[0], y+way[1] {
				line = append(line, y*l.Columns+x)
			}
			if slices.Sort(line); len(line) < length || slices.ContainsFunc(seen, func(other []int) bool { return slices.Equal(other, line) }) {
				continue
			}
			lines = append(lines, line)
			for _, symmetry := range l.Symmetries {
				seen = append(seen, slices.Sorted(slices.Values(l.images(symmetry, line))))
			}
		}
	}
	return lines
}

func (l *layout) images(symmetry int, squares []int) (images []int) {
	for _, square := range squares {
		images = append(images, l.image(symmetry, square))
	}
	return images
}

// grow adds squares that touch the pattern, at random, until it has the length or none is left.
func (l *layout) grow(pattern, live []int, length int, dice game.Dice) []int {
	for pattern = slices.Clone(pattern); len(pattern) < length; {
		var around []int
		for _, from := range pattern {
			for _, to := range live {
				across, down := to%l.Columns-from%l.Columns, to/l.Columns-from/l.Columns
				if max(across, -across, down, -down) == 1 && !slices.Contains(pattern, to) {
					around = append(around, to)
				}
			}
		}
		if len(around) == 0 {
			break
		}
		pattern = append(pattern, around[dice.IntN(len(around))])
	}
	slices.Sort(pattern)
	return pattern
}
