package sequence

import (
	"slices"
	"strings"
)

func (m mistake) badNote() {
	head, text, colon := strings.Cut(m.line[len("note"):], ":")
	word, names, _ := strings.Cut(strings.TrimSpace(head), " ")
	side := strings.ToLower(word)
	switch side {
	case "left", "right":
		side, names = side+" of", strings.TrimPrefix(names, "of ")
	case "over":
	case "on", "above", "below", "under", "across", "between", "for", "of", "at", "to":
		side, names = "over", strings.TrimPrefix(names, "of ")
	default:
		side, names = "over", head
	}
	if !colon {
		var found bool
		if names, text, found = strings.Cut(names, "："); !found {
			names, text = m.noteWithoutColon(names)
		}
		text = " " + strings.TrimSpace(text)
	}
	list := m.noteTargets(names, word == "across")
	if len(list) == 0 {
		return
	}
	if len(list) > 1 {
		side, list = "over", []string{list[0], list[len(list)-1]}
	}
	m.say("bad-note", "a note is written as Note left of A: text, Note right of A: text, Note over A: text or Note over A,B: text")
	if fixed := m.line[:len("note")] + " " + side + " " + strings.Join(list, ",") + ":" + text; fixed != m.line {
		m.span.End = len(strings.TrimRight(m.Text[:m.Pos], " \t"))
		m.rewrite("rewrite the note", fixed)
	}
}

// noteTargets returns the participants that a faulty note is about.
func (m mistake) noteTargets(names string, across bool) []string {
	var list []string
	for name := range strings.FieldsFuncSeq(strings.ReplaceAll(names, " and ", ","), func(c rune) bool { return c == ',' || c == '，' || c == '、' }) {
		list = append(list, strings.TrimSpace(name))
	}
	if _, known := m.index["self"]; len(list) == 0 || len(list) == 1 && list[0] == "self" && !known {
		// PlantUML attaches such a note to the message before it.
		for _, step := range slices.Backward(m.diagram.Steps) {
			if step.Kind == Message && !across {
				return []string{m.diagram.Participants[step.To].ID}
			}
		}
		list = nil
		for _, p := range m.diagram.Participants {
			list = append(list, p.ID)
		}
	}
	return list
}

// noteWithoutColon parts names from text. If there is no text, it takes the
// lines up to an "end note", as PlantUML does.
func (m mistake) noteWithoutColon(rest string) (names, text string) {
	const mostLines = 30
	size := m.leadingName(rest)
	for strings.HasPrefix(strings.TrimLeft(rest[size:], " "), ",") {
		size = len(rest) - len(strings.TrimLeft(rest[size:], " ,"))
		size += m.leadingName(rest[size:])
	}
	if size < len(rest) {
		return rest[:size], rest[size:]
	}
	var lines []string
	end := m.Pos
	for line := range strings.Lines(m.Rest()) {
		end += len(line)
		if line = strings.TrimSpace(line); strings.EqualFold(line, "end note") || strings.EqualFold(line, "endnote") {
			m.Pos = len(strings.TrimRight(m.Text[:end], "\n"))
			return rest, strings.Join(lines, "<br/>")
		}
		if len(lines) == mostLines || end > m.Pos+200*mostLines {
			break
		}
		if line != "" {
			lines = append(lines, line)
		}
	}
	return rest, ""
}
