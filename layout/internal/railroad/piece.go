package railroad

import (
	"math"
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/railroad"
)

const (
	padX, padY = 10, 5
	chevron    = 4
)

// piece is an expression with its size: the track enters on the left and leaves
// on the right at one level, from which the piece reaches up and down.
type piece struct {
	*model.Expression
	width, up, down float64
	// text is that of a box, or the count under a loop.
	text  label.Block
	items []piece
	// drop is how far below the main line a branch of a choice runs.
	drop float64
	// bypass and loop are how far above and below it a repeat's tracks run, or 0.
	bypass, loop float64
}

func (d *drawing) measure(e *model.Expression) piece {
	p := piece{Expression: e, items: make([]piece, len(e.Items))}
	for i := range p.items {
		p.items[i] = d.measure(&e.Items[i])
	}
	switch e.Kind {
	case model.Sequence:
		p.width = -d.gap
		for _, item := range p.items {
			p.width, p.up, p.down = p.width+d.gap+item.width, max(p.up, item.up), max(p.down, item.down)
		}
	case model.Choice:
		p.up = p.items[0].up
		for i := range p.items {
			item := &p.items[i]
			if i > 0 {
				item.drop = max(p.down+d.clearance+item.up, 2*d.radius)
			}
			p.width, p.down = max(p.width, item.width+4*d.radius), item.drop+item.down
		}
	case model.Repeat:
		d.measureRepeat(&p)
	default:
		d.measureBox(&p)
	}
	return p
}

func (d *drawing) measureBox(p *piece) {
	font, text := d.font, p.Text
	font.Face = [...]scene.Face{model.Terminal: scene.Mono, model.Special: scene.Italic}[p.Kind]
	if p.Kind == model.Terminal && (text == "" || strings.TrimSpace(text) != text) {
		text = `"` + text + `"` // so that blanks show
	}
	p.text = d.Literal(text, font)
	height := max(p.text.H, float64(font.Size*label.LineHeight)) + 2*padY
	p.width, p.up, p.down = max(p.text.W+2*padX, height), height/2, height/2
}

func (d *drawing) measureRepeat(p *piece) {
	item := &p.items[0]
	p.text = d.Literal(count(p.Min, p.Max), label.Font{Size: d.font.Size * 0.85})
	p.width, p.up, p.down = item.width, item.up, item.down
	if p.Max != 1 || p.Min > 1 {
		p.loop = max(item.down+d.clearance+chevron/2, 2*d.radius)
		p.width, p.down = max(p.width, p.text.W)+2*d.radius+2*chevron, p.loop+chevron+p.text.H
	}
	if p.Min == 0 {
		p.bypass = max(item.up+d.clearance, 2*d.radius)
		p.width, p.up = p.width+4*d.radius, p.bypass
	}
}

// count words the bounds of a repeat, unless its tracks say all.
func count(least, most int) string {
	switch {
	case least <= 1 && (most == 1 || most == model.Unbounded):
		return ""
	case most == model.Unbounded:
		return strconv.Itoa(least) + "+ times"
	case least == most:
		return strconv.Itoa(least) + " times"
	}
	return strconv.Itoa(least) + "–" + strconv.Itoa(most) + " times"
}

// drawBetween draws a piece in the middle of a level track from a point to right.
func (d *drawing) drawBetween(p *piece, from geom.Point, right float64) {
	at := geom.Pt((from.X+right-p.width)/2, from.Y)
	d.straight(from, at.X)
	d.draw(p, at)
	d.straight(geom.Pt(at.X+p.width, at.Y), right)
}

func (d *drawing) straight(from geom.Point, right float64) {
	if right-from.X > 0.01 {
		d.track.Polyline(from, geom.Pt(right, from.Y))
	}
}

// draw draws a piece whose track enters at a point.
func (d *drawing) draw(p *piece, at geom.Point) {
	right := at.X + p.width
	switch p.Kind {
	case model.Sequence:
		for i := range p.items {
			if i > 0 {
				d.straight(at, at.X+d.gap)
				at.X += d.gap
			}
			d.draw(&p.items[i], at)
			at.X += p.items[i].width
		}
	case model.Choice:
		d.drawBetween(&p.items[0], at, right)
		for i := 1; i < len(p.items); i++ {
			item := &p.items[i]
			start := geom.Pt((at.X+right-item.width)/2, at.Y+item.drop)
			d.turnOff(at, d.radius, start)
			d.draw(item, start)
			d.turnOff(geom.Pt(right, at.Y), -d.radius, start.Add(geom.Pt(item.width, 0)))
		}
	case model.Repeat:
		d.drawRepeat(p, at)
	default:
		d.drawBox(p, geom.R(at.X, at.Y-p.up, p.width, p.up+p.down))
	}
}

// turnOff adds a track that leaves the main line, turns after a step, and ends level at to.
func (d *drawing) turnOff(from geom.Point, step float64, to geom.Point) {
	x := from.X + step
	d.track.MoveTo(from).QuadTo(geom.Pt(x, from.Y), geom.Pt(x, from.Y+math.Copysign(d.radius, to.Y-from.Y))).
		LineTo(geom.Pt(x, to.Y-math.Copysign(d.radius, to.Y-from.Y))).
		QuadTo(geom.Pt(x, to.Y), geom.Pt(x+math.Copysign(d.radius, to.X-x), to.Y)).LineTo(to)
}

func (d *drawing) drawRepeat(p *piece, at geom.Point) {
	end, middle := geom.Pt(at.X+p.width, at.Y), at.X+p.width/2
	d.drawBetween(&p.items[0], at, end.X)
	inset := d.radius
	if p.bypass > 0 {
		d.turnOff(at, d.radius, geom.Pt(middle, at.Y-p.bypass))
		d.turnOff(end, -d.radius, geom.Pt(middle, at.Y-p.bypass))
		inset += 2 * d.radius
	}
	if p.loop > 0 {
		back := geom.Pt(middle, at.Y+p.loop)
		d.turnOff(geom.Pt(end.X-inset, at.Y), d.radius, back)
		d.turnOff(geom.Pt(at.X+inset, at.Y), -d.radius, back)
		d.track.Polyline(back.Add(geom.Pt(chevron, -chevron)), back.Add(geom.Pt(-chevron/2, 0)), back.Add(geom.Pt(chevron, chevron)))
		d.Place(p.text, back.Add(geom.Pt(0, chevron+p.text.H/2)), scene.Middle, label.Ink{Color: scene.Muted})
	}
}

func (d *drawing) drawBox(p *piece, box geom.Rect) {
	colors := d.boxes[p.Kind]
	style, corner, class := colors.Style(), float64(tile.Corner/2), "nonterminal"
	switch p.Kind {
	case model.Terminal:
		corner, class = d.font.Size, "terminal"
	case model.Special:
		style.Dash, class = [4]float32{4, 3}, "special"
	}
	d.Element(class, p.Text, p.Span)
	d.Draw(style).Rect(box, corner)
	p.text.Draw(d.Scene, box, scene.Middle, colors.Ink())
	d.Close()
}
