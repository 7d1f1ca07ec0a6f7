package slip

import (
	"strings"

	"github.com/undine/undine/parser/ast"
)

const (
	flowchart = "flowchart TD"
	sequence  = "sequenceDiagram"
	state     = "stateDiagram-v2"
)

// guessStatement returns the header of the type that a line belongs to, if the line gives that away.
func guessStatement(line string) string {
	head, _, _ := strings.Cut(line, `"`)
	switch {
	case strings.Contains(head, "->>") || hasPrefix(line, "participant ", "actor ", "autonumber", "Note over "):
		return sequence
	case strings.Contains(head, "[*]") || strings.HasPrefix(line, "state "):
		return state
	case contains(head, "||--", "--||", "--o{", "--|{", "}o--", "}|--", "||..", "..o{", "..|{"):
		return "erDiagram"
	case contains(line, "<|--", "--|>", "<|..", "..|>", "*--", "--*") || strings.HasPrefix(line, "class ") && strings.HasSuffix(line, "{"):
		return "classDiagram"
	case hasPrefix(line, "dateFormat ", "axisFormat ") || isTask(line):
		return "gantt"
	case contains(line, ": 1: ", ": 2: ", ": 3: ", ": 4: ", ": 5: ") && !strings.Contains(line, "->"):
		return "journey"
	case line == "commit" || hasPrefix(line, "commit id:"):
		return "gitGraph"
	case hasPrefix(line, "root(("):
		return "mindmap"
	case hasPrefix(line, "Person(", "System(", "Rel("):
		return "C4Context"
	case hasPrefix(line, "quadrant-1 "):
		return "quadrantChart"
	case hasPrefix(line, "bar [", "line ["):
		return "xychart-beta"
	case head == "" && contains(line, `":`, `" :`) && strings.Count(line, `"`) == 2 && line[len(line)-1]-'0' < 10:
		return "pie"
	case contains(line, "-->", "-.->", "==>", " --- ") && !strings.HasPrefix(line, "<!--") || strings.HasPrefix(line, "subgraph "):
		return flowchart
	}
	return ""
}

// isTask reports whether a line has a name, a colon, and fields of which the last is a number of days or weeks.
func isTask(line string) bool {
	number := strings.TrimRight(line, "dw")
	fields := strings.TrimRight(number, "0123456789")
	return len(number) == len(line)-1 && fields != number && strings.HasSuffix(fields, ", ") && strings.Contains(fields, ":") && !strings.Contains(line, "->")
}

// headless explains a text that starts with its statements, or with PlantUML's first line.
func (f fault) headless() bool {
	text := f.r.Text[f.line.Span.Start:]
	plant := strings.HasPrefix(text, "@startuml")
	header := guessType(text, plant)
	// Any other first line may name a type that there is not, or be part of a program.
	first := f.line.Text
	known := guessStatement(first) != "" || hasPrefix(first, "title ", "section ", "x-axis ", "direction ", "class ") ||
		header == flowchart && (strings.ContainsAny(first[len(first)-1:], "])}") || ast.ParseDirection(first) != ast.Unset) ||
		header == "erDiagram" && strings.Count(first, " ") == 1 && strings.HasSuffix(first, " {")
	if header == "" || !plant && (!known || strings.HasSuffix(first, ".") || header != flowchart && header != sequence && contains(text, "; }", ";\n}", " = ")) {
		return false
	}
	f.Code, f.Message = "missing-type", "the first line must name the diagram's type, which seems to be "+header
	if ast.ParseDirection(first) != ast.Unset {
		f.Suggest("name the type", f.part(0, 0), "flowchart ")
		return true
	}
	if !plant {
		f.Suggest("add the line "+header, span(f.line.Span.Start-len(f.line.Indent), f.line.Span.Start-len(f.line.Indent)), header+"\n")
		return true
	}
	f.Suggest("replace PlantUML's first line by "+header, f.line.Span, header)
	for at := nextLine(f.r.Text, f.line.Span.Start); at < len(f.r.Text); at = nextLine(f.r.Text, at) {
		line := f.r.LineAt(at)
		if end := plantArrowEnd(line.Text); end > 0 && header == sequence {
			f.Fix.Edits = append(f.Fix.Edits, ast.Edit{Span: span(line.Span.Start+end, line.Span.Start+end), Text: ">"})
		} else if line.Text == "@enduml" {
			f.Fix.Edits = append(f.Fix.Edits, ast.Edit{Span: f.r.WholeLine(line.Span)})
		}
	}
	return true
}

// guessType returns the one header that the lines of text call for, or "".
func guessType(text string, plant bool) string {
	header := ""
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		guess := guessStatement(line)
		if plant && guess == "" && header == "" && plantArrowEnd(line) > 0 {
			guess = sequence
		}
		switch {
		case guess == "" || guess == header || guess == flowchart && header != "":
		case header == "" || header == flowchart || plant && header == sequence && guess == state:
			header = guess // Many types have a flowchart's arrow.
		default:
			return ""
		}
	}
	if plant && (header == flowchart || contains(text, "usecase ", "\nstart\n", "> (")) {
		return ""
	}
	return header
}

// plantArrowEnd returns the end of the arrow in a PlantUML message, or 0. In Mermaid that arrow has no head.
func plantArrowEnd(line string) int {
	head, _, _ := strings.Cut(line, ":")
	if at := strings.Index(head, "->"); at > 0 && !strings.Contains(head, "->>") {
		return at + len("->")
	}
	return 0
}
