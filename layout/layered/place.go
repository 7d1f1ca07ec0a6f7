package layered

import (
	"context"
	"math"
)

// What each unit of distance costs in placing.
const (
	clusterWidthCost = 5
	stepCost         = 4  // a segment's step across, for each unit of its weight
	offCentreCost    = 6  // a fork's distance from the middle
	lopsidedCost     = 40 // a cluster's margin's shortfall of the other
	cornerCost       = 12 // a segment's shortfall of the corner of a pointed box
)

// centringRounds bounds how often forks and contents are centred again after others moved.
const centringRounds = 3

// place sets the x of every vertex. Straight segments tie vertices into blocks.
// The blocks keep their distance, and within that go where the other segments
// run the least way across, clusters are narrow, and forks are even.
func (e *engine) place(ctx context.Context) {
	s := &e.solver
	blocks := e.formBlocks()
	s.reset(blocks, 4*blocks)
	e.keepApart()
	for c := 1; c < len(e.clusters); c++ {
		e.shapeCluster(c)
	}
	for i := range e.segments {
		e.pullStraight(i)
	}
	s.start()
	s.solve(ctx)
	s.grant()
	for round := 0; round < centringRounds && e.centreContents(); round++ {
		s.solve(ctx)
	}
	for round := 0; round < centringRounds && e.centreForks(); round++ {
		s.solve(ctx)
	}
	for i := range e.vertices {
		e.vertices[i].x = e.solvedX(i)
	}
	e.placeGates()
}

// formBlocks numbers the blocks, and sets each x to the distance from its block.
func (e *engine) formBlocks() (blocks int) {
	for _, i := range e.rows.all {
		v := &e.vertices[i]
		if v.main[upper] == none {
			v.block = blocks
			blocks++
			continue
		}
		s := &e.segments[v.main[upper]]
		v.block, v.x = e.vertices[s.ends[upper].vertex].block, e.portX(&s.ends[upper])-s.ends[lower].port
	}
	return blocks
}

func (e *engine) solvedX(v int) int {
	return e.solver.vars[e.vertices[v].block].value + e.vertices[v].x
}

// tie adds an arc that wants w at a distance to the right of v.
func (e *engine) tie(v, w *vertex, distance, pull, push int) {
	e.solver.add(v.block, w.block, distance+v.x-w.x, pull, push)
}

func (e *engine) keepApart() {
	s := &e.solver
	last := zeroed(e.marks, len(s.vars)) // one more than the latest arc from each block
	e.marks = last
	for layer := range e.layers {
		row := e.rows.at(layer)
		for i := 1; i < len(row); i++ {
			v, w := &e.vertices[row[i-1]], &e.vertices[row[i]]
			distance := v.reach[right] + e.between(v, w) + w.reach[left]
			if at := last[v.block] - 1; at != none && s.arcs[at].ends[1] == w.block {
				s.arcs[at].length = max(s.arcs[at].length, distance+v.x-w.x)
				continue
			}
			pull := 0
			if v.kind == rightBorder && w.kind == leftBorder && e.group(v.cluster).lane {
				pull = maxWeight
			}
			e.tie(v, w, distance, pull, rigid)
			last[v.block] = len(s.arcs)
		}
	}
}

// between returns the gap between neighbours in a layer.
func (e *engine) between(v, w *vertex) int {
	solid := func(v *vertex) bool { return v.kind == box || v.isBorder() }
	switch {
	case v.pin != 0 || w.pin != 0:
		return 0
	case v.kind == leftBorder && e.dir.level():
		return max(1, e.group(v.cluster).titleBand())
	case v.kind == leftBorder:
		return max(1, e.group(v.cluster).padding)
	case w.kind == rightBorder:
		return max(1, e.group(w.cluster).padding)
	case v.kind == rightBorder && w.kind == leftBorder && e.group(v.cluster).lane:
		return 0
	case solid(v) && solid(w):
		return e.gap.node
	case solid(v) || solid(w):
		return e.gap.clear
	}
	return e.gap.edge
}

// shapeCluster keeps a cluster narrow, but wide enough for its title.
func (e *engine) shapeCluster(index int) {
	if e.titleInTheWay(index) {
		e.makeRoomForTitle(index)
	}
	c := &e.clusters[index]
	e.tie(&e.vertices[c.borders[left]], &e.vertices[c.borders[right]], 0, clusterWidthCost, rigid)
}

// pushApart adds an arc, once there is a solution, that wants w at least a
// distance to the right of v.
func (e *engine) pushApart(v, w, distance, cost int) {
	from, to := &e.vertices[v], &e.vertices[w]
	e.solver.addLater(from.block, to.block, distance+from.x-to.x, 0, cost)
}

// centreForks adds arcs that push each fork, and each cluster with one anchor
// on a side, to the middle. It reports whether any was off.
func (e *engine) centreForks() (off bool) {
	centre := func(v, a, b int) {
		half := (e.solvedX(b) - e.solvedX(a)) / 2
		if abs(e.solvedX(v)-e.solvedX(a)-half) <= 1 {
			return
		}
		off = true
		e.pushApart(a, v, half, offCentreCost)
		e.pushApart(v, b, half, offCentreCost)
	}
	for _, f := range e.forks {
		centre(f.vertex, e.segments[f.segments[left]].ends[f.side].vertex, e.segments[f.segments[right]].ends[f.side].vertex)
	}
	for i := e.boxes; i < len(e.vertices) && len(e.clusters) > 1; i++ {
		if v := &e.vertices[i]; v.kind == anchor && e.isAlone(v) {
			centre(i, e.clusters[v.cluster].borders[left], e.clusters[v.cluster].borders[right])
		}
	}
	return off
}

// isAlone reports whether v has its cluster to itself in its layer.
func (d *drawing) isAlone(v *vertex) bool {
	row := d.rows.at(v.layer)
	return d.vertices[row[v.pos-1]].kind == leftBorder && d.vertices[row[v.pos+1]].kind == rightBorder
}

// placeGates moves the drawing to start at zero, and the gates at its sides
// clear of it. Each detour gets a line of its own.
func (e *engine) placeGates() {
	low, high := math.MaxInt, math.MinInt
	for i := range e.vertices {
		if v := &e.vertices[i]; v.pin == 0 {
			low, high = min(low, v.x-v.reach[left]), max(high, v.x+v.reach[right])
		}
	}
	e.extent.w = high - low
	detour := none
	for i := range e.vertices {
		v := &e.vertices[i]
		if v.x -= low; v.pin != 0 && e.isDetour(v) {
			if v.owner != detour {
				detour, e.extent.w = v.owner, e.extent.w+e.gap.clear
			}
			v.x = e.extent.w
		}
	}
	for i := e.boxes; i < len(e.vertices); i++ {
		if v := &e.vertices[i]; v.pin < 0 {
			v.x = -e.gap.edge
		} else if v.pin > 0 && !e.isDetour(v) {
			v.x = e.extent.w + e.gap.edge
		}
	}
}

// isDetour tells the gates of a detour from those that lead out of the group.
func (e *engine) isDetour(gate *vertex) bool {
	l := &e.links[gate.owner]
	return l.segments.end-l.segments.start > 1
}
