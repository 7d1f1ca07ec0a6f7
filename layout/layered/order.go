package layered

import (
	"context"
	"math"
	"slices"
)

// sorter is the state of the search for an order with few crossings.
type sorter struct {
	place            []int // of each vertex in its layer, in steps
	home             []int // its place in the author's order
	reach            int
	homing           bool
	peers            []peer
	first            []int // where the peers on each side of each vertex start
	keys             []int // what each vertex is sorted by, or unsorted
	runs             []run
	moved            []run
	row              []int
	pairs            []uint64
	merged           []uint64
	best             []int // the rows with the fewest crossings so far
	fewest, restarts int
	random           uint64
	work             int // what is left to spend
}

// step is the distance between neighbouring places, which leaves room for the
// fixed ports of a sealed group to have places of their own.
const step = 256

// peer is the far end of a segment, in the compact form that ordering reads.
type peer struct {
	vertex    int32
	near, far int8 // the fixed port at each end, in parts of a step
	hidden    bool
}

func (o *sorter) peersOf(v, side int) []peer { return o.peers[o.first[2*v+side]:o.first[2*v+side+1]] }

func (o *sorter) placeOf(p peer) int { return o.place[p.vertex] + int(p.far) }

// order sorts the layers so that few segments cross, and then each fan to
// match. It starts from the author's order, and leaves that only for a better.
func (e *engine) order(ctx context.Context, haste int) {
	o := &e.sorter
	e.listPeers()
	o.fewest, o.random = math.MaxInt, 1
	o.work = tune[1]*(len(e.vertices)+len(e.segments)) + tune[2]
	o.work /= haste
	e.walkOrder()
	if e.keepIfBest() == 0 {
		e.adopt(o.best)
		return
	}
	o.restarts = 0
	for n := range tune[26] {
		if o.fewest > 0 {
			o.homing = tune[27] > 0
			e.sift(n % 2)
			o.homing = false
			e.keepIfBest()
		}
	}
	for start, stale := 0, 0; o.fewest > 0 && o.work > 0 && stale*haste < tune[3]+min(o.fewest, 8)*tune[4] && ctx.Err() == nil; start++ {
		before := o.fewest
		o.restarts = start
		if start > 1 {
			e.shuffle(start)
		}
		e.descendFrom(ctx, start%2)
		if stale++; o.fewest < before {
			stale = 0
		}
	}
	e.adopt(e.nearestHome())
}

// adopt makes an order of the rows final.
func (e *engine) adopt(rows []int) {
	copy(e.rows.all, rows)
	for layer := range e.layers {
		e.renumber(layer)
		for pos, v := range e.rows.at(layer) {
			e.vertices[v].pos = pos
		}
	}
	e.sortFans()
}

// descendFrom sweeps to and fro, and sifts, for as long as that helps.
func (e *engine) descendFrom(ctx context.Context, side int) {
	o := &e.sorter
	for least, bad := math.MaxInt, 0; o.fewest > 0 && o.work > 0 && ctx.Err() == nil; side = 1 - side {
		e.sweep(side)
		if e.keepIfBest() == 0 {
			return
		}
		crossings := e.crossings()
		if tune[31] == 1 || crossings >= least || tune[31] == 2 && len(o.peers) < 2000 {
			e.sift(1 - side)
			crossings = e.keepIfBest()
		} else {
			o.work += 2 * len(o.peers)
		}
		if crossings >= least {
			if bad++; bad > tune[12] {
				return
			}
		}
		least = min(least, crossings)
	}
}

func (e *engine) keepIfBest() int {
	o := &e.sorter
	crossings := e.crossings()
	if crossings < o.fewest {
		o.fewest, o.best = crossings, append(o.best[:0], e.rows.all...)
	}
	return crossings
}

func (e *engine) listPeers() {
	o := &e.sorter
	o.place, o.keys = zeroed(o.place, len(e.vertices)), zeroed(o.keys, len(e.vertices))
	o.first, o.peers = e.incident.start, o.peers[:0]
	for v := range e.vertices {
		for side := range 2 {
			for _, i := range e.fan(v, side) {
				s := &e.segments[i]
				near, far := &s.ends[1-side], &s.ends[side]
				o.peers = append(o.peers, peer{int32(far.vertex), e.portPlace(near), e.portPlace(far), s.hidden})
			}
		}
	}
}

func (e *engine) portPlace(at *end) int8 {
	if !at.fixed {
		return 0
	}
	return int8(at.port * (step - 2) / (e.vertices[at.vertex].w + 1))
}

func (e *engine) renumber(layer int) {
	for pos, v := range e.rows.at(layer) {
		e.sorter.place[v] = (pos + 1) * step
	}
}

// walkOrder sorts the layers as a depth-first walk down from each source meets
// their vertices. That is the author's order, and draws a tree without crossings.
func (e *engine) walkOrder() {
	o := &e.sorter
	for v := range o.keys {
		o.keys[v] = unsorted
	}
	count := 0
	for start := range e.vertices {
		if e.vertices[start].isBorder() || len(o.peersOf(start, upper)) > 0 {
			continue
		}
		for e.stack = append(e.stack[:0], start); len(e.stack) > 0; {
			v := e.stack[len(e.stack)-1]
			if e.stack = e.stack[:len(e.stack)-1]; o.keys[v] != unsorted {
				continue
			}
			o.keys[v], count = count, count+step
			for _, p := range slices.Backward(o.peersOf(v, lower)) {
				e.stack = append(e.stack, int(p.vertex))
			}
		}
	}
	e.sortLayers()
	o.home = append(o.home[:0], o.place...)
}

func (e *engine) sortLayers() {
	for layer := range e.layers {
		e.sortLayer(layer, upper)
	}
}

// shuffle moves every vertex from its place in the author's order, by up to
// the given number of places.
func (e *engine) shuffle(places int) {
	o := &e.sorter
	for v, home := range o.home {
		o.keys[v] = home + o.roll(tune[13]*places*step)
	}
	e.sortLayers()
}

// nearestHome returns the best rows, brought as near to the author's order as
// can be done without more crossings.
func (e *engine) nearestHome() []int {
	o := &e.sorter
	copy(e.rows.all, o.best)
	drift, free := 0, !e.lanes
	for layer := range e.layers {
		row := e.rows.at(layer)
		for pos, v := range row {
			if vertex := &e.vertices[v]; vertex.kind == box {
				drift += (2*pos + 1 - len(row)) * (2*(o.home[v]/step) - 1 - len(row))
			} else if vertex.pin != 0 {
				free = false
			}
		}
	}
	mirror := tune[23] > 0 && drift < 0 && free && !slices.ContainsFunc(o.peers, func(p peer) bool { return p.near != 0 })
	for layer := range e.layers {
		if mirror {
			e.mirror(e.rows.at(layer))
		}
		e.renumber(layer)
	}
	o.work, o.homing = 20*len(o.peers)+2000, true
	for range tune[24] {
		e.sift(upper)
	}
	o.homing = false
	if e.crossings() <= o.fewest {
		copy(o.best, e.rows.all)
	}
	return o.best
}

func (e *engine) mirror(row []int) {
	slices.Reverse(row)
	for i, v := range row {
		if vertex := &e.vertices[v]; vertex.isBorder() {
			borders := e.clusters[vertex.cluster].borders
			row[i] = v - borders[vertex.kind-leftBorder] + borders[rightBorder-vertex.kind]
		}
	}
}

// roll returns the next of a fixed series of numbers below n.
func (o *sorter) roll(n int) int {
	o.random = o.random*6364136223846793005 + 1442695040888963407
	return int(o.random >> 32 * uint64(n) >> 32)
}

// nthLayer counts layers from the upper or the lower end.
func (d *drawing) nthLayer(n, side int) int {
	if side == lower {
		return len(d.layers) - 1 - n
	}
	return n
}

// sweep sorts each layer in turn by the mean place of its peers on one side.
func (e *engine) sweep(side int) {
	o := &e.sorter
	for n := 1; n < len(e.layers); n++ {
		layer := e.nthLayer(n, side)
		for _, v := range e.rows.at(layer) {
			o.keys[v] = unsorted
			if peers := o.peersOf(v, side); len(peers) > 0 {
				sum := 0
				for _, p := range peers {
					sum += o.placeOf(p)
				}
				o.keys[v] = sum / len(peers)
				if tune[11] > 0 && o.restarts > 1 {
					o.keys[v] += o.roll(tune[11]) - tune[11]/2
				}
			}
		}
		e.sortLayer(layer, side)
	}
}
