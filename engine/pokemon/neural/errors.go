package neural

import (
	"errors"
	"fmt"
)

// The reasons, besides a [LayoutError], for which a file is refused: here one of weights,
// and in package learn one of examples or a checkpoint.
var (
	ErrDamaged = errors.New("neural: the file is damaged, or of another kind")
	ErrNewer   = errors.New("neural: the file is of a newer format")
)

// A LayoutError refuses a file that was made for other inputs than this program's.
type LayoutError struct{ File, Program string }

func (e *LayoutError) Error() string {
	return fmt.Sprintf("neural: the file is for the layout %q, and this program's is %q", e.File, e.Program)
}
