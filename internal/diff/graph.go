package diff

import (
	"slices"
	"strings"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/parser/figure"
)

// graphs is a comparison of two graphs.
type graphs struct {
	*list
	of    [2]*graphview.Graph
	nodes pairs
	// subjects has, for each note, the node that it is tied to, or none.
	subjects [2][]int
	// merged has the new parts and then the removed ones, and places finds the old nodes in it.
	merged *graphview.Graph
	places []int
}

func compareGraphs(changes *list, before, after *graphview.Graph) *graphview.Graph {
	g := &graphs{list: changes, of: [2]*graphview.Graph{before, after}, merged: &graphview.Graph{Meta: after.Meta, Direction: after.Direction}}
	g.merged.Warnings = nil
	g.findSubjects()
	g.pairNodes()
	g.places = g.nodes.merged()
	g.compareNodes()
	g.compareEdges()
	frame := len(g.merged.Nodes)
	g.merged.Nodes = append(g.merged.Nodes, graphview.Node{Kind: "legend", Label: "Legend", Group: true, Parent: graphview.Root})
	for mark := graphview.Added; mark <= graphview.Changed; mark++ {
		g.merged.Nodes = append(g.merged.Nodes, graphview.Node{Kind: "legend", Label: marked(mark, legend[mark]), Parent: frame, Mark: mark})
	}
	return g.merged
}

func (g *graphs) findSubjects() {
	for s, graph := range g.of {
		g.subjects[s] = slices.Repeat([]int{none}, len(graph.Nodes))
		for _, e := range graph.Edges {
			if e.Tie { // a note comes after its subject
				g.subjects[s][max(e.From.Node, e.To.Node)] = min(e.From.Node, e.To.Node)
			}
		}
	}
}

// pairNodes finds each node's partner: by the author's id, and failing that by
// what it says, what it holds, or where it is.
func (g *graphs) pairNodes() {
	g.nodes = newPairs(len(g.of[old].Nodes), len(g.of[now].Nodes))
	by := func(key func(n *graphview.Node, s side, i int) string) {
		g.nodes.by(func(s side, i int) string { return key(&g.of[s].Nodes[i], s, i) })
	}
	by(func(n *graphview.Node, _ side, _ int) string { return when(!n.Anonymous, key(0, n.Kind, n.ID)) })
	by(func(n *graphview.Node, _ side, _ int) string { return when(!n.Anonymous, n.ID) })
	firsts := [2][]int{g.firstMembers(old), g.firstMembers(now)}
	by(func(n *graphview.Node, s side, i int) string {
		return when(n.Anonymous && firsts[s][i] != none, key(firsts[s][i], n.Kind, quote(n.Label)))
	})
	by(func(n *graphview.Node, _ side, _ int) string {
		return when(n.Label != "" && n.Kind != graphview.NoteKind, key(0, n.Kind, quote(n.Label)))
	})
	g.pairParents()
	place := func(s side, i int) int {
		if subject := g.subjects[s][i]; subject != none {
			return g.nodes.identity(s, subject)
		}
		return g.nodes.identity(s, g.of[s].Nodes[i].Parent)
	}
	by(func(n *graphview.Node, s side, i int) string {
		return when(n.Anonymous, key(place(s, i), n.Kind, quote(n.Label)))
	})
	by(func(n *graphview.Node, _ side, _ int) string {
		return when(n.Kind == graphview.NoteKind, quote(n.Label))
	})
	by(func(n *graphview.Node, s side, i int) string {
		return when(n.Kind == graphview.NoteKind, key(place(s, i)))
	})
}

// firstMembers returns, for each group, the least identity among its paired members, or none.
func (g *graphs) firstMembers(s side) []int {
	firsts := slices.Repeat([]int{none}, len(g.of[s].Nodes))
	for i, n := range g.of[s].Nodes {
		if id := g.nodes.identity(s, i); n.Parent != graphview.Root && g.nodes[s][i] != none && (firsts[n.Parent] == none || id < firsts[n.Parent]) {
			firsts[n.Parent] = id
		}
	}
	return firsts
}

// pairParents joins single groups that hold the same node, if one has no id to go by.
func (g *graphs) pairParents() {
	for after, before := range g.nodes[now] {
		for before != none {
			before, after = g.of[old].Nodes[before].Parent, g.of[now].Nodes[after].Parent
			if before == graphview.Root || after == graphview.Root || g.nodes[old][before] != none || g.nodes[now][after] != none {
				break
			}
			if a, b := &g.of[old].Nodes[before], &g.of[now].Nodes[after]; a.Kind == b.Kind && (a.Anonymous || b.Anonymous) {
				g.nodes.join(before, after)
			}
		}
	}
}

// name returns what a node is called in the list, or nothing for a negative index.
func (g *graphs) name(s side, i int) string {
	if i < 0 {
		return ""
	}
	switch n := &g.of[s].Nodes[i]; {
	case !n.Anonymous:
		return n.ID
	case n.Label != "":
		return quote(n.Label)
	case n.Shape.Symbol():
		return "[*]"
	default:
		return n.ID
	}
}

// describe returns all that the list says of a node that is on one side only.
func (g *graphs) describe(s side, i int) []string {
	n := &g.of[s].Nodes[i]
	words := []string{n.Kind, g.name(s, i)}
	if !n.Anonymous {
		words[1] = called(n.ID, n.Label)
	}
	if subject := g.subjects[s][i]; subject != none {
		return append(words, "on", g.name(s, subject))
	}
	return append(words, when(n.Parent != graphview.Root, "in"), g.name(s, n.Parent))
}

func (g *graphs) compareNodes() {
	for i, partner := range g.nodes[now] {
		if partner == none {
			g.merged.Nodes = append(g.merged.Nodes, g.whole(graphview.Added, now, i))
		} else {
			g.merged.Nodes = append(g.merged.Nodes, g.compareNode(partner, i))
		}
	}
	for i, partner := range g.nodes[old] {
		if partner != none {
			continue
		}
		n := g.whole(graphview.Removed, old, i)
		for n.Parent != graphview.Root && g.nodes[old][n.Parent] != none && !g.of[now].Nodes[g.places[n.Parent]].Group {
			n.Parent = g.of[old].Nodes[n.Parent].Parent // its group has become a plain node
		}
		if n.Parent != graphview.Root {
			n.Parent = g.places[n.Parent]
		}
		g.merged.Nodes = append(g.merged.Nodes, n)
	}
}

// whole lists a node that was added or removed, and returns it marked.
func (g *graphs) whole(mark graphview.Mark, s side, i int) graphview.Node {
	n := g.of[s].Nodes[i]
	g.add(mark, g.describe(s, i)...)
	for _, m := range n.Members {
		g.add(mark, "member of", g.name(s, i)+":", quote(m.String()))
	}
	return markNode(n, mark, nil)
}

func markNode(n graphview.Node, mark graphview.Mark, were []string) graphview.Node {
	if n.Shape.Symbol() { // it has no room for a sign
		n.Label, n.Shape = graphview.Join(" ", n.Kind, n.Label), figure.Stadium
	}
	n.Mark, n.Label = mark, strings.Join(append([]string{marked(mark, n.Label)}, were...), "\n")
	return n
}

func (g *graphs) compareNode(before, after int) graphview.Node {
	a, b := &g.of[old].Nodes[before], g.of[now].Nodes[after]
	// reference compares nodes that these two refer to.
	reference := func(name string, before, after int) aspect {
		if g.nodes.identity(old, before) == g.nodes.identity(now, after) {
			return aspect{}
		}
		was, is := g.name(old, before), g.name(now, after)
		return aspect{name, when(was == is, "another ") + was, is}
	}
	renamed := !a.Anonymous && !b.Anonymous && a.ID != b.ID
	subject := b.Kind + " " + g.name(now, after)
	if on := g.subjects[now][after]; on != none {
		subject = b.Kind + " on " + g.name(now, on)
	}
	listed := len(*g.list)
	were := g.aspects(subject,
		aspect{"id", when(renamed, a.ID), when(renamed, b.ID)},
		aspect{"kind", a.Kind, b.Kind},
		aspect{"label", quote(a.Label), quote(b.Label)},
		aspect{"stereotype", a.Stereotype, b.Stereotype},
		aspect{"shape", when(a.Kind == b.Kind, a.Shape.String()), when(a.Kind == b.Kind, b.Shape.String())},
		aspect{"picture", quote(a.Picture), quote(b.Picture)},
		aspect{"link", quote(a.Link), quote(b.Link)},
		reference("group", a.Parent, b.Parent),
		reference("subject", g.subjects[old][before], g.subjects[now][after]))
	if b.Members = g.compareMembers(g.name(now, after), a.Members, b.Members); len(*g.list) == listed {
		return b
	}
	return markNode(b, graphview.Changed, were)
}
