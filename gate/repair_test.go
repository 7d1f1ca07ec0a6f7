package gate_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/gate"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
)

type repairCase struct {
	name, broken, fixed string
	refused             bool
}

// repairCases reads testdata, whose cases are model-written. Each is a diff under
// a line with == and its name. A closing backslash stands for no line feed.
func repairCases() (cases []repairCase) {
	for _, file := range testkit.Must(filepath.Glob("testdata/*.txt")) {
		for line := range strings.Lines(string(testkit.Must(os.ReadFile(file)))) {
			if name, starts := strings.CutPrefix(line, "== "); starts {
				name = strings.TrimSuffix(filepath.Base(file), ".txt") + "/" + strings.TrimSpace(name)
				cases = append(cases, repairCase{name: name, refused: strings.Contains(name, "/refused")})
				continue
			}
			c, text := &cases[len(cases)-1], strings.TrimSuffix(line[1:], "\\\n")
			if line[0] != '+' {
				c.broken += text
			}
			if line[0] != '-' {
				c.fixed += text
			}
		}
	}
	return cases
}

func validate(source string, opts ...gate.Option) gate.Result {
	return testkit.Must(gate.Validate(context.Background(), source, opts...))
}

func TestRepairs(t *testing.T) {
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	for _, c := range repairCases() {
		t.Run(c.name, func(t *testing.T) {
			got := validate(c.broken)
			testkit.Equal(t, got.Source, c.fixed)
			testkit.Equal(t, got.OK, !c.refused)
			checkResult(t, c.broken, got)
			if strings.Count(c.broken, "\n") > 1 {
				testkit.Equal(t, validate(windows(c.broken)).Source, windows(c.fixed))
			}
		})
	}
}

// checkResult checks what holds for any source.
func checkResult(t diagramtest.T, source string, got gate.Result) {
	t.Helper()
	for _, d := range append(got.Errors, got.Warnings...) {
		if strings.Contains(d.Message, "internal error") || d.Span.Start > d.Span.End || d.Span.End > len(source) {
			t.Fatalf("%q: got %v at %v", source, d, d.Span)
		}
	}
	if got.OK != (len(got.Errors) == 0) || (got.Source == source) != (len(got.Repairs) == 0) {
		t.Fatalf("%q: the parts of %+v disagree", source, got)
	}
	if asGiven := validate(source, gate.WithoutRepairs()); (asGiven.OK || !got.OK) && got.Source != source {
		t.Fatalf("%q was changed to %q, though valid or past repair", source, got.Source)
	}
	if again := validate(got.Source); again.Source != got.Source || again.OK != got.OK {
		t.Fatalf("%q became %q, and then %q", source, got.Source, again.Source)
	}
}

func TestValidDiagramsStay(t *testing.T) {
	for _, sample := range diagramtest.Examples(t) {
		got := validate(sample.Source)
		testkit.Equal(t, got.OK && got.Source == sample.Source, true)
	}
}

func TestAnySlipIsRepairedOrRefused(t *testing.T) {
	samples := diagramtest.Examples(t)
	slips := []string{"", "\n", "\"", "(", "]", "|", ";", "：", " end ", "\nend\n", "-->", "->", " // x", "```", "{", "\n}\n"}
	diagramtest.Check(t, func(t *rapid.T) {
		source := rapid.SampledFrom(samples).Draw(t, "sample").Source
		at := rapid.IntRange(0, len(source)-1).Draw(t, "at")
		source = strings.ToValidUTF8(source[:at]+rapid.SampledFrom(slips).Draw(t, "slip")+source[at+1:], "")
		checkResult(t, source, validate(source))
	})
}

func TestPositionsAreInTheAuthorsText(t *testing.T) {
	got := validate("Look:\r\n```mermaid\r\ngraph TD\r\n  A[f(x)] -> B\r\n  style Z fill:red\r\n```\r\n")
	var places []string
	for _, repair := range got.Repairs {
		places = append(places, repair.String())
	}
	testkit.Equal(t, places, []string{
		"1:1: fixed: remove what is around the diagram", "4:5: fixed: put the label in quotes", "4:11: fixed: write the link as -->",
	})
	testkit.Equal(t, got.Warnings[0].Position, ast.Position{Line: 5, Column: 9})
}

func TestARefusalNamesTheFaultThatARepairUncovers(t *testing.T) {
	got := validate("```mermaid\ngraph TD\n  A -->\n```\n")
	last := got.Errors[len(got.Errors)-1]
	testkit.Equal(t, []any{got.OK, last.Code, last.Line}, []any{false, "missing-node", 3})
}

func TestARepairThatLosesWordsIsRefused(t *testing.T) {
	const call = "sequenceDiagram\n  A->>B: hi\n"
	testkit.Equal(t, validate(call+"  deactivate B\n").Source, call)
	testkit.Equal(t, validate(call+"  deactivate Ghost\n").OK, false)
	testkit.Equal(t, validate(call+"  class one two three four five six seven eight nine ten eleven twelve\n").OK, false)
	testkit.Equal(t, validate("graph TD\n  // the steps go here\n").OK, false)
}

func TestWarningFixes(t *testing.T) {
	const gantt = "gantt\ndateFormat YYYY-MM-DD\n"
	for _, c := range [][3]string{
		{"graph TD\n", "dev---ops", "dev--- ops"},
		{"graph TD\nA[x]\n", "A[y]", "A_3[y]"},
		{"graph TD\nA\n", "style Z fill:red\nB", "B"},
		{"graph TD\n", "A -- yes -> B\nB --> C", "A -- yes --> B\nB --> C"},
		{"graph TD\n", "A --|pay|--> B", "A -- pay --> B"},
		{"graph TD\n", "A[me@home]", `A["me@home"]`},
		{"sequenceDiagram\n", "A->>B: fix issue #42 today", "A->>B: fix issue #35;42 today"},
		{"graph TD\nB[b]\nC[c]\n", "A --> B,C", "A --> B & C"},
		{"graph TD\n", "A --> B:yes", `A --> |"yes"| B`},
		{"graph TD\nA\n", "style A fill:red; color:white", "style A fill:red, color:white"},
		{"graph TD\n", "subgraph Web\nWeb[Site]\nend", "subgraph Web_group[\"Web\"]\nWeb[Site]\nend"},
		{"sequenceDiagram\nparticipant Shop\n", "A->>shop: hi\nshop->>A: shop", "A->>Shop: hi\nShop->>A: shop"},
		{"sequenceDiagram\n", "actor A as Ann, B as Bob", "actor A as Ann\nactor B as Bob"},
		{"sequenceDiagram\n", "actor \"Ann Lee\"\nactor Bob(buyer)\nBob->>Ann Lee: hi", "actor Ann Lee\nactor Bob as Bob(buyer)\nBob->>Ann Lee: hi"},
		{"stateDiagram\n", "A --> B[Busy]", "state \"Busy\" as B\nA --> B"},
		{"stateDiagram\n", "state On\n  A --> B\nend", "state On {\n  A --> B\n}"},
		{gantt, "axisFormat MM-DD\nDig :a1, 2026-01-01, 2m", "axisFormat %m-%d\nDig :a1, 2026-01-01, 2M"},
		{"", "block-beta\ntitle My plan\nA B\n", "---\ntitle: 'My plan'\n---\nblock-beta\nA B\n"},
		{"classDiagram\n", "class Dog extends Pet", "Pet <|-- Dog\nclass Dog"},
		{"stateDiagram\n", "A --> In Progress : x", "state \"In Progress\" as In_Progress\nA --> In_Progress : x"},
		{"stateDiagram\n", "A -->|go| B", "A --> B : go"},
		{"stateDiagram\n", "A --> B：x", "A --> B : x"},
		{"stateDiagram\n", "A --> B : a; b", "A --> B : a#59; b"},
		{"erDiagram\n", "T {\nint a NOT NULL\n}", "T {\nint a \"NOT NULL\"\n}"},
		{gantt, "Phase 1: design :a1, 2026-01-01, 3d", "Phase 1#58; design :a1, 2026-01-01, 3d"},
		{gantt, "Dig :a1, 2026-01-01, 3 days", "Dig :a1, 2026-01-01, 3d"},
		{"mindmap\n root\n", "  Cache (Redis)", `  ["Cache (Redis)"]`},
		{"", `sequenceDiagram\n  A->>B: hi`, "sequenceDiagram\n  A->>B: hi"},
		{"", "venn\nset A", "venn-beta\nset A"},
	} {
		plain, all := validate(c[0]+c[1]), validate(c[0]+c[1], gate.WithWarningFixes())
		testkit.Equal(t, []any{plain.Source, len(plain.Warnings) > 0}, []any{c[0] + c[1], true})
		testkit.Equal(t, []any{all.Source, len(all.Warnings)}, []any{c[0] + c[2], 0})
	}
	testkit.Equal(t, validate("zenuml\nA->B: hi").Warnings[0].Code, "not-in-mermaid-11")
}

func TestLimitsAndCancellation(t *testing.T) {
	got := validate("graph TD\nA -> B -> C", gate.WithLimits(ast.Limits{Nodes: 2}))
	testkit.Equal(t, []any{got.OK, got.Errors[0].Code}, []any{false, "limit"})

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	testkit.Fails(t, testkit.Err(gate.Validate(ctx, "graph TD\nA")), "canceled")
	testkit.Fails(t, testkit.Err(gate.Markdown(ctx, "```mermaid\ngraph TD\nA\n```")), "canceled")
}

func TestManyFaults(t *testing.T) {
	got := validate("graph TD\n" + strings.Repeat("A[f(x)] -> B\n", 1000))
	testkit.Equal(t, got.Source, "graph TD\n"+strings.Repeat("A[\"f(x)\"] --> B\n", 1000))
}

func FuzzValidate(f *testing.F) {
	for _, c := range repairCases() {
		f.Add(c.broken)
	}
	f.Fuzz(func(t *testing.T, source string) {
		checkResult(t, source, validate(source))
		if all := validate(source, gate.WithWarningFixes()); all.OK && !validate(all.Source, gate.WithoutRepairs()).OK {
			t.Fatalf("%q became %q, which is not valid", source, all.Source)
		}
	})
}

func TestABlockThatIsOpenAtTheEndMayBeCutShort(t *testing.T) {
	for _, source := range []string{"graph TD\nsubgraph S\n  A\n", "sequenceDiagram\nalt ok\n  A->>B: hi", "stateDiagram\nstate S {\n  A --> B\n"} {
		got := validate(source)
		testkit.Equal(t, []any{got.OK, got.Warnings[0].Code, got.Warnings[0].Line}, []any{true, "cut-short", 2})
		testkit.Equal(t, markdown("~~~mermaid\n" + source + "\n~~~").Diagrams[0].OK, true)
		testkit.Equal(t, strings.Contains(markdown("~~~mermaid\n"+source).Text, "may be cut short`\n~~~text\n"+source), true)
	}
	testkit.Equal(t, len(validate("graph TD\nsubgraph S\n  A\nB --> A").Warnings), 0)
}

func TestProseAfterAFenceThatIsNeverClosedStaysInSight(t *testing.T) {
	const body = "graph TD\n  A --> B\n\nSome prose that follows here.\n\n## Next\n"
	testkit.Equal(t, strings.HasSuffix(markdown("~~~mermaid\n"+body).Text, "part of the diagram`\n~~~text\n"+body), true)
	testkit.Equal(t, markdown("```mermaid\ngraph TD\n  A --> B```\n").Diagrams[0].OK, true)
}
