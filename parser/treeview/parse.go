package treeview

import (
	"cmp"
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// Each Data of an entry is `:::class`, `icon(name)` or `## description`.
type entryStatement struct {
	Shape struct{} `parser:"(Text | String) Data*"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).entry, "main.go :::highlight icon(file) ## entry point"),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a listing for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}, boxed: hasBranches(r.Rest())}
	r.Begin(&b.diagram.Meta)
	b.diagram.Entries = make([]Entry, 0, r.LinesLeft())
	header := r.Text[:r.Meta.Header.Span.Start]
	b.margin = len(header) - len(strings.TrimRight(header, " \t"))
	if r.More() {
		rest := ast.Span{Start: r.Pos, End: r.LineEnd()}
		r.Errorf(rest, "unexpected-text", "nothing may follow %s on its line", r.Meta.Header.Value)
		r.Pos = rest.End
	}
	grammar().Run(b)
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram *Diagram
	outline syntax.Outline
	// boxed is set for a listing drawn as the tree command prints it.
	boxed bool
	// margin is the header's indent, and indent the current entry's.
	margin, indent int
}

func (b *builder) entry(*entryStatement) {
	name, annotations := b.Token(0), b.Tokens()[1:]
	b.outline.Parent(b.indent)
	e := Entry{Name: ast.Text{Value: name.Value, Span: syntax.SpanOf(name)}, Depth: b.outline.Depth(), Span: b.Statement()}
	if !b.AddNodes(1) || !b.Nest(e.Depth) {
		return
	}
	if name.Type == syntax.String {
		e.Name.Value = e.Name.Value[1 : len(e.Name.Value)-1]
	}
	e.Name.Value, e.Directory = strings.CutSuffix(e.Name.Value, "/")
	for _, a := range annotations {
		switch a.Value[0] {
		case ':':
			e.Class = strings.TrimLeft(a.Value, ": \t")
		case '#':
			e.Description = ast.Text{Value: strings.TrimSpace(a.Value[len("##"):]), Span: syntax.SpanOf(a)}
		default:
			e.Icon = ast.Text{Value: cmp.Or(a.Value[len("icon("):len(a.Value)-1], "none"), Span: syntax.SpanOf(a)}
		}
	}
	b.outline.Open(b.indent, len(b.diagram.Entries))
	b.diagram.Entries = append(b.diagram.Entries, e)
}
