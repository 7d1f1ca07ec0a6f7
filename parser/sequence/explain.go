package sequence

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// mistake is a statement that fits no rule, with its error.
type mistake struct {
	*builder
	*ast.Diagnostic
	// line runs from the start of the statement to the end of its line.
	line string
	span ast.Span
}

func (b *builder) mistake(d *ast.Diagnostic) mistake {
	span := ast.Span{Start: b.start, End: b.trimmedLineEnd()}
	return mistake{b, d, b.Text[span.Start:span.End], span}
}

// explain gives an error a better message and a fix, if the mistake is a known one.
func (b *builder) explain(_ syntax.Token, d *ast.Diagnostic) {
	if b.blameSemicolon(b.place, d) {
		return
	}
	m := b.mistake(d)
	b.Pos = b.LineEnd()
	if m.foreign() {
		return
	}
	b.unsure = true
	switch first := b.Token(0); {
	case first.Type != syntax.Keyword:
		_ = m.badMessage() || m.remark() || m.continuation()
	case first.Value == "note":
		m.badNote()
	case first.Value == "participant" || first.Value == "actor":
		m.badDeclaration()
	case strings.HasSuffix(first.Value, "activate") && strings.Contains(m.line, ",") && !strings.ContainsAny(m.line, ":;"):
		m.rewrite("name one participant a line", m.oneALine(first.Value))
	case first.Value == "activate" && strings.Contains(m.line, ":"):
		statement, text, _ := strings.Cut(m.line, ":")
		m.rewrite("put the text in a note", statement+m.NewLine(m.start)+"Note over"+statement[len(first.Value):]+":"+text)
	case first.Value == "create" && len(b.Tokens()) == 2 && b.Token(1).Type == syntax.Bad:
		m.Suggest("say what is created", at(first.Pos.Column), " participant")
	case first.Value == "sequenceDiagram":
		m.say("second-header", "a diagram names its type only once")
		m.Suggest("remove the repeated type", b.WholeLine(syntax.SpanOf(first)), "")
	}
}

func (m mistake) say(code, message string) { m.Code, m.Message = code, message }

// rewrite suggests new text for the whole line.
func (m mistake) rewrite(title, text string) { m.Suggest(title, m.span, text) }

// point moves the error to a part of the line, and returns that part's span.
func (m mistake) point(start, end int) ast.Span {
	m.Span = ast.Span{Start: m.span.Start + start, End: m.span.Start + end}
	m.Position = m.Meta.Lines.Position(m.Span.Start)
	return m.Span
}

// arrowRunes are the characters from which people make arrows.
const arrowRunes = "-<>=~–—−－＞＜→←↔⇒⇐⇔⟶⟵⟹⇢⇠➔➜➡⬅\ufe0f"

// findArrow returns the bounds of the first thing in text that was meant as an arrow.
func findArrow(text string) (start, end int) {
	for {
		i := strings.IndexAny(text[end:], arrowRunes+".")
		if i < 0 {
			return 0, 0
		}
		start = end + i
		end = len(text) - len(strings.TrimLeft(text[start:], arrowRunes+"."))
		if _, size := arrowAt(text[start:]); size >= end-start {
			return start, start + size
		}
		if run := text[start:end]; run == "--" || strings.Trim(run, "-=~.–—−－") != "" {
			return start, end
		}
	}
}

func (m mistake) badMessage() bool {
	head, _, _ := strings.Cut(m.line, ":")
	start, end := findArrow(head)
	from, run, to := strings.TrimSpace(head[:start]), head[start:end], strings.TrimSpace(head[end:])
	if from == "" || nameLen(from) < len(from) || to == "" || m.isProse() {
		return false
	}
	if text, receiver, found := strings.Cut(to, "->"); found && run == "--" && head == m.line {
		m.say("missing-colon", "the text of a message goes after the receiver and a colon")
		m.rewrite("move the text after a colon", from+"->>"+strings.Trim(receiver, "> ")+": "+syntax.Unquote(strings.Trim(text, "- ")))
		return true
	}
	if _, size := arrowAt(run); size == len(run) || size == len(run)-1 && run[size] == '-' {
		return m.missingColon(len(m.line) - len(strings.TrimLeft(m.line[end:], " \t+-")))
	}
	m.say("wrong-arrow", syntax.Excerpt(run)+" is not an arrow of a sequence diagram; the usual ones are ->> and, for a reply, -->>")
	span := m.point(start, end)
	body, sign := run, ""
	if strings.HasSuffix(run, ">-") {
		body, sign = run[:len(run)-1], "-"
	}
	arrow := "->>"
	if strings.Contains(body, "--") || strings.ContainsAny(body, ".~⇢⇠—") {
		arrow = "-->>"
	}
	switch left, right := strings.ContainsAny(body, "<＜←⇐⟵⇠⬅↔⇔"), strings.ContainsAny(body, ">＞↔⇔"); {
	case left && right:
		m.Suggest("write the arrow as <<"+arrow, span, "<<"+arrow+sign)
	case !left:
		m.Suggest("write the arrow as "+arrow, span, arrow+sign)
	case len(head) < len(m.line):
		m.rewrite("put the sender first", to+arrow+from+m.line[len(head):])
	}
	return true
}

// isProse reports whether the line has an arrow only as a sentence may, as in "2. save -> send".
func (m mistake) isProse() bool {
	start, end := findArrow(m.line)
	from := strings.TrimSpace(m.line[:start])
	_, known := m.index[from]
	return !known && strings.Contains(from, " ") && !strings.ContainsAny(m.line, ":：") && (m.line[start:end] == "->" || m.line[start:end] == "→")
}

// remark suggests a note for "A: text", which says what A does.
func (m mistake) remark() bool {
	name, text, _ := syntax.CutColon(m.line)
	if _, known := m.index[name]; !known || text == "" {
		return false
	}
	m.say("missing-arrow", "text belongs to a message or a note, as in A->>B: text or Note over A: text")
	m.rewrite("make it a note", "Note over "+name+": "+text)
	return true
}

// missingColon explains a line that has no colon after the name at an offset in it.
func (m mistake) missingColon(offset int) bool {
	rest := m.line[offset:]
	if text, to, closed := strings.Cut(strings.TrimPrefix(rest, "|"), "|"); closed && rest[0] == '|' {
		m.say("missing-colon", "the text of a message goes after the receiver and a colon, not between bars")
		m.Suggest("move the text after a colon", m.point(offset, len(m.line)), strings.TrimSpace(to)+": "+text)
		return true
	}
	size := m.leadingName(rest)
	after := strings.TrimLeft(rest[size:], " \t")
	if size == 0 || strings.HasPrefix(after, ":") {
		return false
	}
	if _, chained := arrowAt(after); chained > 0 || strings.HasPrefix(after, ",") {
		m.say("many-receivers", "a message has one sender and one receiver; write a line for each message")
		m.splitReceivers(offset)
		return true
	}
	if text, found := strings.CutPrefix(strings.TrimLeft(after, "+- "), ":"); found && after[0] != ':' {
		m.say("foreign-statement", "the + or - of an activation goes between the arrow and the receiver")
		m.Suggest("move the sign", m.point(offset, len(m.line)), after[:1]+rest[:size]+":"+text)
		return true
	}
	if _, known := m.index[rest[:size]]; !known && after == "" && m.span.End == m.TextEnd() && m.isCutName(rest[:size]) {
		return false
	}
	m.say("missing-colon", "a colon must follow the participant's name, even if there is no text")
	if text, wide := strings.CutPrefix(after, "："); wide {
		m.Message = "this is a full-width colon; an ordinary one must follow the participant's name"
		after = strings.TrimLeft(text, " \t")
	}
	m.Suggest("put a colon after the name", m.point(offset+size, len(m.line)-len(after)), ": ")
	return true
}

// isCutName reports whether text is only the start of a participant's name, or of an end.
func (m mistake) isCutName(text string) bool {
	starts := func(p Participant) bool { return strings.HasPrefix(p.ID, text) }
	return text == "e" || text == "en" || slices.ContainsFunc(m.diagram.Participants, starts)
}

// splitReceivers suggests a message for each name in the list at an offset in the line.
func (m mistake) splitReceivers(offset int) {
	names, text, found := strings.Cut(m.line[offset:], ":")
	var lines []string
	for name := range strings.SplitSeq(names, ",") {
		if name = strings.TrimSpace(name); !found || name == "" || nameLen(name) < len(name) || len(lines) == 16 {
			return
		}
		lines = append(lines, m.line[:offset]+name+":"+text)
	}
	m.rewrite("write a message for each receiver", strings.Join(lines, m.NewLine(m.start)))
}

// leadingName returns the length of the name that text starts with, when no
// colon says where it ends: that of a participant, or else its first word.
func (m mistake) leadingName(text string) int {
	const longest, near = 80, 1 << 12
	later := m.Rest()[:min(near, len(m.Rest()))]
	text = text[:nameLen(text)]
	if name, _, wide := strings.Cut(text, "："); wide {
		return len(strings.TrimSpace(name))
	}
	word, _, _ := strings.Cut(text, " ")
	for size := min(len(text), longest); size > len(word); size-- {
		if size < len(text) && text[size] != ' ' || text[size-1] == ' ' {
			continue
		}
		if _, known := m.index[text[:size]]; known || strings.Contains(later, text[:size]+"->") || strings.Contains(later, text[:size]+"-->") {
			return size
		}
	}
	return len(word)
}

// continuation explains a line that goes on with the text of the line above.
func (m mistake) continuation() bool {
	if m.textEnd == 0 || strings.Count(m.Text[m.textEnd:m.start], "\n") != 1 || len(m.diagram.Steps) == 0 {
		return false
	}
	last := m.diagram.Steps[len(m.diagram.Steps)-1]
	head, _, colon := strings.Cut(m.line, ":")
	if words := strings.Fields(head); colon && len(words) > 0 {
		// This is a message that has lost its arrow.
		if _, known := m.index[words[0]]; known || last.Kind != Note && m.line[0] != '{' && !m.isIndented(last) {
			return false
		}
	}
	if start, end := findArrow(head); last.Kind != Message && last.Kind != Note || end > start && !m.isIndented(last) && !m.isProse() || !m.goesOn(last) {
		return false
	}
	m.say("text-on-next-line", "this line is not a statement; text cannot go on from the line above, but <br/> breaks a line")
	m.point(0, len(m.line))
	m.Suggest("join it to the text above", ast.Span{Start: len(strings.TrimRight(m.Text[:m.start], " \t\n")), End: m.start}, "<br/>")
	m.nextTextEnd = m.span.End
	return true
}

// goesOn reports whether the line reads as more of a step's text, and not as
// a sentence of its own or a sender's name at which the text was cut.
func (m mistake) goesOn(step Step) bool {
	if m.isIndented(step) {
		return true
	}
	cut := m.span.End == m.TextEnd() && m.isCutName(m.line)
	return !cut && (step.Kind == Note || m.line[0] < 'A' || m.line[0] > 'Z' || !strings.HasSuffix(m.line, "."))
}

// isIndented reports whether the line is indented further than a step.
func (m mistake) isIndented(step Step) bool {
	return m.indent > len(m.LineAt(step.Span.Start).Indent)
}

func (m mistake) badDeclaration() {
	keyword := m.Token(0).Value
	rest := m.line[len(keyword):]
	first, second, aliased := strings.Cut(rest, " as ")
	if id, label, colon := strings.Cut(rest, ":"); colon && !aliased && len(strings.Fields(id)) == 1 && strings.TrimSpace(label) != "" {
		m.rewrite("give the label with as", keyword+" "+strings.TrimSpace(id)+" as "+strings.TrimSpace(label))
	} else if aliased && strings.Contains(first, `"`) && len(strings.Fields(second)) == 1 {
		m.rewrite("put the short name first", keyword+" "+strings.TrimSpace(second)+" as "+strings.Trim(first, `" `))
	} else if !strings.ContainsAny(rest, "<>:@") && strings.Contains(rest, ",") && !aliased {
		m.say("many-participants", "each participant is declared on a line of its own")
		m.rewrite("declare one participant a line", m.oneALine(keyword))
	} else if strings.ContainsAny(first, "<>:,@") {
		m.say("bad-id", "a participant's name cannot hold < > : , or @; give it a short name, and its label after as: participant A as Some label")
	}
}

// oneALine returns the line with a statement of its own for each name after a comma.
func (m mistake) oneALine(keyword string) string {
	next := m.NewLine(m.start) + keyword + " "
	return strings.NewReplacer(", ", next, ",", next).Replace(m.line)
}
