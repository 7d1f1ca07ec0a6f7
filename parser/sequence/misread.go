package sequence

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// warnHash warns that the # which comes next hides the rest of the line.
func (b *builder) warnHash() {
	hash, hidden := ast.Span{Start: b.Pos, End: b.Pos + 1}, b.Text[b.Pos:b.trimmedLineEnd()]
	tokens := b.Tokens()
	if keyword := tokens[0].Value; len(tokens) == 2 && tokens[1].Value == "" && (keyword == Rect || keyword == "box") {
		hex, _, _ := strings.Cut(hidden, " ")
		if color, err := csscolorparser.Parse(hex); err == nil {
			r, g, blue, _ := color.RGBA255()
			hash.End = hash.Start + len(hex)
			b.Warnf(hash, "hex-color", "# starts a comment, so a colour cannot be written in hexadecimal here").
				Suggest("write the colour as rgb()", hash, fmt.Sprintf("rgb(%d, %d, %d)", r, g, blue))
			return
		}
	}
	if keyword := tokens[0].Value; keyword == "box" && len(tokens) == 2 {
		if _, err := csscolorparser.Parse(hidden[1:]); err == nil {
			color := hidden
			if strings.Trim(hidden, "#0123456789abcdefABCDEF") != "" {
				color = hidden[1:]
			}
			b.Warnf(hash, "hex-color", "a box's colour comes before its label").
				Suggest("put the colour first", ast.Span{Start: tokens[1].Pos.Offset, End: hash.Start + len(hidden)}, color+" "+syntax.Unquote(tokens[1].Value))
			return
		}
	}
	b.Warnf(hash, "hash-comment", "# starts a comment, so %s is not shown", syntax.Excerpt(hidden)).Fix =
		&ast.Fix{Title: "write # as #35;", Edits: b.escapes(b.Pos)}
}

// escapes returns the edits that keep every # and ; from an offset to the end of its line as text.
func (b *builder) escapes(from int) []ast.Edit {
	var edits []ast.Edit
	line, _, _ := strings.Cut(b.Text[from:], "\n")
	for i, end := from, from+len(strings.TrimRight(line, " \t")); i < end; i++ {
		span := ast.Span{Start: i, End: i + 1}
		switch b.Text[i] {
		case '#':
			if n := syntax.EntityLen(b.Text[i:]); n > 0 {
				i += n - 1
			} else {
				edits = append(edits, ast.Edit{Span: span, Text: "#35;"})
			}
		case ';':
			// An HTML entity such as &lt; becomes Mermaid's #lt;.
			if before := strings.TrimRightFunc(b.Text[:i], syntax.IsWordRune); strings.HasSuffix(before, "&") && html.UnescapeString(b.Text[len(before)-1:i+1]) != b.Text[len(before)-1:i+1] {
				edits = append(edits, ast.Edit{Span: ast.Span{Start: len(before) - 1, End: len(before)}, Text: "#"})
			} else {
				edits = append(edits, ast.Edit{Span: span, Text: "#59;"})
			}
		}
	}
	return edits
}

// blameSemicolon rewrites the error of a statement that is only the rest of the
// text before it, cut off by a semicolon. It reports whether that is so.
func (b *builder) blameSemicolon(p place, d *ast.Diagnostic) bool {
	if p.textEnd == 0 || b.Text[p.textEnd] != ';' || strings.Contains(b.Text[p.textEnd:p.start], "\n") {
		return false
	}
	d.Code, d.Message = "semicolon-in-text", "a semicolon ends the statement; write #59; to show one in text"
	d.Span, d.Position = ast.Span{Start: p.textEnd, End: p.textEnd + 1}, b.Meta.Lines.Position(p.textEnd)
	d.Fix = &ast.Fix{Title: "write ; as #59;", Edits: b.escapes(p.textEnd)}
	if p.start == b.start {
		b.Pos = b.LineEnd()
	}
	return true
}

// checkName warns of a new participant's name that has swallowed what was meant as syntax.
func (b *builder) checkName(name syntax.Token) {
	span, id := syntax.SpanOf(name), name.Value
	tokens := b.Tokens()
	declared := tokens[0].Type == syntax.Keyword && tokens[0].Value != "note"
	warn := func(title, text string) {
		b.Warnf(span, "misread-name", "all of %s is read as one participant's name", syntax.Excerpt(id)).Suggest(title, span, text)
	}
	switch first, second, aliased := strings.Cut(id, " as "); {
	case declared && aliased && !strings.Contains(second, " ") && (strings.HasPrefix(first, `"`) || b.MayWarn() && b.renameMentions(second, second) != nil):
		warn("put the short name first", second+" as "+strings.Trim(first, `"`))
	case declared && aliased:
		b.Warnf(span, "misread-name", "a name before as cannot hold a space, so all of %s is read as one participant's name", syntax.Excerpt(id))
	case declared:
	case strings.Contains(id, "："):
		warn("use an ordinary colon", strings.Replace(id, "：", ": ", 1))
	case strings.Contains(id, "，") && len(tokens) == 4 && tokens[1].Value == "over":
		warn("use an ordinary comma", strings.Replace(id, "，", ",", 1))
	case strings.HasSuffix(id, "-.") && tokens[1].Value == "->":
		span.End += len("->")
		warn("write a dotted arrow as -->>", strings.TrimSuffix(id, "-.")+"-->>")
	case strings.HasPrefix(id, "x ") && b.Text[span.Start-1] == '>':
		span.Start -= len(tokens[1].Value) - strings.IndexByte(tokens[1].Value, '>')
		warn("write a lost message with -x", id)
	default:
		b.checkTwin(name)
	}
}

// checkTwin warns of a name that was meant for a declared participant, but makes another.
func (b *builder) checkTwin(name syntax.Token) {
	const mostCompared = 64
	people, id := b.diagram.Participants, name.Value
	for i := 0; i < len(people)-1 && len(people) <= mostCompared; i++ {
		p := &people[i]
		rest, extends := strings.CutPrefix(p.ID, id)
		same, heads := p.Label.Value == id || strings.EqualFold(p.ID, id), len(id) > len(p.ID) && id[len(p.ID)] == ' ' && id[:len(p.ID)] == p.ID
		if !same && !extends && !heads && p.ID[0] != '"' {
			continue
		}
		declared := ast.Span{Start: p.Span.Start + strings.IndexAny(b.Text[p.Span.Start:p.Span.End], " \t") + 1, End: p.Span.End}
		if keyword := strings.ToLower(b.Text[p.Span.Start:declared.Start]); keyword != "participant " && keyword != "actor " {
			continue
		}
		var fix []ast.Edit
		switch rest, plain := strings.TrimSpace(rest), b.Text[declared.Start:declared.End] == p.ID; {
		case len(id) < len(p.ID) && b.Text[declared.Start:declared.End] == p.ID+" as "+id:
			fix = []ast.Edit{{Span: declared, Text: id + " as " + syntax.Unquote(p.ID)}}
		case same:
			fix = b.renameMentions(id, p.ID)
		case heads:
			fix = b.cutReceiver(name, len(p.ID))
		case plain && p.ID == `"`+id+`"`:
			fix = []ast.Edit{{Span: declared, Text: id}}
		case plain && extends && strings.HasPrefix(rest, "["):
			fix = []ast.Edit{{Span: declared, Text: id + " as " + strings.Trim(rest, `[]()"`)}}
		case plain && extends && (strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, "（")):
			fix = []ast.Edit{{Span: declared, Text: id + " as " + p.ID}}
		case plain && extends && strings.HasPrefix(rest, "#"):
			fix = []ast.Edit{{Span: declared, Text: id + b.NewLine(p.Span.Start) + "%% " + rest}}
		}
		if fix != nil {
			b.Warnf(syntax.SpanOf(name), "twin-participant", "this makes a second participant, as the one that was declared is called %s", syntax.Excerpt(p.ID)).
				Fix = &ast.Fix{Title: "make the two one", Edits: fix}
			return
		}
	}
}

// cutReceiver returns the edit that ends a name at size, if the rest reads as the start of a message's text.
func (b *builder) cutReceiver(name syntax.Token, size int) []ast.Edit {
	next := name.Value[size+1]
	sender := b.Token(0)
	if sender.Type == syntax.Keyword || strings.HasPrefix(sender.Value, name.Value[:size]) || next != '(' && next < 'a' || !b.MayWarn() || strings.Count(b.Text, name.Value) > 1 {
		return nil
	}
	return []ast.Edit{{Span: at(name.Pos.Offset + size), Text: ":"}}
}

// renameMentions returns the edits that change a name in messages, notes and activations, from the current statement on.
func (b *builder) renameMentions(name, id string) (edits []ast.Edit) {
	const mostTries = 200
	for at, tries := b.start, 0; tries < mostTries; at, tries = at+len(name), tries+1 {
		i := strings.Index(b.Text[at:], name)
		if i < 0 {
			break
		}
		at += i
		before, after := strings.TrimRight(b.Text[:at], " \t"), b.Text[at+len(name):]
		before = before[strings.LastIndexByte(before, '\n')+1:]
		starts := before == "" || strings.ContainsAny(before[len(before)-1:], ">+-,)") ||
			slices.ContainsFunc([]string{"-x", " over", " of", "activate"}, func(end string) bool { return strings.HasSuffix(before, end) })
		if starts && !strings.Contains(before, ":") && strings.TrimSpace(after[:nameLen(after)]) == "" {
			edits = append(edits, ast.Edit{Span: ast.Span{Start: at, End: at + len(name)}, Text: id})
		}
	}
	return edits
}
