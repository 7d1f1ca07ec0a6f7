package syntax

import (
	"io"
	"sync"

	"github.com/alecthomas/participle/v2/lexer"
)

// window holds the tokens of one statement. participle reads from a
// PeekingLexer, which can only be made by copying every token into a new
// slice; so one is made once, and lexers write straight into its slice.
type window struct {
	peeker *lexer.PeekingLexer
	tokens []Token // the peeker's own
	count  int
}

const windowSize = 32

// closed stands in for the window of a Reader whose statements are all read.
var closed window

var windows = sync.Pool{New: func() any {
	w := &window{}
	w.resize(windowSize)
	return w
}}

func (w *window) add(t Token) {
	// The last slot is kept for the end of the statement.
	if w.count == len(w.tokens)-1 {
		w.resize(4 * len(w.tokens))
	}
	w.tokens[w.count] = t
	w.count++
}

func (w *window) resize(size int) {
	old, remaining := w.tokens, placeholders(size)
	w.peeker, _ = lexer.Upgrade(&remaining) // placeholders never fail
	w.tokens = w.peeker.Range(0, lexer.RawCursor(size))
	copy(w.tokens, old)
}

// rewind ends the statement at an offset and returns a lexer at its first token.
func (w *window) rewind(end int) *lexer.PeekingLexer {
	w.tokens[w.count] = lexer.EOFToken(lexer.Position{Offset: end, Column: end})
	w.peeker.LoadCheckpoint(lexer.Checkpoint{})
	return w.peeker
}

// release gives w back for another parse, without the source that it points into.
func (w *window) release() {
	if len(w.tokens) <= 16*windowSize {
		clear(w.tokens)
		windows.Put(w)
	}
}

// placeholders is a lexer of so many empty tokens.
type placeholders int

func (n *placeholders) Next() (Token, error) {
	if *n == 0 {
		return Token{Type: lexer.EOF}, nil
	}
	*n--
	return Token{Type: Bad}, nil
}

// vocabulary tells participle the names of the kinds of token.
type vocabulary struct{}

func (vocabulary) Symbols() map[string]Kind {
	symbols := map[string]Kind{"EOF": lexer.EOF}
	for kind := Keyword; kind <= Bad; kind++ {
		symbols[kinds[kind]] = kind
	}
	return symbols
}

// Lex is never called, as tokens reach participle through a window.
func (vocabulary) Lex(string, io.Reader) (lexer.Lexer, error) { return new(placeholders), nil }
