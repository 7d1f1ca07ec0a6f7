package architecture

import (
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/route"
	"github.com/undine/undine/layout/layered"
	model "github.com/undine/undine/parser/architecture"
)

func (b box) rect() geom.Rect {
	return geom.R(float64(b.at[0]), float64(b.at[1]), float64(b.size[0]), float64(b.size[1]))
}

func (it *item) middle() geom.Point {
	return geom.Pt(float64(it.at[0]+it.centre[0]), float64(it.at[1]+it.centre[1]))
}

// body returns the box at which edges meet an item. A service's is as wide as
// its icon, and reaches down past its label.
func (l *diagram) body(i int) geom.Rect {
	it := &l.items[i]
	if l.Items[i].Kind == model.Junction {
		return geom.Around(it.middle(), junctionSize, junctionSize)
	}
	return it.rect().Grow(l.tileSize(i).W/2-float64(it.centre[0]), 0)
}

func (l *diagram) port(end model.End) route.Port {
	box, at := l.body(end.Item), l.items[end.Item].middle()
	if end.AtGroup {
		box = l.items[l.Items[end.Item].Parent].rect()
	}
	switch end.Side {
	case model.Left:
		return route.Port{At: geom.Pt(box.X, at.Y), Out: geom.Pt(-1, 0)}
	case model.Right:
		return route.Port{At: geom.Pt(box.Right(), at.Y), Out: geom.Pt(1, 0)}
	case model.Top:
		return route.Port{At: geom.Pt(at.X, box.Y), Out: geom.Pt(0, -1)}
	default:
		return route.Port{At: geom.Pt(at.X, box.Bottom()), Out: geom.Pt(0, 1)}
	}
}

// route tells the graph where its parts lie, and finds the edges' ways between them.
func (l *diagram) route() error {
	var r route.Router
	placed := &l.graph.Placed
	for i := range l.items {
		it := &l.items[i]
		if box := it.rect(); l.Items[i].Kind == model.Group {
			size := l.titleSize(i)
			title := geom.R(box.X+titleInset, box.Y+titleInset, size.W, size.H)
			placed.Groups = append(placed.Groups, layered.Frame{Box: box, Title: title})
			r.Frame(box)
			r.Avoid(title)
		} else {
			placed.Nodes = append(placed.Nodes, l.body(i))
			r.Avoid(l.body(i))
			r.Avoid(geom.R(it.middle().X-it.text.W/2, box.Bottom()-it.text.H, it.text.W, it.text.H))
		}
	}
	for _, e := range l.Edges {
		if err := l.Context.Err(); err != nil {
			return err
		}
		placed.Edges = append(placed.Edges, layered.Route{Points: r.Connect(l.port(e.From), l.port(e.To))})
	}
	l.placeLabels(&r)
	return nil
}

// placeLabels puts labels on their edges, and as near as it can those that have no room there.
func (l *diagram) placeLabels(r *route.Router) {
	var crowded []*geom.Rect
	for i := range l.graph.Edges {
		if size, edge := graph.PillSize(l.graph.Edges[i].Label), &l.graph.Placed.Edges[i]; size.H > 0 {
			var free bool
			if edge.Label, free = r.Label(edge.Points, size); !free {
				crowded = append(crowded, &edge.Label)
			}
		}
	}
	if len(crowded) == 0 {
		return
	}
	var placer chart.Placer
	for _, box := range r.Solids() {
		placer.Avoid(box)
	}
	for _, box := range crowded {
		*box, _ = placer.Place(geom.Size{W: box.W, H: box.H}, box.Center(), 2, chart.Top)
	}
}
