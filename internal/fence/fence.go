// Package fence finds, rewrites and writes the code blocks of Markdown.
package fence

import "strings"

// Around returns text in a fence that nothing in the text can close.
func Around(language, text string) string {
	ticks := "```"
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		if len(run) >= len(ticks) {
			ticks = run + "`"
		}
	}
	return ticks + language + "\n" + text + "\n" + ticks
}
