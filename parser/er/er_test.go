package er_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/er"
)

const header = "erDiagram\n"

func parse(t *testing.T, body string) *er.Diagram {
	t.Helper()
	return diagramtest.Parse[*er.Diagram](t, header+body)
}

func TestCardinalities(t *testing.T) {
	for arrow, want := range map[string][3]any{
		"||--o{":                            {er.ExactlyOne, er.ZeroOrMore, true},
		"}|..o|":                            {er.OneOrMore, er.ZeroOrOne, false},
		"|o.-|{":                            {er.ZeroOrOne, er.OneOrMore, false},
		"u--1":                              {er.Parent, er.ExactlyOne, true},
		"1 to zero or more":                 {er.ExactlyOne, er.ZeroOrMore, true},
		"many(1) optionally to One Or Zero": {er.OneOrMore, er.ZeroOrOne, false},
		"0+ to 1+":                          {er.ZeroOrMore, er.OneOrMore, true},
	} {
		r := parse(t, "A "+arrow+" B : has").Relationships[0]
		if got := [3]any{r.From.Cardinality, r.To.Cardinality, r.Identifying}; got != want || r.To.Entity != 1 {
			t.Errorf("%s: got %v", arrow, got)
		}
	}
}

func TestEntities(t *testing.T) {
	d := parse(t, "subgraph s [Sales]\ndirection LR\np[\"A person\"]:::a,b {\nList~int~? `my ids` PK,FK \"why\"\ndecimal(6,2) fee }\nend\n\"x y\" ||--|| s : \"\"")
	p := d.Entities[1]
	got := []any{d.Entities[0].Label.Value, d.Entities[0].Direction, p.Label.Value, p.Parent, p.Classes, d.Entities[2].ID, d.Relationships[0].To.Entity, len(d.Warnings)}
	for _, a := range p.Attributes {
		got = append(got, [4]string{a.Type, a.Name, a.Keys, a.Comment.Value})
	}
	want := []any{
		"Sales", ast.LeftRight, "A person", 0, []string{"a", "b"}, "x y", 0, 0,
		[4]string{"List<int>?", "my ids", "PK, FK", "why"}, [4]string{"decimal(6,2)", "fee"},
	}
	testkit.Equal(t, got, want)
}

func TestRepairs(t *testing.T) {
	diagramtest.RepairsEach(t, header, diagramtest.Cases{
		{"A {\nid: int PK\n}", "bad-attribute", "A {\nint id PK\n}"},
		{"A {\nint id FK UK\n}", "bad-attribute", "A {\nint id FK, UK\n}"},
		{"A {\ndecimal(10, 2) fee\n}", "bad-attribute", "A {\ndecimal(10,2) fee\n}"},
		{"GYM ||--o{ CLASS : offers", "reserved-word", `GYM ||--o{ "CLASS" : offers`},
		{"A ||--o{ B : belongs to", "reserved-word", `A ||--o{ B : "belongs to"`},
		{"A ||--o{ B", "incomplete-statement", `A ||--o{ B : ""`},
		{"A {\n  int a\nB {\n  int b\n}", "unclosed-block", "A {\n  int a\n}\nB {\n  int b\n}"},
		{"A\nend", "stray-end", "A\n"},
	})
	diagramtest.Rejects(t, header+"A ||--o B : x", 2, "unexpected-text")
	diagramtest.Rejects(t, header+"A\nstyle A fill:rgb(1,2,3)", 3, "bad-style")
}

func TestWarnings(t *testing.T) {
	diagramtest.WarnsEach(t, header, diagramtest.Cases{
		{"A {\nint a NOT NULL\n}", "misread-attribute", "A {\nint a \"NOT NULL\"\n}"},
		{"A {\nint a PRIMARY KEY\n}", "misread-attribute", "A {\nint a PK\n}"},
		{"A ||--o{ B : is in", "stray-entity", `A ||--o{ B : "is in"`},
		{"Order Item {\nint a\n}", "stray-entity", "\"Order Item\" {\nint a\n}"},
	})
}
