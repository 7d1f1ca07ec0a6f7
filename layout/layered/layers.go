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

// buildLayers turns ranks into layers, and links into chains of segments that
// each join two neighbouring layers. Every cluster gets a border on each hand
// in each of its layers, with its own vertices between the two.
func (e *engine) buildLayers() error {
	e.chooseLayers()
	links := e.linksOf.at(e.part)
	allowance := 4*(e.boxes+len(links)) + 100_000
	borders := 0
	for _, c := range e.clusters[1:] {
		borders += 2 * (c.layers[lower] - c.layers[upper] + 1)
	}
	if borders > allowance {
		return errTangled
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

// chooseLayers numbers the slots in use, and moves boxes and clusters to them.
func (e *engine) chooseLayers() {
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
		if l := &e.links[i]; !l.loops() && !l.label.size.empty() {
			from, to := e.endSlot(l, upper)/slotsPerRank, e.endSlot(l, lower)/slotsPerRank
			if middle := (from + to) / 2; middle == from || used[middle*slotsPerRank+boxSlot] == 0 {
				used[middle*slotsPerRank+labelSlot] = 1
			}
		}
	}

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

// endLayer returns the layer of one end of a link. A gate at the side of the
// drawing is next to the other end.
func (e *engine) endLayer(l *link, end int) int {
	switch {
	case l.ends[end] != none && e.items[l.ends[end]].cluster:
		return e.clusters[e.items[l.ends[end]].local].layers[1-end]
	case l.ends[end] != none:
		return e.vertices[e.items[l.ends[end]].local].layer
	case e.gatePin(l) != 0:
		return e.endLayer(l, 1-end) + 2*end - 1
	}
	return e.clusters[0].layers[end]
}

// gatePin returns -1 or 1 for a gate on the left or right of the drawing.
func (e *engine) gatePin(l *link) int8 {
	switch {
	case l.gate.level() == e.dir.level():
		return 0
	case l.gate == Up || l.gate == Left:
		return -1
	}
	return 1
}

// longestAffordable returns how many layers a link may span for the bends to
// stay within the allowance, and about how many vertices the links then add.
func (e *engine) longestAffordable(links []int, allowance int) (longest, bends int) {
	counts := zeroed(e.stack, len(e.layers)) // of the links of each length
	e.stack = counts
	for _, i := range links {
		counts[max(0, e.endLayer(&e.links[i], lower)-e.endLayer(&e.links[i], upper))]++
	}
	rest := len(links)
	for length, count := range counts {
		more := count * max(0, length-1)
		if bends+more > allowance && length > 2*slotsPerRank {
			return length - 1, bends + detourVertices*rest
		}
		bends, rest = bends+more, rest-count
	}
	return len(e.layers), bends
}

// detourVertices is how many a link has that takes a detour.
const detourVertices = 4

// addChain adds the vertices and segments of a link. One that is longer than
// longest takes a detour: out by a gate on the right, and in by another.
func (e *engine) addChain(index, longest int) {
	l := &e.links[index]
	first, last := e.endVertex(index, upper), e.endVertex(index, lower)
	top, bottom := e.vertices[first].layer, e.vertices[last].layer
	from, to := e.vertices[first].cluster, e.vertices[last].cluster
	hidden, detour := e.graph.Edges[l.edge].Invisible, bottom-top > longest

	text, labelAt, leaveAt, rejoinAt := l.label.size, none, none, none
	if detour {
		leaveAt, rejoinAt = top+2, bottom-2
	}
	if !text.empty() {
		if labelAt = top + 1; !detour {
			labelAt = e.labelLayer(top, bottom)
		}
	}
	l.segments.start = len(e.segments)
	previous := first
	for layer := top + 1; layer < bottom; layer++ {
		v := e.addVertex(bend, index, e.passage(from, to, layer), layer)
		e.addSegment(previous, v, index, hidden)
		switch layer {
		case labelAt:
			e.vertices[v].kind = label
			e.vertices[v].resize(text)
		case leaveAt:
			e.vertices[v].kind, e.vertices[v].cluster, e.vertices[v].pin = gate, 0, 1
			layer = rejoinAt
			v = e.addVertex(gate, index, 0, layer)
			e.vertices[v].pin = 1
		}
		previous = v
	}
	e.addSegment(previous, last, index, hidden)
	l.segments.end = len(e.segments)

	for side, inner := range l.inner {
		if at := e.linkEnd(l, side); inner != none && !hidden {
			at.fixed, at.port = true, e.links[inner].gateAt-e.vertices[at.vertex].w/2
		}
	}
}

// linkEnd returns the upper or lower end of a link's chain.
func (d *drawing) linkEnd(l *link, which int) *end {
	return &d.segments[l.endSegment(which)].ends[which]
}

func (l *link) endSegment(end int) int {
	if end == upper {
		return l.segments.start
	}
	return l.segments.end - 1
}

func (e *engine) endVertex(index, end int) int {
	l := &e.links[index]
	switch {
	case l.ends[end] == none:
		v := e.addVertex(gate, index, 0, e.endLayer(l, end))
		e.vertices[v].pin = e.gatePin(l)
		return v
	case e.items[l.ends[end]].cluster:
		return e.addVertex(anchor, index, e.items[l.ends[end]].local, e.endLayer(l, end))
	}
	return e.items[l.ends[end]].local
}

// labelLayer returns a layer near the middle of a link for its label: one of
// labels if there is one, since those have room to spare.
func (e *engine) labelLayer(top, bottom int) int {
	middle := (top + bottom) / 2
	for _, slot := range [2]int{labelSlot, boxSlot} {
		for _, step := range [...]int{0, 1, -1, 2, -2} {
			if at := middle + step; top < at && at < bottom && e.layers[at].slot == slot {
				return at
			}
		}
	}
	return middle
}

// passage returns the cluster in which a link from one cluster to another
// passes a layer. It stays in those that it starts in for as long as they last,
// and then enters the others as soon as they begin.
func (e *engine) passage(from, to, layer int) int {
	for e.clusters[from].layers[lower] < layer {
		from = e.clusters[from].parent
	}
	for e.clusters[to].layers[upper] > layer {
		to = e.clusters[to].parent
	}
	for outer := to; outer != none; outer = e.clusters[outer].parent {
		if outer == from {
			return to
		}
	}
	return from
}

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
