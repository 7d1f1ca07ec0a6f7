package layered

import (
	"context"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// eachPart stops at each outermost part of a random graph, once it is arranged.
func eachPart(t *testing.T, check func(t *rapid.T, e *engine)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		e := &engine{graph: randomGraph(t)}
		must(t, e.prepare())
		must(t, e.drawSealed(context.Background()))
		for _, p := range e.partsOf.at(e.root()) {
			must(t, e.arrange(context.Background(), p))
			check(t, e)
		}
	})
}

func TestSegmentsJoinNeighbouringLayers(t *testing.T) {
	eachPart(t, func(t *rapid.T, e *engine) {
		for i, s := range e.segments {
			if from, to := e.vertices[s.ends[upper].vertex].layer, e.vertices[s.ends[lower].vertex].layer; to != from+1 {
				t.Fatalf("segment %d runs from layer %d to %d", i, from, to)
			}
		}
	})
}

func TestClustersNestInEveryLayer(t *testing.T) {
	eachPart(t, func(t *rapid.T, e *engine) {
		for layer := range e.layers {
			open := 0
			for _, i := range e.rows.at(layer) {
				v := &e.vertices[i]
				if v.kind == leftBorder && e.clusters[v.cluster].parent == open {
					open = v.cluster
				}
				if v.cluster != open {
					t.Fatalf("vertex %d of cluster %d lies in cluster %d", i, v.cluster, open)
				}
				if v.kind == rightBorder {
					open = e.clusters[open].parent
				}
			}
		}
	})
}

// cross reports whether two segments change sides between their layers.
func (e *engine) cross(s, t *segment) bool {
	order := func(end int) int {
		a, b := &s.ends[end], &t.ends[end]
		return (e.vertices[a.vertex].pos-e.vertices[b.vertex].pos)*step + int(e.portPlace(a)) - int(e.portPlace(b))
	}
	return e.vertices[s.ends[upper].vertex].layer == e.vertices[t.ends[upper].vertex].layer && order(upper)*order(lower) < 0
}

func TestCrossingsAgreeWithCountingPairs(t *testing.T) {
	eachPart(t, func(t *rapid.T, e *engine) {
		want := 0
		for i := range e.segments {
			for j := range i {
				if a, b := &e.segments[i], &e.segments[j]; !a.hidden && !b.hidden && e.cross(a, b) {
					want++
				}
			}
		}
		if got := e.crossings(line); got != want {
			t.Fatalf("counted %d crossings, want %d", got, want)
		}
	})
}

func TestFencesCrossedPastTheExitsComeInPairs(t *testing.T) {
	eachPart(t, func(t *rapid.T, e *engine) {
		if extra := e.crossings(fence) - e.crossings(line) - e.sorter.exits; extra < 0 || extra%2 != 0 {
			t.Fatalf("%d fences crossed past the %d exits", extra, e.sorter.exits)
		}
	})
}

func TestAlignedSegmentsNeverCross(t *testing.T) {
	eachPart(t, func(t *rapid.T, e *engine) {
		e.align()
		var aligned []*segment
		for i := range e.segments {
			s := &e.segments[i]
			if e.vertices[s.ends[upper].vertex].main[lower] != i {
				if s.link == none {
					t.Fatalf("border segment %d is not aligned", i)
				}
				continue
			}
			if slices.ContainsFunc(aligned, func(other *segment) bool { return e.cross(s, other) }) {
				t.Fatalf("aligned segment %d crosses another", i)
			}
			aligned = append(aligned, s)
		}
	})
}

func TestPlacingKeepsNeighboursApart(t *testing.T) {
	eachPart(t, func(t *rapid.T, e *engine) {
		e.align()
		e.spreadPorts()
		e.place(context.Background())
		for layer := range e.layers {
			row := e.rows.at(layer)
			for i := 1; i < len(row); i++ {
				v, w := &e.vertices[row[i-1]], &e.vertices[row[i]]
				if gap := w.side(left) - v.side(right); gap < e.between(v, w) {
					t.Fatalf("vertices %d and %d are %d apart", row[i-1], row[i], gap)
				}
			}
		}
	})
}

func TestInversionsAgreeWithCountingPairs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		places, want := rapid.SliceOfN(rapid.Uint64Range(0, 30), 20, 90).Draw(t, "places"), 0
		for i, place := range places {
			for _, before := range places[:i] {
				if before > place {
					want++
				}
			}
		}
		if got := new(sorter).inversions(places); got != want {
			t.Fatalf("counted %d inversions, want %d", got, want)
		}
	})
}

func TestSimplexFindsTheCheapestValues(t *testing.T) {
	const variables, reach = 4, 6 // no best value is further than reach from the first
	rapid.Check(t, func(t *rapid.T) {
		var s simplex
		s.reset(variables, 0)
		randomArc := func() (from, to, length, pull, push int) {
			to = rapid.IntRange(1, variables-1).Draw(t, "to")
			weights := rapid.IntRange(0, 4)
			return rapid.IntRange(0, to-1).Draw(t, "from"), to, rapid.IntRange(-2, 2).Draw(t, "length"), weights.Draw(t, "pull"), weights.Draw(t, "push")
		}
		for range 3 {
			from, to, length, pull, _ := randomArc()
			s.add(from, to, length, pull, rigid)
			s.add(randomArc())
		}
		s.start()
		s.solve(context.Background())
		s.addLater(randomArc())
		s.solve(context.Background())

		cost := func() (sum int) {
			for i := range s.arcs {
				slack := s.slack(&s.arcs[i])
				sum += max(slack*s.arcs[i].pull, -slack*s.arcs[i].push)
			}
			return sum
		}
		got, want := cost(), math.MaxInt
		const choices = 2*reach + 1
		for code := range choices * choices * choices {
			for v := range s.vars {
				if s.vars[v].value = reach; v > 0 {
					s.vars[v].value, code = code%choices, code/choices
				}
			}
			want = min(want, cost())
		}
		if got != want {
			t.Fatalf("cost %d, want %d", got, want)
		}
	})
}
