package journey

import (
	"math"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// rejectUnscored reports a line that has no score before its end or a #.
func (b *builder) rejectUnscored() {
	if b.RejectForeign() {
		return
	}
	line := b.Line()
	d := b.Errorf(line.Span, "missing-score", "a task needs a colon and a score, as in: %s", taskExample)
	word, _, more := strings.Cut(line.Value, " ")
	switch {
	case b.Peek() == '#' && strings.Contains(line.Value, ":"):
		d.Code, d.Message = "hash-comment", "# starts a comment here, which hides this task's score"
		b.SuggestEntities(d, line.Span, "#")
	case strings.Contains(line.Value, "："):
		d.Code, d.Message = "full-width-punctuation", "the parts of a task are parted by the ASCII colon, not by ："
		name, data, _ := strings.Cut(line.Value, "：")
		d.Suggest("use ASCII colons", line.Span, name+":"+strings.NewReplacer("：", ":", "，", ",", "、", ",").Replace(data))
	case more && (word == "accTitle" || word == "accDescr"):
		d.Code, d.Message = "missing-colon", word+" is followed by a colon"
		d.Suggest("add the colon", ast.Span{Start: line.Span.Start, End: line.Span.Start + len(word)}, word+":")
	}
}

// rejectPunctuation reports the semicolon, or the colon of a section, at Pos.
func (b *builder) rejectPunctuation() {
	mark, rest := ast.Span{Start: b.Pos, End: b.Pos + 1}, ast.Span{Start: b.Pos, End: b.Line().Span.End}
	d := b.Errorf(mark, "reserved-character", "this text cannot hold %q; write it as #%d;", b.Rest()[:1], b.Peek())
	switch {
	case mark == rest:
		d.Suggest("remove it", mark, "")
	case b.Peek() == ':':
		b.SuggestEntities(d, rest, ":;")
	default:
		b.SuggestEntities(d, rest, ";")
	}
}

// warnScore warns of a score that is not a number. Mostly a colon is to blame.
func (b *builder) warnScore(name, score, next syntax.Token) {
	d := b.Warnf(syntax.SpanOf(score), "bad-score", "%s is not a score; a task looks like: %s", syntax.Excerpt(strings.TrimSpace(score.Value)), taskExample)
	colon := ast.Span{Start: syntax.SpanOf(name).End, End: score.Pos.Offset}
	switch bare := strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(score.Value, " "), "/5"), "分"); {
	case name.Value == "title" || name.Value == "section":
		d.Suggest("remove the colon", colon, " ")
	case !math.IsNaN(number(bare)):
		d.Suggest("write only the number", syntax.SpanOf(score), bare)
	case strings.Contains(name.Value, "："):
		d.Suggest("use an ASCII colon", syntax.SpanOf(name), strings.ReplaceAll(name.Value, "：", ":"))
	case !math.IsNaN(number(next.Value)):
		b.SuggestEntities(d, colon, ":")
	}
}
