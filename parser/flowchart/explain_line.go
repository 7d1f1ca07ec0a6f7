package flowchart

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/glyph"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// explainLine improves the error of a statement that is better read as a whole:
// one that another diagram type, or another language, would take.
func (b *builder) explainLine(d *ast.Diagnostic) {
	if n := len(b.Warnings); n > 0 && b.Warnings[n-1].Code == runOn && b.Warnings[n-1].Span.Start > b.Line().Span.Start {
		*d, d.Severity = b.Warnings[n-1], ast.Error
		return
	}
	if _, first := b.Indent(); !first {
		return
	}
	line := b.LineAt(b.Line().Span.Start)
	word, rest, _ := strings.Cut(line.Text, " ")
	switch lower := strings.ToLower(word); {
	case b.explainAttributes(d, line):
	case strings.TrimSuffix(lower, ":") == "note" && glyph.LinkAt(rest).Size == 0:
		b.explainNote(d, line)
	case lower == "subgraph" && word != lower, word == "classdef", word == "linkstyle":
		right := strings.NewReplacer("def", "Def", "style", "Style").Replace(lower)
		syntax.Reword(d, "keyword-case", "this keyword is written "+right)
		line.Replace(d, "write the keyword as "+right, right+" "+rest)
	case word == "subgraph" && strings.HasSuffix(rest, "{"), line.Text == "}" && len(b.frames) > 0:
		syntax.Reword(d, "foreign-statement", `a subgraph has no braces; it runs to a line that says "end"`)
		if d.Fix = nil; word == "}" {
			line.Replace(d, "close the subgraph with end", "end")
		} else {
			line.Replace(d, "remove the brace", strings.TrimRight(line.Text, " {"))
		}
	case word == "subgraph" && strings.Contains(rest, ":::"):
		b.explainSubgraphClass(d, line)
	case (word == "-" || word == "•" || word == "*") && nextLink(rest) > 0:
		syntax.Reword(d, "list-marker", "a statement is no item of a list")
		line.Replace(d, "remove the bullet", rest)
	case word == "class" && d.Code == "unexpected-text":
		explainClass(d, line)
	case strings.TrimSuffix(word, ":") == "direction":
		uml.ExplainDirection(line, d)
	case len(b.links) > 0:
		_ = b.barInLabel(d, line) || b.misplacedLabel(d, line)
	case d.Code == "bad-id" && d.Fix == nil && !b.explainLegend(d, line):
		b.explainDescription(d, line)
	}
}

// explainNote suggests a node on a dotted line in place of a note.
func (b *builder) explainNote(d *ast.Diagnostic, line syntax.Line) {
	syntax.Reword(d, "foreign-statement", `a flowchart has no notes; attach a node instead, as in: A -.- A_note["text"]`)
	d.Fix = nil
	if note := uml.ReadNote(b.Reader, line); note.Text != "" {
		b.suggestNote(d, note)
	}
}

func (b *builder) suggestNote(d *ast.Diagnostic, note uml.LooseNote) {
	base, link := "note", ""
	if len(note.Targets) > 0 {
		base, link = note.Targets[0]+"_note", strings.Join(note.Targets, " & ")+" -.- "
	}
	for _, target := range note.Targets {
		if !b.isMentioned(target) {
			return
		}
	}
	id := base
	if _, taken := b.index[id]; taken || strings.Contains(b.Text, id+"[") {
		id += strconv.Itoa(d.Line)
	}
	b.node(id, note.Span)
	d.Suggest("attach the note as a node", note.Span, link+id+"["+syntax.Quote(note.Text)+"]")
	b.Pos = note.Span.End
}

// explainLegend suggests one node for the line "Legend:" and the prose under it.
func (b *builder) explainLegend(d *ast.Diagnostic, line syntax.Line) bool {
	const mostLines = 12
	heading := b.LineAbove(line.Span.Start)
	if word := strings.TrimRight(heading.Text, ":："); word == heading.Text || !strings.EqualFold(word, "legend") && word != "图例" {
		return false
	}
	at := heading.Span.To(line.Span)
	for range mostLines {
		next := b.LineAt(min(b.TextEnd(), at.End+strings.IndexByte(b.Text[at.End:], '\n')+1))
		if next.Span.End <= at.End || !strings.ContainsAny(next.Text, "=:：") || nextLink(next.Text) >= 0 || strings.Contains(next.Text, "fill:") {
			break
		}
		at.End = next.Span.End
	}
	syntax.Reword(d, "foreign-statement", `a flowchart has no legend; write a node instead, as in: Legend["text"]`)
	b.suggestNote(d, uml.LooseNote{Text: syntax.JoinLines(b.Text[at.Start:at.End], "<br/>"), Span: at})
	return true
}

// isMentioned reports whether an id is that of a node so far, or may be that of a later one.
func (b *builder) isMentioned(id string) bool {
	_, known := b.index[id]
	later := b.Text[b.LineEnd():]
	return known || strings.Contains(later, " "+id+"[") || strings.Contains(later, id+" --") || strings.Contains(later, "> "+id)
}

// explainDescription suggests a label, or else a note, for `A : text`, which is how a state is described.
func (b *builder) explainDescription(d *ast.Diagnostic, line syntax.Line) {
	id, text, _ := syntax.CutColon(line.Text)
	if text == "" || id == "" || strings.TrimLeftFunc(id, syntax.IsWordRune) != "" || !b.isMentioned(id) {
		return
	}
	syntax.Reword(d, "label-after-colon", `a node's label goes in brackets, as in A["label"]`)
	if i, _ := b.node(id, line.Span); b.facts[i].labelled || b.hasLabel(id) {
		b.suggestNote(d, uml.LooseNote{Targets: []string{id}, Text: text, Span: line.Span})
	} else {
		b.facts[i].labelled = true
		line.Replace(d, "put the label in brackets", id+"["+syntax.Quote(text)+"]")
	}
}

func (b *builder) explainSubgraphClass(d *ast.Diagnostic, line syntax.Line) {
	heading, class, _ := strings.Cut(strings.TrimSuffix(line.Text, ";"), ":::")
	id, _, _ := strings.Cut(strings.TrimPrefix(heading, "subgraph "), "[")
	if id = strings.TrimSpace(id); id != "" && strings.TrimLeftFunc(id+class, syntax.IsWordRune) == "" {
		end := b.TextEnd()
		d.Fix = &ast.Fix{Title: "give the class in a statement", Edits: []ast.Edit{
			{Span: line.Span, Text: heading}, {Span: span(end, end), Text: "\n    class " + id + " " + class},
		}}
	}
}

// explainClass rewrites `class A B name` and `class A:::name`.
func explainClass(d *ast.Diagnostic, line syntax.Line) {
	words := strings.FieldsFunc(line.Text, func(c rune) bool { return strings.ContainsRune(" \t:;,", c) })
	if last := len(words) - 1; last >= 2 && !strings.ContainsAny(line.Text, "{[(#") {
		line.Replace(d, "list the nodes with commas, and then the class", "class "+strings.Join(words[1:last], ",")+" "+words[last])
	}
}

// lastLink returns the span of the statement's latest link.
func (b *builder) lastLink() (at ast.Span) {
	for _, t := range b.Tokens() {
		if t.Type == syntax.Link && t.Value != "&" {
			at = syntax.SpanOf(t)
		}
	}
	return at
}

// afterLink returns what follows the latest link on a line, up to any next link.
func (b *builder) afterLink(line syntax.Line) (link ast.Span, text string) {
	link = b.lastLink()
	return link, beforeLink(b.Text[min(link.End, line.Span.End):line.Span.End])
}

// barInLabel explains A -->|this|that| B, and A -->|label|--> B.
func (b *builder) barInLabel(d *ast.Diagnostic, line syntax.Line) bool {
	link, text := b.afterLink(line)
	opening := strings.IndexByte(b.Text[link.Start:link.End], '|')
	if opening < 0 || b.Text[link.End-1] != '|' || link.End > line.Span.End {
		return false
	}
	rest := strings.TrimLeft(b.Text[link.End:line.Span.End], " ")
	if after := strings.TrimLeft(rest, "-=.—"); headLen(after) > 0 && !strings.HasPrefix(rest, ">") && glyph.LinkAt(b.Text[link.Start:]).Size > 0 {
		arrow := span(link.End, line.Span.End-len(after)+headLen(after))
		syntax.Reword(d, "wrong-arrow", "a link has one arrow, before its label, as in A -->|label| B")
		d.Suggest("remove the second arrow", arrow, "")
		if shaft := strings.TrimSpace(b.Text[link.Start : link.Start+opening]); !strings.HasSuffix(shaft, ">") {
			d.Fix.Edits = append(d.Fix.Edits, ast.Edit{Span: span(link.Start, link.Start+opening), Text: "-->"})
		}
		return true
	}
	bar := strings.LastIndexByte(text[:nodeBracket(text)], '|')
	if bar < 0 || !balanced(text[:bar]) || strings.TrimSpace(text[bar+1:]) == "" {
		return false
	}
	label := span(link.Start+opening+1, link.End+bar)
	syntax.Reword(d, "unquoted-label", "a label with a bar in it must be in quotes")
	d.Suggest("put the label in quotes", label, syntax.Quote(b.Text[label.Start:label.End]))
	return true
}

// misplacedLabel explains A --> B |label|, A --> B:label and A -->"label" B.
func (b *builder) misplacedLabel(d *ast.Diagnostic, line syntax.Line) bool {
	link, text := b.afterLink(line)
	trimmed := strings.TrimSpace(text)
	if !b.endsWithBareLink() || trimmed == "" {
		return false
	}
	var label, node string
	if kind := strings.IndexByte(`"[(`, trimmed[0]); kind >= 0 {
		label, node, _ = strings.Cut(trimmed[1:], `"])`[kind:kind+1]+" ")
	} else if before, closed := strings.CutSuffix(trimmed, "|"); closed {
		bar := strings.LastIndexByte(before, '|')
		node, label = before[:max(bar, 0)], before[bar+1:]
	} else if d.Code == "bad-id" && link.End+len(text) >= line.Span.End-len(";") {
		node, label, _ = syntax.CutColon(trimmed)
	}
	if label == "" && d.Code == "bad-id" {
		node, label = b.bareWords(text, b.Text[link.Start-1] == ' ')
	}
	if node = strings.TrimSpace(node); label == "" || !isNode(node) && !b.isLabelled(node, trimmed) {
		return false
	}
	syntax.Reword(d, "misplaced-label", "a link's label goes between bars after its arrow, as in A -->|label| B")
	d.Suggest("move the label to the arrow", span(link.End, link.End+len(text)), "|"+syntax.Quote(label)+"| "+node)
	return true
}

// isLabelled reports whether text is a name of several words and then a label, and not all one name as "Step 1: Log in" is.
func (b *builder) isLabelled(name, text string) bool {
	return name != "" && b.timesNamed(text) <= 1 && (strings.HasPrefix(text, name+" : ") || strings.HasPrefix(text, name+":") && b.timesUsed(name) > 0)
}

// bareWords parts what follows a link into a node and a label that has no marks
// at all, as in B --> C yes or B --> no C. The label is empty if all may be one name.
func (b *builder) bareWords(text string, spacedLink bool) (node, label string) {
	first, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	isAnswer := func(word string) bool {
		return slices.Contains(strings.Fields("yes no true false 是 否 成功 失败"), strings.ToLower(word))
	}
	switch {
	case rest == "" || b.timesNamed(nameOf(text)) > 1:
	case (isAnswer(first) && (isShortID(nameOf(rest)) || b.timesNamed(nameOf(rest)) > 0)) || spacedLink && text[0] != ' ' && isShortID(nameOf(rest)):
		return rest, first
	case b.timesNamed(first) > 0 && b.timesNamed(rest) == 0 && !isShortID(rest) && !strings.HasPrefix(rest, "and ") && nameOf(rest) == rest &&
		(isShortID(first) || isAnswer(rest) || b.hasLabel(first) && !unicode.IsUpper(rune(rest[0]))):
		return first, rest
	}
	return "", ""
}

// isNode reports whether text is one word, with or without brackets.
func isNode(text string) bool {
	after := strings.TrimLeftFunc(text, syntax.IsWordRune)
	return after != text && (after == "" || glyph.BracketAt(after) != nil && balanced(after) && strings.ContainsAny(after[len(after)-1:], "])}"))
}

// endsInNode reports whether text, the end of a statement, is a whole node. On
// the last line a new bare word is more likely the place where the text was cut.
func (b *builder) endsInNode(text string) bool {
	text = strings.Trim(text, " \t;")
	_, known := b.index[text]
	return known || len(text) == 1 || strings.ContainsAny(text, "])}") || strings.TrimSpace(b.Text[b.LineEnd():]) != ""
}

// warnOfWordAfterEnd warns of `end Name`, where the word is one more node.
func (b *builder) warnOfWordAfterEnd() {
	rest := strings.TrimRight(b.restOfLine(), ";")
	if len(b.frames) == 0 || b.frames[len(b.frames)-1].node == Outside {
		return
	}
	n := &b.Nodes[b.frames[len(b.frames)-1].node]
	if word := strings.TrimSpace(rest); word != "" && (word == "subgraph" || word == n.ID || word == n.Label.Value) {
		at := span(b.Pos, b.Pos+len(rest))
		b.Warnf(at, "words-after-end", "end stands alone; a word after it starts another statement").Suggest("remove the word after end", at, "")
	}
}

// misspelledEnd returns the first line from an offset on that is an end in another spelling.
func (b *builder) misspelledEnd(from int) (ast.Span, bool) {
	for line := range strings.Lines(b.Text[from:]) {
		switch text := strings.Trim(line, " \t\n;"); text {
		case "End", "END", "endsubgraph", "end_subgraph", "EndSubgraph", "endSubgraph":
			from += strings.Index(line, text)
			return span(from, from+len(text)), !strings.Contains(b.Text, "> "+text) && !strings.Contains(b.Text, "| "+text)
		}
		from += len(line)
	}
	return ast.Span{}, false
}

// warnOfAtSign warns of a label in which Mermaid 11 takes all up to an @ for the id of a link.
func (b *builder) warnOfAtSign(label ast.Text) {
	text := b.Text[label.Span.Start:label.Span.End]
	if before, _, _ := strings.Cut(text, "@"); !strings.ContainsAny(before, " \t\n\"") && b.Text[label.Span.Start-1] != '"' {
		b.Warnf(label.Span, ast.NotInMermaid11, "Mermaid 11 takes this label only in quotes, because of its @").
			Suggest("put the label in quotes", label.Span, syntax.Quote(text))
	}
}
