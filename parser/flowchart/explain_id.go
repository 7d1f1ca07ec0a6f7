package flowchart

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// reserved reports a keyword where an id belongs.
func (b *builder) reserved(word string, ofNode bool) {
	start := b.Pos
	if ofNode && len(b.links) > 0 && strings.HasSuffix(strings.TrimRight(b.Text[:start], " \t"), "\n") && !b.usedAsNode(word) {
		b.dangling()
		b.Pos = strings.LastIndexByte(b.Text[:start], '\n')
		return
	}
	b.Pos += len(word)
	b.skipID()
	at, id := span(start, b.Pos), b.Text[start:b.Pos]
	if rest := strings.TrimSpace(b.restOfLine()); ofNode && id == word && headerDirection(strings.TrimSuffix(rest, ";")) != ast.Unset {
		at.End += len(b.restOfLine())
		b.Errorf(at, "second-header", "a diagram has only one first line; this one starts another")
		return
	}
	renamed := word + "_" + id[len(word):]
	if ofNode && !b.hasLabel(id) && !b.hasLabel(renamed) {
		renamed += "[" + syntax.Quote(id) + "]"
	}
	d := b.Errorf(at, "reserved-word", "%q is a keyword, so an id cannot be or start with it", word)
	d.Suggest("give it another id", at, renamed)
	if word == "click" || word == "call" || word == "href" {
		// Before a bracket these are no keywords, so those mentions have no error of their own.
		for _, bracket := range [...]string{"[", "(", "{"} {
			b.renameAlso(d, "", word, bracket, word+"_")
		}
	}
}

// renameAlso adds to d's fix the change of each id that stands between two texts.
func (b *builder) renameAlso(d *ast.Diagnostic, before, id, after, renamed string) {
	for at := 0; len(d.Fix.Edits) < 100; {
		i := strings.Index(b.Text[at:], before+id+after)
		if i < 0 {
			return
		}
		start := at + i + len(before)
		if at = start + len(id); start > 0 && !syntax.IsWordByte(b.Text[start-1]) && !strings.ContainsAny(b.Text[start-1:start], `[("`) {
			d.Fix.Edits = append(d.Fix.Edits, ast.Edit{Span: span(start, at), Text: renamed})
		}
	}
}

// hasLabel reports whether a bracket follows this text somewhere near Pos.
func (b *builder) hasLabel(id string) bool {
	const near = 1 << 15
	for rest, found := b.Text[max(0, b.Pos-near):min(len(b.Text), b.Pos+near)], id != ""; found; {
		if _, rest, found = strings.Cut(rest, id); found && (strings.HasPrefix(rest, "@{") || rest != "" && strings.IndexByte("[({", rest[0]) >= 0) {
			return true
		}
	}
	return false
}

// bareLabel reports text that is not an id, in a node that starts at start.
func (b *builder) bareLabel(start int, at ast.Span) {
	b.Pos = start
	text := b.restOfLine()
	d := b.Errorf(at, "bad-id", `%s cannot be part of a node's id; other text goes in a label, as in A["two words"]`,
		syntax.Excerpt(b.Text[at.Start:at.End]))
	if nextLink(text) < 0 && len(b.links) == 0 {
		return // a line of prose is no node
	}
	const mostWords = 6 // more are a sentence
	text = beforeLink(text)
	name := text
	switch bracket := strings.IndexAny(text, "[({"); {
	case isList(text):
		d.Code, d.Message = "comma-between-nodes", "several nodes are joined by &, as in A --> B & C"
		d.Suggest("join the nodes with &", span(start, start+len(text)), strings.ReplaceAll(text, ", ", " & "))
		return
	case bracket > 0 && text[bracket-1] != ' ' && strings.Count(text[:bracket], " ") < mostWords && !strings.Contains(text[:bracket], "|"):
		name = text[:bracket]
		d.Suggest("make the id one word", span(start, start+bracket), idFor(name))
	case strings.ContainsFunc(text, syntax.IsWordRune) && balanced(text) && !strings.ContainsAny(text, "|&[<") &&
		strings.Count(text, " ") < mostWords && !strings.HasSuffix(text, ".") && !strings.HasPrefix(text, "..."):
		b.suggestID(d, span(start, start+len(text)))
	default:
		return
	}
	b.renameAlso(d, "style ", name, " ", idFor(name))
	b.renameAlso(d, "class ", name, " ", idFor(name))
}

// suggestID suggests an id for a node, or a subgraph, that is named by its label.
func (b *builder) suggestID(d *ast.Diagnostic, at ast.Span) {
	text := strings.Trim(b.Text[at.Start:at.End], `"`)
	id := idFor(text)
	labelled := id + "[" + syntax.Quote(text) + "]"
	d.Suggest("give it an id of one word", at, id)
	for _, title := range [...]string{text, `"` + text + `"`} {
		if i := strings.Index(b.Text, "subgraph "+title+"\n"); i >= 0 {
			i += len("subgraph ")
			d.Fix.Edits = append(d.Fix.Edits, ast.Edit{Span: span(i, i+len(title)), Text: labelled})
			return
		}
	}
	if !b.hasLabel(text) && !b.hasLabel(id) {
		d.Fix.Edits[0].Text = labelled
	}
}

// isList reports whether text is several nodes with commas between them.
func isList(text string) bool {
	nodes := strings.Split(text, ", ")
	return len(nodes) > 1 && !slices.ContainsFunc(nodes, func(node string) bool { return !isNode(node) })
}

// idFor makes an id of the letters and digits in text.
func idFor(text string) string {
	words := strings.FieldsFunc(text, func(c rune) bool { return !syntax.IsWordRune(c) || c > 0xffff || c >= 0xfe00 && c <= 0xfe0f })
	// A symbol may be all that tells two names apart.
	if at := strings.IndexFunc(text, func(c rune) bool { return c == '#' || unicode.IsSymbol(c) }); at >= 0 {
		symbol, _ := utf8.DecodeRuneInString(text[at:])
		words = append(words, "u"+strconv.FormatInt(int64(symbol), 16))
	}
	if id := strings.Join(words, "_"); len(words) > 1 || id != "" && (id[0] < '_' || id[0] > 's') {
		return id
	}
	return strings.Join(append([]string{"n"}, words...), "_")
}
