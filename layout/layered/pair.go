package layered

// spreadPair sets two links between the same two boxes as far apart as their
// labels need, so that both run straight. It reports whether the fan is such
// a pair, and both boxes are wide enough or nearly so.
func (e *engine) spreadPair(index, side int, fan []int) bool {
	if len(fan) != 2 {
		return false
	}
	var labels, beyond [2]*vertex
	for hand, s := range fan {
		at := e.segments[s].ends[side].vertex
		if labels[hand] = &e.vertices[at]; labels[hand].kind != label && labels[hand].kind != bend {
			return false
		}
		far := e.segments[e.fan(at, side)[0]].ends[side].vertex
		if beyond[hand] = &e.vertices[far]; beyond[hand].kind != box || e.isPointed(far) || len(e.fan(far, 1-side)) != 2 {
			return false
		}
	}
	v, step := &e.vertices[index], labels[left].reach[right]+e.gap.edge+labels[right].reach[left]
	if labels[left].w+labels[right].w == 0 || beyond[left] != beyond[right] || e.isPointed(index) {
		return false
	}
	if step < e.pitch(fan, 1, side) || max(e.growthFor(v, step), e.growthFor(beyond[left], step)) > e.gap.edge*3/2 {
		return false
	}
	v.resize(size{v.w + e.growthFor(v, step), v.h})
	e.segments[fan[left]].ends[1-side].port, e.segments[fan[right]].ends[1-side].port = -step/2, step-step/2
	return true
}

// growthFor returns how much wider a box must be for ports a distance apart.
func (e *engine) growthFor(v *vertex, distance int) int {
	short := max(0, (distance+1)/2-e.portRange(v))
	if e.items[v.owner].ports == Side {
		return 2 * short
	}
	return 4 * short
}
