package slip

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// wrapperLen returns the length of the fence, tag or PlantUML mark that starts a line, or 0.
func wrapperLen(line string) int {
	rest := strings.ToLower(line[:min(len(line), 200)])
	size := len(rest)
	switch {
	case hasPrefix(rest, "@startuml", "@enduml", "@startmindmap", "@endmindmap"):
		return len(line)
	case hasPrefix(rest, "<div", "<pre", "<code", "<mermaid", "</div", "</pre", "</code", "</mermaid"):
		return strings.IndexByte(line, '>') + 1
	case hasPrefix(rest, "```", "~~~", ":::mermaid", "::: mermaid") || rest == ":::":
		rest = strings.TrimLeft(rest, "`~: ")
	case !strings.HasPrefix(rest, "mermaid"):
		return 0
	}
	rest = strings.TrimPrefix(strings.TrimPrefix(rest, "mermaidd"), "mermaid")
	return min(len(line), size-len(strings.TrimLeft(rest, ": ")))
}

func isWrapper(line string) bool { return line != "" && wrapperLen(line) == len(line) }

// leftover explains the end of a wrapper, and the remarks after it.
func (f fault) leftover() bool {
	if tail := strings.TrimRight(f.line.Text, "`"); len(f.line.Text)-len(tail) >= len("```") && tail != "" && f.isLast() {
		f.say(f.part(len(tail), len(f.line.Text)-len(tail)), "wrapper", "this is the end of a Markdown fence, and no part of the diagram")
		f.Suggest("remove the fence", f.Span, "")
		return true
	}
	if !isWrapper(f.line.Text) || f.line.Span.Start <= f.r.Meta.Header.Span.Start {
		return false
	}
	f.say(f.line.Span, "wrapper", syntax.Excerpt(f.line.Text)+" is no part of the diagram")
	if strings.TrimSpace(f.r.Text[f.r.Meta.Header.Span.End:f.line.Span.Start]) == "" || strings.HasPrefix(f.line.Text, "@start") {
		f.Suggest("remove the line", f.r.WholeLine(f.line.Span), "")
	} else if edit, ok := closing(f.r, f.line.Span); ok {
		f.Fix, f.Statement = &ast.Fix{Title: "remove what is around the diagram", Edits: []ast.Edit{edit}}, edit.Span
	}
	return true
}

// closing returns the edit that removes the end of a wrapper and makes a comment
// of what follows, unless that may be more of a diagram.
func closing(r *syntax.Reader, mark ast.Span) (ast.Edit, bool) {
	var remarks strings.Builder
	for line := range strings.Lines(r.Source[mark.End:]) {
		text := strings.TrimSpace(line)
		if isWrapper(text) && !strings.Contains(text, "mermaid") {
			continue
		}
		if wrapperLen(text) > 0 && text[0] != 'M' || guessStatement(text) != "" && !isSentence(text) && !hasPrefix(text, "- ", "* ", "**") {
			return ast.Edit{}, false
		}
		remarks.WriteString(line)
	}
	comment := asComment(remarks.String(), "\n")
	if comment != "" {
		comment += "\n"
	}
	return ast.Edit{Span: span(r.WholeLine(mark).Start, len(r.Source)), Text: comment}, true
}

// afterword explains sentences that follow an indented diagram, after an empty line.
func (f fault) afterword() bool {
	before := f.r.Text[:f.line.Span.Start]
	end := len(strings.TrimRight(before, " \t\n"))
	if f.line.Indent != "" || !isSentence(f.line.Text) || strings.Count(before[end:], "\n") < 2 || end == 0 || f.r.LineAt(end).Indent == "" {
		return false
	}
	edit, ok := closing(f.r, span(f.line.Span.Start, f.line.Span.Start))
	if ok {
		f.say(f.line.Span, "wrapper", "this sentence is no part of the diagram")
		f.Fix, f.Statement = &ast.Fix{Title: "make it a comment", Edits: []ast.Edit{edit}}, edit.Span
	}
	return ok
}

// isSentence reports whether a line reads as prose.
func isSentence(line string) bool {
	text := strings.TrimRight(line, ".:!?。：！？")
	return text != line && !strings.HasSuffix(line, "...") && !contains(text, "--", "->", "[", "{") &&
		(strings.Count(text, " ") >= 2 || line[len(text)] >= 0x80)
}

// unwrap suggests removing what stands around a diagram whose first line is at an offset.
func unwrap(r *syntax.Reader, d *ast.Diagnostic, from, start int) {
	var remarks strings.Builder
	for line := range strings.Lines(r.Source[from:start]) {
		if text := strings.TrimSpace(line); !isWrapper(text) {
			remarks.WriteString(strings.TrimPrefix(text, "%%") + "\n")
		}
	}
	edits, last := []ast.Edit{{Span: span(from, start)}}, ast.Edit{Span: span(len(r.Source), len(r.Source))}
	for at := start; at < len(r.Text); {
		line := r.LineAt(at)
		if isWrapper(line.Text) && at > start && !strings.HasPrefix(line.Text, "@start") {
			var ok bool
			if last, ok = closing(r, line.Span); !ok {
				d.Code, d.Message = "several-diagrams", "there is more than one diagram here; give one at a time, with no fence around it"
				return
			}
			break
		}
		at = nextLine(r.Text, at)
	}
	// Nothing may come before front matter, so there the remarks go to the end.
	if comment := asComment(remarks.String(), "\n"); comment != "" && hasPrefix(strings.TrimSpace(r.Text[start:]), "---") {
		last.Text += "\n" + comment + "\n"
	} else if comment != "" {
		edits[0].Text = comment + "\n"
	}
	d.Fix = &ast.Fix{Title: "remove what is around the diagram", Edits: append(edits, last)}
}

func nextLine(text string, at int) int {
	if i := strings.IndexByte(text[at:], '\n'); i >= 0 {
		return at + i + 1
	}
	return len(text)
}
