package xychart

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/xychart"
)

// newAxis returns the axis with the settings under "xAxis" or "yAxis", and the font of its labels.
func (p *plot) newAxis(name string, source *model.Axis, side chart.Side) (chart.Axis, label.Font) {
	axis, config := chart.NewAxis(side), p.config.Section(name)
	if len(p.theme) > 0 {
		axis.LabelColor, axis.TitleColor = p.paint(name+"LabelColor", axis.LabelColor), p.paint(name+"TitleColor", axis.TitleColor)
		axis.Line.Stroke, axis.Marks.Stroke = p.paint(name+"LineColor", axis.Line.Stroke), p.paint(name+"TickColor", axis.Marks.Stroke)
	}
	axis.Line.Width, axis.Marks.Width = float32(config.Number("axisLineWidth", 1, 0.1, 40)), float32(config.Number("tickWidth", 1, 0.1, 40))
	axis.MarkLength = config.Number("tickLength", axis.MarkLength, 0, 100)
	axis.LabelGap, axis.TitleGap = config.Number("labelPadding", axis.LabelGap, 2, 100), config.Number("titlePadding", axis.TitleGap, 0, 100)
	if !config.Bool("showAxisLine", true) {
		axis.Line.Stroke = scene.None
	}
	if !config.Bool("showTick", true) {
		axis.Marks.Stroke, axis.MarkLength = scene.None, 0
	}
	if config.Bool("showTitle", true) {
		length := p.box.W
		if side.Upright() {
			length = p.box.H
		}
		axis.Title = p.c.Set(source.Title, label.Options{Font: chart.Font(p.c, config, "titleFontSize", 0.93, 0), MaxWidth: length, Tight: true})
	}
	if side == chart.Bottom {
		axis.Angle = config.Number("labelRotation", 0, -90, 90)
	}
	return axis, chart.Font(p.c, config, "labelFontSize", 0.86, 0)
}

func (p *plot) drawAxis(axis *chart.Axis, id string, source *model.Axis) {
	if !p.config.Section(id[:1]+"Axis").Bool("showLabel", true) {
		for i := range axis.Ticks {
			axis.Ticks[i].Label = label.Block{}
		}
	}
	if source.Span == (ast.Span{}) {
		p.c.Open("axis", id)
	} else {
		p.c.Element("axis", id, source.Span)
	}
	axis.Draw(p.c, p.box)
	p.c.Close()
}

// xAxis sets the scale along the plot, which grows if its categories need more room.
func (p *plot) xAxis() chart.Axis {
	side, length := chart.Bottom, &p.box.W
	if p.horizontal {
		side, length = chart.Left, &p.box.H
	}
	axis, font := p.newAxis("xAxis", &p.X, side)
	count := len(p.X.Categories)
	if count > 0 {
		*length = float64(count) * p.fitCategories(&axis, font, *length/float64(count))
	}
	for _, series := range p.Series {
		count = max(count, len(series.Points))
	}
	p.band = *length / float64(count)
	p.along = chart.Scale{Low: 1, High: float64(count), From: p.band / 2, To: *length - p.band/2}
	if len(p.X.Categories) > 0 {
		for i := range axis.Ticks {
			axis.Ticks[i].At = p.along.At(float64(i + 1))
		}
		return axis
	}
	scale, least := p.along, 1.0
	if p.X.HasRange {
		scale.Low, scale.High = p.X.From, p.X.To
		// Points that fall on whole numbers, such as years, get no ticks between them.
		if apart := (p.X.To - p.X.From) / float64(max(count-1, 1)); apart != math.Trunc(apart) {
			least = 0
		}
	}
	axis.Ticks = p.numberTicks(scale, max(least, chart.Step(math.Abs(scale.High-scale.Low), *length/50)), font, false)
	return axis
}

// fitCategories sets the labels of the categories so that all can be shown: wrapped
// if they then fit or nearly do, or else slanted. It returns the room that each needs.
func (p *plot) fitCategories(axis *chart.Axis, font label.Font, band float64) float64 {
	const longest, mostLines, mostGrowth = 200, 3, 1.25
	axis.LabelColor = p.paint("xAxisLabelColor", scene.Ink)
	axis.Ticks = make([]chart.Tick, len(p.X.Categories))
	set := func(width float64) (room float64, tidy bool) {
		tidy = true
		for i, category := range p.X.Categories {
			text, fits := chart.Fit(p.c, category, font, width)
			axis.Ticks[i].Label, room = text, max(room, axis.Room(text))
			tidy = tidy && fits && text.H <= mostLines*label.LineHeight*font.Size+1
		}
		return room, tidy
	}
	room, _ := set(longest)
	// Turning a label of two or three characters would save little.
	if room <= max(band*mostGrowth, 2.5*font.Size) || axis.Angle != 0 || p.horizontal || !p.config.Section("xAxis").Bool("showLabel", true) {
		return max(band, room)
	}
	for _, growth := range [...]float64{1, mostGrowth} {
		if room, tidy := set(band*growth - 10); tidy {
			return max(band, room)
		}
	}
	if axis.Angle = -40; band < 1.5*font.Size {
		axis.Angle = -90
	}
	room, _ = set(longest)
	return max(band, room)
}

// yAxis sets the scale of the values.
func (p *plot) yAxis() chart.Axis {
	side, parts := chart.Left, p.box.H/40
	p.values = chart.Scale{From: p.box.Bottom(), To: p.box.Y}
	if p.horizontal {
		side, parts = chart.Bottom, p.box.W/70
		p.values = chart.Scale{From: p.box.X, To: p.box.Right()}
	}
	axis, font := p.newAxis("yAxis", &p.Y, side)
	low, high := p.extent()
	step := chart.Step(high-low, max(parts, 2))
	p.values.Low, p.values.High = chart.Widen(low, high, step)
	if from, to := min(p.Y.From, p.Y.To), max(p.Y.From, p.Y.To); from < to {
		if low == from {
			p.values.Low = from
		}
		if high == to {
			p.values.High = to
		}
	}
	if p.Y.From > p.Y.To {
		p.values.Low, p.values.High = p.values.High, p.values.Low
	}
	axis.Ticks = p.numberTicks(p.values, step, font, true)
	return axis
}

// extent returns the least and greatest values to show. The author's range is
// widened for a value that it would cut off, but not for a bar that stops short
// of it. Without one, bars start at zero.
func (p *plot) extent() (low, high float64) {
	ranged := p.Y.From != p.Y.To
	low, high = min(p.Y.From, p.Y.To), max(p.Y.From, p.Y.To)
	if !ranged {
		low, high = p.Series[0].Points[0].Value, p.Series[0].Points[0].Value
	}
	for _, series := range p.Series {
		if !ranged && !series.Line {
			low, high = min(low, 0), max(high, 0)
		}
		for _, point := range series.Points {
			if series.Line || !ranged || low < 0 && point.Value < 0 {
				low = min(low, point.Value)
			}
			if series.Line || !ranged || high > 0 && point.Value > 0 {
				high = max(high, point.Value)
			}
		}
	}
	switch {
	case high-low > 1e-12*math.Abs(high) && high-low > 1e-200:
		return low, high
	case math.Abs(high) < 1e-100:
		return 0, 1
	default:
		return min(low, 0), max(high, 0)
	}
}

func (p *plot) numberTicks(scale chart.Scale, step float64, font label.Font, grouped bool) []chart.Tick {
	values := scale.Multiples(step)
	grouped = grouped && max(math.Abs(scale.Low), math.Abs(scale.High)) >= 10_000
	ticks := make([]chart.Tick, len(values))
	for i, value := range values {
		text := chart.Number(value)
		if grouped {
			text = chart.Grouped(text)
		}
		ticks[i] = chart.Tick{At: scale.At(value), Label: p.c.Literal(text, font)}
	}
	return ticks
}
