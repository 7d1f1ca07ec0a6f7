package parser_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/flowchart"
)

func TestEmbeddedDiagramHasItsOwnSettings(t *testing.T) {
	d := diagramtest.Parse[*flowchart.Diagram](t, `%%{init: {"look": "neo"}}%%
flowchart LR
  mermaid p[Share]{
    ---
    title: Inner
    ---
    %%{init: {"pie": {"donutHole": 0.5}}}%%
    pie
      "a": 1
  }`)
	inner := d.Nodes[0].Embed.Diagram.Info()
	if inner.Type != "pie" || inner.Title.Value != "Inner" || inner.Config.Section("pie") == nil {
		t.Errorf("the inner diagram is %+v", inner)
	}
	if d.Title.Value != "" || d.Config.Section("pie") != nil || d.Config["look"] != "neo" || d.Nodes[0].Label.Value != "Share" {
		t.Errorf("the outer diagram is %+v", d)
	}
}

func TestFaultsOfEmbeddedDiagrams(t *testing.T) {
	for _, host := range []string{"flowchart\n", "stateDiagram\n"} {
		diagramtest.Rejects(t, host+"mermaid p {\npie\noops\n}", 4, "unknown-statement")
		diagramtest.Rejects(t, host+"mermaid p {\nnonsense\n}", 3, "unknown-type")
		diagramtest.Rejects(t, host+"mermaid p {\n}", 2, "empty")
		diagramtest.Rejects(t, host+"mermaid p {\npie", 2, "unclosed-diagram")
		diagramtest.Rejects(t, host+"mermaid p {\npie\n}\nmermaid p {\npie\n}", 5, "duplicate-id")
		got := diagramtest.Warns(t, host+"mermaid p {\nstateDiagram\nA --> B :\n}", "empty-label")
		if want := host + "mermaid p {\nstateDiagram\nA --> B\n}"; got != want {
			t.Errorf("fixed to %q, want %q", got, want)
		}
	}
	diagramtest.Rejects(t, "stateDiagram\nA\nA@{ view: collapsed }", 3, "not-embedded")
}

func TestEmbeddedDiagramsShareTheLimits(t *testing.T) {
	two := func(id string) string { return "mermaid " + id + " {\nflowchart\nx --> y\n}\n" }
	for want, source := range map[string]string{
		"nodes":                       "flowchart\n" + two("a") + two("b"),
		"levels of embedded diagrams": strings.Repeat("flowchart\nmermaid a {\n", 5) + "info\n" + strings.Repeat("}\n", 5),
	} {
		_, err := parser.Parse(t.Context(), source, ast.Limits{Nodes: 5})
		if limit, ok := errors.AsType[*ast.LimitError](err); !ok || limit.Limit != want {
			t.Errorf("got %v, want the limit on %s", err, want)
		}
	}
}

func TestNoBreakSpacesRoundAnEmbeddedDiagram(t *testing.T) {
	for _, host := range []string{"flowchart", "stateDiagram"} {
		diagramtest.Draw(t, strings.ReplaceAll(host+"\n mermaid p { \n  pie\n  \"Slice\": 1\n }", " ", "\u00a0")).Shows("Slice")
	}
}
