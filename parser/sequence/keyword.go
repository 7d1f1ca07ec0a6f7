package sequence

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

var keywords = [...]string{
	"participant", "note", "end", "activate", "deactivate", "alt", "else", "loop", "actor", "opt", "par", "and", "rect", "box",
	"autonumber", "title", "critical", "option", "break", "create", "destroy", "par_over", "link", "links", "properties", "details",
	"over", "left of", "right of", "off", "sequenceDiagram",
}

// keywordAt returns the keyword that starts text, in whatever case, if one does.
func keywordAt(text string) string {
	// Every keyword starts with two letters, and most short names do not.
	if len(text) < 3 || text[1] < 'A' {
		return ""
	}
	first := text[0] | 0x20
	for _, word := range &keywords {
		n := len(word)
		if word[0] != first || len(text) < n || len(text) > n && syntax.IsWordByte(text[n]) || !strings.EqualFold(text[:n], word) {
			continue
		}
		switch after := text[n:]; word {
		case "title":
			if after = strings.TrimPrefix(after, ":"); !startsWithWord(after, "") {
				return ""
			}
		case "link", "links", "properties", "details":
			if name := strings.TrimLeft(after, " \t"); name == after || nameLen(name) == 0 {
				return ""
			}
		}
		return word
	}
	return ""
}

// reservedName is a mention of a name that Mermaid takes for a keyword or a number.
type reservedName struct {
	name ast.Text
	// statement is where the statement starts.
	statement int
	// refused is set in a message or note. After a keyword any name is allowed.
	refused bool
	// dated is set where only Mermaid 11 refuses it.
	dated bool
}

// sendsMessage reports whether the keyword that comes next was meant as the name of a sender.
func (b *builder) sendsMessage(keyword string) bool {
	rest := b.Rest()
	n := nameLen(rest)
	if _, size := arrowAt(rest[n:]); size == 0 || !strings.Contains(b.Text[b.Pos:b.Find(";")], ":") {
		return false
	}
	name := strings.TrimSpace(rest[:n])
	_, known := b.index[name]
	return known || len(name) == len(keyword)
}

// emitName emits the text up to end as a name, and notes if Mermaid would not read it as one.
func (b *builder) emitName(end int, inMessage bool) bool {
	rest := b.Rest()
	if !b.EmitTo(syntax.Word, end) {
		return false
	}
	name := syntax.TextOf(b.Tokens()[len(b.Tokens())-1])
	refused := inMessage && (keywordAt(rest) != "" || countLen(rest) > 0)
	dated := wasKeyword(name.Value)
	if refused || dated || keywordAt(name.Value) != "" || countLen(name.Value) > 0 {
		b.reserved = append(b.reserved, reservedName{name, b.start, refused, dated && inMessage})
	}
	return true
}

// wasKeyword reports a name that Mermaid 11 takes for a keyword wherever it stands.
func wasKeyword(name string) bool {
	switch name[0] | 0x20 {
	case 'l':
		return strings.EqualFold(name, "link") || strings.EqualFold(name, "links")
	case 'p', 'd':
		return strings.EqualFold(name, "properties") || strings.EqualFold(name, "details")
	}
	return false
}

// finishNames reports each name that Mermaid refuses, with a fix that renames every mention.
func (b *builder) finishNames() {
	if len(b.reserved) == 0 {
		return
	}
	mentions := map[string][]reservedName{}
	for _, r := range b.reserved {
		mentions[r.name.Value] = append(mentions[r.name.Value], r)
	}
	for _, r := range b.reserved {
		name := r.name.Value
		if i, known := b.index[name]; known && (r.refused || r.dated) && mentions[name] != nil {
			var d *ast.Diagnostic
			if r.refused {
				d = b.Errorf(r.name.Span, "reserved-word", "a participant cannot be called %s here, as that is read as a keyword or a number", syntax.Excerpt(name))
			} else {
				d = b.Warnf(r.name.Span, ast.NotInMermaid11, "Mermaid 11 reads %s as a keyword, so a participant cannot be called that there", syntax.Excerpt(name))
			}
			d.Fix = b.rename(&b.diagram.Participants[i], mentions[name])
			delete(mentions, name)
		}
	}
}

// rename gives a participant another ID, and keeps the label that it shows.
func (b *builder) rename(p *Participant, mentions []reservedName) *ast.Fix {
	id := strings.ReplaceAll(p.ID, " ", "_") + "_"
	if keywordAt(id) != "" {
		id = "_" + id
	}
	for _, taken := b.index[id]; taken; _, taken = b.index[id] {
		id += "_"
	}
	fix := &ast.Fix{Title: "call the participant " + id}
	labelled := p.Label.Value != p.ID
	for _, m := range mentions {
		text := id
		if !labelled && m.statement == p.Span.Start {
			labelled = true
			if m.name.Span.End == p.Span.End {
				text += " as " + p.ID
			} else if m.refused || m.dated {
				// Declared after its first mention, it keeps its place in the order.
				fix.Edits = append(fix.Edits, ast.Edit{Span: at(p.Span.End), Text: b.NewLine(m.statement) + "participant " + id + " as " + p.ID})
			}
		}
		fix.Edits = append(fix.Edits, ast.Edit{Span: m.name.Span, Text: text})
	}
	return fix
}
