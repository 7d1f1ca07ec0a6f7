package requirement_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/requirement"
)

const header = "requirementDiagram\n"

func TestStatements(t *testing.T) {
	d := diagramtest.Parse[*requirement.Diagram](t, header+`
		up time <- Satisfies - server
		designconstraint up time:::hot {
			id: 1.2
			text: "stays up, always"
			risk: High
			verifymethod: test
		}
		element server {
			docref: ops/server.md
		}`)
	box, r := d.Boxes[0], d.Relations[0]
	got := []any{box.Kind, box.Name.Value, box.Classes, box.ID.Value, box.Text.Value, box.Risk.Value, box.Verification.Value, d.Boxes[1].DocRef.Value, r.From, r.Kind, r.To}
	want := []any{"designConstraint", "up time", []string{"hot"}, "1.2", "stays up, always", "high", "test", "ops/server.md", 1, "satisfies", 0}
	testkit.Equal(t, got, want)
}

func TestRepairs(t *testing.T) {
	diagramtest.RepairsEach(t, header, diagramtest.Cases{
		{"requirement a {\nid: REQ-1\n}", "bad-field", "requirement a {\nid: \"REQ-1\"\n}"},
		{"requirement a {\ntext: test\n}", "bad-field", "requirement a {\ntext: \"test\"\n}"},
		{"requirement a {\nrisk: \"low\"\n}", "bad-value", "requirement a {\nrisk: low\n}"},
		{"element my-pump {\n}", "unexpected-text", "element \"my-pump\" {\n}"},
		{"element a\ntype: x\n}", "incomplete-statement", "element a {\ntype: x\n}"},
		{"element a {\n  type: x\nelement b {\n}", "unclosed-block", "element a {\n  type: x\n}\nelement b {\n}"},
		{"a -- traces --> b", "unexpected-text", "a - traces -> b"},
	})
	diagramtest.Rejects(t, header+"element a {\nrisk: low\n}", 3, "misplaced-field")
	diagramtest.Rejects(t, header+"requirement a {\nrisk: grave\n}", 3, "bad-value")
}

func TestWarnings(t *testing.T) {
	diagramtest.Warns(t, header+"element a {\n}\na - traces -> b", "unknown-id")
	diagramtest.Warns(t, header+"element a {\n}\nelement a {\n}", "duplicate-id")
	diagramtest.Warns(t, header+"element a {\ntype: x\ntype: y\n}", "duplicate-field")
}
