// Package slip explains the mistakes that are the same in every diagram type:
// comments of other languages, full-width punctuation, text that was wrapped or
// escaped on its way, and a faulty first line. It runs after a parse, on the
// lines that have a diagnostic, so it costs a clean diagram nothing.
package slip

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// fault is a diagnostic with the line that it is on.
type fault struct {
	*ast.Diagnostic
	r    *syntax.Reader
	line syntax.Line
}

// Explain goes over diagnostics, which are in source order. It rewords those
// that come from a common slip, and withdraws the fixes that would be guesses.
// One slip may account for several, so it returns those that are left.
func Explain(r *syntax.Reader, diagnostics []ast.Diagnostic) []ast.Diagnostic {
	kept, explained, seen := diagnostics[:0], 0, -1
	for _, d := range diagnostics {
		if d.Span.Start < explained {
			continue
		}
		if d.Fix != nil && len(d.Fix.Edits) == 0 {
			d.Fix = nil
		}
		if d.Span.Start > seen && d.Span.Start >= r.Meta.Header.Span.Start {
			f := fault{&d, r, r.LineAt(d.Span.Start)}
			if seen = f.line.Span.End; f.line.Text != "" && f.explain() {
				explained = d.Statement.End
			}
		}
		kept = append(kept, d)
	}
	return kept
}

// explain reports whether it has accounted for all of f.Statement.
func (f fault) explain() bool {
	if f.commentLine() || f.leftover() || f.escaped() || f.plantSetting() || f.plantArrow() {
		return true
	}
	if f.Severity == ast.Warning {
		return f.Fix == nil && f.trailingComment()
	}
	if f.placeholder() || f.cutShort() || f.afterword() || f.trailingComment() || f.invisible() || f.noBreakSpace() || f.keywordColon() {
		return true
	}
	if f.Fix == nil {
		_ = f.afterHeader() || f.curlyQuotes() || f.fullWidth() || f.arrow() || f.terminator() || f.openQuote() ||
			uml.ExplainTitle(f.r, f.line, f.Diagnostic)
	}
	return false
}

// say rewords f as being about a span.
func (f fault) say(at ast.Span, code, message string) {
	f.Code, f.Message, f.Fix = code, message, nil
	f.Span, f.Position = at, f.r.Meta.Lines.Position(at.Start)
	f.Statement = span(f.line.Span.Start, max(at.End, f.line.Span.End))
}

// part returns the span of size bytes at an offset in the line.
func (f fault) part(at, size int) ast.Span {
	return span(f.line.Span.Start+at, f.line.Span.Start+at+size)
}

// isLast reports whether no statement follows the line.
func (f fault) isLast() bool { return strings.TrimLeft(f.r.Text[f.line.Span.End:], " \t\n") == "" }

func span(start, end int) ast.Span { return ast.Span{Start: start, End: end} }

func hasPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func contains(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}
