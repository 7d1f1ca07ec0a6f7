package layered

import "math"

// straighten saves bends once the vertices stand: both bends of a segment by
// sliding its ports into line, or one by leaving a box from its side.
func (e *engine) straighten() {
	e.leaveSideways(true)
	for i := range e.segments {
		if s := &e.segments[i]; !s.hidden && !e.isStraight(s) && !e.staysEven(i) {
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

// twin returns the other segment of a fork in two on one side of v, or none.
func (e *engine) twin(v, side, index int) int {
	if fan := e.visible(v, side); len(fan) == 2 && e.vertices[v].forks[side] {
		return fan[0] + fan[1] - index
	}
	return none
}

// staysEven reports whether a segment keeps its bends, since its twin must.
func (e *engine) staysEven(index int) bool {
	for end, at := range e.segments[index].ends {
		if twin := e.twin(at.vertex, 1-end, index); twin != none && !e.isStraight(&e.segments[twin]) && !e.isSlight(index) {
			if low, high := e.commonPlay(twin); low > high {
				return true
			}
		}
	}
	return false
}

// isSlight reports whether a segment steps across by too little to look meant.
func (e *engine) isSlight(index int) bool {
	s := &e.segments[index]
	return abs(e.portX(&s.ends[upper])-e.portX(&s.ends[lower])) < e.gap.edge*3/2
}

// commonPlay returns between which x a segment could run straight.
func (e *engine) commonPlay(index int) (low, high int) {
	forced := e.isSlight(index)
	lowA, highA := e.play(index, lower, forced)
	lowB, highB := e.play(index, upper, forced)
	return max(lowA, lowB), min(highA, highB)
}

func (e *engine) slideIntoLine(index int) {
	s := &e.segments[index]
	a, b := e.portX(&s.ends[upper]), e.portX(&s.ends[lower])
	low, high := e.commonPlay(index)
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
	e.shift(index, lower, x)
	e.shift(index, upper, x)
}

// play returns between which x a line can shift: the straight one that runs on
// from a segment, through the vertex that has the segment on the given side.
func (e *engine) play(index, side int, forced bool) (low, high int) {
	low, high = math.MinInt, math.MaxInt
	for ; index != none; index = e.onward(index, side) {
		v := &e.vertices[e.segments[index].ends[1-side].vertex]
		from, to := e.leeway(index, side, forced)
		if v.floats() {
			from, to = e.slack(v, forced)
			offCentre, free := v.w/4, e.clearOfTitles(v, e.titleSide())
			from, to = max(from-offCentre, free[left]), min(to+offCentre, free[right])
		}
		low, high = max(low, from), min(high, to)
	}
	return low, high
}

// floats reports whether v is only a point on a link, and can move with it.
func (v *vertex) floats() bool { return v.kind != box && v.pin == 0 }

// onward returns the segment that carries one on in a straight line, or none.
func (e *engine) onward(index, side int) int {
	v := e.segments[index].ends[1-side].vertex
	if k := e.vertices[v].kind; k != label && k != bend {
		return none
	}
	if next := e.fan(v, 1-side)[0]; e.isStraight(&e.segments[next]) {
		return next
	}
	return none
}

// slack returns between which x a vertex can move without its neighbours.
// If forced, it comes as near to them as one port may to another.
func (e *engine) slack(v *vertex, forced bool) (low, high int) {
	between := func(a, b *vertex) int {
		if forced && a.kind != leftBorder {
			return min(e.between(a, b), e.gap.port)
		}
		return e.between(a, b)
	}
	row := e.rows.at(v.layer)
	low, high = v.reach[left], e.extent.w-v.reach[right]
	if v.pos > 0 {
		u := &e.vertices[row[v.pos-1]]
		low = max(low, u.x+u.reach[right]+between(u, v)+v.reach[left])
	}
	if v.pos+1 < len(row) {
		w := &e.vertices[row[v.pos+1]]
		high = min(high, w.x-w.reach[left]-between(v, w)-v.reach[right])
	}
	return min(low, v.x), max(high, v.x)
}

// shift moves a line to x, within its play.
func (e *engine) shift(index, side, x int) {
	for index != none {
		near, next := &e.segments[index].ends[1-side], e.onward(index, side)
		if v := &e.vertices[near.vertex]; v.floats() {
			low, high := e.slack(v, true)
			v.x = max(low, min(x, high))
			near.port = x - v.x
			for _, s := range e.fan(near.vertex, 1-side) {
				e.segments[s].ends[side].port = near.port
			}
		} else {
			e.slide(index, side, x)
		}
		index = next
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
