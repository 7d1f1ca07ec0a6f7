package fence

import (
	"sync"

	"github.com/undine/undine/parser/ast"
)

// Locator turns places in a block's source into places in its document.
type Locator struct{ lines func() *ast.Lines }

// NewLocator returns the Locator for the blocks of a document.
func NewLocator(document string) Locator {
	return Locator{sync.OnceValue(func() *ast.Lines { return ast.NewLines(document) })}
}

// Span returns a span of a block's source as a span of the document, and where it starts.
func (l Locator) Span(b *Block, span ast.Span) (ast.Span, ast.Position) {
	span = b.span(span)
	return span, l.lines().Position(span.Start)
}

// Move makes the diagnostics of a block point into the document.
func (l Locator) Move(b *Block, diagnostics []ast.Diagnostic) {
	for i := range diagnostics {
		d := &diagnostics[i]
		d.Span, d.Position = l.Span(b, d.Span)
		d.Statement = b.span(d.Statement)
		if d.Fix != nil {
			fix := ast.Fix{Title: d.Fix.Title}
			for _, edit := range d.Fix.Edits {
				fix.Edits = append(fix.Edits, ast.Edit{Span: b.span(edit.Span), Text: b.indent(edit.Text)})
			}
			d.Fix = &fix
		}
	}
}

func (b *Block) span(s ast.Span) ast.Span {
	return ast.Span{Start: b.offset(s.Start), End: b.offset(s.End)}
}
