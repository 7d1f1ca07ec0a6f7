package usecase_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/usecase"
)

const header = "usecase-beta\n"

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(ast.Span{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestElements(t *testing.T) {
	d := diagramtest.Parse[*usecase.Diagram](t, header+`note for Pay "By card"
Guest --> Pay
actor Guest(Hotel guest)@{ type: hollow, business: true } <<Person>>:::vip
systemBoundary "Front desk"
  Pay["Pay (now)"]
end
Front_desk@{ type: package }
json Bill@{ "b": [1.50, {"c": null}], "a": {}, "ok": false, "ok": true }`)
	equal(t, d.Elements, []usecase.Element{
		{
			Kind: usecase.Actor, ID: "Guest", Label: ast.Text{Value: "Hotel guest"}, Parent: usecase.Outside,
			Type: "hollow", Business: true, Stereotype: "Person", Styling: ast.Styling{Classes: []string{"vip"}},
		},
		{ID: "Pay", Label: ast.Text{Value: "Pay (now)"}, Parent: 2, Type: "rect"},
		{Kind: usecase.Boundary, ID: "Front_desk", Label: ast.Text{Value: "Front desk"}, Parent: usecase.Outside, Type: "package"},
		{Kind: usecase.Table, ID: "Bill", Label: ast.Text{Value: "Bill"}, Parent: usecase.Outside, Rows: []usecase.Row{
			{Path: "b[0]", Value: "1.50"}, {Path: "b[1].c", Value: "null"}, {Path: "a", Value: "{}"}, {Path: "ok", Value: "true"},
		}},
	})
	equal(t, d.Notes, []usecase.Note{{On: 1, Text: ast.Text{Value: "By card"}}})
}

func TestRelations(t *testing.T) {
	dashed := figure.Arrow{Stroke: figure.Dotted, Head: figure.Point, Length: 1}
	for arrow, want := range map[string]usecase.Relation{
		"--":               {Arrow: figure.Arrow{Length: 1}},
		"<---":             {Arrow: figure.Arrow{Tail: figure.Point, Length: 2}},
		"x--":              {Arrow: figure.Arrow{Tail: figure.Cross, Length: 1}},
		`e@-- "uses" --->`: {ID: "e", Arrow: figure.Arrow{Head: figure.Point, Length: 2}, Label: ast.Text{Value: "uses"}},
		"-- files R&D --o": {Arrow: figure.Arrow{Head: figure.Dot, Length: 1}, Label: ast.Text{Value: "files R&D"}},
		"--|>":             {Meaning: usecase.Generalization, Arrow: figure.Arrow{Head: figure.Point, Length: 1}},
		"..> : include":    {Meaning: usecase.Include, Arrow: dashed},
		"..> : Extend":     {Meaning: usecase.Extend, Arrow: dashed},
	} {
		want.To = 1
		equal(t, diagramtest.Parse[*usecase.Diagram](t, header+"A "+arrow+" B").Relations, []usecase.Relation{want})
	}
}

func TestErrors(t *testing.T) {
	for source, code := range map[string]string{
		"A\nactor A":                      "conflicting-declaration",
		"A(one)\nA(two)":                  "conflicting-declaration",
		"actor A\nA ..> : include B":      "bad-relation",
		"actor A\nA --|> B":               "bad-relation",
		"systemBoundary s\nA --> B\nend":  "inside-boundary",
		"A\nsystemBoundary s":             "unclosed-block",
		"A\nnote for Z \"x\"":             "unknown-id",
		"A\nactor B@{ colour: red }":      "bad-setting",
		"json J@{\n\"a\": nope }":         "bad-json",
		"A\nB(Pay (now))":                 "unquoted-label",
		"A\nusecase B":                    "foreign-statement",
		"A\nA -> B":                       "wrong-arrow",
		"A\nstyle A fill:red;stroke:blue": "semicolon-in-style",
	} {
		diagramtest.Rejects(t, header+source, 3, code)
	}
}
