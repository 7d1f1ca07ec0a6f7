package label

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

var body = Font{Size: 14}

func drawn(s *Setter, text string, o Options) (Block, *scene.Scene) {
	if o.Size == 0 {
		o.Size = body.Size
	}
	var sc scene.Scene
	b := s.Set(text, o)
	b.Draw(&sc, geom.R(0, 0, b.W, b.H), scene.Middle, Ink{Color: scene.Ink})
	return b, &sc
}

// shown spells out a label's texts, parted by |, with styled runs as {traits:text}.
func shown(text string, o Options) string {
	_, sc := drawn(new(Setter), text, o)
	var lines []string
	for _, item := range sc.Items {
		if t, ok := item.(*scene.Text); ok {
			line := ""
			for _, run := range t.Runs {
				line += spell(run)
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "|")
}

func spell(run scene.Run) string {
	traits := ""
	for i, letter := range "bimus_^-" {
		if run.Face&(1<<i) != 0 {
			traits += string(letter)
		}
	}
	if c, ok := run.Color.Color(); ok {
		traits += fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	if traits == "" {
		return run.Text
	}
	return "{" + traits + ":" + run.Text + "}"
}

func expect(t *testing.T, o Options, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got := shown(pairs[i], o); got != pairs[i+1] {
			t.Errorf("%q shows %q, want %q", pairs[i], got, pairs[i+1])
		}
	}
}

func expectUnchanged(t *testing.T, o Options, texts ...string) {
	t.Helper()
	for _, text := range texts {
		expect(t, o, text, text)
	}
}

func TestBreaksAndBlanks(t *testing.T) {
	expect(t, Options{},
		"a<br>b<BR/>c<br />d</br>e<br class='x'>f", "a|b|c|d|e|f",
		`a\nb`, "a|b",
		"a \r\n\t b", "a|b",
		"  a \t b  f ", "a b f",
		"a\x00\x1bb", "ab",
	)
	for text, lines := range map[string]float64{
		"": 0, " \n<br> ": 0, "<b></b>": 0, "a": 1, "<br>a<br>": 1, "a<br>\n  b": 2, "a<br><br>b": 3, "<p>a</p>\n<p>b</p>": 2,
	} {
		if b, _ := drawn(new(Setter), text, Options{}); math.Abs(b.H-lines*14*LineHeight) > 1e-9 {
			t.Errorf("%q is %v high, want %v lines", text, b.H, lines)
		}
	}
}

func TestTags(t *testing.T) {
	expect(t, Options{},
		"<b>a <i>b</i></b> c", "{b:a }{bi:b} c",
		"<B>a</B>", "{b:a}",
		"<b>never closed", "{b:never closed}",
		"stray</b>", "stray",
		"H<sub>2</sub>O x<sup>2</sup> <small>s</small>", "H{_:2}O x{^:2} {-:s}",
		"<code>x</code> <del>y</del> <a href='https://example.com/'>z</a>", "{m:x} {s:y} {u:z}",
		"<font color=red>a</font>", "{#ff0000:a}",
		`<span style="color: #00f; font-weight:700">a</span>b`, "{b#0000ff:a}b",
		"<h2>T</h2>x<ul><li>a<li>b</ul><ol><li>c</li><li>d</li></ol>", "{b:T}|x|• a|• b|1. c|2. d",
		"<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a b|c",
		"<img src='x.png' alt='A logo'> here", "A logo here",
		"a<hr>b", "a|b",
	)
	expectUnchanged(t, Options{},
		"List<String>", "Pair<A>", "Foo<B>", "a < b", "a<b and c>d", "/users/<code>", "<<interface>>", "x <", "<>",
		"<script>alert(1)</script>", "<item>z</item>", "**not** `Markdown` - _here_")
}

func TestEntities(t *testing.T) {
	expect(t, Options{},
		"&lt;b&gt;a&lt;/b&gt;", "<b>a</b>",
		"#quot;#35;#9829;&#x41;&#66;&hearts;#59;", `"#♥AB♥;`,
		"&amp;lt;", "&lt;",
		"a#10;b#32; c", "a|b c",
	)
	expectUnchanged(t, Options{}, "R&D; x", "#f96;", "?a=1&copy=2", "&copyright;", "issue #42", "#1a;", "&#;", "&")
}

func TestMarkdown(t *testing.T) {
	md := Options{Markdown: true}
	expect(t, md,
		"**a** *b* _c_ __d__ ~~e~~ `f`", "{b:a} {i:b} {i:c} {b:d} {s:e} {m:f}",
		"***a*** **b *c***", "{bi:a} {b:b }{bi:c}",
		"**a\nb**", "{b:a}|{b:b}",
		`**a**\n*b*`, "{b:a}|{i:b}",
		"**注意：**内容", "{b:注意：}内容",
		"`*a* <b>`", "{m:*a* <b>}",
		`\*a\*`, "*a*",
		"***a**", "*{b:a}",
		"- a\n* b", "• a|• b",
		"see [the *docs*](https://example.com/a_b_c)", "see the {i:docs}",
		"<a href=x target=_blank>a_</a>", "{u:a_}",
	)
	expectUnchanged(t, md, "snake_case_name", "2*3*4", "a * b * c", "**kwargs", "0..* to 1..*", "api.*, web.*", "~5 to ~7", "a[i](x)", "one ` tick", "a - b")
}

func TestLiteral(t *testing.T) {
	o := Options{Literal: true, Markdown: true}
	expectUnchanged(t, o, `<b>**a**</b><br> C:\new $$x$$ fa:fa-car`)
	expect(t, o, "a&lt;b\nc", "a<b|c")
}

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		"<b>a</b><br>b &amp; c": "a\nb & c", "a<hr>b": "a\nb", "fa:fa-car Car": "Car", "**a**": "**a**",
	} {
		if got := Plain(text); got != want {
			t.Errorf("Plain(%q) = %q, want %q", text, got, want)
		}
	}
	if got := (Options{Markdown: true}).Plain("**a** b"); got != "a b" {
		t.Errorf("plain Markdown = %q", got)
	}
}

func TestWrap(t *testing.T) {
	expect(t, Options{MaxWidth: 120},
		"fits on one line", "fits on one line",
		"one two three four five", "one two three|four five",
		"one <b>two three four</b> five", "one {b:two three}|{b:four} five",
		"internationalisations it", "internationalisations|it",
		"💼 internationalisations", "💼 internationalisations",
		"⚙️ internationalisations it", "⚙️ internationalisations|it",
		"a internationalisations", "a|internationalisations",
		"src/main/java/com/example/OrderService.java", "src/main/java/|com/example/|OrderService.java",
		"验证用户输入的数据并保存", "验证用户输入|的数据并保存",
		"一二三四五，六七八九", "一二三四五，|六七八九",
		"사용자 입력을 검증하고 저장합니다", "사용자 입력을|검증하고|저장합니다",
		strings.Repeat("x", 32), strings.Repeat("x", 16)+"|"+strings.Repeat("x", 16),
	)
	expect(t, Options{MaxWidth: 80, Tight: true}, "OrderServiceImpl", "Order|ServiceImpl")
}

func TestAlignment(t *testing.T) {
	b := new(Setter).Set("a<br>longer", Options{Font: body})
	box := geom.R(10, 20, 100, 60)
	for align, x := range map[scene.Anchor]float64{scene.Left: 10, scene.Middle: 60, scene.Right: 110} {
		var sc scene.Scene
		b.Draw(&sc, box, align, Ink{})
		for _, item := range sc.Items {
			if text := item.(*scene.Text); math.Abs(text.At.X-x) > 1e-9 || text.Anchor != align {
				t.Errorf("anchor %d: %q is at %v, want %v", align, text, text.At.X, x)
			}
		}
		if y := scene.Bounds(sc.Items).Center().Y; math.Abs(y-50) > 0.1 {
			t.Errorf("centre is at %v, want 50", y)
		}
	}
}

func TestPlainLabelAllocatesNothing(t *testing.T) {
	var s Setter
	if n := testing.AllocsPerRun(10, func() {
		s.Reset()
		s.Set("Validate the order", Options{Font: body, MaxWidth: 60})
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkSet(b *testing.B) {
	for _, c := range [][2]string{
		{"plain", "Validate order"},
		{"wrapped", "Validate the order and send a message to the warehouse"},
		{"tags", "<b>Orders</b><br/>PostgreSQL &amp; Redis"},
		{"chinese", "验证用户输入的数据并保存到数据库中"},
	} {
		b.Run(c[0], func(b *testing.B) {
			var s Setter
			for b.Loop() {
				s.Reset()
				s.Set(c[1], Options{Font: body, MaxWidth: 200})
			}
		})
	}
}
