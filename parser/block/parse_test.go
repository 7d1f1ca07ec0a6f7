package block_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/block"
	"github.com/undine/undine/parser/figure"
)

func TestBlocks(t *testing.T) {
	d := diagramtest.Parse[*block.Diagram](t, `block-beta
  columns 3
  class a hot
  a(("A")):2 space:4
  block:g["Group"]
    columns 1
    b<["go"]>(x, down) c
  end
  a -- "to" --> c
  style c fill:red`)
	var got []string
	for _, b := range d.Blocks {
		got = append(got, fmt.Sprintf("%s %q in %d, %d of %d", b.ID, b.Label.Value, b.Parent, b.Cells, b.Columns))
	}
	want := []string{` "" in 0, 1 of 3`, `a "A" in 0, 2 of 0`, `id-2 "" in 0, 4 of 0`, `g "Group" in 0, 1 of 1`, `b "go" in 3, 1 of 0`, `c "c" in 3, 1 of 0`}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}
	if a, b, c := d.Blocks[1], d.Blocks[4], d.Blocks[5]; a.Shape != figure.Circle || a.Classes[0] != "hot" ||
		b.Points != block.Left|block.Right|block.Down || c.Style[0].Value != "red" {
		t.Errorf("got %+v, %+v and %+v", a, b, c)
	}
	if e := d.Edges[0]; e.From != 1 || e.To != 5 || e.Label.Value != "to" || e.Head != figure.Point {
		t.Errorf("got the edge %+v", e)
	}
}

func TestErrorsAndTheirFixes(t *testing.T) {
	for _, c := range []struct{ source, code, fixed string }{
		{"a[text]", "unquoted-label", `a["text"]`},
		{`a["text" b`, "unclosed-label", `a["text"] b`},
		{"a -> b", "wrong-arrow", "a --> b"},
		{"a -- x --> b", "unquoted-label", `a -- "x"--> b`},
		{"block:g a", "unclosed-block", "block:g a\nend"},
		{"block end", "empty-block", "block space end"},
		{"a end", "stray-end", "a "},
	} {
		d := diagramtest.Rejects(t, "block\n"+c.source, 2, c.code)
		if got := ast.Apply("block\n"+c.source, d.Fix.Edits); got != "block\n"+c.fixed {
			t.Errorf("%s: fixed as %q, want %q", c.source, got, c.fixed)
		}
	}
	diagramtest.Rejects(t, "block", 1, "empty")
	diagramtest.Rejects(t, "block\na<[\"x\"]>(north)", 2, "bad-arrow-direction")
	diagramtest.Warns(t, "block\na %% why", "comment-read-as-blocks")
	diagramtest.Warns(t, "block\na\nstyle z fill:red", "unknown-id")
}

func TestCellsCountAsNodes(t *testing.T) {
	_, err := parser.Parse(t.Context(), "block\na space:99999999999999999999", ast.Limits{})
	if over, ok := errors.AsType[*ast.LimitError](err); !ok || over.Limit != "nodes" {
		t.Errorf("got %v", err)
	}
}
