package message

import (
	"errors"
	"strconv"

	"github.com/samuel/samuel/engine/matrix"
)

// fromMatrix returns the sentence for one of package matrix's errors, or nil. Sentences count from 1.
func fromMatrix(err error) *sentence {
	if e, ok := errors.AsType[*matrix.RaggedError](err); ok {
		return refuse("matrix.ragged", e.Row+1, e.Length, e.Want)
	}
	if e, ok := errors.AsType[*matrix.PayoffError](err); ok {
		return refuse("matrix.not-finite", e.Row+1, e.Col+1)
	}
	if e, ok := errors.AsType[*matrix.MixLengthError](err); ok {
		return refuse("matrix.mix.length", e.Length, e.Want)
	}
	if e, ok := errors.AsType[*matrix.MoveError](err); ok {
		return refuse("matrix.move", strconv.Itoa(e.Move+1), e.Moves)
	}
	switch {
	case errors.Is(err, matrix.ErrEmpty):
		return refuse("matrix.empty")
	case errors.Is(err, matrix.ErrWeights):
		return refuse("matrix.mix.weights")
	}
	return nil
}
