package text_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/undine/undine/export/text"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
	"github.com/undine/undine/parser/ast"
)

var update = flag.Bool("update", false, "rewrite the expected pictures")

func write(t diagramtest.T, source string, o text.Options) (string, error) {
	var out strings.Builder
	err := text.Write(context.Background(), &out, diagramtest.Parse[ast.Diagram](t, source), o)
	return out.String(), err
}

func draw(t diagramtest.T, source string) string {
	return testkit.Must(write(t, source, text.Options{}))
}

// Each file holds a source, its picture, and its picture in ASCII.
func TestPictures(t *testing.T) {
	for _, file := range testkit.Must(filepath.Glob("testdata/*.txtar")) {
		archive := testkit.Must(txtar.ParseFile(file))
		for i, o := range []text.Options{{}, {ASCII: true}} {
			got, want := testkit.Must(write(t, string(archive.Files[0].Data), o)), &archive.Files[i+1].Data
			if *update {
				*want = []byte(got)
				testkit.Equal(t, os.WriteFile(file, txtar.Format(archive), 0o666), nil)
			} else if got != string(*want) {
				t.Errorf("%s: got\n%swant\n%s", file, got, *want)
			}
		}
	}
}

func TestControlCharactersAreLeftOut(t *testing.T) {
	got := draw(t, "flowchart TD\n a[\"a#27;[2Jb\u009bc\u202ed\u2066e\u2028f\"]")
	testkit.Equal(t, got, "┌────────────┐\n│ a[2Jbcde f │\n└────────────┘\n")
}

func TestMarkWithNoLetterHasItsOwnCell(t *testing.T) {
	testkit.Equal(t, draw(t, "flowchart TD\n a[\"\u0301x\"]"), "┌────┐\n│  \u0301x │\n└────┘\n")
}

func TestWrapping(t *testing.T) {
	for label, want := range map[string]string{
		"one two three four five six":          "one two three/four five six",
		"AnIdentifierThatIsWiderThanAnyLine x": "AnIdentifierThatIsWiderThanAnyLine/x",
		"一二三四五六七八，九十一二三四五六":                    "一二三四五六七八，/九十一二三四五六",
		strings.Repeat("w", 90):                strings.Repeat("w", 80) + "/" + strings.Repeat("w", 10),
	} {
		rows := strings.Split(draw(t, fmt.Sprintf("flowchart TD\n a[%q]", label)), "\n")
		rows = rows[1 : len(rows)-2]
		for i := range rows {
			rows[i] = strings.Trim(rows[i], "│ ")
		}
		testkit.Equal(t, strings.Join(rows, "/"), want)
	}
}

func TestEveryExampleIsDrawnOrRefused(t *testing.T) {
	for _, example := range diagramtest.Examples(t) {
		got, err := write(t, example.Source, text.Options{})
		switch kind := diagramtest.Parse[ast.Diagram](t, example.Source).Info().Type; kind {
		case "flowchart", "swimlane", "agentflow", "state", "class", "er", "requirement", "c4", "usecase", "sequence", "zenuml", "mindmap":
			if err != nil || got == "" {
				t.Errorf("%s: got %q, %v", kind, got, err)
			}
		default:
			testkit.Equal(t, got == "" && errors.Is(err, text.ErrNoTextForm), true)
			testkit.Fails(t, err, kind+" diagrams have no text form")
		}
	}
}

func TestEmptyDiagrams(t *testing.T) {
	for _, source := range []string{"flowchart TD", "sequenceDiagram", "stateDiagram-v2", "erDiagram"} {
		testkit.Equal(t, draw(t, source), "")
	}
}

func TestSizeIsBounded(t *testing.T) {
	var wide, fan strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&fan, "a --> n%d\n", i)
		fmt.Fprintf(&wide, "p%d->>p%d: hello\n", i, i+1)
	}
	for source, most := range map[string]int{
		"sequenceDiagram\n" + wide.String(): 1e6, "flowchart TD\n" + fan.String(): 1e6,
		"flowchart LR\n a --> b": 30, "mindmap\n root\n  leaf": 30,
	} {
		got, err := write(t, source, text.Options{MaxCells: most})
		_, limited := errors.AsType[*ast.LimitError](err)
		testkit.Equal(t, limited && got == "", true)
	}
}

func TestStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := text.Write(ctx, nil, diagramtest.Parse[ast.Diagram](t, "sequenceDiagram\n a->>b: hi"), text.Options{})
	testkit.Equal(t, errors.Is(err, context.Canceled), true)
}
