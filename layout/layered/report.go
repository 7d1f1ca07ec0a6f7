package layered

import (
	"slices"

	"github.com/undine/undine/layout/geom"
)

// report moves everything from its part to the page, and joins the links of
// each edge.
func (e *engine) report(out *Result) {
	total := e.items[e.root()].box
	out.Size = geom.Size{W: float64(total.w), H: float64(total.h)}
	out.Nodes = zeroed(out.Nodes, len(e.graph.Nodes))
	out.Groups = zeroed(out.Groups, len(e.graph.Groups))
	out.Edges = zeroed(out.Edges, len(e.edges))
	for _, i := range e.sequence {
		it := &e.items[i]
		it.box.point = it.box.add(e.corner(it.part))
		if i < len(out.Nodes) {
			out.Nodes[i] = it.box.export(point{})
		} else {
			out.Groups[i-len(out.Nodes)] = Frame{Box: it.box.export(point{}), Title: it.title.exportText(it.box.point)}
		}
	}
	out.points = slices.Grow(out.points[:0], len(e.points))
	for i, edge := range e.edges {
		if !e.graph.Edges[i].Invisible {
			out.Edges[i] = e.joinLinks(e.links[edge.links.start:edge.links.end], out)
		}
	}
}

// corner returns where a part is on the page, once its group is.
func (e *engine) corner(p int) point { return e.parts[p].box.add(e.items[e.parts[p].home].box.point) }

func (e *engine) joinLinks(links []link, out *Result) (route Route) {
	line := out.points[len(out.points):]
	for i := range links {
		l := &links[i]
		corner := e.corner(e.items[l.item()].part)
		if e.hasGatePoint(l) {
			e.reachFrame(l)
		}
		points := e.points[l.points.start:l.points.end]
		if l.reversed {
			slices.Reverse(points)
		}
		for _, p := range points {
			line = extend(line, geom.Pt(float64(p.x+corner.x), float64(p.y+corner.y)))
		}
		if l.main {
			route.Label = l.label.exportText(corner)
		}
		if i == 0 {
			route.TailLabel = l.endLabel[l.tail()].exportText(corner)
		}
		route.HeadLabel = l.endLabel[1-l.tail()].exportText(corner)
	}
	out.points = out.points[:len(out.points)+len(line)]
	route.Points = slices.Clip(line)
	return route
}

// extend adds p to a line, and keeps only its corners.
func extend(line []geom.Point, p geom.Point) []geom.Point {
	if n := len(line); n >= 2 {
		if a, b := line[n-2], line[n-1]; a.X == b.X && b.X == p.X || a.Y == b.Y && b.Y == p.Y {
			line = line[:n-1]
		}
	}
	return append(line, p)
}

func (r rect) export(corner point) geom.Rect {
	return geom.R(float64(r.x+corner.x), float64(r.y+corner.y), float64(r.w), float64(r.h))
}

// exportText is export for a text that may be missing.
func (r rect) exportText(corner point) geom.Rect {
	if r.empty() {
		return geom.Rect{}
	}
	return r.export(corner)
}
