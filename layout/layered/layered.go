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
	"slices"
	"sync"
)

// Layout draws g into out, whose memory it reuses. It fails if ctx ends, if a
// Ref names nothing, if a group holds itself, or with [ErrTangled]. It does not
// change g, and is safe for concurrent use.
func Layout(ctx context.Context, g *Graph, out *Result) error {
	e := engines.Get().(*engine)
	e.graph = g
	err := ErrTangled
	for e.policy = asAsked; e.policy <= sealAll && errors.Is(err, ErrTangled); e.policy++ {
		err = e.run(ctx)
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

// ErrTangled refuses a graph whose drawing would be out of all proportion to
// it. That takes groups nested some hundred deep, which both span thousands of
// ranks and have thousands of edges leading out.
var ErrTangled = errors.New("layered: too many edges and ranks run through deeply nested groups")

// MaxTangle is how often edges and ranks may cross the borders of groups, beyond
// a few times for each node and edge, before a graph gets [ErrTangled].
const MaxTangle = baseAllowance

// policy says which groups are sealed. Each is tried if the one before would
// take too much memory.
type policy uint8

const (
	asAsked policy = iota
	sealFew        // a group that edges lead out of loses its own direction
	sealAll        // no group shares ranks, and there are no lanes
)

// engine holds the state of one layout, and its memory for the next.
//
// A group either shares the ranks of its surroundings, as a cluster, or is
// sealed: drawn on its own, and then placed like a node. The content of the
// graph and of each sealed group falls into connected parts, each of which
// goes through the phases in drawPart.
type engine struct {
	graph  *Graph
	gap    gaps
	lanes  bool
	policy policy
	thrift int // divides the fixed allowances of work, where many parts would claim them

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

func (e *engine) run(ctx context.Context) error {
	if err := e.prepare(); err != nil {
		return err
	}
	if err := e.drawSealed(ctx); err != nil {
		return err
	}
	return e.drawContent(ctx, e.root())
}

// prepare cuts the graph into parts that can be drawn one by one.
func (e *engine) prepare() error {
	if err := e.readGraph(); err != nil {
		return err
	}
	if err := e.sealGroups(); err != nil {
		return err
	}
	e.breakCycles()
	e.cutEdges()
	e.findParts()
	return nil
}

// drawSealed draws the sealed groups, from the inside out.
func (e *engine) drawSealed(ctx context.Context) error {
	for _, group := range slices.Backward(e.sequence) {
		if e.items[group].sealed {
			if err := e.drawContent(ctx, group); err != nil {
				return err
			}
			e.drawFrame(group)
		}
	}
	return nil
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
	e.placeTitles()
	e.straighten()
	e.placeTitles() // an opening further left may have come free
	e.stackLayers()
	e.route()
	return nil
}
