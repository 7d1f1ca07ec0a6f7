package graph

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/figure"
)

// Captioned makes n a picture of the given size, such as an icon, with its Label
// under or above it. Edges end at the picture or the label, whichever they meet.
func (g *Graph) Captioned(n Node, picture geom.Size, above bool, draw func(frame geom.Rect, behind scene.Paint)) Node {
	const gap = 4
	caption, color := n.Label, n.Look.Text
	n.Shape, n.Size = figure.Circle, picture // for its ports
	if caption.H > 0 {
		n.Size = geom.Size{W: max(picture.W, caption.W+2*gap), H: picture.H + caption.H + 2*gap}
	}
	width := n.Size.W
	parts := func(box geom.Rect) (frame, text geom.Rect) {
		frame = geom.R(box.Center().X-picture.W/2, box.Y, picture.W, picture.H)
		text = geom.R(box.Center().X-width/2, frame.Bottom(), width, box.H-picture.H)
		if above {
			text.Y, frame.Y = box.Y, box.Y+text.H
		}
		return frame, text
	}
	n.Outline = func(p *geom.Path, box geom.Rect) {
		frame, text := parts(box)
		if p.Rect(frame, 0); caption.H > 0 {
			p.Rect(text, 0)
		}
	}
	n.Draw = func(box geom.Rect, behind scene.Paint) {
		// Unpainted, this gives the node its extent for whoever reads the drawing.
		g.c.Draw(scene.Style{}).Rect(box, 0)
		frame, text := parts(box)
		draw(frame, behind)
		caption.Draw(g.c.Scene, text, scene.Middle, label.Ink{Color: color, On: behind})
	}
	return n
}
