package flowchart

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/glyph"
	"github.com/undine/undine/parser/internal/syntax"
)

const runOn = "link-runs-on"

const linkForms = "links are written -->, ---, -.->, ==> or <-->"

// nextLink returns the offset of the first link in text, or -1.
func nextLink(text string) int {
	for at := range len(text) {
		c := text[at]
		if c != '-' && c != '=' && c != '<' && c != '~' {
			continue
		}
		if g := glyph.LinkAt(text[at:]); g.Size > 0 && (!g.Opens || strings.Contains(text[at:min(len(text), at+200)], "->")) {
			return at
		}
	}
	return -1
}

// beforeLink returns text up to its first link, less blanks and a semicolon at the end.
func beforeLink(text string) string {
	if link := nextLink(text); link >= 0 {
		text = text[:link]
	}
	return strings.TrimRight(text, " \t;")
}

// wrongArrow reports an arrow of another language at the start of text.
func (b *builder) wrongArrow(text string) bool {
	for _, arrow := range [...][2]string{
		{"->>", "-->"}, {"->", "-->"}, {"- ->", "-->"}, {"=>", "==>"}, {"<->", "<-->"}, {"<=>", "<==>"}, {"..>", "-.->"}, {"~>", "-.->"},
		{"→", "-->"}, {"⟶", "-->"}, {"➔", "-->"}, {"➜", "-->"}, {"—>", "-->"}, {"–>", "-->"}, {"——>", "-->"}, {"－－>", "-->"},
		{"➡\ufe0f", "-->"}, {"➡", "-->"}, {"──>", "-->"}, {"─>", "-->"}, {"-→", "-->"}, {"－>", "-->"}, {"—→", "-->"}, {"⟹", "==>"}, {"⇢", "-.->"},
		{"⇒", "==>"}, {"↔", "<-->"}, {"—", "---"}, {"- ", "-- "}, {"-|", "-->|"}, {"<-", ""}, {"<..", ""}, {"←", ""}, {"⟵", ""}, {"⇐", ""},
	} {
		if wrong, right := arrow[0], arrow[1]; strings.HasPrefix(text, wrong) {
			at := span(b.Pos, b.Pos+len(wrong))
			d := b.Errorf(at, "wrong-arrow", "%q is not a link; "+linkForms, strings.TrimSpace(wrong))
			if right != "" {
				d.Suggest("write the link as "+right, at, right)
			} else {
				b.suggestTurning(d, at)
			}
			return true
		}
	}
	if short := shortClosing(text); firstByte(text) == '-' && short.Start > 1 && isNode(text[1:short.Start]) {
		at := span(b.Pos, b.Pos+short.End)
		b.Errorf(at, "wrong-arrow", "a link with a label is written -->|label| or -- label -->").Suggest("write the link in full", at, "-->|"+text[1:short.Start]+"|")
		return true
	}
	return false
}

// suggestTurning rewrites A <-- B as B --> A, if nothing else follows on the line.
func (b *builder) suggestTurning(d *ast.Diagnostic, arrow ast.Span) {
	rest := strings.TrimRight(b.Text[arrow.End:max(arrow.End, b.line.end)], " \t;")
	other, label, forwards := strings.TrimSpace(rest), "", "-->"
	shaft := b.Text[arrow.Start:arrow.End]
	if inner := strings.Trim(shaft, "<-=. ←⟵⇐"); inner != "" {
		label = "|" + syntax.Quote(inner) + "|"
	} else if end := strings.LastIndexByte(other, '|'); end > 0 && other[0] == '|' {
		label, other = other[:end+1], strings.TrimSpace(other[end+1:])
	} else if text, node, found := strings.Cut(other, "-- "); found && !strings.Contains(text, "[") && !strings.HasSuffix(text, "-") {
		label, other = "|"+syntax.Quote(text)+"|", node
	}
	if strings.HasPrefix(shaft, "<=") || shaft == "⇐" {
		forwards = "==>"
	} else if strings.HasPrefix(shaft, "<-.") || shaft == "<.." {
		forwards = "-.->"
	}
	if len(b.mentions) == 0 || other == "" || nextLink(other) >= 0 || strings.Contains(b.Text[b.mentions[0].span.Start:arrow.Start], "&") {
		return
	}
	last, end := &b.mentions[len(b.mentions)-1], arrow.End+len(rest)
	if turned := other + " " + forwards + label + " "; len(b.mentions) == 1 {
		d.Suggest("turn the link round", span(last.span.Start, end), turned+b.Text[last.span.Start:last.span.End])
	} else {
		d.Suggest("turn the link round, on a line of its own", span(last.span.End, end), b.NewLine(b.Statement().Start)+turned+last.id)
	}
}

func (b *builder) labelAfterColon(from int, rest string) {
	if link := nextLink(rest); link > 1 {
		rest = strings.TrimRight(rest[:link], " ")
	}
	text := strings.Trim(rest[1:], " \t;")
	arrow := b.lastLink().End
	b.Errorf(span(b.Pos, b.Pos+len(rest)), "label-after-colon", "a link's label goes after its arrow, as in A -->|label| B").Fix = &ast.Fix{
		Title: "move the label to the arrow",
		Edits: []ast.Edit{{Span: span(arrow, arrow), Text: "|" + syntax.Quote(text) + "|"}, {Span: span(from, b.Pos+len(rest))}},
	}
}

// badInlineLabel reports a link such as -- text --> that does not end as it should.
func (b *builder) badInlineLabel(opening ast.Span, first glyph.Link) {
	b.Pos = opening.End
	rest := b.restOfLine()
	whole := [...]string{figure.Solid: "-->", figure.Thick: "==>", figure.Dotted: "-.->"}[first.Stroke]
	at, last := closingLink(rest)
	switch text := strings.TrimSpace(rest[:max(at, 0)]); {
	case headLen(strings.TrimSpace(rest)) > 0:
		opening.End += len(rest) - len(strings.TrimSpace(rest)) + headLen(strings.TrimSpace(rest))
		b.Errorf(opening, "wrong-arrow", "this is not a link; "+linkForms).Suggest("write the link as "+whole, opening, whole)
	case first.Tail == figure.Point && last.Head == figure.NoTip:
		b.suggestTurning(b.Errorf(opening, "wrong-arrow", "a link cannot point backwards only; write B --> A, or <--> for both ways"), opening)
	case text != "" && last.Stroke == first.Stroke:
		label := span(opening.End, opening.End+at)
		b.Errorf(label, "unquoted-label", "this label has a quote or part of a link in it, so it must be in quotes").
			Suggest("put the label in quotes", label, " "+syntax.Quote(strings.Trim(text, "|"))+" ")
	case text != "":
		d := b.Errorf(opening, "mixed-link", "the two halves of a link must be of one kind: -- text -->, -. text .-> or == text ==>")
		d.Suggest("make the halves match", span(opening.End+at, opening.End+at+last.Size), closingOf(first.Stroke))
	case shortClosing(rest).End > 0:
		short := shortClosing(rest)
		short = span(opening.End+short.Start, opening.End+short.End)
		b.Errorf(short, "wrong-arrow", "this is not a link; "+linkForms).Suggest("write the link as "+closingOf(first.Stroke), short, closingOf(first.Stroke))
	default:
		if first.Stroke == figure.Solid && !strings.HasPrefix(strings.TrimSpace(rest), "|") {
			whole = "---"
		}
		d := b.Errorf(opening, "unclosed-link", "%q starts a label that no arrow ends; "+linkForms, b.Text[opening.Start:opening.End])
		if strings.HasPrefix(rest, "|>") {
			opening.End += len("|>")
		}
		if at < 0 && rest != "" && b.endsInNode(rest) {
			d.Suggest("write the link as "+whole, opening, whole)
		}
	}
}

// warnOfRunOn warns of a faulty link that is read as the start of a label, which the arrow of a later line ends.
func (b *builder) warnOfRunOn(opening ast.Span, first glyph.Link, label string) {
	text, _, _ := strings.Cut(label, "\n")
	short, next := shortClosing(text), strings.TrimSpace(label[strings.LastIndexByte(label, '\n'):])
	barred := strings.HasPrefix(text, "|") && strings.Count(text, "|") > 1
	if short.End == 0 && !barred && (!isNode(strings.TrimRight(text, " ;")) || !isNode(next)) {
		return
	}
	d := b.Warnf(opening, runOn, "no arrow ends this link on its line, so the next lines become its label; "+linkForms)
	switch start := opening.End + strings.Index(b.Text[opening.End:], text); {
	case short.End > 0:
		d.Suggest("write the link as "+closingOf(first.Stroke), span(start+short.Start, start+short.End), closingOf(first.Stroke))
	case first.Tail == figure.Point:
		b.suggestTurning(d, opening)
	default:
		d.Suggest("complete the link", span(opening.End, opening.End), "-")
		if first.Stroke == figure.Thick || barred && first.Stroke == figure.Solid {
			d.Fix.Edits[0].Text = ">"
		}
	}
}

// headLen returns the length of the arrowhead that starts text, or 0.
func headLen(text string) int {
	for _, head := range [...]string{">", "＞", "→", "》"} {
		if strings.HasPrefix(text, head) {
			return len(head)
		}
	}
	return 0
}

// shortClosing finds a faulty arrow, such as ->, after the text of a link.
func shortClosing(text string) ast.Span {
	for _, arrow := range [...]string{"->", "=>", ".>", "—>", "→"} {
		if at := strings.Index(text, arrow); at > 0 && !strings.Contains(text[:at], "[") && strings.Count(text[:at], "|") != 1 {
			return span(at, at+len(arrow))
		}
	}
	return ast.Span{}
}

func closingOf(stroke figure.Stroke) string {
	return [...]string{figure.Solid: "-->", figure.Thick: "==>", figure.Dotted: ".->"}[stroke]
}

// closingLink returns the first whole link in text that is not in quotes, and its offset or -1.
func closingLink(text string) (int, glyph.Link) {
	quoted, paired := false, strings.Count(text, `"`)%2 == 0
	for at := range len(text) {
		if text[at] == '"' && paired {
			quoted = !quoted
		}
		if c := text[at]; !quoted && (c == '-' || c == '=' || c == '.' && firstByte(text[at+1:]) == '-') {
			g := glyph.LinkAt(text[at:])
			if g.Size > 0 && !g.Opens {
				return at, g
			}
		}
	}
	return -1, glyph.Link{}
}

// badPipeLabel reports the label that a bar at start opens.
func (b *builder) badPipeLabel(start int) {
	b.Pos = start + 1
	rest := b.restOfLine()
	end := strings.IndexByte(rest, '|')
	if quoted := strings.Index(rest, `"|`); quoted > 0 && rest[0] == '"' {
		end = quoted + 1
	}
	if end >= 0 && (nextLink(rest[:end]) < 0 || rest[0] == '"' && rest[end-1] == '"') {
		b.unquoted(span(b.Pos, b.Pos+end))
		return
	}
	// The label ends at its closing quote, or else before the id of the next node.
	text := rest
	if link := nextLink(text); link >= 0 {
		text = text[:link]
	}
	text = strings.TrimRight(text, " \t")
	if quoted := strings.IndexByte(text[min(1, len(text)):], '"'); quoted >= 0 && text[0] == '"' {
		end = quoted + len(`""`)
	} else {
		end = strings.LastIndexByte(text[:nodeBracket(text)], ' ')
	}
	d := b.Errorf(span(start, start+1), "unclosed-label", "this label is never closed with |")
	if end > 0 && b.endsInNode(rest[end:]) {
		d.Suggest("close the label", span(b.Pos+end, b.Pos+end), "|")
	}
}

// nodeBracket returns the offset of the first bracket that follows an id, or len(text).
func nodeBracket(text string) int {
	for at := strings.IndexByte(text, ' ') + 1; at > 0 && at < len(text); at++ {
		if strings.IndexByte("[({@", text[at]) >= 0 && text[at-1] != ' ' {
			return at
		}
	}
	return len(text)
}
