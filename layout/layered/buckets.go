package layered

import "slices"

// zeroed returns n zero values, in the memory of s if that is enough.
func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// buckets sorts indexes by a small key, and keeps their order within a key.
type buckets struct {
	start, all, keys []int
}

// fill sorts 0 to n-1 into count buckets. An index whose key is none is left out.
func (b *buckets) fill(count, n int, key func(i int) int) {
	b.start, b.keys = zeroed(b.start, count+2), zeroed(b.keys, n)
	for i := range n {
		k := key(i)
		if b.keys[i] = k; k != none {
			b.start[k+2]++
		}
	}
	for k := 2; k < len(b.start); k++ {
		b.start[k] += b.start[k-1]
	}
	b.all = zeroed(b.all, b.start[count+1])
	for i, k := range b.keys {
		if k != none {
			b.all[b.start[k+1]] = i
			b.start[k+1]++
		}
	}
}

// fillFrom is fill for the given indexes, in their order.
func (b *buckets) fillFrom(count int, indexes []int, key func(i int) int) {
	b.fill(count, len(indexes), func(i int) int { return key(indexes[i]) })
	for i, at := range b.all {
		b.all[i] = indexes[at]
	}
}

func (b *buckets) at(key int) []int { return b.all[b.start[key]:b.start[key+1]] }
