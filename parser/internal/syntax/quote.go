package syntax

import "strings"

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
