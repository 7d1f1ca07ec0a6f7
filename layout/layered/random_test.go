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
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.nofailfile": "true"} {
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
			Invisible: rapid.IntRange(0, 15).Draw(t, "invisible") == 15,
		}
	})
	g.Edges = rapid.SliceOfN(edges, 0, 24).Draw(t, "edges")
	return g
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}
