package fence

import (
	"strings"

	"github.com/undine/undine/parser/ast"
)

const marginBytes = " \t>\r\n"

// Substitute returns the edit that puts a paragraph of one line in the place of b
// and its fences. Empty lines keep it from joining the text around it.
func (b *Block) Substitute(paragraph string) ast.Edit {
	start, next := lineStart(b.document, b.Start), b.end()
	gap := b.lineEnding() + strings.TrimRight(b.margin(), " \t")
	if start > 0 && isEmpty(b.document[start:b.Start]) && !isEmpty(b.document[lineStart(b.document, start-1):start]) {
		paragraph = b.lineEnding() + b.margin() + paragraph
	}
	if !isEmpty(b.document[next:nextLine(b.document, next)]) {
		paragraph += gap
	}
	return ast.Edit{Span: ast.Span{Start: b.Start, End: len(strings.TrimRight(b.document[:next], "\r\n"))}, Text: paragraph}
}

// end returns the start of the line after b, whose closing fence may be missing.
func (b *Block) end() int {
	at := b.body().End
	next, marker := nextLine(b.document, at), b.marker()
	line := b.document[at:next]
	fence := strings.Trim(line, marginBytes)
	if len(fence) >= len(marker) && strings.Trim(fence, marker[:1]) == "" && strings.Count(line, ">") == strings.Count(b.margin(), ">") {
		return next
	}
	return at
}

func isEmpty(line string) bool { return strings.Trim(line, marginBytes) == "" }
