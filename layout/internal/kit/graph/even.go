package graph

import (
	"cmp"
	"slices"

	"github.com/undine/undine/parser/figure"
)

// EvenWidths widens boxes to match the slightly wider ones in their group, so
// that their sides line up instead of just missing each other.
func (g *Graph) EvenWidths() {
	most := 3.5 * g.c.Font.Size
	order := g.order[:0]
	for i := range g.Nodes {
		if n := &g.Nodes[i]; n.Elastic || n.Draw == nil && (n.Shape <= figure.Cylinder || n.Shape == figure.Ellipse) {
			order = append(order, n)
		}
	}
	slices.SortFunc(order, func(a, b *Node) int { return cmp.Or(cmp.Compare(a.Parent, b.Parent), cmp.Compare(b.Size.W, a.Size.W)) })
	var widest *Node
	for _, n := range order {
		if widest == nil || widest.Parent != n.Parent || widest.Size.W-n.Size.W > most {
			widest = n
		}
		n.Size.W = widest.Size.W
	}
	g.order = order
}
