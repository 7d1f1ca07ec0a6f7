// Package timeline lays out timelines.
package timeline

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/timeline"
)

const (
	periodGap  = 14
	sectionGap = 26
	eventGap   = 8
	stem       = 20 // from the axis to what is beside it
	overhang   = 28 // of the axis, past the last period
	dotRadius  = 5
)

// section and period are those of the model, with their text set.
type section struct {
	*model.Section
	text    label.Block
	periods []period
	colors  tile.Colors
}

type period struct {
	*model.Period
	text   label.Block
	events []label.Block
	// eventWidth is that of the widest event's tile.
	eventWidth float64
	colors     tile.Colors
}

// Draw draws the periods along an axis, each with its events. Colours go by
// section, or by period if there are no sections.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	switch {
	case len(d.Sections) == 0:
	case d.Direction == ast.TopDown:
		drawDown(c, measure(c, d, 24*c.Font.Size))
	default:
		drawAcross(c, measure(c, d, 11*c.Font.Size))
	}
	return nil
}

func measure(c *canvas.Canvas, d *model.Diagram, wrap float64) []section {
	byPeriod := len(d.Sections) == 1 && d.Sections[0].Name.Value == "" && !c.Config.Section("timeline").Bool("disableMulticolor", false)
	bold := c.Sized(1, scene.Bold)
	sections := make([]section, len(d.Sections))
	for i := range sections {
		s := &sections[i]
		s.Section, s.colors = &d.Sections[i], tile.Series(i).Scaled(c, i)
		s.periods = make([]period, len(s.Periods))
		for j := range s.periods {
			p := &s.periods[j]
			p.Period, p.colors = &s.Periods[j], s.colors
			if byPeriod {
				p.colors = tile.Series(j).Scaled(c, j)
			}
			p.text, p.events = c.Label(p.Name, bold, 11*c.Font.Size), make([]label.Block, len(p.Events))
			for k, event := range p.Events {
				p.events[k] = c.Label(event, c.Font, wrap)
				p.eventWidth = max(p.eventWidth, tile.Size(p.events[k]).W)
			}
		}
		s.text = c.Label(s.Name, bold, float64(wrap*float64(max(1, len(s.periods)))))
	}
	return sections
}

// drawAcross draws the axis at y = 0, with sections and periods above and events below.
func drawAcross(c *canvas.Canvas, sections []section) {
	var sectionHeight, periodHeight float64
	for _, s := range sections {
		sectionHeight = max(sectionHeight, tile.Size(s.text).H)
		for _, p := range s.periods {
			periodHeight = max(periodHeight, tile.Size(p.text).H)
		}
	}
	axis := c.Draw(axisStyle)
	x, top := 0.0, -stem-periodHeight
	for _, s := range sections {
		width := -float64(periodGap)
		for _, p := range s.periods {
			width += p.width(c) + periodGap
		}
		spare := max(0, tile.Size(s.text).W-width)
		s.draw(c, geom.R(x, top-eventGap-sectionHeight, width+spare, sectionHeight))
		at := x
		for _, p := range s.periods {
			box := geom.R(at, top, p.width(c)+spare/float64(len(s.periods)), periodHeight)
			p.draw(c, box, geom.Pt(box.Center().X, 0), geom.R(at, stem, box.W, 0))
			at = box.Right() + periodGap
		}
		x += width + spare + sectionGap
	}
	finishAxis(c, axis, geom.Point{}, geom.Pt(x-sectionGap+overhang, 0))
}

func (p *period) width(c *canvas.Canvas) float64 {
	return max(p.eventWidth, tile.Size(p.text).W, 7*c.Font.Size)
}

// drawDown draws the axis at x = 0, with periods on its left and events on its right.
func drawDown(c *canvas.Canvas, sections []section) {
	var periodWidth, eventWidth float64
	for _, s := range sections {
		for _, p := range s.periods {
			periodWidth, eventWidth = max(periodWidth, tile.Size(p.text).W), max(eventWidth, p.eventWidth)
		}
	}
	left := -stem - periodWidth
	for i := range sections {
		s := &sections[i]
		s.text = c.Label(s.Name, c.Sized(1, scene.Bold), max(stem+eventWidth-left, 20*c.Font.Size))
		eventWidth = max(eventWidth, tile.Size(s.text).W+left-stem)
	}
	axis, y := c.Draw(axisStyle), 0.0
	for _, s := range sections {
		if s.Name.Value != "" {
			box := geom.R(left, y, stem+eventWidth-left, tile.Size(s.text).H)
			s.draw(c, box)
			y = box.Bottom() + periodGap
		}
		for _, p := range s.periods {
			box, first := geom.R(left, y, periodWidth, tile.Size(p.text).H), 0.0
			if len(p.events) > 0 {
				first = tile.Size(p.events[0]).H
			}
			level := y + max(box.H, first)/2
			box.Y = level - box.H/2
			y = max(box.Bottom(), p.draw(c, box, geom.Pt(0, level), geom.R(stem, level-first/2, eventWidth, 0))) + periodGap
		}
		y += sectionGap - periodGap
	}
	finishAxis(c, axis, geom.Point{}, geom.Pt(0, y-sectionGap+overhang))
}

var axisStyle = scene.Style{Stroke: scene.Line, Width: 2}

// finishAxis fills in the axis, which was begun early so as to lie under the dots.
func finishAxis(c *canvas.Canvas, axis *geom.Path, from, tip geom.Point) {
	axis.Polyline(from, marker.Arrow.Stop(from, tip, axisStyle.Width))
	marker.Arrow.Draw(c.Scene, from, tip, axisStyle)
}

func (s *section) draw(c *canvas.Canvas, box geom.Rect) {
	if s.Name.Value != "" {
		c.Element("section", s.Name.Value, s.Span)
		tile.Draw(c, box, s.text, s.colors.Deep())
		c.Close()
	}
}

// draw draws the period in box, a dot on the axis, and the events one under
// another from the top of column. It returns where they end.
func (p *period) draw(c *canvas.Canvas, box geom.Rect, dot geom.Point, column geom.Rect) float64 {
	c.Element("period", p.Name.Value, p.Name.Span)
	thread := c.Draw(scene.Style{Stroke: p.colors.Strong, Width: 1.25}).Polyline(box.Nearest(dot), dot)
	c.Draw(scene.Style{Fill: p.colors.Strong, Stroke: scene.Background, Width: 2}).Circle(dot, dotRadius+1)
	tile.Draw(c, box, p.text, p.colors)
	for i, event := range p.Events {
		column.H = tile.Size(p.events[i]).H
		if i == 0 {
			thread.LineTo(column.Nearest(dot))
		} else {
			column.Y += eventGap
			thread.Polyline(geom.Pt(column.Center().X, column.Y-eventGap), geom.Pt(column.Center().X, column.Y))
		}
		c.Element("event", event.Value, event.Span)
		tile.Draw(c, column, p.events[i], p.colors.Soft())
		c.Close()
		column.Y += column.H
	}
	c.Close()
	return column.Y
}
