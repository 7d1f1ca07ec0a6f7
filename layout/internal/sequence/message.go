package sequence

import (
	"math"
	"strconv"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/sequence"
)

const (
	badgeHeight = 18
	dotRadius   = 4 // of a central connection
)

var badgeFont = label.Font{Size: 10.5, Face: scene.Bold}

func number(step *model.Step) string { return strconv.FormatFloat(step.Number, 'f', -1, 64) }

// badgeWidth returns the width of the badge with a message's number, or zero if it has none.
func (l *layout) badgeWidth(step *model.Step) float64 {
	if !step.Numbered.Or(l.numbers) {
		return 0
	}
	return max(badgeHeight, math.Ceil(badgeFont.Width(number(step)))+6)
}

// markerOf returns the marker for a tip that points to the right or to the left.
func markerOf(tip model.Tip, rightwards bool) marker.Kind {
	switch tip {
	case model.Filled:
		return marker.Arrow
	case model.Stick:
		return marker.OpenArrow
	case model.Cross:
		return marker.Cross
	case model.FilledUpper, model.FilledLower:
		if rightwards == (tip == model.FilledUpper) {
			return marker.HalfLeft
		}
		return marker.HalfRight
	case model.StickUpper, model.StickLower:
		if rightwards == (tip == model.StickUpper) {
			return marker.OpenHalfLeft
		}
		return marker.OpenHalfRight
	case model.NoTip:
	}
	return marker.None
}

// paintMessage paints a message as a group whose first shape is its line.
func (p *painter) paintMessage(step *model.Step, r *row) {
	from, to := p.diagram.Participants[step.From].ID, p.diagram.Participants[step.To].ID
	g := p.Element("message", p.ids.of("message", from, to, step.Text.Value), step.Span)
	g.From, g.To = from, to

	style := scene.Style{Stroke: p.lineColor(), Width: 1.5}
	if step.Arrow.Dotted {
		style.Dash = [4]float32{5, 3.5}
	}
	tail, head := geom.Pt(r.area.X, r.area.Y), geom.Pt(r.area.Right(), r.area.Bottom())
	// out leads away from the sender, and back away from the receiver.
	out := geom.Pt(math.Copysign(1, r.area.W), 0)
	back, align := out.Mul(-1), p.messageAlign
	if step.From == step.To {
		out, back, align = geom.Pt(1, 0), geom.Pt(1, 0), scene.Left
	}
	badge := p.badgeWidth(step)
	tailDot := tail
	if badge > 0 {
		tailDot = tail.Add(out.Mul(badge/2 + dotRadius))
	}
	start, end := tail.Add(out.Mul(badge/2)), head
	if step.Arrow.TailDot {
		start = tailDot.Add(out.Mul(dotRadius))
	}
	if step.Arrow.HeadDot {
		end = head.Add(back.Mul(dotRadius))
	}
	points, radius := []geom.Point{start, end}, 0.0
	if step.From == step.To {
		far := r.text.X - loopMargin
		points = []geom.Point{start, {X: far, Y: start.Y}, {X: far, Y: end.Y}, end}
		if !p.rightAngles {
			radius = 7
		}
	}
	marker.Line(p.Scene, points, radius, markerOf(step.Arrow.Tail, out.X < 0), markerOf(step.Arrow.Head, back.X < 0), style)
	if step.Arrow.TailDot {
		p.Draw(scene.Style{Fill: style.Stroke}).Circle(tailDot, dotRadius)
	}
	if step.Arrow.HeadDot {
		p.Draw(scene.Style{Fill: style.Stroke}).Circle(head, dotRadius)
	}
	if badge > 0 {
		fill := p.Paint("signalColor", scene.Line)
		p.Draw(scene.Style{Fill: fill}).Rect(geom.Around(tail, badge, badgeHeight), badgeHeight/2)
		p.Place(p.Literal(number(step), badgeFont), tail, scene.Middle, label.Ink{Color: p.Paint("sequenceNumberColor", scene.Background), On: fill})
	}
	p.paintLabel(r, align, p.Paint("signalTextColor", scene.Ink))
	p.Close()
}
