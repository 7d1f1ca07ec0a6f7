package layered

import (
	"math"
	"slices"
)

// part is a set of items in one sealed group that links and clusters hold
// together.
type part struct {
	home       int
	box        rect // on the page, from the corner of home
	opensShelf bool
}

// findParts gathers items and links into parts, in the author's order. Lanes
// and gates need the whole width of their group, so its content is one part.
func (e *engine) findParts() {
	// Each item leads to the one that stands for its part. The entries after
	// those stand for the whole content of a group.
	whole := len(e.items)
	sets := zeroed(e.marks, 2*whole)
	e.marks = sets
	for i := range sets {
		sets[i] = i
	}
	find := func(i int) int {
		for ; sets[i] != i; i = sets[i] {
			sets[i] = sets[sets[i]]
		}
		return i
	}
	undivided := zeroed(e.stack, whole)
	e.stack = undivided
	if e.lanes {
		undivided[e.root()] = 1
	}
	for i := range e.links {
		if l := &e.links[i]; l.gate != Inherit {
			undivided[l.home] = 1
		} else {
			sets[find(l.ends[upper])] = find(l.ends[lower])
		}
	}
	for _, i := range e.sequence {
		if it := &e.items[i]; undivided[it.home] != 0 {
			sets[find(i)] = find(whole + it.home)
		} else if it.parent != it.home {
			sets[find(i)] = find(it.parent)
		}
	}

	e.parts = e.parts[:0]
	numbers := zeroed(e.stack, 2*whole) // from one
	e.stack = numbers
	for _, i := range e.sequence {
		set := find(i)
		if numbers[set] == 0 {
			e.parts = append(e.parts, part{home: e.items[i].home})
			numbers[set] = len(e.parts)
		}
		e.items[i].part = numbers[set] - 1
	}
	e.partsOf.fill(len(e.items), len(e.parts), func(p int) int { return e.parts[p].home })
	e.itemsOf.fillFrom(len(e.parts), e.sequence, func(i int) int { return e.items[i].part })
	e.linksOf.fill(len(e.parts), len(e.links), func(l int) int { return e.items[e.links[l].item()].part })
	e.points = slices.Grow(e.points[:0], 4*len(e.links))
	hard := 0
	for p := range e.parts {
		if len(e.linksOf.at(p)) > 8 {
			hard++
		}
	}
	e.thrift = max(1, hard/16)
}

// pack sets the parts of a group side by side across its flow, on as many
// shelves as keeps the whole in shape, and gives the group their size.
func (e *engine) pack(group int) {
	parts, dir := e.partsOf.at(group), e.packing(group)
	limit := e.shelfLength(parts, dir)
	var total size
	var column rect // the last column of the last shelf, as far as it is filled
	for i, p := range parts {
		r := rect{size: dir.turn(e.parts[p].box.size)}
		below := column.y + column.h + e.gap.node
		switch {
		case i == 0:
		case below+r.h <= total.h && r.w <= column.w*3/2:
			r.point = point{column.x, below}
		case column.x+column.w+e.gap.node+r.w/2 <= limit:
			column = rect{point: point{column.x + column.w + e.gap.node, column.y}}
			r.point = column.point
		default:
			column = rect{point: point{0, total.h + e.gap.node}}
			r.point, e.parts[p].opensShelf = column.point, true
		}
		column.size = size{max(column.w, r.w), r.y + r.h - column.y}
		total = size{max(total.w, r.x+r.w), max(total.h, r.y+r.h)}
		e.parts[p].box = r
	}
	e.centreShelves(parts, total.w)
	for _, p := range parts {
		e.parts[p].box = dir.onPage(e.parts[p].box, total.h)
	}
	e.items[group].box.size = dir.turn(total)
}

// centreShelves moves each shelf of parts to the middle of a width.
func (e *engine) centreShelves(parts []int, width int) {
	for len(parts) > 0 {
		n, end := 0, 0
		for ; n == 0 || n < len(parts) && !e.parts[parts[n]].opensShelf; n++ {
			box := e.parts[parts[n]].box
			end = max(end, box.x+box.w)
		}
		for _, p := range parts[:n] {
			e.parts[p].box.x += (width - end) / 2
		}
		parts = parts[n:]
	}
}

// packing returns the direction across which a group's parts are set. With
// nothing to flow, a direction that the author gave says how to line them up.
func (e *engine) packing(group int) Direction {
	it := &e.items[group]
	if group == e.root() || it.flows || e.graph.Groups[group-len(e.graph.Nodes)].Direction == Inherit {
		return it.dir
	}
	if it.dir.level() {
		return Down
	}
	return Right
}

// shelfLength returns a length that divides the parts into even shelves.
func (e *engine) shelfLength(parts []int, dir Direction) int {
	length, longest, area := 0, 0, 0.0
	for _, p := range parts {
		s := dir.turn(e.parts[p].box.size)
		length += s.w + e.gap.node
		longest = max(longest, s.w)
		area += float64(float64(s.w+e.gap.node) * float64(s.h+e.gap.node))
	}
	const shortShelf = 36 // in gaps between nodes: about a page
	limit := max(longest, shortShelf*e.gap.node, int(math.Sqrt(2.75*area)))
	return length / max(1, (length+limit-1)/limit)
}
