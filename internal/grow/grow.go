// Package grow extends the slices that get long in a large diagram. Past a few
// hundred elements append grows a slice by only a quarter, and so allocates and
// copies five times its final size.
package grow

import "slices"

// Append is append, but doubles the capacity of a slice that is full.
func Append[T any](s []T, v T) []T {
	if len(s) == cap(s) {
		s = slices.Grow(s, len(s))
	}
	return append(s, v)
}

// Onward returns s if it has room for n more elements, and otherwise an empty
// slice, larger up to a point. It is for stores that hand out parts of
// themselves: those stay valid where they are, so nothing is copied.
func Onward[T any](s []T, n int) []T {
	if cap(s)-len(s) >= n {
		return s
	}
	const largest = 4096
	return make([]T, 0, max(min(2*cap(s), largest), 2*n))
}
