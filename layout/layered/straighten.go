package layered

import (
	"math"
	"slices"
)

// straighten saves bends once the vertices stand: both bends of a segment by
// sliding its ports into line, or one by leaving a box from its side.
func (e *engine) straighten() {
	e.leaveSideways(true)
	for i := range e.segments {
		if s := &e.segments[i]; !s.hidden && !e.isStraight(s) {
			e.slideIntoLine(i)
		}
	}
	e.leaveSideways(false)
	for v := range e.boxes {
		for side := range 2 {
			e.recentre(v, side)
		}
	}
}

func (d *drawing) isStraight(s *segment) bool {
	return d.portX(&s.ends[upper]) == d.portX(&s.ends[lower])
}

func (e *engine) slideIntoLine(index int) {
	s := &e.segments[index]
	a, b := e.portX(&s.ends[upper]), e.portX(&s.ends[lower])
	tiny := abs(a-b) < e.gap.edge
	lowA, highA := e.leeway(index, lower, tiny)
	lowB, highB := e.leeway(index, upper, tiny)
	low, high := max(lowA, lowB), min(highA, highB)
	if low > high {
		return
	}
	// A port that is alone on its side looks best in the middle.
	x := (a + b) / 2
	if many, others := len(e.fan(s.ends[upper].vertex, lower)), len(e.fan(s.ends[lower].vertex, upper)); many > others {
		x = b
	} else if many < others {
		x = a
	}
	x = max(low, min(x, high))
	e.slide(index, lower, x)
	e.slide(index, upper, x)
}

// leeway returns between which x the port of a segment can slide on the vertex
// that has it on the given side. It may push its neighbours, unless they are
// straight. A port keeps near the middle unless it is forced.
func (e *engine) leeway(index, side int, forced bool) (low, high int) {
	near := &e.segments[index].ends[1-side]
	v, x := &e.vertices[near.vertex], e.portX(near)
	if v.kind != box || v.crowded[side] || near.aside {
		return x, x
	}
	fan, room := e.visible(near.vertex, side), e.portRange(v)
	at := slices.Index(fan, index)
	var limit [2]int
	for hand, way := range [2]int{-1, 1} {
		i, pushed := at, 0
		for ; 0 <= i+way && i+way < len(fan) && !e.segments[fan[i+way]].ends[1-side].aside; i += way {
			pushed += e.pitch(fan, max(i, i+way), side)
			if e.isStraight(&e.segments[fan[i+way]]) {
				i += way
				break
			}
		}
		if s := &e.segments[fan[i]]; i != at && e.isStraight(s) {
			limit[hand] = e.portX(&s.ends[1-side]) - way*pushed
			continue
		}
		edge := v.x + way*min(room, v.reach[hand]-e.elbowRoom(fan, i, side, hand))
		if hand == left {
			edge = max(edge, e.titleEnd(v, side))
		}
		limit[hand] = edge - way*pushed
	}
	if !forced {
		switch {
		case e.items[v.owner].ports == Point && len(fan) == 1:
			room = 0
		case len(fan) == 1:
			room = min(room, v.w*tune[7]/100)
		}
		limit = [2]int{max(limit[left], v.x-room), min(limit[right], v.x+room)}
	}
	return min(x, limit[left]), max(x, limit[right])
}

// titleEnd returns the least x at which an edge clears the titles of the
// clusters that end on one side of v.
func (e *engine) titleEnd(v *vertex, side int) int {
	x := math.MinInt
	for c := v.cluster; c != 0 && side == e.titleSide() && e.clusters[c].layers[side] == v.layer; c = e.clusters[c].parent {
		if !e.group(c).title.empty() {
			x = max(x, e.vertices[e.clusters[c].borders[left]].x+e.titleReach(c))
		}
	}
	return x
}

// slide moves a port to x, within its leeway, and pushes its neighbours along.
func (e *engine) slide(index, side, x int) {
	near := &e.segments[index].ends[1-side]
	if e.portX(near) == x {
		return
	}
	way := 1
	if x < e.portX(near) {
		way = -1
	}
	near.port = x - e.vertices[near.vertex].x
	fan := e.visible(near.vertex, side)
	for i := slices.Index(fan, index); 0 <= i+way && i+way < len(fan); i += way {
		next := &e.segments[fan[i+way]].ends[1-side]
		port := near.port + way*e.pitch(fan, max(i, i+way), side)
		if next.aside || way*next.port >= way*port {
			return
		}
		next.port, near = port, next
	}
}

// recentre moves a port that has been left alone on its side to the middle.
func (e *engine) recentre(v, side int) {
	if e.vertices[v].aside == [2]uint8{} {
		return
	}
	lone := none
	for _, s := range e.visible(v, side) {
		if !e.segments[s].ends[1-side].aside {
			if lone != none {
				return
			}
			lone = s
		}
	}
	if lone != none && !e.isStraight(&e.segments[lone]) {
		low, high := e.leeway(lone, side, true)
		x := max(low, min(e.vertices[v].x, high))
		if abs(x-e.portX(&e.segments[lone].ends[side])) >= e.gap.edge {
			e.slide(lone, side, x)
		}
	}
}

// leaveSideways takes the outer segments of fans out by the sides of their
// boxes: of the pointed ones, or of the rest.
func (e *engine) leaveSideways(pointed bool) {
	for v := range e.boxes {
		if (e.items[e.vertices[v].owner].ports == Point) != pointed {
			continue
		}
		for _, side := range [2]int{lower, upper} {
			if fan := e.visible(v, side); len(fan) > 0 {
				e.comb(v, side, left, fan)
				e.comb(v, side, right, fan)
			}
		}
	}
}

// comb takes the outermost segment of a fan out by one hand of its box, if the
// way is free, and with it those next to it that can share its line.
func (e *engine) comb(index, side, hand int, fan []int) {
	v, way := &e.vertices[index], 2*hand-1
	narrow := e.items[v.owner].ports == Point || v.h < 3*e.gap.edge
	if v.looped[hand] || narrow && v.aside[hand] != 0 {
		return
	}
	outer := hand * (len(fan) - 1)
	for i := outer; 0 <= i && i < len(fan); i -= way {
		s := &e.segments[fan[i]]
		near, far := &s.ends[1-side], &s.ends[side]
		x, leaves := e.portX(far), e.vertices[far.vertex].pin != 0
		_, label := e.adornment(fan[i], side)
		switch {
		case near.fixed || e.isStraight(s) || !label.empty():
			return
		case i != outer && (leaves || e.vertices[e.segments[fan[outer]].ends[side].vertex].pin != 0 || !e.mayShare(fan[i+way], fan[i], side)):
			return
		case way*(x-v.side(hand)) < e.stub(fan[i], side) && !(leaves && way == int(e.vertices[far.vertex].pin)):
			return
		case !leaves && !e.suitsSide(v, s, len(fan)):
			return
		case x < e.titleEnd(v, side) || !e.isFree(v, hand, x):
			return
		}
		near.aside, near.port = true, x-v.x
		v.aside[hand] |= 1 << side
		v.reach[hand] = max(v.reach[hand], way*near.port)
	}
}

// suitsSide reports whether a segment reads well from the side of a box.
func (e *engine) suitsSide(v *vertex, s *segment, fan int) bool {
	l := &e.links[s.link]
	return e.items[v.owner].ports == Point || l.reversed || fan >= tune[8]
}

// isFree reports whether a line can run from one hand of v to x and turn there.
func (e *engine) isFree(v *vertex, hand, x int) bool {
	row, way := e.rows.at(v.layer), 2*hand-1
	at := v.pos + way
	if at < 0 || at >= len(row) {
		return true
	}
	next := &e.vertices[row[at]]
	gap := e.gap.edge
	if next.kind == leftBorder && hand == left {
		gap = max(gap, e.between(next, v))
	}
	return next.pin != 0 || way*(next.x-x) >= next.reach[1-hand]+gap
}
