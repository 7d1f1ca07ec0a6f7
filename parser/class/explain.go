package class

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

func (b *builder) explain(_ syntax.Token, d *ast.Diagnostic) {
	if uml.ExplainSlip(b.Reader, d) {
		return
	}
	line := b.LineAt(b.Statement().Start)
	if word, _, _ := strings.Cut(line.Text, " "); strings.EqualFold(word, "note") {
		if note := uml.ReadNote(b.Reader, line); note.Text != "" && len(note.Targets) <= 1 {
			d.Suggest("rewrite the note", note.Span, strings.Join(append([]string{"note"}, note.Targets...), " for ")+" "+syntax.Requote(note.Text))
			b.Pos = note.Span.End
			return
		}
	}
	if b.explainLooseMember(line, d) {
		return
	}
	for _, mend := range [...]func(string) []string{mendGenerics, mendQuotedName, mendOneLiner, mendDeclaration, mendStyling, mendRelation, mendLabel} {
		if lines := mend(line.Text); lines != nil {
			line.Replace(d, "rewrite the statement", lines...)
			break
		}
	}
	if d.Fix == nil {
		uml.ExplainTitle(b.Reader, line, d)
	}
}

// explainLooseMember finds the class of a member or an annotation that stands outside any braces.
func (b *builder) explainLooseMember(line syntax.Line, d *ast.Diagnostic) bool {
	const mostLines = 100
	className := func(l syntax.Line) string {
		name, declared := strings.CutPrefix(strings.TrimRight(l.Text, " {"), "class ")
		if !declared || strings.ContainsFunc(name, func(c rune) bool { return !syntax.IsWordRune(c) }) {
			return ""
		}
		return name
	}
	annotation := strings.HasPrefix(line.Text, "<<") && strings.HasSuffix(line.Text, ">>")
	if !annotation && !strings.ContainsAny(line.Text[:1], "+-#~") || strings.Contains(line.Text, "--") {
		return false
	}
	above := line
	for n := 0; n < mostLines && len(above.Indent) >= len(line.Indent) && above.Span.Start > b.Meta.Header.Span.End; n++ {
		above = b.LineAbove(above.Span.Start)
	}
	below := b.LineAt(len(b.Text) - len(strings.TrimLeft(b.Text[line.Span.End:], " \t\n")))
	switch {
	case className(above) != "" && len(above.Indent) < len(line.Indent) && !strings.HasSuffix(above.Text, "{"):
		line.Replace(d, "name the member's class", className(above)+" : "+syntax.Escape(line.Text, ":;"))
	case annotation && className(below) != "":
		line.Replace(d, "name the annotation's class", "class "+className(below), line.Text+" "+className(below))
	}
	return d.Fix != nil
}

// explainBrace reports a { in the body of a class.
func (b *builder) explainBrace(at int) {
	line := b.LineAt(at)
	if word, _, _ := strings.Cut(line.Text, " "); word == "class" && line.Span.Start > b.body.opener.Start {
		b.unclosedBody(line.Span.Start)
		b.body = body{open: !strings.HasSuffix(line.Text, "}"), class: None, opener: line.Span}
		return
	}
	d := b.Errorf(ast.Span{Start: at, End: at + 1}, "brace-in-member", "a member cannot hold braces; write them as #123; and #125;")
	if member := b.Text[b.Pos:line.Span.End]; strings.Count(member, "{") == strings.Count(member, "}") {
		d.Suggest("write the braces as entities", ast.Span{Start: b.Pos, End: line.Span.End}, syntax.Escape(member, "{}"))
	}
}

// unclosedBody reports a body that should have ended by an offset, or before that at the first line that is no member.
func (b *builder) unclosedBody(limit int) {
	end := b.LineAt(b.body.opener.Start).Span.End
	for line := range strings.Lines(b.Text[min(end, limit):limit]) {
		ends, _, _ := syntax.CutColon(line)
		words := splitWords(ends)
		isArrow := func(word string) bool {
			return len(word) > len("->") && mendArrow(word) != "" || word == "--" || word == ".."
		}
		if _, isClass := b.ids[ends]; isClass && strings.Contains(line, ":") || len(words) > 1 && (words[0] == "class" || words[0] == "note" || !strings.Contains(ends, "(") && slices.ContainsFunc(words[1:len(words)-1], isArrow)) {
			break
		}
		end += len(line)
	}
	uml.Unclosed(b.Reader, b.body.opener, "}", min(end, limit))
}

// atTopLevel reports a statement that stands in a namespace.
func (b *builder) atTopLevel() bool {
	if b.namespaces.Top() == nil {
		return true
	}
	statement := b.Statement()
	d := b.Errorf(statement, "statement-in-namespace", "a namespace holds only classes, notes and namespaces; put this after its }")
	if b.Text[statement.Start:statement.End] == "end" {
		d.Suggest("close the namespace with }", statement, "}")
		b.namespaces.Close(b.Reader)
	} else if strings.Contains(b.Rest(), "}") {
		end := len(strings.TrimRight(b.Source, " \t\r\n"))
		d.Fix = &ast.Fix{Title: "move the statement to the end", Edits: []ast.Edit{
			{Span: statement},
			{Span: ast.Span{Start: end, End: end}, Text: "\n    " + b.Text[statement.Start:statement.End]},
		}}
	}
	return false
}

func (b *builder) warnOfJoinedWords(name ast.Text) {
	d := b.Warnf(name.Span, "joined-words", "the words of %s are run together into one name", syntax.Excerpt(name.Value))
	if d.Code == "" {
		return // there are too many warnings to keep this one
	}
	line := b.LineAt(name.Span.Start)
	words := strings.Fields(name.Value)
	endsRelation := name.Span.Start > line.Span.Start && strings.HasSuffix(line.Text, name.Value) && !strings.HasPrefix(line.Text, "class ")
	if lines := mendDeclaration(line.Text); lines != nil {
		line.Replace(d, "write it as a relation", lines...)
	} else if lines := mendRelation(line.Text); lines != nil && slices.ContainsFunc(words, isCount) {
		line.Replace(d, "put the multiplicities in quotes", lines...)
	} else if len(words) == 2 && line.Text == "class "+name.Value && strings.Contains(b.Text, "classDef "+words[1]+" ") {
		line.Replace(d, "use cssClass", "cssClass "+syntax.Requote(words[0])+" "+words[1])
	} else if endsRelation && b.isClass(words[0]) {
		gap := name.Span.Start + len(words[0])
		d.Suggest("put a colon before the label", ast.Span{Start: gap, End: gap}, " :")
	} else if !endsRelation || !b.mayEndInLabel(name.Value) {
		d.Suggest("put the name in backticks", ast.Span{Start: name.Span.Start, End: name.Span.Start + len(name.Value)}, "`"+name.Value+"`")
	}
}

// mayEndInLabel reports words such as "User owns", which could be one name or a name and a label.
func (b *builder) mayEndInLabel(name string) bool {
	_, rest, _ := strings.Cut(name, " ")
	next, _ := utf8.DecodeRuneInString(strings.TrimSpace(rest))
	return unicode.IsLower(next) && strings.Count(b.Text, name) == 1
}

// isClass reports whether a word is all of some class's name, so that the words after it are a label.
func (b *builder) isClass(word string) bool {
	_, known := b.ids[word]
	return known || len(word) == 1 || strings.Contains(b.Text, "class "+word+" {")
}

func (b *builder) warnOfBareNames() {
	for _, name := range b.bare {
		if _, known := b.ids[name.Value]; known || b.Failed() {
			continue
		}
		d := b.Warnf(name.Span, "ignored-statement", "this line draws nothing; a class is declared as: class Duck")
		if d.Code == "" {
			return // there are too many warnings to keep any more
		}
		line := b.LineAt(name.Span.Start)
		if lines := mendDeclaration(line.Text); lines != nil {
			line.Replace(d, "rewrite the statement", lines...)
		} else if !uml.ExplainDirection(line, d) && !uml.ExplainTitle(b.Reader, line, d) && !strings.Contains(name.Value, " ") && name.Value != "end" {
			line.Replace(d, "declare the class", "class "+line.Text)
		}
	}
}
