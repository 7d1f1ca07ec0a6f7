package venn_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/venn"
)

func TestTree(t *testing.T) {
	d := diagramtest.Parse[*venn.Diagram](t, `venn
title "Pets"
set A[Big cats]:20
  text t1["Lion"]
set "B b"
union "B b", A["Both"]
text A,"B b" 12
style A fill:rgb(1,2,3), color:"red"
style t1 color:#00f`)
	if a := d.Sets[0]; a.Label.Value != "Big cats" || a.Size != 20 || a.Style[1].Value != "red" || a.Items[0].Label.Value != "Lion" || a.Items[0].Style[0].Value != "#00f" {
		t.Errorf("set = %+v", a)
	}
	if o := d.Overlaps[0]; o.ID != "A,B b" || o.Members != 3 || o.Size != 2.5 || o.Items[0].ID != "12" || d.Title.Value != "Pets" {
		t.Errorf("overlap = %+v under the title %q", o, d.Title.Value)
	}
}

func TestAnIndentedDiagramReadsTheSame(t *testing.T) {
	d := diagramtest.Parse[*venn.Diagram](t, "  venn\n  set A\n  set B\n    text b\n  text A a")
	if d.Sets[0].Items[0].ID != "a" || d.Sets[1].Items[0].ID != "b" {
		t.Errorf("sets = %+v", d.Sets)
	}
}

func TestTextThatIsNotDrawnIsReported(t *testing.T) {
	diagramtest.Warns(t, "venn\nset A\ntext Z t", "unknown-id")
	diagramtest.Warns(t, "venn\nset A:0", "bad-size")
}

func TestErrors(t *testing.T) {
	diagramtest.RepairsEach(t, "venn\nset A\n", diagramtest.Cases{
		{`set B["Dogs]`, "bad-label", `set B["Dogs"]`},
		{`set B["Dogs":5`, "bad-label", `set B["Dogs"]:5`},
		{`title No. #1`, "unexpected-text", `title No. #35;1`},
		{`union A,B`, "unknown-id", diagramtest.NoFix},
		{`union A`, "wrong-set-count", diagramtest.NoFix},
		{`set B:big`, "unexpected-text", diagramtest.NoFix},
		{`style A fill red`, "bad-style", diagramtest.NoFix},
		{`style A fill:#f00 // red`, "bad-comment", "style A fill:#f00\n%% red"},
		{`text t`, "incomplete-statement", diagramtest.NoFix},
	})
}
