package graph

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

var directions = [...]layered.Direction{
	ast.TopDown: layered.Down, ast.BottomUp: layered.Up, ast.LeftRight: layered.Right, ast.RightLeft: layered.Left,
}

// Place works out where everything lies, into Placed.
func (g *Graph) Place(direction ast.Direction) error {
	if g.err != nil {
		return g.err
	}
	in := &g.input
	*in = layered.Graph{
		Direction: directions[direction], Spacing: g.Spacing, Lanes: g.Lanes, Flush: g.Flush,
		Nodes: slices.Grow(in.Nodes[:0], len(g.Nodes)), Groups: in.Groups[:0], Edges: slices.Grow(in.Edges[:0], len(g.Edges)),
	}
	for i := range g.Nodes {
		n := &g.Nodes[i]
		size := n.Size
		if n.Shape == figure.Fork && g.flow(n.Parent, direction) >= ast.LeftRight {
			size.W, size.H = size.H, size.W
		}
		in.Nodes = append(in.Nodes, layered.Node{Size: size, Parent: n.Parent, Ports: shape.Ports(n.Shape)})
	}
	for i := range g.Groups {
		group := &g.Groups[i]
		in.Groups = append(in.Groups, layered.Group{
			Parent: group.Parent, Title: cmp.Or(group.TitleSize, group.Title.Size),
			Padding: group.Padding, Direction: directions[group.Direction],
		})
	}
	for i := range g.Edges {
		in.Edges = append(in.Edges, g.Edges[i].input())
	}
	if err := layered.Layout(g.c.Context, in, &g.Placed); errors.Is(err, layered.ErrTangled) {
		return &ast.LimitError{Limit: "crossings of the borders of nested groups", Max: layered.MaxTangle}
	} else if err != nil {
		return err
	}
	for i := range g.Edges {
		if route := &g.Placed.Edges[i]; g.Edges[i].Reversed {
			slices.Reverse(route.Points)
			route.TailLabel, route.HeadLabel = route.HeadLabel, route.TailLabel
		}
	}
	g.alignTitles()
	return nil
}

// flow returns the direction inside a group.
func (g *Graph) flow(parent Ref, outermost ast.Direction) ast.Direction {
	for range g.Groups {
		i, ok := parent.Group()
		if !ok {
			break
		}
		if own := g.Groups[i].Direction; own != ast.Unset {
			return own
		}
		parent = g.Groups[i].Parent
	}
	return outermost
}

func (e *Edge) input() layered.Edge {
	in := layered.Edge{
		From: e.From, To: e.To, MinLen: e.MinLen, Weight: e.Weight, Invisible: e.Invisible,
		Frontal: e.Tail == marker.Triangle || e.Head == marker.Triangle,
		Label:   PillSize(e.Label), Style: fingerprint(e.Look.Style),
		Tail: layered.End{Marker: e.Tail.Size(e.Look.Width), Label: padded(e.TailLabel.Size)},
		Head: layered.End{Marker: e.Head.Size(e.Look.Width), Label: padded(e.HeadLabel.Size)},
	}
	// Between two markers and a label, too little might be left to show the dashes.
	if dash := e.Look.Dash; e.Tail != marker.None && e.Head != marker.None && e.Label.H > 0 {
		in.Tail.Marker.W += float64(min(dash[0], 4))
		in.Head.Marker.W += float64(min(dash[0], 4))
	}
	// Markers of one size must not pass for the same.
	in.Style ^= uint32(e.Tail)<<8 | uint32(e.Head)
	if e.Reversed {
		in.From, in.To, in.Tail, in.Head = in.To, in.From, in.Head, in.Tail
	}
	return in
}

// padded keeps the label at an edge's end off the marker beside it.
func padded(text geom.Size) geom.Size {
	if text.H > 0 {
		text.W += 6
	}
	return text
}

// fingerprint is equal for lines that look alike.
func fingerprint(line scene.Style) uint32 {
	const mix = 0x9e3779b97f4a7c15
	sum := uint64(line.Stroke) * mix
	for _, n := range [...]float32{line.Width, line.Dash[0], line.Dash[1]} {
		sum = (sum ^ sum>>32 ^ uint64(math.Float32bits(n))) * mix
	}
	return uint32(sum >> 32)
}
