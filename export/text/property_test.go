package text_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/undine/undine/export/text"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/internal/testkit"
)

// forms are a header and its statements. In those @ stands for an id, # for a new id and $ for a text.
var forms = [][]string{
	{"flowchart TD", `@ -->|"$"| @`, "@ -.-> @", "@ <==> @", `#["$"] --> @`, "subgraph # [\"$\"]\n@ --> @\nend"},
	{"flowchart LR", `@ -->|"$"| @`, "@ --x @", `#{"$"} --- @`, "subgraph # [\"$\"]\ndirection BT\n@ --> @\nend"},
	{"stateDiagram-v2", "@ --> @ : $", "[*] --> @", "@ --> [*] : $", "@ : $", "note left of @ : $", "state # {\n[*] --> @ : $\n}"},
	{"classDiagram", `@ "$" <|-- "$" @ : $`, "@ ..* @", "@ : +$", `note for @ "$"`},
	{"erDiagram\ndirection RL", `@ ||--o{ @ : "$"`, "@ {\nint id PK \"$\"\n}"},
	{
		"sequenceDiagram\nbox Team\nparticipant a\nparticipant b\nend", "@->>@: $", "@--)+@: $", "Note over @,@: $", "Note left of @: $", "Note right of @: $",
		"alt $\n@->>@: $\nelse $\nloop $\nNote over @: $\nend\nend", "create participant # as $\n@->>#: $",
	},
	{"mindmap\nroot", " $", "  $", "   $"},
}

// diagram generates a source, and the words in it, which all differ.
func diagram(t *rapid.T) (source string, words []string) {
	form := rapid.SampledFrom(forms).Draw(t, "form")
	var out strings.Builder
	out.WriteString(form[0])
	for i, statement := range rapid.SliceOfN(rapid.SampledFrom(form[1:]), 1, 12).Draw(t, "statements") {
		out.WriteByte('\n')
		for _, c := range statement {
			switch c {
			case '@':
				out.WriteString(rapid.SampledFrom([]string{"a", "b", "c", "d", "e"}).Draw(t, "id"))
			case '#':
				fmt.Fprintf(&out, "n%d", i)
			case '$':
				for range rapid.IntRange(1, 7).Draw(t, "words") {
					words = append(words, fmt.Sprintf("W%dw", len(words)))
					out.WriteString(words[len(words)-1] + rapid.SampledFrom([]string{" ", " ", " \u202e", "\u009b ", "<br>"}).Draw(t, "gap"))
				}
			default:
				out.WriteRune(c)
			}
		}
	}
	return out.String(), words
}

func TestAllWordsShowAndNothingElseIsUnprintable(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, words := diagram(t)
		for _, ascii := range []bool{false, true} {
			got := testkit.Must(write(t, source, text.Options{ASCII: ascii}))
			for _, word := range words {
				if !strings.Contains(got, word) {
					t.Fatalf("%s is missing from\n%s\n%s", word, got, source)
				}
			}
			if i := strings.IndexFunc(got, func(c rune) bool { return c != '\n' && !unicode.IsPrint(c) || ascii && c > '~' }); i >= 0 {
				t.Fatalf("got %.1q in\n%s", got[i:], got)
			}
		}
	})
}

// A head must have a border before it, and no corner, or it would seem to point elsewhere.
func TestArrowsPointAtBorders(t *testing.T) {
	heads := map[rune]struct {
		dx, dy  int
		borders string
	}{'▲': {0, -1, "─┬┴┰┸"}, '▼': {0, 1, "─┬┴┰┸"}, '◄': {-1, 0, "│║├┤┝┥╟╢"}, '►': {1, 0, "│║├┤┝┥╟╢"}}
	narrow := strings.NewReplacer("用户", "user", "数据库", "tables")
	diagramtest.Check(t, func(t *rapid.T) {
		source := narrow.Replace(diagramtest.Flowchart().Draw(t, "source"))
		got := draw(t, source)
		var rows [][]rune
		for row := range strings.Lines(got) {
			rows = append(rows, []rune(row))
		}
		for y, row := range rows {
			for x, c := range row {
				if head, ok := heads[c]; ok && !strings.ContainsRune(head.borders, rows[y+head.dy][x+head.dx]) {
					t.Fatalf("the head in row %d, column %d points at no border\n%s\n%s", y, x, got, source)
				}
			}
		}
	})
}
