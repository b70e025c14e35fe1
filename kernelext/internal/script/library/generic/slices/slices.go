// Package slices stands in for the standard one in interpreted programs. Package
// sort uses the same algorithm as that, so equal elements end in the same order.
package slices

import (
	"cmp"
	"iter"
	"sort"
)

// IndexFunc finds the first element that fits, or gives -1.
func IndexFunc[S ~[]E, E any](list S, fits func(E) bool) int {
	for i, e := range list {
		if fits(e) {
			return i
		}
	}
	return -1
}

// Index finds the first element equal to wanted, or gives -1.
func Index[S ~[]E, E comparable](list S, wanted E) int {
	for i, e := range list {
		if e == wanted {
			return i
		}
	}
	return -1
}

// Contains looks for an element.
func Contains[S ~[]E, E comparable](list S, wanted E) bool { return Index(list, wanted) != -1 }

// ContainsFunc looks for an element that fits.
func ContainsFunc[S ~[]E, E any](list S, fits func(E) bool) bool { return IndexFunc(list, fits) != -1 }

// Equal compares elements with ==.
func Equal[S ~[]E, E comparable](a, b S) bool {
	return EqualFunc(a, b, func(x, y E) bool { return x == y })
}

// EqualFunc compares elements with same.
func EqualFunc[A ~[]X, B ~[]Y, X, Y any](a A, b B, same func(X, Y) bool) bool {
	equal := len(a) == len(b)
	for i := 0; equal && i < len(a); i++ {
		equal = same(a[i], b[i])
	}
	return equal
}

// Compare orders two lists as a dictionary would.
func Compare[S ~[]E, E cmp.Ordered](a, b S) int { return CompareFunc(a, b, cmp.Compare[E]) }

// CompareFunc is Compare by the given order.
func CompareFunc[A ~[]X, B ~[]Y, X, Y any](a A, b B, order func(X, Y) int) int {
	for i := range min(len(a), len(b)) {
		if sign := order(a[i], b[i]); sign != 0 {
			return sign
		}
	}
	return cmp.Compare(len(a), len(b))
}

// Clone copies a list, and keeps nil.
func Clone[S ~[]E, E any](list S) S {
	if list == nil {
		return nil
	}
	return append(make(S, 0), list...)
}

// Clip gives up spare capacity.
func Clip[S ~[]E, E any](list S) S { return list[0:len(list):len(list)] }

// Grow makes room for n more elements.
func Grow[S ~[]E, E any](list S, n int) S {
	if n < 0 {
		panic("cannot be negative")
	}
	lacking := max(0, len(list)+n-cap(list))
	return append(list[:cap(list)], make(S, lacking)...)[:len(list)]
}

// Concat joins lists into a new one.
func Concat[S ~[]E, E any](lists ...S) S {
	total := 0
	for _, list := range lists {
		total += len(list)
	}
	joined := Grow(S(nil), total)
	for _, list := range lists {
		joined = append(joined, list...)
	}
	return joined
}

// Repeat makes a new list of so many copies.
func Repeat[S ~[]E, E any](list S, times int) S {
	if times < 0 {
		panic("cannot be negative")
	}
	repeated := make(S, 0, len(list)*times)
	for range times {
		repeated = append(repeated, list...)
	}
	return repeated
}

// Replace puts values in the place of list[from:to].
func Replace[S ~[]E, E any](list S, from, to int, values ...E) S {
	_ = list[from:to] // panics if they are out of range
	rest := append(Clone(values), list[to:]...)
	if from+len(rest) > cap(list) {
		return append(append(list[:from], make(S, len(rest))...)[:from], rest...)
	}
	return shortened(list, append(list[:from], rest...))
}

// shortened zeroes what list had beyond the end of kept, which shares its memory.
func shortened[S ~[]E, E any](list, kept S) S {
	clear(list[min(len(kept), len(list)):])
	return kept
}

// Insert puts values before list[at].
func Insert[S ~[]E, E any](list S, at int, values ...E) S {
	_ = list[at:] // panics if it is out of range
	return Replace(list, at, at, values...)
}

// Delete removes list[from:to].
func Delete[S ~[]E, E any](list S, from, to int) S {
	_ = list[from:to:len(list)] // panics if they are out of range
	return Replace(list, from, to)
}

// DeleteFunc removes the elements that unwanted picks.
func DeleteFunc[S ~[]E, E any](list S, unwanted func(E) bool) S {
	kept := list[:0]
	for _, e := range list {
		if !unwanted(e) {
			kept = append(kept, e)
		}
	}
	return shortened(list, kept)
}

// Compact keeps the first of each run of equal elements.
func Compact[S ~[]E, E comparable](list S) S {
	return CompactFunc(list, func(x, y E) bool { return x == y })
}

// CompactFunc is Compact by the given equality.
func CompactFunc[S ~[]E, E any](list S, same func(E, E) bool) S {
	var previous E
	started := false
	return DeleteFunc(list, func(e E) bool {
		repeats := started && same(e, previous)
		previous, started = e, true
		return repeats
	})
}

// Reverse turns a list round.
func Reverse[S ~[]E, E any](list S) {
	for i := range len(list) / 2 {
		mirror := len(list) - 1 - i
		list[i], list[mirror] = list[mirror], list[i]
	}
}

func first[S ~[]E, E any](list S, asker string) E {
	if len(list) == 0 {
		panic("slices." + asker + ": empty list")
	}
	return list[0]
}

// Min gives the least element.
func Min[S ~[]E, E cmp.Ordered](list S) E {
	least := first(list, "Min")
	for _, e := range list {
		least = min(least, e)
	}
	return least
}

// Max gives the greatest element.
func Max[S ~[]E, E cmp.Ordered](list S) E {
	greatest := first(list, "Max")
	for _, e := range list {
		greatest = max(greatest, e)
	}
	return greatest
}

// MinFunc gives the first of the least elements.
func MinFunc[S ~[]E, E any](list S, order func(a, b E) int) E {
	least := first(list, "MinFunc")
	for _, e := range list[1:] {
		if order(e, least) < 0 {
			least = e
		}
	}
	return least
}

// MaxFunc gives the first of the greatest elements.
func MaxFunc[S ~[]E, E any](list S, order func(a, b E) int) E {
	first(list, "MaxFunc")
	return MinFunc(list, func(a, b E) int { return cmp.Compare(0, order(a, b)) })
}

// Sort puts a list in rising order.
func Sort[S ~[]E, E cmp.Ordered](list S) {
	sort.Slice(list, func(i, j int) bool { return cmp.Less(list[i], list[j]) })
}

// SortFunc sorts by the given order.
func SortFunc[S ~[]E, E any](list S, order func(a, b E) int) {
	sort.Slice(list, func(i, j int) bool { return order(list[i], list[j]) < 0 })
}

// SortStableFunc is SortFunc that keeps equal elements as they came.
func SortStableFunc[S ~[]E, E any](list S, order func(a, b E) int) {
	sort.SliceStable(list, func(i, j int) bool { return order(list[i], list[j]) < 0 })
}

// IsSorted reports whether a list rises.
func IsSorted[S ~[]E, E cmp.Ordered](list S) bool { return IsSortedFunc(list, cmp.Compare[E]) }

// IsSortedFunc is IsSorted by the given order.
func IsSortedFunc[S ~[]E, E any](list S, order func(a, b E) int) bool {
	return sort.SliceIsSorted(list, func(i, j int) bool { return order(list[i], list[j]) < 0 })
}

// BinarySearch finds where wanted is, or would go, in a sorted list.
func BinarySearch[S ~[]E, E cmp.Ordered](list S, wanted E) (int, bool) {
	return BinarySearchFunc(list, wanted, cmp.Compare[E])
}

// BinarySearchFunc is BinarySearch by the given order.
func BinarySearchFunc[S ~[]E, E, T any](list S, wanted T, order func(E, T) int) (int, bool) {
	at := sort.Search(len(list), func(i int) bool { return order(list[i], wanted) >= 0 })
	return at, at < len(list) && order(list[at], wanted) == 0
}

// All yields each index and element.
func All[S ~[]E, E any](list S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := 0; i < len(list) && yield(i, list[i]); {
			i++
		}
	}
}

// Backward is All from the end.
func Backward[S ~[]E, E any](list S) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := len(list) - 1; i >= 0 && yield(i, list[i]); {
			i--
		}
	}
}

// Values yields each element.
func Values[S ~[]E, E any](list S) iter.Seq[E] {
	return func(yield func(E) bool) { All(list)(func(_ int, e E) bool { return yield(e) }) }
}

// Chunk yields pieces of up to size elements.
func Chunk[S ~[]E, E any](list S, size int) iter.Seq[S] {
	if size < 1 {
		panic("cannot be less than 1")
	}
	return func(yield func(S) bool) {
		for at := 0; at < len(list) && yield(Clip(list[at:min(at+size, len(list))])); {
			at += size
		}
	}
}

// AppendSeq appends all that values yields.
func AppendSeq[S ~[]E, E any](list S, values iter.Seq[E]) S {
	for e := range values {
		list = append(list, e)
	}
	return list
}

// Collect lists all that values yields.
func Collect[E any](values iter.Seq[E]) []E { return AppendSeq[[]E](nil, values) }

// Sorted is Collect and then Sort.
func Sorted[E cmp.Ordered](values iter.Seq[E]) []E { return SortedFunc(values, cmp.Compare[E]) }

// SortedFunc is Collect and then SortFunc.
func SortedFunc[E any](values iter.Seq[E], order func(E, E) int) []E {
	list := Collect(values)
	SortFunc(list, order)
	return list
}

// SortedStableFunc is Collect and then SortStableFunc.
func SortedStableFunc[E any](values iter.Seq[E], order func(E, E) int) []E {
	list := Collect(values)
	SortStableFunc(list, order)
	return list
}
