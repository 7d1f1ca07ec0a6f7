package syntax

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Rule is one kind of statement of a grammar whose builder is B.
type Rule[B any] struct {
	example string
	leads   []lead
	parse   func(B, *lexer.PeekingLexer) error
}

// On makes the rule for statements of shape S, a struct with participle tags or a Hot.
// Each one that is found goes to handle, which must not keep its token slices.
// The example is shown to an author whose statement does not fit.
//
// The first term of S must be required: a literal, a kind of token, or a
// choice of these in parentheses. A statement goes straight to the rules that
// start as it does, because participle allocates for each alternative it tries,
// and a rule's parser is built only when a diagram first needs it.
func On[B, S any](handle func(B, *S), example string) Rule[B] {
	parser := sync.OnceValue(func() *participle.Parser[S] {
		return participle.MustBuild[S](participle.Lexer(vocabulary{}), participle.UseLookahead(2))
	})
	return Rule[B]{example, leadsOf(reflect.TypeFor[S]()), func(b B, tokens *lexer.PeekingLexer) error {
		statement, err := parser().ParseFromLexer(tokens)
		if err == nil {
			handle(b, statement)
		}
		return err
	}}
}

// lead is a token that can start a statement: any of a kind, or one literal.
type lead struct {
	kind    Kind
	literal string
}

func (r *Rule[B]) startsWith(t *Token) bool {
	for _, l := range r.leads {
		if l.kind == t.Type || isLiteral(t, l.literal) {
			return true
		}
	}
	return false
}

// leadsOf reads the first term of a statement's tags. It panics if that is not
// of a form that On allows.
func leadsOf(statement reflect.Type) []lead {
	if hot, ok := reflect.TypeAssert[Hot](reflect.New(statement)); ok {
		return []lead{{kind: hot.Lead()}}
	}
	for field := range statement.Fields() {
		tag := strings.TrimSpace(field.Tag.Get("parser"))
		if strings.HasPrefix(tag, "@@") {
			return leadsOf(field.Type)
		}
		if tag != "" {
			return parseLeads(tag)
		}
	}
	panic(statement.String() + " has no parser tags")
}

func parseLeads(tag string) []lead {
	var leads []lead
	for rest, depth := tag, 0; ; {
		for ; strings.ContainsRune("@( |", rune(rest[0])); rest = rest[1:] {
			if rest[0] == '(' {
				depth++
			}
		}
		if rest[0] == '\'' {
			literal, after, _ := strings.Cut(rest[1:], "'")
			leads, rest = append(leads, lead{literal: literal}), after
		} else {
			after := strings.TrimLeftFunc(rest, IsWordRune)
			leads, rest = append(leads, lead{kind: Kind(slices.Index(kinds[:], rest[:len(rest)-len(after)]))}), after
		}
		for rest = strings.TrimSpace(rest); strings.HasPrefix(rest, ")"); rest = strings.TrimSpace(rest[1:]) {
			depth--
		}
		if last := leads[len(leads)-1]; last.literal == "" && last.kind <= 0 || strings.IndexAny(rest, "?*") == 0 {
			break
		}
		if !strings.HasPrefix(rest, "|") {
			if depth > 0 {
				break
			}
			return leads
		}
	}
	panic("a statement must start with a required token or a choice of tokens: " + tag)
}
