package message

import (
	"errors"
	"strconv"

	"github.com/samuel/samuel/engine/ntuple"
)

// fromPatterns returns the sentence for one of package ntuple's errors, or nil.
func fromPatterns(err error) *sentence {
	if e, ok := errors.AsType[*ntuple.PatternError](err); ok {
		return refuse(In("patterns.flaw", e.Flaw), e.Pattern, strconv.Itoa(e.Number), e.Limit)
	}
	switch {
	case errors.Is(err, ntuple.ErrNoGrid):
		return refuse("patterns.no-grid")
	case errors.Is(err, ntuple.ErrAlone):
		return refuse("patterns.alone")
	}
	return nil
}
