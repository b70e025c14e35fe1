package learn

import "github.com/samuel/samuel/engine/pokemon/neural"

// These are package neural's.
var (
	ErrDamaged = neural.ErrDamaged
	ErrNewer   = neural.ErrNewer
)

// LayoutError is package neural's.
type LayoutError = neural.LayoutError
