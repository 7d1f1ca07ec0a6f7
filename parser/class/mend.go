package class

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// The mend functions each know one kind of mistake. They return the lines that
// were meant, or nil.

// mostListed bounds the lines that one relation with a list of names becomes.
const mostListed = 16

// mendGenerics turns Stack<T> into Stack~T~ in the names of classes.
func mendGenerics(line string) []string {
	names, _, _ := syntax.CutColon(line)
	var out strings.Builder
	depth, quoted := 0, false
	for i := range len(names) {
		switch c := names[i]; {
		case quoted || c == '"':
			quoted = quoted != (c == '"')
			out.WriteByte(c)
		case c == '<' && i > 0 && i+1 < len(names) && syntax.IsWordByte(names[i-1]) && (syntax.IsWordByte(names[i+1]) || names[i+1] == '?'):
			out.WriteString([...]string{"~", "#lt;"}[min(depth, 1)])
			depth++
		case c == '>' && depth > 0:
			depth--
			out.WriteString([...]string{"~", "#gt;"}[min(depth, 1)])
		default:
			out.WriteByte(c)
		}
	}
	if depth > 0 || out.String() == names {
		return nil
	}
	return []string{out.String() + line[len(names):]}
}

// mendQuotedName rewrites `class "Order Item" {`, with or without `as Item`, and `package "Core model" {`.
func mendQuotedName(line string) []string {
	word, rest, _ := strings.Cut(line, ` "`)
	name, after, closed := strings.Cut(rest, `"`)
	if alias, aliased := strings.CutPrefix(after, " as "); aliased && word == "class" {
		id := strings.TrimRight(alias, " {")
		return []string{"class " + id + `["` + name + `"]` + alias[len(id):]}
	}
	if word != "class" && word != "package" && word != "namespace" || !closed || after != "" && strings.TrimSpace(after) != "{" {
		return nil
	}
	return []string{strings.Replace(word, "package", "namespace", 1) + " " + mendName(name) + after}
}

// mendOneLiner gives each member of `enum Color { RED, GREEN }` a line.
func mendOneLiner(line string) []string {
	header, body, _ := strings.Cut(line, "{")
	body, closed := strings.CutSuffix(strings.TrimSuffix(body, ";"), "}")
	lines, separators := mendDeclaration(header+"{"), ";,"
	if !closed || lines == nil {
		return nil
	}
	if strings.ContainsAny(body, "(<") {
		separators = ";"
	}
	for member := range strings.FieldsFuncSeq(strings.TrimSpace(body), func(c rune) bool { return strings.ContainsRune(separators, c) }) {
		lines = append(lines, "    "+strings.TrimSpace(member))
	}
	return append(lines, "}")
}

// mendDeclaration rewrites what programming languages say, such as
// `abstract class A extends B {` and `class A(B):`.
func mendDeclaration(line string) []string {
	if name, grouped := strings.CutPrefix(line, "subgraph "); grouped {
		return []string{"namespace " + mendName(strings.TrimRight(name, " {")) + " {"}
	}
	header, opens := strings.CutSuffix(line, "{")
	if name, bases, python := strings.Cut(header, "("); python && strings.HasPrefix(name, "class ") && !strings.ContainsAny(name+bases, `["`) && strings.Count(name, " ") == 1 {
		if bases = strings.TrimRight(bases, "): "); !strings.Contains(strings.ReplaceAll(bases, ", ", ""), " ") {
			header = name + " extends " + bases
		}
	}
	words := strings.Fields(strings.ReplaceAll(header, ",", " "))
	annotation, declared := "", false
	for ; len(words) > 1; words, declared = words[1:], true {
		if slices.Contains([]string{"interface", "abstract", "enum", "struct", "record", "data", "sealed", "trait", "protocol"}, words[0]) {
			annotation = strings.Replace(words[0], "enum", "enumeration", 1)
		} else if words[0] == "package" && opens {
			return []string{"namespace" + strings.TrimPrefix(line, "package")}
		} else if !slices.Contains([]string{"class", "Class", "public", "private", "final", "static", "export"}, words[0]) {
			break
		}
	}
	if len(words) == 0 {
		return nil
	}
	name := words[0]
	if len(words) > 1 && words[1] == ":" && !declared {
		return nil
	}
	lines, ok := relationsOf(name, words[1:])
	switch {
	case !ok || lines == nil && (!declared || strings.HasPrefix(line, "class ")):
		return nil
	case opens && annotation != "":
		return append(lines, "class "+name+" {", "    <<"+annotation+">>")
	case opens:
		return append(lines, "class "+name+" {")
	case annotation != "":
		return append(lines, "class "+name, "<<"+annotation+">> "+name)
	case declared:
		return append(lines, "class "+name)
	}
	return lines
}

// relationsOf reads such words as `extends A implements B C`.
func relationsOf(name string, words []string) (lines []string, ok bool) {
	arrow := ""
	for _, word := range words {
		switch {
		case word == "extends" || word == "inherits" || word == ":" && arrow == "":
			arrow = " <|-- "
		case word == "implements":
			arrow = " <|.. "
		case arrow == "":
			return nil, false
		default:
			lines = append(lines, word+arrow+name)
		}
	}
	return lines, true
}

// mendStyling rewrites `class A,B name`, which is how flowcharts give a style class.
func mendStyling(line string) []string {
	words := strings.Fields(strings.ReplaceAll(strings.TrimSuffix(line, ";"), ", ", ","))
	if len(words) != 3 || words[0] != "cssClass" && (words[0] != "class" || !strings.Contains(words[1], ",")) {
		return nil
	}
	return []string{"cssClass " + syntax.Requote(strings.Trim(words[1], `"`)) + " " + words[2]}
}

// mendRelation corrects an arrow, a cardinality with no quotes, a name that is
// not one, and the text after a colon.
func mendRelation(line string) []string {
	ends, label, _ := syntax.CutColon(strings.TrimRight(line, "; \t"))
	if strings.HasPrefix(label, ":") {
		return nil // The colons are part of a name.
	}
	if label != "" {
		label = " : " + syntax.Escape(label, ":;")
	}
	words := splitWords(ends)
	if len(words) == 3 {
		if from, shaft, to, ok := uml.Multiplicities(words[1]); ok {
			words = []string{words[0], from, shaft, to, words[2]}
		}
	}
	at := slices.IndexFunc(words, func(word string) bool { return mendArrow(word) != "" })
	if at < 0 {
		if len(words) == 1 && label != "" && !strings.ContainsAny(words[0][:1], "+-#~") || len(words) == 2 && words[0] == "class" && label == "" {
			words[len(words)-1] = mendName(words[len(words)-1])
			return []string{strings.Join(words, " ") + label}
		}
		return nil
	}
	if n := len(words); words[at] == "--" && n > at+3 && label == "" && mendArrow(words[n-2]) != "" && mendArrow(words[at+1]) == "" {
		label = " : " + syntax.Escape(syntax.Unquote(strings.Join(words[at+1:n-2], " ")), ":;")
		words = slices.Delete(words, at, n-2)
	}
	if after := words[at+1:]; len(after) > 1 && label == "" && len(after[0]) > 2 && after[0][0] == '|' {
		label = " : " + syntax.Escape(syntax.Unquote(strings.Trim(after[0], "|")), ":;")
		words = slices.Delete(words, at+1, at+2)
	}
	if n := len(words); n == at+3 && label == "" && strings.ContainsAny(words[n-1][:1], `"(`) && words[n-2][0] != '"' && !isCount(words[n-2]) {
		label, words = " : "+syntax.Escape(syntax.Unquote(words[n-1]), ":;"), words[:n-1]
	}
	if names := strings.Split(strings.Join(words[at+1:], " "), ", "); len(names) > 1 && len(names) <= mostListed && len(names) == len(words)-at-1 {
		for i, name := range names {
			names[i] = strings.Join(words[:at+1], " ") + " " + name + label
		}
		return names
	}
	last := len(words) - 1
	if at < 1 || at > 2 || last-at < 1 || last-at > 2 {
		return nil
	}
	for i, word := range words {
		switch {
		case i == at:
			words[i] = mendArrow(word)
		case i == 0 || i == last:
			words[i] = mendName(word)
		case syntax.Unquote(word) == word && !isCount(word) && strings.ContainsFunc(word, func(c rune) bool { return !syntax.IsWordRune(c) }):
			return nil
		case syntax.Unquote(word) == word && !isCount(word):
			// This is half of a name or of a label, which a warning sorts out next.
		default:
			words[i] = syntax.Requote(strings.Trim(word, "[]"))
		}
	}
	if slices.ContainsFunc(words[at+1:], func(word string) bool { return mendArrow(strings.Trim(word, "`")) != "" }) {
		return nil
	}
	return []string{strings.Join(words, " ") + label}
}

// mendLabel escapes the text after a colon, whatever stands before it.
func mendLabel(line string) []string {
	if ends, label, _ := syntax.CutColon(line); strings.ContainsAny(strings.TrimSuffix(label, ";"), ":;") && strings.Contains(ends, "--") && label[0] != ':' {
		return []string{ends + " : " + syntax.Escape(label, ":;")}
	}
	return nil
}

func isCount(word string) bool { return strings.Trim(word, "0123456789.*nNmM[]") == "" }

// splitWords splits text at blanks that are outside quotes, and round the commonest arrows.
func splitWords(text string) []string {
	for _, arrow := range [...]string{"-->", "..>", "->", "→"} {
		if before, after, found := strings.Cut(text, arrow); found {
			if !strings.ContainsAny(before[max(0, len(before)-1):], "<-.|*") && !strings.HasSuffix(before, " o") {
				before += " "
			}
			text = before + arrow + " " + strings.TrimPrefix(after, ">")
			break
		}
	}
	var closer rune
	previous := ' '
	return strings.FieldsFunc(text, func(c rune) bool {
		if c == closer {
			closer = 0
		} else if closer == 0 && (strings.ContainsRune("\"`~", c) || c == '|' && previous == ' ') {
			closer = c
		}
		previous = c
		return closer == 0 && c <= ' '
	})
}

func mendName(word string) string {
	word = syntax.Unquote(word)
	name, _, _ := strings.Cut(word, "~")
	odd := func(c rune) bool { return !syntax.IsWordRune(c) && c != '-' && c != '.' }
	if strings.ContainsAny(name, "`\"[{") || strings.Contains(name, ":::") || !isReserved(name) && !strings.ContainsFunc(name, odd) {
		return word
	}
	if isReserved(name) {
		// Mermaid finds a keyword even in backticks.
		last := len(name) - 1
		return "`" + name[:last] + syntax.Escape(name[last:], name) + "`" + word[len(name):]
	}
	return "`" + name + "`" + word[len(name):]
}

// mendArrow returns the arrow that a word looks like, or "".
func mendArrow(word string) string {
	switch word {
	case "→", "⟶":
		return "-->"
	case "←":
		return "<--"
	case "<>--":
		return "o--"
	case "--<>":
		return "--o"
	}
	tail, rest := readHead(word)
	tip := strings.TrimLeft(rest, "-.=—–")
	head, after := readHead(strings.Replace(tip, ">>", ">", 1))
	if tip == rest || after != "" || tail == NoHead && head == NoHead && len(rest) < 2 {
		return ""
	}
	shaft := "--"
	if strings.Contains(rest, ".") {
		shaft = ".."
	}
	return word[:len(word)-len(rest)] + shaft + strings.Replace(tip, ">>", ">", 1)
}
