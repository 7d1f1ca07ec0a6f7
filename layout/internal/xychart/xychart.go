// Package xychart lays out bar and line charts.
package xychart

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/xychart"
)

// plot is a chart being drawn. "Along" is the way of the x-axis, which runs down
// the page in a horizontal chart, and "across" is the way of the values.
type plot struct {
	*model.Diagram
	c             *canvas.Canvas
	config, theme ast.Config
	horizontal    bool
	box           geom.Rect
	along, values chart.Scale
	palette       []scene.Paint
	// band is the room for the bars at one place on the x-axis.
	band float64
	font label.Font
	// labels are those of points and bars, which are placed once all marks are drawn.
	labels []pointLabel
	placer chart.Placer
	bars   []geom.Rect
}

// Draw draws the series over their axes, with a legend if any has a name.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config, theme := c.Config.Section("xyChart"), c.Variables().Section("xyChart")
	p := &plot{
		Diagram: d, c: c, config: config, theme: theme, font: c.Sized(0.86, 0),
		horizontal: cmp.Or(d.Orientation, config.String("chartOrientation", "")) == "horizontal",
		box:        geom.R(0, 0, max(config.Number("width", 700, 0, 20_000)-80, 140), max(config.Number("height", 460, 0, 20_000)-120, 100)),
	}
	p.readPalette()
	c.TitleColor = p.paint("titleColor", c.TitleColor)
	c.TitleFont.Size = config.Number("titleFontSize", c.TitleFont.Size, 4, 200)
	if !config.Bool("showTitle", true) {
		c.Title = ast.Text{}
	}

	x := p.xAxis()
	y := p.yAxis()
	if fill := p.paint("backgroundColor", scene.None); fill != scene.None {
		c.Draw(scene.Style{Fill: fill}).Rect(p.box, 0)
	}
	y.Grid(c, p.box, scene.Grid)
	p.drawBars()
	p.drawAxis(&x, "x-axis", &d.X)
	p.drawAxis(&y, "y-axis", &d.Y)
	p.drawLines()
	p.drawLabels()
	p.drawLegend()
	return nil
}

func (p *plot) paint(key string, fallback scene.Paint) scene.Paint {
	return canvas.PaintOr(p.theme.String(key, ""), fallback)
}

func (p *plot) readPalette() {
	list, depth, start := p.theme.String("plotColorPalette", "")+",", 0, 0
	for i := range len(list) {
		switch {
		case list[i] == '(':
			depth++
		case list[i] == ')':
			depth--
		case list[i] == ',' && depth == 0:
			if css := strings.TrimSpace(list[start:i]); css != "" {
				p.palette = append(p.palette, canvas.PaintOr(css, scene.Series(len(p.palette))))
			}
			start = i + 1
		}
	}
}

func (p *plot) color(series int) scene.Paint {
	if len(p.palette) > 0 {
		return p.palette[series%len(p.palette)]
	}
	return chart.Series(series)
}

// point returns the point that lies so far along and across.
func (p *plot) point(along, across float64) geom.Point {
	if p.horizontal {
		return geom.Pt(across, along)
	}
	return geom.Pt(along, across)
}

// open starts the element of a series.
func (p *plot) open(class string, series int) {
	id := p.Series[series].Name.Value
	if id == "" {
		id = class + strconv.Itoa(series+1)
	}
	p.c.Element(class, id, p.Series[series].Span)
}

func (p *plot) drawLegend() {
	if !p.config.Bool("showLegend", true) {
		return
	}
	var legend chart.Legend
	font := chart.Font(p.c, p.config, "legendFontSize", 0.93, 0)
	for i, series := range p.Series {
		if name := p.c.Label(series.Name, font, 240); name.H > 0 {
			legend = append(legend, chart.Entry{Label: name, Paint: p.color(i), Line: series.Line})
		}
	}
	if len(legend) > 0 {
		all := scene.Bounds(p.c.Items)
		legend.DrawBeside(p.c, geom.R(p.box.X, all.Y, p.box.W, all.H), chart.Bottom, 14, p.paint("legendTextColor", scene.Ink))
	}
}
