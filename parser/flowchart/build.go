package flowchart

import (
	"math"
	"strconv"
	"strings"

	"github.com/undine/undine/internal/grow"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/syntax"
)

type builder struct {
	*syntax.Reader
	*Diagram
	agent bool // the diagram is an agentflow

	line line
	// mentions and links are the details of the current statement's tokens.
	mentions    []mention
	links       []link
	fewMentions [4]mention
	fewLinks    [3]link

	index   map[string]int // of Nodes, by id
	facts   []facts        // parallel to Nodes
	edgeIDs map[string]int
	names   map[string]int // see timesNamed
	// pairs counts the edges from one node to another, among the first paired.
	pairs  map[[2]int]int
	paired int
	// repeated counts the bytes that a drawing shows more than once.
	repeated int
	frames   []frame
	// lastOpening and lastEnd are the statements around the subgraph that closed last.
	lastOpening, lastEnd ast.Span
	// members are the nodes that the open frames have mentioned.
	members []int
	closed  int // counts subgraphs, to name those without an id
}

// facts are what the builder knows of a node besides what the tree keeps.
type facts struct {
	labelled bool // it has a label other than its id
	styled   bool // only a style statement has named it
	open     bool // it is a subgraph whose end is still to come
	global   bool
}

// node returns the index of the node with this id, which it adds if it is new.
// It fails at the limit.
func (b *builder) node(id string, at ast.Span) (int, bool) {
	if i, known := b.index[id]; known {
		return i, true
	}
	b.index[id] = len(b.Nodes)
	return b.addNode(id, at)
}

func (b *builder) addNode(id string, at ast.Span) (int, bool) {
	b.Nodes = grow.Append(b.Nodes, Node{ID: id, Span: at, Label: ast.Text{Value: id, Span: at}, Parent: Outside})
	b.facts = grow.Append(b.facts, facts{})
	return len(b.Nodes) - 1, b.AddNodes(1)
}

func (b *builder) chain(*chainStatement) {
	for i := range b.mentions {
		m := &b.mentions[i]
		if edge, named := b.edgeNamed(m.id); named && len(b.links) == 0 {
			b.Edges[edge].Curve = m.data.String("curve", b.Edges[edge].Curve)
			b.Edges[edge].Step = int(m.data.Number("step", float64(b.Edges[edge].Step), 0, math.MaxInt32))
		} else if !b.declare(m) {
			return
		}
	}
	first := 0
	for i := range b.links {
		l, last := &b.links[i], len(b.mentions)
		if i+1 < len(b.links) {
			last = b.links[i+1].before
		}
		b.connect(b.mentions[first:l.before], l, b.mentions[l.before:last])
		first = l.before
	}
}

// declare applies a mention to its node. It fails at the limit.
func (b *builder) declare(m *mention) (ok bool) {
	if m.node, ok = b.node(m.id, m.name); !ok {
		return false
	}
	n := &b.Nodes[m.node]
	if b.facts[m.node].styled {
		b.facts[m.node].styled, n.Span, n.Label.Span = false, m.name, m.name
	}
	if m.labelled && n.Subgraph != nil {
		b.warnSharedID(n, m.label)
	} else if m.labelled {
		n.Shape = m.shape
		b.relabel(m, m.label)
	}
	if m.class != "" {
		n.AddClass(m.class)
	}
	if m.data != nil {
		b.applyData(m)
	}
	if len(b.frames) > 0 {
		b.members = append(b.members, m.node)
	}
	return true
}

func (b *builder) relabel(m *mention, label ast.Text) {
	n, known := &b.Nodes[m.node], &b.facts[m.node]
	if known.labelled && n.Label.Value == label.Value {
		return
	}
	if known.labelled && n.Label.Span.Start < m.name.Start {
		b.Warnf(label.Span, "label-replaced", "%s already has the label %s, which this one replaces",
			syntax.Excerpt(m.id), syntax.Excerpt(n.Label.Value)).
			Suggest("make this a node of its own", m.name, m.id+"_"+strconv.Itoa(b.Reader.Meta.Lines.Line(m.name.Start)))
	}
	n.Label, n.Span, known.labelled = label, m.span, true
}

func (b *builder) warnSharedID(subgraph *Node, label ast.Text) {
	if label.Value != subgraph.Label.Value {
		d := b.Warnf(label.Span, "node-is-subgraph", "%s is also the id of a subgraph, so no node with this label is drawn", syntax.Excerpt(subgraph.ID))
		if !b.agent {
			d.Suggest("give the subgraph another id", subgraph.Span, "subgraph "+subgraph.ID+"_group["+syntax.Quote(subgraph.Label.Value)+"]")
		}
	}
}

// connect adds an edge from each of one run of nodes to each of the next.
func (b *builder) connect(froms []mention, l *link, tos []mention) {
	if !b.AddEdges(len(froms) * len(tos)) {
		return
	}
	// The link's id goes to the edge between the two nodes that it stands between.
	named := len(b.Edges) + (len(froms)-1)*len(tos)
	for i := range froms {
		for j := range tos {
			b.repeat(len(froms[i].id) + len(tos[j].id) + len(l.label.Value))
			b.Edges = grow.Append(b.Edges, Edge{
				Span: froms[i].span.To(tos[j].span), From: froms[i].node, To: tos[j].node, Arrow: l.Arrow, Label: l.label,
			})
		}
	}
	if l.id != "" && b.nameEdge(l.id, named) {
		b.Edges[named].ID = l.id
	}
}

// repeat bounds the text that & and lists of ids multiply.
func (b *builder) repeat(bytes int) {
	b.repeated += bytes
	b.Within(b.repeated, 4*b.Limits.SourceBytes, "bytes of repeated ids, labels and links")
}

// nameEdge gives an edge an id, unless another has it.
func (b *builder) nameEdge(id string, edge int) bool {
	if b.edgeIDs == nil {
		b.edgeIDs, b.pairs = map[string]int{}, map[[2]int]int{}
	}
	_, taken := b.edgeIDs[id]
	if !taken {
		b.edgeIDs[id] = edge
	}
	return !taken
}

// edgeNamed returns the edge with the author's id, or with the one that Mermaid
// makes up: L_A_B_0 for the first from A to B, then L_A_B_2, L_A_B_3 and so on.
func (b *builder) edgeNamed(id string) (int, bool) {
	for ; b.paired < len(b.Edges) && strings.HasPrefix(id, "L_"); b.paired++ {
		e := &b.Edges[b.paired]
		pair := [2]int{e.From, e.To}
		number := b.pairs[pair] + min(b.pairs[pair], 1)
		b.nameEdge("L_"+b.Nodes[e.From].ID+"_"+b.Nodes[e.To].ID+"_"+strconv.Itoa(number), b.paired)
		b.pairs[pair]++
	}
	edge, named := b.edgeIDs[id]
	return edge, named
}

// applyData gives a node the settings of its @{ ... }.
func (b *builder) applyData(m *mention) {
	n := &b.Nodes[m.node]
	if n.Subgraph != nil {
		if view := m.data.String("view", ""); view != "" {
			n.Subgraph.Collapsed = view == "collapsed"
		}
		return
	}
	if view := m.data.String("view", ""); view != "" && n.Embed != nil {
		n.Embed.Collapsed = view == "collapsed"
	}
	if name := syntax.Setting(m.data, "shape"); name != "" {
		n.Shape = b.shapeNamed(name, m.dataSpan)
	}
	if text := syntax.Setting(m.data, "label"); text != "" {
		label := ast.Text{Value: text, Span: m.dataSpan, Markdown: m.data.String("labelType", "") == "markdown"}
		if len(text) > 1 && text[0] == '`' && strings.IndexByte(text[1:], '`') == len(text)-2 {
			label.Value, label.Markdown = text[1:len(text)-1], true
		}
		b.relabel(m, label)
	}
	icon, image := m.data.String("icon", ""), m.data.String("img", "")
	if icon == "" && image == "" || b.agent {
		return
	}
	const largest = 2000
	n.Picture = &Picture{
		Icon: icon, Image: image, Form: m.data.String("form", ""), LabelAbove: m.data.String("pos", "") == "t",
		Width: m.data.Number("w", 0, 0, largest), Height: m.data.Number("h", 0, 0, largest),
	}
	if !b.facts[m.node].labelled {
		n.Label.Value = ""
	}
}

func (b *builder) shapeNamed(name string, data ast.Span) figure.Shape {
	named := figure.Named
	if b.agent {
		named = agentShape
	}
	shape, known := named(name)
	if !known {
		b.unknownShape(name, data)
	}
	return shape
}

func (b *builder) embed(s *embedStatement) {
	if m := &b.mentions[0]; b.declare(m) {
		b.Embed(&b.Nodes[m.node].Embed, ast.Text{Value: m.id, Span: m.name}, s.Body)
	}
}

// finish makes the checks that need the whole diagram.
func (b *builder) finish() {
	for len(b.frames) > 0 && !b.Stopped() {
		b.unclosed()
	}
	b.checkDepth()
	if b.agent {
		b.finishAgent()
	}
	b.checkLinkedTitles()
	var titled map[string]*Node
	for i := range b.Nodes {
		if b.facts[i].styled && titled == nil {
			titled = b.titledSubgraphs()
		}
		switch n := &b.Nodes[i]; {
		case b.facts[i].styled && titled[n.ID] != nil:
			b.warnTitleAsID(n, titled[n.ID])
		case b.facts[i].styled && strings.Contains(n.ID, ","):
			b.warnStyledList(n)
		case b.facts[i].styled:
			b.Warnf(n.Label.Span, "style-of-unknown-node", "no node is called %s, so this style draws a stray one", syntax.Excerpt(n.ID)).
				Suggest("remove the style", b.WholeLine(n.Span), "")
		case !b.facts[i].labelled && n.Subgraph == nil:
			b.checkBareID(n)
		case b.facts[i].labelled && n.Shape.Symbol() && n.Picture == nil && n.Subgraph == nil:
			b.Warnf(n.Label.Span, "label-not-shown", "the shape %s shows no label, so this one appears only as a tooltip", n.Shape)
		}
	}
}
