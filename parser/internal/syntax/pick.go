package syntax

import (
	"slices"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Captures are most of participle's cost. So the statements that make up most of
// a diagram give only their shape in a tag, and their handlers pick the tokens.

// Token returns the statement's token at an index, or the zero Token past its end.
func (r *Reader) Token(index int) Token {
	if index < r.window.count {
		return r.window.tokens[index]
	}
	return Token{}
}

// First returns the statement's first token of one of the kinds, or the zero Token.
func (r *Reader) First(kinds ...Kind) Token { return First(r.Tokens(), kinds...) }

// First returns the first of the tokens that is of one of the kinds, or the zero Token.
func First(tokens []Token, kinds ...Kind) Token {
	for i := range tokens {
		if slices.Contains(kinds, tokens[i].Type) {
			return tokens[i]
		}
	}
	return Token{}
}

// Literal returns the statement's keyword or symbol of this spelling, or the zero Token.
func (r *Reader) Literal(spelling string) Token { return r.Token(r.indexOf(spelling)) }

// After returns the token that follows a literal of the statement, or the zero Token.
func (r *Reader) After(literal string) Token { return r.Token(r.indexOf(literal) + 1) }

// indexOf returns the index of a literal, or else the number of tokens.
func (r *Reader) indexOf(literal string) int {
	i := 0
	for i < r.window.count && !isLiteral(&r.window.tokens[i], literal) {
		i++
	}
	return i
}

func isLiteral(t *Token, literal string) bool {
	return t.Value == literal && (t.Type == Keyword || t.Type == Symbol)
}

// Hot is a statement that comes by the thousand in large diagrams. Even without
// captures participle allocates for each token, so such a statement has a Parse
// method in place of tags.
type Hot interface {
	participle.Parseable
	// Lead is the kind of its first token.
	Lead() Kind
}

// Cursor is what the Parse method of a Hot statement reads.
type Cursor = lexer.PeekingLexer

// Accept passes over a token of this kind, and reports whether one came next.
func Accept(c *Cursor, kind Kind) bool {
	found := c.Peek().Type == kind
	if found {
		c.Next()
	}
	return found
}

// Expect passes over a token of each kind in turn, and fails at the first other.
func Expect(c *Cursor, kinds ...Kind) error {
	for _, kind := range kinds {
		if !Accept(c, kind) {
			return participle.NextMatch
		}
	}
	return nil
}
