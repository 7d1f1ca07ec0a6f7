package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/undine/undine/layout/scene"
)

const maxDepth = 64

type parser struct {
	rest     string
	measure  Measure
	baseSize float64
	// closer is the token that ends the innermost group.
	closer  string
	depth   int
	tooDeep bool
	problem string
}

func (p *parser) complain(problem string) {
	if p.problem == "" {
		p.problem = problem
	}
}

// peek returns the next character or command, or "" at the end.
func (p *parser) peek() string {
	p.rest = strings.TrimLeftFunc(p.rest, func(r rune) bool { return r <= ' ' || unicode.IsSpace(r) })
	// Authors double the backslash as in a program's string. Only in a table might it end a row.
	if strings.HasPrefix(p.rest, `\\`) && p.closer != `\end` && commandLength(p.rest[1:]) > len(`\x`) {
		p.rest = p.rest[1:]
	}
	if strings.HasPrefix(p.rest, `\`) {
		return p.rest[:commandLength(p.rest)]
	}
	_, n := utf8.DecodeRuneInString(p.rest)
	return p.rest[:n]
}

func commandLength(text string) int {
	n := 1
	for n < len(text) && text[n]|0x20 >= 'a' && text[n]|0x20 <= 'z' {
		n++
	}
	if n == 1 {
		_, size := utf8.DecodeRuneInString(text[1:])
		n += size
	}
	return n
}

func (p *parser) next() string {
	token := p.peek()
	p.rest = p.rest[len(token):]
	return token
}

func (p *parser) accept(token string) bool {
	return p.peek() == token && p.next() != ""
}

// verbatim returns the source of an argument.
func (p *parser) verbatim() string {
	if !p.accept("{") {
		return p.next()
	}
	source, depth := p.rest, 0
	for i := 0; i < len(source); i++ {
		switch source[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			if depth--; depth < 0 {
				p.rest = source[i+1:]
				return source[:i]
			}
		}
	}
	p.complain("a } is missing")
	p.rest = ""
	return source
}

// until reads rows and columns as far as the closer, and takes that too.
func (p *parser) until(closer string, st style, form tableForm) *box {
	outer := p.closer
	p.closer = closer
	rows := [][]*box{{p.list(st)}}
	for {
		if p.accept("&") {
			rows[len(rows)-1] = append(rows[len(rows)-1], p.list(st))
		} else if p.accept(`\\`) {
			p.skipRowGap()
			if row := p.list(st); len(row.children) > 0 || p.peek() == "&" {
				rows = append(rows, []*box{row})
			}
		} else {
			break
		}
	}
	if p.next() != closer {
		p.complain("a " + closer + " is missing")
	}
	p.closer = outer
	return table(rows, form, st)
}

// skipRowGap passes over the length in \\[2pt].
func (p *parser) skipRowGap() {
	const longest, units = len("[-10.25pt]"), "pt em ex mm cm"
	end := strings.IndexByte(p.rest[:min(longest, len(p.rest))], ']')
	if end > 2 && p.rest[0] == '[' && strings.Contains(units, p.rest[end-2:end]) {
		p.rest = p.rest[end+1:]
	}
}

// list reads the content of one cell.
func (p *parser) list(st style) *box {
	var atoms []*box
	for {
		switch token := p.peek(); {
		case token == "" || token == "&" || token == `\\` || token == p.closer:
			return row(atoms, st)
		case token == `\over` || token == `\choose`:
			p.next()
			lower := p.nested(func() *box { return p.list(st) })
			return fraction(row(atoms, st), lower, token == `\choose`, st)
		case !p.declaration(&st):
			atoms = append(atoms, p.scripted(st))
		}
	}
}

// nested reads one level deeper, or gives up on the formula.
func (p *parser) nested(read func() *box) *box {
	if p.depth == maxDepth {
		p.rest, p.tooDeep = "", true
		return &box{}
	}
	p.depth++
	b := read()
	p.depth--
	return b
}

// declaration reads a command that changes the style of what follows it.
func (p *parser) declaration(st *style) bool {
	switch token := p.peek(); token {
	case `\displaystyle`, `\textstyle`:
		st.display, st.script, st.size = token == `\displaystyle`, false, p.baseSize
	case `\scriptstyle`, `\scriptscriptstyle`:
		*st = p.smaller(*st)
	case `\bf`, `\rm`, `\it`, `\tt`, `\sf`, `\cal`:
		st.alphabet, _ = alphabetOf("math" + token[1:])
	case `\color`:
		p.next()
		st.color, _ = scene.ParseColor(p.verbatim())
		return true
	case `\relax`, `\hline`, `\nonumber`, `\notag`, `\mathstrut`, `\limits`, `\nolimits`,
		`\tiny`, `\small`, `\normalsize`, `\large`, `\Large`, `\LARGE`, `\huge`, `\Huge`:
	default:
		return false
	}
	p.next()
	return true
}

// smaller returns the style of a script.
func (p *parser) smaller(st style) style {
	st.size, st.display, st.script = max(st.em(0.74), p.baseSize*0.6), false, true
	return st
}

// scripted reads an atom and its scripts.
func (p *parser) scripted(st style) *box {
	base := &box{}
	if token := p.peek(); token != "^" && token != "_" {
		base = p.atom(st, true)
	}
	var upper, lower *box
	for {
		switch {
		case p.accept(`\limits`):
			base.limits = true
		case p.accept(`\nolimits`):
			base.limits = false
		case upper == nil && p.accept("^"):
			upper = p.argument(p.smaller(st))
		case lower == nil && p.accept("_"):
			lower = p.argument(p.smaller(st))
		case upper == nil && lower == nil:
			return base
		case base.limits:
			return stack(base, upper, lower, st)
		default:
			return scripts(base, upper, lower, st)
		}
	}
}

// argument reads one token or group.
func (p *parser) argument(st style) *box {
	if token := p.peek(); token == "" || token == p.closer {
		p.complain("an argument is missing")
		return &box{}
	}
	return p.atom(st, false)
}

// atom reads a group, a command with its arguments, or a character. With
// wholeNumber, a digit takes the rest of its number along.
func (p *parser) atom(st style, wholeNumber bool) *box {
	if token := p.peek(); wholeNumber && token[0] >= '0' && token[0] <= '9' {
		rest := strings.TrimLeft(p.rest, "0123456789.")
		number := p.rest[:len(p.rest)-len(rest)]
		p.rest = rest
		return p.letters(number, false, st)
	}
	return p.nested(func() *box {
		switch token := p.next(); {
		case token == "{":
			return p.until("}", st, gathered)
		case token == "}":
			p.complain("a } has no {")
			return &box{}
		case token[0] == '\\':
			return p.command(token[1:], st)
		default:
			return p.character(token, st)
		}
	})
}
