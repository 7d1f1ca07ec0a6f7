package sankey

import (
	"strconv"
	"strings"

	"github.com/undine/undine/parser/internal/syntax"
)

func (b *builder) row(*rowStatement) {
	if from, to, value := b.Token(0), b.Token(1), b.Token(2); b.AddEdges(1) {
		b.diagram.Links = append(b.diagram.Links, Link{From: b.node(from), To: b.node(to), Value: b.value(value), Span: b.Statement()})
	}
}

func (b *builder) node(name syntax.Token) int {
	id, known := b.ids[name.Value]
	if !known {
		b.AddNodes(1)
		id = len(b.diagram.Nodes)
		b.ids[name.Value] = id
		b.diagram.Nodes = append(b.diagram.Nodes, Node{Name: syntax.TextOf(name), Span: b.Statement()})
	}
	return id
}

// value reads the number that a field starts with, as Mermaid does.
func (b *builder) value(field syntax.Token) float64 {
	rest := strings.TrimLeft(field.Value, "+-.0123456789eE")
	number := strings.TrimRight(field.Value[:len(field.Value)-len(rest)], "+-eE")
	n, err := strconv.ParseFloat(number, 64)
	if err != nil || n < 0 || n > 1e100 {
		n = 0
	} else if rest = strings.TrimSpace(field.Value[len(number):]); rest == "" || rest == ";" || strings.HasPrefix(rest, "%%") {
		return n
	}
	d := b.Warnf(syntax.SpanOf(field), "bad-value", "%s is not a plain number from 0 up, and counts as %v", syntax.Excerpt(field.Value), n)
	if tidy, ok := syntax.TidyNumber(field.Value); ok && tidy[0] != '-' {
		d.Suggest("write it as "+tidy, syntax.SpanOf(field), tidy)
	}
	return n
}

// finish works out the depths of the nodes, which those in or after a cycle do not have.
func (b *builder) finish() {
	nodes, links := b.diagram.Nodes, b.diagram.Links
	if len(links) == 0 {
		b.Errorf(b.Meta.Header.Span, "empty", "a Sankey diagram needs rows, such as: %s", rowExample)
	}
	// The links that leave a node are chained by their indexes plus one.
	waiting, first, next := make([]int, len(nodes)), make([]int, len(nodes)), make([]int, len(links))
	for i, link := range links {
		waiting[link.To]++
		next[i], first[link.From] = first[link.From], i+1
	}
	ready := make([]int, 0, len(nodes))
	for node, count := range waiting {
		if count == 0 {
			ready = append(ready, node)
		}
	}
	for done := 0; done < len(ready); done++ {
		from := ready[done]
		for i := first[from]; i > 0; i = next[i-1] {
			to := links[i-1].To
			nodes[to].Depth = max(nodes[to].Depth, nodes[from].Depth+1)
			if waiting[to]--; waiting[to] == 0 {
				ready = append(ready, to)
			}
		}
	}
	if len(ready) < len(nodes) {
		b.reportCycle(waiting)
	}
}

// reportCycle walks back through the nodes that still wait, and reports the last row of the cycle that it finds.
func (b *builder) reportCycle(waiting []int) {
	links := b.diagram.Links
	into, node := make([]int, len(waiting)), 0
	for i, link := range links {
		if waiting[link.From] > 0 {
			into[link.To], node = i, link.To
		}
	}
	for range waiting {
		node = links[into[node]].From
	}
	last := into[node]
	for at := links[last].From; at != node; at = links[into[at]].From {
		last = max(last, into[at])
	}
	b.Errorf(links[last].Span, "circular-flow", "this row leads back to %s; the flows of a Sankey diagram cannot go round in a circle",
		syntax.Excerpt(b.diagram.Nodes[links[last].To].Name.Value))
}
