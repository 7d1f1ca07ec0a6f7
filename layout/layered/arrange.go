package layered

import (
	"cmp"
	"context"
	"slices"
)

// How far arrange goes in trying other ranks.
const (
	maxTrials        = 3
	maxTrialSegments = 160
	trialHaste       = 3
)

// What each rank that loosening adds to a link counts as tangle. It is dearer
// to part twins, which read as a set.
const (
	lengthCost     = crossingCost / 2
	twinLengthCost = crossingCost * 3 / 2
)

// hinge is one side of a box. Stretching its links by a rank lets them pass
// round the rest of the box's rank, where they would have had to cross.
type hinge struct{ item, side, promise, lengthCost int }

// arrange ranks and orders a part. While edges cross, it tries again with one
// of the most tangled hinges stretched, and keeps what is worth its length.
func (e *engine) arrange(ctx context.Context, p int) error {
	if err := e.layOutRanks(ctx, p); err != nil {
		return err
	}
	o := &e.sorter
	if e.order(ctx, 1); o.least < crossingCost || len(e.segments) > maxTrialSegments/e.thrift {
		return ctx.Err()
	}
	least, length, inHand := o.least, e.length, true
	e.kept = append(e.kept[:0], o.best...)
	for _, h := range e.tangledHinges() {
		e.stretch(h, 1)
		if err := e.layOutRanks(ctx, p); err != nil {
			return err
		}
		price := max(crossingCost*3/4, h.lengthCost*(e.length-length))
		if inHand = price <= least; inHand {
			e.order(ctx, trialHaste)
			inHand = o.least+price <= least
		}
		if !inHand {
			e.stretch(h, -1)
			continue
		}
		if least, length, e.kept = o.least, e.length, append(e.kept[:0], o.best...); least < crossingCost {
			break
		}
	}
	if !inHand {
		if err := e.layOutRanks(ctx, p); err != nil {
			return err
		}
		e.adopt(e.kept)
	}
	return ctx.Err()
}

func (e *engine) layOutRanks(ctx context.Context, p int) error {
	e.begin(p)
	if e.rank(ctx); ctx.Err() != nil {
		return ctx.Err()
	}
	e.length = e.ranksSpanned()
	err := e.buildLayers()
	if err == nil {
		e.listPeers()
	}
	return err
}

// ranksSpanned returns the length of all links, before ranks become layers.
func (e *engine) ranksSpanned() (sum int) {
	for _, i := range e.linksOf.at(e.part) {
		if l := &e.links[i]; l.gate == Inherit {
			sum += e.endLayer(l, lower) - e.endLayer(l, upper)
		}
	}
	return sum
}

// hasTwin reports whether another box in the layer of v links to the same items
// on one side.
func (e *engine) hasTwin(v, side int) bool {
	far := func(s int) int { return e.links[e.segments[s].link].ends[side] }
	covers := func(a, b []int) bool {
		return !slices.ContainsFunc(b, func(s int) bool {
			return !slices.ContainsFunc(a, func(t int) bool { return far(s) == far(t) })
		})
	}
	fan := e.fan(v, side)
	return slices.ContainsFunc(e.rows.at(e.vertices[v].layer), func(w int) bool {
		other := e.fan(w, side)
		return w != v && w < e.boxes && len(other) == len(fan) && covers(fan, other) && covers(other, fan)
	})
}

// tangledHinges returns the hinges most worth a trial. Sources and sinks lead,
// since they move alone.
func (e *engine) tangledHinges() []hinge {
	e.hinges = e.hinges[:0]
	for i, promise := range e.crossingsByHinge() {
		v, side := i/2, i%2
		if len(e.fan(v, 1-side)) == 0 {
			promise *= 4
		}
		if promise > 0 && len(e.fan(v, side)) > 1 {
			h := hinge{e.vertices[v].owner, side, promise, lengthCost}
			if e.hasTwin(v, side) {
				h.lengthCost = twinLengthCost
			}
			e.hinges = append(e.hinges, h)
		}
	}
	slices.SortStableFunc(e.hinges, func(a, b hinge) int { return cmp.Compare(b.promise, a.promise) })
	return e.hinges[:min(len(e.hinges), maxTrials)]
}

// crossingsByHinge counts the crossings of the links on each side of each box.
func (e *engine) crossingsByHinge() []int {
	e.marks = zeroed(e.marks, 2*e.boxes)
	blame := func(segment int) {
		for end := range 2 {
			if v := e.linkEnd(&e.links[e.segments[segment].link], end).vertex; v < e.boxes {
				e.marks[2*v+1-end]++
			}
		}
	}
	for layer := range len(e.layers) - 1 {
		e.stack = e.stack[:0]
		for _, v := range e.rows.at(layer) {
			e.stack = append(e.stack, e.visible(v, lower)...)
		}
		for i, s := range e.stack {
			for _, t := range e.stack[:i] {
				if e.fanPlace(t, lower) > e.fanPlace(s, lower) {
					blame(s)
					blame(t)
				}
			}
		}
	}
	return e.marks
}

func (e *engine) stretch(h hinge, ranks int) {
	for _, i := range e.linksOf.at(e.part) {
		if l := &e.links[i]; l.ends[1-h.side] == h.item {
			l.stretch += ranks
		}
	}
}
