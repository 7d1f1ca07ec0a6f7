package architecture

import (
	"cmp"
	"math"
	"slices"
)

// separate adds a demand for each box that overlaps another of its part, and
// reports whether there were any.
func (r *arranger) separate() bool {
	known, sweep := len(r.apart), 0
	if size := r.extent(r.sorted).size; size[1] > size[0] {
		sweep = 1
	}
	slices.SortFunc(r.sorted, func(a, b int) int {
		return cmp.Or(r.parts[a]-r.parts[b], r.boxes[a].at[sweep]-r.boxes[b].at[sweep], a-b)
	})
	for i, a := range r.sorted {
		for _, b := range r.sorted[i+1:] {
			if r.work++; r.parts[a] != r.parts[b] || r.depth(sweep, a, b) <= 0 || r.spent() {
				break
			}
			if r.depth(1-sweep, a, b) > 0 && r.depth(1-sweep, b, a) > 0 {
				r.apart = append(r.apart, r.parting(min(a, b), max(a, b)))
				break
			}
		}
	}
	return len(r.apart) > known
}

// depth returns how far b would have to move along an axis to be beyond a.
func (r *arranger) depth(axis, a, b int) int {
	return r.boxes[a].at[axis] + r.boxes[a].size[axis] + r.gap[axis]/2 - r.boxes[b].at[axis]
}

// parting returns the shortest way to part two boxes that stretches no edge, or
// else that bends none, or else that keeps their order, which can always be met.
func (r *arranger) parting(a, b int) demand {
	ways := [...]demand{r.after(1, a, b), r.after(0, a, b), r.after(1, b, a), r.after(0, b, a)}
	slices.SortStableFunc(ways[:], func(p, q demand) int { return r.depth(p.axis, p.a, p.b) - r.depth(q.axis, q.a, q.b) })
	for range 2 {
		for _, d := range ways {
			if r.axes[d.axis].beyond(d.a, d.b, d.gap) {
				return d
			}
		}
		r.keep(r.firm)
	}
	if x := &r.axes[ways[0].axis]; x.at[b] < x.at[a] {
		a, b = b, a
	}
	return r.after(ways[0].axis, a, b)
}

func (r *arranger) extent(boxes []int) box {
	if len(boxes) == 0 {
		return box{}
	}
	low, high := r.boxes[boxes[0]].at, r.boxes[boxes[0]].at
	for _, i := range boxes {
		for axis, at := range r.boxes[i].at {
			low[axis], high[axis] = min(low[axis], at), max(high[axis], at+r.boxes[i].size[axis])
		}
	}
	return box{low, vec{high[0] - low[0], high[1] - low[1]}}
}

// pack sets the parts that no edge joins in rows, from the origin. If edges
// leave sideways they make a column, so that none is in another's way.
func (r *arranger) pack() (size vec) {
	const narrowest, tallest = 720, 12
	area := 0
	for _, b := range r.boxes {
		area += (b.size[0] + r.gap[0]) * (b.size[1] + r.gap[1])
	}
	width, next := max(narrowest, int(math.Sqrt(2*float64(area)))), vec{}
	if r.exits[0] > r.exits[1] && len(r.boxes) <= tallest {
		width = 0
	}
	for rest := r.sorted; len(rest) > 0; {
		n := 1
		for n < len(rest) && r.parts[rest[n]] == r.parts[rest[0]] {
			n++
		}
		part := r.extent(rest[:n])
		if next[0] > 0 && next[0]+part.size[0] > width {
			next = vec{0, size[1] + r.gap[1]}
		}
		for _, i := range rest[:n] {
			at := &r.boxes[i].at
			*at = vec{at[0] + next[0] - part.at[0], at[1] + next[1] - part.at[1]}
		}
		size = vec{max(size[0], next[0]+part.size[0]), max(size[1], next[1]+part.size[1])}
		next[0], rest = next[0]+part.size[0]+r.gap[0], rest[n:]
	}
	return size
}
