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

// mostWords is how many a name or a remark has; more are a sentence.
const mostWords = 6

// bareLabel reports text that is not an id, in a node that starts at start.
func (b *builder) bareLabel(start int, at ast.Span) {
	b.Pos = start
	text := b.restOfLine()
	d := b.Errorf(at, "bad-id", `%s cannot be part of a node's id; other text goes in a label, as in A["two words"]`,
		syntax.Excerpt(b.Text[at.Start:at.End]))
	if nextLink(text) < 0 && len(b.links) == 0 {
		return // a line of prose is no node
	}
	last := nextLink(text) < 0
	text = beforeLink(text)
	if last && b.mayEndInLabel(text) {
		return // If it plainly does, misplacedLabel has the fix.
	}
	name := text
	switch bracket := strings.IndexAny(text, "[({"); {
	case isList(text):
		suggestAmpersands(d, span(start, start+len(text)), text)
		return
	case b.areIDs(nameOf(text), " and "):
		suggestAmpersands(d, span(start, start+len(nameOf(text))), strings.ReplaceAll(nameOf(text), " and ", ", "))
		return
	case strings.Contains(text, ":") && b.isID(text[:strings.IndexByte(text, ':')]):
		return // This is a node and a second label.
	case strings.Contains(nameOf(text), "--") || strings.Contains(nameOf(text), "->") || strings.ContainsAny(nameOf(text), "→←"):
		return // A name would hide this faulty link.
	case b.areIDs(nameOf(text), " "):
		d.Code, d.Message = "missing-link", "two nodes need a link or & between them"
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

// mayEndInLabel reports whether the words at the end of a link could as well be a name and a label.
func (b *builder) mayEndInLabel(text string) bool {
	if strings.ContainsAny(text, `[({"`) || b.timesUsed(text) > 1 {
		return false
	}
	words := strings.SplitN(text, " ", mostWords+1)
	for i := 1; i < len(words); i++ {
		if next, _ := utf8.DecodeRuneInString(words[i]); unicode.IsLower(next) && b.timesUsed(strings.Join(words[:i], " ")) > 0 {
			return true
		}
	}
	return strings.Contains(text, ": ")
}

// timesUsed is timesNamed for a name that a repair may have given an id elsewhere.
func (b *builder) timesUsed(name string) int {
	if id := idFor(name); id != name {
		return b.timesNamed(name) + b.timesNamed(id)
	}
	return b.timesNamed(name)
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

func suggestAmpersands(d *ast.Diagnostic, at ast.Span, list string) {
	syntax.Reword(d, "comma-between-nodes", "several nodes are joined by &, as in A --> B & C")
	d.Suggest("join the nodes with &", at, strings.ReplaceAll(list, ", ", " & "))
}

// nameOf returns a node's text up to its bracket.
func nameOf(node string) string { return strings.TrimSpace(node[:strings.IndexAny(node+"[", "[({")]) }

// isShortID reports a word such as B or B2, which is no name of anything.
func isShortID(word string) bool {
	return word != "" && 'A' <= word[0] && word[0] <= 'Z' && strings.Trim(word[1:], "0123456789") == ""
}

// areIDs reports whether a name that stands nowhere else is really several ids.
func (b *builder) areIDs(name, separator string) bool {
	words := strings.Split(name, separator)
	return len(words) > 1 && b.timesNamed(name) <= 1 && !slices.ContainsFunc(words, func(word string) bool { return !b.isID(word) })
}

// isID reports whether a word is plainly an id, and no part of a name.
func (b *builder) isID(word string) bool {
	return isShortID(word) || b.timesNamed(word) > 0 && b.hasLabel(word)
}

// timesNamed returns how often a name is all that stands between links, in good statements or bad.
func (b *builder) timesNamed(name string) int {
	if b.names == nil {
		b.names = map[string]int{}
		for line := range strings.Lines(b.Text) {
			depth, barred := 0, false
			for part := range strings.FieldsFuncSeq(line, func(c rune) bool {
				switch c {
				case '[', '(', '{':
					depth++
				case ']', ')', '}':
					depth--
				case '|':
					barred = !barred
				}
				return depth > 0 || barred || strings.ContainsRune("])}|-=>&;", c)
			}) {
				b.names[strings.TrimSpace(part)]++
			}
		}
	}
	return b.names[name]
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

// checkBareID warns of an id such as B,C or B:yes, which has swallowed what was meant as syntax.
func (b *builder) checkBareID(n *Node) {
	at := 1
	for at < len(n.ID) && n.ID[at] != ',' && n.ID[at] != '&' && n.ID[at] != ':' {
		at++
	}
	if at+1 >= len(n.ID) || b.agent || b.Text[n.Span.Start:n.Span.End] != n.ID {
		return
	}
	isNew := func(id string) bool {
		i, known := b.index[id]
		return !known || !isShortID(id) && !b.facts[i].labelled && id[0] < utf8.RuneSelf
	}
	const message = "all of %s is read as one node's id"
	switch first, mark := n.ID[:at], n.ID[at:at+1]; {
	case mark == ":" && (isShortID(first) || !isNew(first)) && strings.HasSuffix(strings.TrimRight(b.Text[:n.Span.Start], " "), ">"):
		b.Warnf(n.Span, "misread-id", message, syntax.Excerpt(n.ID)).Suggest("move the label to the arrow", n.Span, "|"+syntax.Quote(n.ID[at+1:])+"| "+first)
	case mark != ":" && !slices.ContainsFunc(strings.Split(n.ID, mark), isNew):
		b.Warnf(n.Span, "misread-id", message, syntax.Excerpt(n.ID)).Suggest("join the nodes with &", n.Span, strings.ReplaceAll(n.ID, mark, " & "))
	}
}
