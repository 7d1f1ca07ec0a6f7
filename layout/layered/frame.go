package layered

// titleBand returns the depth of a group's margin on the side of its title.
func (it *item) titleBand() int {
	if it.title.empty() {
		return it.padding
	}
	return it.titleInset() + it.title.h + it.padding*2/3
}

// titleInset returns the distance from a group's frame down to its title.
func (it *item) titleInset() int { return (it.padding + 1) / 2 }

// drawFrame puts the frame and title round the packed content of a sealed
// group, and notes where its gates are.
func (e *engine) drawFrame(group int) {
	it, parts := &e.items[group], e.partsOf.at(group)
	content := it.box.size
	width := max(content.w, it.title.w) + 2*it.padding
	origin := point{(width - content.w) / 2, it.titleBand()}

	var links []int // a group with gates has one part
	if len(parts) == 1 {
		links = e.linksOf.at(parts[0])
	}
	for _, i := range links {
		if l := &e.links[i]; l.gate == Up && e.hasGatePoint(l) && !it.title.empty() {
			origin.x = max(origin.x, it.padding+it.title.w+e.gap.edge-e.gatePoint(l).x)
		}
	}
	it.box.size = size{max(width, origin.x+content.w+it.padding), origin.y + content.h + it.padding}
	it.title.point = point{it.padding, it.titleInset()}
	for _, p := range parts {
		e.parts[p].box.point = e.parts[p].box.add(origin)
	}
	for _, i := range links {
		if l := &e.links[i]; e.hasGatePoint(l) {
			at := e.gatePoint(l).add(origin)
			if l.gateAt = at.x; l.gate.level() {
				l.gateAt = at.y
			} else if l.gate == Up && !it.title.empty() {
				l.gatePlay[left] = min(l.gatePlay[left], at.x-it.padding-it.title.w-e.gap.edge)
			}
		}
	}
}

// setBox places an item. If it has had to grow, its content stays in the middle.
func (e *engine) setBox(index int, box rect) {
	old := e.items[index].box
	e.items[index].box = box
	for _, p := range e.partsOf.at(index) {
		e.parts[p].box.point = e.parts[p].box.add(point{box.w/2 - old.w/2, box.h/2 - old.h/2})
	}
}

// reachFrame carries the gate of a link out to the frame of its group.
func (e *engine) reachFrame(l *link) {
	frame, content := e.items[l.home].box, e.parts[e.items[l.item()].part].box
	shift := point{l.gateShift, 0}
	if l.gate.level() {
		shift = point{0, l.gateShift}
	}
	for i := l.points.start; i < l.points.end; i++ {
		e.points[i] = e.points[i].add(shift)
	}
	switch p := e.gatePoint(l); l.gate {
	case Up:
		p.y = -content.y
	case Down:
		p.y = frame.h - content.y
	case Left:
		p.x = -content.x
	default:
		p.x = frame.w - content.x
	}
}

func (e *engine) hasGatePoint(l *link) bool {
	return l.gate != Inherit && !e.graph.Edges[l.edge].Invisible
}

func (e *engine) gatePoint(l *link) *point {
	if l.ends[upper] == none {
		return &e.points[l.points.start]
	}
	return &e.points[l.points.end-1]
}
