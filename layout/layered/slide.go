package layered

import "slices"

// widestSlidingFan bounds the ports that are looked at for each one that slides.
const widestSlidingFan = 256

// leeway returns between which x the port of a segment can slide on the vertex
// that has it on the given side. It may push its neighbours, unless they are
// straight. A port keeps near the middle unless it is forced.
func (e *engine) leeway(index, side int, forced bool) (low, high int) {
	near := &e.segments[index].ends[1-side]
	v, x := &e.vertices[near.vertex], e.portX(near)
	free := e.clearOfTitles(v, side)
	if near.fixed && forced {
		inner := e.innerLink(index, side)
		home := x - inner.gateShift
		return max(home-inner.gatePlay[left], free[left]), min(home+inner.gatePlay[right], free[right])
	}
	if v.kind != box || v.crowded[side] || near.aside || len(e.fan(near.vertex, side)) > widestSlidingFan {
		return x, x
	}
	fan, room := e.visible(near.vertex, side), e.portRange(v)
	if !forced {
		room = e.easyPortRange(v)
	}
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
		edge := v.x + way*min(room, v.reach[hand]-e.elbowRoom(fan, i, side, hand), way*(free[hand]-v.x)-e.labelRoom(fan, i, side, hand))
		limit[hand] = edge - way*pushed
	}
	if !forced {
		switch {
		case e.items[v.owner].ports == Point && len(fan) == 1:
			room = 0
		case len(fan) == 1:
			room = min(room, v.w*3/10)
		}
		limit = [2]int{max(limit[left], v.x-room), min(limit[right], v.x+room)}
	}
	return min(x, limit[left]), max(x, limit[right])
}

// innerLink returns the link that carries a segment on inside a sealed group.
func (e *engine) innerLink(index, side int) *link {
	return &e.links[e.links[e.segments[index].link].inner[1-side]]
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
	moved := x - e.portX(near)
	if near.port += moved; near.fixed {
		e.innerLink(index, side).gateShift += moved
		return
	}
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
