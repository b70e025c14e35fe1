// Package memory bounds and measures the memory of the commands that hold a net's examples.
package memory

import "runtime/debug"

const (
	// limit is what the collector keeps the process near, in bytes.
	limit = 1_850_000_000
	// Budget is the most bytes that may be in use at once. With more, the collector could not keep to the limit.
	Budget = 1_750_000_000
)

// Limit keeps this process under 2 GB. It leaves a lower GOMEMLIMIT as it is.
func Limit() { debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), limit)) }

// Peak returns the most bytes that this process has held, which only Linux and macOS tell.
func Peak() (bytes int64, known bool) { return peak() }

// Megabytes rounds up.
func Megabytes(bytes int64) int { return int((bytes + 999_999) / 1_000_000) }
