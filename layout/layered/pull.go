package layered

// pullStraight draws the ends of a segment towards each other.
func (e *engine) pullStraight(index int) {
	s := &e.segments[index]
	v, w := &e.vertices[s.ends[upper].vertex], &e.vertices[s.ends[lower].vertex]
	if v.block == w.block || v.pin != 0 || w.pin != 0 {
		return
	}
	weight := stepCost * e.weight(&e.links[s.link])
	distance, pull, push := 0, weight, weight
	for end, at := range s.ends {
		aim, way := e.aim(index, 1-end), 1-2*end
		distance += way * aim
		if outward := way * (aim - at.port); outward > 0 && e.isPointed(at.vertex) {
			push += cornerCost
		} else if outward < 0 && e.isPointed(at.vertex) {
			pull += cornerCost
		}
	}
	e.tie(v, w, distance, pull, push)
}

// aim returns where, from the middle of the vertex that has it on the given
// side, a segment would best run. The outer segments of a pointed box, and
// those that pass the next rank by, aim past the corner, to leave by the side.
func (e *engine) aim(index, side int) int {
	near := &e.segments[index].ends[1-side]
	v := &e.vertices[near.vertex]
	if side == upper && e.wouldStagger(index) {
		return e.linkEnd(&e.links[e.segments[index].link], upper).port
	}
	if far := &e.vertices[e.segments[index].ends[side].vertex]; v.kind != box || near.port == 0 || near.fixed || far.cluster != v.cluster {
		return near.port
	}
	if !e.isPointed(near.vertex) && (v.main[side] == none || !e.passesBy(index, side)) {
		return near.port
	}
	fan := e.visible(near.vertex, side)
	switch {
	case index == fan[0] && near.port < 0 && !v.looped[left]:
		return -v.w/2 - e.sideStub(index, side)
	case index == fan[len(fan)-1] && near.port > 0 && !v.looped[right]:
		return v.w - v.w/2 + e.sideStub(index, side)
	}
	return near.port
}

// wouldStagger reports whether a segment ends a link between two sealed groups
// which, to make it straight, would have to stand far out of line.
func (e *engine) wouldStagger(index int) bool {
	s := &e.segments[index]
	if !s.ends[lower].fixed || index != e.links[s.link].endSegment(lower) {
		return false
	}
	from, to := e.linkEnd(&e.links[s.link], upper), &s.ends[lower]
	return from.fixed && 4*abs(from.port-to.port) > max(e.vertices[from.vertex].w, e.vertices[to.vertex].w)
}

// passesBy reports whether a segment leads past the boxes of the next rank.
func (e *engine) passesBy(index, side int) bool {
	l := &e.links[e.segments[index].link]
	for i := index; l.segments.start <= i && i < l.segments.end && abs(i-index) < slotsPerRank; i += 2*side - 1 {
		if v := &e.vertices[e.segments[i].ends[side].vertex]; e.layers[v.layer].slot == boxSlot {
			return v.kind == bend || v.kind == label
		}
	}
	return false
}

// stub returns how far a segment must run straight from a vertex.
func (e *engine) stub(index, side int) int {
	marker, label := e.adornment(index, side)
	length := max(e.gap.edge, marker.w+e.gap.port)
	if !label.empty() {
		length = max(length, e.gap.hair+label.h+e.gap.edge)
	}
	return length
}

// sideStub is stub for a segment that leaves by the left or right. A shorter
// run before its turn would look like a hook.
func (e *engine) sideStub(index, side int) int { return max(e.stub(index, side), e.gap.edge*5/3) }
