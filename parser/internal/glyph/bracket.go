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
