// Package png draws a scene as an anti-aliased PNG picture.
//
// Liberation Sans and Mono are built in, so Latin, Greek, Cyrillic and Hebrew
// text needs no installed font. For other characters it reads font files.
package png

import (
	"cmp"
	"context"
	"errors"
	"image"
	"image/color"
	"io"
	"math"

	"github.com/undine/undine/export/internal/paint"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/theme"
)

// DefaultMaxPixels is the limit on a picture's area unless Options sets another.
const DefaultMaxPixels = 100_000_000

// Options say how large a picture is and what it may use. The zero value works.
type Options struct {
	// Scale is the number of pixels to one of the SVG's. The default is 2, or 1
	// for a drawing of more than 8 million pixels.
	Scale float64
	// Width and Height give the size in pixels, in place of Scale. The drawing
	// keeps its proportions: given both, it is the largest that fits.
	Width, Height int
	// Background replaces the theme's page colour. It may be transparent.
	Background color.Color
	// Fonts are TrueType or OpenType files for characters that Liberation
	// lacks. They are tried in order, before the installed fonts.
	Fonts []string
	// NoSystemFonts leaves installed fonts alone, so that the result does not
	// depend on the machine.
	NoSystemFonts bool
	// MaxPixels limits the picture's area. The default is DefaultMaxPixels.
	MaxPixels int
}

// Write writes s as a PNG file in the colours of t, or of the default theme if
// t is nil. It warns of characters that no font has and images that it cannot read.
//
// It writes nothing if it fails to draw. For a picture larger than MaxPixels
// the error is an [*ast.LimitError].
func Write(ctx context.Context, w io.Writer, s *scene.Scene, t *theme.Theme, o Options) ([]ast.Diagnostic, error) {
	view := geom.R(s.View.X, s.View.Y, max(s.View.W, 1), max(s.View.H, 1))
	scale, size, err := o.size(view)
	if err != nil {
		return nil, err
	}
	t = paint.Theme(t, o.Background)
	page := t.Color(t.Page())
	c := newCanvas(size, geom.Pt(view.X, view.Y), scale, page)
	warnings, err := paint.Scene(ctx, c, s, paint.Options{Theme: t, Fonts: o.Fonts, NoSystemFonts: o.NoSystemFonts})
	if err != nil {
		return nil, err
	}
	file, err := encode(ctx, c.pixels, page.A == 255, scale)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(file)
	return warnings, err
}

// maxSide keeps coordinates within the fixed-point numbers of the rasteriser.
const maxSide = 1 << 21

func (o Options) size(view geom.Rect) (scale float64, size image.Point, err error) {
	if !(o.Scale >= 0) || o.Width < 0 || o.Height < 0 {
		return 0, size, errors.New("the scale, width and height of a picture cannot be negative")
	}
	scale = o.scale(view)
	// The allowance keeps a rounding error from adding a pixel to an exact size.
	width, height := max(math.Ceil(float64(view.W*scale)-1e-6), 1), max(math.Ceil(float64(view.H*scale)-1e-6), 1)
	if limit := cmp.Or(o.MaxPixels, DefaultMaxPixels); !(width*height <= float64(limit)) {
		return 0, size, &ast.LimitError{Limit: "pixels", Max: limit}
	}
	if max(width, height) > maxSide {
		return 0, size, &ast.LimitError{Limit: "pixels on a side", Max: maxSide}
	}
	return scale, image.Pt(int(width), int(height)), nil
}

func (o Options) scale(view geom.Rect) float64 {
	const large = 8_000_000
	across, down := float64(o.Width)/view.W, float64(o.Height)/view.H
	switch {
	case across > 0 && down > 0:
		return min(across, down)
	case across > 0 || down > 0:
		return max(across, down)
	case o.Scale > 0:
		return o.Scale
	case view.W*view.H > large:
		return 1
	default:
		return 2
	}
}
