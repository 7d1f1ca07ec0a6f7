package layered

// route writes the drawing out, turned to its direction: the boxes of its
// items, and the points and labels of its links.
func (e *engine) route() {
	e.parts[e.part].box.size = e.dir.turn(e.extent)
	for i := range e.boxes {
		v := &e.vertices[i]
		e.setBox(v.owner, e.onPage(v.rect()))
	}
	for c := 1; c < len(e.clusters); c++ {
		e.frameCluster(c)
	}
	for _, i := range e.linksOf.at(e.part) {
		l := &e.links[i]
		if e.graph.Edges[l.edge].Invisible {
			continue
		}
		l.points.start = len(e.points)
		if l.loops() {
			e.routeLoop(l)
		} else {
			e.routeChain(l)
		}
		l.points.end = len(e.points)
	}
}

func (v *vertex) rect() rect { return rect{point{v.side(left), v.y}, v.size} }

func (d *drawing) onPage(r rect) rect { return d.dir.onPage(r, d.extent.h) }

func (e *engine) addPoint(x, y int) {
	e.points = append(e.points, e.onPage(rect{point: point{x, y}}).point)
}

func (e *engine) frameCluster(index int) {
	c, group := &e.clusters[index], e.group(index)
	if group.lane {
		c.y[lower] = e.extent.h
	}
	x := e.vertices[c.borders[left]].x
	group.box = e.onPage(rect{point{x, c.y[upper]}, size{e.vertices[c.borders[right]].x - x, c.y[lower] - c.y[upper]}})
	group.title.y = group.titleInset()
	if e.dir == Left { // its room is where the flow starts
		group.title.x = group.box.w - group.padding - group.title.w
	}
}

func (e *engine) routeChain(l *link) {
	e.routeEnd(l, upper)
	for i := l.segments.start; i < l.segments.end; i++ {
		s := &e.segments[i]
		if v := &e.vertices[s.ends[upper].vertex]; v.kind == label {
			l.label = e.onPage(v.rect())
		}
		if e.isStraight(s) {
			continue
		}
		y := s.y
		e.addPoint(e.portX(&s.ends[upper]), y)
		if s.dodges {
			e.addPoint(s.dodgeX, y)
			y = s.dodgeY
			e.addPoint(s.dodgeX, y)
		}
		e.addPoint(e.portX(&s.ends[lower]), y)
	}
	e.routeEnd(l, lower)
}

// routeEnd adds the points at the upper or lower end of a link. At a gate in
// the side there are none: the link ends with its track.
func (e *engine) routeEnd(l *link, end int) {
	at, side := e.linkEnd(l, end), 1-end
	v := &e.vertices[at.vertex]
	if at.aside {
		e.routeAside(l, end)
		return
	}
	if v.pin != 0 {
		return
	}
	x, y := e.portX(at), v.y+side*v.h
	if v.kind == anchor {
		y = e.clusters[v.cluster].y[side]
	}
	e.addPoint(x, y)

	if text := l.endLabel[end].size; !text.empty() {
		r := rect{point{x + l.marker[end].h/2 + e.gap.hair, y + e.gap.hair}, text}
		if e.labelsLeft(at, side) {
			r.x = 2*x - r.x - r.w
		}
		if side == upper {
			r.y = 2*y - r.y - r.h
		}
		l.endLabel[end] = e.onPage(r)
	}
}

// routeAside adds the points where a link leaves a box by its left or right.
func (e *engine) routeAside(l *link, end int) {
	at, side := e.linkEnd(l, end), 1-end
	v, hand := &e.vertices[at.vertex], left
	if at.port > 0 {
		hand = right
	}
	y := v.y + v.h/2
	if v.aside[hand] != 1<<side { // the other fan leaves here too
		y += (2*side - 1) * min(v.h/5, e.gap.edge)
	} else if l.gate != Inherit && e.gatePin(l) != 0 && !e.isPointed(at.vertex) {
		l.gatePlay = [2]int{v.h / 4, v.h / 4}
	}
	xs := [2]int{v.side(hand), e.portX(at)}
	e.addPoint(xs[end], y)
	e.addPoint(xs[side], y)
}

// labelsLeft reports whether an end is in the left half of its fan.
func (e *engine) labelsLeft(at *end, side int) bool {
	fan := e.visible(at.vertex, side)
	return len(fan) > 1 && at.port <= e.segments[fan[len(fan)/2-1]].ends[1-side].port
}
