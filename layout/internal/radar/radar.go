// Package radar lays out radar charts.
package radar

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/radar"
)

type web struct {
	*model.Diagram
	c             *canvas.Canvas
	config, theme ast.Config
	radius        float64
	scale         chart.Scale
}

// Draw draws a spoke for each axis, clockwise from the top, and the curves over them.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	w := &web{Diagram: d, c: c, config: c.Config.Section("radar"), theme: c.Variables().Section("radar")}
	w.radius = 0.3 * min(w.config.Number("width", 600, 200, 20_000), w.config.Number("height", 600, 200, 20_000))
	w.scale = chart.Scale{Low: d.Min, High: w.top(), To: w.radius}
	w.drawRings()
	w.drawAxes()
	legend := make(chart.Legend, len(d.Curves))
	font := chart.Font(c, w.theme, "legendFontSize", 0.93, 0)
	for i, curve := range d.Curves {
		legend[i] = chart.Entry{Label: c.Label(curve.Label, font, 240), Paint: chart.SeriesVariable(c, "cScale", i, chart.Series(i))}
		w.drawCurve(curve, legend[i].Paint)
	}
	w.drawScale()
	if d.ShowLegend {
		legend.DrawBeside(c, scene.Bounds(c.Items), chart.Bottom, 18, scene.Ink)
	}
	return nil
}

// top returns the value at the rim: the author's, or else the least that takes in every value and makes the rings round.
func (w *web) top() float64 {
	if w.HasMax && w.Max > w.Min {
		return w.Max
	}
	high, rings := w.Min, float64(max(w.Rings, 1))
	for _, curve := range w.Curves {
		for _, value := range curve.Values {
			high = max(high, value)
		}
	}
	if high == w.Min {
		return high + max(rings, high)
	}
	// A finer step than that of the rings keeps the curves near the rim.
	step := chart.Step(high-w.Min, 4*rings)
	_, ring := chart.Widen(0, (high-w.Min)/rings, step)
	return w.Min + float64(ring*rings)
}

func (w *web) angle(axis int) float64 { return 2 * math.Pi * float64(axis) / float64(len(w.Axes)) }

func (w *web) stroke(name string, fallback scene.Paint) scene.Style {
	paint := canvas.PaintOr(w.theme.String(name+"Color", ""), fallback).Fade(w.theme.Number(name+"Opacity", 1, 0, 1))
	return scene.Style{Stroke: paint, Width: float32(w.theme.Number(name+"StrokeWidth", 1, 0.01, 40))}
}

func (w *web) drawRings() {
	if w.Rings == 0 {
		return
	}
	path := w.c.Draw(w.stroke("graticule", scene.GroupStroke.Fade(0.6)))
	for ring := 1; ring <= w.Rings; ring++ {
		radius := w.radius * float64(ring) / float64(w.Rings)
		if !w.Polygon || len(w.Axes) < 3 {
			path.Circle(geom.Point{}, radius)
			continue
		}
		path.MoveTo(chart.Spoke(radius, 0))
		for i := 1; i < len(w.Axes); i++ {
			path.LineTo(chart.Spoke(radius, w.angle(i)))
		}
		path.Close()
	}
}

func (w *web) drawAxes() {
	font := chart.Font(w.c, w.theme, "axisLabelFontSize", 0.93, 0)
	callouts := make([]chart.Callout, len(w.Axes))
	for i, axis := range w.Axes {
		callouts[i] = chart.Callout{Label: w.c.Label(axis.Label, font, 150), Angle: w.angle(i)}
	}
	style, length := w.stroke("axis", scene.GroupStroke), w.radius*w.config.Number("axisScaleFactor", 1, 0, 4)
	chart.Ring(callouts, max(length, w.radius*w.config.Number("axisLabelFactor", 1, 1, 4))+10)
	for i, axis := range w.Axes {
		w.c.Element("axis", axis.ID, axis.Span)
		w.c.Draw(style).MoveTo(geom.Point{}).LineTo(chart.Spoke(length, w.angle(i)))
		callouts[i].Label.Draw(w.c.Scene, callouts[i].Box, callouts[i].Anchor, label.Ink{Color: scene.Ink})
		w.c.Close()
	}
}

// drawScale writes the value of each ring beside the first spoke.
func (w *web) drawScale() {
	if len(w.Curves) == 0 || len(w.Axes) == 0 || w.Rings == 0 {
		return
	}
	axis := chart.Axis{Side: chart.Right, LabelGap: 4, LabelColor: scene.Muted, Ticks: make([]chart.Tick, 0, w.Rings)}
	font := w.c.Sized(0.75, 0)
	values := chart.Scale{High: float64(w.Rings), From: w.scale.Low, To: w.scale.High}
	for ring := w.Rings; ring > 0; ring-- {
		value := values.At(float64(ring))
		text := w.c.Literal(chart.Number(chart.Round(value, (w.scale.High-w.scale.Low)/100)), font)
		axis.Ticks = append(axis.Ticks, chart.Tick{At: text.H/2 + 1 - w.scale.At(value), Label: text})
	}
	// Plates dim the curves that run behind the values.
	plates, first := w.c.Draw(scene.Style{Fill: scene.Background.Fade(0.75)}), len(w.c.Items)
	axis.Draw(w.c, geom.Rect{})
	for _, item := range w.c.Items[first:] {
		if text, ok := item.(*scene.Text); ok {
			plates.Rect(text.Bounds().Grow(1.5, 0.5), 3)
		}
	}
}

func (w *web) drawCurve(curve model.Curve, paint scene.Paint) {
	count := len(curve.Values)
	if count == 0 {
		return
	}
	points := make([]geom.Point, count)
	for i, value := range curve.Values {
		points[i] = chart.Spoke(w.scale.At(max(w.scale.Low, min(value, w.scale.High))), w.angle(i))
	}
	fill, width := paint.Fade(w.theme.Number("curveOpacity", 0.16, 0, 1)), w.theme.Number("curveStrokeWidth", 2, 0.01, 40)
	w.c.Element("curve", curve.ID, curve.Span)
	path := w.c.Draw(scene.Style{Fill: fill, Stroke: paint, Width: float32(width)})
	if tension := w.config.Number("curveTension", 0.17, 0, 1); w.Polygon || count < 3 || tension == 0 {
		path.Polygon(points...)
	} else {
		smooth(path, points, tension)
	}
	chart.Dots(w.c, points, paint, 6)
	w.c.Close()
}

// smooth adds a closed curve through the points, which at each runs parallel to the line between its neighbours.
func smooth(path *geom.Path, points []geom.Point, tension float64) {
	at := func(i int) geom.Point { return points[(i+len(points))%len(points)] }
	tangent := func(i int) geom.Point { return at(i + 1).Sub(at(i - 1)).Mul(tension) }
	path.MoveTo(points[0])
	for i := range points {
		path.CubicTo(at(i).Add(tangent(i)), at(i+1).Sub(tangent(i+1)), at(i+1))
	}
	path.Close()
}
