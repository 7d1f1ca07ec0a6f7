package sanitize

import (
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// isInert reports whether a piece of CSS is whole and loads nothing.
func isInert(value string) bool {
	// An escape can spell anything.
	if strings.ContainsAny(value, `\{};@`) || strings.Contains(value, "/*") {
		return false
	}
	depth := 0
	lexer := css.NewLexer(parse.NewInputString(value))
	for depth >= 0 {
		switch token, text := lexer.Next(); token {
		case css.ErrorToken:
			return depth == 0
		case css.BadStringToken, css.BadURLToken, css.LeftBracketToken, css.RightBracketToken:
			return false
		case css.StringToken:
			if len(text) < 2 || text[0] != text[len(text)-1] {
				return false
			}
		case css.URLToken:
			target, closed := strings.CutSuffix(string(text[len("url("):]), ")")
			if !closed || !isFragment(strings.Trim(target, ` "'`)) {
				return false
			}
		case css.FunctionToken:
			if depth++; !isFunction(string(text[:len(text)-1])) {
				return false
			}
		case css.LeftParenthesisToken:
			depth++
		case css.RightParenthesisToken:
			depth--
		}
	}
	return false
}

// withoutComments returns CSS with one space for each comment or run of spaces.
func withoutComments(source string) string {
	var out strings.Builder
	lexer := css.NewLexer(parse.NewInputString(source))
	for token, text := lexer.Next(); token != css.ErrorToken; token, text = lexer.Next() {
		if token == css.CommentToken {
			text = []byte{' '}
		}
		out.Write(text)
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

// declarations returns the allowed ones of a list of declarations.
func declarations(list string) string {
	var kept []string
	for declaration := range strings.SplitSeq(withoutComments(list), ";") {
		name, value, _ := strings.Cut(declaration, ":")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		custom := strings.HasPrefix(name, "--") && isName(name)
		if (custom || isProperty(name)) && value != "" && isInert(value) {
			kept = append(kept, name+":"+value)
		}
	}
	return strings.Join(kept, ";")
}

// styleSheet returns the rules that can be kept, at the top level or in one
// @media rule, limited to the drawing by scopeMark. It splits at
// every brace, even one in a string: each piece is checked alone, so a wrong
// split can only lose a rule.
func styleSheet(source, rootID string) string {
	var out strings.Builder
	var open []string // the preludes of the open blocks
	for rest := withoutComments(source); ; {
		brace := strings.IndexAny(rest, "{}")
		if brace < 0 {
			return out.String() + strings.Repeat("}", mediaDepth(open))
		}
		piece, opens := rest[:brace], rest[brace] == '{'
		rest = rest[brace+1:]
		switch depth := len(open); {
		case opens:
			// What precedes a semicolon is a statement such as @import.
			open = append(open, strings.TrimSpace(piece[strings.LastIndexByte(piece, ';')+1:]))
			if depth == 0 && mediaDepth(open) == 1 {
				out.WriteString(open[0] + "{")
			}
		case depth == 0:
		case depth == mediaDepth(open):
			out.WriteString("}")
			open = open[:0]
		default:
			if depth == mediaDepth(open)+1 {
				out.WriteString(rule(open, piece, rootID))
			}
			open = open[:depth-1]
		}
	}
}

// mediaDepth returns 1 if the outermost block is an allowed @media rule, or else 0.
func mediaDepth(open []string) int {
	const longest = 200
	if len(open) > 0 && len(open[0]) <= longest {
		if query, ok := strings.CutPrefix(open[0], "@media "); ok && isInert(query) && !strings.ContainsAny(query, `"'`) {
			return 1
		}
	}
	return 0
}

// rule returns what can be kept of the rule whose selectors are the last of open.
func rule(open []string, body, rootID string) string {
	selectors := open[len(open)-1]
	if body = declarations(body); isDarkRule(open[0], selectors, body) {
		return selectors + "{" + body + "}"
	}
	var kept []string
	for selector := range strings.SplitSeq(selectors, ",") {
		if selector = unscoped(strings.TrimSpace(selector)); isSelector(selector) {
			kept = append(kept, scoped(selector, rootID))
		}
	}
	if len(kept) == 0 || body == "" {
		return ""
	}
	return strings.Join(kept, ",") + "{" + body + "}"
}

// isSelector allows names, classes, ids and simple pseudo-classes, of
// descendants and children: a sibling could lie outside the drawing.
func isSelector(selector string) bool {
	return selector != "" && isName(strings.Map(func(r rune) rune {
		if strings.ContainsRune(" >#:*", r) {
			return '-'
		}
		return r
	}, selector))
}
