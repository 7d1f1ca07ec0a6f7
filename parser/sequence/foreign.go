package sequence

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/internal/syntax"
)

// foreign explains a statement of another language: PlantUML, a flowchart, or
// ordinary code. It keeps count of blocks as the author meant them.
func (m mistake) foreign() bool {
	after := strings.TrimLeftFunc(m.line, syntax.IsWordRune)
	word, rest := strings.ToLower(m.line[:len(m.line)-len(after)]), strings.TrimSpace(after)
	switch {
	case strings.HasPrefix(m.line, "//") || m.line[0] == '\'' || strings.HasPrefix(m.line, "<!--") || strings.HasPrefix(m.line, "/*"):
		// A comment opens and closes no block.
	case m.namesEndedBlock():
		m.say("words-after-end", "end stands alone; a word after it starts another statement")
		m.Suggest("remove the words after end", m.wordsAfterEnd(), "")
	case strings.HasPrefix(m.line, "}") && strings.HasSuffix(m.line, "{"):
		m.rewrite("remove the braces", strings.Trim(m.line, "{} "))
	case m.line == "}" && m.closesText() && m.continuation():
	case m.line == "}":
		m.foreignEnd()
	case m.line == "..." || m.line == "|||" || strings.Trim(m.line, "-") == "":
		m.drop()
	case isDivider(m.line) && len(m.diagram.Participants) > 0:
		people := m.diagram.Participants
		m.say("foreign-statement", "Mermaid has no dividers; a note over several participants does the same")
		m.rewrite("make it a note", "Note over "+strings.Join(slices.Compact([]string{people[0].ID, people[len(people)-1].ID}), ",")+": "+strings.Trim(m.line, "=. "))
	case after != "" && after[0] != ' ' && after[0] != '(' && after != ":" || m.isMessage(word):
		return false
	default:
		return m.foreignWord(word, rest)
	}
	return true
}

// closesText reports whether the text of the latest step has a brace open.
func (m mistake) closesText() bool {
	steps := m.diagram.Steps
	if len(steps) == 0 {
		return false
	}
	text := m.Text[steps[len(steps)-1].Span.Start:m.start]
	return strings.Count(text, "{") > strings.Count(text, "}")
}

// isDivider reports PlantUML's == Phase == and ... a while later ...
func isDivider(line string) bool {
	mark := line[:min(2, len(line))]
	return (mark == "==" || mark == "..") && strings.HasSuffix(line, mark) && strings.Trim(line, "=. ") != ""
}

// foreignReturn suggests a reply to the latest message that has had none.
func (m mistake) foreignReturn(text string) {
	m.say("foreign-statement", "a reply is a message of its own, as in: B-->>A: text")
	var calls []Step
	for _, step := range m.diagram.Steps {
		if n := len(calls); step.Kind == Message && n > 0 && calls[n-1].From == step.To && calls[n-1].To == step.From {
			calls = calls[:n-1]
		} else if step.Kind == Message && step.From != step.To {
			calls = append(calls, step)
		}
	}
	// After another fault, a message may be missing from the steps. After a block, any of its calls may be meant.
	if n := len(calls); n > 0 && !m.unsure && m.diagram.Steps[len(m.diagram.Steps)-1].Kind != Close {
		callee, arrow := m.diagram.Participants[calls[n-1].To].ID, "-->>"
		if m.active[callee] > 0 && !strings.Contains(m.Rest(), "deactivate "+callee) {
			arrow += "-"
		}
		m.rewrite("write it as a reply", callee+arrow+m.diagram.Participants[calls[n-1].From].ID+": "+text)
	}
	m.unsure = true
}

// isMessage reports whether the line's first word is better taken for a sender.
func (m mistake) isMessage(word string) bool {
	_, known := m.index[m.line[:min(len(word), len(m.line))]]
	start, end := findArrow(m.line)
	return known || end > start && len(strings.TrimSpace(m.line[:start])) == len(word)
}

func (m mistake) foreignWord(word, rest string) bool {
	label := strings.TrimSuffix(strings.TrimRight(rest, " :{"), " then")
	switch word {
	case "if":
		m.foreignBlock("alt", label)
	case "while", "for", "foreach", "repeat":
		m.foreignBlock("loop", strings.TrimSpace(word+" "+label))
	case "return":
		m.foreignReturn(rest)
	case "ref", "hnote", "rnote":
		m.respell("Note", rest)
	case "optional", "group", "subgraph":
		m.foreignBlock("opt", label)
	case "parallel":
		m.foreignBlock("par", label)
	case "try":
		m.foreignBlock("critical", label)
	case "elif", "elseif", "elsif", "otherwise":
		m.respell("else", label)
	case "also":
		m.respell("and", label)
	case "catch", "except", "finally":
		m.respell("option", strings.TrimSpace(word+" "+label))
	case "endif", "fi", "endloop", "endalt", "endopt", "endpar", "endwhile", "endfor", "endbox", "done":
		m.foreignEnd()
	case "database", "boundary", "control", "entity", "collections", "queue":
		m.foreignParticipant(word, rest)
	case "skinparam", "autoactivate", "hide", "style", "classdef", "class", "linkstyle", "direction":
		m.drop()
	default:
		return false
	}
	return true
}

func (m mistake) respell(keyword, label string) {
	m.say("foreign-statement", "a sequence diagram writes this with "+keyword)
	m.point(0, len(m.line))
	m.rewrite("write it with "+keyword, strings.TrimSpace(keyword+" "+label))
}

func (m mistake) foreignBlock(keyword, label string) {
	m.respell(keyword, label)
	m.push(keyword)
}

func (m mistake) foreignEnd() {
	if m.innermost() == nil {
		m.drop()
		return
	}
	m.respell("end", "")
	m.pop()
}

func (m mistake) drop() {
	m.say("foreign-statement", "sequence diagrams have no statement like this")
	m.point(0, len(m.line))
	m.rewrite("make it a comment", "%% "+m.line)
}

func (m mistake) foreignParticipant(role, rest string) {
	id, label, aliased := strings.Cut(rest, " as ")
	if strings.HasPrefix(id, `"`) && aliased {
		id, label = label, strings.Trim(id, `"`)
	}
	if id += `@{ "type": "` + role + `" }`; aliased {
		id += " as " + label
	}
	m.respell("participant", id)
}
