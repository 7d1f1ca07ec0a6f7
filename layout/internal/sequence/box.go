package sequence

import (
	"image/color"
	"sort"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/sequence"
)

const boxPad = 12

// box is a group of neighbouring lanes.
type box struct {
	*model.Box
	first, last int
	label       label.Block
	// left and right are how far it reaches past its outermost lifelines.
	left, right float64
	area        geom.Rect
	fill        scene.Paint
}

// spaceBoxes makes room for the borders and labels of the boxes.
func (s *spacer) spaceBoxes() {
	for i := range s.boxes {
		b := &s.boxes[i]
		first, last := &s.lanes[b.first], &s.lanes[b.last]
		b.left, b.right = max(first.head.W/2, first.spill[0]), max(last.head.W/2, last.spill[1])
		width := b.left + b.right
		for _, n := range s.lanes[b.first:b.last] {
			width += n.gap
		}
		b.label = s.Label(b.Label, s.Sized(smallText, scene.Bold), max(width, 180))
		pad := boxPad + max(0, b.label.W-width)/2
		b.left, b.right = b.left+pad, b.right+pad
		if i > 0 && s.boxes[i-1].last == b.first-1 {
			s.need(b.first-1, b.first, s.boxes[i-1].right+boxPad+b.left)
		} else if b.first > 0 {
			before := &s.lanes[b.first-1]
			s.need(b.first-1, b.first, max(before.head.W/2, before.spill[1])+boxPad+b.left)
		}
		if b.last+1 < len(s.lanes) {
			after := &s.lanes[b.last+1]
			s.need(b.last, b.last+1, b.right+boxPad+max(after.head.W/2, after.spill[0]))
		}
	}
}

func (p *painter) paintBoxes() {
	titles, bottom := 0.0, p.bottom+boxPad
	for _, b := range p.boxes {
		titles = max(titles, b.label.H)
	}
	if p.mirror {
		bottom += p.headHeight
	}
	top := -p.headHeight - boxPad
	if titles > 0 {
		top -= titles + 4
	}
	for i := range p.boxes {
		b := &p.boxes[i]
		left, right := p.lanes[b.first].x-b.left, p.lanes[b.last].x+b.right
		style := boxStyle(b.Color)
		b.area, b.fill = geom.R(left, top, right-left, bottom-top), style.Fill
		p.Element("box", p.ids.of("box", b.Label.Value), b.Span)
		p.Draw(style).Rect(b.area, 8)
		b.label.Draw(p.Scene, geom.R(left, top+8, right-left, titles), scene.Middle, label.Ink{Color: scene.GroupText, On: b.fill})
		p.Close()
	}
}

// boxStyle turns the author's colour into a wash, since labels and arrows run in
// and out of a box and must be legible on both sides, on any page. On white a pale
// colour looks the same; a strong one is thinned, and the border keeps it whole.
func boxStyle(css string) scene.Style {
	const densest = 0.22
	style := scene.Style{Fill: canvas.PaintOr(css, scene.GroupFill.Fade(0.6)), Stroke: scene.GroupStroke}
	c, literal := style.Fill.Color()
	if !literal {
		return style
	}
	depth := max(255-int(min(c.R, c.G, c.B)), 1)
	pure := func(channel uint8) uint8 { return uint8(255 - (255-int(channel))*255/depth) }
	density := float64(depth*int(c.A)) / (255 * 255)
	if density > 2*densest {
		style.Stroke = style.Fill
	}
	style.Fill = scene.Literal(color.NRGBA{pure(c.R), pure(c.G), pure(c.B), 255}).Fade(min(density, densest))
	return style
}

// boxFillAt returns the fill of the box that holds an x, if one does.
func (l *layout) boxFillAt(x float64) scene.Paint {
	i := sort.Search(len(l.boxes), func(i int) bool { return l.boxes[i].area.Right() >= x })
	if i < len(l.boxes) && l.boxes[i].area.X <= x {
		return l.boxes[i].fill
	}
	return scene.None
}
