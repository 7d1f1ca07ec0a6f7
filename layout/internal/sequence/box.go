package sequence

import (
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
	// pad is the room beside its outermost heads.
	pad  float64
	area geom.Rect
	fill scene.Paint
}

// spaceBoxes makes room for the borders and labels of the boxes.
func (s *spacer) spaceBoxes() {
	for i := range s.boxes {
		b := &s.boxes[i]
		width := (s.lanes[b.first].head.W + s.lanes[b.last].head.W) / 2
		for _, n := range s.lanes[b.first:b.last] {
			width += n.gap
		}
		b.label = s.Label(b.Label, s.Sized(smallText, scene.Bold), max(width, 180))
		b.pad = boxPad + max(0, b.label.W-width)/2
		s.lanes[b.last].gap += b.pad
		if b.first > 0 {
			s.lanes[b.first-1].gap += b.pad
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
		first, last := &p.lanes[b.first], &p.lanes[b.last]
		left, right := first.x-first.head.W/2-b.pad, last.x+last.head.W/2+b.pad
		style := boxStyle(b.Color)
		b.area, b.fill = geom.R(left, top, right-left, bottom-top), style.Fill
		p.Element("box", p.ids.of("box", b.Label.Value), b.Span)
		p.Draw(style).Rect(b.area, 8)
		b.label.Draw(p.Scene, geom.R(left, top+8, right-left, titles), scene.Middle, label.Ink{Color: scene.GroupText, On: b.fill})
		p.Close()
	}
}

// boxStyle thins a strong colour to a wash, since labels and arrows run in and
// out of a box and must be legible on both sides. The border keeps it whole.
func boxStyle(css string) scene.Style {
	const deepest = 0.16
	style := scene.Style{Fill: canvas.PaintOr(css, scene.GroupFill), Stroke: scene.GroupStroke}
	if c, literal := style.Fill.Color(); literal {
		if depth := float64(255-min(c.R, c.G, c.B)) * float64(c.A) / (255 * 255); depth > 2*deepest {
			style.Fill, style.Stroke = style.Fill.Fade(deepest/depth), style.Fill
		}
	}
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
