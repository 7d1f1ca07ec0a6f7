package graph

import (
	"slices"

	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/parser/ast"
)

// Roomy returns config with a wider default rankSpacing, for a type whose
// markers and labels would otherwise hide most of each line.
func Roomy(config ast.Config) ast.Config {
	return ast.Config{"rankSpacing": 58}.Merge(config)
}

// Expect makes room for so many nodes and edges.
func (g *Graph) Expect(nodes, edges int) {
	g.Nodes, g.Edges = slices.Grow(g.Nodes, nodes), slices.Grow(g.Edges, edges)
}

// Number returns the Refs that count parts will have if they are added in
// order, so that a part can name a parent that comes after it.
func Number(count int, isGroup func(i int) bool) []Ref {
	refs, groups := make([]Ref, count), 0
	for i := range refs {
		if refs[i] = layered.NodeRef(i - groups); isGroup(i) {
			refs[i] = layered.GroupRef(groups)
			groups++
		}
	}
	return refs
}

// RefAt returns refs[i], or the graph itself if i is negative.
func RefAt(refs []Ref, i int) Ref {
	if i < 0 {
		return 0
	}
	return refs[i]
}

// Styled returns the look of a node: the diagram's default class, and then the node's own styling.
func Styled(look canvas.Look, defs ast.ClassDefs, styling ast.Styling) canvas.Look {
	return look.With(defs["default"]).Styled(defs, styling)
}

// Markdown marks text as Markdown, which in some types every label is.
func Markdown(text ast.Text) ast.Text {
	text.Markdown = true
	return text
}
