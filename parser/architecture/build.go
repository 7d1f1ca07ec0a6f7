package architecture

import (
	"cmp"
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// Parse reads the body of an architecture diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, Diagram: &Diagram{}}
	r.Begin(&b.Diagram.Meta)
	b.declared = make([]declaration, 0, r.LinesLeft())
	grammar().Run(b)
	if !r.Failed() {
		b.resolve()
	}
	return b.Diagram
}

// builder keeps names until the end, as an item may be used before it is declared.
type builder struct {
	*syntax.Reader
	*Diagram
	declared []declaration
	ends     []ast.Text // two for each edge
	members  [][]ast.Text
	index    map[string]int
}

type declaration struct {
	Item
	id     ast.Span
	parent ast.Text
}

func (b *builder) service(*serviceStatement) { b.declare(Service) }

func (b *builder) group(*groupStatement) { b.declare(Group) }

func (b *builder) junction(*junctionStatement) { b.declare(Junction) }

func (b *builder) declare(kind Kind) {
	id, icon, label, parent := b.Token(1), b.First(syntax.Node, syntax.String), b.First(syntax.Text), b.After("in")
	item := Item{Kind: kind, ID: id.Value, Label: labelOf(label.Value, syntax.SpanOf(label)), Parent: -1, Span: b.Statement()}
	if icon.Type == syntax.String {
		item.IconText = syntax.Unescaped(icon)
	} else {
		item.Icon = syntax.TextOf(icon)
	}
	if b.checkIDs() && b.AddNodes(1) {
		b.declared = append(b.declared, declaration{item, syntax.SpanOf(id), syntax.TextOf(parent)})
	}
}

func (b *builder) edge(*edgeStatement) {
	if !b.checkIDs() || !b.AddEdges(1) {
		return
	}
	end := func(tokens []syntax.Token, tip byte) End {
		b.ends = append(b.ends, syntax.TextOf(syntax.First(tokens, syntax.Word)))
		side, atGroup := syntax.First(tokens, syntax.Data), len(tokens) > 3 // only {group} makes a fourth
		return End{Side: Side(strings.Index(sides, side.Value)), AtGroup: atGroup, Arrow: tip != '-'}
	}
	arrow := b.First(syntax.Arrow)
	at, line := slices.Index(b.Tokens(), arrow), arrow.Value
	b.Edges = append(b.Edges, Edge{
		From: end(b.Tokens()[:at], line[0]), To: end(b.Tokens()[at+1:], line[len(line)-1]),
		Label: labelOf(strings.Trim(line, "<->\t "), syntax.SpanOf(arrow)), Span: b.Statement(),
	})
}

func (b *builder) align(s *alignStatement) {
	names := b.Tokens()[2:]
	if !b.checkIDs() || !b.AddEdges(len(names)-1) {
		return
	}
	members := make([]ast.Text, len(names))
	for i, name := range names {
		members[i] = syntax.TextOf(name)
	}
	b.members = append(b.members, members)
	b.Alignments = append(b.Alignments, Alignment{Column: s.Way.Value == "column", Span: b.Statement()})
}

func (b *builder) resolve() {
	slices.SortStableFunc(b.declared, func(p, q declaration) int { return cmp.Compare(p.Kind, q.Kind) })
	b.index, b.Items = make(map[string]int, len(b.declared)), make([]Item, 0, len(b.declared))
	depths := make([]int, len(b.declared))
	for i, d := range b.declared {
		if _, taken := b.index[d.ID]; taken {
			b.Errorf(d.id, "duplicate-id", "the id %s is given to two things", syntax.Excerpt(d.ID))
		}
		if d.Parent = b.parentOf(d.parent); d.Parent >= 0 {
			depths[i] = depths[d.Parent] + 1
			b.Nest(depths[i])
		}
		b.index[d.ID], b.Items = i, append(b.Items, d.Item)
	}
	for i := range b.Edges {
		b.resolveEdge(&b.Edges[i], b.ends[2*i], b.ends[2*i+1])
	}
	for i, members := range b.members {
		b.Alignments[i].Items = b.resolveMembers(members)
	}
}

func (b *builder) parentOf(name ast.Text) int {
	if i, known := b.index[name.Value]; known && b.Items[i].Kind == Group {
		return i
	}
	if name.Value != "" {
		b.Errorf(name.Span, "unknown-id", "%s is not a group; a group is declared before the groups in it", syntax.Excerpt(name.Value))
	}
	return -1
}

// point returns the index of a service or a junction.
func (b *builder) point(name ast.Text) (int, bool) {
	i, known := b.index[name.Value]
	switch {
	case !known:
		b.Errorf(name.Span, "unknown-id", "no service or junction has the id %s", syntax.Excerpt(name.Value))
	case b.Items[i].Kind == Group:
		b.explainGroup(name, i)
	default:
		return i, true
	}
	return 0, false
}

func (b *builder) resolveEdge(e *Edge, from, to ast.Text) {
	var ok bool
	if e.From.Item, ok = b.point(from); !ok {
		return
	}
	if e.To.Item, ok = b.point(to); ok {
		b.checkAtGroup(&e.From, e.To, from)
		b.checkAtGroup(&e.To, e.From, to)
	}
}

func (b *builder) checkAtGroup(end *End, other End, name ast.Text) {
	if !end.AtGroup {
		return
	}
	const mark = "{group}"
	at := name.Span.End + strings.Index(b.Text[name.Span.End:], mark)
	span := ast.Span{Start: at, End: at + len(mark)}
	switch parent := b.Items[end.Item].Parent; {
	case parent < 0:
		end.AtGroup = false
		b.Warnf(span, "no-group", "%s is in no group, so {group} does nothing", syntax.Excerpt(name.Value)).Suggest("remove {group}", span, "")
	case parent == b.Items[other.Item].Parent:
		b.Errorf(span, "same-group", "both ends are in one group, so the edge cannot end at its border").Suggest("remove {group}", span, "")
	}
}

func (b *builder) resolveMembers(members []ast.Text) []int {
	items, listed := make([]int, 0, len(members)), map[string]bool{}
	for _, name := range members {
		if listed[name.Value] {
			b.Errorf(name.Span, "duplicate-member", "%s is listed twice", syntax.Excerpt(name.Value)).Suggest("remove the repeat", name.Span, "")
		} else if i, ok := b.point(name); ok {
			items = append(items, i)
		}
		listed[name.Value] = true
	}
	return items
}
