package layered

import "math"

// fork is a box that should lie midway between the far ends of two segments.
type fork struct {
	vertex, side int
	segments     [2]int
}

// align chooses the segments that will be straight: at most one on each side
// of a vertex, and no two that cross. A segment is chosen if it is the middle
// one at both of its ends.
func (e *engine) align() {
	e.forks = e.forks[:0]
	wanted := zeroed(e.marks, len(e.segments)) // by how many of its ends
	e.marks = wanted
	for v := range e.vertices {
		for side := range 2 {
			if s := e.favourite(v, side); s != none && e.mayLead(&e.vertices[v]) && !e.wouldStagger(s) {
				wanted[s]++
			}
		}
	}
	for layer := range len(e.layers) - 1 {
		for urgency := 2; urgency >= 0; urgency-- {
			e.alignLayer(e.rows.at(layer), wanted, urgency)
		}
	}
}

// mayLead reports whether v may be tied to a neighbour. A gate at the side is
// placed apart, and anchors side by side would drag their cluster wide.
func (d *drawing) mayLead(v *vertex) bool { return v.pin == 0 && (v.kind != anchor || d.isAlone(v)) }

// favourite returns the middle one of the most direct segments on one side of
// v. If there are two, it notes a fork and returns none.
func (e *engine) favourite(v, side int) int {
	fan := e.fan(v, side)
	if len(fan) == 0 {
		return none
	}
	if len(fan) == 1 {
		return fan[0]
	}
	best, most := e.stack[:0], math.MinInt
	for _, s := range fan {
		directness := e.directness(&e.segments[s], side)
		if directness > most {
			best, most = best[:0], directness
		}
		if directness == most {
			best = append(best, s)
		}
	}
	e.stack = best
	a, b := best[(len(best)-1)/2], best[len(best)/2]
	if e.parallel(a, b, side) || e.segments[a].ends[1-side].fixed {
		return min(a, b)
	}
	e.vertices[v].forks[side] = true
	e.forks = append(e.forks, fork{v, side, [2]int{a, b}})
	return none
}

// directness ranks a segment's claim to be straight: links with the flow before
// those against it, the heavy before the light, and the short before the long.
func (e *engine) directness(s *segment, side int) int {
	l := &e.links[s.link]
	switch {
	case e.vertices[s.ends[side].vertex].pin != 0:
		return -3
	case s.hidden:
		return -2
	case l.reversed && l.main:
		return -1
	}
	return e.weight(l)*len(e.layers) - (l.segments.end - l.segments.start)
}

// urgency is highest for borders, and next for the inner segments of long links.
func (e *engine) urgency(s *segment) int {
	switch {
	case s.link == none:
		return 2
	case e.vertices[s.ends[upper].vertex].kind != box && e.vertices[s.ends[lower].vertex].kind != box:
		return 1
	}
	return 0
}

// alignLayer chooses the wanted segments of one urgency below a row that cross
// none chosen before.
func (e *engine) alignLayer(row, wanted []int, urgency int) {
	lowerPos := func(s int) int { return e.vertices[e.segments[s].ends[lower].vertex].pos }
	last, next := none, 0 // the place reached below, and the next vertex in row that is aligned
	for i, v := range row {
		if s := e.vertices[v].main[lower]; s != none {
			last = lowerPos(s)
			continue
		}
		for _, s := range e.fan(v, lower) {
			if wanted[s] < 2 || e.urgency(&e.segments[s]) != urgency || lowerPos(s) <= last {
				continue
			}
			for next = max(next, i+1); next < len(row) && e.vertices[row[next]].main[lower] == none; {
				next++
			}
			if next == len(row) || lowerPos(s) < lowerPos(e.vertices[row[next]].main[lower]) {
				last = lowerPos(s)
				e.vertices[v].main[lower], e.vertices[e.segments[s].ends[lower].vertex].main[upper] = s, s
			}
		}
	}
}
