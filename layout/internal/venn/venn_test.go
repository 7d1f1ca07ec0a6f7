package venn_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
)

type circle struct {
	center geom.Point
	radius float64
}

func set(p *diagramtest.Picture, id string) circle {
	box := p.Find("set", id).Bounds()
	return circle{box.Center(), box.W / 2}
}

func (c circle) holds(at geom.Point) bool { return at.Sub(c.center).Len() < c.radius }

func TestAreasFollowSizes(t *testing.T) {
	p := diagramtest.Draw(t, "venn\nset A:40\nset B:10\nset C\nunion A,B:5")
	a, b, c := set(p, "A"), set(p, "B"), set(p, "C")
	var inB, inBoth float64
	for y := -b.radius; y < b.radius; y++ {
		for x := -b.radius; x < b.radius; x++ {
			if at := b.center.Add(geom.Pt(x, y)); b.holds(at) {
				if inB++; a.holds(at) {
					inBoth++
				}
			}
		}
	}
	if math.Abs(a.radius-2*b.radius) > 0.1 || math.Abs(inBoth/inB-0.5) > 0.03 {
		t.Errorf("%.2f of %v is in %v, want half", inBoth/inB, b, a)
	}
	if c.center.Sub(a.center).Len() < a.radius+c.radius || c.center.Sub(b.center).Len() < b.radius+c.radius {
		t.Errorf("%v overlaps %v or %v", c, a, b)
	}
}

func TestEachLabelIsInJustItsOwnSets(t *testing.T) {
	p := diagramtest.Draw(t, "venn\nset A\nset B\nset C\nunion A,B[\"two\"]\nunion A,B,C[\"all three\"]")
	for _, text := range p.All("label") {
		for _, id := range []string{"A", "B", "C"} {
			if got := set(p, id).holds(text.Bounds().Center()); got != strings.Contains(text.ID, id) {
				t.Errorf("the label of %s is in %s: %v", text.ID, id, got)
			}
		}
	}
}

func TestASubsetHasItsNameInside(t *testing.T) {
	p := diagramtest.Draw(t, "venn\nset A:50\nset B:12\nunion A,B:12")
	if b := set(p, "B"); !b.holds(p.Find("label", "B").Bounds().Center()) || b.holds(p.Find("label", "A").Bounds().Center()) {
		t.Errorf("the names are not in their own parts of %v", b)
	}
}

func TestAnyDiagramIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, names := "venn\n", rapid.SliceOfN(diagramtest.Phrase(), 2, 12).Draw(t, "names")
		sets := rapid.IntRange(2, min(len(names), 6)).Draw(t, "sets")
		for i, name := range names {
			if i < sets {
				source += fmt.Sprintf("set s%d[%q]:%d\n", i, name, rapid.IntRange(1, 50).Draw(t, "size"))
			} else {
				set := rapid.IntRange(0, sets-1)
				ids := fmt.Sprintf("s%d,s%d,s%d", set.Draw(t, "a"), set.Draw(t, "b"), set.Draw(t, "c"))
				source += fmt.Sprintf("union %s:%d\n  text %q\nstyle %[1]s fill:red\n", ids, rapid.IntRange(0, 20).Draw(t, "size"), name)
			}
		}
		p := diagramtest.Draw(t, source)
		p.Shows(names...)
		p.CheckClean()
	})
}
