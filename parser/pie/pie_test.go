package pie_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/pie"
)

func TestTree(t *testing.T) {
	d := diagramtest.Parse[*pie.Diagram](t, "pie\u00a0showData title Pets %% note\n'Cats' : 1.5\n\"Say \\\"hi\\\"\":0\n\"Two\nlines\": 2")
	var got []string
	for _, slice := range d.Slices {
		got = append(got, fmt.Sprint(slice.Label.Value, "=", slice.Value))
	}
	if want := []string{"Cats=1.5", `Say "hi"=0`, "Two\nlines=2"}; !slices.Equal(got, want) || !d.ShowData || d.Title.Value != "Pets" {
		t.Errorf("slices = %q in %+v, want %q", got, d, want)
	}
}

func TestARepeatedSliceIsReported(t *testing.T) {
	diagramtest.Warns(t, "pie\n\"a\": 1\n\"a\": 2", "duplicate-slice")
}

func TestErrors(t *testing.T) {
	diagramtest.RepairsEach(t, "pie\n", diagramtest.Cases{
		{`Black cats : 3`, "unknown-statement", `"Black cats": 3`},
		{`“Cats”：3`, "unknown-statement", `"Cats": 3`},
		{`"Cats" 3`, "unexpected-text", `"Cats": 3`},
		{"\"Cats : 3\n\"Dogs\" : 4", "unclosed-quote", "\"Cats\": 3\n\"Dogs\" : 4"},
		{`"Cats" : 30%`, "unexpected-text", `"Cats": 30`},
		{`"Cats" : 1,200`, "unexpected-text", `"Cats": 1200`},
		{`"Cats" : .5`, "bad-number", `"Cats" : 0.5`},
		{`"Cats" : many`, "unexpected-text", diagramtest.NoFix},
		{`"Cats" : 1,5`, "unexpected-text", diagramtest.NoFix},
		{`"Cats" : -3`, "negative-value", diagramtest.NoFix},
	})
	diagramtest.Repairs(t, "pie\nshowData", "misplaced-option", "pie showData\n")
}
