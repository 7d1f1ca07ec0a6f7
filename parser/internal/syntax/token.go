package syntax

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/undine/undine/parser/ast"
)

// Token is what lexers emit and grammars capture. Pos.Offset is where it starts
// and Pos.Column where it ends: lines and columns are worked out only on demand.
type Token = lexer.Token

// Kind is the type of a token.
type Kind = lexer.TokenType

// The kinds of token, by the names that grammar tags use. A literal in a tag,
// such as 'end' or ':', is for a Keyword or a Symbol.
const (
	Keyword Kind = iota + 1
	Symbol
	Word
	Number
	String // with its quotes, so that it never equals a literal
	Text   // free text
	Arrow
	Node // a node with its brackets, where the lexer keeps the details
	Link // an arrow with its label, likewise
	Data // a block of settings, such as @{ ... }
	Bad  // matches nothing
)

var kinds = [...]string{
	Keyword: "Keyword", Symbol: "Symbol", Word: "Word", Number: "Number", String: "String", Text: "Text",
	Arrow: "Arrow", Node: "Node", Link: "Link", Data: "Data", Bad: "Bad",
}

// SpanOf returns where a token is in the source.
func SpanOf(t Token) ast.Span { return ast.Span{Start: t.Pos.Offset, End: t.Pos.Column} }

// Has reports whether an optional token was captured.
func Has(t Token) bool { return t.Type > 0 }

// TextOf returns the text of a token, less the quotes of a String.
func TextOf(t Token) ast.Text {
	text := ast.Text{Value: t.Value, Span: SpanOf(t)}
	if t.Type == String {
		text.Value = t.Value[1 : len(t.Value)-1]
		if n := len(text.Value); n >= 2 && text.Value[0] == '`' && text.Value[n-1] == '`' {
			text.Value, text.Markdown = text.Value[1:n-1], true
		}
	}
	return text
}

// Float returns the value of a number. It reports one that cannot be drawn.
func (r *Reader) Float(t Token) float64 {
	const greatest = 1e100 // sums and products of such numbers stay finite
	n, err := strconv.ParseFloat(t.Value, 64)
	if err != nil || !(math.Abs(n) <= greatest) {
		r.Errorf(SpanOf(t), "bad-number", "%s is not a number that can be drawn", Excerpt(t.Value))
		return 0
	}
	return n
}

// Emit adds the text from start to Pos as a token.
func (r *Reader) Emit(kind Kind, start int) { r.EmitValue(kind, r.Text[start:r.Pos], start, r.Pos) }

// EmitValue adds a token whose value need not be the text that it spans.
func (r *Reader) EmitValue(kind Kind, value string, start, end int) {
	// No statement needs more than a list of all the nodes or edges does.
	if !r.Within(r.window.count+1, 4*max(r.Limits.Nodes, r.Limits.Edges, 1000), "words in one statement") {
		r.window.count--
	}
	r.window.add(Token{Type: kind, Value: value, Pos: lexer.Position{Offset: start, Column: end}})
}

// EmitTo adds the text up to end as a token, trimmed, and moves Pos to end. It
// adds nothing, and returns false, if that text is blank.
func (r *Reader) EmitTo(kind Kind, end int) bool {
	text := strings.TrimLeftFunc(r.Text[r.Pos:end], unicode.IsSpace)
	start := end - len(text)
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	if r.Pos = end; text != "" {
		r.EmitValue(kind, text, start, start+len(text))
	}
	return text != ""
}

// Tokens returns the tokens of the current statement so far.
func (r *Reader) Tokens() []Token { return r.window.tokens[:r.window.count] }

// Statement returns the span of the current statement's tokens.
func (r *Reader) Statement() ast.Span {
	if tokens := r.Tokens(); len(tokens) > 0 {
		return ast.Span{Start: r.start, End: SpanOf(tokens[len(tokens)-1]).End}
	}
	return ast.Span{Start: r.start, End: r.Pos}
}

// The Lex methods each emit one token and return true if their kind of token
// comes next. Otherwise they leave Pos alone and return false.

// LexKeyword scans the first of the words that comes next as a whole word.
func (r *Reader) LexKeyword(words ...string) bool { return r.lexKeyword(false, words) }

// LexKeywordFold is LexKeyword without regard to case. The token is spelled as in words.
func (r *Reader) LexKeywordFold(words ...string) bool { return r.lexKeyword(true, words) }

func (r *Reader) lexKeyword(fold bool, words []string) bool {
	first := r.Peek() | 0x20
	for _, word := range words {
		if word[0]|0x20 == first && (r.At(word) || fold && r.AtFold(word)) && !IsWordByte(r.PeekAt(len(word))) {
			r.Pos += len(word)
			r.EmitValue(Keyword, word, r.Pos-len(word), r.Pos)
			return true
		}
	}
	return false
}

// LexOne scans the first of the spellings that comes next, as a token of this kind.
func (r *Reader) LexOne(kind Kind, spellings ...string) bool {
	first := r.Peek()
	for _, spelling := range spellings {
		if spelling[0] == first && r.Skip(spelling) {
			r.Emit(kind, r.Pos-len(spelling))
			return true
		}
	}
	return false
}

// LexSymbol scans any one of the ASCII characters in symbols.
func (r *Reader) LexSymbol(symbols string) bool {
	found := strings.IndexByte(symbols, r.Peek()) >= 0
	if found {
		r.Pos++
		r.Emit(Symbol, r.Pos-1)
	}
	return found
}

// LexWhile scans a run of the characters that match.
func (r *Reader) LexWhile(kind Kind, match func(rune) bool) bool {
	run := r.SkipWhile(match)
	if run != "" {
		r.Emit(kind, r.Pos-len(run))
	}
	return run != ""
}

// LexList scans items that are parted by commas, as one token. Skip passes over
// an item, and reports whether there was one.
func (r *Reader) LexList(kind Kind, skip func() bool) bool {
	start, end := r.Pos, r.Pos
	for skip() {
		end = r.Pos
		if r.SkipSpace(); !r.Skip(",") {
			break
		}
		r.SkipSpace()
	}
	if r.Pos = end; end > start {
		r.Emit(kind, start)
	}
	return end > start
}

// LexWord scans letters, digits and underscores of any script.
func (r *Reader) LexWord() bool { return r.LexWhile(Word, IsWordRune) }

// LexNumber scans a decimal number, which may have a sign.
func (r *Reader) LexNumber() bool {
	n, digits := 0, 0
	if c := r.Peek(); c == '-' || c == '+' {
		n++
	}
	for point := false; ; n++ {
		if c := r.PeekAt(n); IsDigit(c) {
			digits++
		} else if c == '.' && !point && IsDigit(r.PeekAt(n+1)) {
			point = true
		} else {
			break
		}
	}
	if digits > 0 {
		r.Pos += n
		r.Emit(Number, r.Pos-n)
	}
	return digits > 0
}

// Quoting says how a type writes its strings. Double quotes always work.
type Quoting uint8

// The features of strings.
const (
	Plain        Quoting = 0
	SingleQuotes Quoting = 1 << iota
	Backslashes          // a backslash hides the next character; see Unescape
	Multiline
)

// LexString scans a quoted string. It reports one that is never closed.
func (r *Reader) LexString(quoting Quoting) bool {
	start, quote := r.Pos, r.Peek()
	if quote != '"' && (quote != '\'' || quoting&SingleQuotes == 0) {
		return false
	}
	for at := start + 1; at < len(r.Text) && (r.Text[at] != '\n' || quoting&Multiline != 0); at++ {
		if r.Text[at] == quote {
			r.Pos = at + 1
			r.Emit(String, start)
			return true
		}
		if r.Text[at] == '\\' && quoting&Backslashes != 0 {
			at++
		}
	}
	r.Pos = r.LineEnd()
	r.UnclosedQuote(start)
	return true
}

// Unescape removes the backslashes of a string that was scanned with Backslashes.
func Unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' && i+1 < len(text) {
			i++
			if c = text[i]; c == 'n' {
				c = '\n'
			}
		}
		out.WriteByte(c)
	}
	return out.String()
}

// LexBad scans a word, or else one character, as a token that no rule takes.
// It is the last resort of a lexer, and always returns true.
func (r *Reader) LexBad() bool {
	// A lexer may look far ahead before it gives up on each character.
	const mostBad = 32
	if r.bad++; r.bad > mostBad && r.EmitTo(Bad, r.LineEnd()) {
		return true
	}
	if !r.LexWhile(Bad, IsWordRune) {
		_, size := utf8.DecodeRuneInString(r.Rest())
		r.Pos += size
		r.Emit(Bad, r.Pos-size)
	}
	return true
}

// Unescaped is TextOf for a type whose strings are scanned with Backslashes.
func Unescaped(t Token) ast.Text {
	text := TextOf(t)
	if t.Type == String {
		text.Value = Unescape(text.Value)
	}
	return text
}

// UnclosedQuote reports that the quote at an offset has no partner.
func (r *Reader) UnclosedQuote(at int) *ast.Diagnostic {
	return r.Errorf(ast.Span{Start: at, End: at + 1}, "unclosed-quote", "this quote is never closed")
}
