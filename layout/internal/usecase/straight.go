package usecase

import (
	"math"
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/usecase"
)

// straighten draws an actor's associations as UML does, in a fan of straight
// lines, wherever such a line has no label and passes clear of everything.
func (l *diagram) straighten() {
	const mostTests = 1 << 20 // a larger diagram keeps its right angles
	const steepest = 3        // the most that a line runs, for each step along the flow
	placed := &l.graph.Placed
	obstacles := slices.Clone(placed.Nodes)
	for _, frame := range placed.Groups {
		obstacles = append(obstacles, frame.Title)
	}
	for _, route := range placed.Edges {
		obstacles = append(obstacles, route.Label)
	}
	if len(obstacles)*len(l.Relations) > mostTests {
		return
	}
	between := map[[2]int]int{}
	for _, r := range l.Relations {
		between[[2]int{min(r.From, r.To), max(r.From, r.To)}]++
	}
	for i, r := range l.Relations {
		from, fromNode := l.refs[r.From].Node()
		to, toNode := l.refs[r.To].Node()
		acts := l.Elements[r.From].Kind == model.Actor || l.Elements[r.To].Kind == model.Actor
		alone := between[[2]int{min(r.From, r.To), max(r.From, r.To)}] == 1
		if !acts || !alone || !fromNode || !toNode || from == to || l.graph.Edges[i].Label.H > 0 {
			continue
		}
		a, b := placed.Nodes[from], placed.Nodes[to]
		along := l.heading(a, b)
		start, end := l.aim(r.From, a, along), l.aim(r.To, b, along.Mul(-1))
		if line := end.Sub(start); steepest*line.Dot(along) > line.Len() && !slices.ContainsFunc(obstacles, func(box geom.Rect) bool { return box != a && box != b && crosses(start, end, box) }) {
			placed.Edges[i].Points = []geom.Point{start, end}
		}
	}
}

// heading returns the direction, with or against the flow, from one box to another.
func (l *diagram) heading(from, to geom.Rect) geom.Point {
	along := geom.Pt(0, 1)
	if l.Direction >= ast.LeftRight {
		along = geom.Pt(1, 0)
	}
	if to.Center().Sub(from.Center()).Dot(along) < 0 {
		return along.Mul(-1)
	}
	return along
}

// aim returns the point inside an element that its lines spread from: an actor's
// chest, or else the middle of the end that faces along.
func (l *diagram) aim(element int, box geom.Rect, along geom.Point) geom.Point {
	if l.Elements[element].Kind == model.Actor {
		return geom.Pt(box.Center().X, box.Y+actorHeight/2)
	}
	return box.Center().Add(geom.Pt(along.X, 0).Mul(max(0, box.W/2-box.H/3)))
}

// crosses reports whether the line from p to q comes near a box.
func crosses(p, q geom.Point, box geom.Rect) bool {
	const clearance = 3
	if box.H == 0 {
		return false
	}
	box = box.Grow(clearance, clearance)
	if !box.Overlaps(geom.Between(p, q)) {
		return false
	}
	across := q.Sub(p).Normal()
	distance := box.Center().Sub(p).Dot(across)
	return math.Abs(distance) < geom.Pt(box.W/2, box.H/2).Dot(geom.Pt(math.Abs(across.X), math.Abs(across.Y)))
}
