package label

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func texts(sc *scene.Scene) (all []*scene.Text) {
	for _, item := range sc.Items {
		if text, ok := item.(*scene.Text); ok {
			all = append(all, text)
		}
	}
	return all
}

var fragments = []string{
	"a", "word", "camelCaseName", "a/long/path/to/some/file.go", " ", " ", " ", "\n", "漢字", "，", "（", "👨\u200d👩", "e\u0301",
	"<br>", "<hr>", "<b>", "</b>", "<p>", "</p>", "<li>", "<sup>", "</sup>", "<font color=red>", "<", ">", "<T>", "&lt;", "#35;", "&nbsp;",
	"*", "**", "_", "`", "~~", `\`, `\n`, "[", "](a.b)", "- ", "fa:fa-user", "fa:fa-car", "$$x^2$$",
}

func labels() *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(fragments), 0, 30), func(parts []string) string { return strings.Join(parts, "") })
}

// checkLabel holds for any text: wrapping loses nothing, and the block holds its lines.
func checkLabel(t rapid.TB, text string, o Options) {
	block, wrapped := drawn(new(Setter), text, o)
	o.MaxWidth = 0
	_, whole := drawn(new(Setter), text, o)
	letters := func(sc *scene.Scene) (all string) {
		for _, text := range texts(sc) {
			all += strings.ReplaceAll(text.String(), " ", "")
		}
		return all
	}
	if got, want := letters(wrapped), letters(whole); got != want {
		t.Fatalf("%q wraps to %q, but holds %q", text, got, want)
	}
	box := geom.R(0, 0, block.W, block.H).Grow(body.Size/2, body.Size/4)
	for _, line := range texts(wrapped) {
		if s := line.String(); s == "" || strings.Trim(s, " ") != s || strings.Contains(s, "\n") || !box.Encloses(line.Bounds()) {
			t.Fatalf("%q has the line %q at %v, in a block of %v", text, s, line.Bounds(), block.Size)
		}
	}
}

func TestAnyLabel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkLabel(t, labels().Draw(t, "label"), Options{
			MaxWidth: rapid.Float64Range(1, 300).Draw(t, "width"), Markdown: rapid.Bool().Draw(t, "markdown"),
		})
	})
}

func TestWrappingKeepsToTheWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := Options{MaxWidth: rapid.Float64Range(40, 300).Draw(t, "width"), Tight: rapid.Bool().Draw(t, "tight")}
		limit := o.MaxWidth * overhang
		if o.Tight {
			limit = o.MaxWidth
		}
		if b, _ := drawn(new(Setter), strings.ReplaceAll(labels().Draw(t, "label"), "$$", ""), o); b.W > limit+1e-6 {
			t.Fatalf("the block is %v wide, over %v", b.W, limit)
		}
	})
}

func TestBlocksOutliveLaterOnes(t *testing.T) {
	var s Setter
	first := s.Set("<b>one</b><br>two", Options{Font: body})
	for range 100 {
		s.Set("another &amp; another", Options{Font: body, MaxWidth: 40})
	}
	var sc scene.Scene
	first.Draw(&sc, geom.Rect{}, scene.Left, Ink{})
	if lines := texts(&sc); len(lines) != 2 || lines[0].String() != "one" || lines[1].String() != "two" {
		t.Errorf("the first block now shows %v", lines)
	}
}

func FuzzSet(f *testing.F) {
	for i, fragment := range fragments {
		f.Add("one "+fragment+" two three"+fragment, uint8(i*7), i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, text string, width uint8, markdown bool) {
		checkLabel(t, text, Options{MaxWidth: float64(width), Markdown: markdown})
	})
}

// BenchmarkRepeated shows that the cost of a byte does not grow with the label.
func BenchmarkRepeated(b *testing.B) {
	for _, unit := range []string{"x", "a ", "<", "<b>", "<s>", "<b>a</b>b", "</b>", "*a ", "[a](", "` ", "&a", "$$ ", "$${$$", "漢", "\u0301", "<br>  "} {
		text := strings.Repeat(unit, 1<<18/len(unit))
		b.Run(unit, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			var s Setter
			for b.Loop() {
				s.Reset()
				s.Set(text, Options{Font: body, MaxWidth: 200, Markdown: true})
			}
		})
	}
}
