package document

import (
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/route"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/document"
)

// link has the values of an edge: it runs from a member's row in its holder to the target's box.
type link struct{ holder, member, target int }

// addEdges adds the edges of aliases, or else all the others.
func (t *tree) addEdges(aliases bool) {
	for holder := range t.Values {
		for _, m := range t.Values[holder].Members {
			if (t.Values[m].Kind == model.Alias) == aliases {
				t.addEdge(link{holder, m, m})
			}
		}
	}
}

func (t *tree) addEdge(l link) {
	v, look := &t.Values[l.member], t.graph.EdgeLook()
	if v.Kind == model.Alias {
		l.target, look.Dash = v.Target, graph.Dashed
	}
	if from, to := t.places[l.holder].box, t.places[l.target].box; from != 0 && to != 0 {
		t.graph.AddEdge(graph.Edge{Element: graph.Element{Span: v.Span}, From: from, To: to, Look: look, Head: marker.Arrow})
		t.links = append(t.links, l)
	}
}

func (t *tree) boxOf(value int) geom.Rect {
	i, _ := t.places[value].box.Node()
	return t.graph.Placed.Nodes[i]
}

// leaveFromRows routes the edges of a sideways layout again, each from its own row.
func (t *tree) leaveFromRows(direction ast.Direction) {
	const corner = 10
	var r route.Router
	for _, box := range t.graph.Placed.Nodes {
		r.Avoid(box)
	}
	routes := t.graph.Placed.Edges[:0]
	for _, l := range t.links {
		holder, target := t.boxOf(l.holder), t.boxOf(l.target)
		out := geom.Pt(1, 0)
		if target.Right() < holder.X || direction == ast.RightLeft && target.X <= holder.Right() {
			out.X = -1
		}
		from, to := route.Middle(holder, out), route.Middle(target, out.Mul(-1))
		from.At.Y = holder.Bottom() - t.places[l.holder].body + t.places[l.member].row
		// An edge goes straight across if it can, and else to the heading.
		if to.At.Y = from.At.Y; l.target != l.member || to.At.Y < target.Y+corner || to.At.Y > target.Bottom()-corner {
			to.At.Y = target.Y + (target.H-t.places[l.target].body)/2
		}
		routes = append(routes, layered.Route{Points: r.Connect(from, to)})
	}
	t.graph.Placed.Edges = routes
}
