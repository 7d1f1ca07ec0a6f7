package layered

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/undine/undine/layout/geom"
)

func TestBadGraphsAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		g    Graph
		want error
	}{
		"missing node":     {*plain(1, 0, 1), errBadRef},
		"missing group":    {Graph{Nodes: []Node{{Parent: GroupRef(0)}}}, errBadRef},
		"node as parent":   {Graph{Nodes: []Node{{}, {Parent: NodeRef(0)}}}, errBadRef},
		"edge with no end": {Graph{Nodes: []Node{{}}, Edges: []Edge{{From: NodeRef(0)}}}, errBadRef},
		"ring of groups":   {Graph{Groups: []Group{{Parent: GroupRef(1)}, {Parent: GroupRef(0)}}}, errNesting},
	} {
		if err := Layout(context.Background(), &c.g, new(Result)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestEmptyGraphHasNoSize(t *testing.T) {
	if size := draw(t, &Graph{}).Size; size != (geom.Size{}) {
		t.Errorf("size %v", size)
	}
}

func TestOddSizesAreTamed(t *testing.T) {
	g := plain(3, 0, 1, 0, 2)
	g.Nodes[1].Size = geom.Size{W: math.NaN(), H: -5}
	g.Nodes[2].Size = geom.Size{W: math.Inf(1), H: 0.2}
	p := draw(t, g)
	if a, b := p.Nodes[1], p.Nodes[2]; a.W != 0 || a.H != 0 || b.W != maxLength || b.H != 1 {
		t.Errorf("nodes %v", p.Nodes)
	}
}

// fuse is a context that ends when it has been asked often enough.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsEveryPhase(t *testing.T) {
	g := families[1].graph(40, 1)
	counted := &fuse{context.Background(), math.MaxInt}
	must(t, Layout(counted, g, new(Result)))
	for checks := range math.MaxInt - counted.left {
		ctx := &fuse{context.Background(), checks}
		if err := Layout(ctx, g, new(Result)); !errors.Is(err, context.Canceled) || ctx.left < -8 {
			t.Fatalf("cancelled after %d checks: got %v after %d more", checks, err, -ctx.left)
		}
	}
}

func TestEveryFamilyIsDrawnWithoutFault(t *testing.T) {
	for _, f := range families {
		t.Run(f.name, func(t *testing.T) { draw(t, f.graph(120, 1)) })
	}
}

func TestLongEdgesPastTheAllowanceTakeDetours(t *testing.T) {
	g := plain(60)
	for i := 1; i < 60; i++ {
		g.join(i-1, i)
		g.join(i/3, i).Label = geom.Size{W: 30, H: 20}
	}
	e := &engine{graph: g}
	must(t, e.prepare())
	e.thrift = baseAllowance
	must(t, e.drawContent(context.Background(), e.root()))
	p := picture{g: g}
	e.report(&p.Result)
	must(t, p.fault())
	if !slices.ContainsFunc(e.vertices, func(v vertex) bool { return v.kind == gate }) {
		t.Error("no edge took a detour")
	}
}

// nested returns a chain of nodes, with the first in depth groups.
func nested(nodes, depth int) *Graph {
	g := plain(nodes)
	for i := range depth {
		g.Groups = append(g.Groups, Group{Parent: Ref(-i)})
	}
	for i := 1; i < nodes; i++ {
		g.join(i-1, i)
	}
	g.Nodes[0].Parent = GroupRef(depth - 1)
	return g
}

func TestDeepNestingIsDrawn(t *testing.T) {
	draw(t, nested(3, 200)).want(t, 0, 0)
}

func TestGroupsThatSpanTooManyRanksAreSealed(t *testing.T) {
	g := plain(800)
	g.Groups = make([]Group, 400)
	for i := 1; i < len(g.Nodes); i++ {
		g.join(i-1, i)
		g.Nodes[i].Parent = GroupRef(min(i, 799-i))
	}
	if err := (&engine{graph: g}).run(context.Background()); !errors.Is(err, ErrTangled) {
		t.Fatalf("sharing ranks gave %v", err)
	}
	p := picture{g: g}
	must(t, Layout(context.Background(), g, &p.Result))
	must(t, errors.Join(p.boxFault(), p.endFault()))
}

func TestHopelessTangleIsRefused(t *testing.T) {
	g := nested(20_000, 200)
	for i := 1; i < len(g.Nodes)-1; i++ {
		g.Nodes[i].Parent = g.Nodes[0].Parent
		g.join(i, len(g.Nodes)-1)
	}
	if err := Layout(context.Background(), g, new(Result)); !errors.Is(err, ErrTangled) {
		t.Errorf("got %v", err)
	}
}

func TestWarmEngineAllocatesNothing(t *testing.T) {
	e, out := &engine{graph: families[3].graph(40, 1)}, new(Result)
	if n := testing.AllocsPerRun(3, func() {
		must(t, e.run(context.Background()))
		e.report(out)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
