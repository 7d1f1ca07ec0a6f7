package flowchart_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/flowchart"
)

const header = "flowchart TD\n"

func parse(t *testing.T, body string) *flowchart.Diagram {
	t.Helper()
	return diagramtest.Parse[*flowchart.Diagram](t, header+body)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// edges lists a diagram's edges as "from>to:label".
func edges(d *flowchart.Diagram) string {
	var all []string
	for _, e := range d.Edges {
		all = append(all, strings.TrimSuffix(d.Nodes[e.From].ID+">"+d.Nodes[e.To].ID+":"+e.Label.Value, ":"))
	}
	return strings.Join(all, " ")
}

// nesting lists each node that a subgraph holds as "parent/node".
func nesting(d *flowchart.Diagram) string {
	var all []string
	for _, n := range d.Nodes {
		if n.Parent != flowchart.Outside {
			all = append(all, d.Nodes[n.Parent].ID+"/"+n.ID)
		}
	}
	return strings.Join(all, " ")
}

func TestShapes(t *testing.T) {
	for source, want := range map[string]figure.Shape{
		"A[x]": figure.Rect, "A(x)": figure.Rounded, "A([x])": figure.Stadium, "A[[x]]": figure.Subroutine,
		"A[(x)]": figure.Cylinder, "A((x))": figure.Circle, "A(((x)))": figure.DoubleCircle, "A(-x-)": figure.Ellipse,
		"A{x}": figure.Diamond, "A{{x}}": figure.Hexagon, "A>x]": figure.Odd, "A[/x/]": figure.LeanRight,
		`A[\x\]`: figure.LeanLeft, `A[/x\]`: figure.Trapezoid, `A[\x/]`: figure.InvertedTrapezoid, "A[|borders:lt|x]": figure.Rect,
		"A@{ shape: db, label: x }": figure.Cylinder, "A[x] @{\n  shape: paper-tape\n}": figure.PaperTape,
	} {
		n := parse(t, source).Nodes[0]
		equal(t, source, n.Shape.String()+" "+n.Label.Value, want.String()+" x")
	}
}

func TestLabels(t *testing.T) {
	for source, want := range map[string]string{
		`A["a (b) [c]"]`: "a (b) [c]", "A[ two words ]": "two words", `A["quoted" and more]`: "quoted and more",
		"A[two\nlines]": "two\nlines", "A[a --> b; c]": "a --> b; c", "A[/a/b/]": "a/b", "数据-1.x": "数据-1.x",
		"A@{ label: \"two\n   lines\" }": "two<br/>lines", "A@{ label: 42 }": "42", `A@{ icon: "fa:user" }`: "",
	} {
		equal(t, source, parse(t, source).Nodes[0].Label.Value, want)
	}
	for _, source := range []string{"A[\"`**x**`\"]", "A@{ label: \"`**x**`\" }"} {
		label := parse(t, source).Nodes[0].Label
		equal(t, source, fmt.Sprint(label.Value, label.Markdown), "**x**true")
	}
}

func TestArrows(t *testing.T) {
	for link, want := range map[string]figure.Arrow{
		"-->":          {Head: figure.Point, Length: 1},
		"---":          {Length: 1},
		"---->":        {Head: figure.Point, Length: 3},
		"<-->":         {Tail: figure.Point, Head: figure.Point, Length: 1},
		"o--o":         {Tail: figure.Dot, Head: figure.Dot, Length: 1},
		"--x":          {Head: figure.Cross, Length: 1},
		"-.->":         {Stroke: figure.Dotted, Head: figure.Point, Length: 1},
		"-..-":         {Stroke: figure.Dotted, Length: 2},
		"===>":         {Stroke: figure.Thick, Head: figure.Point, Length: 2},
		"~~~":          {Stroke: figure.Invisible, Length: 1},
		"-- a ---":     {Length: 1},
		"<== a ==>":    {Stroke: figure.Thick, Tail: figure.Point, Head: figure.Point, Length: 1},
		"-. a b ..->":  {Stroke: figure.Dotted, Head: figure.Point, Length: 2},
		"------------": {Length: 10},
	} {
		equal(t, link, parse(t, "A "+link+" B").Edges[0].Arrow, want)
	}
}

func TestChains(t *testing.T) {
	for source, want := range map[string]string{
		"A-->B":                       "A>B",
		"box-->fox-1":                 "box>fox-1",
		"A --> B --> C; C --> A;":     "A>B B>C C>A",
		"A & B --> C & D":             "A>C A>D B>C B>D",
		"A -->|yes| B -- no --> C":    "A>B:yes B>C:no",
		"A -. two words .-> B":        "A>B:two words",
		`A -- "a -- b" --> B`:         "A>B:a -- b",
		"A\n  --> B -->\n  C":         "A>B B>C",
		"A:::x --> B[b]:::y --> end_": "A>B B>end_",
	} {
		equal(t, source, edges(parse(t, source)), want)
	}
}

func TestEdgesByName(t *testing.T) {
	d := parse(t, "A e1@--> B --> C\nB --> C\ne1@{ curve: linear }\nclass L_B_C_2 hot\nlinkStyle 1 stroke:red\nlinkStyle default interpolate basis")
	equal(t, "nodes", len(d.Nodes), 3)
	equal(t, "first edge", d.Edges[0].ID+" "+d.Edges[0].Curve, "e1 linear")
	equal(t, "second edge", d.Edges[1].Style, ast.Style{{Property: "stroke", Value: "red"}})
	equal(t, "third edge", d.Edges[2].Classes, []string{"hot"})
	equal(t, "default curve", d.EdgeCurve, "basis")
}

func TestSubgraphs(t *testing.T) {
	for source, want := range map[string]string{
		"subgraph one\nA --> B\nend":                        "one/A one/B",
		"subgraph a\nX\nsubgraph b [Title]\nX\nend\nend":    "b/X a/b",
		"subgraph a\nX\nend\nsubgraph b\nX --> Y\nend":      "a/X b/Y",
		"subgraph Two words\nX\nend":                        "subGraph0/X",
		"subgraph a\nb\nend\nsubgraph b\na\nend":            "a/b",
		"subgraph a\nsubgraph b\nX --> a\nend\nend":         "a/b b/X",
		"subgraph a; X; end; subgraph a; Y; end; Z --> a":   "a/X a/Y",
		"X --> Y\nsubgraph \"名\"\n  direction LR\n  Y\nend": "名/Y",
	} {
		equal(t, source, nesting(parse(t, source)), want)
	}
	n := parse(t, "subgraph id [\"A (title)\"]\ndirection RL\nend").Nodes[0]
	equal(t, "title", n.Label.Value, "A (title)")
	equal(t, "direction", n.Subgraph.Direction, ast.RightLeft)
}

func TestStylesAndClicks(t *testing.T) {
	d := parse(t, `A:::a --> B
classDef a,b fill:#f96,stroke-dasharray: 5 5;
class A,B b
style B color:#fff;
click A href "https://example.com" "Tip" _blank
click B call show(1, 2) "Hint"`)
	equal(t, "classDef", d.ClassDefs["b"], ast.Style{{Property: "fill", Value: "#f96"}, {Property: "stroke-dasharray", Value: "5 5"}})
	equal(t, "classes", d.Nodes[0].Classes, []string{"a", "b"})
	equal(t, "style", d.Nodes[1].Style, ast.Style{{Property: "color", Value: "#fff"}})
	equal(t, "link", *d.Nodes[0].Link, ast.Link{URL: "https://example.com", Target: "_blank", Tooltip: "Tip"})
	equal(t, "callback", *d.Nodes[1].Link, ast.Link{Tooltip: "Hint"})
	equal(t, "warnings", len(d.Warnings), 0)
}

func TestAgentflow(t *testing.T) {
	d := diagramtest.Parse[*flowchart.Diagram](t, `agentflow-beta LR
connector api["API"]
flow f["Agent"]@{ view: collapsed } %% folded
  a@{
    shape: tool,
    label: "Look up",
  }
  a -.- doc
end
global
  doc@{ shape: refdoc }
end`)
	equal(t, "nesting", nesting(d), "f/a")
	equal(t, "flags", []bool{d.Nodes[0].Connector, d.Nodes[1].Subgraph.Collapsed}, []bool{true, true})
	equal(t, "shapes", []figure.Shape{d.Nodes[2].Shape, d.Nodes[3].Shape}, []figure.Shape{figure.Subroutine, figure.LinedDocument})
	diagramtest.Rejects(t, "agentflow\na ==> b", 2, "wrong-arrow")
}

func TestLimits(t *testing.T) {
	many := strings.Repeat("A & ", 400) + "A"
	var nested strings.Builder
	for i := range 300 {
		fmt.Fprintf(&nested, "subgraph s%d\ns%d\nend\n", i, i+1)
	}
	for limit, body := range map[string]string{
		"edges":                  many + " --> " + many,
		"links in one statement": strings.Repeat("A & ", 100_001) + "A",
		"levels of nesting":      nested.String(),
		"bytes of repeated ids, labels and links": many + " -->|" + strings.Repeat("x", 50_000) + "| B",
	} {
		_, err := parser.Parse(t.Context(), header+body, ast.Limits{})
		if over, ok := errors.AsType[*ast.LimitError](err); !ok || over.Limit != limit {
			t.Errorf("got %v, want the limit of %s", err, limit)
		}
	}
}
