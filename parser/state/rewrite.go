package state

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// rewrite reads a line loosely, and writes what it must have meant. Its methods
// return "" where that is not plain.
type rewrite struct {
	*builder
	line   syntax.Line
	before []string // lines that the new one needs
	also   []ast.Edit
}

func (w *rewrite) mention() string {
	ends, label, labelled := syntax.CutColon(strings.TrimRight(w.line.Text, "; \t"))
	if from, to, both := strings.Cut(ends, "<-->"); both {
		return w.bothWays(strings.TrimSpace(from), strings.TrimSpace(to), label)
	}
	at := findArrow(ends)
	if at.Start < 0 {
		if !labelled && !strings.HasSuffix(w.line.Text, ";") || ends == "" {
			return ""
		}
		return withLabel(w.id(ends), label, ";:")
	}
	from, shaft, to := strings.TrimSpace(ends[:at.Start]), ends[at.Start:at.End], strings.TrimSpace(ends[at.End:])
	if piped, after, ok := strings.Cut(strings.TrimPrefix(to, "|"), "|"); ok && !labelled {
		label, to = syntax.Unquote(piped), strings.TrimSpace(after)
	} else if before, inline, ok := strings.Cut(from, "--"); ok && !labelled {
		from, label = strings.TrimSpace(before), syntax.Unquote(strings.TrimSpace(inline))
	}
	if strings.Count(to, arrow) == 1 && shaft == arrow && from != "" && !labelled {
		if middle, last, _ := strings.Cut(to, arrow); middle != "" && last != "" {
			to = strings.TrimSpace(last)
			first := w.id(from) + " --> " + w.id(strings.TrimSpace(middle))
			w.before = append(w.before, first)
			from = strings.TrimSpace(middle)
		}
	}
	if from == "" || to == "" || findArrow(to).Start >= 0 || strings.Contains(to, "%%") || strings.Contains(to, "//") {
		return ""
	}
	if first, rest, spaced := strings.Cut(to, " "); spaced && first != from && w.endsBefore(first, rest) {
		to, label = first, strings.TrimSpace(rest+" "+label)
	}
	if strings.HasPrefix(shaft, "<") || shaft == "←" {
		from, to = to, from
	}
	var lines []string
	for _, from := range splitList(from) {
		for _, to := range splitList(to) {
			lines = append(lines, withLabel(w.id(from)+" --> "+w.id(to), label, ";:"))
		}
	}
	return strings.Join(lines, "\n"+w.line.Indent)
}

// endsBefore reports whether the first word after an arrow is all of the state, and the rest a label without its colon.
func (w *rewrite) endsBefore(first, rest string) bool {
	name, initial := first+" "+rest, []rune(rest)[0]
	switch {
	case first == terminal || initial == '[' && !strings.HasPrefix(rest, `["`) && w.isState(first):
		return true
	case first[0] == '"' || strings.Count(w.Text, name) > 1 || strings.Contains(w.line.Text, ":") || len(splitList(name)) > 1:
		return false
	}
	return (unicode.IsLower(initial) && !strings.HasSuffix(rest, "ed") || initial == '(' || isWide(initial)) && w.isState(first)
}

// isState reports whether a word is a whole state somewhere else.
func (w *rewrite) isState(word string) bool {
	if i, known := w.ids[word]; known && w.diagram.States[i].Span.Start < w.line.Span.Start {
		return true
	}
	if w.sources == nil {
		w.sources = map[string]bool{}
		for line := range strings.Lines(w.Text) {
			w.sources[strings.TrimSpace(line[:max(0, findArrow(line).Start)])] = true
		}
	}
	return word != "" && w.sources[word]
}

// splitList returns the states of "A, B" or "A & B", or else the one name.
func splitList(text string) []string {
	const most = 8
	names := strings.Split(strings.ReplaceAll(text, " & ", ", "), ", ")
	if len(names) > most || slices.ContainsFunc(names, func(name string) bool { return name == "" || strings.TrimFunc(name, syntax.IsWordRune) != "" }) {
		return []string{text}
	}
	return names
}

// bothWays writes a transition each way, as state diagrams have no arrow with two heads.
func (w *rewrite) bothWays(from, to, label string) string {
	if from == "" || to == "" || strings.ContainsAny(from+to, "<>|%/") {
		return ""
	}
	from, to = w.id(from), w.id(to)
	w.before = append(w.before, withLabel(from+" --> "+to, label, ";:"))
	return withLabel(to+" --> "+from, label, ";:")
}

func withLabel(statement, label, special string) string {
	if label == "" {
		return statement
	}
	return statement + " : " + syntax.Escape(label, special)
}

// findArrow finds the first thing that looks like a one-way arrow, such as ->,
// ==>, -up-> or <--. Start is -1 if there is none.
func findArrow(text string) ast.Span {
	const shaft = "-=.—–"
	for at, c := range text {
		switch rest := text[at:]; {
		case strings.ContainsRune("→⟶⇒➔➜←", c):
			return ast.Span{Start: at, End: at + len(string(c))}
		case strings.HasPrefix(rest, "<-"):
			if after := strings.TrimLeft(rest[1:], shaft); !strings.HasPrefix(after, ">") {
				return ast.Span{Start: at, End: len(text) - len(after)}
			}
			return ast.Span{Start: -1}
		case c == '>' && strings.TrimRight(text[:at], shaft) != text[:at]:
			before := strings.TrimRight(text[:at], shaft)
			for _, way := range [...]string{"-up", "-down", "-left", "-right"} {
				before = strings.TrimRight(strings.TrimSuffix(before, way), "-")
			}
			return ast.Span{Start: len(before), End: len(text) - len(strings.TrimLeft(rest, ">"))}
		}
	}
	return ast.Span{Start: -1}
}

// id returns a valid id for a name, which it declares if they differ.
func (w *rewrite) id(name string) string {
	name, class, classed := strings.Cut(name, ":::")
	if classed {
		return w.id(strings.TrimSpace(name)) + ":::" + class
	}
	if name = syntax.Unquote(name); strings.Trim(name, "[]() ") == "*" {
		return terminal
	}
	id := idFor(name)
	_, known := w.ids[id]
	if at := strings.IndexAny(name, "[({"); at > 0 && strings.TrimLeftFunc(name[:at], syntax.IsWordRune) == "" && strings.ContainsAny(name[len(name)-1:], "])}") {
		id, name, known = idFor(name[:at]), strings.Trim(name[at:], `[](){}"`), false // a flowchart's node
	}
	declaration := "state " + syntax.Requote(name) + " as " + id
	if id != name && !known && w.alias(id) && !slices.Contains(w.before, declaration) {
		w.before = append(w.before, declaration)
		// A composite state or a marker may have an id that a transition may not.
		if at, declared := w.declaredAt(name); declared {
			w.also = append(w.also, ast.Edit{Span: ast.Span{Start: at, End: at + len(name)}, Text: id})
		}
		if at := strings.Index(w.Text, "class "+name+" ") + len("class "); at >= len("class ") {
			w.also = append(w.also, ast.Edit{Span: ast.Span{Start: at, End: at + len(name)}, Text: id})
		}
	}
	return id
}

// declaredAt returns where a name stands in `state name {` or `state name <<fork>>`.
func (w *rewrite) declaredAt(name string) (int, bool) {
	if w.declared == nil {
		w.declared = map[string]int{}
		end := 0
		for line := range strings.Lines(w.Text) {
			end += len(line)
			rest, found := strings.CutPrefix(strings.TrimLeft(line, " \t"), "state ")
			if id, after, _ := strings.Cut(rest, " "); found && (strings.HasPrefix(after, "{") || strings.HasPrefix(after, "<<")) {
				w.declared[id] = end - len(rest)
			}
		}
	}
	at, found := w.declared[name]
	return at, found
}

// alias reports whether this line is the one to give an id its name.
func (w *rewrite) alias(id string) bool {
	if w.aliased == nil {
		w.aliased = map[string]int{}
	}
	if _, done := w.aliased[id]; !done {
		w.aliased[id] = w.line.Span.Start
	}
	return w.aliased[id] == w.line.Span.Start
}

func idFor(name string) string {
	if name == terminal {
		return name
	}
	id := strings.Join(strings.FieldsFunc(name, func(c rune) bool { return !isIDRune(c) || strings.ContainsRune(`";|#%}`, c) }), "_")
	if id == "" || isReserved(id, false) {
		id += "_"
	}
	return id
}

func (w *rewrite) note(rest string) string {
	place, text, _ := syntax.CutColon(rest)
	side, name, _ := strings.Cut(place, " ")
	switch side = strings.ToLower(side); side {
	case "top", "bottom", "over", "above", "below", "for", "on":
		side = "right"
	case "left", "right":
	default:
		return ""
	}
	if name = strings.TrimSpace(strings.TrimPrefix(name+" ", "of ")); text == "" {
		if before, quoted, ok := strings.Cut(name, ` "`); ok {
			name, text = before, strings.TrimSuffix(quoted, `"`)
		} else if first, rest, _ := strings.Cut(name, " "); w.isState(first) && !strings.Contains(w.Rest(), "end note") {
			name, text = first, rest
		}
	}
	if name == "" || text == "" && strings.Contains(name, " ") {
		return ""
	}
	name, _, _ = strings.Cut(name, ",")
	return withLabel("note "+side+" of "+w.id(name), text, ":;")
}

func (w *rewrite) declaration(rest string) string {
	name, opens := strings.CutSuffix(rest, "{")
	name, id, aliased := strings.Cut(strings.TrimSpace(name), " as ")
	if aliased && syntax.Unquote(id) != id {
		name, id = id, name
	}
	if strings.Count(name, `"`)%2 == 1 {
		name = strings.Trim(name, `"`)
	}
	if name == "" || !aliased && !opens && syntax.Unquote(name) == name || strings.Contains(name, "{") {
		return ""
	}
	id = idFor(cmp.Or(id, syntax.Unquote(name)))
	text := "state " + syntax.Requote(name) + " as " + id
	if named := !w.alias(id) || strings.Contains(w.Text[:w.line.Span.Start], text); named && opens {
		text = "state " + id // A composite state takes only one name.
	}
	if opens {
		text += " {"
	}
	return text
}
