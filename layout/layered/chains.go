package layered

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
