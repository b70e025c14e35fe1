// Package iter stands in for the standard one in interpreted programs.
package iter

// A Seq yields values.
type Seq[V any] func(yield func(V) bool)

// A Seq2 yields pairs.
type Seq2[K, V any] func(yield func(K, V) bool)
