package uml

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// DirectionStatement is `direction LR`.
type DirectionStatement struct {
	Name syntax.Token `parser:"'direction' @Word"`
}

// DirectionExample is the example of a DirectionStatement.
const DirectionExample = "direction LR"

// Direction returns the direction that s names.
func (s *DirectionStatement) Direction() ast.Direction { return ast.ParseDirection(s.Name.Value) }

const directionWord = "direction"

// LexDirection scans a direction statement. As in Mermaid, that is any line
// with such words anywhere in it, and the rest of that line is lost.
func LexDirection(r *syntax.Reader, anyCase bool) bool {
	const reach = 32 // enough for a later statement of a line that was searched already
	line := r.Rest()
	if _, first := r.Indent(); !first {
		line = line[:min(reach, len(line))]
	}
	line, _, _ = strings.Cut(line, "\n")
	for at := 0; at+len("direction LR") <= len(line); at++ {
		if line[at]|0x20 != 'd' || line[at+1]|0x20 != 'i' {
			continue
		}
		if name, end := directionAt(line[at:], anyCase); name != "" {
			words := ast.Span{Start: r.Pos + at, End: r.Pos + at + end}
			warnOfLostLine(r, words, line[:at], strings.TrimSpace(line[at+end:]))
			r.EmitValue(syntax.Keyword, directionWord, words.Start, words.Start+len(directionWord))
			r.EmitValue(syntax.Word, name, words.End-len(name), words.End)
			r.Pos = r.LineEnd()
			return true
		}
	}
	return false
}

// directionAt returns the direction that text starts by naming, and the end of its name.
func directionAt(text string, anyCase bool) (name string, end int) {
	word, rest := text[:len(directionWord)], strings.TrimLeft(text[len(directionWord):], " \t")
	end = len(text) - len(rest) + len("LR")
	if len(rest) < len("LR") || end == len("directionLR") {
		return "", 0
	}
	if name = rest[:len("LR")]; anyCase {
		word, name = strings.ToLower(word), strings.ToUpper(name)
	}
	if word != directionWord || name == "TD" || ast.ParseDirection(name) == ast.Unset {
		return "", 0
	}
	return name, end
}

func warnOfLostLine(r *syntax.Reader, words ast.Span, before, after string) {
	if before == "" && (after == "" || after == ";" || strings.HasPrefix(after, "%%")) {
		return
	}
	d := r.Warnf(words, "accidental-direction", "%s makes this whole line a direction statement, so the rest of it is not drawn",
		syntax.Excerpt(r.Text[words.Start:words.End]))
	if strings.ContainsAny(before, `:"`) {
		gap := ast.Span{Start: words.Start + len(directionWord), End: words.End - len("LR")}
		d.Suggest("write the space as an entity", gap, "#32;")
	}
}

// ExplainDirection rewords d if its line is `direction TD`, which only flowcharts know.
func ExplainDirection(line syntax.Line, d *ast.Diagnostic) bool {
	words := strings.Fields(strings.Replace(strings.TrimSuffix(line.Text, ";"), ":", " ", 1))
	if len(words) != 2 || words[0] != directionWord {
		return false
	}
	syntax.Reword(d, "bad-direction", "the direction must be TB, BT, LR or RL")
	if name := strings.ToUpper(words[1]); ast.ParseDirection(name) != ast.Unset {
		line.Replace(d, "correct the direction", "direction "+strings.Replace(name, "TD", "TB", 1))
	}
	return true
}

// ExplainTitle rewords d if its line is a title statement, in a type that has none.
func ExplainTitle(r *syntax.Reader, line syntax.Line, d *ast.Diagnostic) bool {
	word, _, _ := strings.Cut(strings.Replace(line.Text, ":", " :", 1), " ")
	title := strings.TrimLeft(line.Text[len(word):], ": ")
	if !strings.EqualFold(word, "title") || title == "" {
		return false
	}
	syntax.Reword(d, "title-statement", "a title cannot be written like this here; it goes in the front matter")
	start := len(r.Source) - len(strings.TrimPrefix(r.Source, "\ufeff"))
	setting := TitleSetting(title) + "\n"
	if front := strings.TrimLeft(r.Source[start:], " \t\r\n"); !strings.HasPrefix(front, "---") {
		setting = "---\n" + setting + "---\n"
	} else {
		start = len(r.Source) - len(front) + strings.IndexByte(front, '\n') + 1
	}
	if r.Meta.Title.Value == "" && start <= r.Meta.Header.Span.Start {
		d.Fix = &ast.Fix{Title: "move the title to the front matter", Edits: []ast.Edit{
			{Span: ast.Span{Start: start, End: start}, Text: setting}, {Span: r.WholeLine(line.Span)},
		}}
	}
	return true
}

// TitleSetting returns the line of front matter that sets a title.
func TitleSetting(title string) string {
	return "title: '" + strings.ReplaceAll(syntax.Unquote(title), "'", "''") + "'"
}
