package ntuple

import (
	"fmt"
	"slices"
)

const (
	// MaxPatterns is the most patterns that a network may have.
	MaxPatterns = 500
	// maxWeights is the most fillings of all its patterns together, which take 16 bytes each.
	maxWeights = 5_000_000
)

// A Flaw is the reason why patterns are refused.
type Flaw string

// The flaws.
const (
	Empty    Flaw = "empty"     // a pattern has no squares
	OffBoard Flaw = "off-board" // Number is no square, of which there are Limit
	Repeated Flaw = "repeated"  // the square Number is there twice
	TooMany  Flaw = "too-many"  // there are Number patterns, and Limit is the most
	TooBig   Flaw = "too-big"   // with this one, of Number squares, there are more than Limit fillings
)

// A PatternError reports patterns from which no network can be made.
type PatternError struct {
	Flaw Flaw
	// Pattern counts from 1.
	Pattern, Number, Limit int
}

func (e *PatternError) Error() string { return fmt.Sprintf("pattern %d: %s", e.Pattern, e.Flaw) }

func (l *layout) check(patterns [][]int) error {
	if len(patterns) > MaxPatterns {
		return &PatternError{TooMany, MaxPatterns + 1, len(patterns), MaxPatterns}
	}
	size := 0
	for i, pattern := range patterns {
		if len(pattern) == 0 {
			return &PatternError{Flaw: Empty, Pattern: i + 1}
		}
		for j, square := range pattern {
			if square < 1 || square > l.squares() {
				return &PatternError{OffBoard, i + 1, square, l.squares()}
			} else if slices.Contains(pattern[:j], square) {
				return &PatternError{Repeated, i + 1, square, 0}
			}
		}
		if size += l.fillings(len(pattern)); size > maxWeights {
			return &PatternError{TooBig, i + 1, len(pattern), maxWeights}
		}
	}
	return nil
}
