package sequence

import (
	"math"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	model "github.com/undine/undine/parser/sequence"
)

const (
	glyphHeight = 36 // of the picture above a name
	glyphRadius = 13
	glyphMargin = 3 // above and below the picture and its name
)

// figureOf returns the shape that holds a role's name. It returns false for a
// role that is a picture with the name below.
func figureOf(role model.Role) (figure.Shape, bool) {
	switch role {
	case model.Database:
		return figure.Cylinder, true
	case model.Queue:
		return figure.HorizontalCylinder, true
	case model.Collections:
		return figure.StackedRect, true
	case model.Actor, model.Boundary, model.Control, model.Entity:
		return figure.Rect, false
	}
	return figure.Rect, true
}

func (n *lane) textSize() geom.Size {
	return geom.Size{W: max(n.name.W, n.stereotype.W), H: n.name.H + n.stereotype.H}
}

// reach returns how near to the lifeline the arrow that creates a participant comes.
func (n *lane) reach() float64 {
	if _, boxed := figureOf(n.Role); boxed {
		return n.head.W / 2
	}
	return 2 * glyphRadius
}

// sizeHeads measures the participants, and keeps neighbours apart.
func (l *layout) sizeHeads() {
	plainHeight := l.leastHeadHeight
	for i := range l.lanes {
		n := &l.lanes[i]
		// A colour for each helps the eye down a long lifeline, unless the author has a scheme.
		if n.fill, n.stroke = scene.Tint(i), scene.Series(i); len(l.Variables()) > 0 {
			n.fill, n.stroke = scene.NodeFill, scene.NodeStroke
		}
		n.name = l.Label(n.Label, l.headFont, l.wrapWidth(n.Wrap, 140, 200))
		if n.Stereotype != "" {
			n.stereotype = l.Literal("«"+n.Stereotype+"»", l.Sized(0.8, 0))
		}
		text := n.textSize()
		if form, boxed := figureOf(n.Role); boxed {
			n.head = shape.Size(form, text)
			n.head.W = max(n.head.W, l.headWidth)
		} else {
			n.head = geom.Size{W: max(text.W, 4*glyphRadius), H: glyphHeight + text.H + 3*glyphMargin}
		}
		n.head = geom.Size{W: 2 * math.Ceil(n.head.W/2), H: math.Ceil(n.head.H)}
		if n.Role == "" {
			plainHeight = max(plainHeight, n.head.H)
		}
	}
	for i := range l.lanes {
		n := &l.lanes[i]
		if _, boxed := figureOf(n.Role); boxed {
			n.head.H = max(n.head.H, plainHeight)
		}
		l.headHeight = max(l.headHeight, n.head.H)
		if i > 0 {
			l.lanes[i-1].gap = (l.lanes[i-1].head.W+n.head.W)/2 + l.headGap
		}
	}
}

// paintLane paints a participant: its lifeline, with its head above and again below.
func (p *painter) paintLane(n *lane) {
	g := p.Element("participant", n.ID, n.Span)
	if len(n.Links) > 0 {
		canvas.Attach(g, menuLink(n.Links))
	}
	end := p.bottom
	if n.destroyed {
		end = max(n.end, n.latest)
	}
	line := p.Draw(scene.Style{Stroke: p.Paint("actorLineColor", n.stroke.Fade(0.8)), Width: 1.25})
	y := n.top
	for _, hole := range n.holes {
		if hole.from > y && hole.from < end {
			line.Polyline(geom.Pt(n.x, y), geom.Pt(n.x, hole.from))
			y = hole.to
		}
	}
	line.Polyline(geom.Pt(n.x, min(y, end)), geom.Pt(n.x, end))
	p.paintHead(n, n.top-n.head.H)
	if n.destroyed {
		mark := geom.Around(geom.Pt(n.x, n.end), 2*crossSize, 2*crossSize)
		p.Draw(scene.Style{Stroke: scene.Danger, Width: 2, RoundCaps: true}).
			Polyline(geom.Pt(mark.X, mark.Y), geom.Pt(mark.Right(), mark.Bottom())).
			Polyline(geom.Pt(mark.Right(), mark.Y), geom.Pt(mark.X, mark.Bottom()))
	} else if p.mirror {
		p.paintHead(n, end)
	}
	p.Close()
}

// menuLink stands for a menu, which needs a script: it leads to the first entry and lists them all.
func menuLink(links []ast.Link) ast.Link {
	lines := make([]string, len(links))
	for i, link := range links {
		lines[i] = strings.TrimPrefix(link.Tooltip+": "+link.URL, ": ")
	}
	return ast.Link{URL: links[0].URL, Tooltip: strings.Join(lines, "\n")}
}

func (p *painter) paintHead(n *lane, top float64) {
	style := scene.Style{Fill: canvas.PaintOr(n.Color, p.Paint("actorBkg", n.fill)), Stroke: p.Paint("actorBorder", n.stroke), Width: 1.25}
	area, size := geom.R(n.x-n.head.W/2, top, n.head.W, n.head.H), n.textSize()
	ink := label.Ink{Color: p.Paint("actorTextColor", scene.NodeText), On: style.Fill}
	center := geom.Pt(n.x, area.Bottom()-glyphMargin-size.H/2)
	if form, boxed := figureOf(n.Role); boxed {
		shape.Draw(p.Scene, form, area, style)
		center = shape.LabelCenter(form, area, size)
	} else {
		p.paintGlyph(n.Role, geom.Pt(n.x, top+glyphMargin+glyphHeight/2), style)
		ink = label.Ink{Color: p.Paint("actorTextColor", scene.Ink), On: p.boxFillAt(n.x)}
	}
	p.Place(n.name, center.Add(geom.Pt(0, n.stereotype.H/2)), scene.Middle, ink)
	p.Place(n.stereotype, center.Sub(geom.Pt(0, n.name.H/2)), scene.Middle, label.Ink{Color: scene.Muted, On: ink.On})
}

// paintGlyph paints the stick figure, or one of the three robustness symbols.
func (p *painter) paintGlyph(role model.Role, center geom.Point, style scene.Style) {
	const r = glyphRadius
	at := func(x, y float64) geom.Point { return center.Add(geom.Pt(x, y)) }
	style.Width, style.RoundCaps = 1.5, true
	if role == model.Actor {
		p.Draw(style).Circle(at(0, -11), 6.5)
	} else {
		p.Draw(style).Circle(at(0, 2), r)
	}
	style.Fill = scene.None
	switch strokes := p.Draw(style); role {
	case model.Boundary:
		strokes.Polyline(at(-r-8, 2-r), at(-r-8, 2+r)).Polyline(at(-r-8, 2), at(-r, 2))
	case model.Control:
		strokes.Polyline(at(4, -2-r), at(-2, 2-r), at(4, 6-r))
	case model.Entity:
		strokes.Polyline(at(-r, 2+r), at(r, 2+r))
	default:
		strokes.Polyline(at(0, -4.5), at(0, 7)).Polyline(at(-11, 0), at(11, 0)).Polyline(at(-9, 17), at(0, 7), at(9, 17))
	}
}
