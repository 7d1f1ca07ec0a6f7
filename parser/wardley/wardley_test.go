package wardley_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/wardley"
)

const two = "wardley-beta\ncomponent A [0.5, 0.5]\ncomponent B [0.2, 0.7]\n"

func TestReadsAMap(t *testing.T) {
	d := diagramtest.Parse[*wardley.Diagram](t, `wardley
		evolution New@0.25 -> Old@1.0 / Dull
		Hot water (boiled) +'litres'< "Tier 1"
		component Hot water (boiled) [75.0, 0.5] label [-8, 4] (buy) (inertia)
		anchor "Tier 1" [0.9, 0.1]
		pipeline "Tier 1" {
			component Gas [0.3]
		}
		Gas-.->Hot water (boiled); heats
		evolve Hot water (boiled) 0.8`)
	water, gas := d.Components[0], d.Components[2]
	if water.ID != "Hot water (boiled)" || water.Point != (wardley.Point{Visibility: 0.75, Evolution: 0.5}) ||
		*water.Offset != [2]float64{-8, 4} || water.Strategy != "buy" || !water.Inertia || *water.Target != 0.8 {
		t.Errorf("the first component is %+v", water)
	}
	if gas.ID != "Tier 1_Gas" || gas.Visibility != 0.9 || d.Components[1].Pipeline[0] != 2 {
		t.Errorf("the pipeline's component is %+v", gas)
	}
	if l := d.Links[0]; l.From != 0 || l.To != 1 || l.Forward || !l.Backward || l.Label.Value != "litres" {
		t.Errorf("the flow is %+v", l)
	}
	if l := d.Links[1]; l.From != 2 || !l.Dashed || l.Label.Value != "heats" {
		t.Errorf("the dashed link is %+v", l)
	}
	if d.Stages[0].End != 0.25 || d.Stages[1].Name.Value != "Old / Dull" {
		t.Errorf("the stages are %+v", d.Stages)
	}
}

func TestRejectsAndWarns(t *testing.T) {
	for line, code := range map[string]string{
		"component C [101.0, 0.2]": "out-of-range", "component C [high, 0.2]": "bad-number", "A B": "incomplete-statement",
		"pipeline Z {\ncomponent C [0.1]\n}": "unknown-id", "}": "stray-end", "evolution One": "incomplete-statement",
	} {
		diagramtest.Rejects(t, two+line, 4, code)
	}
	for line, code := range map[string]string{
		"A -> Z": "unknown-id", "A -> A": "self-link", "component A [0.1, 0.1]": "duplicate-id", "evolve A 1.5": "small-percentage",
	} {
		diagramtest.Warns(t, two+line, code)
	}
}

func TestRepairs(t *testing.T) {
	diagramtest.RepairsEach(t, two, diagramtest.Cases{
		{"component Tier 1 [0.1, 0.1]", "unquoted-label", `component "Tier 1" [0.1, 0.1]`},
		{"marketing -> A", "unquoted-label", `"marketing" -> A`},
		{"note Soon [0.1, 0.1]", "unquoted-label", `note "Soon" [0.1, 0.1]`},
		{"component C [1, 0.1]", "bad-number", "component C [1.0, 0.1]"},
		{"component C [0.1 0.2]", "missing-comma", "component C [0.1, 0.2]"},
		{"component C [0.1, 0.2 label [1, 2]", "unexpected-text", "component C [0.1, 0.2] label [1, 2]"},
		{"component C 0.1, 0.2]", "incomplete-statement", "component C [0.1, 0.2]"},
		{"A → B", "unexpected-text", "A -> B"},
		{"pipeline A\ncomponent C [0.1]\n}", "incomplete-statement", "pipeline A {\ncomponent C [0.1]\n}"},
		{"pipeline A {\ncomponent C [0.1]\nA -> B", "unclosed-block", "pipeline A {\ncomponent C [0.1]\n}\nA -> B"},
	})
}
