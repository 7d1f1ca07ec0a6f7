package png

import (
	"image"
	"image/color"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"

	"github.com/undine/undine/export/internal/paint"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// canvas paints on pixels. rasterx flattens, strokes and dashes its paths.
type canvas struct {
	pixels  *image.RGBA
	corner  geom.Point
	scale   float64
	scanner *scanner
	pen     *rasterx.Dasher
}

func newCanvas(size image.Point, corner geom.Point, scale float64, page color.NRGBA) *canvas {
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	if page.A > 0 {
		draw.Draw(pixels, pixels.Rect, image.NewUniform(page), image.Point{}, draw.Src)
	}
	s := newScanner(pixels)
	return &canvas{pixels, corner, scale, s, rasterx.NewDasher(size.X, size.Y, s)}
}

// Shape implements paint.Device.
func (c *canvas) Shape(path *geom.Path, style scene.Style, fill, stroke color.NRGBA) {
	if fill.A > 0 {
		c.trace(&c.pen.Filler, path)
		c.scanner.fill(fill, style.EvenOdd)
	}
	if stroke.A > 0 {
		end := rasterx.ButtCap
		if style.RoundCaps {
			end = rasterx.RoundCap
		}
		c.pen.SetStroke(toFixed(float64(style.Width)*c.scale), 0, end, end, rasterx.RoundGap, rasterx.Round, c.dashes(style), 0)
		c.trace(c.pen, path)
		c.scanner.fill(stroke, false)
	}
}

// dashes returns a style's pattern in pixels, or none if it is too fine to see.
func (c *canvas) dashes(style scene.Style) []float64 {
	const shortest = 0.1
	lengths, period := style.AppendDashes(nil), 0.0
	for i := range lengths {
		lengths[i] = max(min(lengths[i]*c.scale, maxSide), shortest)
		period += lengths[i]
	}
	if period < 1 {
		return nil
	}
	return lengths
}

func (c *canvas) trace(to rasterx.Adder, path *geom.Path) {
	points, open := path.Points, false
	var start fixed.Point26_6
	for _, verb := range path.Verbs {
		var p [3]fixed.Point26_6
		for i, point := range points[:verb.Arity()] {
			point = c.toPixels(point)
			p[i] = fixed.Point26_6{X: toFixed(point.X), Y: toFixed(point.Y)}
		}
		points = points[verb.Arity():]
		if verb == geom.Move || verb == geom.Close {
			if open {
				to.Stop(verb == geom.Close)
			}
			if open = false; verb == geom.Move {
				start = p[0]
			}
			continue
		}
		if !open {
			to.Start(start)
			open = true
		}
		switch verb {
		case geom.Quad:
			to.QuadBezier(p[0], p[1])
		case geom.Cubic:
			to.CubeBezier(p[0], p[1], p[2])
		default:
			to.Line(p[0])
		}
	}
	if open {
		to.Stop(false)
	}
}

func (c *canvas) toPixels(p geom.Point) geom.Point { return p.Sub(c.corner).Mul(c.scale) }

func toFixed(pixels float64) fixed.Int26_6 {
	return fixed.Int26_6(math.Round(max(-maxSide, min(pixels, 2*maxSide)) * 64))
}

// Picture implements paint.Device.
func (c *canvas) Picture(picture image.Image, on paint.Frame) {
	from := picture.Bounds()
	x, y := on.X.Mul(c.scale/float64(from.Dx())), on.Y.Mul(c.scale/float64(from.Dy()))
	origin := c.toPixels(on.Origin).Sub(x.Mul(float64(from.Min.X))).Sub(y.Mul(float64(from.Min.Y)))
	// The filter reads 1/Len pixels each way: a speck is not worth that.
	if on.X.Len()*c.scale >= 0.5 && on.Y.Len()*c.scale >= 0.5 {
		draw.BiLinear.Transform(c.pixels, f64.Aff3{x.X, y.X, origin.X, x.Y, y.Y, origin.Y}, picture, from, draw.Over, nil)
	}
}
