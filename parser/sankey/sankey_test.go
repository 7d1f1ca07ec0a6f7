package sankey_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/sankey"
)

func TestTree(t *testing.T) {
	d := diagramtest.Parse[*sankey.Diagram](t, "sankey\n\n  a , b,1e2\n  \"x, \"\"y\"\"\nz\",a,2.5 %% note\na,c,\"3\"  \nb,c,0")
	var got []string
	for _, link := range d.Links {
		from, to := d.Nodes[link.From], d.Nodes[link.To]
		got = append(got, fmt.Sprint(from.Name.Value, ">", to.Name.Value, "=", link.Value, "@", to.Depth))
	}
	if want := []string{"a>b=100@2", "x, \"y\"\nz>a=2.5@1", "a>c=3@3", "b>c=0@3"}; !slices.Equal(got, want) || d.Warnings != nil {
		t.Errorf("links = %q with warnings %v, want %q", got, d.Warnings, want)
	}
}

func TestAMisreadValueIsReported(t *testing.T) {
	if got := diagramtest.Warns(t, "sankey\na,b,\"1,200\"", "bad-value"); got != "sankey\na,b,1200" {
		t.Errorf("the fix gives %q", got)
	}
}

func TestErrors(t *testing.T) {
	diagramtest.RepairsEach(t, "sankey\na,b,1\n", diagramtest.Cases{
		{`b, "c, d",1`, "bad-quotes", `b,"c, d",1`},
		{`b，c，1`, "not-ascii", `b,c,1`},
		{`b,c,1,`, "bad-row", `b,c,1`},
		{`b --> c: 1`, "bad-row", `b,c,1`},
		{`b,c`, "bad-row", diagramtest.NoFix},
		{`b,,1`, "bad-row", diagramtest.NoFix},
		{"b,a,1\nb,c,1", "circular-flow", diagramtest.NoFix},
		{`c,c,1`, "circular-flow", diagramtest.NoFix},
	})
	diagramtest.Rejects(t, "sankey", 1, "empty")
}
