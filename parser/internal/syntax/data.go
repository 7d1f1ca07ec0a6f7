package syntax

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
)

// This file has what the charts share, whose statements are labels and numbers.

// LexLabel scans a quoted label, which may run over several lines. If it is
// never closed, or only by the quote that opens a later row, the rest of its
// first line becomes a Bad token, for ExplainQuote.
func (r *Reader) LexLabel(quoting Quoting) bool {
	start, known, count := r.Pos, len(r.errors), r.window.count
	if !r.LexString(quoting | Multiline) {
		return false
	}
	text := r.Text[start:r.Pos]
	last := strings.LastIndexByte(text, '\n')
	if len(r.errors) > known || last >= 0 && (strings.TrimSpace(text[last:]) == text[:1] || IsWordByte(r.Peek())) {
		r.errors, r.window.count, r.Pos = r.errors[:known], count, start
		r.EmitTo(Bad, r.LineEnd())
	}
	return true
}

// ExplainQuote words d anew if the token that did not fit is an unclosed label.
func ExplainQuote(t Token, d *ast.Diagnostic) bool {
	unclosed := t.Type == Bad && len(t.Value) > 1 && (t.Value[0] == '"' || t.Value[0] == '\'')
	if unclosed {
		d.Code, d.Message = "unclosed-quote", "this quote is never closed"
	}
	return unclosed
}

// TidyNumber returns a number such as "+.5", "07", "42%" or "$1,200" as plain digits.
func TidyNumber(text string) (string, bool) {
	text = strings.Trim(text, " \t\"$€£¥%％,;")
	if whole, _, _ := strings.Cut(text, "."); strings.LastIndexByte(whole, ',') == len(whole)-len(",000") {
		text = strings.ReplaceAll(text, ",", "")
	}
	n, err := strconv.ParseFloat(text, 64)
	return strconv.FormatFloat(n, 'f', -1, 64), err == nil && math.Abs(n) < 1e100
}

// Decimal is Float for types that take no plus sign, leading zero or bare point.
func (r *Reader) Decimal(t Token) float64 {
	digits := strings.TrimPrefix(t.Value, "-")
	if !IsDigit(digits[0]) || digits[0] == '0' && len(digits) > 1 && digits[1] != '.' {
		tidy, _ := TidyNumber(t.Value)
		r.Errorf(SpanOf(t), "bad-number", "the number %s is written %s here", Excerpt(t.Value), tidy).Suggest("write it as "+tidy, SpanOf(t), tidy)
	}
	return r.Float(t)
}

// ExplainPair is a Grammar's Explain for statements such as `"Label": 42`. It
// suggests that form if the statement has a label and ends in a number.
func (r *Reader) ExplainPair(t Token, d *ast.Diagnostic) {
	ExplainQuote(t, d)
	span := r.Statement()
	line, class, styled := strings.Cut(r.Text[span.Start:span.End], ":::")
	at := strings.LastIndexAny(line, ":：=")
	if at < 0 || strings.Count(line[at:], `"`) == 1 && line[0] == '"' && strings.Count(line, `"`) == 2 {
		at = strings.LastIndexAny(line, " \t\"")
	}
	if at <= 0 {
		return
	}
	label := strings.TrimRight(strings.TrimSpace(line[:at]), ",- ")
	value, ok := TidyNumber(strings.TrimLeft(line[at:], ":：="))
	if !ok || label == "" || value[0] == '-' || line[at] == ' ' && !strings.ContainsAny(label, quoteMarks) && !strings.HasSuffix(line, "%") {
		return
	}
	pair := Requote(label) + ": " + value
	if styled {
		pair += ":::" + class
	}
	if pair != r.Text[span.Start:span.End] {
		d.Suggest("write it as "+Excerpt(pair), span, pair)
	}
}

// Upto returns the text from Pos up to an offset, less white space at its end.
func (r *Reader) Upto(end int) ast.Text {
	text := strings.TrimRightFunc(r.Text[r.Pos:end], unicode.IsSpace)
	return ast.Text{Value: text, Span: ast.Span{Start: r.Pos, End: r.Pos + len(text)}}
}

// NeedsQuotes reports text that cannot stand without quotes, because of the part at an offset in it.
func (r *Reader) NeedsQuotes(text ast.Text, at int) {
	culprit := text.Value[at:]
	if word := strings.IndexFunc(culprit, func(c rune) bool { return !IsWordRune(c) }); word > 0 {
		culprit = culprit[:word]
	} else if word == 0 {
		_, size := utf8.DecodeRuneInString(culprit)
		culprit = culprit[:size]
	}
	d := r.Errorf(text.Span, "unquoted-label", "this text needs double quotes, because of %s", Excerpt(culprit))
	// A lone ] ends a list that was never opened, which is not text.
	if !strings.HasSuffix(text.Value, "]") || strings.Contains(text.Value, "[") {
		d.Suggest("put the text in quotes", text.Span, Requote(text.Value))
	}
}

// Take removes the latest token and returns it, for a lexer that makes one token of a whole list.
func (r *Reader) Take() Token {
	r.window.count--
	return r.window.tokens[r.window.count]
}

// MoreWithin is More for a statement of at most so many tokens. After those, the
// rest of the line becomes one Bad token.
func (r *Reader) MoreWithin(tokens int) bool {
	if r.More() && r.window.count >= tokens {
		r.EmitTo(Bad, r.LineEnd())
	}
	return r.More()
}

// AtWordAndSpace reports whether a word comes next, in any case, and then white space of any kind.
func (r *Reader) AtWordAndSpace(word string) bool {
	return r.AtFold(word) && r.SpaceAt(r.Pos+len(word))
}

// RequireAfterHeader reports an option, such as showData, that is not the next thing on the header's line.
func (r *Reader) RequireAfterHeader(option Token) {
	header, span := r.Meta.Header, SpanOf(option)
	if strings.ContainsFunc(r.Text[header.Span.End:span.Start], func(c rune) bool { return c == '\n' || !unicode.IsSpace(c) }) {
		r.Errorf(span, "misplaced-option", "%s goes straight after %s, on the same line", option.Value, header.Value).Fix = &ast.Fix{
			Title: "move it to the first line", Edits: []ast.Edit{{Span: header.Span, Text: header.Value + " " + option.Value}, {Span: span}},
		}
	}
}
