package c4

import (
	"cmp"
	"maps"
	"slices"

	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/c4"
)

var against = [...]ast.Direction{ast.TopDown: ast.BottomUp, ast.BottomUp: ast.TopDown, ast.LeftRight: ast.RightLeft, ast.RightLeft: ast.LeftRight}

func (v *view) flow() ast.Direction { return cmp.Or(v.Direction, ast.TopDown) }

// across returns the way that rows run.
func (v *view) across() ast.Direction {
	if v.flow() >= ast.LeftRight {
		return ast.TopDown
	}
	return ast.LeftRight
}

// rows maps each element that a sideways relation joins to another of its row,
// and the first of a row to itself.
type rows map[int]int

func (r rows) first(i int) int {
	if _, known := r[i]; !known {
		r[i] = i
	}
	for r[i] != i {
		r[i], i = r[r[i]], r[i]
	}
	return i
}

// inRow reports whether a relation points across the flow, and can be drawn so.
// Boundaries stay out of rows, as the other relations of their content would have to go round.
func (v *view) inRow(r *model.Relation) bool {
	from, to := &v.Elements[r.From], &v.Elements[r.To]
	sideways := r.Toward == v.across() || r.Toward == against[v.across()]
	return sideways && from != to && from.Parent == to.Parent && !from.Boundary && !to.Boundary
}

// addRows puts the elements of each row in a hidden group that flows across.
func (v *view) addRows() {
	joined := rows{}
	for i := range v.Relations {
		if r := &v.Relations[i]; v.inRow(r) {
			a, b := joined.first(r.From), joined.first(r.To)
			joined[max(a, b)] = min(a, b)
		}
	}
	g, groups := v.graph, map[int]graph.Ref{}
	for _, i := range slices.Sorted(maps.Keys(joined)) {
		node, _ := v.refs[i].Node()
		first := joined.first(i)
		if i == first {
			groups[i] = g.AddGroup(graph.Group{Parent: g.Nodes[node].Parent, Direction: v.across(), Padding: 1, Hidden: true})
		}
		g.Nodes[node].Parent = groups[first]
	}
}
