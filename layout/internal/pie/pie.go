// Package pie lays out pie charts.
package pie

import (
	"math"
	"strconv"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/pie"
)

const (
	radius      = 150
	legendGap   = 32
	legendWidth = 320
)

// Draw draws the slices clockwise from twelve o'clock, with a legend beside them.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	total := 0.0
	for _, slice := range d.Slices {
		total += slice.Value
	}
	if total == 0 {
		c.Draw(scene.Style{Stroke: scene.Grid}).Circle(geom.Point{}, radius)
	}
	legend := make(chart.Legend, len(d.Slices))
	angle := -math.Pi / 2
	for i, slice := range d.Slices {
		paint := c.Paint("pie"+strconv.Itoa(i%scene.SeriesCount+1), scene.Series(i))
		name := slice.Label
		if d.ShowData {
			name.Value += " [" + strconv.FormatFloat(slice.Value, 'f', -1, 64) + "]"
		}
		legend[i] = chart.Entry{Label: c.Label(name, c.Font, legendWidth), Paint: paint}
		if slice.Value > 0 {
			c.Element("slice", slice.Label.Value, slice.Span)
			angle = drawSlice(c, paint, angle, slice.Value/total)
			c.Close()
		}
	}
	legend.Draw(c, geom.Pt(radius+legendGap, -legend.Size().H/2), c.Paint("pieLegendTextColor", scene.Ink))
	return nil
}

// drawSlice draws a share of the circle from an angle, and returns where it ends.
func drawSlice(c *canvas.Canvas, paint scene.Paint, from, share float64) float64 {
	var center geom.Point
	sweep := float64(share * 2 * math.Pi)
	path := c.Draw(scene.Style{Fill: paint, Stroke: c.Paint("pieStrokeColor", scene.Background), Width: 2})
	if share < 1 {
		path.MoveTo(center)
	}
	path.Arc(center, radius, radius, from, from+sweep).Close()

	distance := radius * c.Config.Section("pie").Number("textPosition", 0.72, 0, 1)
	percent := c.Literal(strconv.Itoa(int(math.Round(share*100)))+"%", c.Font)
	if sweep*distance >= percent.W {
		ink := label.Ink{Color: c.Paint("pieSectionTextColor", scene.Background), On: paint}
		c.Place(percent, center.Polar(distance, from+sweep/2), scene.Middle, ink)
	}
	return from + sweep
}
