package slip

import (
	"slices"
	"strings"
)

// This file explains what PlantUML says of looks and layout, which Mermaid decides for itself.

func (f fault) isGraph() bool {
	return slices.Contains([]string{"flowchart", "sequence", "class", "state", "er"}, f.r.Meta.Type)
}

// plantSetting explains a line that sets an option.
func (f fault) plantSetting() bool {
	text := f.line.Text
	if !f.isGraph() || strings.HasSuffix(text, "{") || strings.Contains(text, "->") ||
		!hasPrefix(text, "skinparam ", "!theme ", "!pragma ", "hide empty ", "hide circle", "hide footbox", "left to right direction", "top to bottom direction") {
		return false
	}
	f.say(f.line.Span, "foreign-setting", "this is a setting of PlantUML, which Mermaid does not have")
	f.Suggest("make it a comment", f.line.Span, "%% "+text)
	return true
}

// plantArrow explains the direction or the colour in an arrow such as -down-> or -[#red]->.
func (f fault) plantArrow() bool {
	const reach = 400
	if !f.isGraph() {
		return false
	}
	head := f.line.Text[:strings.IndexAny(f.line.Text+":", `:"`)]
	for at := 2; at < min(len(head), reach); at++ {
		mark, rest := head[at-1], head[at:]
		if mark != '-' && mark != '.' || !strings.ContainsRune(" <|*", rune(head[at-2])) {
			continue
		}
		size := len(rest) - len(strings.TrimLeft(rest, "updownleftrigh"))
		if strings.HasPrefix(rest, "[#") {
			size = strings.IndexByte(rest, ']') + 1
		} else if !slices.Contains([]string{"up", "down", "left", "right"}, rest[:size]) || !hasPrefix(rest[size:], string(mark)) {
			continue
		}
		if size > 0 && strings.Count(head[:at], "[") == strings.Count(head[:at], "]") {
			f.say(f.part(at, size), "foreign-setting", "an arrow has no direction or colour in Mermaid")
			f.Suggest("write a plain arrow", f.Span, "")
			return true
		}
	}
	return false
}
