// Package gantt lays out Gantt charts.
package gantt

import (
	"cmp"
	"slices"
	"time"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/gantt"
)

type gantt struct {
	timeline
	c                 *canvas.Canvas
	font, sectionFont label.Font
	barHeight, barGap float64
	compact           bool

	plot       geom.Rect
	bands      []band
	markers    []bar
	titleWidth float64 // of the widest section title
	reach      float64 // the right side of the last bar or label
}

// Draw draws a row for each task, under the titles of sections and over an axis of dates.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("gantt")
	g := &gantt{
		timeline: newTimeline(d, max(config.Number("useWidth", 940, 0, 20_000)-160, 320)), c: c,
		font:        chart.Font(c, config, "fontSize", 0.93, 0),
		sectionFont: chart.Font(c, config, "sectionFontSize", 0.93, scene.Bold),
		barHeight:   config.Number("barHeight", 22, 2, 400),
		barGap:      config.Number("barGap", 6, 0, 400),
		compact:     config.String("displayMode", "") == "compact",
	}
	g.arrange()
	g.drawBands()
	g.drawExcludedDays()

	axis := chart.NewAxis(chart.Bottom)
	axis.Ticks = g.ticks(c, c.Sized(0.86, 0))
	axis.Grid(c, g.plot, c.Paint("gridColor", scene.Grid))
	depth := axis.Draw(c, g.plot)
	if axis.Side = chart.Top; d.TopAxis {
		axis.Draw(c, g.plot)
	}
	g.drawMarkers(g.plot.Bottom() + depth)
	g.drawToday()
	for _, band := range g.bands {
		for i := range band.bars {
			g.drawBar(&band.bars[i])
		}
	}
	return nil
}

func (g *gantt) drawBands() {
	const margin = 14
	left, right := -float64(margin), max(g.To, g.reach)+margin
	if g.titleWidth > 0 {
		left -= g.titleWidth + margin
	}
	fills := [...]scene.Paint{
		g.c.Paint("sectionBkgColor", scene.Stripe), g.c.Paint("altSectionBkgColor", scene.None),
		g.c.Paint("sectionBkgColor2", g.c.Paint("sectionBkgColor", scene.Stripe)), g.c.Paint("altSectionBkgColor", scene.None),
	}
	styles := int(g.c.Config.Section("gantt").Number("numberSectionStyles", 4, 1, 4))
	for i, band := range g.bands {
		if band.Section == nil {
			continue
		}
		fill := fills[i%styles]
		if _, chosen := fill.Color(); chosen {
			// Mermaid shows these colours faintly, and authors choose them to suit.
			fill = fill.Fade(0.2)
		}
		g.c.Element("section", band.Name.Value, band.Span)
		if fill != scene.None {
			g.c.Draw(scene.Style{Fill: fill}).Rect(geom.R(left, band.top, right-left, band.height), 4)
		}
		g.c.Place(band.title, geom.Pt(left+margin, band.top+band.height/2), scene.Left, label.Ink{Color: scene.Ink, On: fill})
		g.c.Close()
	}
}

// drawExcludedDays shades each run of days off, if a day is wide enough to see.
func (g *gantt) drawExcludedDays() {
	oneDay := model.Interval{Count: 1, Unit: model.Day}
	if g.Calendar.IsZero() || g.High == g.Low || g.pitch(oneDay) < 1 {
		return
	}
	var path *geom.Path
	for day := g.first(oneDay); g.x(day) < g.To; day = advance(day, oneDay) {
		from := day
		for g.Calendar.Excludes(day) && g.x(day) < g.To {
			day = advance(day, oneDay)
		}
		if day.Equal(from) {
			continue
		}
		if path == nil {
			g.c.Open("excluded", "")
			path = g.c.Draw(scene.Style{Fill: g.c.Paint("excludeBkgColor", scene.Muted.Fade(0.1))})
			g.c.Close()
		}
		left := max(0, g.x(from))
		path.Rect(geom.R(left, 0, min(g.x(day), g.To)-left, g.plot.H), 0)
	}
}

// drawMarkers draws the vertical markers, with their names in rows from a height down.
func (g *gantt) drawMarkers(top float64) {
	paint := g.c.Paint("vertLineColor", scene.Warning)
	stack(g.markers, true, top+2, 0)
	for _, marker := range g.markers {
		x := marker.box.X
		canvas.Attach(g.c.Element("marker", marker.ID, marker.Span), marker.Link)
		g.c.Draw(scene.Style{Stroke: paint, Width: 2}).MoveTo(geom.Pt(x, 0)).LineTo(geom.Pt(x, g.plot.H+4))
		g.c.Place(marker.label, marker.box.Center(), scene.Middle, label.Ink{Color: paint})
		g.c.Close()
	}
}

func (g *gantt) drawToday() {
	if g.c.Today.IsZero() || g.Undated || g.TodayMarker == "off" || g.High == g.Low {
		return
	}
	// The chart's dates have no zone, so today is taken as the host's calendar shows it.
	_, offset := g.c.Today.Zone()
	x := g.x(g.c.Today.Add(time.Duration(offset) * time.Second))
	if x < 0 || x > g.To {
		return
	}
	look := canvas.Look{Style: scene.Style{Stroke: g.c.Paint("todayLineColor", scene.Danger), Width: 1.5}, Font: g.font}
	g.c.Open("today", "today")
	line := g.c.Draw(look.With(ast.ParseStyle(g.TodayMarker)).Style).MoveTo(geom.Pt(x, 0))
	for _, name := range g.namesAcross(x) {
		line.LineTo(geom.Pt(x, name.Y)).MoveTo(geom.Pt(x, name.Bottom()))
	}
	line.LineTo(geom.Pt(x, g.plot.H))
	g.c.Close()
}

// namesAcross returns the boxes of the names beside bars that a line at x would strike through, from the top.
func (g *gantt) namesAcross(x float64) (boxes []geom.Rect) {
	for _, band := range g.bands {
		for i := range band.bars {
			if b := &band.bars[i]; !b.inside && b.labelX <= x && x <= b.labelX+b.label.W {
				boxes = append(boxes, geom.Around(geom.Pt(x, b.box.Center().Y), 0, b.label.H))
			}
		}
	}
	slices.SortFunc(boxes, func(a, b geom.Rect) int { return cmp.Compare(a.Y, b.Y) })
	return boxes
}

func (g *gantt) drawBar(b *bar) {
	style, text := g.paints(b.Tags)
	canvas.Attach(g.c.Element("task", b.ID, b.Span), b.Link)
	middle := b.box.Center()
	if path := g.c.Draw(style); b.Tags&model.Milestone != 0 {
		path.Polygon(geom.Pt(middle.X, b.box.Y), geom.Pt(b.box.Right(), middle.Y), geom.Pt(middle.X, b.box.Bottom()), geom.Pt(b.box.X, middle.Y))
	} else {
		path.Rect(b.box, 4)
	}
	if b.inside {
		g.c.Place(b.label, middle, scene.Middle, label.Ink{Color: text, On: style.Fill})
	} else {
		g.c.Place(b.label, geom.Pt(b.labelX, middle.Y), scene.Left, label.Ink{Color: g.c.Paint("taskTextOutsideColor", scene.Ink)})
	}
	g.c.Close()
}

// paints returns the style of a bar, and the colour of text on it.
func (g *gantt) paints(tags model.Tags) (scene.Style, scene.Paint) {
	paint := g.c.Paint
	style, text := scene.Style{Width: 1.25}, paint("taskTextDarkColor", scene.Ink)
	critical := tags&model.Critical != 0
	switch {
	case tags&model.Active != 0 && critical:
		style.Fill = paint("activeTaskBkgColor", scene.DangerTint)
	case tags&model.Active != 0:
		style.Fill, style.Stroke = paint("activeTaskBkgColor", scene.AccentTint), paint("activeTaskBorderColor", scene.Accent)
	case tags&model.Done != 0:
		style.Fill, style.Stroke = paint("doneTaskBkgColor", scene.Grid), paint("doneTaskBorderColor", scene.Muted.Fade(0.6))
	case critical:
		style.Fill, text = paint("critBkgColor", scene.Danger), paint("taskTextColor", scene.Background)
	default:
		style.Fill, style.Stroke = paint("taskBkgColor", scene.Accent), paint("taskBorderColor", scene.None)
		text = paint("taskTextColor", scene.Background)
	}
	if critical {
		style.Stroke = paint("critBorderColor", scene.Danger)
	}
	return style, text
}
