package layered

import (
	"context"
	"errors"
	"fmt"

	"github.com/undine/undine/layout/geom"
)

// picture is a graph with its layout.
type picture struct {
	g *Graph
	Result
}

// draw lays g out, and fails if the result has a fault.
func draw(t fataler, g *Graph) *picture {
	t.Helper()
	p := &picture{g: g}
	if err := Layout(context.Background(), g, &p.Result); err != nil {
		t.Fatalf("Layout: %v", err)
	}
	if err := p.fault(); err != nil {
		t.Fatalf("%v\ngraph: %+v\nresult: %v %v %v", err, *g, p.Nodes, p.Groups, p.Edges)
	}
	return p
}

func (p *picture) fault() error {
	return errors.Join(p.boxFault(), p.endFault(), p.passageFault(), p.overlapFault())
}

func (p *picture) box(r Ref) geom.Rect {
	if i, ok := r.Node(); ok {
		return p.Nodes[i]
	}
	if i, ok := r.Group(); ok {
		return p.Groups[i].Box
	}
	return geom.R(0, 0, p.Size.W, p.Size.H)
}

func (p *picture) parent(r Ref) Ref {
	if i, ok := r.Node(); ok {
		return p.g.Nodes[i].Parent
	}
	i, _ := r.Group()
	return p.g.Groups[i].Parent
}

// obstacle is a node or a text, which nothing else may touch.
type obstacle struct {
	name string
	box  geom.Rect
	edge int // the edge that may run through it
}

func (p *picture) obstacles() (all []obstacle) {
	add := func(what string, i int, box geom.Rect, edge int) {
		if box != (geom.Rect{}) {
			all = append(all, obstacle{fmt.Sprint(what, " ", i), box, edge})
		}
	}
	for i, box := range p.Nodes {
		add("node", i, box, none)
	}
	for i, frame := range p.Groups {
		add("title", i, frame.Title, none)
	}
	for i, route := range p.Edges {
		add("label", i, route.Label, i)
		add("tail label", i, route.TailLabel, none)
		add("head label", i, route.HeadLabel, none)
	}
	return all
}

func (p *picture) boxFault() error {
	for a := Ref(-len(p.Groups)); a <= Ref(len(p.Nodes)); a++ {
		if a == 0 {
			continue
		}
		if !p.box(p.parent(a)).Encloses(p.box(a)) {
			return fmt.Errorf("item %d is outside its parent", a)
		}
		for b := a + 1; b <= Ref(len(p.Nodes)); b++ {
			if b != 0 && p.parent(a) == p.parent(b) && p.box(a).Overlaps(p.box(b)) {
				return fmt.Errorf("items %d and %d overlap", a, b)
			}
		}
	}
	for i, frame := range p.Groups {
		if frame.Title != (geom.Rect{}) && !frame.Box.Encloses(frame.Title) {
			return fmt.Errorf("title %d is outside its frame", i)
		}
	}
	all := p.obstacles()
	for i, a := range all {
		if !p.box(0).Encloses(a.box) {
			return fmt.Errorf("%s is off the page", a.name)
		}
		for _, b := range all[:i] {
			if a.box.Overlaps(b.box) {
				return fmt.Errorf("%s overlaps %s", a.name, b.name)
			}
		}
	}
	return nil
}

func (p *picture) endFault() error {
	meets := func(box geom.Rect, end, next geom.Point) bool {
		if end.X == next.X {
			return box.Contains(end) && (end.Y == box.Y || end.Y == box.Bottom())
		}
		return box.Contains(end) && (end.X == box.X || end.X == box.Right())
	}
	for i, edge := range p.g.Edges {
		points := p.Edges[i].Points
		switch n := len(points); {
		case edge.Invisible && n == 0:
		case edge.Invisible || n < 2:
			return fmt.Errorf("edge %d has %d points", i, n)
		case !meets(p.box(edge.From), points[0], points[1]) || !meets(p.box(edge.To), points[n-1], points[n-2]):
			return fmt.Errorf("edge %d misses an end", i)
		case (edge.Label == geom.Size{}) != (p.Edges[i].Label == geom.Rect{}):
			return fmt.Errorf("edge %d lost its label", i)
		}
	}
	return nil
}

// strokes returns the segments of an edge as rectangles of no thickness.
func (p *picture) strokes(edge int) (all []geom.Rect) {
	points := p.Edges[edge].Points
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		all = append(all, geom.R(min(a.X, b.X), min(a.Y, b.Y), max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)))
	}
	return all
}

func (p *picture) passageFault() error {
	obstacles := p.obstacles()
	for i := range p.Edges {
		for _, stroke := range p.strokes(i) {
			if (stroke.W == 0) == (stroke.H == 0) || !p.box(0).Encloses(stroke) {
				return fmt.Errorf("edge %d has the segment %v", i, stroke)
			}
			for _, o := range obstacles {
				if o.edge != i && stroke.Overlaps(o.box) {
					return fmt.Errorf("edge %d runs through %s", i, o.name)
				}
			}
		}
	}
	return nil
}

// forked reports whether two edges start or end at one point.
func (p *picture) forked(i, j int) bool {
	a, b := p.Edges[i].Points, p.Edges[j].Points
	return len(a) > 0 && len(b) > 0 && (a[0] == b[0] || a[len(a)-1] == b[len(b)-1])
}

// countPairs counts the pairs of segments, of edges with no common trunk, that pass a test.
func (p *picture) countPairs(test func(a, b geom.Rect) bool) (count int) {
	strokes := make([][]geom.Rect, len(p.Edges))
	for i := range p.Edges {
		strokes[i] = p.strokes(i)
		for j := range i {
			for _, a := range strokes[i] {
				for _, b := range strokes[j] {
					if test(a, b) && !p.forked(i, j) {
						count++
					}
				}
			}
		}
	}
	return count
}

func (p *picture) overlapFault() error {
	var at geom.Rect
	if p.countPairs(func(a, b geom.Rect) bool {
		overlap := a.W+b.W == 0 && a.Grow(0.1, 0).Overlaps(b) || a.H+b.H == 0 && a.Grow(0, 0.1).Overlaps(b)
		if overlap {
			at = a
		}
		return overlap
	}) > 0 {
		return fmt.Errorf("edges run on top of each other in %v", at)
	}
	return nil
}

func (p *picture) crossings() int { return p.countPairs(geom.Rect.Overlaps) }

func (p *picture) bends() (count int) {
	for _, route := range p.Edges {
		count += max(0, len(route.Points)-2)
	}
	return count
}

func (p *picture) length() (sum float64) {
	for i := range p.Edges {
		for _, stroke := range p.strokes(i) {
			sum += stroke.W + stroke.H
		}
	}
	return sum
}
