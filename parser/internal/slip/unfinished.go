package slip

import (
	"strings"

	"github.com/undine/undine/parser/internal/syntax"
)

// This file finds content that is missing, which no edit can supply.

// placeholder explains a line that stands for statements which were never written.
func (f fault) placeholder() bool {
	text := strings.ToLower(f.line.Text)
	bracketed := len(text) > 2 && strings.Contains("[] <> {} ()", text[:1]+text[len(text)-1:]) && !contains(text, "--", "->", "==")
	inside := strings.Trim(text, "[]<>{}() ")
	switch {
	case hasPrefix(inside, "...", "…", "todo", "tbd", "etc.") && !contains(text, "--", "->", ":"):
		if f.r.Meta.Type == "sequence" && (text == "..." || strings.Contains(text, " later")) && !f.isLast() {
			return false // This is PlantUML's delay.
		}
	case bracketed && (hasPrefix(inside, "insert ", "add ", "your ", "more ", "rest of ", "remaining ") ||
		contains(inside, "...", "…", " here", "placeholder", "此处", "这里", "省略", "ここに")):
	default:
		return false
	}
	f.say(f.line.Span, "placeholder", syntax.Excerpt(f.line.Text)+" is a placeholder; write the statements that it stands for")
	return true
}

// cutShort explains a line that stops after an arrow, or a text that stops inside a label or a string.
func (f fault) cutShort() bool {
	text := strings.TrimRight(f.line.Text, ";")
	if strings.HasSuffix(text, "-->") && f.line.Span.Start > f.r.Meta.Header.Span.Start && f.r.Meta.Type != "quadrantChart" && f.Code != "semicolon-in-text" {
		f.Fix = nil // What the arrow points to is missing.
		return true
	}
	open := strings.Count(text, `"`)%2 == 1 ||
		strings.Count(text, "[")+strings.Count(text, "(") > strings.Count(text, "]")+strings.Count(text, ")") ||
		strings.HasPrefix(f.Code, "unclosed-l")
	if !open || text == "" || strings.IndexByte(`"])}`, text[len(text)-1]) >= 0 || !f.isLast() || f.resumes() {
		return false
	}
	f.Fix, f.Message = nil, f.Message+"; the diagram seems to be cut short"
	return true
}

// resumes reports whether the statement goes on after the label that it leaves open.
func (f fault) resumes() bool {
	if f.Fix == nil {
		return false
	}
	rest := f.r.Text[min(f.Span.End, f.line.Span.End):f.line.Span.End]
	last := f.Fix.Edits[len(f.Fix.Edits)-1]
	return last.Span.End < f.line.Span.End || contains(rest, "-->", ":")
}
