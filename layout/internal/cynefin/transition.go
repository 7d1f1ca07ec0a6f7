package cynefin

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/cynefin"
)

// bow is a quadratic curve.
type bow struct{ from, control, to geom.Point }

func (b bow) at(t float64) geom.Point {
	return b.from.Lerp(b.control, t).Lerp(b.control.Lerp(b.to, t), t)
}

// rim returns where a line from the middle of a domain's text towards a point leaves it.
func (f *frame) rim(d model.Domain, towards geom.Point) geom.Point {
	box := f.lists[d].box.Grow(8, 8)
	step := towards.Sub(box.Center())
	if d == model.Confusion {
		return step.Mul(1 / geom.Pt(2*step.X/f.middle.W, 2*step.Y/f.middle.H).Len())
	}
	return box.Center().Add(step.Mul(1 / max(2*math.Abs(step.X)/box.W, 2*math.Abs(step.Y)/box.H)))
}

// curve returns the way of a transition, which bows further for each repeat.
// One between opposite domains goes round confusion.
func (f *frame) curve(t model.Transition, repeat int) bow {
	from, to := f.lists[t.From].box.Center(), f.lists[t.To].box.Center()
	aside := from.Sub(to).Unit().Normal().Mul(float64(26 + 44*min(repeat, 4)))
	control := f.rim(t.From, to).Lerp(f.rim(t.To, from), 0.5).Add(aside)
	if way := domains[t.From].way; way == domains[t.To].way.Mul(-1) {
		control = geom.Pt(way.Normal().X*f.middle.W, way.Normal().Y*f.middle.H).Mul(0.9).Add(aside.Mul(0.5))
	}
	return bow{f.rim(t.From, control), control, f.rim(t.To, control)}
}

func (f *frame) drawTransitions() {
	var repeats [len(domains)][len(domains)]int
	curves, line := make([]bow, len(f.Transitions)), scene.Style{Stroke: f.paint("arrowColor", scene.Line), Width: 1.5}
	for i, t := range f.Transitions {
		b := f.curve(t, repeats[t.From][t.To])
		curves[i] = b
		repeats[t.From][t.To]++
		g := f.Element("edge", t.From.String()+"->"+t.To.String(), t.Span)
		g.From, g.To = t.From.String(), t.To.String()
		f.Draw(line).MoveTo(b.from).QuadTo(b.control, marker.Arrow.Stop(b.control, b.to, line.Width))
		marker.Arrow.Draw(f.Scene, b.control, b.to, line)
		f.Close()
	}
	var placer chart.Placer
	for _, l := range f.lists {
		placer.Avoid(l.box)
	}
	for i, t := range f.Transitions {
		if text := f.labels[i]; text.H > 0 {
			f.Element("edgeLabel", t.From.String()+"->"+t.To.String(), t.Span)
			box := f.placeLabel(&placer, curves[i], graph.PillSize(text))
			f.Draw(scene.Style{Fill: scene.LabelFill, Stroke: scene.LabelStroke}).Rect(box, 6)
			text.Draw(f.Scene, box, scene.Middle, label.Ink{Color: scene.LabelText, On: scene.LabelFill})
			f.Close()
		}
	}
}

// placeLabel takes a free place on a curve, or else one with a line to it.
func (f *frame) placeLabel(placer *chart.Placer, b bow, size geom.Size) geom.Rect {
	for _, t := range [...]float64{0.5, 0.38, 0.62, 0.27, 0.73} {
		if box := geom.Around(b.at(t), size.W, size.H); placer.Free(box.Grow(2, 1)) {
			placer.Avoid(box)
			return box
		}
	}
	box, _ := placer.Place(size, b.at(0.5), 4, chart.Top)
	chart.Leader(f.Canvas, b.at(0.5), 0, box)
	return box
}
