package gate

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/undine/undine/parser/ast"
)

// draft is a source under repair. It can trace its text back to the author's.
type draft struct {
	original string
	lines    *ast.Lines
	text     string
	// mark and ending are the byte-order mark and line ending that text is without.
	mark, ending string
	rounds       [][]shift
	repairs      []Repair
	// replaced holds the passages that fixes took out, whose words must still be there in the end.
	replaced []string
	// closedAtEnd holds the errors of the blocks that were still open at the end of the text.
	closedAtEnd []ast.Diagnostic
}

// shift is an edit, as the span that it replaced and the span that it made.
type shift struct{ old, new ast.Span }

// newDraft starts from source as it would be with plain line feeds and no byte-order mark.
func newDraft(source string) *draft {
	d := &draft{original: source, lines: ast.NewLines(source), text: source, ending: "\n"}
	var edits []ast.Edit
	if strings.HasPrefix(source, "\ufeff") {
		d.mark = "\ufeff"
		edits = append(edits, ast.Edit{Span: ast.Span{End: len(d.mark)}})
	}
	switch feeds := strings.Count(source, "\n"); {
	case feeds == 0 && strings.Contains(source, "\r"):
		d.ending = "\r"
	case feeds > 0 && feeds == strings.Count(source, "\r\n"):
		d.ending = "\r\n"
	}
	for at := 0; d.ending != "\n" && strings.Contains(source[at:], d.ending); {
		at += strings.Index(source[at:], d.ending) + len(d.ending)
		edits = append(edits, ast.Edit{Span: ast.Span{Start: at - len(d.ending), End: at}, Text: "\n"})
	}
	d.edit(edits)
	return d
}

// source returns the text in the form that the author saved it in.
func (d *draft) source() string { return d.mark + strings.ReplaceAll(d.text, "\n", d.ending) }

// edit makes edits that are in order and apart.
func (d *draft) edit(edits []ast.Edit) {
	shifts, growth := make([]shift, len(edits)), 0
	for i, e := range edits {
		start := e.Span.Start + growth
		shifts[i] = shift{e.Span, ast.Span{Start: start, End: start + len(e.Text)}}
		growth = shifts[i].new.End - e.Span.End
	}
	d.text, d.rounds = ast.Apply(d.text, edits), append(d.rounds, shifts)
}

// mend makes the fixes of the diagnostics, and reports whether it made any. A
// fix is made whole or not at all: one that touches an earlier one must wait.
func (d *draft) mend(diagnostics []ast.Diagnostic) bool {
	var edits []ast.Edit
	for _, problem := range diagnostics {
		if problem.Fix == nil || !d.changes(problem.Fix.Edits) || touch(edits, problem.Fix.Edits) {
			continue
		}
		edits = append(edits, problem.Fix.Edits...)
		slices.SortStableFunc(edits, func(a, b ast.Edit) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
		d.noteReplaced(problem)
		d.noteClosedAtEnd(problem)
		span := d.trace(problem.Span)
		d.repairs = append(d.repairs, Repair{problem.Code, problem.Message, problem.Fix.Title, span, d.lines.Position(span.Start)})
	}
	if len(edits) > 0 {
		d.edit(edits)
	}
	return len(edits) > 0
}

func (d *draft) changes(edits []ast.Edit) bool {
	return slices.ContainsFunc(edits, func(e ast.Edit) bool { return d.text[e.Span.Start:e.Span.End] != e.Text })
}

// touch reports whether any of more overlaps or borders on one of the sorted edits.
func touch(sorted, more []ast.Edit) bool {
	return slices.ContainsFunc(more, func(e ast.Edit) bool {
		i := sort.Search(len(sorted), func(i int) bool { return sorted[i].Span.End >= e.Span.Start })
		return i < len(sorted) && sorted[i].Span.Start <= e.Span.End
	})
}

// trace returns the part of the author's text that a span of the draft came from.
func (d *draft) trace(span ast.Span) ast.Span {
	for _, shifts := range slices.Backward(d.rounds) {
		start := origin(shifts, span.Start).Start
		if span.End > span.Start {
			span.End = origin(shifts, span.End-1).End
		} else {
			span.End = start
		}
		span.Start = start
	}
	return span
}

// origin returns what became the byte at an offset.
func origin(shifts []shift, at int) ast.Span {
	if i := sort.Search(len(shifts), func(i int) bool { return shifts[i].new.Start > at }) - 1; i >= 0 {
		if at < shifts[i].new.End {
			return shifts[i].old
		}
		at += shifts[i].old.End - shifts[i].new.End
	}
	return ast.Span{Start: at, End: at + 1}
}

// locate returns diagnostics of the draft as diagnostics of the author's text.
// One whose fix would replace repaired text loses that fix.
func (d *draft) locate(diagnostics []ast.Diagnostic) []ast.Diagnostic {
	located := make([]ast.Diagnostic, len(diagnostics))
	for i, problem := range diagnostics {
		problem.Span, problem.Statement = d.trace(problem.Span), d.trace(problem.Statement)
		problem.Position = d.lines.Position(problem.Span.Start)
		problem.Fix = d.traceFix(problem.Fix)
		located[i] = problem
	}
	return located
}

func (d *draft) traceFix(fix *ast.Fix) *ast.Fix {
	if fix == nil {
		return nil
	}
	traced := &ast.Fix{Title: fix.Title}
	for _, e := range fix.Edits {
		span := d.trace(e.Span)
		if d.original[span.Start:span.End] != strings.ReplaceAll(d.text[e.Span.Start:e.Span.End], "\n", d.ending) {
			return nil
		}
		traced.Edits = append(traced.Edits, ast.Edit{Span: span, Text: strings.ReplaceAll(e.Text, "\n", d.ending)})
	}
	return traced
}
