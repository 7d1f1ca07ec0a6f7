package uml

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// LooseNote is a note in the form of any diagram type, or of PlantUML.
type LooseNote struct {
	Targets []string
	// Text has <br/> between its lines. It is empty if the note cannot be read.
	Text string
	Span ast.Span
}

// ReadNote reads the note that starts a line. One with no text of its own takes the lines up to "end note".
func ReadNote(r *syntax.Reader, line syntax.Line) LooseNote {
	const mostLines = 30
	note := LooseNote{Span: line.Span}
	place, text, found := syntax.CutColon(strings.TrimSuffix(line.Text[len("note"):], ";"))
	if quote := strings.IndexByte(place, '"'); !found && quote >= 0 {
		place, text = place[:quote], place[quote:]
	}
	words := strings.Fields(strings.NewReplacer(",", " ", "，", " ").Replace(place))
	for len(words) > 0 && slices.Contains([]string{"for", "of", "left", "right", "top", "bottom", "over", "on", "above", "below"}, words[0]) {
		words = words[1:]
	}
	if text == "" && len(words) > 1 && !strings.Contains(place, ",") {
		_, text, _ = strings.Cut(place, " "+words[0]+" ")
		words = words[:1]
	}
	if note.Targets, note.Text = words, syntax.Unquote(text); text != "" {
		return note
	}
	var lines []string
	for end := line.Span.End; len(lines) < mostLines; {
		next := strings.IndexFunc(r.Text[end:], func(c rune) bool { return c > ' ' })
		if next < 0 {
			break
		}
		l := r.LineAt(end + next)
		if end = max(l.Span.End, end+next+1); strings.EqualFold(strings.ReplaceAll(l.Text, " ", ""), "endnote") {
			note.Text, note.Span.End = strings.Join(lines, "<br/>"), l.Span.End
			break
		}
		lines = append(lines, l.Text)
	}
	return note
}
