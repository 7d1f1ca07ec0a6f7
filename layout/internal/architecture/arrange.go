package architecture

import (
	"cmp"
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
	side int
}

// level is the content of one group, or of the diagram, with what its edges and
// alignments ask. Boxes are numbered within the level.
type level struct {
	boxes  []*box
	parts  []int    // links each box towards the first of those that it is joined to
	orders []demand // at least so far, and if possible no further
	lines  []demand // just so far, which makes an edge straight
	fans   []fan
	// fanAt has the number, from 1, of the latest fan at each side of each box.
	fanAt [][4]int
	// exits counts the edges that leave the level along each axis.
	exits vec
}

func (l *level) add(b *box) int {
	l.boxes, l.parts = append(l.boxes, b), append(l.parts, len(l.boxes))
	l.fanAt = append(l.fanAt, [4]int{})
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
	// firm is how many of each axis's rules keep edges straight and boxes apart.
	firm [2]int
	work int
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

// solve meets as many demands as it can. It leaves the axes without the rules that
// centre fans, which give way to anything.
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
			r.stack(&f, f.ends[i-1].box, f.ends[i].box)
		}
	}
	r.firm = r.ruleCounts()
	for _, d := range r.orders {
		r.axes[d.axis].exactly(d.a, d.b, d.gap)
	}
	short := r.ruleCounts()
	// Authors mostly write a tree from its root, and it is centred from its leaves.
	for _, f := range slices.Backward(r.fans) {
		r.centre(f)
	}
	for i, b := range r.boxes {
		b.at = vec{r.axes[0].at[i], r.axes[1].at[i]}
	}
	r.keep(short)
	r.work += len(r.boxes) + len(r.apart) + len(r.orders) + len(r.lines)
}

func (r *arranger) ruleCounts() [2]int { return [2]int{len(r.axes[0].rules), len(r.axes[1].rules)} }

func (r *arranger) keep(counts [2]int) {
	r.axes[0].keep(counts[0])
	r.axes[1].keep(counts[1])
}

// stack puts b after a across a fan, and likewise the fans that they have in turn.
func (r *arranger) stack(f *fan, a, b int) {
	for range r.fans {
		d, above, below := r.after(f.axis, a, b), r.fanAt[a][f.side], r.fanAt[b][f.side]
		if !r.axes[f.axis].beyond(a, b, d.gap) || above == 0 || below == 0 {
			return
		}
		ends := r.fans[above-1].ends
		a, b = ends[len(ends)-1].box, r.fans[below-1].ends[0].box
	}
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
