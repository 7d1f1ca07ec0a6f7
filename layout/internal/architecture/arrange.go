package architecture

import (
	"cmp"
	"math"
	"slices"
)

// vec is a place or a size, by axis: x, then y.
type vec [2]int

// box is an item as placing sees it: rigid, once what it holds is placed.
type box struct{ at, size vec }

// demand asks that box b start a distance after box a along an axis.
type demand struct{ axis, a, b, gap int }

// spot is a place along an axis, measured from the start of a box.
type spot struct{ box, offset int }

// fan is the far ends of several edges that leave one side of one item. They
// are stacked along the axis, with the hub opposite their middle.
type fan struct {
	axis int
	hub  spot
	ends []spot
}

// level is the content of one group, or of the diagram, with what its edges and
// alignments ask. Boxes are numbered within the level.
type level struct {
	boxes  []*box
	parts  []int    // links each box towards the first of those that it is joined to
	orders []demand // at least so far, and if possible no further
	lines  []demand // just so far, which makes an edge straight
	fans   []fan
}

func (l *level) add(b *box) int {
	l.boxes, l.parts = append(l.boxes, b), append(l.parts, len(l.boxes))
	return len(l.boxes) - 1
}

// part returns the first of the boxes that are joined to box i.
func (l *level) part(i int) int {
	for ; l.parts[i] != i; i = l.parts[i] {
		l.parts[i] = l.parts[l.parts[i]]
	}
	return i
}

func (l *level) join(a, b int) {
	a, b = l.part(a), l.part(b)
	l.parts[max(a, b)] = min(a, b)
}

// arranger places the boxes of one level after another.
type arranger struct {
	*level
	axes [2]axis
	// gap is the least room between boxes.
	gap vec
	// apart keeps boxes that once overlapped from doing so again.
	apart  []demand
	sorted []int
	work   int
}

// arrange places a level's boxes so that none overlap, and returns their extent.
func (r *arranger) arrange(l *level) vec {
	const mostRounds = 200
	r.level, r.apart, r.sorted = l, r.apart[:0], r.sorted[:0]
	for i := range l.boxes {
		r.sorted, l.parts[i] = append(r.sorted, i), l.part(i)
	}
	for round := 0; round < mostRounds && !r.spent(); round++ {
		if r.solve(); !r.separate() && !r.spent() {
			return r.pack()
		}
	}
	for i := range l.boxes {
		r.sorted[i], l.parts[i] = i, i
	}
	return r.pack()
}

func (r *arranger) spent() bool { return max(r.work, r.axes[0].work, r.axes[1].work) > mostWork }

// solve meets as many demands as it can. It leaves the axes with only those that
// make edges straight and short of overlaps, as the rest may give way.
func (r *arranger) solve() {
	r.axes[0].reset(len(r.boxes))
	r.axes[1].reset(len(r.boxes))
	for _, list := range [...][]demand{r.apart, r.orders} {
		for _, d := range list {
			r.axes[d.axis].beyond(d.a, d.b, d.gap)
		}
	}
	for _, d := range r.lines {
		r.axes[d.axis].exactly(d.a, d.b, d.gap)
	}
	for _, f := range r.fans {
		for i := 1; i < len(f.ends); i++ {
			d := r.after(f.axis, f.ends[i-1].box, f.ends[i].box)
			r.axes[d.axis].beyond(d.a, d.b, d.gap)
		}
	}
	firm := [2]int{len(r.axes[0].rules), len(r.axes[1].rules)}
	// Authors mostly write a tree from its root, and it is centred from its leaves.
	for _, f := range slices.Backward(r.fans) {
		r.centre(f)
	}
	for _, d := range r.orders {
		r.axes[d.axis].exactly(d.a, d.b, d.gap)
	}
	for i, b := range r.boxes {
		b.at = vec{r.axes[0].at[i], r.axes[1].at[i]}
	}
	r.axes[0].keep(firm[0])
	r.axes[1].keep(firm[1])
	r.work += len(r.boxes) + len(r.apart) + len(r.orders) + len(r.lines)
}

// after returns the demand that b be clear of a, and beyond it.
func (r *arranger) after(axis, a, b int) demand {
	return demand{axis, a, b, r.boxes[a].size[axis] + r.gap[axis]}
}

func (r *arranger) centre(f fan) {
	x := &r.axes[f.axis]
	place := func(s spot) int { return x.at[s.box] + s.offset }
	slices.SortStableFunc(f.ends, func(a, b spot) int { return cmp.Compare(place(a), place(b)) })
	for i := 1; i < len(f.ends); i++ {
		a, b := f.ends[i-1].box, f.ends[i].box
		x.exactly(a, b, x.at[b]-x.at[a])
	}
	low, high := f.ends[(len(f.ends)-1)/2], f.ends[len(f.ends)/2]
	x.exactly(low.box, f.hub.box, low.offset+(place(high)-place(low))/2-f.hub.offset)
}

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

// parting returns the shortest way to part two boxes that bends no edge, or
// else the shortest that keeps their present order, which can always be met.
func (r *arranger) parting(a, b int) demand {
	ways := [...]demand{r.after(1, a, b), r.after(0, a, b), r.after(1, b, a), r.after(0, b, a)}
	slices.SortStableFunc(ways[:], func(p, q demand) int { return r.depth(p.axis, p.a, p.b) - r.depth(q.axis, q.a, q.b) })
	for _, d := range ways {
		if r.axes[d.axis].beyond(d.a, d.b, d.gap) {
			return d
		}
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

// pack sets the parts that no edge joins in rows, from the origin.
func (r *arranger) pack() (size vec) {
	const narrowest = 720
	area := 0
	for _, b := range r.boxes {
		area += (b.size[0] + r.gap[0]) * (b.size[1] + r.gap[1])
	}
	width, next := max(narrowest, int(math.Sqrt(2*float64(area)))), vec{}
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
