package gate

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"github.com/undine/undine/internal/fence"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/parser/ast"
)

// Document is Markdown that has been through the gate.
type Document struct {
	// Text is the document with its diagrams repaired.
	Text string `json:"text"`
	// Diagrams has the verdict on each Mermaid fence, with positions in the caller's document.
	Diagrams []Result `json:"diagrams"`
}

// Markdown validates each Mermaid fence of a CommonMark document. A repaired
// diagram is rewritten in place, and one that stays broken becomes a short notice
// followed by its source as plain text. All other bytes stay, and a second pass
// changes nothing. The only error is that of ctx.
func Markdown(ctx context.Context, text string, opts ...Option) (Document, error) {
	var (
		s        = configure(opts)
		document = Document{Text: text}
		edits    []ast.Edit
		locator  = fence.NewLocator(text)
	)
	for _, block := range fence.Find(text) {
		result, changes := s.judge(ctx, &block)
		if err := ctx.Err(); err != nil {
			return Document{}, err
		}
		for i := range result.Repairs {
			repair := &result.Repairs[i]
			repair.Span, repair.Position = locator.Span(&block, repair.Span)
		}
		locator.Move(&block, result.Errors)
		locator.Move(&block, result.Warnings)
		document.Diagrams, edits = append(document.Diagrams, result), append(edits, changes...)
	}
	if len(edits) > 0 {
		document.Text = ast.Apply(text, edits)
	}
	return document, nil
}

// judge returns the verdict on a fence, and the edits that its document needs.
func (s settings) judge(ctx context.Context, block *fence.Block) (Result, []ast.Edit) {
	s.unfinished = !block.Closed
	result := Result{Errors: report.Diagnostics(block.Err)}
	if block.Err == nil {
		result = s.validate(ctx, block.Source)
	}
	if result.Source != block.Source {
		if edits, fits := block.Replace(result.Source); fits {
			return result, edits
		}
		result = s.check(ctx, block.Source).result(block.Source)
	}
	if result.OK || s.keepBroken {
		return result, nil
	}
	return result, block.Demote(notice(result.Errors))
}

// notice is one line of Markdown about the first error that has no remedy. The
// message quotes the author, so it stands in a code span, where nothing is markup.
func notice(errors []ast.Diagnostic) string {
	d := errors[0]
	for i := len(errors) - 1; i >= 0; i-- {
		if errors[i].Fix == nil {
			d = errors[i]
		}
	}
	where := ""
	if d.Line > 0 {
		where = fmt.Sprintf(" (line %d)", d.Line)
	}
	message := strings.Map(func(c rune) rune {
		if c == '`' {
			return '\''
		}
		if unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c) {
			return ' '
		}
		return c
	}, d.Message)
	return "**This diagram cannot be drawn**" + where + ": `" + message + "`"
}
