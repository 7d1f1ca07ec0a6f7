package graph

import (
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/figure"
)

// Paint draws the graph as it lies in Placed: groups, nodes, edges, and last
// the edges' labels.
func (g *Graph) Paint() {
	const itemsEach = 5 // about: a group and its end, a shape, and a label or a marker
	g.c.Items = slices.Grow(g.c.Items, itemsEach*(len(g.Groups)+len(g.Nodes)+len(g.Edges)))
	g.inside = append(g.inside[:0], make([]scene.Paint, len(g.Groups))...)
	g.painted = append(g.painted[:0], make([]bool, len(g.Groups))...)
	for i := range g.Groups {
		g.paintGroup(i)
	}
	for i := range g.Nodes {
		g.paintNode(&g.Nodes[i], g.Placed.Nodes[i])
	}
	g.ids = slices.Grow(g.ids[:0], len(g.Edges))
	g.nameEdges()
	g.findUprights()
	for i := range g.Edges {
		g.paintEdge(i)
	}
	for i := range g.Edges {
		g.paintLabels(i)
	}
}

func (g *Graph) open(class, id string, e *Element) *scene.Group {
	group := g.c.Element(class, id, e.Span)
	canvas.Attach(group, e.Link)
	return group
}

// behind returns the fill that the content of a group lies on.
func (g *Graph) behind(parent Ref) scene.Paint {
	if i, ok := parent.Group(); ok {
		g.paintGroup(i)
		return g.inside[i]
	}
	return scene.None
}

// paintGroup draws a group, after those that hold it.
func (g *Graph) paintGroup(i int) {
	if g.painted[i] {
		return
	}
	g.painted[i] = true
	group, frame := &g.Groups[i], g.Placed.Groups[i]
	behind, look := g.behind(group.Parent), group.Look
	if group.Hidden {
		g.inside[i] = behind
		return
	}
	if group.Draw == nil && look.Fill == scene.GroupFill && (behind == scene.GroupFill || behind.IsZone()) {
		look.Fill = scene.Background
	}
	ink := look.Ink(behind)
	g.inside[i] = ink.On
	g.open("cluster", group.ID, &group.Element)
	if group.Draw != nil {
		group.Draw(frame, behind)
	} else {
		g.c.Draw(look.Style).Rect(frame.Box, look.Radius)
		group.Title.Draw(g.c.Scene, frame.Title, scene.Middle, ink)
	}
	g.c.Close()
}

func (g *Graph) paintNode(n *Node, box geom.Rect) {
	behind := g.behind(n.Parent)
	if element := g.open("node", n.ID, &n.Element); n.holdsOthers {
		element.Class = "cluster"
	}
	defer g.c.Close()
	if n.Draw != nil {
		n.Draw(box, behind)
		return
	}
	if n.plainBox() {
		g.c.Draw(n.Look.Style).Rect(box, n.Look.Radius)
	} else {
		shape.Draw(g.c.Scene, n.Shape, box, n.Look.Style)
	}
	ink := n.Look.Ink(behind)
	if !shape.Filled(n.Shape) {
		ink.On = behind
	}
	align := scene.Middle
	if n.Shape == figure.Note { // which often holds a list
		align = scene.Left
	}
	n.Label.Draw(g.c.Scene, geom.Around(shape.LabelCenter(n.Shape, box, n.Label.Size), n.Label.W, n.Label.H), align, ink)
}

// plainBox reports whether the node is a rectangle with the corners of its look.
func (n *Node) plainBox() bool {
	return n.Shape == figure.Rect || n.Shape == figure.Rounded && n.Look.Radius != shape.Corner && n.Look.Radius != 0
}
