package state

import (
	"cmp"
	"slices"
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
		uml.Reword(d, "unexpected-text", "a transition is written A --> B : label; an id cannot hold a hyphen, nor a label a semicolon or a double colon")
	case misfit.Type == syntax.Bad && isReserved(b.Text[misfit.Pos.Offset:], false):
		uml.Reword(d, "bad-id", `a keyword or quoted text cannot be the id of a state; name it first, as in: state "Long name" as Short`)
	}
	line := uml.LineAt(b.Reader, b.Statement().Start)
	if b.suggest(line, d); b.Pos < line.Span.End && !strings.HasSuffix(line.Text, "}") {
		b.Pos = line.Span.End
	}
}

// review warns if the statement that was just read, with these ends, is not all
// that its line says.
func (b *builder) review(from, to string) {
	odd := func(id string) bool { return strings.ContainsAny(id, ";|") || strings.Contains(id, "：") || id == "}" }
	statement := b.Statement()
	if statement.Start < b.reviewed || (!b.more() || b.Peek() == '}') && !odd(from) && !odd(to) {
		return
	}
	line := uml.LineAt(b.Reader, statement.Start)
	if b.reviewed = line.Span.End; strings.Count(line.Text, arrow) > 1 || line.Span.Start != statement.Start {
		return
	}
	d := b.Warnf(line.Span, "stray-state", "part of this line becomes a state of its own, or part of an id; a transition is written A --> B : label, with one word for each state")
	_ = uml.ExplainDirection(line, d) || to == "" && uml.ExplainTitle(b.Reader, line, d) || b.suggest(line, d)
}

func (b *builder) suggest(line uml.Line, d *ast.Diagnostic) bool {
	fix := rewrite{builder: b, line: line}
	word, rest, _ := strings.Cut(line.Text, " ")
	var text string
	switch {
	case strings.HasPrefix(word, "//"):
	case strings.EqualFold(word, "note") && findArrow(strings.TrimSpace(rest)).Start != 0:
		text = fix.note(rest)
	case strings.EqualFold(word, "state") && findArrow(strings.TrimSpace(rest)).Start != 0:
		text = fix.declaration(rest)
	default:
		text = fix.mention()
	}
	if text != "" {
		line.Replace(d, "rewrite the statement", append(fix.declarations, text)...)
	}
	return text != ""
}

// rewrite reads a line loosely, and writes what it must have meant. Its methods
// return "" where that is not plain.
type rewrite struct {
	*builder
	line         uml.Line
	declarations []string
}

func (w *rewrite) mention() string {
	ends, label, labelled := uml.CutColon(strings.TrimRight(w.line.Text, "; \t"))
	at := findArrow(ends)
	if at.Start < 0 {
		if !labelled && !strings.HasSuffix(w.line.Text, ";") || ends == "" {
			return ""
		}
		return withLabel(w.id(ends), label, ";:")
	}
	from, shaft, to := strings.TrimSpace(ends[:at.Start]), ends[at.Start:at.End], strings.TrimSpace(ends[at.End:])
	if piped, after, ok := strings.Cut(strings.TrimPrefix(to, "|"), "|"); ok && !labelled {
		label, to = uml.Unquote(piped), strings.TrimSpace(after)
	} else if before, inline, ok := strings.Cut(from, "--"); ok && !labelled {
		from, label = strings.TrimSpace(before), uml.Unquote(strings.TrimSpace(inline))
	}
	if from == "" || to == "" || findArrow(to).Start >= 0 || strings.Contains(to, "%%") {
		return ""
	}
	if strings.HasPrefix(shaft, "<") || shaft == "←" {
		from, to = to, from
	}
	return withLabel(w.id(from)+" --> "+w.id(to), label, ";:")
}

func withLabel(statement, label, special string) string {
	if label == "" {
		return statement
	}
	return statement + " : " + uml.Escape(label, special)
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
	name = uml.Unquote(name)
	id := idFor(name)
	if _, known := w.ids[id]; id == name || known {
		return id
	}
	if w.aliased == nil {
		w.aliased = map[string]int{}
	}
	declaration := "state " + uml.Quote(name) + " as " + id
	if at, done := w.aliased[id]; (!done || at == w.line.Span.Start) && !slices.Contains(w.declarations, declaration) {
		w.aliased[id] = w.line.Span.Start
		w.declarations = append(w.declarations, declaration)
	}
	return id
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
	place, text, _ := uml.CutColon(rest)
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
	if aliased && uml.Unquote(id) != id {
		name, id = id, name
	}
	if strings.Count(name, `"`)%2 == 1 {
		name = strings.Trim(name, `"`)
	}
	if name == "" || !aliased && !opens && uml.Unquote(name) == name || strings.Contains(name, "{") {
		return ""
	}
	text := "state " + uml.Quote(name) + " as " + idFor(cmp.Or(id, uml.Unquote(name)))
	if opens {
		text += " {"
	}
	return text
}

// checkStyledIDs reports the names that a styling statement cannot have.
func (b *builder) checkStyledIDs() {
	tokens := b.Tokens()
	if len(tokens) < 3 {
		return
	}
	keyword, names := tokens[0].Value, tokens[1]
	odd := func(c rune) bool { return c >= 0x80 || c == '-' && keyword != "class" || c == ',' && keyword == "classDef" }
	if !strings.ContainsFunc(names.Value, odd) || keyword == "class" && syntax.IsWordByte(names.Value[0]) {
		return
	}
	d := b.Errorf(syntax.SpanOf(names), "bad-style", "%s takes only names of ASCII letters, digits and _, and classDef takes just one", keyword)
	var lines []string
	for name := range syntax.Names(names) {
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
	uml.LineAt(b.Reader, names.Pos.Offset).Replace(d, "write a line for each name", lines...)
}

// declareNothing handles `state A`, which Mermaid passes over with whatever follows it.
func (b *builder) declareNothing(id ast.Text) {
	if b.ignored.Start < id.Span.End {
		b.bare = append(b.bare, id)
		return
	}
	line := uml.LineAt(b.Reader, id.Span.Start)
	d := b.Warnf(b.ignored, "ignored-statement", `this line draws nothing; write: state "Long name" as Short, or a marker: <<fork>>, <<join>> or <<choice>>`)
	if rest := b.Text[id.Span.Start:line.Span.End]; strings.Contains(rest, ":") && !strings.Contains(rest, ":::") {
		d.Suggest("make it a description", ast.Span{Start: b.Statement().Start, End: id.Span.Start}, "")
	} else {
		b.suggest(line, d)
	}
}

func (b *builder) warnOfBareStates() {
	for _, id := range b.bare {
		if _, known := b.ids[id.Value]; !known && !b.Failed() {
			d := b.Warnf(id.Span, "ignored-statement", "the state %s is not drawn, as nothing else mentions it", syntax.Excerpt(id.Value))
			d.Suggest("give it a name", id.Span, uml.Quote(id.Value)+" as "+idFor(id.Value))
		}
	}
}
