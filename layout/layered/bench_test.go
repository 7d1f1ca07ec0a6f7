package layered

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/undine/undine/layout/geom"
)

var arrow = End{Marker: geom.Size{W: 9, H: 8}}

// plain returns a graph of n equal nodes with an arrow for each pair of indexes.
func plain(n int, pairs ...int) *Graph {
	g := &Graph{Nodes: make([]Node, n)}
	for i := range g.Nodes {
		g.Nodes[i].Size = geom.Size{W: 100, H: 40}
	}
	for i := 0; i < len(pairs); i += 2 {
		g.join(pairs[i], pairs[i+1])
	}
	return g
}

func (g *Graph) join(from, to int) *Edge {
	g.Edges = append(g.Edges, Edge{From: NodeRef(from), To: NodeRef(to), Head: arrow})
	return &g.Edges[len(g.Edges)-1]
}

// family is a kind of graph that can be made at any size.
type family struct {
	name string
	grow func(g *Graph, i int, r *rand.Rand) // adds the edges of node i
}

func near(i, span int, r *rand.Rand) int { return max(0, i-1-r.IntN(span)) }

var families = []family{
	{"tree", func(g *Graph, i int, r *rand.Rand) { g.join(r.IntN(i), i) }},
	{"labelled", func(g *Graph, i int, r *rand.Rand) {
		if g.join(near(i, 30, r), i); i%2 == 1 {
			g.join(near(i, 30, r), i).Label = geom.Size{W: 44, H: 22}
		}
	}},
	{"cyclic", func(g *Graph, i int, r *rand.Rand) {
		if g.join(near(i, 8, r), i); i%5 == 0 {
			g.join(i, near(i, 20, r)).Label = geom.Size{W: 44, H: 22}
		}
	}},
	{"grouped", func(g *Graph, i int, r *rand.Rand) {
		if i%10 == 0 || i == 1 {
			g.Groups = append(g.Groups, Group{Title: geom.Size{W: 70, H: 16}})
		}
		if g.Nodes[i].Parent = GroupRef(i / 10); i%10 > 0 {
			g.join(near(i, i%10, r), i)
			return
		}
		g.join(near(i, 50, r), i)
		g.join(near(i, 50, r), min(i+r.IntN(10), len(g.Nodes)-1))
	}},
	{"far", func(g *Graph, i int, r *rand.Rand) {
		g.join(i-1, i)
		g.join(r.IntN(i), i)
	}},
	{"random", func(g *Graph, i int, r *rand.Rand) {
		g.join(r.IntN(len(g.Nodes)), i)
		g.join(r.IntN(len(g.Nodes)), i)
	}},
	{"dense", func(g *Graph, i int, r *rand.Rand) {
		side := min(i, 200)
		g.join(r.IntN(side), r.IntN(side))
		g.join(r.IntN(side), r.IntN(side))
	}},
	{"star", func(g *Graph, i int, _ *rand.Rand) {
		g.join(0, i)
		g.join(i, 1)
	}},
}

func (f family) graph(n int, seed uint64) *Graph {
	g, r := plain(n), rand.New(rand.NewPCG(seed, 1))
	for i := 1; i < n; i++ {
		f.grow(g, i, r)
	}
	return g
}

func BenchmarkLayout(b *testing.B) {
	for _, f := range families {
		for _, n := range []int{10, 100, 1000, 10_000, 50_000} {
			b.Run(fmt.Sprintf("%s/%d", f.name, n), func(b *testing.B) {
				p := picture{g: f.graph(n, 1)}
				b.ReportAllocs()
				for b.Loop() {
					if err := Layout(context.Background(), p.g, &p.Result); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(p.length()/float64(len(p.Edges)), "length/edge")
			})
		}
	}
}

// BenchmarkAddOneNode reports how far the other nodes move, on average, when a
// small graph gains a leaf.
func BenchmarkAddOneNode(b *testing.B) {
	const nodes, samples = 12, 100
	for _, f := range families[:4] {
		b.Run(f.name, func(b *testing.B) {
			var before, after Result
			moved := 0.0
			for b.Loop() {
				moved = 0
				for seed := range samples {
					g := f.graph(nodes, uint64(seed))
					must(b, Layout(context.Background(), g, &before))
					g.Nodes = append(g.Nodes, g.Nodes[seed%nodes])
					g.join(seed%nodes, nodes)
					must(b, Layout(context.Background(), g, &after))
					moved += drift(before.Nodes, after.Nodes)
				}
			}
			b.ReportMetric(moved/samples, "moved/node")
		})
	}
}

// drift returns the mean distance that boxes moved, apart from moving together.
func drift(before, after []geom.Rect) float64 {
	var together geom.Point
	for i, box := range before {
		together = together.Add(after[i].Center().Sub(box.Center()).Mul(1 / float64(len(before))))
	}
	sum := 0.0
	for i, box := range before {
		sum += after[i].Center().Sub(box.Center()).Sub(together).Len()
	}
	return sum / float64(len(before))
}
