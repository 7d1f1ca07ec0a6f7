// Package pdf draws a scene as a one-page vector PDF, with text that can be
// selected and searched, and links that can be followed.
//
// Liberation Sans and Mono are built in, so Latin, Greek, Cyrillic and Hebrew
// text needs no installed font. For other characters it reads font files.
package pdf

import (
	"cmp"
	"context"
	"errors"
	"image/color"
	"io"
	"math"
	"strings"

	"github.com/undine/undine/export/internal/paint"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/theme"
)

// Options say how large the page is and what it may use. The zero value works.
type Options struct {
	// Paper is the size of the page. The zero value fits the page to the drawing.
	Paper Paper
	// Scale multiplies the drawing's size. The default is 1, at 96 pixels to the inch.
	Scale float64
	// Background replaces the theme's page colour. It may be transparent.
	Background color.Color
	// Fonts are TrueType or OpenType files for characters that Liberation
	// lacks. They are tried in order, before the installed fonts.
	Fonts []string
	// NoSystemFonts leaves installed fonts alone, so that the result does not
	// depend on the machine.
	NoSystemFonts bool
}

// Paper is a page size in points, 72 to the inch. A drawing is centred on it,
// and shrunk if it does not fit.
type Paper struct {
	Width, Height float64
	// Turn allows the page to be turned if the drawing is then larger.
	Turn bool
}

var papers = [...]struct {
	name          string
	width, height float64
}{
	{"a0", 2383.94, 3370.39}, {"a1", 1683.78, 2383.94}, {"a2", 1190.55, 1683.78},
	{"a3", 841.89, 1190.55}, {"a4", 595.28, 841.89}, {"a5", 419.53, 595.28}, {"a6", 297.64, 419.53},
	{"letter", 612, 792}, {"legal", 612, 1008}, {"tabloid", 792, 1224},
}

// PaperNames lists the sizes that PaperNamed knows.
func PaperNames() []string {
	var names []string
	for _, p := range papers {
		names = append(names, p.name)
	}
	return names
}

// PaperNamed returns the paper with a name such as "A4" or "letter". It may be
// turned, unless the name ends in "-portrait" or "-landscape".
func PaperNamed(name string) (Paper, bool) {
	size, way, _ := strings.Cut(strings.ToLower(name), "-")
	for _, p := range papers {
		switch {
		case p.name != size:
		case way == "" || way == "portrait":
			return Paper{p.width, p.height, way == ""}, true
		case way == "landscape":
			return Paper{p.height, p.width, false}, true
		}
	}
	return Paper{}, false
}

const (
	pointsPerPixel = 72.0 / 96
	// longestSide is that of the largest page which Acrobat opens.
	longestSide = 14400
	margin      = 28.35 // a centimetre
)

// Write writes s as a PDF file in the colours of t, or of the default theme if
// t is nil. It warns of characters that no font has and images that it cannot
// read. It writes nothing if it fails to draw.
func Write(ctx context.Context, w io.Writer, s *scene.Scene, t *theme.Theme, o Options) ([]ast.Diagnostic, error) {
	view := geom.R(s.View.X, s.View.Y, max(s.View.W, 1), max(s.View.H, 1))
	size, scale, err := o.Paper.fit(view, cmp.Or(o.Scale, 1)*pointsPerPixel)
	if err != nil {
		return nil, err
	}
	t = paint.Theme(t, o.Background)
	p := newPage(size, view.Center(), scale, t.Color(t.Page()))
	warnings, err := paint.Scene(ctx, p, s, paint.Options{Theme: t, Fonts: o.Fonts, NoSystemFonts: o.NoSystemFonts})
	if err != nil {
		return nil, err
	}
	file, err := p.document(s.Title, s.Description)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(file)
	return warnings, err
}

// fit returns the size of the page, and the points that one of the scene's units takes.
func (p Paper) fit(view geom.Rect, wanted float64) (geom.Size, float64, error) {
	if !(wanted > 0) {
		return geom.Size{}, 0, errors.New("the scale of a drawing cannot be negative")
	}
	scaleFor := func(w, h float64) float64 { return min(wanted, w/view.W, h/view.H) }
	if p.Width == 0 && p.Height == 0 {
		const shortestSide = 3
		scale := scaleFor(longestSide, longestSide)
		return geom.Size{W: max(view.W*scale, shortestSide), H: max(view.H*scale, shortestSide)}, scale, nil
	}
	if !(math.Min(p.Width, p.Height) >= 72 && math.Max(p.Width, p.Height) <= longestSide) {
		return geom.Size{}, 0, errors.New("each side of the paper must be from 72 to 14400 points")
	}
	upright, turned := scaleFor(p.Width-2*margin, p.Height-2*margin), scaleFor(p.Height-2*margin, p.Width-2*margin)
	if p.Turn && turned > upright {
		return geom.Size{W: p.Height, H: p.Width}, turned, nil
	}
	return geom.Size{W: p.Width, H: p.Height}, upright, nil
}
