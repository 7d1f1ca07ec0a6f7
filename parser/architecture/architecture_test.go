package architecture_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/architecture"
)

const two = "architecture-beta\nservice a(server)[A]\nservice b\n"

func TestReadsItemsAndEdges(t *testing.T) {
	d := diagramtest.Parse[*architecture.Diagram](t, `architecture-beta
		service web-1(logos:nginx)["Web [EU]"] in inner
		group outer
		group inner(cloud)[Inner] in outer
		junction j
		web-1{group}:B <-[calls]- T:j
		j:R-->L:web-1
		align column j web-1`)
	if web := d.Items[2]; web.ID != "web-1" || web.Icon.Value != "logos:nginx" || web.Label.Value != "Web [EU]" || web.Parent != 1 || d.Items[1].Parent != 0 {
		t.Errorf("items are %+v", d.Items)
	}
	got := []architecture.End{d.Edges[0].From, d.Edges[0].To, d.Edges[1].From, d.Edges[1].To}
	want := []architecture.End{
		{Item: 2, Side: architecture.Bottom, AtGroup: true, Arrow: true}, {Item: 3, Side: architecture.Top},
		{Item: 3, Side: architecture.Right}, {Item: 2, Side: architecture.Left, Arrow: true},
	}
	if diff := cmp.Diff(want, got); diff != "" || d.Edges[0].Label.Value != "calls" {
		t.Errorf("label %q, ends: %s", d.Edges[0].Label.Value, diff)
	}
	if a := d.Alignments[0]; !a.Column || !cmp.Equal(a.Items, []int{3, 2}) {
		t.Errorf("alignment is %+v", a)
	}
}

func TestRejects(t *testing.T) {
	for line, code := range map[string]string{
		"service a": "duplicate-id", "a:R -- L:c": "unknown-id", "service c in a": "unknown-id",
		"group h in g\ngroup g": "unknown-id", "align row a": "incomplete-statement", "align row a b a": "duplicate-member",
		"a{group}:R -- L:": "incomplete-statement", "junction j[J]": "unexpected-text",
	} {
		diagramtest.Rejects(t, two+line, 4, code)
	}
}

func TestRepairs(t *testing.T) {
	diagramtest.RepairsEach(t, two, diagramtest.Cases{
		{"a --> b", "unexpected-text", "a:R --> L:b"},
		{"a：b → t:b", "unexpected-text", "a:B --> T:b"},
		{"a:T -- Bb", "unexpected-text", "a:T -- B:b"},
		{"a:R -->|sends| L:b;", "unexpected-text", "a:R -[sends]-> L:b"},
		{"service c(disk[Files]", "unexpected-text", "service c(disk)[Files]"},
		{"service c(disk)[Files in g\ngroup g", "unexpected-text", "service c(disk)[Files] in g\ngroup g"},
		{"service c[Files [old]]", "unexpected-text", `service c["Files [old]"]`},
		{"service Redis[Redis]\na:R -- L:Redis", "reserved-word", "service redis[Redis]\na:R -- L:redis"},
		{"group g\nservice c in g\na:R -- L:g", "group-as-end", "group g\nservice c in g\na:R -- L:c{group}"},
		{"group g\nservice c in g\nservice d in g\nc{group}:R -- L:d", "same-group", "group g\nservice c in g\nservice d in g\nc:R -- L:d"},
	})
	if got := diagramtest.Warns(t, two+"a{group}:R -- L:b", "no-group"); got != two+"a:R -- L:b" {
		t.Errorf("fixed to %q", got)
	}
}
