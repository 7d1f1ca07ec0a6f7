package glyph

import (
	"strings"

	"github.com/undine/undine/parser/figure"
)

// Bracket is a way to enclose a label.
type Bracket struct {
	Open, Close string
	Shape       figure.Shape
}

// brackets has the longer openers first.
var brackets = [...]Bracket{
	{"[[", "]]", figure.Subroutine},
	{"[(", ")]", figure.Cylinder},
	{"[/", "/]", figure.LeanRight},
	{`[\`, `\]`, figure.LeanLeft},
	{"[", "]", figure.Rect},
	{"(((", ")))", figure.DoubleCircle},
	{"((", "))", figure.Circle},
	{"([", "])", figure.Stadium},
	{"(-", "-)", figure.Ellipse},
	{"(", ")", figure.Rounded},
	{"{{", "}}", figure.Hexagon},
	{"{", "}", figure.Diamond},
	{">", "]", figure.Odd},
}

// BracketAt returns the bracket that text starts with, or nil.
func BracketAt(text string) *Bracket {
	for i := range brackets {
		if k := &brackets[i]; text != "" && text[0] == k.Open[0] && strings.HasPrefix(text, k.Open) {
			return k
		}
	}
	return nil
}

// Closed returns the shape that k gives if text starts with a closer that fits
// it, and the size of that closer, or else 0.
func (k *Bracket) Closed(text string) (figure.Shape, int) {
	switch {
	case strings.HasPrefix(text, k.Close):
		return k.Shape, len(k.Close)
	case k.Shape == figure.LeanRight && strings.HasPrefix(text, `\]`):
		return figure.Trapezoid, len(`\]`)
	case k.Shape == figure.LeanLeft && strings.HasPrefix(text, "/]"):
		return figure.InvertedTrapezoid, len("/]")
	}
	return k.Shape, 0
}

// Quote returns text as a string that shows all of it.
func Quote(text string) string {
	text = strings.TrimSpace(text)
	if inner, curly := strings.CutPrefix(text, "“"); curly && strings.Index(inner, "”") == len(inner)-len("”") {
		text = strings.TrimSuffix(inner, "”")
	}
	if lone := strings.Count(text, "“")+strings.Count(text, "”") == 1; lone && strings.Count(text, `"`) == 1 {
		text = strings.Trim(text, `"“”`)
	}
	if strings.Count(text, `"`) == 4 && strings.HasPrefix(text, `""`) && strings.HasSuffix(text, `""`) {
		text = strings.Trim(text, `"`)
	}
	opens, closes := strings.HasPrefix(text, `"`), strings.HasSuffix(text, `"`)
	switch odd := strings.Count(text, `"`)%2 == 1; {
	case opens && closes && quotesTwice(text):
	case opens && closes && len(text) > 1:
		text = text[1 : len(text)-1]
	case opens && odd:
		text = text[1:]
	case closes && odd:
		text = text[:len(text)-1]
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, `\"`, `"`), `"`, "#quot;")
	if markdown := strings.HasSuffix(text, "`") && strings.Count(text, "`") == 2; strings.HasPrefix(text, "`") && !markdown {
		text = strings.ReplaceAll(text, "`", "#96;")
	}
	if text == "" {
		text = " "
	}
	return `"` + text + `"`
}

// quotesTwice reports whether the quote that starts text ends at a word, as in "this" or "that".
func quotesTwice(text string) bool {
	first, rest, found := strings.Cut(text[1:], `"`)
	return found && first != "" && strings.IndexByte(` \`, first[len(first)-1]) < 0 && strings.HasPrefix(rest, " ") && strings.Count(rest, `"`)%2 == 0
}
