package graph

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/layout/scene"
)

// Curve is the way that an edge takes its corners.
type Curve uint8

// The curves. The zero Curve is the graph's, and Rounded if that is zero too.
const (
	Rounded Curve = iota + 1
	Square
	Smooth
	Slanted
)

// CurveNamed returns the curve nearest to one of Mermaid's, or zero.
func CurveNamed(name string) Curve {
	switch name {
	case "rounded":
		return Rounded
	case "step", "stepBefore", "stepAfter":
		return Square
	case "linear":
		return Slanted
	case "basis", "bumpX", "bumpY", "cardinal", "catmullRom", "monotoneX", "monotoneY", "natural":
		return Smooth
	}
	return 0
}

// radii are the most that each curve cuts off a corner, which keeps it clear of
// a box that the route passes at the usual distance.
var radii = [...]float64{Rounded: 8, Smooth: 36, Slanted: 18}

func (g *Graph) id(ref Ref) string {
	if i, ok := ref.Node(); ok {
		return g.Nodes[i].ID
	}
	i, _ := ref.Group()
	return g.Groups[i].ID
}

// nameEdges fills ids. The made-up names share one allocation.
func (g *Graph) nameEdges() {
	clear(g.repeats)
	var names strings.Builder
	names.Grow(24 * len(g.Edges))
	for i := range g.Edges {
		e, start := &g.Edges[i], names.Len()
		ends := [2]Ref{e.From, e.To}
		g.repeats[ends]++
		names.WriteString(g.id(e.From))
		names.WriteString("->")
		names.WriteString(g.id(e.To))
		if n := g.repeats[ends]; n > 1 {
			names.WriteString("#")
			names.WriteString(strconv.Itoa(n))
		}
		g.ids = append(g.ids, cmp.Or(e.ID, names.String()[start:]))
	}
}

func (g *Graph) paintEdge(i int) {
	e, class := &g.Edges[i], "edge"
	if e.Invisible {
		class = "edge invisible"
	}
	group := g.open(class, g.ids[i], &e.Element)
	defer g.c.Close()
	group.From, group.To = g.id(e.From), g.id(e.To)
	g.route = append(g.route[:0], g.Placed.Edges[i].Points...)
	route := g.route
	if e.Invisible || len(route) < 2 {
		return
	}
	last := len(route) - 1
	route[0], route[last] = g.reach(e.From, route[1], route[0]), g.reach(e.To, route[last-1], route[last])
	line, curve := e.Look.Style, cmp.Or(e.Curve, g.Curve, Rounded)
	line.Fill = scene.None
	path := marker.Line(g.c.Scene, route, radii[curve], e.Tail, e.Head, line)
	if curve == Slanted {
		bevel(path)
	}
	g.hops.add(path)
}

// reach carries the end of a route on from a node's box to its true outline.
func (g *Graph) reach(ref Ref, from, end geom.Point) geom.Point {
	i, ok := ref.Node()
	if !ok {
		return end
	}
	n, box := &g.Nodes[i], g.Placed.Nodes[i]
	switch {
	case n.Outline != nil:
		n.Outline(g.outline.Reset(), box)
	case n.plainBox():
		g.outline.Reset().Rect(box, n.Look.Radius)
	default:
		shape.Outline(g.outline.Reset(), n.Shape, box)
	}
	hit := shape.Meet(&g.outline, from, end)
	return hit.Add(from.Sub(hit).Unit().Mul(float64(n.Look.Width) / 2))
}

// bevel replaces the round corners of a path by their chords.
func bevel(p *geom.Path) {
	read := 0
	for i, verb := range p.Verbs {
		read += verb.Arity()
		p.Points[i] = p.Points[read-1]
		p.Verbs[i] = min(verb, geom.Line)
	}
	p.Points = p.Points[:len(p.Verbs)]
}

func (g *Graph) paintLabels(i int) {
	e, route := &g.Edges[i], &g.Placed.Edges[i]
	if e.Label.H+e.TailLabel.H+e.HeadLabel.H == 0 {
		return
	}
	g.open("edgeLabel", g.ids[i], &e.Element)
	if e.Label.H > 0 {
		pill := scene.Style{Fill: cmp.Or(e.Look.Fill, scene.LabelFill), Stroke: scene.LabelStroke}
		g.c.Draw(pill).Rect(route.Label, e.Look.Radius)
		g.c.Place(e.Label, route.Label.Center(), scene.Middle, label.Ink{Color: e.Look.Text, On: pill.Fill})
	}
	e.TailLabel.Draw(g.c.Scene, route.TailLabel, scene.Middle, label.Ink{Color: e.Look.Text, On: g.beside(e.From)})
	e.HeadLabel.Draw(g.c.Scene, route.HeadLabel, scene.Middle, label.Ink{Color: e.Look.Text, On: g.beside(e.To)})
	g.c.Close()
}

// beside returns the fill round a node or a group.
func (g *Graph) beside(ref Ref) scene.Paint {
	if i, ok := ref.Node(); ok {
		return g.behind(g.Nodes[i].Parent)
	}
	i, _ := ref.Group()
	return g.behind(g.Groups[i].Parent)
}
