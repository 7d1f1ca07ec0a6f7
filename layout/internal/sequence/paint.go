package sequence

import (
	"image/color"
	"slices"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/sequence"
)

// painter adds the placed diagram to the scene.
type painter struct {
	*layout
	// grounds holds the colour behind each open block's steps, innermost last.
	grounds []scene.Paint
}

func (l *layout) paint() {
	p := painter{layout: l, grounds: []scene.Paint{scene.None}}
	steps := l.diagram.Steps
	l.ids.reserve(len(steps))
	const itemsInMessage = 5
	l.Items = slices.Grow(l.Items, itemsInMessage*(len(steps)+2*len(l.lanes)))
	p.paintBoxes()
	for i := range steps {
		if step := &steps[i]; step.Kind == model.Open && step.Keyword == model.Rect {
			p.paintRect(step, &l.rows[i])
		} else if step.Kind == model.Open || step.Kind == model.Section {
			p.paintBand(step, &l.rows[i])
		}
	}
	for i := range l.lanes {
		p.paintLane(&l.lanes[i])
	}
	for i := range steps {
		if steps[i].Kind == model.Activate {
			p.paintBar(&steps[i], &l.rows[i])
		}
	}
	for i := range steps {
		p.paintStep(&steps[i], &l.rows[i])
	}
}

func (p *painter) paintStep(step *model.Step, r *row) {
	switch step.Kind {
	case model.Message:
		p.paintMessage(step, r)
	case model.Note:
		p.paintNote(step, r)
	case model.Comment:
		p.Element("comment", p.ids.of("comment", step.Text.Value), step.Span)
		p.paintLabel(r, scene.Left, scene.Muted)
		p.Close()
	case model.Divider:
		p.paintDivider(step, r)
	case model.Open:
		ground := p.ground()
		if step.Keyword != model.Rect {
			p.paintHeading(step, r)
		} else if fill := rectFill(step); fill.Alpha() > 64 {
			ground = fill
		}
		p.grounds = append(p.grounds, ground)
	case model.Section:
		p.paintHeading(step, r)
	case model.Close:
		p.grounds = p.grounds[:len(p.grounds)-1]
	case model.Activate, model.Deactivate, model.Destroy:
	}
}

func (p *painter) ground() scene.Paint { return p.grounds[len(p.grounds)-1] }

// lineColor returns the colour of arrows. On the author's own background the
// theme's may not show, so it is then a grey that does.
func (p *painter) lineColor() scene.Paint {
	line := scene.Line
	if c, literal := p.ground().Color(); literal && c.A > 160 {
		line = scene.Literal(color.NRGBA{0x45, 0x4d, 0x61, 0xff})
		if 3*int(c.R)+6*int(c.G)+int(c.B) < 1200 {
			line = scene.Literal(color.NRGBA{0xdd, 0xe1, 0xec, 0xff})
		}
	}
	return p.Paint("signalColor", line)
}

// paintLabel paints text that has no shape of its own.
func (p *painter) paintLabel(r *row, align scene.Anchor, ink scene.Paint) {
	on := p.ground()
	if on == scene.None {
		on = p.boxFillAt(r.text.Center().X)
	}
	if r.plate.to > r.plate.from {
		fill := on
		if on == scene.None || on.Alpha() < 255 {
			fill = scene.Background
		}
		p.Draw(scene.Style{Fill: fill.Fade(0.85)}).Rect(geom.R(r.plate.from, r.text.Y, r.plate.to-r.plate.from, r.text.H), 0)
	}
	r.label.Draw(p.Scene, r.text, align, label.Ink{Color: ink, On: on})
}

func (p *painter) paintBar(step *model.Step, r *row) {
	lane := p.lane(step.From)
	p.Element("activation", p.ids.of("activation", lane.ID), step.Span)
	p.Draw(scene.Style{Fill: p.Paint("activationBkgColor", lane.fill), Stroke: p.Paint("activationBorderColor", lane.stroke)}).Rect(r.area, 2)
	p.Close()
}

func (p *painter) paintNote(step *model.Step, r *row) {
	people := p.diagram.Participants
	p.Element("note", p.ids.of("note", people[step.From].ID, people[step.To].ID, step.Text.Value), step.Span)
	p.Draw(scene.Style{Fill: scene.NoteFill, Stroke: scene.NoteStroke}).Rect(r.area, 4)
	r.label.Draw(p.Scene, r.text, p.noteAlign, label.Ink{Color: scene.NoteText, On: scene.NoteFill})
	p.Close()
}

func (p *painter) paintDivider(step *model.Step, r *row) {
	p.Element("divider", p.ids.of("divider", step.Text.Value), step.Span)
	y := r.area.Center().Y
	p.Draw(scene.Style{Stroke: scene.GroupStroke, Width: 2}).Polyline(geom.Pt(r.area.X, y), geom.Pt(r.area.Right(), y))
	if r.label.W > 0 {
		p.Draw(scene.Style{Fill: scene.GroupFill, Stroke: scene.GroupStroke}).Rect(r.text.Grow(notePadX, 4), frameCorner)
		r.label.Draw(p.Scene, r.text, scene.Middle, label.Ink{Color: scene.GroupText, On: scene.GroupFill})
	}
	p.Close()
}
