package gitgraph

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// explain suggests a statement as it was probably meant: keywords in their own
// case, colons after options, and quotes round values and unusual names.
func (b *builder) explain(_ syntax.Token, d *ast.Diagnostic) {
	span := b.Statement()
	line := b.Text[span.Start:span.End]
	b.unsure = b.unsure || !strings.HasPrefix(line, "//")
	words := fields(strings.TrimSuffix(strings.TrimPrefix(strings.Replace(line, " --no-ff", "", 1), "git "), ";"))
	if len(words) == 0 || strings.Contains(line, "\n") {
		return
	}
	keyword, words := strings.ToLower(words[0]), words[1:]
	if len(words) > 0 && (words[0] == "-b" || words[0] == "-c") {
		keyword, words = "branch", words[1:]
	}
	fixed := []string{keyword}
	switch keyword {
	case "cherrypick", "cherry_pick":
		fixed[0] = "cherry-pick"
	case "commit", "cherry-pick":
	case "branch", "checkout", "switch", "merge":
		// Git's "merge a into b" and "branch a from b" say which branch is checked out.
		if len(words) > 2 && (words[1] == "into" || words[1] == "from") {
			fixed[0] = "checkout " + quoteName(strings.Trim(words[2], `"`)) + b.NewLine(span.Start) + keyword
			words = slices.Delete(words, 1, 3)
		} else if len(words) > 1 && words[1][0] == '"' && keyword == "merge" {
			words = slices.Insert(words, 1, "id:")
		}
		var name string
		if name, words = untilOption(words); name == "" || strings.Contains(name, "->") {
			return
		}
		fixed = append(fixed, quoteName(name))
	case "tag", "tag:":
		above := b.LineAbove(span.Start)
		if !strings.HasPrefix(above.Text, "commit") && !strings.HasPrefix(above.Text, "merge ") {
			return
		}
		span.Start, fixed[0], words = above.Span.End, "", slices.Insert(words, 0, "tag")
	default:
		return
	}
	if options, ok := respellOptions(words); ok {
		if text := strings.Join(append(fixed, options...), " "); text != line {
			d.Suggest("rewrite the statement", span, text)
		}
	}
}

// fields parts a line at white space and after colons, outside quotes.
func fields(line string) []string {
	line = strings.NewReplacer("“", `"`, "”", `"`, "：", ":").Replace(line)
	var words []string
	for line = strings.TrimSpace(line); line != ""; line = strings.TrimLeft(line, " \t,") {
		var end int
		if line[0] == '"' || line[0] == '\'' {
			end = strings.IndexByte(line[1:], line[0]) + 2
		} else {
			end = strings.IndexAny(line[1:], " \t:=\"") + 1
		}
		if end == 0 {
			end = len(line)
		} else if end < len(line) && (line[end] == ':' || line[end] == '=' || line[end] == '"' && line[0] != '"' && optionOf(line[:end]) == "") {
			end++
		}
		words, line = append(words, line[:end]), line[end:]
	}
	return words
}

// optionOf returns the option that a word stands for, if it does.
func optionOf(word string) string {
	switch name := strings.ToLower(strings.TrimRight(word, ":=")); name {
	case "id", "tag", "type", "msg", "order", "parent":
		return name + ":"
	case "-m", "message":
		return "msg:"
	}
	return ""
}

// untilOption joins the words before the next option, less their quotes.
func untilOption(words []string) (value string, rest []string) {
	end := slices.IndexFunc(words, func(word string) bool { return optionOf(word) != "" })
	if end < 0 {
		end = len(words)
	}
	return strings.Trim(strings.Join(words[:end], " "), `"': `), words[end:]
}

func respellOptions(words []string) (options []string, ok bool) {
	for len(words) > 0 {
		key := optionOf(words[0])
		switch mark := strings.TrimPrefix(words[0], "type"); {
		case key != "":
			words = words[1:]
		case mark == "NORMAL" || mark == "REVERSE" || mark == "HIGHLIGHT":
			key, words[0] = "type:", mark
		default:
			key = "id:"
		}
		var value string
		if value, words = untilOption(words); value == "" || strings.Contains(value, `"`) || strings.HasPrefix(value, "--") {
			return nil, false
		}
		switch key {
		case "type:":
			value = strings.ToUpper(value)
		case "order:":
		default:
			value = `"` + value + `"`
		}
		options = append(options, key, value)
	}
	return options, true
}

// quoteName returns the name of a branch as a statement must have it.
func quoteName(name string) string {
	if name != "" && nameLen(name) == len(name) && kindOf(name) == syntax.Word {
		return name
	}
	return `"` + name + `"`
}
