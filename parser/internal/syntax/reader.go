// Package syntax is the kit from which every diagram type's parser is built: a
// Reader that hand-written lexers scan with, a statement loop that feeds their
// tokens to participle and recovers from errors, and the statements that many
// types share.
package syntax

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/undine/undine/parser/ast"
)

// maxDiagnostics bounds the errors, and the warnings, of one run.
const maxDiagnostics = 200

// Reader is the state of one parse. A type's builder embeds it.
type Reader struct {
	// Source is the text as the user gave it.
	Source string
	// Text is Source with LF line endings, and with blanks in place of front
	// matter, directives and comment lines. Offsets are the same in both.
	Text string
	// Pos is the offset of the next byte to scan.
	Pos int
	// Meta is the common part of the diagram being built.
	Meta   *ast.Meta
	Limits ast.Limits

	ctx          context.Context
	window       *window
	start        int // of the current statement
	bad          int // how many of its tokens come from LexBad
	errors       ast.Errors
	fatal        error
	nodes, edges int

	layers                 []layer
	embeds                 []embed
	embedCount, embedDepth int
}

// NewReader reads the front matter and directives of source, and stops at the
// first byte of the header.
func NewReader(ctx context.Context, source string, limits ast.Limits) *Reader {
	r := &Reader{Source: source, Meta: &ast.Meta{}, Limits: limits.OrDefaults(), ctx: ctx, fatal: ctx.Err()}
	if len(source) > r.Limits.SourceBytes {
		r.fatal = &ast.LimitError{Limit: "bytes of source", Max: r.Limits.SourceBytes}
	}
	if r.fatal == nil {
		r.Meta.Lines = ast.NewLines(source)
		r.prepare()
		r.SkipLines()
	}
	return r
}

// Begin makes meta, which a type's Diagram embeds, the one that r fills in.
func (r *Reader) Begin(meta *ast.Meta) {
	*meta = *r.Meta
	r.Meta = meta
}

// reader lets a Grammar reach the Reader that a builder embeds.
func (r *Reader) reader() *Reader { return r }

// Errorf reports a fault that stops the diagram from being drawn. The result
// can be given a fix, until the next report.
func (r *Reader) Errorf(span ast.Span, code, format string, args ...any) *ast.Diagnostic {
	return r.report((*[]ast.Diagnostic)(&r.errors), ast.Error, span, code, fmt.Sprintf(format, args...))
}

// Warnf reports source that is valid but may not say what was meant. The result
// can be given a fix, until the next report.
func (r *Reader) Warnf(span ast.Span, code, format string, args ...any) *ast.Diagnostic {
	return r.report(&r.Meta.Warnings, ast.Warning, span, code, fmt.Sprintf(format, args...))
}

func (r *Reader) report(list *[]ast.Diagnostic, severity ast.Severity, span ast.Span, code, message string) *ast.Diagnostic {
	if len(*list) >= maxDiagnostics {
		return &ast.Diagnostic{}
	}
	*list = append(*list, ast.Diagnostic{
		Severity: severity, Code: code, Message: message, Span: span,
		Position: r.Meta.Lines.Position(span.Start), Statement: span,
	})
	return &(*list)[len(*list)-1]
}

// Failed reports whether any error has been found, in which case checks of the
// whole diagram would only repeat it.
func (r *Reader) Failed() bool { return len(r.errors) > 0 || r.fatal != nil }

// Fault returns the error of the current statement, or nil if it has none.
func (r *Reader) Fault() *ast.Diagnostic {
	if n := len(r.errors); n > 0 && r.errors[n-1].Span.Start >= r.start {
		return &r.errors[n-1]
	}
	return nil
}

// Stopped reports whether reading on is pointless: a limit was passed, the
// context ended, or there are too many errors.
func (r *Reader) Stopped() bool { return r.fatal != nil || len(r.errors) >= maxDiagnostics }

// MayWarn reports whether there is room for another warning, for those whose fix takes a search.
func (r *Reader) MayWarn() bool { return len(r.Meta.Warnings) < maxDiagnostics }

// Within reports whether count is at most limit. If not, it ends the parse with
// an error that names what was counted.
func (r *Reader) Within(count, limit int, what string) bool {
	if count > limit && r.fatal == nil {
		r.fatal = &ast.LimitError{Limit: what, Max: limit, Position: r.Meta.Lines.Position(r.start)}
	}
	return count <= limit
}

// AddNodes counts n more nodes, and reports whether the limit allows them.
func (r *Reader) AddNodes(n int) bool {
	r.nodes += n
	return r.Within(r.nodes, r.Limits.Nodes, "nodes")
}

// AddEdges counts n more edges, and reports whether the limit allows them.
func (r *Reader) AddEdges(n int) bool {
	r.edges += n
	return r.Within(r.edges, r.Limits.Edges, "edges")
}

// Nest reports whether the limit allows nesting this deep.
func (r *Reader) Nest(depth int) bool { return r.Within(depth, r.Limits.Depth, "levels of nesting") }

// Finish puts the diagnostics in source order and returns the parse's error.
func (r *Reader) Finish() error {
	bySource := func(a, b ast.Diagnostic) int { return cmp.Compare(a.Span.Start, b.Span.Start) }
	slices.SortStableFunc(r.Meta.Warnings, bySource)
	slices.SortStableFunc(r.errors, bySource)
	if r.fatal == nil && len(r.errors) > 0 {
		return r.errors
	}
	return r.fatal
}

// Excerpt quotes a piece of the user's text for a message: short, on one line,
// and with control characters escaped.
func Excerpt(text string) string {
	const most = 40
	count := 0
	for i := range text {
		if count++; count > most {
			text = text[:i] + "…"
			break
		}
	}
	return fmt.Sprintf("%q", text)
}
