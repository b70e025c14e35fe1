package matrix

import (
	"errors"
	"fmt"
)

var (
	// ErrEmpty refuses a game in which a player has no move.
	ErrEmpty = errors.New("matrix: a game needs at least one row and one column")
	// ErrWeights refuses weights that cannot be made into probabilities.
	ErrWeights = errors.New("matrix: weights must be finite, not negative and not all zero")
)

// RaggedError is a row whose length differs from the first row's. Row counts from 0.
type RaggedError struct{ Row, Length, Want int }

func (e *RaggedError) Error() string {
	return fmt.Sprintf("matrix: row %d has %d payoffs, want %d", e.Row, e.Length, e.Want)
}

// PayoffError is a payoff that is NaN or infinite. Row and Col count from 0.
type PayoffError struct{ Row, Col int }

func (e *PayoffError) Error() string {
	return fmt.Sprintf("matrix: the payoff at row %d, column %d is not a finite number", e.Row, e.Col)
}

// MixLengthError is a mix that does not have one weight for each move.
type MixLengthError struct{ Length, Want int }

func (e *MixLengthError) Error() string {
	return fmt.Sprintf("matrix: the mix has %d weights, want %d", e.Length, e.Want)
}

// MoveError is a move that a player does not have. Move counts from 0.
type MoveError struct{ Move, Moves int }

func (e *MoveError) Error() string {
	return fmt.Sprintf("matrix: move %d is not one of the player's %d", e.Move, e.Moves)
}
