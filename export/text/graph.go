package text

import (
	"errors"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
)

// The layout's unit is as wide as a cell and half as high, which makes it about
// square. Its lines are at least two units apart, so no two fall in one row.
// Borders and edges run through the middles of cells, so a box of n cells spans n-1.
const unitsPerRow = 2

func cellAt(p geom.Point) point { return point{int(p.X), int(p.Y) / unitsPerRow} }

func cellsOf(r geom.Rect) box {
	return box{int(r.X), int(r.Y) / unitsPerRow, int(r.Right()), int(r.Bottom()) / unitsPerRow}
}

// room returns the size of a text, with half a cell to spare all round.
func room(w words) geom.Size {
	if w.width == 0 {
		return geom.Size{}
	}
	return geom.Size{W: float64(w.width + 1), H: float64(len(w.lines) * unitsPerRow)}
}

type graph struct {
	*grid
	*graphview.Graph
	refs   []layered.Ref // parallel to Nodes
	cards  []card
	labels []edgeLabels // parallel to Edges
	placed layered.Result
}

type edgeLabels struct{ middle, tail, head words }

func drawGraph(page *grid, view *graphview.Graph) {
	g := &graph{grid: page, Graph: view}
	if g.err = layered.Layout(g.ctx, g.measure(), &g.placed); g.err != nil {
		if errors.Is(g.err, layered.ErrTangled) {
			g.err = &ast.LimitError{Limit: "crossings of the borders of nested groups", Max: layered.MaxTangle}
		}
		return
	}
	if g.edgeCells() > float64(g.limit) { // edges that share a trunk would each walk the length of it
		g.err = &ast.LimitError{Limit: "character cells of edges", Max: g.limit}
	}
	for i := range g.Nodes {
		if _, ok := g.refs[i].Group(); ok && g.alive() {
			g.drawGroup(i)
		}
	}
	for i := range g.Nodes {
		if at, ok := g.refs[i].Node(); ok && g.alive() {
			g.drawNode(i, cellsOf(g.placed.Nodes[at]))
		}
	}
	for i := range g.Edges {
		if len(g.placed.Edges[i].Points) > 1 && g.alive() {
			g.drawEdge(&g.Edges[i], &g.labels[i], &g.placed.Edges[i])
		}
	}
}

func (g *graph) edgeCells() (cells float64) {
	for _, route := range g.placed.Edges {
		for i := 1; i < len(route.Points); i++ {
			step := route.Points[i].Sub(route.Points[i-1])
			cells += math.Abs(step.X) + math.Abs(step.Y)/unitsPerRow
		}
	}
	return cells
}

var directions = [...]layered.Direction{
	ast.TopDown: layered.Down, ast.BottomUp: layered.Up, ast.LeftRight: layered.Right, ast.RightLeft: layered.Left,
}

// measure sets all text, and returns the graph to lay out.
func (g *graph) measure() *layered.Graph {
	in := &layered.Graph{
		Direction: directions[g.Direction], Lanes: g.hasLanes(),
		Spacing: layered.Spacing{Node: 4, Rank: 6, Edge: 2, Padding: 4},
	}
	groups := 0
	for i, n := range g.Nodes {
		if g.refs = append(g.refs, layered.NodeRef(i-groups)); n.Group {
			g.refs[i] = layered.GroupRef(groups)
			groups++
		}
	}
	loops := make([]int, len(g.Nodes))
	for _, e := range g.Edges {
		in.Edges = append(in.Edges, g.measureEdge(e))
		if e.From.Node == e.To.Node {
			loops[e.From.Node]++
		}
	}
	for i := range g.Nodes {
		n, parent := &g.Nodes[i], layered.Ref(0)
		if n.Parent != graphview.Root {
			parent = g.refs[n.Parent]
		}
		if !n.Group {
			node := g.measureNode(n, loops[i])
			node.Parent = parent
			in.Nodes = append(in.Nodes, node)
			continue
		}
		title := g.set(n.Title(), wideText)
		g.cards = append(g.cards, card{heading: title})
		in.Groups = append(in.Groups, layered.Group{Parent: parent, Title: room(title), Direction: directions[n.Direction]})
	}
	return in
}

func (g *graph) measureNode(n *graphview.Node, loops int) layered.Node {
	width := nodeText
	if n.Shape == figure.Note || len(n.Members) > 0 {
		width = noteText
	}
	c := g.newCard(n.Shape, g.set(n.Heading(), width), n.Members)
	g.cards = append(g.cards, c)
	const barLength, rowsPerLoop = 12, 3
	switch level := g.flowsLevel(n); {
	case isSymbol(n) && n.Shape != figure.Fork:
		return layered.Node{Ports: layered.Point}
	case isSymbol(n) && level:
		return layered.Node{Size: geom.Size{H: barLength}}
	case isSymbol(n):
		return layered.Node{Size: geom.Size{W: barLength}}
	case loops > 0 && !level: // so that their ends miss the corners
		c.height = max(c.height, (loops+1)/2*rowsPerLoop+2)
	case c.hasLid() && level: // so that an edge misses the lid
		c.height++
	}
	return layered.Node{Size: geom.Size{W: float64(c.width - 1), H: float64((c.height - 1) * unitsPerRow)}}
}

func (g *graph) hasLanes() bool { return g.Type == "swimlane" }

func isSymbol(n *graphview.Node) bool { return n.Shape.Symbol() && n.Label == "" }

// flowsLevel reports whether the flow round a node runs left or right.
func (g *graph) flowsLevel(n *graphview.Node) bool {
	for n.Parent != graphview.Root {
		if n = &g.Nodes[n.Parent]; n.Direction != ast.Unset {
			return n.Direction >= ast.LeftRight
		}
	}
	return g.Direction >= ast.LeftRight
}

func (g *graph) measureEdge(e graphview.Edge) layered.Edge {
	text := edgeLabels{g.set(e.Label, edgeText), g.set(e.From.Count, edgeText), g.set(e.To.Count, edgeText)}
	g.labels = append(g.labels, text)
	middle := room(text.middle)
	if middle.H > 0 {
		middle.H++ // with the gaps above and below it, that makes whole rows
	}
	return layered.Edge{
		From: g.refs[e.From.Node], To: g.refs[e.To.Node], MinLen: e.Length, Invisible: e.Stroke == figure.Invisible,
		Label: middle, Tail: g.measureEnd(e.From.Tip, text.tail), Head: g.measureEnd(e.To.Tip, text.head),
		Style: uint32(e.Stroke)<<16 | uint32(e.From.Tip)<<8 | uint32(e.To.Tip),
	}
}

func (g *graph) measureEnd(tip graphview.Tip, count words) layered.End {
	end := layered.End{Label: room(count)}
	if count.width > 0 {
		end.Label.W++ // so that it lies nearer to its own edge than to the next
	}
	if tip != graphview.NoTip {
		end.Marker = geom.Size{W: 2, H: float64(2*utf8.RuneCountInString(g.tips[tip][down]) - 1)}
	}
	return end
}

func (g *graph) drawGroup(i int) {
	at, _ := g.refs[i].Group()
	frame := g.placed.Groups[at]
	switch n := &g.Nodes[i]; {
	case n.Kind == graphview.RegionKind:
		g.frame(cellsOf(frame.Box), dashed, g.round)
	case g.hasLanes() && n.Parent == graphview.Root: // lanes share their borders
		g.frame(cellsOf(frame.Box), light, corners{})
	default:
		g.frame(cellsOf(frame.Box), light, g.round)
	}
	g.writeLeft(cellAt(geom.Pt(frame.Title.X, frame.Title.Y)), g.cards[i].heading)
}

func (g *graph) drawNode(i int, b box) {
	if !isSymbol(&g.Nodes[i]) {
		g.drawCard(&g.cards[i], b)
		return
	}
	glyph := g.ring
	switch g.Nodes[i].Shape {
	case figure.Fork:
		g.frame(b, heavy, corners{})
		return
	case figure.Start, figure.Junction:
		glyph = g.start
	case figure.Stop:
		glyph = g.stop
	case figure.Choice:
		glyph = g.choice
	case figure.Bolt:
		glyph = g.bolt
	default:
	}
	g.write(b.center(), glyph)
}

var strokes = [...]stroke{figure.Solid: light, figure.Thick: heavy, figure.Dotted: dashed}

func (g *graph) drawEdge(e *graphview.Edge, text *edgeLabels, route *layered.Route) {
	points := make([]point, len(route.Points))
	for i, p := range route.Points {
		points[i] = cellAt(p)
	}
	with := pen{stroke: strokes[e.Stroke]}
	if points = slices.Compact(points); len(points) > 1 {
		last := len(points) - 1
		points[0], points[last] = g.drawEnd(e.From, points[1], points[0], with), g.drawEnd(e.To, points[last-1], points[last], with)
		g.line(with, points...)
	}
	g.writeIn(route.Label, text.middle)
	g.writeCount(route.TailLabel, text.tail, route.Points[0])
	g.writeCount(route.HeadLabel, text.head, route.Points[len(route.Points)-1])
}

// drawEnd draws the head of an edge that comes to a border at the cell to. It
// returns where the line stops.
func (g *graph) drawEnd(end graphview.End, from, to point, with pen) point {
	w, n := from.toward(to), &g.Nodes[end.Node]
	if at, _ := g.refs[end.Node].Node(); isSymbol(n) && n.Shape != figure.Fork { // it may have been given more than one cell
		middle := cellsOf(g.placed.Nodes[at]).center()
		turn := point{to.x, middle.y}
		if w.level() {
			turn = point{middle.x, to.y}
		}
		g.line(with, to, turn, middle)
	}
	if end.Tip == graphview.NoTip {
		return to
	}
	to = to.step(w.back())
	g.tip(to, w, g.tips[end.Tip])
	return to
}

// writeCount writes at that side of its room which faces the end of its edge.
func (g *graph) writeCount(r geom.Rect, text words, end geom.Point) {
	if r.X < end.X {
		r.X++
	}
	g.writeIn(r, text)
}

func (g *graph) writeIn(r geom.Rect, text words) {
	first := cellAt(geom.Pt(r.X+1, r.Y+1))
	for i, l := range text.lines {
		g.write(point{first.x + (text.width-l.width)/2, first.y + i}, l.text)
	}
}
