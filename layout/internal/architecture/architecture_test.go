package architecture_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
)

// services starts a diagram with a service for each letter.
func services(ids string) string {
	source := "architecture-beta\n"
	for _, id := range ids {
		source += fmt.Sprintf("service %c(server)[%[1]c]\n", id)
	}
	return source
}

func tile(p *diagramtest.Picture, id string) geom.Rect {
	return p.Find("node", id).Shapes()[0].Bounds()
}

func near(a, b float64) bool { return a-b <= 1 && b-a <= 1 }

func TestSidesSayWhereServicesLie(t *testing.T) {
	p := diagramtest.Draw(t, services("abcde")+"b:L <-- R:a\na:B -- T:c\na:T -- R:d\nc:R -- B:b\ne:R -- L:a")
	a, b, c, d, e := tile(p, "a"), tile(p, "b"), tile(p, "c"), tile(p, "d"), tile(p, "e")
	if b.Y != a.Y || b.X <= a.X || c.X != a.X || c.Y <= a.Y || d.X >= a.X || d.Y >= a.Y || e.Y != a.Y || e.X >= a.X {
		t.Errorf("a %v, b %v, c %v, d %v, e %v", a, b, c, d, e)
	}
	if head := p.Find("edge", "b->a").Shapes()[1].Bounds(); !near(head.Right(), b.X) {
		t.Errorf("the head is at %v, not at the left of %v", head, b)
	}
}

func TestARingWithUnevenSidesStaysStraight(t *testing.T) {
	p := diagramtest.Draw(t, services("abcde")+"d:R -- L:e\na:R -- L:b\nb:R -- L:c\na:B -- T:d\nc:B -- T:e")
	for _, edge := range p.All("edge") {
		if line := edge.Shapes()[0].Bounds(); !near(min(line.W, line.H), 0) {
			t.Errorf("%s bends: %v", edge.ID, line)
		}
	}
}

func TestATreeKeepsItsBranchesApart(t *testing.T) {
	p := diagramtest.Draw(t, services("abcdefgh")+"a:R -- L:b\na:R -- L:c\nb:R -- L:d\nb:R -- L:e\nc:R -- L:f\nc:R -- L:g\nc:R -- L:h")
	for _, pair := range []string{"de", "ef", "fg", "gh"} {
		if above, below := tile(p, pair[:1]), tile(p, pair[1:]); above.X != below.X || above.Y >= below.Y {
			t.Errorf("%s: %v is not straight above %v", pair, above, below)
		}
	}
	if !near(2*tile(p, "a").Y, tile(p, "b").Y+tile(p, "c").Y) || tile(p, "c").Y != tile(p, "g").Y {
		t.Error("a hub is not opposite the middle of its fan")
	}
}

func TestAlignmentsAndGroupEnds(t *testing.T) {
	p := diagramtest.Draw(t, services("abc")+"group g[G]\nservice d in g\nalign column c a b\nd{group}:R -- L:a")
	if a, b, c := tile(p, "a"), tile(p, "b"), tile(p, "c"); c.X != a.X || a.X != b.X || c.Y >= a.Y || a.Y >= b.Y {
		t.Errorf("c %v, a %v and b %v are not a column", c, a, b)
	}
	if line, frame := p.Find("edge", "g->a").Shapes()[0].Bounds(), p.Find("cluster", "g").Shapes()[0].Bounds(); line.X != frame.Right() {
		t.Errorf("the edge %v does not start at the frame %v", line, frame)
	}
}

func TestServicesThatLinkSidewaysOutOfAGroupAreStacked(t *testing.T) {
	p := diagramtest.Draw(t, services("a")+"group g\nservice b in g\nservice c in g\nb:R -- L:a\nc:R -- L:a")
	if b, c := tile(p, "b"), tile(p, "c"); b.X != c.X || b.Y >= c.Y {
		t.Errorf("b %v is not above c %v", b, c)
	}
}

// tangle generates services in nested groups, with edges and alignments that may conflict.
func tangle(t *rapid.T) (source string, parents []int) {
	var out strings.Builder
	out.WriteString("architecture-beta\ngroup g0[Outer]\ngroup g1(cloud)[Inner] in g0\ngroup g2[Other]\n")
	parents = rapid.SliceOfN(rapid.IntRange(-2, 2), 2, 10).Draw(t, "parents")
	for i, parent := range parents {
		fmt.Fprintf(&out, "service s%d(disk)[%s]", i, diagramtest.Phrase().Draw(t, "label"))
		if parent >= 0 {
			fmt.Fprintf(&out, " in g%d", parent)
		}
		out.WriteString("\n")
	}
	id, side := rapid.IntRange(0, len(parents)-1), rapid.SampledFrom([]string{"L", "R", "T", "B"})
	for range rapid.IntRange(0, 12).Draw(t, "statements") {
		a, b := id.Draw(t, "a"), id.Draw(t, "b")
		if form := rapid.SampledFrom([]string{"--", "-->", "-[label]-", "row", "column"}).Draw(t, "form"); form[0] == '-' {
			fmt.Fprintf(&out, "s%d:%s %s %s:s%d\n", a, side.Draw(t, "from"), form, side.Draw(t, "to"), b)
		} else if a != b {
			fmt.Fprintf(&out, "align %s s%d s%d\n", form, a, b)
		}
	}
	return out.String(), parents
}

func TestNothingOverlaps(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, parents := tangle(t)
		p := diagramtest.Draw(t, source)
		p.CheckClean()
		nodes := p.All("node")
		for i, node := range nodes {
			for _, other := range nodes[:i] {
				if node.Bounds().Overlaps(other.Bounds()) {
					t.Fatalf("%s is on %s in\n%s", node.ID, other.ID, source)
				}
			}
			for g, group := range p.All("cluster") {
				member := parents[i] == g || parents[i] == 1 && g == 0
				if frame := group.Bounds(); frame.Encloses(node.Bounds()) != member || frame.Overlaps(node.Bounds()) != member {
					t.Fatalf("%s is on the wrong side of %s in\n%s", node.ID, group.ID, source)
				}
			}
			checkClear(t, p, tile(p, node.ID).Grow(-1, -1), source)
			checkClear(t, p, node.Texts()[0].Bounds(), source)
		}
	})
}

func checkClear(t *rapid.T, p *diagramtest.Picture, box geom.Rect, source string) {
	for _, edge := range p.All("edge") {
		points := edge.Shapes()[0].Points
		for i := 1; i < len(points); i++ {
			if geom.Around(points[i-1], 0.1, 0.1).Union(geom.Around(points[i], 0.1, 0.1)).Overlaps(box) {
				t.Fatalf("%s runs through %v in\n%s", edge.ID, box, source)
			}
		}
	}
}
