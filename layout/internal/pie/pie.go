// Package pie lays out pie charts.
package pie

import (
	"cmp"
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
	legendGap   = 32
	legendWidth = 320
	calloutGap  = 14
	// leastShare is the least that gets a percentage: one that does not round to zero.
	leastShare = 0.005
)

type pie struct {
	c            *canvas.Canvas
	radius, hole float64
	textRadius   float64
	font         label.Font
	border       scene.Style
	highlight    string
	callouts     []chart.Callout
	inside       chart.Placer
}

// Draw draws the slices clockwise from twelve o'clock, with a legend beside them.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config, variables := c.Config.Section("pie"), c.Variables()
	c.TitleColor = c.Paint("pieTitleTextColor", c.TitleColor)
	c.TitleFont.Size = variables.Number("pieTitleTextSize", c.TitleFont.Size, 4, 200)
	p := &pie{
		c: c, radius: 150, font: chart.Font(c, variables, "pieSectionTextSize", 1, scene.Bold),
		border:    scene.Style{Stroke: c.Paint("pieStrokeColor", scene.Background), Width: float32(variables.Number("pieStrokeWidth", 2, 0.01, 40))},
		highlight: config.String("highlightSlice", ""),
	}
	legend, total := newLegend(c, d), 0.0
	for _, slice := range d.Slices {
		total += slice.Value
	}
	hole, position, size := config.Number("donutHole", 0, 0, 0.9), config.String("legendPosition", ""), legend.Size()
	// The legend goes in the hole only if the ring need not grow out of all proportion.
	needed := (geom.Pt(size.W, size.H).Len()/2 + 8) / max(hole, 0.01)
	central := position == "center" && needed <= 2*p.radius
	if central {
		p.radius = max(p.radius, needed)
	}
	p.hole = hole * p.radius
	p.textRadius = p.radius * config.Number("textPosition", max(0.68, (1+hole)/2), 0, 1)

	angle := 0.0
	for i, slice := range d.Slices {
		if slice.Value > 0 {
			angle = p.drawSlice(slice, legend[i].Paint, angle, slice.Value/total)
		}
	}
	p.drawRim(total == 0)
	p.drawCallouts()
	if text := c.Paint("pieLegendTextColor", scene.Ink); central {
		legend.Draw(c, geom.Pt(-size.W/2, -size.H/2), text)
	} else {
		legend.DrawBeside(c, scene.Bounds(c.Items), chart.SideNamed(position, chart.Right), legendGap, text)
	}
	return nil
}

func newLegend(c *canvas.Canvas, d *model.Diagram) chart.Legend {
	font := chart.Font(c, c.Variables(), "pieLegendTextSize", 1, 0)
	opacity := c.Variables().Number("pieOpacity", 1, 0, 1)
	legend := make(chart.Legend, len(d.Slices))
	for i, slice := range d.Slices {
		name := slice.Label
		if d.ShowData {
			name.Value += " [" + chart.Number(slice.Value) + "]"
		}
		paint := chart.SeriesVariable(c, "pie", i%scene.SeriesCount+1, chart.Series(i))
		legend[i] = chart.Entry{Label: c.Label(name, font, legendWidth), Paint: paint.Fade(opacity)}
	}
	return legend
}

// drawSlice draws a share of the circle from an angle, and returns where it ends.
func (p *pie) drawSlice(slice model.Slice, paint scene.Paint, from, share float64) float64 {
	sweep := float64(share * 2 * math.Pi)
	style, radius := p.border, p.radius
	if p.highlight != "" && slice.Label.Value == p.highlight {
		radius += calloutGap / 2
	}
	// A sliver would be all border.
	if style.Fill = paint; sweep*radius < 3*float64(style.Width) {
		style.Width /= 4
	}
	p.c.Element("slice", slice.Label.Value, slice.Span)
	sector(p.c.Draw(style), p.hole, radius, from-math.Pi/2, sweep)
	if share >= leastShare {
		p.drawPercentage(share, paint, from+sweep/2, sweep)
	}
	p.c.Close()
	return from + sweep
}

func sector(path *geom.Path, inner, outer, from, sweep float64) {
	var center geom.Point
	whole := sweep >= 2*math.Pi
	if path.Arc(center, outer, outer, from, from+sweep); whole {
		path.Close()
	}
	if inner > 0 {
		path.Arc(center, inner, inner, from+sweep, from).Close()
	} else if !whole {
		path.LineTo(center).Close()
	}
}

// drawPercentage writes a share on its slice, or keeps it for a callout if it does not fit.
func (p *pie) drawPercentage(share float64, on scene.Paint, middle, sweep float64) {
	text := strconv.Itoa(int(math.Round(share*100))) + "%"
	block := p.c.Literal(text, p.font)
	along := chart.Spoke(1, middle)
	across := float64(block.W*math.Abs(along.Y)) + float64(block.H*math.Abs(along.X))
	at := along.Mul(p.textRadius)
	if share == 1 && p.hole == 0 {
		at = geom.Point{}
	}
	box := geom.Around(at, block.W, block.H)
	if sweep*p.textRadius < across || p.radius-p.hole < block.W || !p.inside.Free(box) {
		p.callouts = append(p.callouts, chart.Callout{Label: p.c.Literal(text, label.Font{Size: p.font.Size * 0.875}), Angle: middle})
		return
	}
	p.inside.Avoid(box)
	p.c.Place(block, at, scene.Middle, label.Ink{Color: p.c.Paint("pieSectionTextColor", scene.Background), On: on})
}

// drawRim outlines the circle if it is empty, or if the author styled its outline.
func (p *pie) drawRim(empty bool) {
	stroke, width := p.c.Paint("pieOuterStrokeColor", scene.None), p.c.Variables().Number("pieOuterStrokeWidth", -1, 0, 40)
	if empty || width > 0 || stroke != scene.None && width < 0 {
		width = math.Abs(width)
		p.c.Draw(scene.Style{Stroke: cmp.Or(stroke, scene.Line), Width: float32(width)}).Circle(geom.Point{}, p.radius+width/2)
	}
}

func (p *pie) drawCallouts() {
	chart.Ring(p.callouts, max(p.radius, p.textRadius+2*p.font.Size)+calloutGap)
	for _, callout := range p.callouts {
		chart.Leader(p.c, chart.Spoke(p.radius, callout.Angle), 0, callout.Box.Grow(2, -3))
		p.c.Place(callout.Label, callout.Box.Center(), scene.Middle, label.Ink{Color: scene.Ink})
	}
}
