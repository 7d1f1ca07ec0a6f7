package wardley

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/wardley"
)

const (
	haloWidth  = 6  // round a component with a strategy
	pipeRadius = 12 // half the height of a pipeline
	forceSize  = 26
	wrapEms    = 11
)

// placeMarks finds where the components lie, and keeps labels off all that is
// drawn at a place of the author's choosing.
func (a *atlas) placeMarks() {
	a.dots = make([]dot, len(a.Components))
	for i := range a.Components {
		c, d := &a.Components[i], &a.dots[i]
		if d.at, d.radius = a.point(c.Point), a.radius; c.Strategy != "" {
			d.radius += haloWidth
		}
	}
	for i := range a.Components {
		c, d := &a.Components[i], &a.dots[i]
		if len(c.Pipeline) > 0 {
			pipe := a.pipe(c)
			d.at = geom.Pt(pipe.Center().X, pipe.Y-a.radius/2)
			a.placer.Avoid(pipe)
			for _, form := range c.Pipeline {
				a.dots[form].pipe = pipe.H / 2
			}
		}
		if c.Target != nil {
			target := geom.Pt(*c.Target*a.plot.W, d.at.Y)
			a.placer.Avoid(geom.Around(d.at.Lerp(target, 0.5), math.Abs(target.X-d.at.X), 4))
			a.placer.Avoid(geom.Around(target, 2*a.radius, 2*a.radius))
		}
		if c.Inertia {
			a.placer.Avoid(a.wall(d))
		}
		a.placer.Avoid(geom.Around(d.at, 2*d.radius, 2*d.radius))
	}
	for _, f := range a.Forces {
		a.placer.Avoid(geom.Around(a.point(f.Point), forceSize, forceSize*0.75))
	}
	for _, l := range a.Links {
		from, to := &a.dots[l.From], &a.dots[l.To]
		way := to.at.Sub(from.at).Unit()
		from.crowd(way)
		to.crowd(way.Mul(-1))
	}
}

// crowd notes a line that leaves the dot in a direction.
func (d *dot) crowd(way geom.Point) {
	// A label is wide, so a slanted line crosses one above or below sooner than one beside.
	d.crowding[chart.Right] += max(0, way.X-0.6)
	d.crowding[chart.Left] += max(0, -way.X-0.6)
	d.crowding[chart.Bottom] += max(0, way.Y-0.1)
	d.crowding[chart.Top] += max(0, -way.Y-0.1)
}

func (d *dot) freeSide() chart.Side {
	if d.pipe > 0 {
		return chart.Bottom
	}
	best := chart.Top
	for _, side := range [...]chart.Side{chart.Right, chart.Left, chart.Bottom} {
		if d.crowding[side] < d.crowding[best] {
			best = side
		}
	}
	return best
}

// pipe returns the box round the forms of a component.
func (a *atlas) pipe(c *model.Component) geom.Rect {
	var box geom.Rect
	for _, i := range c.Pipeline {
		box = box.Union(geom.Around(a.point(a.Components[i].Point), 2*pipeRadius+a.radius, 2*max(pipeRadius, a.radius+4)))
	}
	return box
}

// wall returns the bar that stands for inertia.
func (a *atlas) wall(d *dot) geom.Rect { return geom.Around(d.at.Add(geom.Pt(d.radius+9, 0)), 4, 20) }

func (a *atlas) placeCaptions() {
	// Labels that the author placed go first, and keep that place if it is free.
	for i := range a.Components {
		c, d, font := &a.Components[i], &a.dots[i], a.font
		if c.Anchor {
			font = font.With(scene.Bold)
		}
		if d.name.text = a.Label(c.Text, font, wrapEms*font.Size); c.Offset == nil {
			continue
		}
		box := geom.R(d.at.X+c.Offset[0], d.at.Y+c.Offset[1]-font.Size, d.name.text.W, d.name.text.H)
		if a.plot.Encloses(box) && a.placer.Free(box.Grow(3, 0)) {
			a.placer.Avoid(box)
			d.name.box, d.name.far = box, !box.Grow(font.Size*3, font.Size*2).Contains(d.at)
		}
	}
	for i := range a.dots {
		if d := &a.dots[i]; d.name.box == (geom.Rect{}) {
			d.name = a.beside(d.name.text, d.at, max(d.radius, d.pipe)+4, d.freeSide())
		}
	}
	a.linkLabels = make([]caption, len(a.Links))
	for i, l := range a.Links {
		a.linkLabels[i] = a.on(a.Label(l.Label, a.font, wrapEms*a.font.Size), a.dots[l.From].at.Lerp(a.dots[l.To].at, 0.5))
	}
	for _, n := range a.Notes {
		a.asides = append(a.asides, a.on(a.Label(n.Text, a.font.With(scene.Italic), 2*wrapEms*a.font.Size), a.point(n.Point)))
	}
	for _, f := range a.Forces {
		a.asides = append(a.asides, a.beside(a.Label(f.Text, a.font, wrapEms*a.font.Size), a.point(f.Point), forceSize/2+2, chart.Bottom))
	}
}

func (a *atlas) beside(text label.Block, at geom.Point, gap float64, side chart.Side) caption {
	if text.H == 0 {
		return caption{}
	}
	box, far := a.placer.Place(text.Size, at, gap, side)
	return caption{text, box, far}
}

// on places text with its middle at a point, or else near it.
func (a *atlas) on(text label.Block, at geom.Point) caption {
	box := geom.Around(at, text.W, text.H)
	if text.H == 0 || !a.plot.Encloses(box) || !a.placer.Free(box) {
		return a.beside(text, at, 3, chart.Top)
	}
	a.placer.Avoid(box)
	return caption{text: text, box: box}
}
