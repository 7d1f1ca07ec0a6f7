// Package ishikawa lays out fishbone diagrams.
package ishikawa

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/ishikawa"
)

const (
	slant    = 0.375 // how far a bone leans back for each unit of its height
	wrap     = 13    // ems
	indent   = 16
	rowGap   = 4
	ribGap   = 12
	boneGap  = 14 // between a bone and the text beside it
	shortest = 56
)

// bone is a category. Even ones rise from the spine, and odd ones hang from it.
type bone struct {
	cause *model.Cause
	text  label.Block
	ribs  []rib
	// height is what its ribs need along it, and width beside it.
	height, width float64
}

// rib is a cause, written on a level line, with its own causes as an outline below.
type rib struct {
	causes []model.Cause
	texts  []label.Block
	size   geom.Size
}

// Draw draws the effect as the head, on the right, and the categories in pairs from the tail.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	if d.Effect.Value == "" {
		return nil
	}
	effect := c.Label(d.Effect, c.Sized(1.15, scene.Bold), 10*c.Font.Size)
	bones := measure(c, d.Causes)
	least := max(shortest, tile.Size(effect).H/2+2*ribGap)
	heights := [2]float64{least, least}
	for i := range bones {
		heights[i%2] = max(heights[i%2], bones[i].height)
	}
	x := 0.0
	for pair := 0; pair < len(bones); pair += 2 {
		both := bones[pair:min(pair+2, len(bones))]
		step := 0.0
		for side := range both {
			step = max(step, both[side].width)
			if pair > 0 {
				step = max(step, (tile.Size(bones[pair+side-2].text).W+tile.Size(both[side].text).W)/2+boneGap)
			}
		}
		x += step
		for side := range both {
			tip := geom.Pt(x-float64(slant*heights[side]), float64(heights[side]*float64(2*side-1)))
			both[side].draw(c, geom.Pt(x, 0), tip, tile.Series(pair+side))
		}
	}
	drawFish(c, d, effect, x+shortest)
	return nil
}

func measure(c *canvas.Canvas, causes []model.Cause) []bone {
	var bones []bone
	texts := make([]label.Block, len(causes))
	for i := range causes {
		cause := &causes[i]
		font := [...]label.Font{c.Sized(1, scene.Bold), c.Font, c.Sized(0.9, 0)}[min(cause.Depth, 2)]
		texts[i] = c.Label(cause.Text, font, wrap*c.Font.Size)
		if cause.Depth == 0 {
			bones = append(bones, bone{cause: cause, text: texts[i], height: 2 * ribGap, width: shortest})
			continue
		}
		b := &bones[len(bones)-1]
		if cause.Depth == 1 {
			b.ribs = append(b.ribs, rib{causes: causes[i:i], texts: texts[i:i]})
			b.height += ribGap
		}
		r := &b.ribs[len(b.ribs)-1]
		r.causes, r.texts = r.causes[:len(r.causes)+1], r.texts[:len(r.texts)+1]
		r.size.W = max(r.size.W, float64(indent*(cause.Depth-1))+texts[i].W)
		r.size.H += texts[i].H + rowGap
		b.height += texts[i].H + rowGap
		b.width = max(b.width, r.size.W+float64(slant*r.size.H)+3*boneGap)
	}
	return bones
}

// draw draws the bone from its root on the spine, with its ribs spread along it from the top down.
func (b *bone) draw(c *canvas.Canvas, root, tip geom.Point, colors tile.Colors) {
	c.Element("category", b.cause.Text.Value, b.cause.Text.Span)
	c.Draw(scene.Style{Stroke: colors.Strong, Width: 2}).Polyline(root, tip)
	size := tile.Size(b.text)
	box := geom.R(tip.X-size.W/2, tip.Y, size.W, size.H)
	if tip.Y < 0 {
		box.Y -= size.H
	}
	tile.Draw(c, box, b.text, colors)
	boneX := func(y float64) float64 { return root.Lerp(tip, y/tip.Y).X }
	spare := (max(tip.Y, -tip.Y) - b.height) / float64(len(b.ribs)+1)
	y := min(tip.Y, 0) + ribGap
	guides := tile.Guides{Path: c.Draw(scene.Style{Stroke: colors.Strong, Width: 1.25})}
	for _, r := range b.ribs {
		y += spare + ribGap/2
		left := min(boneX(y), boneX(y+r.size.H)) - boneGap - r.size.W
		level := y + r.texts[0].H + rowGap/2
		guides.Path.Polyline(geom.Pt(left, level), geom.Pt(boneX(level), level))
		r.draw(c, geom.Pt(left, y), &guides)
		y += r.size.H + ribGap/2
	}
	c.Close()
}

func (r *rib) draw(c *canvas.Canvas, at geom.Point, guides *tile.Guides) {
	for i, cause := range r.causes {
		depth, ink := cause.Depth-1, label.Ink{Color: scene.Ink}
		box := geom.R(at.X+float64(indent*depth), at.Y, r.texts[i].W, r.texts[i].H)
		if depth > 0 {
			box.Y, ink.Color = box.Y+rowGap/2, scene.Muted
		}
		at.Y += box.H + rowGap
		guides.Row(depth, geom.Pt(box.X-rowGap, box.Center().Y), geom.Pt(box.X+rowGap, box.Bottom()+rowGap/2))
		c.Element("cause", cause.Text.Value, cause.Text.Span)
		r.texts[i].Draw(c.Scene, box, scene.Left, ink)
		c.Close()
	}
}

// drawFish draws the tail, the spine and, from neck on, the head.
func drawFish(c *canvas.Canvas, d *model.Diagram, effect label.Block, neck float64) {
	const tail = 18
	colors := tile.Colors{Text: scene.Ink, Strong: scene.Line}.Solid()
	marker.Line(c.Scene, []geom.Point{{}, {X: neck}}, 0, marker.None, marker.Arrow, scene.Style{Stroke: scene.Line, Width: 3})
	c.Draw(colors.Style()).Polygon(geom.Pt(4, 0), geom.Pt(-1.5*tail, -tail), geom.Pt(-tail, 0), geom.Pt(-1.5*tail, tail))
	size := tile.Size(effect)
	box := geom.R(neck, -size.H/2-ribGap, size.W, size.H+2*ribGap)
	c.Element("effect", d.Effect.Value, d.Effect.Span)
	c.Draw(colors.Style()).MoveTo(geom.Pt(box.X, box.Y)).
		Arc(geom.Pt(box.Right()-tile.PadX, 0), box.H/2, box.H/2, -math.Pi/2, math.Pi/2).LineTo(geom.Pt(box.X, box.Bottom())).Close()
	effect.Draw(c.Scene, box.Move(geom.Pt(rowGap, 0)), scene.Middle, colors.Ink())
	c.Close()
}
