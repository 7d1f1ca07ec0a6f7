package wardley

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/wardley"
)

func (a *atlas) drawPipelines() {
	for i := range a.Components {
		if c := &a.Components[i]; len(c.Pipeline) > 0 {
			a.Element("pipeline", c.ID, c.Span)
			a.Draw(scene.Style{Fill: scene.GroupFill, Stroke: scene.Muted}).Rect(a.pipe(c), 4)
			a.Close()
		}
	}
}

// line draws a line between two dots, or nothing if they touch.
func (a *atlas) line(from, to *dot, tail, head marker.Kind, style scene.Style) {
	if step := to.at.Sub(from.at); step.Len() > from.radius+to.radius {
		way := step.Unit()
		marker.Line(a.Scene, []geom.Point{from.at.Add(way.Mul(from.radius)), to.at.Sub(way.Mul(to.radius))}, 0, tail, head, style)
	}
}

func (a *atlas) drawLink(l *model.Link) {
	style := scene.Style{Stroke: a.color("linkStroke", scene.Line), Width: 1.25}
	var tail, head marker.Kind
	if l.Dashed {
		style.Dash = graph.Dashed
	}
	if l.Forward {
		head = marker.Arrow
	}
	if l.Backward {
		tail = marker.Arrow
	}
	if l.Forward || l.Backward {
		style.Stroke, style.Width = a.color("linkStroke", scene.Accent), 1.5
	}
	g := a.Element("edge", a.linkID(l), l.Span)
	g.From, g.To = a.Components[l.From].ID, a.Components[l.To].ID
	a.line(&a.dots[l.From], &a.dots[l.To], tail, head, style)
	a.Close()
}

func (a *atlas) linkID(l *model.Link) string {
	return a.Components[l.From].ID + "->" + a.Components[l.To].ID
}

// drawPlates fades the lines that pass behind text.
func (a *atlas) drawPlates() {
	if len(a.Links) == 0 {
		return
	}
	plates := a.Draw(scene.Style{Fill: a.color("backgroundColor", scene.Background).Fade(0.85)})
	for i := range a.dots {
		plates.Rect(a.dots[i].name.box, 0)
	}
	for _, list := range [...][]caption{a.linkLabels, a.asides} {
		for _, c := range list {
			if c.text.H > 0 {
				plates.Rect(c.box, 0)
			}
		}
	}
}

func (a *atlas) drawCaption(c caption, at geom.Point, radius float64, color scene.Paint) {
	if c.far {
		chart.Leader(a.Canvas, at, radius, c.box)
	}
	c.text.Draw(a.Scene, c.box, scene.Middle, label.Ink{Color: color, On: a.color("backgroundColor", scene.None)})
}

// halo returns the ring that shows how a component is sourced.
func halo(strategy string) scene.Style {
	switch strategy {
	case "build":
		return scene.Style{Fill: scene.AccentTint, Stroke: scene.Accent}
	case "buy":
		return scene.Style{Fill: scene.Muted.Fade(0.3)}
	case "outsource":
		return scene.Style{Fill: scene.Muted}
	default:
		return scene.Style{Fill: scene.Background, Stroke: scene.Line}
	}
}

func (a *atlas) drawComponent(c *model.Component, d *dot) {
	style := scene.Style{Fill: a.color("componentFill", scene.Background), Stroke: a.color("componentStroke", scene.Accent), Width: 1.75}
	a.Element("node", c.ID, c.Span).Tooltip = c.Strategy
	if c.Target != nil {
		move := scene.Style{Stroke: a.color("evolutionStroke", scene.Danger), Width: 1.25, Dash: graph.Dashed}
		target := dot{at: geom.Pt(*c.Target*a.plot.W, d.at.Y), radius: a.radius}
		a.line(d, &target, marker.None, marker.Arrow, move)
		a.Draw(scene.Style{Fill: style.Fill, Stroke: move.Stroke, Width: style.Width}).Circle(target.at, a.radius)
	}
	if c.Strategy != "" {
		a.Draw(halo(c.Strategy)).Circle(d.at, d.radius)
	}
	if c.Anchor {
		style.Fill = style.Stroke
	}
	switch path, r := a.Draw(style), a.radius; {
	case len(c.Pipeline) > 0:
		path.Rect(geom.Around(d.at, 2*r, 2*r), 1)
	case c.Strategy == "market":
		for _, way := range [...]geom.Point{{Y: -1}, {X: 0.87, Y: 0.5}, {X: -0.87, Y: 0.5}} {
			path.Circle(d.at.Add(way.Mul(r)), r/2)
		}
	default:
		path.Circle(d.at, r)
	}
	if c.Inertia {
		a.Draw(scene.Style{Fill: scene.Ink}).Rect(a.wall(d), 1)
	}
	a.drawCaption(d.name, d.at, d.radius, a.color("componentLabelColor", scene.Ink))
	a.Close()
}

// drawAsides draws the labels of links, the notes and the forces.
func (a *atlas) drawAsides() {
	for i, c := range a.linkLabels {
		if l := &a.Links[i]; c.text.H > 0 {
			a.Element("edgeLabel", a.linkID(l), l.Span)
			a.drawCaption(c, a.dots[l.From].at.Lerp(a.dots[l.To].at, 0.5), 0, scene.Muted)
			a.Close()
		}
	}
	for i, n := range a.Notes {
		a.Element("note", n.Text.Value, n.Span)
		a.drawCaption(a.asides[i], a.point(n.Point), 0, scene.Muted)
		a.Close()
	}
	for i, f := range a.Forces {
		style, half := scene.Style{Fill: scene.SuccessTint, Stroke: scene.Success}, forceSize/2.0
		if f.Slows {
			style, half = scene.Style{Fill: scene.WarningTint, Stroke: scene.Warning}, -half
		}
		arrow := [...]geom.Point{{X: -1, Y: -0.35}, {X: 0.2, Y: -0.35}, {X: 0.2, Y: -0.75}, {X: 1}, {X: 0.2, Y: 0.75}, {X: 0.2, Y: 0.35}, {X: -1, Y: 0.35}}
		for j, p := range arrow {
			arrow[j] = a.point(f.Point).Add(p.Mul(half))
		}
		a.Element("force", f.Text.Value, f.Span)
		a.Draw(style).Polygon(arrow[:]...)
		a.drawCaption(a.asides[len(a.Notes)+i], a.point(f.Point), forceSize/2, scene.Ink)
		a.Close()
	}
}
