package flowchart

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// frame is a subgraph whose end is still to come.
type frame struct {
	// node is Outside for an agentflow's global block.
	node      int
	statement ast.Span
	// members is where the frame's part of the builder's members starts.
	members int
}

func (b *builder) subgraph(s *subgraphStatement) {
	switch {
	case s.Keyword.Value == "global":
		b.push(Outside)
	case syntax.Has(s.Name):
		b.open(b.mentions[0])
	default:
		b.open(mention{})
	}
}

func (b *builder) push(node int) {
	b.frames = append(b.frames, frame{node, b.Statement(), len(b.members)})
	b.Nest(len(b.frames))
}

// open starts a subgraph. One that opens again goes on where it left off.
func (b *builder) open(m mention) {
	if m.id == "" || !m.labelled && !b.agent && strings.ContainsFunc(m.id, unicode.IsSpace) {
		m.node, _ = b.addNode("", m.name)
	} else {
		m.node, _ = b.node(m.id, m.name)
	}
	n, known := &b.Nodes[m.node], &b.facts[m.node]
	if n.Subgraph == nil {
		lost := n.Label
		n.Subgraph, n.Label, n.Span = &Subgraph{}, m.label, b.Statement()
		if known.labelled {
			b.warnSharedID(n, lost)
		}
		b.Subgraphs = append(b.Subgraphs, m.node)
	} else if m.labelled && m.label.Value != n.Label.Value {
		b.Warnf(m.label.Span, "subgraph-reopened", "there is already a subgraph %s; this one is added to it, and its title is not drawn", syntax.Excerpt(m.id))
	}
	known.open, known.styled = true, false
	b.applyData(&m)
	b.push(m.node)
}

func (b *builder) end(*endStatement) {
	if len(b.frames) > 0 {
		b.lastOpening, b.lastEnd = b.frames[len(b.frames)-1].statement, b.Statement()
		b.close()
		return
	}
	at := b.Statement()
	b.Errorf(at, "stray-end", "there is no open subgraph for this end to close").Suggest("remove the extra end", b.WholeLine(b.extraEnd(at)), "")
}

// close ends the innermost subgraph. A node belongs to the first subgraph to
// close that mentions it.
func (b *builder) close() {
	f := b.frames[len(b.frames)-1]
	members := b.members[f.members:]
	b.frames, b.members = b.frames[:len(b.frames)-1], b.members[:f.members]
	if f.node == Outside {
		for _, i := range members {
			b.facts[i].global = true
		}
		return
	}
	for _, i := range members {
		if n := &b.Nodes[i]; n.Parent == Outside && !b.facts[i].open && (n.Subgraph == nil || !b.holds(i, f.node)) {
			n.Parent = f.node
		}
	}
	n := &b.Nodes[f.node]
	if n.ID == "" {
		n.ID = "subGraph" + strconv.Itoa(b.closed)
		b.adopt(f.node)
	}
	b.closed++
	b.facts[f.node].open = false
	b.members = append(b.members, f.node)
}

// adopt lets later statements name a subgraph by its made-up id, unless that is taken.
func (b *builder) adopt(node int) {
	if _, taken := b.index[b.Nodes[node].ID]; !taken {
		b.index[b.Nodes[node].ID] = node
	}
}

// holds reports whether inner is outer or lies within it, or lies too deep to tell.
func (b *builder) holds(outer, inner int) bool {
	for depth := 1; inner != outer && b.Nest(depth); depth++ {
		if inner = b.Nodes[inner].Parent; inner == Outside {
			return false
		}
	}
	return true
}

// checkDepth applies the limit to subgraphs that nest by mentioning each other.
func (b *builder) checkDepth() {
	for _, i := range b.Subgraphs {
		b.holds(Outside, i)
	}
}

func (b *builder) direction(s *directionStatement) {
	direction := ast.ParseDirection(s.Name.Value)
	if len(b.frames) == 0 {
		if direction != b.Direction {
			b.Warnf(b.Statement(), "direction-ignored", "a direction statement only works inside a subgraph; the diagram's own goes after %q", b.Header.Value)
		}
	} else if node := b.frames[len(b.frames)-1].node; node != Outside {
		b.Nodes[node].Subgraph.Direction = direction
	}
}

// unclosed reports that a subgraph has no end, and closes it. Ends pair with
// the wrong subgraphs once one is missing, so indentation says where it goes.
func (b *builder) unclosed() {
	opening := b.frames[len(b.frames)-1].statement
	b.close()
	d := b.Errorf(opening, "unclosed-block", `this subgraph is never closed with "end"`)
	// Each search reads the rest of the source.
	const mostSearches = 8
	if len(b.frames) >= mostSearches {
		return
	}
	if end, found := b.misspelledEnd(opening.End); found {
		d.Suggest("write it as end", end, "end")
	} else {
		at, indent := b.missingEnd(opening.Start)
		d.Suggest("add the missing end", span(at, at), "\n"+indent+"end")
	}
}

// missingEnd returns the end of the first indented body, from the subgraph at
// start on, that no end follows, and that subgraph's indentation.
func (b *builder) missingEnd(start int) (at int, indent string) {
	start = strings.LastIndexByte(b.Text[:start], '\n') + 1
	var open []string // the indentation of each subgraph
	deeper := false   // the line before was indented under the innermost
	filled := false   // the innermost has a node of its own
	for line := range strings.Lines(b.Text[start:]) {
		text := strings.TrimSpace(line)
		own, _, _ := strings.Cut(line, text)
		word, _, _ := strings.Cut(strings.TrimRight(text, ";"), " ")
		if n := len(open); text != "" && n > 0 {
			inner := open[n-1]
			sibling := word == "subgraph" && len(own) == len(inner) && filled
			if sibling || deeper && (len(own) < len(inner) || len(own) == len(inner) && word != "end") {
				return at, inner
			}
			if deeper = len(own) > len(inner); word == "end" && n > 1 {
				open, deeper = open[:n-1], len(own) > len(open[n-2])
			}
		}
		if word == "subgraph" || word == "flow" || word == "global" {
			open, deeper, filled = append(open, own), false, false
		} else if nextLink(text) > 0 || isNode(text) && text != "end" {
			filled = true
		}
		if text != "" {
			at = start + len(own) + len(text)
		}
		start += len(line)
	}
	if len(open) > 0 {
		indent = open[len(open)-1]
	}
	return at, indent
}

// extraEnd returns the end to remove for one that closes nothing: the one before
// it, if only this one stands under its subgraph.
func (b *builder) extraEnd(stray ast.Span) ast.Span {
	indent := func(at ast.Span) int { return len(b.LineAt(at.Start).Indent) }
	if own := indent(b.lastOpening); own == indent(stray) && own < indent(b.lastEnd) {
		return b.lastEnd
	}
	return stray
}

// titledSubgraphs returns the subgraphs that have a title and no id, by the names that an author
// takes for their ids: the title's first word, and its words run together. A shared name has nil.
func (b *builder) titledSubgraphs() map[string]*Node {
	titled := map[string]*Node{}
	if strings.Contains(b.Text, "subGraph") {
		return titled // The made-up ids are in use.
	}
	for _, i := range b.Subgraphs {
		n := &b.Nodes[i]
		words := strings.FieldsFunc(n.Label.Value, func(c rune) bool { return !syntax.IsWordRune(c) })
		if !strings.HasPrefix(n.ID, "subGraph") || len(words) == 0 {
			continue
		}
		for _, name := range [...]string{words[0], strings.Join(words, ""), strings.Join(words, "_")} {
			if other, taken := titled[name]; taken && other != n {
				titled[name] = nil
			} else {
				titled[name] = n
			}
		}
	}
	return titled
}

func (b *builder) warnTitleAsID(stray, subgraph *Node) {
	heading := strings.TrimRight(b.Text[subgraph.Span.Start:subgraph.Span.End], "; \t\r\n")
	d := b.Warnf(stray.Label.Span, "style-of-title", "the subgraph %s has a title but no id, so this name draws a stray node", syntax.Excerpt(subgraph.Label.Value))
	if title, ok := strings.CutPrefix(heading, "subgraph "); ok {
		d.Suggest("give the subgraph this id", span(subgraph.Span.Start, subgraph.Span.Start+len(heading)), "subgraph "+stray.ID+"["+syntax.Quote(title)+"]")
		if at := stray.Label.Span; strings.HasPrefix(b.Text[at.Start:], title+" ") && len(title) > len(stray.ID) {
			d.Fix.Edits = append(d.Fix.Edits, ast.Edit{Span: span(at.End, at.Start+len(title))})
		}
	}
}

// checkLinkedTitles warns of a bare node that is called as a subgraph's title is, less its aside or its spaces.
func (b *builder) checkLinkedTitles() {
	for _, i := range b.Subgraphs {
		n := &b.Nodes[i]
		if n.ID != n.Label.Value && !strings.HasPrefix(n.ID, "subGraph") {
			continue
		}
		name, _, _ := strings.Cut(n.Label.Value, "（")
		for _, joint := range [...]string{"", "_"} {
			at, known := b.index[strings.ReplaceAll(nameOf(name), " ", joint)]
			stray, facts := &b.Nodes[at], b.facts[at]
			if !known || facts.styled || stray.Subgraph != nil || stray.Parent != Outside || facts.labelled && (joint == "" || !strings.Contains(stray.ID, joint) || stray.Label.Value != nameOf(name)) {
				continue
			}
			if !b.MayWarn() || strings.Contains(b.Text, "subGraph") {
				return // The made-up ids are in use.
			}
			b.warnTitleAsID(stray, n)
			break
		}
	}
}
