//go:build !purego

package chess

// These use SSE2, which every amd64 processor has. They give just what their plain twins do.

//go:noescape
func add(s, part *sums)

//go:noescape
func subtract(s, part *sums)

//go:noescape
func vote(s, bias *sums, say *[neurons]int16) int
