package mindmap_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/mindmap"
)

func TestIndentationMakesTheTree(t *testing.T) {
	d := diagramtest.Parse[*mindmap.Diagram](t, "mindmap\nroot\n    a\n        b\n      c\n      ::icon(fa fa-book)\n      :::big red\n  d\n")
	var got []string
	for _, n := range d.Nodes {
		got = append(got, fmt.Sprint(n.ID, " ", n.Parent, n.Depth, " ", n.Icon.Value, n.Classes))
	}
	want := []string{"root -1 0 []", "a 0 1 []", "b 1 2 []", "c 1 2 fa fa-book[big red]", "d 0 1 []"}
	testkit.Equal(t, got, want)
}

func TestBracketsChooseTheShape(t *testing.T) {
	for source, want := range map[string]figure.Shape{
		"x": figure.Text, "a[x]": figure.Rect, "(x)": figure.Rounded, "a((x))": figure.Circle, "a))x((": figure.Bang,
		"a)x(": figure.Cloud, "a{{x}}": figure.Hexagon, `a["x"] %% note`: figure.Rect, "a[\"`x`\"]": figure.Rect, "root (x)": figure.Rounded,
	} {
		d := diagramtest.Parse[*mindmap.Diagram](t, "mindmap\n"+source)
		if n := d.Nodes[0]; n.Shape != want || n.Label.Value != "x" || len(d.Warnings) > 0 {
			t.Errorf("%s: got %+v with %v, want shape %d", source, n, d.Warnings, want)
		}
	}
}

func TestMistakesInANode(t *testing.T) {
	diagramtest.RepairsEach(t, "mindmap\nroot\n  ", diagramtest.Cases{
		{"sort in O(n) time", "unquoted-label", `["sort in O(n) time"]`},
		{"f(x) or g(y)", "unquoted-label", `["f(x) or g(y)"]`},
		{"free()", "unquoted-label", `["free()"]`},
		{"1) first", "unquoted-label", `["1) first"]`},
		{"a((Plan (v2)))", "unquoted-label", `a(("Plan (v2)"))`},
		{`a["say "hi" now"]`, "unquoted-label", `a["say #quot;hi#quot; now"]`},
		{"a[open\n  b", "unclosed-bracket", "a[open]\n  b"},
		{"a[\"open\n  b", "unclosed-bracket", "a[\"open\"]\n  b"},
		{"a{{open}", "unclosed-bracket", "a{{open}}"},
		{"a[x];", "unexpected-text", "a[x]"},
		{"a[x]:::big", "inline-decoration", "a[x]\n  :::big"},
		{"::icon(cloud\n  b", "unclosed-bracket", "::icon(cloud)\n  b"},
		{"Mindmap tools", "reserved-word", `["Mindmap tools"]`},
	})
}

func TestASecondRoot(t *testing.T) {
	diagramtest.Repairs(t, "mindmap\nroot\n   a\nb\n c", "many-roots", "mindmap\nroot\n   a\n   b\n    c")
	diagramtest.Repairs(t, "mindmap\n title Plans\n root", "title-statement", "---\ntitle: 'Plans'\n---\nmindmap\n root")
	diagramtest.Repairs(t, "mindmap\n// note\nroot", "many-roots", "mindmap\n%% note\nroot")
	diagramtest.Repairs(t, "mindmap\nroot\n// note\n a", "bad-comment", "mindmap\nroot\n%% note\n a")
	diagramtest.Rejects(t, "mindmap\n::icon(cloud)\nroot", 2, "no-node")
}

func TestTextThatWouldVanish(t *testing.T) {
	diagramtest.WarnsEach(t, "mindmap\nroot\n ", diagramtest.Cases{
		{"Queue (Kafka)", "hidden-text", `["Queue (Kafka)"]`},
		{"队列(Kafka)", "hidden-text", `["队列(Kafka)"]`},
		{"a[one\n b[two]", "unclosed-bracket", "a[one]\n b[two]"},
		{"::icon(cloud\n b(two)", "unclosed-bracket", "::icon(cloud)\n b(two)"},
		{"Books ::icon(cloud)", "inline-decoration", "Books\n ::icon(cloud)"},
	})
}

func TestDepthIsLimited(t *testing.T) {
	source := "mindmap\n"
	for depth := range 250 {
		source += strings.Repeat(" ", depth) + "a\n"
	}
	_, err := undine.Parse(t.Context(), source)
	if _, ok := errors.AsType[*ast.LimitError](err); !ok {
		t.Errorf("got %v, want a limit error", err)
	}
}
