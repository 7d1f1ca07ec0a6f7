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
// group, and carries its gates out to the frame.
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
		if l := &e.links[i]; l.gate == Up && l.points != (span{}) && !it.title.empty() {
			origin.x = max(origin.x, it.padding+it.title.w+e.gap.edge-e.gatePoint(l).x)
		}
	}
	it.box.size = size{max(width, origin.x+content.w+it.padding), origin.y + content.h + it.padding}
	it.title.point = point{it.padding, it.titleInset()}
	for _, p := range parts {
		e.parts[p].box.point = e.parts[p].box.add(origin)
	}

	for _, i := range links {
		l := &e.links[i]
		if l.gate == Inherit || l.points == (span{}) {
			continue
		}
		switch p := e.gatePoint(l); l.gate {
		case Up:
			p.y, l.gateAt = -origin.y, origin.x+p.x
		case Down:
			p.y, l.gateAt = it.box.h-origin.y, origin.x+p.x
		case Left:
			p.x, l.gateAt = -origin.x, origin.y+p.y
		default:
			p.x, l.gateAt = it.box.w-origin.x, origin.y+p.y
		}
	}
}

func (e *engine) gatePoint(l *link) *point {
	if l.ends[upper] == none {
		return &e.points[l.points.start]
	}
	return &e.points[l.points.end-1]
}
