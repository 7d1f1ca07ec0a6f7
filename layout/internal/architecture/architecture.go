// Package architecture lays out architecture diagrams. The sides that edges name
// say what lies beside what; each group is placed alone, and is then one box in
// the group round it.
package architecture

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/architecture"
)

const (
	labelGap     = 4
	junctionSize = 6
	titleInset   = 10
	titleIcon    = 20
	titleGap     = 6
)

type diagram struct {
	*canvas.Canvas
	*model.Diagram
	graph *graph.Graph
	items []item
	icons map[string]*icon.Icon
	// contents has the diagram's, and then each group's.
	contents []content
	tile     float64
	padding  int
	// gap is the least room between boxes.
	gap vec
}

type item struct {
	box
	// centre is the middle of the icon, within the box.
	centre         vec
	text, iconText label.Block
	ref            graph.Ref
	// number is the box's within its level, and depth the number of groups round it.
	number, depth int
	sides         [4]socket
}

// socket is the straight edges at one side of an item, with their fan's number from 1.
type socket struct{ edges, fan int }

// Draw lays out an architecture diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("architecture")
	c.Font.Size = config.Number("fontSize", c.Font.Size, 4, 200)
	l := &diagram{Canvas: c, Diagram: d, graph: graph.New(c, config), items: make([]item, len(d.Items)), icons: map[string]*icon.Icon{}}
	defer l.graph.Release()
	l.tile = float64(int(config.Number("iconSize", 56, 16, 600)) &^ 1)
	l.padding = int(config.Number("padding", 20, 4, 600))
	separation := int(config.Number("nodeSeparation", 44, 40, 2000))
	l.gap = vec{separation, separation}
	for i := range d.Items {
		if d.Items[i].Kind == model.Group {
			l.addGroup(i)
		} else {
			l.addNode(i)
		}
	}
	for i := range d.Edges {
		l.addEdge(&d.Edges[i])
	}
	l.contents = make([]content, len(l.graph.Groups)+1)
	l.place()
	if err := l.route(); err != nil {
		return err
	}
	l.graph.Paint()
	return nil
}

func (l *diagram) parentOf(i int) graph.Ref {
	if parent := l.Items[i].Parent; parent >= 0 {
		return l.items[parent].ref
	}
	return 0
}

func (l *diagram) addGroup(i int) {
	g, it, look := &l.Items[i], &l.items[i], l.graph.GroupLook()
	look.Stroke = l.Paint("archGroupBorderColor", look.Stroke)
	look.Width = float32(l.Variables().Number("archGroupBorderWidth", 1, 0.5, 20))
	if g.Parent >= 0 && l.graph.Groups[g.Parent].Look.Fill == scene.GroupFill {
		look.Fill = scene.Background
	}
	it.text = l.Label(g.Label, look.Font, 16*look.Font.Size)
	draw := func(frame layered.Frame, _ scene.Paint) {
		l.Canvas.Draw(look.Style).Rect(frame.Box, look.Radius)
		title := frame.Title
		if g.Icon.Value != "" {
			l.drawIcon(g, geom.R(title.X, title.Center().Y-titleIcon/2, titleIcon, titleIcon), look.Text.LegibleOn(look.Fill))
			title.X += titleIcon + titleGap
		}
		it.text.Draw(l.Scene, title, scene.Left, label.Ink{Color: look.Text, On: look.Fill})
	}
	it.ref = l.graph.AddGroup(graph.Group{Element: graph.Element{ID: g.ID, Span: g.Span}, Parent: l.parentOf(i), Look: look, Draw: draw})
}

func (l *diagram) titleSize(group int) geom.Size {
	size := whole(l.items[group].text.Size)
	if l.Items[group].Icon.Value != "" {
		return geom.Size{W: size.W + titleIcon + titleGap, H: max(size.H, titleIcon)}
	}
	return size
}

func (l *diagram) drawIcon(of *model.Item, box geom.Rect, color scene.Paint) {
	switch name := of.Icon.Value; name {
	case "", "blank":
	case "unknown":
		l.Place(l.Literal("?", label.Font{Size: box.H * 0.7, Face: scene.Bold}), box.Center(), scene.Middle, label.Ink{Color: scene.Muted})
	default:
		// A diagram uses few icons many times, and each is read once.
		if l.icons[name] == nil {
			if l.icons[name] = l.FindIcon(name, of.Icon.Span); l.icons[name] == nil {
				l.icons[name] = icon.Fallback()
			}
		}
		l.icons[name].Draw(l.Scene, box, color)
	}
}

func (l *diagram) addNode(i int) {
	// Services are given one width, if their labels allow, so that they line up.
	const usualEms, wrapEms = 6, 9
	s, it := &l.Items[i], &l.items[i]
	node := graph.Node{Element: graph.Element{ID: s.ID, Span: s.Span}, Parent: l.parentOf(i)}
	if s.Kind == model.Junction {
		it.size, it.centre = vec{2 * junctionSize, 2 * junctionSize}, vec{junctionSize, junctionSize}
		node.Draw = l.drawJunction
	} else {
		it.text = l.Label(s.Label, l.Font, max(wrapEms*l.Font.Size, l.tile))
		it.iconText = l.Label(s.IconText, l.Sized(0.86, scene.Bold), max(l.tile, usualEms*l.Font.Size))
		tile, text := l.tileSize(i), whole(it.text.Size)
		half := int(max(tile.W, text.W, usualEms*l.Font.Size)+1) / 2
		it.size, it.centre = vec{2 * half, int(tile.H + text.H + min(text.H, labelGap))}, vec{half, int(tile.H) / 2}
		node.Draw = func(box geom.Rect, behind scene.Paint) { l.drawService(i, box, behind) }
	}
	it.ref = l.graph.AddNode(node)
}

// tileSize returns the size of the square that holds an icon, which grows to hold text.
func (l *diagram) tileSize(i int) geom.Size {
	text := l.items[i].iconText
	even := func(length float64) float64 { return max(l.tile, float64(int(length+14)&^1)) }
	return geom.Size{W: even(text.W), H: even(text.H)}
}

func (l *diagram) drawJunction(box geom.Rect, _ scene.Paint) {
	l.Canvas.Draw(scene.Style{Fill: l.Paint("archEdgeColor", scene.Line)}).Ellipse(box)
}

func (l *diagram) drawService(i int, box geom.Rect, behind scene.Paint) {
	it, look, tile := &l.items[i], l.NodeLook(), box
	tile.H = l.tileSize(i).H
	l.Canvas.Draw(look.Style).Rect(tile, l.tile/7)
	l.drawIcon(&l.Items[i], tile.Grow(-l.tile/7, -l.tile/7), scene.Accent.LegibleOn(look.Fill))
	it.iconText.Draw(l.Scene, tile, scene.Middle, look.Ink(behind))
	l.Place(it.text, geom.Pt(tile.Center().X, tile.Bottom()+labelGap+it.text.H/2), scene.Middle, label.Ink{Color: scene.Ink, On: behind})
}

func (l *diagram) addEdge(e *model.Edge) {
	look := l.graph.EdgeLook()
	look.Stroke = l.Paint("archEdgeColor", look.Stroke)
	look.Width = float32(l.Variables().Number("archEdgeWidth", 1.5, 0.5, 20))
	edge := graph.Edge{Element: graph.Element{Span: e.Span}, Look: look, Label: l.graph.EdgeLabel(e.Label, look)}
	edge.From, edge.Tail = l.end(e.From)
	edge.To, edge.Head = l.end(e.To)
	l.graph.AddEdge(edge)
}

func (l *diagram) end(e model.End) (ref graph.Ref, tip marker.Kind) {
	if ref = l.items[e.Item].ref; e.AtGroup {
		ref = l.parentOf(e.Item)
	}
	if e.Arrow {
		tip = marker.Arrow
	}
	return ref, tip
}
