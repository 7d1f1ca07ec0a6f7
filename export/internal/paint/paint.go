// Package paint takes a scene apart into coloured paths, pictures and glyphs,
// for the formats that have no viewer to do so.
package paint

import (
	"context"
	"fmt"
	"image"
	"image/color"

	"github.com/undine/undine/export/internal/typeset"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/theme"
)

// Device is what a scene is painted on, in the scene's coordinates.
type Device interface {
	// Shape paints a path with a style's geometry, in these colours.
	Shape(path *geom.Path, style scene.Style, fill, stroke color.NRGBA)
	// Picture paints a picture over the unit square of a frame.
	Picture(picture image.Image, on Frame)
}

// Document is a Device that also holds text and links.
type Document interface {
	Device
	// Glyph records a glyph whose em square is the frame's unit square. It
	// returns whether it has also painted it.
	Glyph(g *typeset.Glyph, on Frame, ink color.NRGBA) (painted bool)
	// Link makes an area lead to a URL.
	Link(area geom.Rect, url string)
}

// Frame is a coordinate system: its origin, and where one unit along each axis leads.
type Frame struct{ Origin, X, Y geom.Point }

// At returns the scene's coordinates of a point in the frame.
func (f Frame) At(x, y float64) geom.Point { return f.Origin.Add(f.X.Mul(x)).Add(f.Y.Mul(y)) }

// Within returns the frame whose unit square is a rectangle in f.
func (f Frame) Within(r geom.Rect) Frame { return Frame{f.At(r.X, r.Y), f.X.Mul(r.W), f.Y.Mul(r.H)} }

// Options say how a scene is painted.
type Options struct {
	Theme *theme.Theme
	// Fonts are files to try before the system's fonts.
	Fonts         []string
	NoSystemFonts bool
}

// Theme returns t, or the default theme if t is nil, on a background if that is not nil.
func Theme(t *theme.Theme, background color.Color) *theme.Theme {
	if t == nil {
		t = theme.Default()
	}
	if background != nil {
		return t.WithBackground(background)
	}
	return t
}

type painter struct {
	device   Device
	document Document // nil if the device is none
	theme    *theme.Theme
	setter   *typeset.Setter

	path     geom.Path
	pictures map[any]image.Image
	decoded  int64 // pixels
	missing  []rune
	missed   map[rune]bool
	warnings []ast.Diagnostic
}

// Scene paints the items of s, but not its page. It returns a warning for what
// it could not paint.
func Scene(ctx context.Context, d Device, s *scene.Scene, o Options) (warnings []ast.Diagnostic, err error) {
	// Fonts and pictures come from outside, and their decoders are not ours.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("undine: internal error: %v", fault)
		}
	}()
	p := painter{device: d, theme: o.Theme, pictures: map[any]image.Image{}, missed: map[rune]bool{}}
	p.document, _ = d.(Document)
	if p.setter, err = typeset.New(s, o.Fonts, !o.NoSystemFonts); err != nil {
		return nil, err
	}
	var open []int
	for i, item := range s.Items {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		switch item := item.(type) {
		case *scene.Group:
			open = append(open, i)
		case scene.End:
			if last := len(open) - 1; last >= 0 {
				p.link(s.Items[open[last]:i])
				open = open[:last]
			}
		case *scene.Shape:
			p.shape(item)
		case *scene.Text:
			p.text(item)
		case *scene.Image:
			p.image(item)
		}
	}
	p.warnOfMissing()
	return p.warnings, nil
}

func (p *painter) shape(s *scene.Shape) {
	fill, stroke := p.theme.Color(s.Style.Fill), p.theme.Color(s.Style.Stroke)
	if len(s.Verbs) > 1 && s.Verbs[0] == geom.Move && (fill.A > 0 || stroke.A > 0) {
		style := s.Style
		if style.Width <= 0 {
			style.Width = 1
		}
		p.device.Shape(&s.Path, style, fill, stroke)
	}
}

// link takes the items of a group, the group itself first.
func (p *painter) link(items []scene.Item) {
	if url := items[0].(*scene.Group).Link; url != "" && p.document != nil {
		p.document.Link(scene.Bounds(items), url)
	}
}

func (p *painter) warn(code, message string) {
	p.warnings = append(p.warnings, ast.Diagnostic{Severity: ast.Warning, Code: code, Message: message})
}
