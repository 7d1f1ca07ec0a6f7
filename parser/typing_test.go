package parser_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/flowchart"
)

func TestBlanksAfterALastColonDoNotMatter(t *testing.T) {
	for _, header := range []string{"stateDiagram", "classDiagram"} {
		for _, blanks := range []string{"", " "} {
			if got := diagramtest.Warns(t, header+"\nA --> B :"+blanks+"\n", "empty-label"); got != header+"\nA --> B"+blanks+"\n" {
				t.Errorf("fixed to %q", got)
			}
		}
	}
}

func TestNoBreakSpacesInFrontMatter(t *testing.T) {
	d := diagramtest.Parse[*flowchart.Diagram](t, "---\u00a0\ntitle:\u00a0Plan\nconfig:\n\u00a0\u00a0look: neo\n---\u00a0\nflowchart\nA")
	if d.Title.Value != "Plan" || d.Config["look"] != "neo" {
		t.Errorf("got title %q and config %v", d.Title.Value, d.Config)
	}
}

func TestQuotedFalseTurnsNothingOff(t *testing.T) {
	config := ast.Config{"on": "true", "off": "false"}
	if !config.Bool("on", false) || !config.Bool("off", true) || config.Bool("off", false) {
		t.Error("quoted truth values are not read as in Mermaid")
	}
}
