package layered

import (
	"context"
	"math"
	"slices"
)

// The work that one search may spend: a share for each vertex and segment, and
// a fixed sum that lets a small drawing have many starts.
const (
	orderEffort    = 24
	orderAllowance = 32_000
)

// sorter is the state of the search for an order with few crossings.
type sorter struct {
	place  []int // of each vertex in its layer, in steps
	home   []int // its place in the author's order
	keys   []int // what it is being sorted by, or unsorted
	peers  []peer
	first  []int // where the peers on each side of each vertex start
	exits  int   // how many fences must be crossed
	best   []int // the rows with the least tangle so far
	least  int
	random uint64
	work   int // what is left to spend

	runs, moved   []run // scratch
	row           []int
	pairs, merged []uint64
}

// step is the distance between neighbouring places, which leaves room for the
// gates of a sealed group to have places of their own.
const step = 256

// peer is the far end of a segment, in the compact form that ordering reads.
type peer struct {
	vertex    int32
	near, far int8 // the fixed port at each end, in parts of a step
	stroke    stroke
}

func (o *sorter) peersOf(v, side int) []peer { return o.peers[o.first[2*v+side]:o.first[2*v+side+1]] }

func (o *sorter) placeOf(p peer) int { return o.place[p.vertex] + int(p.far) }

// roll returns the next of a fixed series of numbers below n.
func (o *sorter) roll(n int) int {
	o.random = o.random*6364136223846793005 + 1442695040888963407
	return int(o.random >> 32 * uint64(n) >> 32)
}

// order sorts the layers so that few segments cross, and then each fan to
// match. It starts from the author's order, and leaves that only for a better.
// Its effort is divided by haste.
func (e *engine) order(ctx context.Context, haste int) {
	o := &e.sorter
	o.least, o.random = math.MaxInt, 1
	o.work = (orderEffort*(len(e.vertices)+len(e.segments)) + orderAllowance/e.thrift) / haste
	e.walkOrder()
	if e.keepIfBest() > 0 {
		e.search(ctx, haste)
		e.goHome()
	}
	e.adopt(o.best)
}

// search descends from one start after another, each further from the author's
// order, until several in a row bring nothing. The more crossings are left, the
// more patience it has.
func (e *engine) search(ctx context.Context, haste int) {
	o := &e.sorter
	for start, stale := 0, 0; e.searching(ctx) && stale*haste < 4+2*min(o.least/crossingCost, 8); start++ {
		before := o.least
		if start > 1 {
			e.shuffle(start)
		}
		e.descend(ctx, start)
		if stale++; o.least < before {
			stale = 0
		}
	}
}

func (e *engine) searching(ctx context.Context) bool {
	return e.sorter.least > 0 && e.sorter.work > 0 && ctx.Err() == nil
}

// descend sweeps to and fro, and sifts, for as long as that helps. Later starts
// settle ties by chance.
func (e *engine) descend(ctx context.Context, start int) {
	ties := keepPlace
	if start > 0 {
		ties = byChance
	}
	for last, side := math.MaxInt, start%2; e.searching(ctx); side = 1 - side {
		if e.sweep(side, start > 1); e.keepIfBest() == 0 {
			return
		}
		e.sift(1-side, ties)
		tangle := e.keepIfBest()
		if tangle >= last {
			return
		}
		last = tangle
	}
}

func (e *engine) keepIfBest() int {
	o := &e.sorter
	tangle := e.tangle()
	if tangle < o.least {
		o.least, o.best = tangle, append(o.best[:0], e.rows.all...)
	}
	return tangle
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

func (e *engine) listPeers() {
	o := &e.sorter
	o.place, o.keys = zeroed(o.place, len(e.vertices)), zeroed(o.keys, len(e.vertices))
	o.exits = e.countExits()
	o.first, o.peers = e.incident.start, slices.Grow(o.peers[:0], 2*len(e.segments))
	for v := range e.vertices {
		for side := range 2 {
			for _, i := range e.fan(v, side) {
				s := &e.segments[i]
				near, far := &s.ends[1-side], &s.ends[side]
				o.peers = append(o.peers, peer{int32(far.vertex), e.portPlace(near), e.portPlace(far), e.strokeOf(s)})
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

// nthLayer counts layers from the upper or the lower end.
func (d *drawing) nthLayer(n, side int) int {
	if side == lower {
		return len(d.layers) - 1 - n
	}
	return n
}

// sweep sorts each layer in turn by the mean place of its peers on one side.
func (e *engine) sweep(side int, shaken bool) {
	const shake = step / 12
	o := &e.sorter
	for n := 1; n < len(e.layers); n++ {
		layer := e.nthLayer(n, side)
		for _, v := range e.rows.at(layer) {
			peers, sum := o.peersOf(v, side), 0
			if len(peers) == 0 {
				o.keys[v] = unsorted
				continue
			}
			for _, p := range peers {
				sum += o.placeOf(p)
			}
			if o.keys[v] = sum / len(peers); shaken {
				o.keys[v] += o.roll(shake)
			}
		}
		e.sortLayer(layer, side)
	}
}
