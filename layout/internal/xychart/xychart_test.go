package xychart_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// bars returns the boxes of a series' bars.
func bars(p *diagramtest.Picture, id string) []geom.Rect {
	var boxes []geom.Rect
	for corners := range slices.Chunk(p.Find("bar", id).Shapes()[0].Points, 4) {
		boxes = append(boxes, (&geom.Path{Points: corners}).Bounds())
	}
	return boxes
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.01 }

func TestBarsGrowFromZero(t *testing.T) {
	b := bars(diagramtest.Draw(t, "xychart\nbar [30, 10, -20]"), "bar1")
	if !near(b[0].H, 3*b[1].H) || !near(b[2].H, 2*b[1].H) || !near(b[0].Bottom(), b[2].Y) || b[0].X >= b[1].X {
		t.Errorf("bars = %v", b)
	}
}

func TestHorizontalBarsRunRightAndDownThePage(t *testing.T) {
	b := bars(diagramtest.Draw(t, "xychart horizontal\ny-axis 10 --> 50\nbar [50, 20]"), "bar1")
	if !near(b[0].W, 4*b[1].W) || b[0].X != b[1].X || b[0].Y >= b[1].Y {
		t.Errorf("bars = %v", b)
	}
}

func TestNoBarHidesAnother(t *testing.T) {
	grouped := diagramtest.Draw(t, "xychart\nbar [5, 2]\nbar [3, 4]")
	if a, b := bars(grouped, "bar1"), bars(grouped, "bar2"); a[1].Overlaps(b[1]) {
		t.Errorf("%v hides %v", b[1], a[1])
	}
	stacked := diagramtest.Draw(t, "xychart\nbar [5, 4]\nbar [3, 2]")
	if a, b := bars(stacked, "bar1"), bars(stacked, "bar2"); a[0].X != b[0].X {
		t.Errorf("%v and %v are not stacked", a[0], b[0])
	}
}

func TestALineMeetsTheTicksOfItsValues(t *testing.T) {
	p := diagramtest.Draw(t, "xychart\nx-axis 2020 --> 2022\ny-axis 0 --> 50\nline [10, 80, 40]")
	tick := func(axis, text string) geom.Point {
		texts := p.Find("axis", axis).Texts()
		return texts[slices.IndexFunc(texts, func(t *scene.Text) bool { return t.String() == text })].Bounds().Center()
	}
	at := p.Find("line", "line1").Shapes()[0].Points[1]
	if want := geom.Pt(tick("x-axis", "2021").X, tick("y-axis", "80").Y); at.Sub(want).Len() > 1 {
		t.Errorf("the second point is at %v, want %v", at, want)
	}
}

func TestAnyChartIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(diagramtest.Phrase(), 1, 30).Draw(t, "names")
		source := `%%{init: {"xyChart": {"showDataLabel": true}}}%%` + "\nxychart " + rapid.SampledFrom([]string{"horizontal", ""}).Draw(t, "way")
		source += fmt.Sprintf("\nx-axis %q [\"%s\"]\ny-axis %[1]q\n", names[0], strings.Join(names, `", "`))
		unit := rapid.SampledFrom([]float64{0, 0.001, 1, 1e9}).Draw(t, "unit")
		for _, kind := range rapid.SliceOfN(rapid.SampledFrom([]string{"bar", "line"}), 1, 3).Draw(t, "kinds") {
			var values []string
			for _, n := range rapid.SliceOfN(rapid.IntRange(-50, 100), 1, len(names)).Draw(t, "values") {
				values = append(values, fmt.Sprintf("%f", float64(n)*unit))
			}
			source += fmt.Sprintf("%s %q [%s \"peak\"]\n", kind, names[0], strings.Join(values, ", "))
		}
		p := diagramtest.Draw(t, source)
		p.Shows(append(names, "peak")...)
		p.CheckClean()
	})
}

func TestShortCategoriesStayLevel(t *testing.T) {
	p := diagramtest.Draw(t, "xychart\nx-axis ["+strings.Repeat("52, ", 51)+"52]\nline [1, 2]")
	for _, text := range p.Find("axis", "x-axis").Texts() {
		if text.Angle != 0 {
			t.Fatalf("%s is turned by %v", text, text.Angle)
		}
	}
}

func TestBarsUnderALineArePale(t *testing.T) {
	for more, want := range map[string]scene.Paint{"": scene.Series(0), "line [1, 2]": scene.Tint(0)} {
		if got := diagramtest.Draw(t, "xychart\nbar [3, 4]\n"+more).Find("bar", "bar1").Shapes()[0].Style.Fill; got != want {
			t.Errorf("with %q the bars have paint %v, want %v", more, got, want)
		}
	}
}

func TestLikeCategoriesWrapAlike(t *testing.T) {
	p := diagramtest.Draw(t, "xychart\nx-axis ["+strings.Repeat(`"Jul 2025", "Nov 2025", `, 6)+`"May 2025"]`+"\nline [1, 2]")
	if lines := len(p.Find("axis", "x-axis").Texts()); lines != 26 {
		t.Errorf("13 categories take %d lines", lines)
	}
}
