package layered

import "slices"

// spreadPorts gives every visible segment a port on its boxes, in the order of
// the fan, with the straight one in the middle. Where a side is too short,
// neighbours share a port if they can, and else the box grows.
func (e *engine) spreadPorts() {
	for v := range e.vertices {
		for side := range 2 {
			switch fan := e.visible(v, side); {
			case len(fan) == 0:
			case e.vertices[v].kind != box:
				e.makeRoom(v, side, fan)
			case slices.ContainsFunc(fan, func(s int) bool { return e.segments[s].ends[1-side].fixed }):
				e.fitBetweenGates(v, side, fan)
				e.makeRoom(v, side, fan)
			default:
				e.spreadFan(v, side, fan)
				e.makeRoom(v, side, fan)
			}
		}
	}
}

// portRange returns how far from the middle of a box its ports may lie.
func (e *engine) portRange(v *vertex) int {
	if e.items[v.owner].ports == Side {
		return max(0, (v.w-1)/2-e.gap.port)
	}
	return v.w / 4
}

// easyPortRange is portRange less the corners, for ports that have the choice.
func (e *engine) easyPortRange(v *vertex) int {
	return min(e.portRange(v), v.w/2-min(v.w/5, 2*e.gap.edge))
}

// adornment returns the marker and label that a segment has where it leaves a
// vertex on the given side.
func (e *engine) adornment(s, side int) (marker, label size) {
	l := &e.links[e.segments[s].link]
	if s != l.endSegment(1-side) {
		return size{}, size{}
	}
	return l.marker[1-side], l.endLabel[1-side].size
}

// labelHand returns the hand on which the end label of fan[i] lies.
func labelHand(fan []int, i int) int {
	if 2*i+1 < len(fan) {
		return left
	}
	return right
}

// elbowRoom returns what the marker and label of fan[i] take on one hand.
func (e *engine) elbowRoom(fan []int, i, side, hand int) int {
	marker, _ := e.adornment(fan[i], side)
	return marker.h/2 + e.labelRoom(fan, i, side, hand)
}

// labelRoom returns what the end label of fan[i] takes on one hand.
func (e *engine) labelRoom(fan []int, i, side, hand int) int {
	if _, label := e.adornment(fan[i], side); !label.empty() && hand == labelHand(fan, i) {
		return label.w + 2*e.gap.hair
	}
	return 0
}

// pitch returns the least distance from the port of fan[i-1] to that of fan[i].
func (e *engine) pitch(fan []int, i, side int) int {
	room := e.elbowRoom(fan, i-1, side, right) + e.elbowRoom(fan, i, side, left)
	if e.parallel(fan[i-1], fan[i], side) { // so that both ends can line up
		a, _ := e.adornment(fan[i-1], 1-side)
		b, _ := e.adornment(fan[i], 1-side)
		room = max(room, a.h/2+b.h/2)
	}
	return max(e.gap.port, room+e.gap.hair/2)
}

// parallel reports whether two segments on one side of a vertex lead to the same.
func (d *drawing) parallel(a, b, side int) bool {
	return d.segments[a].ends[side].vertex == d.segments[b].ends[side].vertex
}

// mayShare reports whether two segments look alike where they leave a box.
func (e *engine) mayShare(a, b, side int) bool {
	k, l := &e.links[e.segments[a].link], &e.links[e.segments[b].link]
	markerA, labelA := e.adornment(a, side)
	markerB, labelB := e.adornment(b, side)
	return k.reversed == l.reversed && markerA == markerB && labelA.empty() && labelB.empty() &&
		e.graph.Edges[k.edge].Style == e.graph.Edges[l.edge].Style && !e.parallel(a, b, side)
}

// spreadFan sets the ports of a fan about the middle of its box.
func (e *engine) spreadFan(index, side int, fan []int) {
	if len(fan) == 1 || e.spreadPair(index, side, fan) {
		return
	}
	v := &e.vertices[index]
	steps, total := zeroed(e.stack, len(fan)), 0 // from each port to the one before
	for i := 1; i < len(fan); i++ {
		steps[i] = e.pitch(fan, i, side)
		total += steps[i]
	}
	e.stack = steps
	room := e.portRange(v)
	if total > 2*room {
		total, v.crowded[side] = e.sharePorts(fan, steps, side, total, 2*room), true
		for total > 2*room {
			v.resize(size{v.w + (total-2*room+1)&^1, v.h})
			room = e.portRange(v)
		}
	} else if e.items[v.owner].ports != Point {
		room = max(e.easyPortRange(v), (total+1)/2)
		roomy := min(2*e.gap.edge, room/(len(fan)-1)*3/2)
		if at := slices.Index(fan, v.main[side]); at != none {
			roomy = min(roomy, room/max(at, len(fan)-1-at))
		}
		for i := 1; i < len(fan); i++ {
			extra := max(0, min(roomy-steps[i], 2*room-total))
			steps[i], total = steps[i]+extra, total+extra
		}
	}

	at := -max(total-room, min(e.middleOfFan(v, side, fan, steps, total), room))
	for i, s := range fan {
		at += steps[i]
		e.segments[s].ends[1-side].port = at
	}
}

// middleOfFan returns how far along its steps a fan should have the middle of
// its box: at the straight segment, with those parallel to it.
func (e *engine) middleOfFan(v *vertex, side int, fan, steps []int, total int) int {
	middle, at, from := total/2, 0, none
	for i, s := range fan {
		if at += steps[i]; v.main[side] != none && e.parallel(s, v.main[side], side) {
			if from == none {
				from = at
			}
			middle = (from + at) / 2
		}
	}
	return middle
}

// sharePorts closes steps, evenly along the fan, until their total is within
// room or no more can close. It returns the new total.
func (e *engine) sharePorts(fan, steps []int, side, total, room int) int {
	optional := 0
	for i := 1; i < len(fan); i++ {
		if e.mayShare(fan[i-1], fan[i], side) {
			optional += steps[i]
		}
	}
	spare, earned := max(0, room-(total-optional)), optional/2
	for i := 1; i < len(fan); i++ {
		if !e.mayShare(fan[i-1], fan[i], side) {
			continue
		}
		if earned += spare * steps[i]; earned > optional*steps[i] {
			earned -= optional * steps[i]
		} else {
			total, steps[i] = total-steps[i], 0
		}
	}
	return total
}

// makeRoom widens the reach of a vertex to take in the labels beside its ports.
func (e *engine) makeRoom(index, side int, fan []int) {
	v := &e.vertices[index]
	for hand, i := range [2]int{0, len(fan) - 1} {
		port := e.segments[fan[i]].ends[1-side].port
		v.reach[hand] = max(v.reach[hand], (2*hand-1)*port+e.elbowRoom(fan, i, side, hand))
	}
}

// fitBetweenGates finds ports on a sealed group for its own edges, in a gap
// between the gates of those that lead inside, and sorts the fan by port.
func (e *engine) fitBetweenGates(index, side int, fan []int) {
	v := &e.vertices[index]
	v.crowded[side] = true
	near := func(s int) *end { return &e.segments[s].ends[1-side] }
	e.stack = append(e.stack[:0], -v.w/2, v.w-v.w/2)
	taken := e.stack
	free, gap, pitch := 0, 0, e.gap.edge
	for _, s := range fan {
		if near(s).fixed {
			taken = append(taken, near(s).port)
			continue
		}
		marker, label := e.adornment(s, side)
		pitch = max(pitch, marker.h+2*label.w+e.gap.port)
		if free++; free == 1 {
			gap = len(taken) - 2
		}
	}
	e.stack = taken
	slices.Sort(taken)
	needed := (free + 1) * pitch
	for gap < len(taken)-2 && taken[gap+1]-taken[gap] < needed {
		gap++
	}
	if short := needed - (taken[gap+1] - taken[gap]); free > 0 && short > 0 {
		v.resize(size{v.w + 2*short, v.h})
		taken[gap+1] += short
	}
	n := 0
	for _, s := range fan {
		if !near(s).fixed {
			n++
			near(s).port = taken[gap] + (taken[gap+1]-taken[gap])*n/(free+1)
		}
	}
	slices.SortFunc(fan, func(a, b int) int { return near(a).port - near(b).port })
}
