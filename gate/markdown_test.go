package gate_test

import (
	"context"
	"io"
	"runtime"
	"strings"
	"testing"

	mdparser "github.com/yuin/goldmark/v2/parser"
	"pgregory.net/rapid"

	"github.com/undine/undine/gate"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
)

const notice = "> **This diagram cannot be drawn** (line 2): `a node must follow this, as in A --> B`"

// documents pairs Markdown with what the gate makes of it. An apostrophe stands for a backtick.
var documents = [][2]string{
	{"a\n'''mermaid\ngraph TD\nA -> B\n'''\nb", "a\n'''mermaid\ngraph TD\nA --> B\n'''\nb"},
	{"~~~~ MermaidD x=1\ngraph TD\nA -> B\n~~~~\n", "~~~~ mermaid x=1\ngraph TD\nA --> B\n~~~~\n"},
	{"\ufeff'''mermaid\r\ngraph TD\r\nA // x\r\n'''\r\n", "\ufeff'''mermaid\r\ngraph TD\r\nA\r\n%% x\r\n'''\r\n"},
	{"> 1. '''mermaid\n>    graph TD\n>\n>      A // x\n>    '''\n", "> 1. '''mermaid\n>    graph TD\n>\n>      A\n>      %% x\n>    '''\n"},
	{"-\t'''mermaid\n\tgraph TD\n\tA -> B\nafter\n", "-\t'''mermaid\n\tgraph TD\n \tA --> B\nafter\n"},
	{"'''mermaid\ngraph TD\nA -> B", "'''mermaid\ngraph TD\nA --> B"},
	{"a\n'''mermaid\ngraph TD\nA -->\n'''\nb\n", "a\n" + notice + "\n'''text\ngraph TD\nA -->\n'''\nb\n"},
	{"- '''mermaid\n  graph TD\n  A -->\n  '''\n- b\n", "- " + notice + "\n  '''text\n  graph TD\n  A -->\n  '''\n- b\n"},
	{"'''Mermaid\ngraph TD\nA --> B\n'''\n"},
	{"''''md\n'''mermaid\nA ->\n'''\n''''\n"},
	{"    '''mermaid\n    A ->\n    '''\n"},
	{"<!--\n'''mermaid\nA ->\n'''\n-->\n"},
	{"- a\n  '''mermaid\n  graph TD\n  A\nb '''\n\n0'''mermaid"},
	{"a\r- '''mermaid\r  graph TD\r  A // x\r  '''\r", "a\r- '''mermaid\r  graph TD\r  A\r  %% x\r  '''\r"},
	{"'''mermaids\nA ->\n'''\nsee '''mermaid''' here\n"},
}

func ticks(text string) string { return strings.ReplaceAll(text, "'", "`") }

func markdown(text string, opts ...gate.Option) gate.Document {
	return testkit.Must(gate.Markdown(context.Background(), text, opts...))
}

// stream writes text to a Writer in pieces of a size.
func stream(text string, size int) string {
	var out strings.Builder
	w := gate.NewWriter(context.Background(), &out)
	for ; text != ""; text = text[min(size, len(text)):] {
		testkit.Must(io.WriteString(w, text[:min(size, len(text))]))
	}
	testkit.Must(0, w.Close())
	return out.String()
}

// checkDocument checks what holds for any document.
func checkDocument(t diagramtest.T, text string) {
	t.Helper()
	got := markdown(text)
	if again := markdown(got.Text).Text; again != got.Text {
		t.Fatalf("%q became %q, and then %q", text, got.Text, again)
	}
	valid := true
	for _, d := range got.Diagrams {
		valid = valid && d.OK && len(d.Repairs) == 0
	}
	if valid != (got.Text == text) {
		t.Fatalf("%q became %q, with %+v", text, got.Text, got.Diagrams)
	}
	for _, size := range []int{1, 7, len(text)} {
		if streamed := stream(text, size); streamed != got.Text {
			t.Fatalf("%q in pieces of %d became %q, want %q", text, size, streamed, got.Text)
		}
	}
}

func TestMarkdown(t *testing.T) {
	for _, c := range documents {
		if c[1] == "" {
			c[1] = c[0]
		}
		testkit.Equal(t, markdown(ticks(c[0])).Text, ticks(c[1]))
		checkDocument(t, ticks(c[0]))
	}
}

func TestAnyMarkdown(t *testing.T) {
	margins := []string{"", "", "", " ", "  ", "   ", "    ", "\t", "> ", ">", "- ", "1. ", "2) ", strings.Repeat(">", 39)}
	lines := []string{
		"```mermaid", "```mermaid", "~~~mermaid", "````mermaid", "```", "~~~", "```go", "", "", "text", "graph TD", "graph TD;A->B", "A -> B // c",
		"A -->", "subgraph S", "# h", "---", "<div>", "<!--", "-->",
	}
	diagramtest.Check(t, func(t *rapid.T) {
		var text strings.Builder
		ending := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending")
		for range rapid.IntRange(1, 40).Draw(t, "lines") {
			text.WriteString(strings.Join(rapid.SliceOfN(rapid.SampledFrom(margins), 0, 2).Draw(t, "margin"), ""))
			text.WriteString(rapid.SampledFrom(lines).Draw(t, "line") + ending)
		}
		checkDocument(t, text.String())
	})
}

func TestALongStreamKeepsItsPlace(t *testing.T) {
	prose := strings.Repeat("   some words\n", 3000)
	checkDocument(t, ticks("1. a\n"+prose+"   ''''\n"+prose+"   '''mermaid\n   A ->\n   ''''\n    '''mermaid\n   graph TD\n   A -> B\n   '''\n"))
}

func TestALongLineIsNotReadAgainForEachThatFollows(t *testing.T) {
	long := strings.Repeat("x", 100_000) + "\n"
	for _, text := range []string{long + strings.Repeat("prose\n", 1000), "~~~mermaid " + long + "info\n" + strings.Repeat("%%\n", 1000)} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		testkit.Equal(t, stream(text, 16) == text, true)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 50<<20 {
			t.Errorf("%d bytes took %d MiB", len(text), used>>20)
		}
	}
}

func TestAFenceThatLiesTooDeepIsRefused(t *testing.T) {
	for mark, deepest := range map[string]int{"- ": 20, "> ": 40} {
		for _, depth := range []int{deepest, deepest + 1, deepest + 2, 3 * deepest} {
			first := strings.Repeat(mark, depth)
			margin := strings.ReplaceAll(first, "-", " ")
			block := ticks("'''mermaid\n" + margin + "info\n" + margin + "'''\n")
			text := first + block + margin + "prose\nlazy\n" + margin + block + first + block
			checkDocument(t, text)
			got := markdown(text)
			testkit.Equal(t, len(got.Diagrams), 3)
			for i, line := range []int{1, 6, 9} {
				if d := got.Diagrams[i]; d.OK != (depth == deepest) || !d.OK && (d.Errors[0].Code != "limit" || d.Errors[0].Line != line) {
					t.Errorf("under %q %d times, diagram %d is %+v", mark, depth, i, d)
				}
			}
			testkit.Equal(t, strings.Contains(got.Text, "mermaid"), depth == deepest)
		}
	}
	testkit.Equal(t, len(markdown(strings.Repeat(">", 80)+"\n").Diagrams), 0)
}

func TestPositionsAreInTheDocument(t *testing.T) {
	text := ticks("# Title\n\n> '''mermaid\n> graph TD\n> A -> B // x\n> '''\n")
	testkit.Equal(t, markdown(text).Diagrams[0].Repairs[0].Position, ast.Position{Line: 5, Column: 5})

	checked := markdown(text, gate.WithoutRepairs(), gate.WithoutNotices())
	testkit.Equal(t, checked.Text, text)
	testkit.Equal(t, ast.Apply(text, checked.Diagrams[0].Errors[0].Fix.Edits), strings.Replace(text, "->", "-->", 1))
}

func TestTheNoticeKeepsTextAsText(t *testing.T) {
	got, _, _ := strings.Cut(markdown("~~~mermaid\n`<b>[x](y)\u202e\n~~~\n").Text, "\n")
	testkit.Equal(t, got, "> **This diagram cannot be drawn** (line 1): `\"'<b>[x](y)\\u202e\" is not a diagram type; "+
		"a diagram starts with its type, such as \"flowchart TD\" or \"sequenceDiagram\"`")
}

func TestARepairCannotCloseItsFence(t *testing.T) {
	got := markdown("~~~mermaid\ngraph TD\\nA[\"x\\n~~~\\ny\"]\n~~~\n")
	testkit.Equal(t, got.Diagrams[0].OK, false)
}

func TestTheWriterHoldsBackOnlyAFence(t *testing.T) {
	var out strings.Builder
	w := gate.NewWriter(t.Context(), &out)
	for _, step := range [][2]string{
		{"Some te", "Some te"}, {"xt 'a'\n- ", "xt 'a'\n- "}, {"''", ""}, {"'g", "'''g"}, {"o\n  x\n  '''\n", "o\n  x\n  '''\n"},
		{"'''mermaid\ngraph TD\n", ""}, {"A -> B\n'''\nmo", "'''mermaid\ngraph TD\nA --> B\n'''\nmo"},
	} {
		out.Reset()
		testkit.Must(io.WriteString(w, ticks(step[0])))
		testkit.Equal(t, out.String(), ticks(step[1]))
	}
	testkit.Must(0, w.Close())
	testkit.Fails(t, testkit.Err(w.Write([]byte("x"))), "closed")
}

func TestTheWriterReportsAFailedWrite(t *testing.T) {
	r, broken := io.Pipe()
	testkit.Must(0, r.Close())
	w := gate.NewWriter(t.Context(), broken)
	testkit.Fails(t, testkit.Err(w.Write([]byte("x"))), "closed pipe")
	testkit.Fails(t, w.Close(), "closed pipe")
}

func FuzzMarkdown(f *testing.F) {
	for _, c := range documents {
		f.Add(ticks(c[0]))
	}
	f.Fuzz(func(t *testing.T, text string) { checkDocument(t, text) })
}

// BenchmarkMarkdown sets the gate beside the parsing that any reader of the document must do.
func BenchmarkMarkdown(b *testing.B) {
	samples, text := diagramtest.Examples(b), ""
	for _, sample := range samples {
		text += "## A heading\n\n" + strings.Repeat("Some *prose* with a [link](a.md) and `code`.\n", 8) + "\n```mermaid\n" + sample.Source + "```\n\n"
	}
	b.Run("parsing", func(b *testing.B) {
		reader, source := mdparser.New(), []byte(text)
		for b.Loop() {
			reader.Parse(source)
			for _, sample := range samples {
				testkit.Must(parser.Parse(b.Context(), sample.Source, ast.Limits{}))
			}
		}
	})
	b.Run("gate", func(b *testing.B) {
		for b.Loop() {
			markdown(text)
		}
	})
	b.Run("stream", func(b *testing.B) {
		for b.Loop() {
			stream(text, 16)
		}
	})
}
