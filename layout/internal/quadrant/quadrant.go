// Package quadrant lays out quadrant charts.
package quadrant

import (
	"math"
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/quadrant"
)

const (
	margin     = 10
	labelWidth = 150
)

type board struct {
	*model.Diagram
	c      *canvas.Canvas
	config ast.Config
	box    geom.Rect
	fills  [4]scene.Paint
	placer chart.Placer
}

// dot is a point with its place and look.
type dot struct {
	at     geom.Point
	radius float64
	style  scene.Style
	name   label.Block
}

// Draw draws the four quadrants, and the points with their names clear of each other.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	b := &board{Diagram: d, c: c, config: c.Config.Section("quadrantChart")}
	c.TitleColor = c.Paint("quadrantTitleFill", c.TitleColor)
	c.TitleFont.Size = b.config.Number("titleFontSize", c.TitleFont.Size, 4, 200)
	dots := b.measure()
	b.spread(dots)
	for i := range d.Quadrants {
		b.drawQuadrant(i)
	}
	b.drawBorders()
	xSide := chart.Bottom
	if len(dots) == 0 {
		xSide = chart.Top
	}
	b.drawAxis("x", d.X, chart.SideNamed(b.config.String("xAxisPosition", ""), xSide), "quadrantXAxisTextFill")
	b.drawAxis("y", d.Y, chart.SideNamed(b.config.String("yAxisPosition", ""), chart.Left), "quadrantYAxisTextFill")
	for i, point := range d.Points {
		b.drawDot(point, dots[i])
	}
	return nil
}

// measure sets the points' names, and makes the chart large enough for them to take a small part of it.
func (b *board) measure() []dot {
	const mostCover = 0.2
	font := chart.Font(b.c, b.config, "pointLabelFontSize", 0.86, 0)
	plain := dot{
		radius: b.config.Number("pointRadius", 5, 0, 200),
		style:  scene.Style{Fill: b.c.Paint("quadrantPointFill", scene.Accent), Stroke: scene.Background},
	}
	dots, area := make([]dot, len(b.Points)), 0.0
	for i, point := range b.Points {
		dots[i] = plain.styled(b.Classes[point.Class]).styled(point.Style)
		dots[i].name = b.c.Label(point.Name, font, labelWidth)
		area += float64(dots[i].name.W * dots[i].name.H)
	}
	width, height := b.config.Number("chartWidth", 540, 240, 20_000)-40, b.config.Number("chartHeight", 540, 240, 20_000)-40
	growth := max(1, math.Sqrt(area/(mostCover*width*height)))
	b.box = geom.R(0, 0, math.Round(width*growth), math.Round(height*growth))
	for i := range b.Quadrants {
		b.box.H = max(b.box.H, 2*(b.name(i).H+2*margin))
	}
	return dots
}

// spread places the dots. Where they cluster, it tries a larger chart until most names lie beside them.
func (b *board) spread(dots []dot) {
	const tries, growth, fewest, most = 4, 1.2, 6, 500
	for try := 0; try < tries && len(dots) >= fewest && len(dots) <= most; try++ {
		b.plot(dots)
		astray := 0
		for _, d := range dots {
			if _, far := b.placeName(d); far {
				astray++
			}
		}
		if astray <= len(dots)/fewest {
			break
		}
		b.box.W, b.box.H = math.Round(b.box.W*growth), math.Round(b.box.H*growth)
	}
	b.plot(dots)
}

// plot puts the dots on an otherwise empty chart.
func (b *board) plot(dots []dot) {
	b.placer = chart.Placer{Within: b.box.Grow(-2, -2)}
	for i := range dots {
		d := &dots[i]
		d.at = geom.Pt(b.Points[i].X*b.box.W, (1-b.Points[i].Y)*b.box.H)
		b.placer.Avoid(geom.Around(d.at, 2*d.reach(), 2*d.reach()))
	}
}

func (b *board) placeName(d dot) (geom.Rect, bool) {
	return b.placer.Place(d.name.Size, d.at, d.reach()+b.config.Number("pointTextPadding", 3, 2, 100), chart.Bottom)
}

func (d dot) styled(style ast.Style) dot {
	for _, s := range style {
		size, _ := strconv.ParseFloat(strings.TrimSuffix(s.Value, "px"), 64)
		switch s.Property {
		case "radius":
			d.radius = min(size, 200)
		case "stroke-width":
			d.style.Width = float32(min(size, 40))
		case "color":
			d.style.Fill = canvas.PaintOr(s.Value, d.style.Fill)
		case "stroke-color":
			d.style.Stroke = canvas.PaintOr(s.Value, d.style.Stroke)
		}
	}
	return d
}

func (d dot) reach() float64 { return d.radius + float64(d.style.Width)/2 }

func (b *board) name(quadrant int) label.Block {
	font := chart.Font(b.c, b.config, "quadrantLabelFontSize", 1, scene.Bold)
	return b.c.Set(b.Quadrants[quadrant].Name, label.Options{Font: font, MaxWidth: b.box.W/2 - 2*margin, Tight: true})
}

func (b *board) quarter(i int) geom.Rect {
	w, h := b.box.W/2, b.box.H/2
	return geom.R([...]float64{w, 0, 0, w}[i], [...]float64{0, 0, h, h}[i], w, h)
}

func (b *board) drawQuadrant(i int) {
	id, key := "quadrant-"+"1234"[i:i+1], "quadrant"+"1234"[i:i+1]
	box, name := b.quarter(i), b.name(i)
	b.fills[i] = b.c.Paint(key+"Fill", scene.Tint(i).Fade(0.6))
	if b.Quadrants[i].Span == (ast.Span{}) {
		b.c.Open("quadrant", id)
	} else {
		b.c.Element("quadrant", id, b.Quadrants[i].Span)
	}
	b.c.Draw(scene.Style{Fill: b.fills[i]}).Rect(box, 0)
	if name.H > 0 {
		ink := label.Ink{Color: b.c.Paint(key+"TextFill", scene.Muted), On: b.fills[i]}
		b.placer.Avoid(b.c.Place(name, b.namePlace(box.Grow(-margin, -margin), name.Size), scene.Middle, ink))
	}
	b.c.Close()
}

// namePlace returns the middle of a quadrant's name: at its top, unless a point is there.
func (b *board) namePlace(room geom.Rect, size geom.Size) geom.Point {
	if len(b.Points) == 0 {
		return room.Center()
	}
	for _, y := range [...]float64{room.Y + size.H/2, room.Bottom() - size.H/2} {
		for _, x := range [...]float64{room.Center().X, room.X + size.W/2, room.Right() - size.W/2} {
			if b.placer.Free(geom.Around(geom.Pt(x, y), size.W+8, size.H+8)) {
				return geom.Pt(x, y)
			}
		}
	}
	return geom.Pt(room.Center().X, room.Y+size.H/2)
}

func (b *board) drawBorders() {
	border := func(kind string, paint scene.Paint, width float64) scene.Style {
		key := "quadrant" + kind + "BorderStroke"
		return scene.Style{Stroke: b.c.Paint(key+"Fill", paint), Width: float32(b.config.Number(key+"Width", width, 0.01, 40))}
	}
	middle := b.box.Center()
	b.c.Draw(border("Internal", scene.GroupStroke, 1)).
		MoveTo(geom.Pt(middle.X, 0)).LineTo(geom.Pt(middle.X, b.box.H)).MoveTo(geom.Pt(0, middle.Y)).LineTo(geom.Pt(b.box.W, middle.Y))
	b.c.Draw(border("External", scene.GroupStroke, 1.25)).Rect(b.box, 0)
}

// drawAxis names each half of a side or, if there is one name, the whole.
func (b *board) drawAxis(name string, axis model.Axis, side chart.Side, variable string) {
	if axis.Span == (ast.Span{}) {
		return
	}
	length, low, high := b.box.W, 0.25, 0.75
	if name == "y" {
		length, low, high = b.box.H, high, low
	}
	if side.Upright() != (name == "y") {
		side ^= chart.Left
	}
	options := label.Options{Font: chart.Font(b.c, b.config, name+"AxisLabelFontSize", 1, 0), MaxWidth: length/2 - margin, Tight: true}
	if axis.High.Value == "" {
		low, options.MaxWidth = 0.5, length
	}
	gap, color := b.config.Number(name+"AxisLabelPadding", 8, 0, 100), b.c.Paint(variable, scene.Ink)
	b.c.Element("axis", name+"-axis", axis.Span)
	first := len(b.c.Items)
	side.Caption(b.c, b.c.Set(axis.Low, options), b.box, low*length, gap, color)
	side.Caption(b.c, b.c.Set(axis.High, options), b.box, high*length, gap, color)
	b.placer.Avoid(scene.Bounds(b.c.Items[first:]))
	b.c.Close()
}

func (b *board) drawDot(point model.Point, d dot) {
	b.c.Element("point", point.Name.Value, point.Span)
	b.c.Draw(d.style).Circle(d.at, d.radius)
	box, far := b.placeName(d)
	if far {
		chart.Leader(b.c, d.at, d.reach(), box)
	}
	ink := label.Ink{Color: b.c.Paint("quadrantPointTextFill", scene.Ink)}
	for i, fill := range b.fills {
		if b.quarter(i).Contains(box.Center()) {
			ink.On = fill
		}
	}
	b.c.Place(d.name, box.Center(), scene.Middle, ink)
	b.c.Close()
}
