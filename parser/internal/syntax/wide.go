package syntax

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
)

// Narrow returns the ASCII punctuation that c stands for in Chinese or Japanese text, or else c.
func Narrow(c rune) rune {
	switch c {
	case '【':
		return '['
	case '】':
		return ']'
	case '“', '”':
		return '"'
	case '、':
		return ','
	case '（', '）', '［', '］', '｛', '｝', '｜', '：', '；', '，', '＃', '＆', '－', '＞', '＜', '＝', '．':
		return c - '！' + '!'
	}
	return c
}

// ExplainFullWidth makes d the error of the character at an offset, which
// Narrow changes. The fix also mends the partner of a bracket or a quote.
func (r *Reader) ExplainFullWidth(d *ast.Diagnostic, at int) {
	const openers, closers = "（［【｛“｜", "）］】｝”｜"
	c, size := utf8.DecodeRuneInString(r.Text[at:])
	d.Span, d.Code = ast.Span{Start: at, End: at + size}, "full-width-punctuation"
	d.Message = fmt.Sprintf("%q must be the plain %q here", c, Narrow(c))
	d.Suggest("use plain punctuation", d.Span, string(Narrow(c)))
	if i := strings.IndexRune(openers, c); i >= 0 {
		partner, _ := utf8.DecodeRuneInString(closers[i:])
		if j := strings.IndexRune(r.Text[d.Span.End:lineEnd(r.Text, at)], partner); j >= 0 {
			span := ast.Span{Start: d.Span.End + j, End: d.Span.End + j + utf8.RuneLen(partner)}
			d.Fix.Edits = append(d.Fix.Edits, ast.Edit{Span: span, Text: string(Narrow(partner))})
		}
	}
}
