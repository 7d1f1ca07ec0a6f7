package layered

import (
	"cmp"
	"context"
	"slices"
)

// A hinge is one side of a box. Stretching its links by a rank lets them pass
// round what else the box's rank holds.
type hinge struct{ item, side, crossings int }

// arrange ranks and orders a part. While edges cross, it tries the ranks with
// the most tangled hinges stretched, and keeps what helps.
func (e *engine) arrange(ctx context.Context, p int) error {
	if err := e.rankAndOrder(ctx, p, 1); err != nil || e.sorter.fewest == 0 || len(e.segments) > tune[15] {
		return err
	}
	fewest, current := e.sorter.fewest, true
	e.findHinges()
	for _, h := range e.hinges[:min(len(e.hinges), tune[14])] {
		e.stretch(h, 1)
		if err := e.rankAndOrder(ctx, p, tune[16]); err != nil || e.sorter.fewest == 0 {
			return err
		}
		if current = e.sorter.fewest < fewest; current {
			fewest = e.sorter.fewest
			e.kept = append(e.kept[:0], e.sorter.best...)
		} else {
			e.stretch(h, -1)
		}
	}
	if !current {
		e.begin(p)
		e.rank(ctx)
		if err := e.buildLayers(); err != nil {
			return err
		}
		e.listPeers()
		e.adopt(e.kept)
	}
	return nil
}

func (e *engine) rankAndOrder(ctx context.Context, p, haste int) error {
	e.begin(p)
	e.rank(ctx)
	if err := e.buildLayers(); err != nil {
		return err
	}
	e.order(ctx, haste)
	return ctx.Err()
}

func (e *engine) findHinges() {
	e.hinges, e.kept = e.hinges[:0], append(e.kept[:0], e.sorter.best...)
	tangle := zeroed(e.marks, 2*e.boxes)
	e.marks = tangle
	for layer := range len(e.layers) - 1 {
		segments := e.stack[:0]
		for _, v := range e.rows.at(layer) {
			segments = append(segments, e.visible(v, lower)...)
		}
		e.stack = segments
		for i, s := range segments {
			for _, t := range segments[:i] {
				if e.fanPlace(t, lower) > e.fanPlace(s, lower) {
					for _, u := range [2]int{s, t} {
						for end := range 2 {
							if v := e.linkEnd(&e.links[e.segments[u].link], end).vertex; v < e.boxes {
								tangle[2*v+1-end]++
							}
						}
					}
				}
			}
		}
	}
	for i, crossings := range tangle {
		v, side := i/2, i%2
		if crossings > 0 && len(e.fan(v, side)) > 1 && (tune[17] == 0 || len(e.fan(v, 1-side)) == 0) {
			if tune[18] > 0 && len(e.fan(v, 1-side)) == 0 {
				crossings *= tune[18]
			}
			e.hinges = append(e.hinges, hinge{e.vertices[v].owner, side, crossings})
		}
	}
	slices.SortStableFunc(e.hinges, func(a, b hinge) int { return cmp.Compare(b.crossings, a.crossings) })
}

func (e *engine) stretch(h hinge, ranks int) {
	for _, i := range e.linksOf.at(e.part) {
		if l := &e.links[i]; l.ends[1-h.side] == h.item {
			l.stretch += ranks
		}
	}
}
