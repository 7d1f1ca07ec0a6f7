package radar_test

import (
	"slices"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/radar"
)

func TestTree(t *testing.T) {
	d := diagramtest.Parse[*radar.Diagram](t, `radar-beta:
		curve x["First"]{1, 2.5}, y{
			maxi: 4, %% note
			a-b 3
		}
		axis a-b["A b"] axis maxi
		max 9, min 1 ticks 99
		graticule polygon`)
	if d.Axes[0].Label.Value != "A b" || d.Axes[1].Label.Value != "maxi" || d.Min != 1 || d.Max != 9 || d.Rings != 32 || !d.Polygon {
		t.Errorf("diagram = %+v", d)
	}
	if x, y := d.Curves[0], d.Curves[1]; x.Label.Value != "First" || !slices.Equal(x.Values, []float64{1, 2.5}) || !slices.Equal(y.Values, []float64{3, 4}) {
		t.Errorf("curves = %+v", d.Curves)
	}
}

func TestValuesThatAreNotDrawnAreReported(t *testing.T) {
	diagramtest.Warns(t, "radar\naxis a, b\ncurve x{1, 2, 3}", "wrong-value-count")
	diagramtest.Warns(t, "radar\naxis a, b\ncurve x{a: 1, b: 2, c: 3}", "unused-value")
}

func TestErrors(t *testing.T) {
	diagramtest.RepairsEach(t, "radar\naxis a, b\n", diagramtest.Cases{
		{`axis c[Top speed]`, "bad-label", `axis c["Top speed"]`},
		{`axis c["Speed", d["Cost"]`, "bad-label", `axis c["Speed"], d["Cost"]`},
		{`axis Top speed, 速度, d`, "unexpected-text", `axis a3["Top speed"], a4["速度"], d`},
		{`curve x{1, 2`, "unclosed-bracket", `curve x{1, 2}`},
		{`curve x{1, 2,}`, "bad-values", `curve x{1, 2}`},
		{`curve x{1，2}`, "bad-values", `curve x{1,2}`},
		{`curve x{1, -2}`, "bad-values", diagramtest.NoFix},
		{`curve x{a: 1, 2}`, "bad-values", diagramtest.NoFix},
		{`curve x{a: 1}`, "missing-value", diagramtest.NoFix},
		{`max high`, "unexpected-text", diagramtest.NoFix},
	})
}
