// Package wardley lays out Wardley maps.
package wardley

import (
	"cmp"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/wardley"
)

type atlas struct {
	*canvas.Canvas
	*model.Diagram
	config, colors ast.Config
	plot           geom.Rect
	font           label.Font
	radius         float64
	placer         chart.Placer
	dots           []dot
	// The captions of the links, and of the notes and then the forces.
	linkLabels, asides []caption
}

// dot is where a component lies.
type dot struct {
	at     geom.Point
	radius float64
	name   caption
	// pipe is half the height of the pipeline that the component is in, if any.
	pipe float64
	// crowding is how much the component's lines are in the way on each chart.Side.
	crowding [4]float64
}

// caption is a label that has its place.
type caption struct {
	text label.Block
	box  geom.Rect
	// far is set if it needs a line to its point.
	far bool
}

// Draw lays out a Wardley map.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	const least, most = 200, 20_000
	a := &atlas{Canvas: c, Diagram: d, config: c.Config.Section("wardley-beta").Merge(c.Config.Section("wardley")), colors: c.Variables().Section("wardley")}
	margin := 2 * a.config.Number("padding", 48, 0, most)
	a.plot.W = max(least, min(cmp.Or(d.Width, a.config.Number("width", 900, 0, most)), most)-margin)
	a.plot.H = max(least, min(cmp.Or(d.Height, a.config.Number("height", 600, 0, most)), most)-margin)
	a.font, a.radius = chart.Font(c, a.config, "labelFontSize", 0.86, 0), a.config.Number("nodeRadius", 5.5, 1, 40)
	a.placer.Within = a.plot
	a.drawAxes()
	a.placeMarks()
	key := a.placeKey()
	a.placeCaptions()
	a.drawPipelines()
	for i := range d.Links {
		a.drawLink(&d.Links[i])
	}
	a.drawPlates()
	for i := range d.Components {
		a.drawComponent(&d.Components[i], &a.dots[i])
	}
	a.drawAsides()
	a.drawAnnotations(key)
	return nil
}

func (a *atlas) color(name string, fallback scene.Paint) scene.Paint {
	return canvas.PaintOr(a.colors.String(name, ""), fallback)
}

func (a *atlas) point(p model.Point) geom.Point {
	return geom.Pt(p.Evolution*a.plot.W, (1-p.Visibility)*a.plot.H)
}

func (a *atlas) stages() []model.Stage {
	if len(a.Stages) > 0 {
		return a.Stages
	}
	stages := make([]model.Stage, 4)
	for i, name := range [...]string{"Genesis", "Custom Built", "Product", "Commodity"} {
		stages[i] = model.Stage{Name: ast.Text{Value: name}, End: float64(i+1) / 4}
	}
	return stages
}

func (a *atlas) drawAxes() {
	if fill := a.color("backgroundColor", scene.None); fill != scene.None {
		a.Draw(scene.Style{Fill: fill}).Rect(a.plot, 0)
	}
	font := chart.Font(a.Canvas, a.config, "axisFontSize", 0.93, 0)
	bottom, left := a.axis(chart.Bottom, "Evolution", font), a.axis(chart.Left, "Visibility", font)
	stages, start := a.stages(), 0.0
	slots := make([]chart.Slot, len(stages))
	borders := a.Draw(scene.Style{Stroke: a.color("gridColor", scene.Muted.Fade(0.6)), Dash: [4]float32{4, 4}})
	for i, stage := range stages {
		end := stage.End * a.plot.W
		text := a.Label(stage.Name, font, max(end-start-12, 5*font.Size))
		bottom.Ticks, slots[i] = append(bottom.Ticks, chart.Tick{Label: text}), chart.Slot{Middle: (start + end) / 2, Size: bottom.Room(text)}
		if start = end; i < len(stages)-1 {
			borders.MoveTo(geom.Pt(end, 0)).LineTo(geom.Pt(end, a.plot.H))
		}
	}
	chart.Spread(slots)
	for i, slot := range slots {
		bottom.Ticks[i].At = slot.Middle
	}
	if a.config.Bool("showGrid", false) {
		grid := chart.Axis{Side: chart.Left, Ticks: []chart.Tick{{}, {At: a.plot.H / 4}, {At: a.plot.H / 2}, {At: a.plot.H * 0.75}}}
		grid.Grid(a.Canvas, a.plot, a.color("gridColor", scene.Grid))
	}
	left.Draw(a.Canvas, a.plot)
	depth := bottom.Draw(a.Canvas, a.plot)
	a.placer.Avoid(geom.R(0, a.plot.H, a.plot.W, depth+4))
}

func (a *atlas) axis(side chart.Side, title string, font label.Font) chart.Axis {
	axis := chart.NewAxis(side)
	axis.Title, axis.Marks, axis.MarkLength = a.Literal(title, font.With(scene.Bold)), scene.Style{}, 2
	axis.Line = scene.Style{Stroke: a.color("axisColor", scene.Line), Width: 1.25}
	axis.LabelColor, axis.TitleColor = a.color("axisTextColor", axis.LabelColor), a.color("axisTextColor", axis.TitleColor)
	return axis
}
