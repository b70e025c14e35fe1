// Package cmp stands in for the standard one in interpreted programs.
package cmp

// Ordered are the types that have <.
type Ordered interface {
	~string | ~float64 | ~float32 | ~uintptr |
		~int | ~int64 | ~int32 | ~int16 | ~int8 | ~uint | ~uint64 | ~uint32 | ~uint16 | ~uint8
}

// Less is <, with NaN before everything else.
func Less[T Ordered](a, b T) bool { return a < b || !number(a) && number(b) }

func number[T Ordered](x T) bool {
	same := x
	return x == same
}

// Compare gives -1, 0 or 1.
func Compare[T Ordered](a, b T) int {
	if Less(a, b) {
		return -1
	} else if Less(b, a) {
		return 1
	}
	return 0
}

// Or gives the first value that is not zero.
func Or[T comparable](values ...T) (first T) {
	for _, v := range values {
		if v != first {
			return v
		}
	}
	return first
}
