package treemap_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/treemap"
)

func TestTree(t *testing.T) {
	d := diagramtest.Parse[*treemap.Diagram](t, "treemap\n\"a\":::hot\n  'b': 1,000.5 \n  \"c\"\n     \"d\" , 2:::hot %% note\n\"e\":3\nclassDef hot fill:#f00;")
	var got []string
	for _, n := range d.Nodes {
		got = append(got, fmt.Sprint(n.Name.Value, n.Parent, "=", n.Value, n.Class))
	}
	if want := []string{"a-1=1002.5hot", "b0=1000.5", "c0=2", "d2=2hot", "e-1=3"}; !slices.Equal(got, want) || d.Classes["hot"][0].Value != "#f00" {
		t.Errorf("nodes = %q with classes %v, want %q", got, d.Classes, want)
	}
}

func TestMisreadRowsAreReported(t *testing.T) {
	diagramtest.Warns(t, "treemap\n\"a\": 1\n  \"b\": 2", "child-of-leaf")
	if got := diagramtest.Warns(t, "treemap\n\"a\": 1_000", "bad-value"); got != "treemap\n\"a\": 1000" {
		t.Errorf("the fix gives %q", got)
	}
}

func TestErrors(t *testing.T) {
	diagramtest.RepairsEach(t, "treemap\n", diagramtest.Cases{
		{`Ripe plums: 3:::hot`, "unknown-statement", `"Ripe plums": 3:::hot`},
		{`Fruit`, "unknown-statement", `"Fruit"`},
		{"\"Fruit\n  \"Plums\": 3", "unclosed-quote", "\"Fruit\"\n  \"Plums\": 3"},
		{`"Fruit":`, "incomplete-statement", `"Fruit"`},
		{`"Fruit" :::hot`, "unexpected-text", `"Fruit":::hot`},
		{`"Plums" 3`, "unexpected-text", `"Plums": 3`},
		{`"Plums": -3`, "unexpected-text", diagramtest.NoFix},
		{`classDef x fill:red`, "bad-class-name", diagramtest.NoFix},
		{"title\u00a0Disk", "no-break-space", "title Disk"},
		{`end`, "unknown-statement", diagramtest.NoFix},
	})
}
