package flowchart_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
)

func TestErrorsAndTheirFixes(t *testing.T) {
	for _, c := range []struct{ source, code, fixed string }{
		{"A[Load (all)] --> B", "unquoted-label", `A["Load (all)"] --> B`},
		{"A[list[0]] --> B", "unquoted-label", `A["list[0]"] --> B`},
		{"A[/health]", "unquoted-label", `A["/health"]`},
		{"A[“Cut (v1)”]", "unquoted-label", `A["Cut (v1)"]`},
		{"A -->|f(x)| B", "unquoted-label", `A -->|"f(x)"| B`},
		{"A -. v1.2 .-> B", "unquoted-label", `A -. "v1.2" .-> B`},
		{`A["say "hi" now"]`, "quote-in-label", `A["say #quot;hi#quot; now"]`},
		{`A["open] --> B["b"]`, "unclosed-quote", `A["open"] --> B["b"]`},
		{"A[\"`a` b\"]", "bad-markdown-string", `A["#96;a#96; b"]`},
		{"A[]", "empty-label", `A[" "]`},
		{"A[open --> B[b]", "unclosed-label", "A[open] --> B[b]"},
		{"A[open\nB[b]", "unclosed-label", "A[open]\nB[b]"},
		{"A([half] --> B", "unclosed-label", "A([half]) --> B"},
		{"A -->|yes B[b]", "unclosed-label", "A -->|yes| B[b]"},
		{`A"two words"] --> B`, "unopened-label", `A["two words"] --> B`},
		{"A@{ shape: cyl", "unclosed-settings", "A@{ shape: cyl }"},
		{"A@{ shape: Lean_Right }", "unknown-shape", "A@{ shape: lean-right }"},
		{"A -> B", "wrong-arrow", "A --> B"},
		{"A->B", "wrong-arrow", "A-->B"},
		{"A → B", "wrong-arrow", "A --> B"},
		{"A -->|x|> B", "wrong-arrow", "A -->|x| B"},
		{"A[a] <-- B", "wrong-arrow", "B --> A[a]"},
		{"A -- B", "unclosed-link", "A --- B"},
		{"A -. x --> B", "mixed-link", "A -. x .-> B"},
		{"A --> B : text", "label-after-colon", `A -->|"text"| B`},
		{"A [a]", "space-in-node", "A[a]"},
		{"A[a]::: hot", "missing-name", "A[a]:::hot"},
		{"A[a]&B --> C", "bad-ampersand", "A[a] & B --> C"},
		{"Web App --> B", "bad-id", `Web_App["Web App"] --> B`},
		{`"Web App" --> B`, "missing-id", `Web_App["Web App"] --> B`},
		{"A --> end", "reserved-word", `A --> end_["end"]`},
		{"A[a] B[b]", "missing-link", "A[a]\nB[b]"},
		{"A(a)) --> B", "unexpected-text", "A(a) --> B"},
		{"A --> B %% why", "bad-comment", "A --> B\n%% why"},
		{"// a remark", "bad-comment", "%% a remark"},
		{"A【文】", "full-width-punctuation", "A[文]"},
		{"end", "stray-end", ""},
		{"subgraph Cold (store)\nend", "unquoted-label", "subgraph \"Cold (store)\"\nend"},
		{"subgraph [Only a title]\nend", "unquoted-label", "subgraph \"Only a title\"\nend"},
		{"subgraph a\n  X\nsubgraph b\n  Y\nend\nX --> Y", "unclosed-block", "subgraph a\n  X\nend\nsubgraph b\n  Y\nend\nX --> Y"},
		{"style A fill:rgb(255, 0, 0)", "bad-style", "style A fill:#ff0000"},
		{"linkStyle default stroke:#f00;", "semicolon-in-style", "linkStyle default stroke:#f00"},
		{"class A, B hot", "space-in-list", "class A,B hot"},
		{"A --> B; linkStyle 0,1 color:red", "no-such-link", "A --> B; linkStyle 0 color:red"},
	} {
		d := diagramtest.Rejects(t, header+c.source, 2, c.code)
		if d.Fix == nil {
			t.Errorf("%s: no fix", c.source)
			continue
		}
		equal(t, c.source, strings.TrimPrefix(ast.Apply(header+c.source, d.Fix.Edits), header), c.fixed)
		parse(t, c.fixed)
	}
}

func TestWhatCannotBeGuessedHasNoFix(t *testing.T) {
	for source, code := range map[string]string{
		"A -->": "missing-node", "subgraph s; A -->\nend": "missing-node", "Some prose here": "bad-id",
		"A@{ shape: blob }": "unknown-shape", "graph LR": "second-header", "style A": "incomplete-statement",
	} {
		if d := diagramtest.Rejects(t, header+source, 2, code); d.Fix != nil {
			t.Errorf("%s: got the fix %v", source, d.Fix)
		}
	}
}

func TestHeaderErrors(t *testing.T) {
	diagramtest.Rejects(t, "flowchart lr\nA", 1, "bad-direction")
	diagramtest.Rejects(t, "flowchart LR A --> B", 1, "text-after-header")
	source := "graph LR\n  title It's mine\n  A"
	d := diagramtest.Rejects(t, source, 2, "title-statement")
	equal(t, "title", diagramtest.Parse[ast.Diagram](t, ast.Apply(source, d.Fix.Edits)).Info().Title.Value, "It's mine")
}

func TestOneRunReportsEachBadStatementOnce(t *testing.T) {
	_, err := parser.Parse(t.Context(), header+"A[open\nB -> C\nsubgraph (x)\nD --> E\nend\nlinkStyle 1 color:red", ast.Limits{})
	all, _ := errors.AsType[ast.Errors](err)
	var lines []int
	for _, d := range all {
		lines = append(lines, d.Line)
	}
	equal(t, "lines", lines, []int{2, 3, 4})
}

func TestValidButNotWhatWasMeant(t *testing.T) {
	for _, c := range []struct{ source, code, fixed string }{
		{"dev---ops", "letter-read-as-arrow", "dev--- ops"},
		{"A --No--> B", "letter-read-as-arrow", "A --No --> B"},
		{"A[x]\nA[y]", "label-replaced", "A[x]\nA_3[y]"},
		{"A\nstyle Z fill:red", "style-of-unknown-node", "A\n"},
		{"A\nstyle A fill:red;color:blue", "semicolon-in-style", "A\nstyle A fill:red,color:blue"},
		{"A[set direction LR] --> B", "accidental-direction", "A[set direction#nbsp;LR] --> B"},
		{"direction TB; A", "text-after-direction", "direction TB\nA"},
	} {
		equal(t, c.source, diagramtest.Warns(t, header+c.source, c.code), header+c.fixed)
	}
	for source, code := range map[string]string{
		"A <--- B": "tip-ignored", "class Z hot": "unknown-id", "direction LR": "direction-ignored",
		"A[x]@{ shape: fork }": "label-not-shown", "s[x]\nsubgraph s\nend": "node-is-subgraph",
	} {
		diagramtest.Warns(t, header+source, code)
	}
	equal(t, "dev---ops", edges(parse(t, "dev---ops")), "dev>ps")
}
