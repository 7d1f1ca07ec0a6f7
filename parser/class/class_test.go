package class_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/class"
)

const header = "classDiagram\n"

func parse(t *testing.T, body string) *class.Diagram {
	t.Helper()
	return diagramtest.Parse[*class.Diagram](t, header+body)
}

func TestMembers(t *testing.T) {
	for line, want := range map[string]class.Member{
		"+int age":                     {Visibility: "+", Name: "int age"},
		"~List~List~int~~ rows$":       {Visibility: "~", Name: "List<List<int>> rows", Static: true},
		"#area()* Map~K, V~":           {Visibility: "#", Name: "area", Returns: "Map<K, V>", Method: true, Abstract: true},
		"-get(id) : User$":             {Visibility: "-", Name: "get", Parameters: "id", Returns: "User", Method: true, Static: true},
		"+Read(p []byte) (int, error)": {Visibility: "+", Name: "Read", Parameters: "p []byte", Returns: "(int, error)", Method: true},
		"each(func(x) y)":              {Name: "each", Parameters: "func(x) y", Method: true},
	} {
		c := parse(t, "class A {\n"+line+"\n}").Classes[0]
		got := append(c.Attributes, c.Methods...)[0]
		if got.Span = (ast.Span{}); got != want {
			t.Errorf("%s: got %#v", line, got)
		}
	}
}

func TestArrows(t *testing.T) {
	for arrow, want := range map[string][3]any{
		"<|--": {class.Inheritance, class.NoHead, false},
		"..|>": {class.NoHead, class.Inheritance, true},
		"*--o": {class.Composition, class.Aggregation, false},
		"<..>": {class.Arrow, class.Arrow, true},
		"--()": {class.NoHead, class.Lollipop, false},
		"--":   {class.NoHead, class.NoHead, false},
	} {
		d := parse(t, `A "1" `+arrow+` "0..*" other : has`)
		r := d.Relations[0]
		if got := [3]any{r.From.Head, r.To.Head, r.Dotted}; got != want {
			t.Errorf("%s: got %v", arrow, got)
		}
		if got := r.From.Cardinality.Value + d.Classes[r.To.Class].ID + r.To.Cardinality.Value + r.Label.Value; got != "1other0..*has" {
			t.Errorf("%s: got %s", arrow, got)
		}
	}
}

func TestStatements(t *testing.T) {
	d := parse(t, "namespace app.model[\"Model\"] {\nclass `My box`~T~[\"Box\"] <<service>>\nnote for `My box` \"hi\"\n}\n"+
		"cssClass \"My box\" hot\nclick `My box` href \"https://example.com\" \"tip\" _blank\nclick `My box` call f(1)")
	c := d.Classes[0]
	got := []any{
		c.ID, c.Generic, c.Label.Value, c.Annotations[0].Value, c.Classes, c.Link,
		d.Namespaces[c.Namespace].ID, d.Namespaces[1].Label.Value, d.Namespaces[1].Parent, d.Notes[0].Class, len(d.Warnings),
	}
	want := []any{
		"My box", "T", "Box", "service", []string{"hot"}, ast.Link{URL: "https://example.com", Target: "_blank", Tooltip: "tip"},
		"app.model", "Model", 0, 0, 0,
	}
	testkit.Equal(t, got, want)
}

func TestRepairs(t *testing.T) {
	diagramtest.RepairsEach(t, header, diagramtest.Cases{
		{"Stack<T> <|-- B", "unexpected-text", "Stack~T~ <|-- B"},
		{"A->B : x", "unexpected-text", "A --> B : x"},
		{"<<interface>> A", "unknown-id", "class A\n<<interface>> A"},
		{"A .> B", "unexpected-text", "A ..> B"},
		{"A 1 --> * B : a: b", "unexpected-text", `A "1" --> "*" B : a#58; b`},
		{"interface A {\n+x\n}", "unexpected-text", "class A {\n    <<interface>>\n+x\n}"},
		{"class A {\n+x map{}\n}", "brace-in-member", "class A {\n+x map#123;#125;\n}"},
		{"class A {\n  +x\nclass B {\n}", "unclosed-block", "class A {\n  +x\n}\nclass B {\n}"},
		{"class A\n{\n+x\n}", "misplaced-brace", "class A {\n+x\n}"},
		{"A --> B %% why\nB --> C", "bad-comment", "A --> B\n%% why\nB --> C"},
		{"note right of A : hi", "unexpected-text", `note for A "hi"`},
	})
	diagramtest.Rejects(t, header+"class A {\n+getx) int\n}", 3, "bad-method")
	diagramtest.Rejects(t, header+"namespace N {\nA --> B\n}", 3, "statement-in-namespace")
	diagramtest.Rejects(t, header+"namespace N {\n}", 2, "empty-block")
	diagramtest.Rejects(t, header+"namespace N: {", 2, "unexpected-text")
	diagramtest.Rejects(t, header, 1, "empty")
}

func TestWarnings(t *testing.T) {
	diagramtest.WarnsEach(t, header, diagramtest.Cases{
		{"class Dog extends Pet", "joined-words", "Pet <|-- Dog\nclass Dog"},
		{"class A hot\nclassDef hot fill:red", "joined-words", "cssClass \"A\" hot\nclassDef hot fill:red"},
		{"Dog", "ignored-statement", "class Dog"},
		{"class A\nstyle Z fill:red", "unknown-id", "class A\nstyle Z fill:red"},
	})
	if got := diagramtest.Warns(t, header+"title Pets\nclass A", "title-statement"); got != "---\ntitle: 'Pets'\n---\n"+header+"class A" {
		t.Errorf("the title is mended to %q", got)
	}
}
