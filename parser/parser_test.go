package parser_test

import (
	"strings"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/pie"
)

func TestWhatComesBeforeTheHeader(t *testing.T) {
	d := diagramtest.Parse[*pie.Diagram](t, `---
title: Drinks
config:
  theme: forest
  pie: {textPosition: 0.5}
---
%% a comment
%%{init: {'theme': 'dark',
  'pie': {'donutHole': 0.2}}}%%
pie
  accTitle: What we drink
  accDescr {
    Mostly
    tea
  }
  "<a href="x">Tea</a>" : 1
`)
	want := ast.Config{"theme": "dark", "pie": map[string]any{"textPosition": 0.5, "donutHole": 0.2}}
	testkit.Equal(t, d.Config, want)
	got := []string{d.Title.Value, d.AccTitle, d.AccDescr, d.Slices[0].Label.Value}
	testkit.Equal(t, got, []string{"Drinks", "What we drink", "Mostly\ntea", "<a href='x'>Tea</a>"})
	if line := d.Lines.Line(d.Slices[0].Span.Start); line != 16 {
		t.Errorf("the slice is on line %d, want 16", line)
	}
}

func TestErrorsBeforeTheBody(t *testing.T) {
	for _, c := range []struct {
		source string
		line   int
		code   string
	}{
		{"", 1, "empty"},
		{"%% only a comment\n", 1, "empty"},
		{"\n\ncake\n", 3, "unknown-type"},
		{"pie\n\"a\xff\": 1", 2, "not-text"},
		{"p\x00i\x00e\x00", 1, "not-text"},
		{"---\ntitle: x\npie", 1, "unclosed-front-matter"},
		{"---\ntitle: x\na: b: c\n---\npie", 3, "bad-yaml"},
		{"pie\naccDescr {\nnever closed", 2, "unclosed-description"},
	} {
		diagramtest.Rejects(t, c.source, c.line, c.code)
	}
}

func TestAHeaderInTheWrongCaseGetsAFix(t *testing.T) {
	d := diagramtest.Rejects(t, " PIE\n", 1, "unknown-type")
	if got := ast.Apply(" PIE\n", d.Fix.Edits); got != " pie\n" {
		t.Errorf("fixed to %q", got)
	}
}

func TestDirectivesThatDoNothingGetAWarning(t *testing.T) {
	diagramtest.Warns(t, "%%{init: {theme: dark}}%%\npie", "bad-directive")
	diagramtest.Warns(t, "pie\n%%{init: {}\n\"a\": 1", "unclosed-directive")
}

func TestColumnsCountCharactersInTheUsersFile(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		source := strings.ReplaceAll("\ufeff%% note\npie\n\"茶\" : lots\n", "\n", ending)
		if d := diagramtest.Rejects(t, source, 3, "unexpected-text"); d.Column != 7 || source[d.Span.Start:d.Span.End] != "lots" {
			t.Errorf("with %q: %+v", ending, d)
		}
	}
}

func TestFrontMatterHoldsOnlyTheValuesOfJSON(t *testing.T) {
	d := diagramtest.Parse[*pie.Diagram](t, "---\ntitle: 2027-01-04\nconfig: {a: &v [1, 2.5, true, ~, '3'], b: *v}\n---\npie")
	list := []any{1, 2.5, true, nil, "3"}
	testkit.Equal(t, []any{d.Title.Value, d.Config}, []any{"2027-01-04", ast.Config{"a": list, "b": list}})
}
