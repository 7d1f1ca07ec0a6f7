package layered

import "slices"

// Each rank has four slots. Those that hold something become layers.
const (
	headSlot  = iota // anchors on the tops of clusters
	boxSlot          // boxes
	footSlot         // anchors on the bottoms of clusters
	labelSlot        // labels of edges to the next rank
	slotsPerRank
)

// baseAllowance is how many vertices or links any graph may have added to it,
// on top of a share for each of its own nodes and edges.
const baseAllowance = 100_000

// buildLayers turns ranks into layers, and links into chains of segments that
// each join two neighbouring layers. Every cluster gets a border on each hand
// in each of its layers, with its own vertices between the two.
func (e *engine) buildLayers() error {
	e.chooseLayers()
	links := e.linksOf.at(e.part)
	allowance := 2*(e.boxes+len(links)) + baseAllowance/e.thrift
	borders := 0
	for _, c := range e.clusters[1:] {
		borders += 2 * (c.layers[lower] - c.layers[upper] + 1)
	}
	if borders > allowance {
		return ErrTangled
	}
	longest, bends := e.longestAffordable(links, allowance)
	e.vertices = slices.Grow(e.vertices, bends+borders)
	e.segments = slices.Grow(e.segments, bends+borders+len(links))
	for _, i := range links {
		if l := &e.links[i]; l.loops() {
			e.reserveLoop(l)
		} else {
			e.addChain(i, longest)
		}
	}
	e.addBorders()
	e.incident.fill(2*len(e.vertices), 2*len(e.segments), func(i int) int {
		return 2*e.segments[i/2].ends[1-i%2].vertex + i%2
	})
	for i := range e.incident.all {
		e.incident.all[i] /= 2
	}
	e.fillRows()
	return nil
}

// endSlot returns the slot of one end of a link, before chooseLayers is done.
func (e *engine) endSlot(l *link, end int) int {
	if l.ends[end] == none {
		return end*(e.clusters[0].layers[lower]+1)*slotsPerRank + boxSlot
	}
	it := &e.items[l.ends[end]]
	if it.cluster {
		return e.clusters[it.local].layers[1-end]*slotsPerRank + footSlot*(1-end)
	}
	return e.vertices[it.local].layer*slotsPerRank + boxSlot
}

// markSlots returns a one for each slot that holds something.
func (e *engine) markSlots() []int {
	used := zeroed(e.slots, (e.clusters[0].layers[lower]+2)*slotsPerRank)
	e.slots = used
	if e.boxes == 0 {
		used[slotsPerRank+boxSlot] = 1
	}
	for v := range e.boxes {
		used[e.vertices[v].layer*slotsPerRank+boxSlot] = 1
	}
	links := e.linksOf.at(e.part)
	for _, i := range links {
		used[e.endSlot(&e.links[i], upper)], used[e.endSlot(&e.links[i], lower)] = 1, 1
	}
	for _, i := range links {
		if l := &e.links[i]; !l.loops() && !l.label.empty() {
			from, to := e.endSlot(l, upper)/slotsPerRank, e.endSlot(l, lower)/slotsPerRank
			if middle := (from + to) / 2; middle == from || used[middle*slotsPerRank+boxSlot] == 0 {
				used[middle*slotsPerRank+labelSlot] = 1
			}
		}
	}
	return used
}

// chooseLayers numbers the slots in use, and moves boxes and clusters to them.
func (e *engine) chooseLayers() {
	used := e.markSlots()
	e.layers = e.layers[:0]
	last := none
	for slot := range used {
		if used[slot] == 0 {
			used[slot] = none
			continue
		}
		if last != none {
			e.layers[len(e.layers)-1].gap = e.slotGap(last, slot)
		}
		used[slot], last = len(e.layers), slot
		e.layers = append(e.layers, layer{slot: slot % slotsPerRank})
	}
	for v := range e.boxes {
		e.vertices[v].layer = used[e.vertices[v].layer*slotsPerRank+boxSlot]
	}
	for c := 1; c < len(e.clusters); c++ {
		for side, rank := range e.clusters[c].layers {
			layer := used[rank*slotsPerRank+footSlot*side]
			if layer == none {
				layer = used[rank*slotsPerRank+boxSlot]
			}
			e.clusters[c].layers[side] = layer
		}
	}
	e.clusters[0].layers = [2]int{0, len(e.layers) - 1}
}

// slotGap returns the least distance between the layers of two slots.
func (e *engine) slotGap(from, to int) int {
	ranks := to/slotsPerRank - from/slotsPerRank
	switch {
	case from%slotsPerRank == labelSlot:
		return (ranks-1)*e.gap.rank + e.gap.rank/2
	case to%slotsPerRank == labelSlot:
		return ranks*e.gap.rank + e.gap.rank/2
	case from < slotsPerRank || to/slotsPerRank > e.clusters[0].layers[lower]:
		return 0 // next to the gates
	}
	return ranks * e.gap.rank
}

// addBorders adds each border of each cluster as a chain of vertices.
func (e *engine) addBorders() {
	for i := 1; i < len(e.clusters); i++ {
		c := &e.clusters[i]
		for hand := range 2 {
			c.borders[hand] = len(e.vertices)
			for layer := c.layers[upper]; layer <= c.layers[lower]; layer++ {
				if v := e.addVertex(leftBorder+kind(hand), none, i, layer); layer > c.layers[upper] {
					e.addSegment(v-1, v, none, true)
				}
			}
		}
	}
}

// fillRows puts the vertices in their layers, nested as their clusters are.
func (e *engine) fillRows() {
	// A cluster takes a range of keys: one for its left border, one for its
	// own vertices, the ranges of its children, and one for its right border.
	n := len(e.clusters)
	e.marks = zeroed(e.marks, 3*n)
	width, start, next := e.marks[:n], e.marks[n:2*n], e.marks[2*n:]
	for c := n - 1; c >= 0; c-- {
		if width[c] += 3; c > 0 {
			width[e.clusters[c].parent] += width[c]
		}
	}
	next[0] = 2
	for c := 1; c < n; c++ {
		parent := e.clusters[c].parent
		start[c], next[c] = next[parent], next[parent]+2
		next[parent] += width[c]
	}
	e.index.fill(width[0], len(e.vertices), func(i int) int {
		switch v := &e.vertices[i]; {
		case v.kind == leftBorder || v.pin < 0:
			return start[v.cluster]
		case v.kind == rightBorder || v.pin > 0:
			return next[v.cluster]
		default:
			return start[v.cluster] + 1
		}
	})
	e.rows.fillFrom(len(e.layers), e.index.all, func(v int) int { return e.vertices[v].layer })
}
