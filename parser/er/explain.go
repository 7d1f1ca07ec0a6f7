package er

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// A mistake often leaves a valid statement and then a faulty or a stray one, so
// these look at the whole line.

func (b *builder) explain(misfit syntax.Token, d *ast.Diagnostic) {
	line := b.LineAt(b.Statement().Start)
	inBody := b.body.open && b.body.opener.Start < line.Span.Start
	_, _, _, related := cutArrow(line.Text)
	switch {
	case uml.ExplainSlip(b.Reader, d):
	case inBody && strings.Trim(line.Text, "-.=_") == "":
		line.Replace(d, "make the divider a comment", "%% "+line.Text)
	case inBody && (related || strings.HasSuffix(line.Text, "{")):
		uml.ExplainUnclosed(b.Reader, d, b.body.opener, "}", line.Span.Start)
		if b.body = (body{open: !related, entity: Root, opener: line.Span}); related {
			b.Pos = line.Span.End
		}
	case inBody:
		syntax.Reword(d, "bad-attribute", "an attribute is a type and a name, then any keys and a comment, as in: "+attributeExample)
		suggest(line, d, mendAttribute(line.Text))
	default:
		if _, n := readCardinality(misfit.Value); n > 0 || isKeyword(misfit.Value) {
			syntax.Reword(d, "reserved-word", syntax.Excerpt(misfit.Value)+" is a keyword; as a name or a label it needs quotes")
		} else if related {
			d.Message = `a relationship has a cardinality at each end and a label, as in: CUSTOMER ||--o{ ORDER : "places"`
		}
		suggest(line, d, b.mendStatement(line.Text))
	}
}

func suggest(line syntax.Line, d *ast.Diagnostic, text string) {
	if text != "" {
		line.Replace(d, "rewrite the statement", strings.Split(text, "\n")...)
	}
}

// reviewLine warns if words follow the statement that was just read, as each becomes an entity.
func (b *builder) reviewLine() {
	if b.SkipSpace(); b.Peek() == '\n' || b.Pos < b.reviewed {
		return
	}
	line := b.LineAt(b.Pos)
	b.reviewed = line.Span.End
	rest := ast.Span{Start: b.Pos, End: line.Span.End}
	if _, _, _, related := cutArrow(b.Text[rest.Start:rest.End]); related && b.Token(0).Type == syntax.Link {
		return
	}
	d := b.Warnf(rest, "stray-entity", "each of these words becomes an entity of its own; a name or a label of several words needs quotes")
	if !uml.ExplainSlip(b.Reader, d) && !uml.ExplainDirection(line, d) && (b.Token(0).Type == syntax.Link || !uml.ExplainTitle(b.Reader, line, d)) {
		suggest(line, d, b.mendStatement(line.Text))
	}
}

// reviewAttribute warns if an attribute does not have a line to itself, in a block of several lines.
func (b *builder) reviewAttribute(typeAt, nameAt int) {
	b.SkipSpace()
	split := strings.Contains(b.Text[typeAt:nameAt], "\n")
	if !split && (b.Peek() == '\n' || b.Peek() == '}') || typeAt < b.reviewed {
		return
	}
	line := b.LineAt(typeAt)
	if b.reviewed = line.Span.End; line.Span.Start > b.body.opener.Start {
		d := b.Warnf(line.Span, "misread-attribute", "every two words make an attribute, whatever line they are on; write each as: %s", attributeExample)
		suggest(line, d, mendAttribute(line.Text))
	}
}

// cutArrow cuts a line around the first word that looks like a relationship's arrow.
func cutArrow(line string) (before, arrow, after string, found bool) {
	const marks = "|{}<>*-."
	for at, quoted := 0, false; at < len(line); at++ {
		if quoted = quoted != (line[at] == '"'); quoted || syntax.WordAt(line[at:], "--", "..", "|-o", "|-|", "o-o", "o-|") == "" {
			continue
		}
		at += strings.IndexAny(line[at:], "-.")
		before, after = strings.TrimRight(line[:at], marks), strings.TrimLeft(line[at:], marks)
		if n := len(before); n > 1 && before[n-1] == 'o' && strings.IndexByte("|}{ ", before[n-2]) >= 0 {
			before = strings.TrimRight(before[:n-1], marks)
		}
		if len(after) > 1 && after[0] == 'o' && strings.IndexByte("|{} ", after[1]) >= 0 {
			after = strings.TrimLeft(after[1:], marks)
		}
		return strings.TrimSpace(before), line[len(before) : len(line)-len(after)], strings.TrimSpace(after), true
	}
	return "", "", "", false
}

// mendStatement quotes the names and label of a relationship or an entity, or returns "".
func (b *builder) mendStatement(line string) string {
	from, arrow, rest, related := cutArrow(strings.TrimRight(line, "; \t"))
	if !related {
		if name, opens := strings.CutSuffix(line, "{"); opens && !strings.Contains(name, "[") {
			if word, rest, _ := strings.Cut(name, " "); rest != "" && (word == "entity" || word == "class" || word == "table") && strings.Count(b.Text, name) == 1 {
				name = rest
			}
			return mendName(strings.TrimSpace(name)) + " {"
		}
		return ""
	}
	if name, near, ok := strings.Cut(from, " "); ok && strings.Trim(arrow, "-.>*") == "" {
		// The multiplicities of a class diagram, as in A "1" -- "*" B.
		far, other, _ := strings.Cut(strings.TrimLeft(arrow, "-.>")+" "+rest, " ")
		if far == "" {
			far, other, _ = strings.Cut(rest, " ")
		}
		left, _ := uml.Crowfoot(near)
		if _, right := uml.Crowfoot(far); left != "" && right != "" {
			from, arrow, rest = name, left+"--"+right, other
		}
	}
	to, label, labelled := syntax.CutColon(rest)
	if first, others, spaced := strings.Cut(to, " "); !labelled && spaced && to[0] != '"' && !b.opensALine(to) {
		to, label = first, strings.TrimSpace(others)
		if 'A' <= label[0] && label[0] <= 'Z' {
			return "" // In ORDER ITEMS the second word may be a label or half of the name.
		}
	}
	if arrow = mendArrow(arrow); arrow == "" || from == "" || to == "" || strings.ContainsAny(from+to, "[]") {
		return ""
	}
	if label == "" || mendName(label) != label {
		label = syntax.Requote(label)
	}
	return mendName(from) + " " + arrow + " " + mendName(to) + " : " + label
}

// opensALine reports whether some statement starts with these words, which makes them a name.
func (b *builder) opensALine(words string) bool {
	if b.openings == nil {
		b.openings = map[string]bool{}
		for line := range strings.Lines(b.Text) {
			name, _, _, related := cutArrow(line)
			if !related {
				name, _, _ = strings.Cut(line, "{")
			}
			b.openings[syntax.Unquote(strings.TrimSpace(name))] = true
		}
	}
	return b.openings[words]
}

// mendArrow returns an arrow as Mermaid spells it, or "" if a cardinality is missing.
func mendArrow(arrow string) string {
	if _, n := readArrow(arrow); n == len(arrow) {
		return arrow
	}
	left, right := arrow[:strings.IndexAny(arrow, "-.")], arrow[strings.LastIndexAny(arrow, "-.")+1:]
	end := func(marks string, spellings [4]string) string {
		switch many, bar := strings.ContainsAny(marks, "{}*"), strings.Contains(marks, "|"); {
		case strings.ContainsAny(marks, "<>") || len(marks) < 2:
			return ""
		case many && bar:
			return spellings[0]
		case many && !strings.Contains(marks, "o"):
			return ""
		case many:
			return spellings[1]
		case strings.Contains(marks, "o"):
			return spellings[2]
		}
		return spellings[3]
	}
	from, to := end(left, [...]string{"}|", "}o", "|o", "||"}), end(right, [...]string{"|{", "o{", "o|", "||"})
	if from == "" || to == "" {
		return ""
	}
	return from + strings.Repeat(arrow[len(left):len(left)+1], 2) + to
}

func mendName(name string) string {
	_, n := readCardinality(name)
	odd := func(c rune) bool { return !isNameRune(c) && c != ':' }
	if name != "" && n == 0 && !isKeyword(name) && !syntax.IsDigit(name[0]) && !strings.ContainsFunc(name, odd) &&
		strings.Count(name, ":") == 3*strings.Count(name, ":::") {
		return name
	}
	return syntax.Escape(syntax.Requote(name), `%\`)
}

// mendAttribute rewrites a column as SQL or a programming language has it, or returns "".
func mendAttribute(line string) string {
	const mostNames = 16
	line, comment := cutComment(strings.TrimRight(line, ",; \t"))
	if column, required := strings.CutPrefix(line, "* "); required {
		line = "*" + column
	}
	line = joinTypes(line)
	name, rest, reversed := syntax.CutColon(line)
	if reversed {
		line = rest
	}
	words := columnWords(line)
	if reversed && len(words) > 0 {
		words = slices.Insert(words, 1, name)
	}
	if len(words) < 2 || strings.HasPrefix(words[1], "KEY") {
		return ""
	}
	if names := strings.Split(strings.Join(words[1:], " "), ", "); len(names) > 1 && len(names) <= mostNames && len(names) == len(words)-1 && !isKey(names[1]) {
		return words[0] + " " + strings.Join(names, "\n"+words[0]+" ")
	}
	if isKey(words[0]) && len(words) > 2 {
		words = slices.Insert(words[1:], 2, words[0])
	}
	for i, word := range words[:2] {
		words[i] = strings.NewReplacer("<", "~", ">", "~").Replace(word)
		if attributeWordLen(words[i]) != len(strings.TrimSuffix(words[i], "?")) {
			if isKey(word) && i == 1 && word != strings.ToLower(word) {
				return ""
			}
			words[i] = "`" + strings.Trim(word, "`") + "`"
		}
	}
	keys, remarks := splitKeys(words[2:])
	text := strings.TrimSpace(words[0] + " " + words[1] + " " + strings.Join(keys, ", "))
	if comment = strings.TrimSpace(strings.Join(remarks, " ") + " " + comment); comment != "" {
		text += " " + syntax.Requote(comment)
	}
	return text
}

// joinTypes makes one word of each of SQL's types of several.
func joinTypes(line string) string {
	for _, name := range [...]string{"double precision", "character varying", "int unsigned", "unsigned int", "timestamp with time zone", "timestamp without time zone"} {
		for _, name := range [...]string{name, strings.ToUpper(name)} {
			if len(strings.Fields(line)) > strings.Count(name, " ")+1 {
				line = strings.Replace(line, name, strings.ReplaceAll(name, " ", "_"), 1)
			}
		}
	}
	return line
}

func cutComment(line string) (before, comment string) {
	at := strings.IndexAny(line, `"“`)
	for _, mark := range [...]string{" //", " -- ", " # "} {
		if i := strings.Index(line, mark); i >= 0 && (at < 0 || i < at) {
			return line[:i], line[i+len(mark):]
		}
	}
	if at < 0 {
		return line, ""
	}
	return line[:at], strings.Trim(line[at:], `"“”`)
}

// columnWords splits at blanks, but drops those in brackets, as in decimal(10, 2).
func columnWords(line string) []string {
	depth := 0
	return strings.Fields(strings.Map(func(c rune) rune {
		switch {
		case c == '(' || c == '<':
			depth++
		case c == ')' || c == '>':
			depth--
		case c == ' ' && depth > 0:
			return -1
		}
		return c
	}, line))
}

// splitKeys parts the words that name keys from the others.
func splitKeys(words []string) (keys, remarks []string) {
	for _, word := range words {
		parts := strings.FieldsFunc(strings.ToUpper(strings.TrimSuffix(strings.TrimPrefix(word, "<<"), ">>")), func(c rune) bool { return strings.ContainsRune(",，/+_()[]", c) })
		known := len(keys)
		for _, part := range parts {
			if i := slices.Index([]string{"PK", "FK", "UK", "PRIMARY", "FOREIGN", "UNIQUE"}, part); i >= 0 {
				keys = append(keys, [...]string{"PK", "FK", "UK"}[i%3])
			} else if part != "KEY" || len(keys) == 0 {
				keys, remarks = keys[:known], append(remarks, word)
				break
			}
		}
	}
	return keys, remarks
}
