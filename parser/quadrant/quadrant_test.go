package quadrant_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/quadrant"
)

func TestTree(t *testing.T) {
	d := diagramtest.Parse[*quadrant.Diagram](t, `quadrantChart
		x-axis 低 ---> "High; very"; y-axis Up -->
		quadrant-3 Re-think, now
		"A (b)" c:::hot : [ 0.25, 1 ] radius: 9, color: #f00
		classDef hot stroke-color: #00f;`)
	if d.X.Low.Value != "低" || d.X.High.Value != "High; very" || d.Y.Low.Value != "Up →" || d.Quadrants[2].Name.Value != "Re-think, now" {
		t.Errorf("diagram = %+v", d)
	}
	if p := d.Points[0]; p.Name.Value != "A (b) c" || p.X != 0.25 || p.Y != 1 || p.Style[0].Value != "9" || d.Classes[p.Class][0].Value != "#00f" {
		t.Errorf("point = %+v with classes %v", p, d.Classes)
	}
}

func TestErrors(t *testing.T) {
	diagramtest.RepairsEach(t, "quadrantChart\n", diagramtest.Cases{
		{`A (b): [0.1, 0.2]`, "unquoted-label", `"A (b)": [0.1, 0.2]`},
		{`Job title: [0.1, 0.2]`, "unquoted-label", `"Job title": [0.1, 0.2]`},
		{`"A: [0.1, 0.2]`, "unquoted-label", `"A": [0.1, 0.2]`},
		{`quadrant-1 Do: now`, "unquoted-label", `quadrant-1 "Do: now"`},
		{`x-axis Low (0) --> High`, "unquoted-label", `x-axis "Low (0)" --> High`},
		{`x-axis Low -> High`, "wrong-arrow", `x-axis Low --> High`},
		{`A [0.1, 0.2]`, "missing-colon", `A : [0.1, 0.2]`},
		{`A：[0.1, 0.2]`, "missing-colon", `A: [0.1, 0.2]`},
		{"A: [0.1, 0.2\nB: [0, 0]", "unclosed-bracket", "A: [0.1, 0.2]\nB: [0, 0]"},
		{`A: [1.0, .5]`, "bad-coordinate", `A: [1, 0.5]`},
		{`A: [0, 0] radius: 5px`, "bad-style", `A: [0, 0] radius: 5`},
		{`A: [0, 0] color: red`, "bad-style", diagramtest.NoFix},
		{`A: [2, 0.5]`, "bad-coordinate", diagramtest.NoFix},
		{`end`, "unknown-statement", diagramtest.NoFix},
	})
}
