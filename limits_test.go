package undine_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout"
	"github.com/undine/undine/parser/ast"
)

// repeat returns text n times, with the count from 1 in place of each #.
func repeat(text string, n int) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.ReplaceAll(text, "#", strconv.Itoa(i+1)))
	}
	return all.String()
}

func wantLimit(t *testing.T, name, source string, opts ...undine.Option) {
	t.Helper()
	var out bytes.Buffer
	err := undine.Render(t.Context(), &out, source, opts...)
	if over, ok := errors.AsType[*ast.LimitError](err); !ok || !strings.Contains(over.Limit, name) || out.Len() > 0 {
		t.Errorf("%.60q: want the limit on %s, got %.200v and %d bytes", source, name, err, out.Len())
	}
}

// growth is a diagram that has base of something, and one more for each item.
type growth struct {
	head, item, closer string
	base               int
}

func (g growth) source(n int) string {
	return g.head + repeat(g.item, n-g.base) + strings.Repeat(g.closer, n-g.base)
}

const smallLimit = 12

func checkBoundary(t *testing.T, name string, limits ast.Limits, diagrams []growth) {
	t.Helper()
	for _, g := range diagrams {
		if err := undine.Render(t.Context(), io.Discard, g.source(smallLimit), undine.WithLimits(limits)); err != nil {
			t.Errorf("%q at the limit: %v", g.head, err)
		}
		wantLimit(t, name, g.source(smallLimit+1), undine.WithLimits(limits))
	}
}

func TestLimitOnNodes(t *testing.T) {
	checkBoundary(t, "nodes", ast.Limits{Nodes: smallLimit}, []growth{
		{head: "flowchart TD\n", item: "n#\n"},
		{head: "swimlane-beta\n", item: "n#\n"},
		{head: "agentflow-beta\n", item: "n#\n"},
		{head: "block\n", item: "n#\n"},
		{head: "usecase-beta\n", item: "actor n#\n"},
		{head: "stateDiagram\n", item: "n#\n"},
		{head: "classDiagram\n", item: "class n#\n"},
		{head: "erDiagram\n", item: "n#\n"},
		{head: "requirementDiagram\n", item: "element n# {\ntype: tool\n}\n"},
		{head: "C4Context\n", item: "Person(n#, \"a\")\n"},
		{head: "architecture-beta\n", item: "service n#(server)[a]\n"},
		{head: "wardley-beta\n", item: "component n# [0.5, 0.5]\n"},
		{head: "cynefin-beta\ncomplex\n", item: "\"n#\"\n"},
		{head: "eventmodeling\n", item: "tf # ui n#\n"},
		{head: "yaml\n", item: "n#: 1\n", base: 1},
		{head: "mindmap\nroot\n", item: " n#\n", base: 1},
		{head: "kanban\n", item: "n#\n"},
		{head: "journey\n", item: "n#: 3\n"},
		{head: "timeline\n", item: "n#\n"},
		{head: "ishikawa\nroot\n", item: " n#\n"},
		{head: "treeView-beta\n", item: "n#\n"},
		{head: "pie\n", item: "\"n#\": 1\n"},
		{head: "venn-beta\nset A\n", item: "  text n#\n"},
		{head: "treemap\n", item: "\"n#\": 1\n"},
		{head: "sankey\n", item: "a,n#,1\n", base: 1},
		{head: "packet\n", item: "+1: \"n#\"\n"},
		{head: "radar-beta\n", item: "axis n#\n"},
		{head: "gitGraph\n", item: "commit\n"},
		{head: "zenuml\n", item: "n#\n"},
		{head: "sequenceDiagram\n", item: "participant n#\n"},
		{head: "quadrantChart\n", item: "n#: [0.5, 0.5]\n"},
		{head: "xychart\n", item: "bar [#]\n"},
		{head: "gantt\n", item: "n#: 2030-01-01, 1d\n"},
	})
	wantLimit(t, "nodes", "railroad-ebnf-beta\n"+repeat("n# = a;\n", smallLimit+1), undine.WithLimits(ast.Limits{Nodes: smallLimit}))
	wantLimit(t, "nodes", "json\n["+repeat("#, ", smallLimit)+"0]", undine.WithLimits(ast.Limits{Nodes: smallLimit}))
}

func TestLimitOnEdges(t *testing.T) {
	checkBoundary(t, "edges", ast.Limits{Edges: smallLimit}, []growth{
		{head: "flowchart TD\n", item: "a --> b\n"},
		{head: "flowchart TD\na & b --> c & d & e\n", item: "a --> n#\n", base: 6},
		{head: "block\na b\n", item: "a --> b\n"},
		{head: "usecase-beta\n", item: "a --> b\n"},
		{head: "stateDiagram\n", item: "a --> b\n"},
		{head: "classDiagram\n", item: "a --> b\n"},
		{head: "erDiagram\n", item: "a ||--|| b : has\n"},
		{head: "requirementDiagram\nelement a {\n}\nelement b {\n}\n", item: "a - traces -> b\n"},
		{head: "C4Context\nPerson(a, \"a\")\n", item: "Person(n#, \"b\")\nRel(a, n#, \"asks\")\n"},
		{head: "architecture-beta\nservice a\nservice b\n", item: "a:R --> L:b\n"},
		{head: "wardley-beta\ncomponent a [0.2, 0.2]\ncomponent b [0.5, 0.5]\n", item: "a -> b\n"},
		{head: "cynefin-beta\n", item: "complex --> clear\n"},
		{head: "sankey\n", item: "a,b,1\n"},
		{head: "sequenceDiagram\n", item: "a->>b: hi\n"},
		{head: "zenuml\n", item: "a->b: hi\n"},
	})
}

func TestLimitOnNesting(t *testing.T) {
	limits := ast.Limits{Depth: smallLimit}
	checkBoundary(t, "nesting", limits, []growth{
		{head: "flowchart TD\n", item: "subgraph g#\nn#\n", closer: "end\n"},
		{head: "block\n", item: "block:g#\nn#\n", closer: "end\n"},
		{head: "stateDiagram\n", item: "state g# {\nn#\n", closer: "}\n"},
		{head: "C4Context\n", item: "Boundary(g#, \"g\") {\nPerson(n#, \"a\")\n", closer: "}\n"},
		{head: "sequenceDiagram\n", item: "loop\na->>b: hi\n", closer: "end\n"},
		{head: "zenuml\n", item: "a.call() {\n", closer: "}\n"},
	})
	for header, item := range map[string]string{"mindmap": "n", "ishikawa": "n", "treeView-beta": "n", "treemap": `"n"`, "yaml": "n:"} {
		source := header
		for depth := range 2 * smallLimit {
			source += "\n" + strings.Repeat(" ", depth) + item
		}
		wantLimit(t, "nesting", source, undine.WithLimits(limits))
	}
	wantLimit(t, "nesting", "json\n"+strings.Repeat("[", 20)+strings.Repeat("]", 20), undine.WithLimits(limits))
	wantLimit(t, "nesting", "railroad-ebnf-beta\na ="+strings.Repeat("[", 20)+"b"+strings.Repeat("]", 20)+";", undine.WithLimits(limits))
}

func TestLimitOnSource(t *testing.T) {
	const source = "pie\n\"a\": 1"
	limits := undine.WithLimits(ast.Limits{SourceBytes: len(source)})
	diagramtest.SVG(t, source, limits)
	wantLimit(t, "bytes of source", source+"\n", limits)
}

func TestShortSourcesCannotAskForHugeWork(t *testing.T) {
	long := strings.Repeat("w", 20_000)
	for _, c := range []struct{ limit, source string }{
		{"edges", "flowchart TD\na" + repeat(" & a#", 400) + " --> b" + repeat(" & b#", 400)},
		{"aliases", "---\na: &a " + long + "\ntitle: [" + repeat("*a, ", 10) + "]\n---\npie"},
		{"aliases", "---\ntitle: &a [*a]\n---\npie"},
		{"directives", "pie\n" + repeat("%%{init: {\"k#\": 1}}%%\n", 200)},
		{"words in one statement", "eventmodeling\ntf 01 ui a" + strings.Repeat(" ->> 1", 70_000)},
		{"commas", "sankey\n" + repeat("a,", 20_000)},
		{"labels and ids", "%%{init: {\"kanban\": {\"ticketBaseUrl\": \"" + long + "\"}}}%%\nkanban\nto do\n" + repeat(" n#@{ ticket: a }\n", 500)},
		{"labels and ids", "flowchart TD\nmermaid " + long + "[\"Inside\"] {\npie\n" + repeat("\"n#\": 1\n", 500) + "}"},
		{"labels and ids", "gitGraph\nbranch " + long + "\n" + repeat("commit\n", 500)},
		{"labels and ids", "zenuml\n" + long + ".serve() {\n" + repeat("step()\n", 500) + "}"},
		{"nested groups", "flowchart TD\nout\n" + repeat("subgraph g#\n", 199) + repeat("n# --> ", 12_000) + "last\n" + repeat("end\n", 199) + repeat("n# --> out\n", 12_000)},
	} {
		wantLimit(t, c.limit, c.source, undine.WithLimits(ast.Limits{SourceBytes: 1 << 20, Edges: 30_000, Nodes: 30_000}))
	}
}

func TestALongFaultyLineIsNotCopiedForEachWord(t *testing.T) {
	for _, line := range []string{"A --> Web" + strings.Repeat(" word", 4000), "A [" + strings.Repeat("color=red, ", 4000) + "fontsize=(9)]"} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := undine.Parse(t.Context(), "flowchart TD\n"+line)
		runtime.ReadMemStats(&after)
		if copies := int(after.TotalAlloc-before.TotalAlloc) / len(line); err == nil || copies > 200 {
			t.Errorf("%.20s took %d times its size, with the error %v", line, copies, err)
		}
	}
}

func TestAnEndlessValueIsPassedOver(t *testing.T) {
	digits := "9." + strings.Repeat("0", 5000)
	node := diagramtest.Draw(t, "flowchart TD\na\nstyle a stroke-width:"+digits).Find("node", "a")
	if width := node.Shapes()[0].Style.Width; width != 1.25 {
		t.Errorf("the border is %v wide, want the usual 1.25", width)
	}
	if size := (ast.Config{"size": digits}).Number("size", 14, 0, 100); size != 14 {
		t.Errorf("the size is %v, want the usual 14", size)
	}
}

func TestARepeatedKeyIsReportedOnce(t *testing.T) {
	found := diagramtest.Rejects(t, "---\n"+strings.Repeat("title: a\n", 3000)+"---\npie", 3, "bad-yaml")
	if want := `the front matter is not valid YAML: the key "title" is given twice`; found.Message != want {
		t.Errorf("got %.200q, want %q", found.Message, want)
	}
}

func TestAbsurdOptionsAreHarmless(t *testing.T) {
	for _, sample := range diagramtest.Examples(t) {
		plain := diagramtest.SVG(t, sample.Source, undine.WithPadding(0))
		for _, n := range []int{-1, math.MaxInt} {
			limits := undine.WithLimits(ast.Limits{SourceBytes: n, Nodes: n, Edges: n, Depth: n})
			absurd := diagramtest.SVG(t, sample.Source, limits, undine.WithPadding(math.NaN()), undine.WithSpacing(math.NaN(), math.Inf(-1)),
				undine.WithTheme(nil), undine.WithConfig(nil), undine.WithIconPack(nil), undine.WithWarnings(nil))
			if absurd != plain {
				t.Errorf("%s changes with NaN, nil and limits of %d", sample.Name, n)
			}
		}
		vast := diagramtest.Draw(t, sample.Source, undine.WithPadding(math.Inf(1)), undine.WithSpacing(1e300, math.Inf(1)))
		if view := vast.Scene.View; !view.Encloses(vast.Bounds()) || max(view.W, view.H) > 1e6 {
			t.Errorf("%s has the view %v with infinite gaps", sample.Name, view)
		}
	}
}

// fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestEveryLayoutStopsWhenCancelled(t *testing.T) {
	for _, sample := range diagramtest.Examples(t) {
		diagram, ctx := diagramtest.Parse[ast.Diagram](t, sample.Source), &fuse{t.Context(), 3}
		_, _, err := new(layout.Engine).Draw(ctx, diagram, layout.Options{})
		if !errors.Is(err, context.Canceled) || ctx.left != -1 {
			t.Errorf("%s: got %v, after going on %d times", sample.Name, err, -1-ctx.left)
		}
	}
}

type writerFunc func(piece []byte) (int, error)

func (f writerFunc) Write(piece []byte) (int, error) { return f(piece) }

func TestWritingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	pieces := 0
	err := undine.Render(ctx, writerFunc(func(piece []byte) (int, error) {
		pieces++
		cancel()
		return len(piece), nil
	}), "flowchart TD\n"+repeat("n#\n", 3000))
	if !errors.Is(err, context.Canceled) || pieces != 1 {
		t.Errorf("got %v after %d pieces", err, pieces)
	}
}
