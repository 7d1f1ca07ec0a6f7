package layered

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/layout/geom"
)

// TestMain seeds the properties. Flags on the command line override this.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func sizes(minW, maxW, minH, maxH int) *rapid.Generator[geom.Size] {
	return rapid.Custom(func(t *rapid.T) geom.Size {
		return geom.Size{W: float64(rapid.IntRange(minW, maxW).Draw(t, "w")), H: float64(rapid.IntRange(minH, maxH).Draw(t, "h"))}
	})
}

func sometimes[T any](g *rapid.Generator[T]) *rapid.Generator[T] {
	var zero T
	return rapid.OneOf(rapid.Just(zero), rapid.Just(zero), g)
}

// randomGraph draws a compound graph that may use every feature.
func randomGraph(t *rapid.T) *Graph {
	directions := rapid.SampledFrom([]Direction{Down, Right, Up, Left})
	g := &Graph{Direction: directions.Draw(t, "direction"), Lanes: rapid.IntRange(0, 7).Draw(t, "lanes") == 7}
	g.Flush = rapid.Bool().Draw(t, "flush")
	spacing := rapid.Custom(func(t *rapid.T) Spacing {
		length := func(name string, low, high int) float64 { return float64(rapid.IntRange(low, high).Draw(t, name)) }
		return Spacing{Node: length("node", 4, 80), Rank: length("rank", 4, 80), Edge: length("edge", 8, 20), Padding: length("padding", 6, 30)}
	})
	g.Spacing = sometimes(spacing).Draw(t, "spacing")
	parent := func() Ref { return Ref(-rapid.IntRange(0, len(g.Groups)).Draw(t, "parent")) }
	for range rapid.IntRange(0, 5).Draw(t, "groups") {
		g.Groups = append(g.Groups, Group{
			Parent:    parent(),
			Title:     rapid.OneOf(rapid.Just(geom.Size{}), sizes(20, 260, 16, 40)).Draw(t, "title"),
			Direction: sometimes(directions).Draw(t, "direction"),
		})
	}
	for range rapid.IntRange(1, 14).Draw(t, "nodes") {
		g.Nodes = append(g.Nodes, Node{
			Parent: parent(),
			Size:   rapid.OneOf(rapid.Just(geom.Size{W: 100, H: 40}), sizes(14, 200, 14, 120)).Draw(t, "size"),
			Ports:  rapid.SampledFrom([]Ports{Side, Middle, Point}).Draw(t, "ports"),
		})
	}
	refs := rapid.Custom(func(t *rapid.T) Ref {
		if len(g.Groups) > 0 && rapid.IntRange(0, 9).Draw(t, "kind") == 9 {
			return GroupRef(rapid.IntRange(0, len(g.Groups)-1).Draw(t, "group"))
		}
		return NodeRef(rapid.IntRange(0, len(g.Nodes)-1).Draw(t, "node"))
	})
	edges := rapid.Custom(func(t *rapid.T) Edge {
		return Edge{
			From:      refs.Draw(t, "from"),
			To:        refs.Draw(t, "to"),
			MinLen:    sometimes(rapid.IntRange(1, 3)).Draw(t, "length"),
			Label:     sometimes(sizes(20, 140, 16, 50)).Draw(t, "label"),
			Head:      End{Marker: geom.Size{W: 10, H: 8}, Label: sometimes(sometimes(sizes(8, 24, 14, 14))).Draw(t, "end")},
			Tail:      sometimes(rapid.Just(End{Marker: geom.Size{W: 18, H: 12}})).Draw(t, "tail"),
			Invisible: rapid.IntRange(0, 15).Draw(t, "invisible") == 15,
			Frontal:   rapid.IntRange(0, 7).Draw(t, "frontal") == 7,
		}
	})
	g.Edges = rapid.SliceOfN(edges, rapid.IntRange(0, 16).Draw(t, "least"), 30).Draw(t, "edges")
	return g
}

// inCells shrinks a graph to the scale of a terminal, where a unit is a character.
func inCells(g *Graph) *Graph {
	shrink := func(s *geom.Size, least float64) {
		if *s != (geom.Size{}) {
			*s = geom.Size{W: max(least, s.W/8), H: max(least, s.H/20)}
		}
	}
	g.Spacing = Spacing{Node: 2, Rank: 2, Edge: 2, Padding: 2}
	for i := range g.Nodes {
		shrink(&g.Nodes[i].Size, 2)
	}
	for i := range g.Groups {
		shrink(&g.Groups[i].Title, 1)
	}
	for i := range g.Edges {
		edge := &g.Edges[i]
		edge.Tail, edge.Head = End{}, End{Marker: geom.Size{W: 1, H: 1}}
		shrink(&edge.Label, 1)
	}
	return g
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}
