// Package maps stands in for the standard one in interpreted programs.
package maps

import "iter"

// All yields the entries.
func All[M ~map[K]V, K comparable, V any](table M) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for key, value := range table {
			if !yield(key, value) {
				break
			}
		}
	}
}

// Keys yields the keys.
func Keys[M ~map[K]V, K comparable, V any](table M) iter.Seq[K] {
	return func(yield func(K) bool) { All(table)(func(key K, _ V) bool { return yield(key) }) }
}

// Values yields the values.
func Values[M ~map[K]V, K comparable, V any](table M) iter.Seq[V] {
	return func(yield func(V) bool) { All(table)(func(_ K, value V) bool { return yield(value) }) }
}

// Insert stores the pairs.
func Insert[M ~map[K]V, K comparable, V any](table M, pairs iter.Seq2[K, V]) {
	for key, value := range pairs {
		table[key] = value
	}
}

// Collect makes a map of the pairs.
func Collect[K comparable, V any](pairs iter.Seq2[K, V]) map[K]V {
	table := map[K]V{}
	Insert(table, pairs)
	return table
}

// Copy stores the entries of from in to.
func Copy[To ~map[K]V, From ~map[K]V, K comparable, V any](to To, from From) { Insert(to, All(from)) }

// Clone copies a map, and keeps nil.
func Clone[M ~map[K]V, K comparable, V any](table M) M {
	if table == nil {
		return nil
	}
	return Collect(All(table))
}

// DeleteFunc deletes the entries that unwanted picks.
func DeleteFunc[M ~map[K]V, K comparable, V any](table M, unwanted func(K, V) bool) {
	for key, value := range table {
		if unwanted(key, value) {
			delete(table, key)
		}
	}
}

// Equal compares entries with ==.
func Equal[A, B ~map[K]V, K, V comparable](a A, b B) bool {
	return EqualFunc(a, b, func(x, y V) bool { return x == y })
}

// EqualFunc compares values with same.
func EqualFunc[A ~map[K]X, B ~map[K]Y, K comparable, X, Y any](a A, b B, same func(X, Y) bool) bool {
	if len(a) != len(b) {
		return false
	}
	for key, x := range a {
		if y, found := b[key]; !found || !same(x, y) {
			return false
		}
	}
	return true
}
