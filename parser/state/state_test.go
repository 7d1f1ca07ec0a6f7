package state_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/state"
)

const header = "stateDiagram-v2\n"

func parse(t *testing.T, body string) *state.Diagram {
	t.Helper()
	return diagramtest.Parse[*state.Diagram](t, header+body)
}

// tree maps the id of each state to that of its parent.
func tree(d *state.Diagram) map[string]string {
	parents := map[string]string{}
	for _, s := range d.States {
		if parents[s.ID] = ""; s.Parent != state.Root {
			parents[s.ID] = d.States[s.Parent].ID
		}
	}
	return parents
}

func TestNesting(t *testing.T) {
	for body, want := range map[string]map[string]string{
		"[*] --> A\nstate A {\n[*] --> b\nb --> [*]\n}": {"root_start": "", "A": "", "A_start": "A", "b": "A", "A_end": "A"},
		"state A {\nx\n--\ny\n}":                        {"A": "", "A--1": "A", "A--2": "A", "x": "A--1", "y": "A--2"},
		"state A { x }\nstate B\n{\nx\n}\nx --> y":      {"A": "", "B": "", "x": "B", "y": ""},
		"state A {\nstate B {\nA --> x\n}\n}":           {"A": "", "B": "A", "x": "B"},
	} {
		if diff := cmp.Diff(want, tree(parse(t, body))); diff != "" {
			t.Errorf("%q: %s", body, diff)
		}
	}
}

func TestStatements(t *testing.T) {
	d := parse(t, `direction LR
		state "Waiting for you" as Wait
		Wait : entry / beep
		state f <<fork>>
		state c [[choice]]
		Wait:::hot --> f : at 10:30 #59; later
		note left of Wait
			one
			two
		end note
		classDef hot fill:red
		style f stroke:blue
		click Wait "https://example.com" "tip"`)
	wait, transition, note := d.States[0], d.Transitions[0], d.Notes[0]
	got := []any{
		d.Direction, wait.Descriptions[0].Value, wait.Descriptions[1].Value, wait.Classes, wait.Link, d.States[1].Kind, d.States[1].Style, d.States[2].Kind,
		transition.From, transition.To, transition.Label.Value, note.Left, note.Text.Value, len(d.Warnings),
	}
	want := []any{
		ast.LeftRight, "Waiting for you", "entry / beep", []string{"hot"}, ast.Link{URL: "https://example.com", Tooltip: "tip"},
		state.Fork, ast.Style{{Property: "stroke", Value: "blue"}}, state.Choice, 0, 1, "at 10:30 #59; later", true, "one\ntwo", 0,
	}
	testkit.Equal(t, got, want)
}

func TestRepairs(t *testing.T) {
	diagramtest.RepairsEach(t, header, diagramtest.Cases{
		{"A -> B : go", "unexpected-text", "A --> B : go"},
		{"A --> on-hold\non-hold --> A", "unexpected-text", "state \"on-hold\" as on_hold\nA --> on_hold\non_hold --> A"},
		{"A --> Default", "bad-id", "state \"Default\" as Default_\nA --> Default_"},
		{"A --> B --> C", "unexpected-text", "A --> B\nB --> C"},
		{"state \"In play\" {\nx\n}", "unexpected-text", "state \"In play\" as In_play {\nx\n}"},
		{"note over A : up: 80", "unexpected-text", "note right of A : up#58; 80"},
		{"note right of A\n  text\nA --> B", "unclosed-block", "note right of A\n  text\nend note\nA --> B"},
		{"state A {\n  state B {\n    x\n  y\n}", "unclosed-block", "state A {\n  state B {\n    x\n  }\n  y\n}"},
		{"state A\nstate B {\nx\n}", "bare-state", "state \"A\" as A\nstate B {\nx\n}"},
		{"classDef a,b fill:red", "bad-style", "classDef a fill:red\nclassDef b fill:red"},
	})
	diagramtest.Rejects(t, header+"A --> B\nB -->\n", 3, "incomplete-statement")
}

func TestWarnings(t *testing.T) {
	diagramtest.WarnsEach(t, header, diagramtest.Cases{
		{"A --> In Progress : x", "stray-state", "state \"In Progress\" as In_Progress\nA --> In_Progress : x"},
		{"A -->|go| B", "stray-state", "A --> B : go"},
		{"A --> B：x", "stray-state", "A --> B : x"},
		{"A --> B : a; b", "stray-state", "A --> B : a#59; b"},
		{"A --> B;", "stray-state", "A --> B"},
		{"direction TD", "bad-direction", "direction TB"},
		{"state Idle : waiting", "ignored-statement", "Idle : waiting"},
		{"A --> B : set direction LR", "accidental-direction", "A --> B : set direction#32;LR"},
	})
}
