package layered

import "slices"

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
	var links []int // a group with gates has one part
	if len(parts) == 1 {
		links = e.linksOf.at(parts[0])
	}
	free, margin := e.openingBetweenGates(it, links)
	origin := point{margin, it.titleBand()}
	it.box.size = size{max(content.w+2*margin, it.title.w+2*it.padding), origin.y + content.h + it.padding}
	it.title.y = it.titleInset()
	it.setTitle(free, it.box.w)
	for _, p := range parts {
		e.parts[p].box.point = e.parts[p].box.add(origin)
	}
	for _, i := range links {
		if l := &e.links[i]; e.hasGatePoint(l) {
			at := e.gatePoint(l).add(origin)
			if l.gateAt = at.x; l.gate.level() {
				l.gateAt = at.y
			} else if l.gate == Up && !it.title.empty() {
				hand, distance := left, at.x-it.title.x-it.title.w
				if at.x < it.title.x {
					hand, distance = right, it.title.x-at.x
				}
				l.gatePlay[hand] = min(l.gatePlay[hand], distance-e.gap.title)
			}
		}
	}
}

// openingBetweenGates returns the first stretch of a sealed group's top that
// fits its title, and the margin that the content needs on each hand for there
// to be one.
func (e *engine) openingBetweenGates(it *item, links []int) (free span, margin int) {
	margin = it.padding + max(0, it.title.w-it.box.w)/2
	gates := e.stack[:0]
	for _, i := range links {
		if l := &e.links[i]; l.gate == Up && e.hasGatePoint(l) && !it.title.empty() {
			gates = append(gates, e.gatePoint(l).x)
		}
	}
	if e.stack = gates; len(gates) == 0 {
		return span{}, margin
	}
	slices.Sort(gates)
	needed := it.padding + it.title.w + e.gap.title
	leftMargin, last := max(margin, needed-gates[0]), gates[len(gates)-1]
	rightMargin := max(margin, needed-(it.box.w-last))
	if leftMargin <= margin+e.gap.edge { // the left is worth a little width
		return span{}, leftMargin
	}
	for i := 1; i < len(gates); i++ {
		if free = (span{margin + gates[i-1] + e.gap.title, margin + gates[i] - e.gap.title}); free.end-free.start >= it.title.w {
			return free, margin
		}
	}
	if leftMargin <= rightMargin+e.gap.edge {
		return span{}, leftMargin
	}
	return span{rightMargin + last + e.gap.title, it.box.w + 2*rightMargin - it.padding}, rightMargin
}

// setBox places an item. If it has had to grow, its content stays in the middle.
func (e *engine) setBox(index int, box rect) {
	it := &e.items[index]
	shift := point{box.w/2 - it.box.w/2, box.h/2 - it.box.h/2}
	if it.box = box; it.title.x > it.padding { // it lies between gates
		it.title.x += shift.x
	}
	for _, p := range e.partsOf.at(index) {
		e.parts[p].box.point = e.parts[p].box.add(shift)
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
