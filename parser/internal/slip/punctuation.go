package slip

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/undine/undine/parser/internal/syntax"
)

// invisible explains a character of no width, which comes with text copied from a page.
func (f fault) invisible() bool {
	at := strings.IndexAny(f.line.Text, "\u200b\u2060\u00ad\u200e\u200f")
	if at < 0 {
		return false
	}
	c, size := utf8.DecodeRuneInString(f.line.Text[at:])
	f.say(f.part(at, size), "invisible-character", fmt.Sprintf("there is an invisible character here, %U", c))
	f.Suggest("remove the invisible character", f.line.Span, strings.ReplaceAll(f.line.Text, string(c), ""))
	return true
}

// noBreakSpace explains a space that is not one, which also comes with text copied from a page.
func (f fault) noBreakSpace() bool {
	const space = "\u00a0"
	at := strings.Index(f.line.Text, space)
	if at < 0 {
		return false
	}
	f.say(f.part(at, len(space)), "no-break-space", "this line has no-break spaces, U+00A0, where it may need plain ones")
	f.Suggest("use plain spaces", f.line.Span, strings.ReplaceAll(f.line.Text, space, " "))
	return true
}

func (f fault) curlyQuotes() bool {
	const curly = "“”„‟＂"
	text := f.line.Text
	at := strings.IndexAny(text, curly)
	if at < 0 || strings.Count(text[:at], `"`)%2 == 1 && strings.Count(text, `"`)%2 == 0 {
		return false
	}
	f.say(f.part(at, len("“")), "curly-quote", `text is quoted with the plain "`)
	f.Suggest("use plain quotes", f.line.Span, strings.Map(func(c rune) rune {
		if strings.ContainsRune(curly, c) {
			return '"'
		}
		return c
	}, text))
	return true
}

// fullWidth explains Chinese or Japanese punctuation that is outside quotes: the
// first at or after the fault, or else the first of the line.
func (f fault) fullWidth() bool {
	found, quoted := -1, false
	for at, c := range f.line.Text {
		quoted = quoted != (c == '"')
		if reached := f.line.Span.Start+at >= f.Span.Start; !quoted && syntax.Narrow(c) != c && (found < 0 || reached) {
			if found = at; reached {
				break
			}
		}
	}
	if found >= 0 {
		f.say(f.part(found, 0), "", "")
		f.r.ExplainFullWidth(f.Diagnostic, f.line.Span.Start+found)
	}
	return found >= 0
}

// arrow explains an arrow that is drawn with other characters than Mermaid's.
func (f fault) arrow() bool {
	for _, arrow := range [...]string{"——>", "—>", "–>", "→", "⟶", "⇒", "➔", "➜"} {
		if at := strings.Index(f.line.Text, arrow); at >= 0 && strings.Count(f.line.Text[:at], `"`)%2 == 0 && !strings.Contains(f.line.Text, "--") {
			f.say(f.part(at, len(arrow)), "wrong-arrow", "an arrow is written -->")
			f.Suggest("write the arrow as -->", f.Span, "-->")
			return true
		}
	}
	return false
}

// keywordColon explains a setting that is written as YAML would have it.
func (f fault) keywordColon() bool {
	keyword, _, found := strings.Cut(f.line.Text, ":")
	var keywords []string
	switch f.r.Meta.Type {
	case "xyChart":
		keywords = []string{"title", "x-axis", "y-axis", "bar", "line"}
	case "quadrantChart":
		keywords = []string{"title", "x-axis", "y-axis", "quadrant-1", "quadrant-2", "quadrant-3", "quadrant-4"}
	case "gantt", "journey", "timeline", "pie", "c4", "radar", "block":
		keywords = []string{"title", "section", "dateFormat", "axisFormat", "excludes", "axis", "columns"}
	}
	if !found || !slices.Contains(keywords, strings.TrimSpace(keyword)) {
		return false
	}
	f.say(f.part(len(keyword), 1), "stray-colon", "no colon follows "+strings.TrimSpace(keyword))
	f.Suggest("remove the colon", f.line.Span, strings.TrimSpace(keyword)+" "+strings.TrimSpace(f.line.Text[len(keyword)+1:]))
	return true
}

// terminator explains a semicolon or a comma that ends the line.
func (f fault) terminator() bool {
	last := f.part(len(f.line.Text)-1, 1)
	mark := f.line.Text[len(f.line.Text)-1:]
	if mark != ";" && mark != "," || f.Span.End < last.Start || f.Span.Start > last.Start || mark == "," && f.isLast() {
		return false
	}
	f.Suggest("remove the "+mark+" at the end of the line", last, "")
	return true
}

// openQuote explains a text at the end of a line that lacks its closing quote.
func (f fault) openQuote() bool {
	open := f.Code == "unclosed-quote" && !strings.ContainsAny(f.r.Text[f.Span.Start:f.line.Span.End], ")]{}:,")
	if open {
		f.Suggest("close the quote", f.part(len(f.line.Text), 0), `"`)
	}
	return open
}
