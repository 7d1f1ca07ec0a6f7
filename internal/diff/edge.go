package diff

import (
	"slices"
	"strconv"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/parser/figure"
)

// The parts of an arrow, as the list spells them.
var (
	lines = [...]string{figure.Solid: "--", figure.Thick: "==", figure.Dotted: ".."}
	tips  = [...][2]string{
		graphview.Arrow: {"<", ">"}, graphview.Dot: {"o", "o"}, graphview.Cross: {"x", "x"}, graphview.Triangle: {"<|", "|>"},
		graphview.Diamond: {"*", "*"}, graphview.HollowDiamond: {"o", "o"}, graphview.Lollipop: {"()", "()"}, graphview.CirclePlus: {"(+)", "(+)"},
	}
)

func arrow(e graphview.Edge) string {
	return graphview.Join(" ", quote(e.From.Count), tips[e.From.Tip][0]+lines[e.Stroke]+tips[e.To.Tip][1], quote(e.To.Count))
}

func (g *graphs) describeEdge(s side, e graphview.Edge) string {
	return graphview.Join(" ", g.name(s, e.From.Node), arrow(e), g.name(s, e.To.Node), quote(e.Label))
}

// ends returns a key for the two nodes of an edge, in the order that it has them.
func (g *graphs) ends(s side, e graphview.Edge) string {
	return key(g.nodes.identity(s, e.From.Node), strconv.Itoa(g.nodes.identity(s, e.To.Node)))
}

// upright returns an edge the same way round, whichever end the author wrote first.
func (g *graphs) upright(s side, e graphview.Edge) graphview.Edge {
	back := e
	back.From, back.To = e.To, e.From
	if g.ends(s, back)+arrow(back) < g.ends(s, e)+arrow(e) {
		return back
	}
	return e
}

func (g *graphs) compareEdges() {
	var of [2][]graphview.Edge
	for s, graph := range g.of {
		of[s] = slices.DeleteFunc(slices.Clone(graph.Edges), func(e graphview.Edge) bool { return e.Stroke == figure.Invisible })
	}
	p := newPairs(len(of[old]), len(of[now]))
	by := func(rest func(e graphview.Edge) string) {
		p.by(func(s side, i int) string {
			e := g.upright(s, of[s][i])
			return key(0, g.ends(s, e), rest(e))
		})
	}
	by(func(e graphview.Edge) string { return arrow(e) + quote(e.Label) })
	same := slices.Clone(p[now])
	by(arrow)
	by(func(e graphview.Edge) string { return quote(e.Label) })
	p.by(func(s side, i int) string { return g.ends(s, of[s][i]) })

	for i, e := range of[now] {
		if partner := p[now][i]; partner == none {
			e = g.markEdge(graphview.Added, now, e)
		} else if same[i] == none {
			e = g.changeEdge(of[old][partner], e)
		}
		g.merged.Edges = append(g.merged.Edges, e)
	}
	for i, e := range of[old] {
		if p[old][i] == none {
			e = g.markEdge(graphview.Removed, old, e)
			e.From.Node, e.To.Node = g.places[e.From.Node], g.places[e.To.Node]
			g.merged.Edges = append(g.merged.Edges, e)
		}
	}
}

// markEdge lists an edge that is on one side only. A note's own entry covers its tie.
func (g *graphs) markEdge(mark graphview.Mark, s side, e graphview.Edge) graphview.Edge {
	if e.Mark = mark; !e.Tie {
		g.add(mark, "edge", g.describeEdge(s, e))
		e.Label = marked(mark, e.Label)
	}
	return e
}

func (g *graphs) changeEdge(before, after graphview.Edge) graphview.Edge {
	g.replace("edge", g.describeEdge(old, before), g.describeEdge(now, after))
	was := g.describeEdge(old, before)
	if arrow(g.upright(old, before)) == arrow(g.upright(now, after)) {
		was = graphview.Join("", quote(before.Label), when(before.Label == "", "unlabelled"))
	}
	after.Mark, after.Label = graphview.Changed, marked(graphview.Changed, after.Label)+"\n(was "+was+")"
	return after
}
