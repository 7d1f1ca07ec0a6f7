package label

import (
	"cmp"
	"html"
	"strconv"
	"strings"

	"github.com/undine/undine/internal/tex"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// inset is something in a line that is not text: an icon, an image, a formula or a rule.
type inset struct {
	width, above, below float64
	// draw paints it from a point of the baseline. It is nil for a rule across the block.
	draw func(s *scene.Scene, at geom.Point, ink Ink)
}

// placeholder stands for an inset in the text.
const placeholder = "\ufffc"

// place adds an inset, or what stands for it in plain text.
func (r *reader) place(in *inset, plain string) {
	if r.setter == nil {
		r.writeWords(plain)
		return
	}
	r.flush()
	r.out = append(r.out, placeholder...)
	r.spans = append(r.spans, span{end: len(r.out), inset: in})
}

// cutMaths returns the TeX of the $$...$$ that text starts with, and the length of it all, or 0.
func cutMaths(text string) (source string, length int) {
	if rest, ok := strings.CutPrefix(text, "$$"); ok && !strings.HasPrefix(rest, "$") {
		if source, _, ok = strings.Cut(rest, "$$"); ok && strings.TrimSpace(source) != "" {
			return source, len(source) + len("$$$$")
		}
	}
	return "", 0
}

func (r *reader) maths(text string) int {
	source, n := cutMaths(text)
	if n == 0 {
		return 0
	}
	size, color := r.options.Size, r.style.color
	formula := tex.Set(source, size, func(text string, size float64, face scene.Face) float64 {
		return Font{size, face, r.options.Family}.Width(text)
	})
	if formula.Problem != "" {
		r.warn(CodeMaths, "a formula is not drawn as written: "+formula.Problem)
	}
	draw := func(s *scene.Scene, at geom.Point, ink Ink) { formula.Draw(s, at, cmp.Or(color, ink.Color), ink.On) }
	r.place(&inset{formula.Width, formula.Above + size/8, formula.Below + size/8, draw}, source)
	return n
}

// iconToken acts on the fa:fa-car that text starts with, and returns its length, or 0.
func (r *reader) iconToken(text string) int {
	prefix, _, ok := strings.Cut(text[:min(len(text), len("fab:fa-"))], ":fa-")
	if !ok || !isIconPrefix(prefix) {
		return 0
	}
	start := len(prefix) + len(":fa-")
	end := start
	for end < len(text) && (isAlphanumeric(text[end]) || text[end] == '-') {
		end++
	}
	if end == start {
		return 0
	}
	r.icon(prefix, text[start:end])
	return end
}

func isIconPrefix(s string) bool {
	return strings.HasPrefix(s, "fa") && (len(s) == 2 || len(s) == 3 && strings.ContainsAny(s[2:], "bdklrst"))
}

// iconClass adds the icon that a class such as "fab fa-github fa-2x" names, if any.
func (r *reader) iconClass(class string) {
	prefix := "fa"
	for word := range strings.FieldsSeq(class) {
		switch name, ok := strings.CutPrefix(word, "fa-"); {
		case isIconPrefix(word):
			prefix = word
		case name == "solid" || name == "regular" || name == "brands" || name == "light":
			prefix = "fa" + name[:1]
		case ok && name != "":
			r.icon(prefix, name)
			return
		}
	}
}

// icon adds an icon as tall as the text. One that cannot be found is left out:
// the words beside it say more than a stand-in would.
func (r *reader) icon(prefix, name string) {
	r.missingIcon = name
	if r.setter == nil {
		return
	}
	found, err := r.setter.Icons.Find(prefix + ":fa-" + name)
	if err != nil {
		r.warn(CodeUnknownIcon, err.Error())
		return
	}
	const (
		tall, widest = 1.1, 4 // in ems
		middle       = 0.35   // of capital letters, above the baseline
	)
	size, color := r.options.Size, r.style.color
	width, height := float64(size*min(tall*found.Aspect(), widest)), float64(size*tall)
	r.place(&inset{width: width, draw: func(s *scene.Scene, at geom.Point, ink Ink) {
		box := geom.Around(at.Add(geom.Pt(width/2, float64(-middle*size))), width, height)
		found.Draw(s, box, cmp.Or(color, ink.Color).LegibleOn(ink.On))
	}}, "")
}

// image adds the picture of an <img> if the source holds it. Nothing is fetched.
func (r *reader) image(t tag) {
	url, alt := t.attribute("src"), html.UnescapeString(t.attribute("alt"))
	if !strings.HasPrefix(url, "data:image/") {
		r.warn(CodeImage, "only an <img> with a data: URL is drawn; the alt text of this one is shown instead")
		r.writeWords(alt)
		return
	}
	side := 3 * r.options.Size
	width, height := cmp.Or(t.pixels("width"), t.pixels("height"), side), cmp.Or(t.pixels("height"), t.pixels("width"), side)
	r.place(&inset{width: width, above: height, draw: func(s *scene.Scene, at geom.Point, _ Ink) {
		s.Show(scene.Image{Box: geom.R(at.X, at.Y-height, width, height), URL: url})
	}}, alt)
}

// pixels returns a length from the tag's style or else its attributes, or 0.
func (t tag) pixels(name string) float64 {
	const most = 2000
	text := t.attribute(name)
	for declaration := range strings.SplitSeq(t.attribute("style"), ";") {
		if property, value, _ := strings.Cut(declaration, ":"); strings.TrimSpace(property) == name {
			text = value
		}
	}
	if n, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(text), "px"), 64); err == nil && n > 0 {
		return min(n, most)
	}
	return 0
}
