package eventmodeling_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/eventmodeling"
)

const one = "eventmodeling\ntf 01 ui A\n"

func TestReadsFrames(t *testing.T) {
	source := one + `tf 02 cmd Shop.Add [[Item]] // a remark
timeframe 03 command Shop.Drop { id: 7 } /* another */ rf 04 evt Paid
tf 05 rmo Cart ->> 04 ->> 01
data Item {
  sku: 1
    nested
}
gwt 02
  given evt Opened evt Paid
  then evt Added`
	for _, source := range []string{source, "  " + strings.ReplaceAll(source, "\n", "\r\n  ")} {
		d := diagramtest.Parse[*eventmodeling.Diagram](t, source)
		var sources [][]int
		for _, f := range d.Frames {
			sources = append(sources, f.Sources)
		}
		if diff := cmp.Diff([][]int{nil, {0}, {0}, nil, {3, 0}}, sources); diff != "" {
			t.Errorf("sources: %s", diff)
		}
		add := d.Frames[1]
		if add.Namespace != "Shop" || add.Name != "Add" || add.Data != "sku: 1\n  nested" || d.Frames[2].Data != "id: 7" {
			t.Errorf("frames are %+v", d.Frames)
		}
		if n := add.Notes[0]; !cmp.Equal(n.Given, []string{"Opened", "Paid"}) || n.When != nil || n.Then[0] != "Added" {
			t.Errorf("the scenario is %+v", n)
		}
	}
}

func TestRejectsAndWarns(t *testing.T) {
	for line, code := range map[string]string{
		"tf 01 cmd B": "duplicate-id", "tf 1234 cmd B": "unexpected-text", "tf 02 cmd": "incomplete-statement", "data D {\n a": "unclosed-data",
	} {
		diagramtest.Rejects(t, one+line, 3, code)
	}
	diagramtest.Warns(t, one+"tf 02 cmd B ->> 09", "unknown-id")
	diagramtest.Warns(t, one+"tf 02 cmd B [[D]]", "unknown-id")
}

func TestRepairs(t *testing.T) {
	diagramtest.Repairs(t, one+"title Shop", "misplaced-title", "eventmodeling title Shop\ntf 01 ui A\n")
	diagramtest.RepairsEach(t, one, diagramtest.Cases{
		{"tf 02 cmd B --> 01", "unexpected-text", "tf 02 cmd B ->> 01"},
		{"tf 02 cmd B { a: 1", "unexpected-text", "tf 02 cmd B { a: 1 }"},
		{"tf 02 cmd B {\n  a: 1\n}", "unexpected-text", "tf 02 cmd B { a: 1 }"},
		{"  data D {\n    a: 1\n  }", "unclosed-data", "  data D {\n    a: 1\n}"},
	})
}
