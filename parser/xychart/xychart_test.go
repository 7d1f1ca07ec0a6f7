package xychart_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/xychart"
)

func TestTree(t *testing.T) {
	d := diagramtest.Parse[*xychart.Diagram](t, `xychart horizontal
		title 2024 sales; x-axis Month [Q1 2024, "a, b"] y-axis Sum -1.5 --> +9
		bar [1, -.5] %% note
		LINE "Goal" [2 "start", 3]`)
	if d.Orientation != "horizontal" || d.Title.Value != "2024 sales" || d.X.Categories[0].Value != "Q1 2024" || d.X.Categories[1].Value != "a, b" {
		t.Errorf("diagram = %+v", d)
	}
	if y := d.Y; y.Title.Value != "Sum" || y.From != -1.5 || y.To != 9 {
		t.Errorf("y-axis = %+v", y)
	}
	if bar, line := d.Series[0], d.Series[1]; bar.Line || bar.Points[1].Value != -0.5 || !line.Line || line.Name.Value != "Goal" || line.Points[0].Label.Value != "start" {
		t.Errorf("series = %+v", d.Series)
	}
}

func TestValuesWithoutACategoryAreReported(t *testing.T) {
	diagramtest.Warns(t, "xychart\nx-axis [a]\nbar [1, 2]", "extra-values")
}

func TestErrors(t *testing.T) {
	diagramtest.RepairsEach(t, "xychart\nbar [1]\n", diagramtest.Cases{
		{`title Sales (k)`, "unquoted-label", `title "Sales (k)"`},
		{`title Base line`, "unquoted-label", `title "Base line"`},
		{`x-axis Q1 [a]`, "unquoted-label", `x-axis "Q1" [a]`},
		{`x-axis [foo, bar]`, "unquoted-label", `x-axis [foo, "bar"]`},
		{`y-axis 收入 0 --> 5`, "unquoted-label", `y-axis "收入" 0 --> 5`},
		{`y-axis "Sum 0 --> 5`, "unclosed-quote", `y-axis "Sum" 0 --> 5`},
		{`y-axis 0 -> 5`, "wrong-arrow", `y-axis 0 --> 5`},
		{"line [1, 2\nbar [3]", "unclosed-bracket", "line [1, 2]\nbar [3]"},
		{"line [1,\n  2]", "unclosed-bracket", `line [1, 2]`},
		{`line [1, 2,]`, "empty-item", `line [1, 2]`},
		{`line [1，2]`, "bad-number", `line [1,2]`},
		{`line [5%]`, "bad-number", `line [5]`},
		{`line [1, many]`, "bad-number", diagramtest.NoFix},
		{`line [1] -->`, "unexpected-text", diagramtest.NoFix},
		{`y-axis [a, b]`, "categories-on-y-axis", diagramtest.NoFix},
		{`end`, "unknown-statement", diagramtest.NoFix},
	})
	diagramtest.Rejects(t, "xychart\ntitle Empty", 1, "empty")
}
