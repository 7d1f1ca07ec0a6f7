package xychart

import (
	"math"
	"slices"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/xychart"
)

// pointLabel is text that belongs beside a point.
type pointLabel struct {
	text  label.Block
	at    geom.Point
	side  chart.Side
	color scene.Paint
}

// place returns how far along the plot a point of a series is. Over a range, each series spans the whole.
func (p *plot) place(series *model.Series, point int) float64 {
	scale := p.along
	if len(p.X.Categories) == 0 && p.X.HasRange {
		scale.High = float64(len(series.Points))
	}
	return scale.At(float64(point + 1))
}

// level returns how far across the plot a value is, kept within the plot.
func (p *plot) level(value float64) float64 {
	return p.values.At(max(min(p.values.Low, p.values.High), min(value, max(p.values.Low, p.values.High))))
}

// barsHide reports whether some bar would vanish under a later one. If none
// would, bars share their place, which is how Mermaid's users stack them.
func (p *plot) barsHide() bool {
	base := p.level(0)
	var shortest [][2]float64 // at each place, on each side of the base
	for _, series := range p.Series {
		for i := 0; i < len(series.Points) && !series.Line; i++ {
			if i == len(shortest) {
				shortest = append(shortest, [2]float64{math.Inf(1), math.Inf(1)})
			}
			length, side := p.level(series.Points[i].Value)-base, 0
			if length < 0 {
				length, side = -length, 1
			}
			if length >= shortest[i][side] {
				return true
			}
			if length > 0 {
				shortest[i][side] = length
			}
		}
	}
	return false
}

func (p *plot) drawBars() {
	const widest = 72
	count := 0
	for _, series := range p.Series {
		if !series.Line {
			count++
		}
	}
	lanes := 1
	if count > 1 && p.barsHide() {
		lanes = count
	}
	width, lane := min(p.band*0.72/float64(lanes), widest), 0
	for i := range p.Series {
		if !p.Series[i].Line {
			p.drawBarSeries(i, (float64(lane%lanes)-float64(lanes)/2)*width, width-min(float64(lanes-1), width/8), count < len(p.Series))
			lane++
		}
	}
}

// drawBarSeries draws bars that start at an offset from each place.
func (p *plot) drawBarSeries(index int, offset, width float64, underLines bool) {
	series, base := &p.Series[index], p.level(0)
	labelled := p.config.Bool("showDataLabel", false)
	p.open("bar", index)
	style := scene.Style{Fill: p.color(index)}
	// A line would be lost on bars as strong as itself.
	if len(p.palette) == 0 && underLines {
		style = scene.Style{Fill: scene.Tint(index), Stroke: style.Fill, Width: 1.25}
	}
	path := p.c.Draw(style)
	p.bars = slices.Grow(p.bars, len(series.Points))
	for i, point := range series.Points {
		along, end := p.place(series, i)+offset, p.level(point.Value)
		corner, size := p.point(along, min(base, end)), p.point(width, math.Abs(end-base))
		bar := geom.R(corner.X, corner.Y, size.X, size.Y)
		if end != base {
			path.Rect(bar, 0)
			p.bars = append(p.bars, bar)
		}
		if tip := p.point(along+width/2, end); point.Label.Value != "" {
			p.labelBar(p.c.Label(point.Label, p.font, 160), bar, tip, scene.None)
		} else if labelled && (end != base || point.Value == 0) {
			p.labelBar(p.c.Literal(chart.Number(point.Value), p.font), bar, tip, style.Fill)
		}
	}
	p.c.Close()
}

// labelBar writes text just inside the tip of a bar with this fill, or keeps it for a place outside.
func (p *plot) labelBar(text label.Block, bar geom.Rect, tip geom.Point, fill scene.Paint) {
	inwards := bar.Center().Sub(tip).Unit()
	box := geom.Around(tip.Add(geom.Pt(inwards.X*(text.W/2+5), inwards.Y*(text.H/2+3))), text.W, text.H)
	if fill != scene.None && bar.Encloses(box) && !p.config.Bool("showDataLabelOutsideBar", false) && p.placer.Free(box) {
		p.placer.Avoid(box)
		p.c.Place(text, box.Center(), scene.Middle, label.Ink{Color: p.paint("dataLabelColor", scene.Background), On: fill})
		return
	}
	side := chart.Top
	switch {
	case inwards.X > 0.5:
		side = chart.Left
	case p.horizontal:
		side = chart.Right
	case inwards.Y < -0.5:
		side = chart.Bottom
	}
	p.labels = append(p.labels, pointLabel{text, tip, side, p.paint("dataLabelColor", scene.Ink)})
}

func (p *plot) drawLines() {
	const dotSize, leastDotPitch = 7, 24
	for index := range p.Series {
		series, color := &p.Series[index], p.color(index)
		if !series.Line {
			continue
		}
		p.open("line", index)
		line := p.c.Draw(scene.Style{Stroke: color, Width: 2.5, RoundCaps: true})
		for i, point := range series.Points {
			if at := p.point(p.place(series, i), p.level(point.Value)); i == 0 {
				line.MoveTo(at)
			} else {
				line.LineTo(at)
			}
			if point.Label.Value != "" {
				p.labels = append(p.labels, pointLabel{p.c.Label(point.Label, p.font, 160), line.Points[i], p.freeSide(series, i), scene.Ink})
			}
		}
		p.avoidLine(series, line.Points)
		if p.band >= leastDotPitch || len(series.Points) == 1 {
			chart.Dots(p.c, line.Points, color, dotSize)
		}
		p.c.Close()
	}
}

// avoidLine keeps labels off the stretches of a line that are near its labelled points.
func (p *plot) avoidLine(series *model.Series, points []geom.Point) {
	const pitch, reach = 8, 56
	for i, at := range points {
		if series.Points[i].Label.Value == "" {
			continue
		}
		for _, neighbour := range [...]geom.Point{points[max(i-1, 0)], points[min(i+1, len(points)-1)]} {
			way := neighbour.Sub(at)
			for distance := float64(pitch); distance <= min(way.Len(), reach); distance += pitch {
				p.placer.Avoid(geom.Around(at.Add(way.Unit().Mul(distance)), 2, 2))
			}
		}
	}
}

// freeSide returns the side of a point that its line bends away from.
func (p *plot) freeSide(series *model.Series, i int) chart.Side {
	before, after := series.Points[max(i-1, 0)], series.Points[min(i+1, len(series.Points)-1)]
	lesser := 2*p.level(series.Points[i].Value) <= p.level(before.Value)+p.level(after.Value)
	switch {
	case p.horizontal && lesser:
		return chart.Left
	case p.horizontal:
		return chart.Right
	case lesser:
		return chart.Top
	default:
		return chart.Bottom
	}
}

func (p *plot) drawLabels() {
	if len(p.labels) == 0 {
		return
	}
	for _, item := range p.c.Items {
		if text, ok := item.(*scene.Text); ok {
			p.placer.Avoid(text.Bounds())
		}
	}
	for _, bar := range p.bars {
		p.placer.Avoid(bar)
	}
	for _, l := range p.labels {
		box, far := p.placer.Place(l.text.Size, l.at, 5, l.side)
		if far {
			chart.Leader(p.c, l.at, 3, box)
		}
		p.c.Place(l.text, box.Center(), scene.Middle, label.Ink{Color: l.color})
	}
}
