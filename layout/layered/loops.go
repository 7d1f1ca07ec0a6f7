package layered

// A loop leaves a box by its right or left side and comes back just below. The
// loops of one box take the two sides in turn, and there lie one below another.

// loopShape is the room that a loop takes.
type loopShape struct {
	reach  int  // from the box to the far side of the loop
	height int  // between its two ends
	span   int  // with its end labels
	slot   size // with all its labels, and a gap to the next
	hand   int
	offset int // from the first slot on that hand to this one
}

func (e *engine) shapeLoop(l *link, v *vertex) loopShape {
	shape := loopShape{reach: 2 * e.gap.edge, height: max(1, min(2*e.gap.edge, v.h/2))}
	beside := 0
	for end := range 2 {
		marker, text := l.marker[end], l.endLabel[end].size
		shape.reach = max(shape.reach, marker.w+e.gap.edge, text.w+2*e.gap.hair)
		shape.height = max(shape.height, marker.h+e.gap.hair)
		if !text.empty() {
			beside = max(beside, marker.h/2+e.gap.hair+text.h)
		}
	}
	text := l.label.size
	shape.span = shape.height + 2*beside
	shape.slot = size{shape.reach, max(shape.span, text.h) + e.gap.port}
	if !text.empty() {
		shape.slot.w += e.gap.hair + text.w
	}
	return shape
}

// reserveLoop makes room for a loop beside its box.
func (e *engine) reserveLoop(l *link) {
	if e.graph.Edges[l.edge].Invisible {
		return
	}
	it := &e.items[l.item()]
	v := &e.vertices[it.local]
	hand := right
	if it.loops[right] > it.loops[left] {
		hand = left
	}
	l.loop = e.shapeLoop(l, v)
	l.loop.hand, l.loop.offset = hand, it.loops[hand]
	it.loops[hand] += l.loop.slot.h
	v.looped[hand] = true
	v.reach[hand] = max(v.reach[hand], abs(v.side(hand))+l.loop.slot.w)
	v.depth = max(v.depth, it.loops[hand]-e.gap.port)
	needed := l.loop.span + 2
	if l.loop.offset > 0 {
		needed = it.loops[hand]
	}
	if needed > v.h {
		v.resize(size{v.w, needed + needed%2})
	}
}

func (e *engine) routeLoop(l *link) {
	it := &e.items[l.item()]
	v, way := &e.vertices[it.local], 2*l.loop.hand-1
	middle := v.y + v.h/2 - it.loops[l.loop.hand]/2 + l.loop.offset + l.loop.slot.h/2
	near := v.side(l.loop.hand)
	far := near + way*l.loop.reach
	top := middle - l.loop.height/2
	bottom := top + l.loop.height
	e.addPoint(near, top)
	e.addPoint(far, top)
	e.addPoint(far, bottom)
	e.addPoint(near, bottom)

	outside := func(x, y int, text size) rect {
		return e.onPage(rect{point{x + way*e.gap.hair - (1-l.loop.hand)*text.w, y}, text})
	}
	l.label = outside(far, middle-l.label.h/2, l.label.size)
	above, below := l.endLabel[upper].size, l.endLabel[lower].size
	l.endLabel[upper] = outside(near, top-l.marker[upper].h/2-e.gap.hair-above.h, above)
	l.endLabel[lower] = outside(near, bottom+l.marker[lower].h/2+e.gap.hair, below)
}
