package mindmap

import (
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/topic"
	"github.com/undine/undine/parser/internal/uml"
)

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).Lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).plain, topic.PlainExample),
			syntax.On((*builder).shaped, topic.ShapedExample),
			syntax.On((*builder).icon, topic.IconExample),
			syntax.On((*builder).classes, topic.ClassExample),
		},
	}
})

// Parse reads the body of a mindmap for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Lexer: topic.Lexer{Reader: r}, diagram: &Diagram{}}
	r.Begin(&b.diagram.Meta)
	b.diagram.Nodes = make([]Node, 0, r.LinesLeft())
	grammar().Run(b)
	b.rejectRoots()
	return b.diagram
}

type builder struct {
	topic.Lexer
	diagram    *Diagram
	outline    syntax.Outline
	rootIndent int
	// branchIndent is that of the root's latest child, or of one that it might have.
	branchIndent int
	strays       []stray
}

// stray is a node, other than the first, that has no parent.
type stray struct{ node, missingIndent int }

func (b *builder) plain(*topic.PlainStatement) { b.add(b.Plain()) }

func (b *builder) shaped(*topic.ShapedStatement) { b.add(b.Shaped()) }

func (b *builder) icon(s *topic.IconStatement) { b.latest().Icon = syntax.TextOf(s.Name) }

func (b *builder) classes(s *topic.ClassStatement) {
	b.latest().Classes = strings.Fields(s.Names.Value)
}

// latest returns the last node, or a spare one if every node so far was bad.
func (b *builder) latest() *Node {
	if n := len(b.diagram.Nodes); n > 0 {
		return &b.diagram.Nodes[n-1]
	}
	return &Node{}
}

func (b *builder) add(node topic.Node) {
	indent, index := b.IndentWidth(), len(b.diagram.Nodes)
	if index > 0 && indent <= b.rootIndent && b.RejectForeign() {
		return
	}
	parent := b.outline.Parent(indent)
	depth := b.outline.Depth()
	if !b.AddNodes(1) || !b.Nest(depth) {
		return
	}
	switch {
	case index == 0:
		b.rootIndent, b.branchIndent = indent, indent+2
	case parent == 0:
		b.branchIndent = indent
	case parent < 0:
		b.strays = append(b.strays, stray{index, b.branchIndent - indent})
	}
	b.outline.Open(indent, index)
	b.diagram.Nodes = append(b.diagram.Nodes, Node{
		ID: node.ID, Label: node.Label, Shape: node.Shape, Parent: parent, Depth: depth, Span: b.Statement(),
	})
}

// rejectRoots reports each stray, with a fix that makes it a branch of the root.
func (b *builder) rejectRoots() {
	if b.Failed() && len(b.strays) > 0 && b.rootMayBeLost() {
		return
	}
	nodes := b.diagram.Nodes
	for i, s := range b.strays {
		d := b.Errorf(nodes[s.node].Span, "many-roots", "a mindmap has one root, so every other node is indented more than the first")
		if s.node == 1 && (b.suggestComment(d) || b.suggestTitle(d) || b.suggestOutline(d)) {
			return
		}
		if strings.Contains(nodes[s.node].Label.Value, "-->") {
			continue // These are the links of a flowchart.
		}
		end := len(nodes)
		if i+1 < len(b.strays) {
			end = b.strays[i+1].node
		}
		d.Fix = &ast.Fix{Title: "indent this branch under the root"}
		for _, node := range nodes[s.node:end] {
			d.Fix.Edits = append(d.Fix.Edits, topic.Indent(node.Span, s.missingIndent))
		}
	}
}

// rootMayBeLost reports whether a bad line came before the first good node, in
// which case the strays are probably its children.
func (b *builder) rootMayBeLost() bool {
	return strings.TrimSpace(b.Text[b.Meta.Header.Span.End:b.diagram.Nodes[0].Span.Start]) != ""
}

// suggestComment mends a first line that is a comment of another language.
func (b *builder) suggestComment(d *ast.Diagnostic) bool {
	start := b.diagram.Nodes[0].Span.Start
	if !strings.HasPrefix(b.Text[start:], "//") {
		return false
	}
	d.Message = "the // line above is taken for the root; a comment starts with %%"
	d.Suggest("start the comment with %%", ast.Span{Start: start, End: start + len("//")}, "%%")
	return true
}

// suggestTitle moves a first line such as "title Plans" into front matter.
func (b *builder) suggestTitle(d *ast.Diagnostic) bool {
	return uml.ExplainTitle(b.Reader, b.LineAt(b.diagram.Nodes[0].Span.Start), d)
}

// suggestOutline indents the nodes as the headings of Markdown that they are written with.
func (b *builder) suggestOutline(d *ast.Diagnostic) bool {
	if nodes := b.diagram.Nodes; !strings.HasPrefix(nodes[0].Label.Value, "# ") || !strings.HasPrefix(nodes[1].Label.Value, "## ") {
		return false
	}
	d.Fix = &ast.Fix{Title: "indent the headings"}
	level := 0
	for _, node := range b.diagram.Nodes {
		line := b.LineAt(node.Span.Start)
		marks, text, _ := strings.Cut(line.Text, " ")
		indent := strings.Repeat("  ", level+1)
		if strings.Trim(marks, "#") == "" && len(marks) <= len("######") {
			level = len(marks)
			indent = strings.Repeat("  ", level)
		} else if marks != "-" && marks != "*" {
			text = line.Text
		}
		d.Fix.Edits = append(d.Fix.Edits, ast.Edit{Span: line.Span, Text: indent + text})
	}
	return true
}
