package slip

import (
	"strings"

	"github.com/undine/undine/parser/internal/syntax"
)

// This file finds content that is missing, which no edit can supply.

// placeholder explains a line that stands for statements which were never written.
func (f fault) placeholder() bool {
	text := strings.ToLower(f.line.Text)
	bracketed := len(text) > 2 && hasPrefix(text[:1]+text[len(text)-1:], "[]", "<>", "{}", "()") && !contains(text, "--", "->", "==")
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
	if text == "" || !f.isLast() || !f.stopsInText(text) && !f.stopsInName(text) && !strings.HasSuffix(text, "-") {
		return false
	}
	f.Fix, f.Message = nil, f.Message+"; the diagram seems to be cut short"
	return true
}

// stopsInText reports whether the line ends in a label or a string that is still open.
func (f fault) stopsInText(line string) bool {
	if strings.Count(line, `"`)%2 == 1 && contains(line[max(0, len(line)-2):], `["`, `("`, `{"`, `|"`) {
		return true
	}
	open := strings.Count(line, `"`)%2 == 1 || f.Code == "unclosed-label" || f.Code == "unclosed-link" ||
		strings.Count(line, "[")+strings.Count(line, "(") > strings.Count(line, "]")+strings.Count(line, ")")+strings.Count(line, "）")
	return open && strings.IndexByte(`"])}`, line[len(line)-1]) < 0 && !f.resumes(line)
}

// resumes reports whether a statement goes on after the label that it leaves open.
func (f fault) resumes(line string) bool {
	if f.Fix == nil {
		return false
	}
	last := f.Fix.Edits[len(f.Fix.Edits)-1]
	hasValue := strings.HasSuffix(strings.TrimRight(line, "0123456789. "), ":")
	return last.Span.End < f.line.Span.End || hasValue
}

// stopsInName reports whether a relationship ends in what is only the start of an entity's name.
func (f fault) stopsInName(line string) bool {
	if f.r.Meta.Type != "er" || contains(line, ":", "：") {
		return false
	}
	name, before := " "+line[strings.LastIndexByte(line, ' ')+1:], f.r.Text[:f.line.Span.Start]
	return strings.Contains(before, name) && !contains(before, name+" ", name+"\n", name+":")
}
