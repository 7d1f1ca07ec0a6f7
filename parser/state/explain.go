package state

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// A mistake often leaves a valid statement and then a faulty or a stray one, so
// these look at the whole line.

func (b *builder) explain(misfit syntax.Token, d *ast.Diagnostic) {
	switch {
	case misfit.Value == "-" || misfit.Value == ":":
		syntax.Reword(d, "unexpected-text", "a transition is written A --> B : label; an id cannot hold a hyphen, nor a label a semicolon or a double colon")
	case misfit.Type == syntax.Bad && isReserved(b.Text[misfit.Pos.Offset:], false):
		syntax.Reword(d, "bad-id", `a keyword or quoted text cannot be the id of a state; name it first, as in: state "Long name" as Short`)
	}
	line := b.LineAt(b.Statement().Start)
	_ = uml.ExplainSlip(b.Reader, d) || findArrow(line.Text).Start < 0 && uml.ExplainTitle(b.Reader, line, d) || b.suggest(line, d)
	// The rest of the line would only repeat the fault, but its } may close a block.
	b.Pos = max(b.Pos, line.Span.Start+len(strings.TrimSuffix(line.Text, "}")))
}

// review warns if the statement that was just read, with these ends, is not all
// that its line says.
func (b *builder) review(from, to string) {
	odd := func(id string) bool {
		shaped := strings.HasSuffix(id, "]") && id[0] != '[' && strings.Contains(id, "[") && !strings.ContainsAny(id[len(id)-2:], "[0123456789")
		return shaped || strings.ContainsAny(id, ";|") || strings.Contains(id, "：") || id == "}"
	}
	statement := b.Statement()
	if statement.Start < b.reviewed || !b.MayWarn() || (!b.more() || b.Peek() == '}') && !odd(from) && !odd(to) {
		return
	}
	line := b.LineAt(statement.Start)
	if b.reviewed = line.Span.End; strings.Count(line.Text, arrow) > 1 || line.Span.Start != statement.Start {
		return
	}
	d := b.Warnf(line.Span, "stray-state", "part of this line becomes a state of its own, or part of an id; a transition is written A --> B : label, with one word for each state")
	_ = uml.ExplainSlip(b.Reader, d) || uml.ExplainDirection(line, d) || to == "" && uml.ExplainTitle(b.Reader, line, d) || b.suggest(line, d)
}

func (b *builder) suggest(line syntax.Line, d *ast.Diagnostic) bool {
	fix := rewrite{builder: b, line: line}
	word, rest, _ := strings.Cut(line.Text, " ")
	var text string
	switch {
	case strings.EqualFold(word, "note") && findArrow(strings.TrimSpace(rest)).Start != 0:
		text = fix.note(rest)
	case strings.EqualFold(word, "state") && findArrow(strings.TrimSpace(rest)).Start != 0:
		text = fix.declaration(rest)
	case strings.Trim(line.Text, "-") == "" && b.blocks.Top() != nil:
		text = "--"
	case word == "subgraph" && rest != "":
		text = "state " + strings.TrimRight(rest, " {") + " {"
		if id, title, titled := strings.Cut(rest, "["); titled {
			text = "state " + syntax.Requote(strings.TrimSuffix(title, "]")) + " as " + strings.TrimSpace(id) + " {"
		}
	case strings.HasSuffix(line.Text, "{") && findArrow(line.Text).Start < 0 && len(line.Text) > 1:
		text = "state " + line.Text
	default:
		text = fix.mention()
	}
	if text != "" {
		line.Replace(d, "rewrite the statement", append(fix.before, text)...)
	}
	if d.Fix != nil {
		d.Fix.Edits = append(d.Fix.Edits, fix.also...)
	}
	return text != ""
}

// explainOpenNote reports a note that has neither a colon nor an end.
func (b *builder) explainOpenNote() {
	if line := b.LineAt(b.Statement().Start); strings.Contains(line.Text, "：") {
		b.suggest(line, b.Errorf(line.Span, "full-width-punctuation", "the text of a note follows a plain colon"))
	} else {
		uml.Unclosed(b.Reader, b.Statement(), "end note", len(b.Text))
	}
}

// checkStyledIDs reports the names that a styling statement cannot have.
func (b *builder) checkStyledIDs() {
	tokens := b.Tokens()
	if len(tokens) == 2 && tokens[0].Value == "class" {
		b.Warnf(b.Statement(), "ignored-statement", "this names no style class, so it has no effect; write: %s", syntax.ClassExample)
		b.EmitValue(syntax.Text, "", b.Pos, b.Pos)
		return
	}
	if len(tokens) < 3 {
		return
	}
	keyword, names := tokens[0].Value, tokens[1]
	odd := func(c rune) bool {
		return isWide(c) || c == '-' && keyword != "class" || c == ',' && keyword == "classDef"
	}
	if !strings.ContainsFunc(names.Value, odd) || keyword == "class" && syntax.IsWordByte(names.Value[0]) {
		return
	}
	d := b.Errorf(syntax.SpanOf(names), "bad-style", "%s takes only names of ASCII letters, digits and _, and classDef takes just one", keyword)
	var lines []string
	for _, name := range syntax.Names(names) {
		if keyword == "class" {
			lines = append(lines, name.Value+":::"+tokens[2].Value)
		} else if !strings.ContainsFunc(name.Value, odd) {
			lines = append(lines, keyword+" "+name.Value+" "+tokens[2].Value)
		} else {
			return
		}
		if len(lines) > 32 {
			return
		}
	}
	b.LineAt(names.Pos.Offset).Replace(d, "write a line for each name", lines...)
}

// declareNothing handles `state A`, which Mermaid passes over with whatever follows it.
func (b *builder) declareNothing(id ast.Text) {
	if b.ignored.Start < id.Span.End {
		line := b.LineAt(id.Span.Start)
		if b.SkipLines(); len(b.LineAt(b.Pos).Indent) > len(line.Indent) && b.Pos < len(b.Text) && line.Span.End == id.Span.End {
			b.Warnf(id.Span, "ignored-statement", "without a {, this state does not hold the lines under it").
				Suggest("open the block", ast.Span{Start: id.Span.End, End: id.Span.End}, " {")
		} else {
			b.bare = append(b.bare, id)
		}
		if syntax.IsWordByte(b.Peek()) && !strings.ContainsFunc(id.Value, isWide) && b.PeekAt(b.Find("{")-b.Pos) == '{' {
			b.Errorf(id.Span, "bare-state", "this runs into the composite state on the next line, as if they were one name").
				Suggest("give it a name", id.Span, syntax.Requote(id.Value)+" as "+idFor(id.Value))
		}
		return
	}
	line := b.LineAt(id.Span.Start)
	d := b.Warnf(b.ignored, "ignored-statement", `this line draws nothing; write: state "Long name" as Short, or a marker: <<fork>>, <<join>> or <<choice>>`)
	if rest := b.Text[id.Span.Start:line.Span.End]; strings.Contains(rest, ":") && !strings.Contains(rest, ":::") {
		d.Suggest("make it a description", ast.Span{Start: b.Statement().Start, End: id.Span.Start}, "")
	} else if marker := b.Text[b.ignored.Start:line.Span.End]; marker == "<<decision>>" || marker == "<<condition>>" {
		d.Suggest("write it as <<choice>>", b.ignored, "<<choice>>")
	} else {
		b.suggest(line, d)
	}
}

func isWide(c rune) bool { return c >= 0x80 }

func (b *builder) warnOfBareStates() {
	for _, id := range b.bare {
		if _, known := b.ids[id.Value]; !known && !b.Failed() {
			d := b.Warnf(id.Span, "ignored-statement", "the state %s is not drawn, as nothing else mentions it", syntax.Excerpt(id.Value))
			d.Suggest("give it a name", id.Span, syntax.Requote(id.Value)+" as "+idFor(id.Value))
		}
	}
}
