// Package layered draws directed graphs in ranks, after Sugiyama: it places
// boxes and nested groups, and routes edges between them at right angles.
//
// It works in whole units, be they pixels or character cells. Sizes and
// distances are rounded up, and the middle of a box is at half its size,
// rounded down. Effort is bounded by counted work, so the same graph gives the
// same result on every run and platform.
package layered

import (
	"context"
	"errors"
	"sync"
)

// Layout draws g into out, whose memory it reuses. It fails if ctx ends, if a
// Ref names nothing, or if a group holds itself. It does not change g, and is
// safe for concurrent use.
func Layout(ctx context.Context, g *Graph, out *Result) error {
	e := engines.Get().(*engine)
	e.graph = g
	err := e.run(ctx, false)
	if errors.Is(err, errTangled) {
		err = e.run(ctx, true)
	}
	if err == nil {
		e.report(out)
	}
	e.graph = nil
	if cap(e.vertices)+cap(e.items) < maxPooled {
		engines.Put(e)
	}
	return err
}

var engines = sync.Pool{New: func() any { return new(engine) }}

// maxPooled keeps the memory of a huge graph from being held for small ones.
const maxPooled = 1 << 17

// errTangled says that groups which share ranks would need too many vertices.
var errTangled = errors.New("layered: groups span too many ranks")

// engine holds the state of one layout, and its memory for the next.
//
// A group either shares the ranks of its surroundings, as a cluster, or is
// sealed: drawn on its own, and then placed like a node. The content of the
// graph and of each sealed group falls into connected parts, each of which
// goes through the phases in drawPart.
type engine struct {
	graph *Graph
	gap   gaps
	lanes bool

	items    []item // the nodes, then the groups, then the graph itself
	sequence []int  // the items but the last, in the author's order, parents first
	edges    []edge
	links    []link
	parts    []part
	points   []point // backs the links' routes

	partsOf, itemsOf, linksOf buckets // by sealed group, by part and by part

	drawing // the part in hand

	stack, marks []int // scratch
	index        buckets
}

func (e *engine) run(ctx context.Context, sealAll bool) error {
	if err := e.readGraph(sealAll); err != nil {
		return err
	}
	e.sealGroups(sealAll)
	e.breakCycles()
	e.cutEdges()
	e.findParts()
	for i := len(e.sequence) - 1; i >= 0; i-- {
		if group := e.sequence[i]; e.items[group].sealed {
			if err := e.drawContent(ctx, group); err != nil {
				return err
			}
			e.drawFrame(group)
		}
	}
	return e.drawContent(ctx, e.root())
}

func (e *engine) drawContent(ctx context.Context, group int) error {
	for _, p := range e.partsOf.at(group) {
		if err := e.drawPart(ctx, p); err != nil {
			return err
		}
	}
	e.pack(group)
	return ctx.Err()
}

func (e *engine) drawPart(ctx context.Context, p int) error {
	if err := e.arrange(ctx, p); err != nil {
		return err
	}
	e.align()
	e.spreadPorts()
	e.place(ctx)
	if err := ctx.Err(); err != nil {
		return err
	}
	e.straighten()
	e.stackLayers()
	e.route()
	return nil
}
