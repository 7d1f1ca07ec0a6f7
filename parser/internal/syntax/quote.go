package syntax

import (
	"strconv"
	"strings"
)

const quoteMarks = "\"'“”‘’「」"

// Quote returns text as a string that shows all of it.
func Quote(text string) string {
	text = strings.TrimSpace(text)
	if inner, curly := strings.CutPrefix(text, "“"); curly && strings.Index(inner, "”") == len(inner)-len("”") {
		text = strings.TrimSuffix(inner, "”")
	}
	if lone := strings.Count(text, "“")+strings.Count(text, "”") == 1; lone && strings.Count(text, `"`) == 1 {
		text = strings.Trim(text, `"“”`)
	}
	if strings.Count(text, `"`) == 4 && strings.HasPrefix(text, `""`) && strings.HasSuffix(text, `""`) {
		text = strings.Trim(text, `"`)
	}
	opens, closes := strings.HasPrefix(text, `"`), strings.HasSuffix(text, `"`)
	switch odd := strings.Count(text, `"`)%2 == 1; {
	case opens && closes && quotesTwice(text):
	case opens && closes && len(text) > 1:
		text = text[1 : len(text)-1]
	case opens && odd:
		text = text[1:]
	case closes && odd:
		text = text[:len(text)-1]
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, `\"`, `"`), `"`, "#quot;")
	if markdown := strings.HasSuffix(text, "`") && strings.Count(text, "`") == 2; strings.HasPrefix(text, "`") && !markdown {
		text = strings.ReplaceAll(text, "`", "#96;")
	}
	if text == "" {
		text = " "
	}
	return `"` + text + `"`
}

// quotesTwice reports whether the quote that starts text ends at a word, as in "this" or "that".
func quotesTwice(text string) bool {
	first, rest, found := strings.Cut(text[1:], `"`)
	return found && first != "" && strings.IndexByte(` \`, first[len(first)-1]) < 0 && strings.HasPrefix(rest, " ") && strings.Count(rest, `"`)%2 == 0
}

// Requote is Quote for text whose own quotes may be of any kind, whole or in part.
func Requote(text string) string {
	text = strings.TrimSpace(text)
	inner := strings.Trim(text, quoteMarks)
	if possessive := text == inner+"'"; !possessive && !strings.ContainsAny(inner, quoteMarks) {
		text = inner
	}
	if text == "" {
		return `""`
	}
	return Quote(text)
}

// Unquote removes a pair of straight or curly quotes from around text.
func Unquote(text string) string {
	for _, pair := range [...][2]string{{`"`, `"`}, {"“", "”"}, {"'", "'"}} {
		if inner, ok := strings.CutPrefix(text, pair[0]); ok {
			if inner, ok = strings.CutSuffix(inner, pair[1]); ok {
				return inner
			}
		}
	}
	return text
}

// Escape writes each of the ASCII characters in special as an entity, which no
// grammar takes for  Entities that are there already stay as they are.
func Escape(text, special string) string {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		switch n := EntityLen(text[i:]); {
		case n > 0:
			out.WriteString(text[i : i+n])
			i += n - 1
		case text[i] == '"' && strings.Contains(special, `"`):
			out.WriteString("#quot;")
		case strings.IndexByte(special, text[i]) >= 0:
			out.WriteString("#" + strconv.Itoa(int(text[i])) + ";")
		default:
			out.WriteByte(text[i])
		}
	}
	return out.String()
}
