package c4_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/c4"
)

const header = "C4Context\n"

func TestClassic(t *testing.T) {
	d := diagramtest.Parse[*c4.Diagram](t, `C4Dynamic
		Person(a, Ann, $link="https://example.com")
		System_Boundary(s, "Shop") {
			ContainerDb_Ext(db, "Store",, "Keeps, things")
		}
		Rel_Back(a, db, "Feeds", "SQL")
		RelIndex(7, db, a, "Answers")
		UpdateElementStyle(db, $bgColor="red")
		UpdateRelStyle(db, a, "blue")`)
	db, back, answer := d.Elements[2], d.Relations[0], d.Relations[1]
	got := []any{
		d.View, d.Elements[0].Label.Value, d.Elements[0].Link.URL, d.Elements[1].Boundary,
		db.Kind, db.Form, db.External, db.Parent, db.Technology.Value, db.Description.Value, db.Style,
		back.From, back.AtFrom, back.AtTo, back.Technology.Value, answer.From, answer.Step, answer.Style,
	}
	want := []any{
		"dynamic", "Ann", "https://example.com", true,
		c4.Container, c4.Database, true, 1, "", "Keeps, things", ast.Style{{Property: "fill", Value: "red"}},
		0, true, false, "SQL", 2, "2", ast.Style{{Property: "color", Value: "blue"}},
	}
	testkit.Equal(t, got, want)
}

func TestBeta(t *testing.T) {
	d := diagramtest.Parse[*c4.Diagram](t, `c4-beta dynamic
		legend off
		3: my-db <-- person : "Reads" "SQL"
		person person 'Ann' :::external
		softwareSystem s "Shop" {
			container my-db "Store" "Keeps" "SQLite" :::store :::old
		}
		deploymentNode n "Host" instances "2" {}
		style store shape:cylinder, line:dashed`)
	db, r := d.Elements[2], d.Relations[0]
	got := []any{
		d.Legend, d.Elements[0].External, d.Elements[1].Boundary, db.ID, db.Parent, db.Form, db.Technology.Value, db.Classes,
		d.Elements[3].Instances.Value, r.From, r.To, r.Step, r.AtFrom, r.AtTo,
	}
	want := []any{false, true, true, "my-db", 1, c4.Database, "SQLite", []string{"store", "old"}, "2", 0, 2, "3", false, true}
	testkit.Equal(t, got, want)
}

func TestRepairs(t *testing.T) {
	const a = "Person(a, \"A\")\n"
	diagramtest.RepairsEach(t, header, diagramtest.Cases{
		{a + "style a fill:#bde", "foreign-statement", a + `UpdateElementStyle(a, $bgColor="#bde")`},
		{a + "a --> a : thinks", "unknown-statement", a + `Rel(a, a, "thinks")`},
		{"title In; out\n" + a, "unknown-statement", "title In#59; out\n" + a},
		{a + "SHOW_LEGEND()", "unknown-macro", a + "%% SHOW_LEGEND()"},
		{`system_ext(b, "B")`, "unknown-macro", `System_Ext(b, "B")`},
		{`Person(a, "A"`, "incomplete-statement", `Person(a, "A")`},
		{"System(s, \"S\") {\n" + a + "}", "not-a-boundary", "System_Boundary(s, \"S\") {\n" + a + "}"},
		{"Boundary(s, \"S\")\n" + a + "}", "missing-block", "Boundary(s, \"S\") {\n" + a + "}"},
	})
	diagramtest.Rejects(t, header+a+`Rel(a, z, "x")`, 3, "unknown-id")
	diagramtest.Rejects(t, header+"Person(b, \"B)\n"+a, 2, "unclosed-quote")
	diagramtest.Rejects(t, header+"Boundary(b, \"B\") {\n}", 2, "empty-block")
	diagramtest.Rejects(t, "c4-beta\nperson a \"A\"\nperson a \"B\"", 3, "duplicate-id")
	diagramtest.Rejects(t, "c4-beta landscape", 1, "unknown-view")
}

func TestWarnings(t *testing.T) {
	diagramtest.Warns(t, header+"Person(a, \"A\")\nPerson(a, \"B\")", "duplicate-id")
	const a = header + "Person(a, \"A\")\n"
	if got := diagramtest.Warns(t, a+"Rel(a, a)", "ignored-statement"); got != a+`Rel(a, a, "")` {
		t.Errorf("mended to %q", got)
	}
	diagramtest.Warns(t, "c4-beta\nperson a \"A\" \"Does\" \"Go\"", "ignored-text")
}
