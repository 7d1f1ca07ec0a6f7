package document_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/document"
)

func TestJSONAndYAMLReadAlike(t *testing.T) {
	type row struct {
		Kind            document.Kind
		Key, Text, Path string
	}
	want := []row{
		{document.Object, "", "", "$"}, {document.Number, "z", "1.50", ""}, {document.Array, "a b", "", `$["a b"]`},
		{document.Boolean, "0", "true", ""}, {document.Object, "1", "", `$["a b"][1]`}, {document.Null, "n", "null", ""},
		{document.String, "tag", `<a b="c">`, ""},
	}
	for _, source := range []string{
		"json\n" + `{"z": 1.50, "a b": [true, {"n": null}], "tag": "<a b=\"c\">"}`,
		"yaml\nz: 1.50\na b:\n  - true\n  - n: ~\ntag: <a b=\"c\">",
		"  yaml\r\n  ---\r\n  z: 1.50\r\n  a b: [true, {n: }]\r\n  tag: <a b=\"c\">\r\n",
	} {
		var got []row
		for _, v := range diagramtest.Parse[*document.Diagram](t, source).Values {
			got = append(got, row{v.Kind, v.Key, v.Text, v.Path})
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: %s", source, diff)
		}
	}
}

func TestStatementsFindTheirValues(t *testing.T) {
	d := diagramtest.Parse[*document.Diagram](t, `yaml
direction TB
class list[1],["a, b"] hot
list@{ view: collapsed }
style: plain
list: [1, 2]
"a, b": 3`)
	if d.Direction != ast.TopDown || d.Values[1].Key != "style" || d.Values[2].View != document.Collapsed {
		t.Errorf("the diagram is %+v", d)
	}
	for i, v := range d.Values {
		if styled := v.Styling != nil; styled != (i >= 4) {
			t.Errorf("value %q: styled is %v", v.Key, styled)
		}
	}
	diagramtest.Warns(t, "json\n{}\nstyle a fill:red", "unknown-path")
}

func TestRejectsAndRepairs(t *testing.T) {
	diagramtest.Rejects(t, "json\n", 1, "empty")
	diagramtest.Rejects(t, "yaml\n# nothing", 1, "empty")
	for source, code := range map[string]string{
		"json\n{\n'a': 1}": "bad-json", "json\n{}\n{}": "second-document", "json\n{}\nstyle a..b fill:red": "bad-path",
		"yaml\na: 1\nb: c: d": "bad-yaml", "yaml\na: 1\n---\nb: 2": "second-document", "yaml\na: 1\nb: !x y": "yaml-tag",
		"yaml\na: 1\n? b\n: c": "complex-key",
	} {
		diagramtest.Rejects(t, source, 3, code)
	}
	diagramtest.Repairs(t, "json\n[1, 2,\n]", "bad-json", "json\n[1, 2\n]")
	diagramtest.Repairs(t, "json\n[\"a\"\n\"b\"]", "bad-json", "json\n[\"a\",\n\"b\"]")
	diagramtest.Repairs(t, "json {}", "text-after-header", "json\n{}")
}

func TestAliasesAreNotExpanded(t *testing.T) {
	d := diagramtest.Parse[*document.Diagram](t, "yaml\na: &a [1]\nb: &b [*a, *a]\nc: [*b, *b]")
	if last := d.Values[len(d.Values)-1]; len(d.Values) != 9 || last.Kind != document.Alias || d.Values[last.Target].Key != "b" {
		t.Errorf("values are %+v", d.Values)
	}
}

func TestLimits(t *testing.T) {
	deep := strings.Repeat("[", 300) + strings.Repeat("]", 300)
	for source, limit := range map[string]string{
		"json\n" + deep: "levels of nesting", "yaml\n" + deep: "levels of nesting",
		"json\n" + strings.Repeat(`{"a":`, 10_001):                                  "levels of nesting",
		"yaml\n" + strings.Repeat("[", 10_001):                                      "levels of nesting",
		"yaml\n" + strings.Repeat("- ", 10_002):                                     "levels of nesting",
		"yaml\n[" + strings.Repeat("1,", 300_000):                                   "lines, commas and brackets in a YAML document",
		"yaml\n- &a " + strings.Repeat("x", 50_000) + strings.Repeat("\n- *a", 100): "bytes of text repeated by aliases",
	} {
		_, err := parser.Parse(t.Context(), source, ast.Limits{})
		if over, ok := errors.AsType[*ast.LimitError](err); !ok || over.Limit != limit {
			t.Errorf("got %v, want the limit of %s", err, limit)
		}
	}
}
