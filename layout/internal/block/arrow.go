package block

import (
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/block"
)

// The measures of a broad arrow's points.
const (
	pointLength = 16
	barb        = 6 // how far a point is wider than its neck, on each side
	// An arrow that points along both axes has thin necks, so that its points keep apart.
	thinNeck, thinNeckLength = 10, 5
)

// arrow makes a node a broad arrow round its label.
func (l *diagram) arrow(node graph.Node, ways model.Ways) graph.Node {
	both := ways&(model.Up|model.Down) != 0 && ways&(model.Left|model.Right) != 0
	reach := func(way, opposite model.Ways) float64 {
		switch {
		case ways&way != 0:
			return pointLength
		case both || ways&opposite != 0:
			return 0
		}
		return barb
	}
	top, bottom := reach(model.Up, model.Down), reach(model.Down, model.Up)
	left, right := reach(model.Left, model.Right), reach(model.Right, model.Left)
	shaft := func(box geom.Rect) geom.Rect {
		return geom.R(box.X+left, box.Y+top, box.W-left-right, box.H-top-bottom)
	}
	text, look := node.Label, node.Look
	node.Size = geom.Size{W: max(text.W+14, 24) + left + right, H: max(text.H+6, 24) + top + bottom}
	node.Outline = func(p *geom.Path, box geom.Rect) { traceArrow(p, shaft(box), ways, both) }
	node.Draw = func(box geom.Rect, behind scene.Paint) {
		traceArrow(l.Draw(look.Style), shaft(box), ways, both)
		text.Draw(l.Scene, shaft(box), scene.Middle, look.Ink(behind))
	}
	return node
}

// traceArrow goes clockwise round a shaft, with a point on each side in ways.
func traceArrow(p *geom.Path, shaft geom.Rect, ways model.Ways, thin bool) {
	right, bottom := shaft.Right(), shaft.Bottom()
	corners := [...]geom.Point{{X: shaft.X, Y: shaft.Y}, {X: right, Y: shaft.Y}, {X: right, Y: bottom}, {X: shaft.X, Y: bottom}}
	p.MoveTo(corners[0])
	for side, from := range corners {
		to := corners[(side+1)%len(corners)]
		if ways&(model.Up<<side) != 0 {
			middle, along := from.Lerp(to, 0.5), to.Sub(from).Unit()
			at := func(x, y float64) geom.Point { return middle.Add(along.Mul(x)).Sub(along.Normal().Mul(y)) }
			half, neck := to.Sub(from).Len()/2, 0.0
			if thin {
				half, neck = thinNeck/2, thinNeckLength
			}
			p.LineTo(at(-half, 0)).LineTo(at(-half, neck)).LineTo(at(-half-barb, neck)).LineTo(at(0, pointLength)).
				LineTo(at(half+barb, neck)).LineTo(at(half, neck)).LineTo(at(half, 0))
		}
		p.LineTo(to)
	}
	p.Close()
}
