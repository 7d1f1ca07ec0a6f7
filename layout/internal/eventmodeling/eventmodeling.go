// Package eventmodeling lays out event models: frames in lanes, with time running to the right.
package eventmodeling

import (
	"cmp"
	"slices"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/route"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/eventmodeling"
)

const (
	lanePadding = 22
	laneGap     = 4
	cardGap     = 44
	// stride is how far beyond the middle of one frame the next one starts, at least.
	stride = 36
)

type timeline struct {
	*canvas.Canvas
	*model.Diagram
	graph *graph.Graph
	lanes []lane
	// cards has the frames, and then their notes.
	cards []card
}

// lane is a row of cards. Notes have the band below those of the frames.
type lane struct {
	band      int
	namespace string
	box       geom.Rect
}

const noteBand = 3

var bandNames = [...]string{"UI / Automation", "Command / Read Model", "Events", noteBand: "Notes"}

// Draw lays out an event model.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	t := &timeline{Canvas: c, Diagram: d, graph: graph.New(c, nil), cards: make([]card, 0, len(d.Frames))}
	defer t.graph.Release()
	for i := range d.Frames {
		t.cards = append(t.cards, t.frameCard(i))
	}
	for i, f := range d.Frames {
		for _, n := range f.Notes {
			t.cards = append(t.cards, t.noteCard(i, n))
		}
	}
	t.findLanes()
	t.place()
	t.drawLanes()
	if err := t.connect(); err != nil {
		return err
	}
	t.graph.Paint()
	return nil
}

// findLanes orders the lanes by band. In each, the one without a namespace is
// first, and the others are in the order of their first cards.
func (t *timeline) findLanes() {
	numbers := map[lane]int{}
	for _, c := range t.cards {
		if _, known := numbers[c.lane]; !known {
			numbers[c.lane], t.lanes = 0, append(t.lanes, c.lane)
		}
	}
	slices.SortStableFunc(t.lanes, func(a, b lane) int {
		return cmp.Or(a.band-b.band, min(len(a.namespace), 1)-min(len(b.namespace), 1))
	})
	for i, l := range t.lanes {
		numbers[l] = i
	}
	for i := range t.cards {
		t.cards[i].row = numbers[t.cards[i].lane]
	}
}

func (t *timeline) place() {
	next, width := 0.0, 0.0
	for i := range t.cards {
		c := &t.cards[i]
		l := &t.lanes[c.row].box
		if c.lane.band == noteBand {
			next = t.cards[c.frame].box.X
		}
		c.box.X = max(next, l.W)
		l.W, l.H = c.box.Right()+cardGap, max(l.H, c.box.H+2*lanePadding)
		next, width = c.box.Center().X+stride, max(width, c.box.Right()+lanePadding)
	}
	y := 0.0
	for i := range t.lanes {
		l := &t.lanes[i].box
		l.Y, l.W = y, width
		y += l.H + laneGap
	}
	for i := range t.cards {
		c := &t.cards[i]
		c.box.Y = t.lanes[c.row].box.Center().Y - c.box.H/2
	}
}

func (t *timeline) drawLanes() {
	const inset = 12
	titles, width := make([][2]label.Block, len(t.lanes)), 0.0
	for i, l := range t.lanes {
		name := ast.Text{Value: bandNames[l.band]}
		titles[i] = [2]label.Block{t.Literal(l.namespace, t.Sized(0.93, scene.Bold)), t.Label(name, t.Sized(0.86, 0), 8*t.Font.Size)}
		width = max(width, titles[i][0].W, titles[i][1].W)
	}
	style := scene.Style{Fill: t.Paint("emSwimlaneBackgroundOdd", scene.GroupFill), Stroke: t.Paint("emSwimlaneBackgroundStroke", scene.None)}
	for i, l := range t.lanes {
		box, namespace, band := l.box, titles[i][0], titles[i][1]
		box.X, box.W = -width-inset-lanePadding, box.W+width+inset+lanePadding
		t.Open("lane", cmp.Or(l.namespace, bandNames[l.band]))
		t.Canvas.Draw(style).Rect(box, 6)
		t.Place(namespace, geom.Pt(box.X+inset, box.Center().Y-band.H/2), scene.Left, label.Ink{Color: scene.Ink, On: style.Fill})
		t.Place(band, geom.Pt(box.X+inset, box.Center().Y+namespace.H/2), scene.Left, label.Ink{Color: scene.Muted, On: style.Fill})
		t.Close()
	}
}

// connect gives the graph the cards and the arrows between them. An arrow leaves
// its card towards the other's lane, and always comes in from the left.
func (t *timeline) connect() error {
	var r route.Router
	placed := &t.graph.Placed
	for i := range t.cards {
		c := &t.cards[i]
		t.graph.AddNode(graph.Node{Element: c.Element, Draw: func(geom.Rect, scene.Paint) { c.draw(t.Canvas) }})
		placed.Nodes = append(placed.Nodes, c.box)
		r.Avoid(c.box)
	}
	look := t.graph.EdgeLook()
	look.Stroke = t.Paint("emRelationStroke", look.Stroke)
	for i, f := range t.Frames {
		for _, source := range f.Sources {
			from, to := &t.cards[source], &t.cards[i]
			out := geom.Pt(0, float64(cmp.Compare(to.row, from.row)))
			if out.Y == 0 {
				out.X = 1
			}
			t.graph.AddEdge(graph.Edge{Element: graph.Element{Span: f.Span}, From: layered.NodeRef(source), To: layered.NodeRef(i), Head: marker.Arrow, Look: look})
			placed.Edges = append(placed.Edges, layered.Route{Points: r.Connect(route.Middle(from.box, out), route.Middle(to.box, geom.Pt(-1, 0)))})
		}
		if err := t.Context.Err(); err != nil {
			return err
		}
	}
	return nil
}
