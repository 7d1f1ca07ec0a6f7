package layered

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

func TestAnyGraphIsDrawnWithoutFault(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { draw(t, randomGraph(t)) })
}

func TestAnyGraphIsDrawnInCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { draw(t, inCells(randomGraph(t))) })
}

func TestReusedMemoryLeavesNoTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := randomGraph(t)
		var fresh, reused Result
		for _, use := range []struct {
			e      *engine
			graphs []*Graph
			out    *Result
		}{{new(engine), []*Graph{g}, &fresh}, {new(engine), []*Graph{randomGraph(t), g}, &reused}} {
			for _, use.e.graph = range use.graphs {
				must(t, use.e.run(context.Background()))
				use.e.report(use.out)
			}
		}
		if diff := cmp.Diff(fresh, reused, cmpopts.IgnoreUnexported(fresh), cmpopts.EquateEmpty()); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestTreesHaveNoCrossings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := plain(rapid.IntRange(2, 60).Draw(t, "nodes"))
		for i := 1; i < len(g.Nodes); i++ {
			g.join(rapid.IntRange(0, i-1).Draw(t, "parent"), i)
		}
		if n := draw(t, g).crossings(); n != 0 {
			t.Fatalf("%d crossings", n)
		}
	})
}

func TestAcyclicEdgesFollowTheFlow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := plain(12)
		order := rapid.Permutation([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}).Draw(t, "order")
		for range 18 {
			to := rapid.IntRange(1, 11).Draw(t, "to")
			g.join(order[rapid.IntRange(0, to-1).Draw(t, "from")], order[to])
		}
		p := draw(t, g)
		for i, edge := range g.Edges {
			if p.box(edge.From).Bottom() >= p.box(edge.To).Y {
				t.Fatalf("edge %d does not point down", i)
			}
		}
	})
}

func must(t fataler, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}
