package layered

// leaveSideways takes the outer segments of fans out by the sides of their
// boxes, which saves each a bend: from the pointed boxes, or from the rest.
func (e *engine) leaveSideways(pointed bool) {
	for v := range e.boxes {
		if e.isPointed(v) != pointed {
			continue
		}
		for _, side := range [2]int{lower, upper} {
			fan := e.visible(v, side)
			if len(fan) == 0 || !pointed && e.isLopsided(v, side, fan) {
				continue
			}
			e.comb(v, side, left, fan)
			e.comb(v, side, right, fan)
		}
	}
}

func (e *engine) isPointed(v int) bool {
	return e.vertices[v].kind == box && e.items[e.vertices[v].owner].ports == Point
}

// isLopsided reports whether only one half of a fork in two could go sideways.
func (e *engine) isLopsided(v, side int, fan []int) bool {
	return e.twin(v, side, fan[0]) != none && !e.isStraight(&e.segments[fan[0]]) && !e.isStraight(&e.segments[fan[1]]) &&
		e.canTurn(fan[0], side, left) != e.canTurn(fan[1], side, right)
}

// comb takes the outermost segment of a fan out by one hand of its box, if the
// way is free, and with it those next to it that can share its line.
func (e *engine) comb(index, side, hand int, fan []int) {
	v, way := &e.vertices[index], 2*hand-1
	narrow := e.isPointed(index) || v.h < max(5, 3*e.gap.edge)
	bar := !e.isPointed(index) && v.h <= e.gap.edge
	if bar || v.looped[hand] || narrow && v.aside[hand] != 0 {
		return
	}
	outer := hand * (len(fan) - 1)
	for i := outer; 0 <= i && i < len(fan) && e.canTurn(fan[i], side, hand); i -= way {
		s := &e.segments[fan[i]]
		near, far := &s.ends[1-side], &s.ends[side]
		toGate := e.vertices[far.vertex].pin != 0
		if i != outer && (toGate || !e.mayShare(fan[i+way], fan[i], side)) {
			return
		}
		// A lone edge with the flow reads best from the front of its box.
		if len(fan) == 1 && !toGate && !e.isPointed(index) && !e.links[s.link].reversed {
			return
		}
		near.aside, near.port = true, e.portX(far)-v.x
		v.aside[hand] |= 1 << side
		v.reach[hand] = max(v.reach[hand], way*near.port)
		if toGate {
			return
		}
	}
}

// canTurn reports whether a segment can run out from one hand of its box, and
// turn to its far end.
func (e *engine) canTurn(index, side, hand int) bool {
	s, way := &e.segments[index], 2*hand-1
	near, far := &s.ends[1-side], &s.ends[side]
	v, x := &e.vertices[near.vertex], e.portX(far)
	free := e.clearOfTitles(v, side)
	if _, label := e.adornment(index, side); near.fixed || e.isStraight(s) || !label.empty() || x < free[left] || x > free[right] {
		return false
	}
	if way*(x-v.side(hand)) < e.sideStub(index, side) && way != int(e.vertices[far.vertex].pin) {
		return false
	}
	if e.graph.Edges[e.links[s.link].edge].Frontal {
		return false
	}
	row := e.rows.at(v.layer)
	if at := v.pos + way; 0 <= at && at < len(row) && e.vertices[row[at]].pin == 0 {
		next, gap := &e.vertices[row[at]], e.gap.edge
		if next.kind == leftBorder && hand == left {
			gap = max(gap, e.between(next, v))
		}
		return way*(next.x-x) >= next.reach[1-hand]+gap
	}
	return true
}
