package timeline

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// continueBelow deals with a colon that ends its line. Mermaid takes the event
// from the next line, if that has any text.
func (b *builder) continueBelow(colon int) bool {
	mark := ast.Span{Start: colon, End: colon + 1}
	below, _, _ := strings.Cut(strings.TrimPrefix(b.Rest(), "\n"), "\n")
	report, continues := b.Errorf, strings.TrimSpace(below) != "" && below[0] != ':'
	if continues {
		report = b.Warnf
		b.Pos++
	}
	report(mark, "empty-event", "no event follows this colon on its line").Suggest("remove the colon", mark, "")
	return continues
}

// checkSectionColon deals with a colon in a section's name. Mermaid ends the
// name there, and gives the rest to the latest period as an event.
func (b *builder) checkSectionColon() {
	mark, rest := ast.Span{Start: b.Pos, End: b.Pos + 1}, ast.Span{Start: b.Pos, End: b.Line().Span.End}
	if mark == rest && b.latest != nil {
		return
	}
	report := b.Warnf
	if b.latest == nil || !b.endsText(b.Pos) {
		report = b.Errorf
	}
	b.SuggestEntities(report(mark, "reserved-character", "a colon ends a section's name; write it as #58;"), rest, ":")
}

// rejectTightColon reports a colon without a blank after it. That is part of
// the period if it is in a time or a URL, or if a proper colon follows.
func (b *builder) rejectTightColon() {
	mark, line := ast.Span{Start: b.Pos, End: b.Pos + 1}, b.Line()
	d := b.Errorf(mark, "tight-colon", "the colon before an event is followed by a blank; one inside a period is written #58;")
	_, first := b.Indent()
	proper := strings.Index(line.Value, ": ")
	switch {
	case !first && proper >= 0 && !isYear(b.Text[b.LineAt(b.Pos).Span.Start:b.Pos]):
		b.SuggestEntities(d, ast.Span{Start: b.Pos, End: b.Pos + proper}, ":")
	case syntax.IsDigit(b.Text[b.Pos-1]) && isMinutes(b.Rest()[1:]) || b.At("://"):
		b.SuggestEntities(d, mark, ":")
	default:
		d.Suggest("add a blank", mark, ": ")
	}
}

func isMinutes(text string) bool { return len(text)-len(strings.TrimLeft(text, "0123456789")) == 2 }

func isYear(text string) bool {
	text = strings.TrimSuffix(strings.TrimSpace(text), "年")
	return len(text) == len("2025") && strings.Trim(text, "0123456789") == ""
}

// checkWideColon warns of a period that was meant to have an event after a full-width colon.
func (b *builder) checkWideColon(period ast.Text) {
	if at := strings.Index(period.Value, "："); at > 0 && !strings.HasPrefix(strings.TrimLeft(b.Rest(), " \t\n"), ":") && !strings.HasSuffix(period.Value, "：") {
		colon := ast.Span{Start: period.Span.Start + at, End: period.Span.Start + at + len("：")}
		b.Warnf(colon, "full-width-punctuation", "only a plain colon starts an event, so all of this line is drawn as a period").Suggest("use a plain colon", colon, " : ")
	}
}
