package flowchart

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/glyph"
	"github.com/undine/undine/parser/internal/syntax"
)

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

// wrongArrow reports an arrow of another language at the start of text.
func (b *builder) wrongArrow(text string) bool {
	for _, arrow := range [...][2]string{
		{"->>", "-->"}, {"->", "-->"}, {"- ->", "-->"}, {"=>", "==>"}, {"<->", "<-->"}, {"<=>", "<==>"}, {"..>", "-.->"}, {"~>", "-.->"},
		{"→", "-->"}, {"⟶", "-->"}, {"➔", "-->"}, {"➜", "-->"}, {"—>", "-->"}, {"–>", "-->"}, {"——>", "-->"}, {"－－>", "-->"},
		{"⇒", "==>"}, {"↔", "<-->"}, {"—", "---"}, {"- ", "--- "}, {"<-", ""}, {"←", ""},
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
	return false
}

// suggestTurning rewrites A <-- B as B --> A, if that is the whole statement.
func (b *builder) suggestTurning(d *ast.Diagnostic, arrow ast.Span) {
	b.Pos = arrow.End
	rest := strings.TrimRight(b.restOfLine(), ";")
	other, label := strings.TrimSpace(rest), ""
	if end := strings.LastIndexByte(other, '|'); end > 0 && other[0] == '|' {
		label, other = other[:end+1], strings.TrimSpace(other[end+1:])
	}
	if len(b.mentions) == 1 && other != "" && nextLink(other) < 0 {
		first := b.mentions[0].span
		d.Suggest("turn the link round", span(first.Start, arrow.End+len(rest)), other+" -->"+label+" "+b.Text[first.Start:first.End])
	}
}

func (b *builder) labelAfterColon(from int, rest string) {
	text := strings.Trim(rest[1:], " \t;")
	var arrow int
	for _, t := range b.Tokens() {
		if t.Type == syntax.Link && t.Value != "&" {
			arrow = syntax.SpanOf(t).End
		}
	}
	b.Errorf(span(b.Pos, b.Pos+len(rest)), "label-after-colon", "a link's label goes after its arrow, as in A -->|label| B").Fix = &ast.Fix{
		Title: "move the label to the arrow",
		Edits: []ast.Edit{{Span: span(arrow, arrow), Text: "|" + glyph.Quote(text) + "|"}, {Span: span(from, b.Pos+len(rest))}},
	}
}

// badInlineLabel reports a link such as -- text --> that does not end as it should.
func (b *builder) badInlineLabel(opening ast.Span, first glyph.Link) {
	b.Pos = opening.End
	rest := b.restOfLine()
	whole := [...]string{figure.Solid: "-->", figure.Thick: "==>", figure.Dotted: "-.->"}[first.Stroke]
	at, last := closingLink(rest)
	switch text := strings.TrimSpace(rest[:max(at, 0)]); {
	case strings.HasPrefix(strings.TrimSpace(rest), ">"):
		opening.End += strings.IndexByte(rest, '>') + 1
		b.Errorf(opening, "wrong-arrow", "this is not a link; "+linkForms).Suggest("write the link as "+whole, opening, whole)
	case text != "" && last.Stroke == first.Stroke:
		label := span(opening.End, opening.End+at)
		b.Errorf(label, "unquoted-label", "this label has a quote or part of a link in it, so it must be in quotes").
			Suggest("put the label in quotes", label, " "+glyph.Quote(strings.Trim(text, "|"))+" ")
	case text != "":
		d := b.Errorf(opening, "mixed-link", "the two halves of a link must be of one kind: -- text -->, -. text .-> or == text ==>")
		d.Suggest("make the halves match", span(opening.End+at, opening.End+at+last.Size), closingOf(first.Stroke))
	case first.Tail == figure.Point:
		b.suggestTurning(b.Errorf(opening, "wrong-arrow", "a link cannot point backwards only; write B --> A, or <--> for both ways"), opening)
	default:
		if first.Stroke == figure.Solid && !strings.HasPrefix(strings.TrimSpace(rest), "|") {
			whole = "---"
		}
		d := b.Errorf(opening, "unclosed-link", "%q starts a label that no arrow ends; "+linkForms, b.Text[opening.Start:opening.End])
		if strings.HasPrefix(rest, "|>") {
			opening.End += len("|>")
		}
		if at < 0 && rest != "" {
			d.Suggest("write the link as "+whole, opening, whole)
		}
	}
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
	if end > 0 {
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
