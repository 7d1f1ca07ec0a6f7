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

// hinge is one side of a box. Stretching its links by a rank lets them pass
// round the rest of the box's rank, where they would have had to cross.
type hinge struct{ item, side, promise int }

// arrange ranks and orders a part. While edges cross, it tries again with one
// of the most tangled hinges stretched, and keeps what helps.
func (e *engine) arrange(ctx context.Context, p int) error {
	if err := e.layOutRanks(ctx, p); err != nil {
		return err
	}
	o := &e.sorter
	if e.order(ctx, 1); o.least < crossingCost || len(e.segments) > maxTrialSegments/e.thrift {
		return ctx.Err()
	}
	least, inHand := o.least, true
	e.kept = append(e.kept[:0], o.best...)
	for _, h := range e.tangledHinges() {
		e.stretch(h, 1)
		if err := e.layOutRanks(ctx, p); err != nil {
			return err
		}
		e.order(ctx, trialHaste)
		if inHand = o.least+crossingCost/2 < least; !inHand {
			e.stretch(h, -1)
			continue
		}
		if least, e.kept = o.least, append(e.kept[:0], o.best...); least < crossingCost {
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
	err := e.buildLayers()
	if err == nil {
		e.listPeers()
	}
	return err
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
			e.hinges = append(e.hinges, hinge{e.vertices[v].owner, side, promise})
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
