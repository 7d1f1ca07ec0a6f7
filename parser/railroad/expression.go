package railroad

import (
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// body reads the terms of one rule by recursive descent, no deeper than the
// limit on nesting. After a fault it sees only the end, and so unwinds.
type body struct {
	*builder
	at, depth int
	failed    bool
}

func (b *builder) readBody() (Expression, bool) {
	r := body{builder: b}
	var e Expression
	if b.notation == calls {
		e = r.call()
	} else {
		e = r.choice()
	}
	if r.at < len(b.terms)-1 {
		r.fail("the ; that ends the rule")
	}
	return e, !r.failed
}

func (r *body) next() *term { return &r.terms[r.at] }

// take passes over the next term if it is one of the symbols, and returns that or 0.
func (r *body) take(symbols string) byte {
	t := r.next()
	if t.kind != syntax.Symbol || strings.IndexByte(symbols, t.Value[0]) < 0 {
		return 0
	}
	r.at++
	return t.Value[0]
}

func (r *body) stop() { r.failed, r.at = true, len(r.terms)-1 }

func (r *body) fail(wanted string) {
	if t := r.next(); !r.failed {
		r.Errorf(t.Span, "unexpected-text", "%s does not belong here, where %s should be", syntax.Excerpt(t.Value), wanted)
	}
	r.stop()
}

// enter counts a level of nesting. The caller restores depth.
func (r *body) enter() {
	if r.depth++; !r.Nest(r.depth) {
		r.stop()
	}
}

// close takes the bracket that ends the one at open.
func (r *body) close(open *term, closer string) {
	switch {
	case r.take(closer) != 0 || r.failed:
	case r.at == len(r.terms)-1:
		r.Errorf(open.Span, "unclosed-bracket", "this %s is never closed with %s", open.Value, closer)
		r.stop()
	default:
		r.fail(closer)
	}
}

// since returns the span from a term to the latest that was taken.
func (r *body) since(first *term) ast.Span { return first.Span.To(r.terms[max(r.at-1, 0)].Span) }

func (r *body) leaf(kind Kind, text string, span ast.Span) Expression {
	if !r.AddNodes(1) {
		r.stop()
	}
	return Expression{Kind: kind, Text: text, Span: span}
}

// list reads items for as long as more says so. A single item stands for itself.
func (r *body) list(kind Kind, item func(*body) Expression, more func(*body) bool) Expression {
	first := r.next()
	e := item(r)
	if !more(r) {
		return e
	}
	items := append(make([]Expression, 0, 4), e, item(r))
	for more(r) {
		items = append(items, item(r))
	}
	return Expression{Kind: kind, Items: items, Span: r.since(first)}
}

func (r *body) choice() Expression {
	return r.list(Choice, (*body).sequence, func(r *body) bool { return r.take("|/") != 0 })
}

func (r *body) sequence() Expression {
	return r.list(Sequence, (*body).prefixed, func(r *body) bool {
		t := r.next()
		return r.take(",") != 0 || t.kind != syntax.Symbol || strings.ContainsAny(t.Value, "([{&!.")
	})
}

// prefixed reads an item that may have ABNF's count or PEG's lookahead before it.
func (r *body) prefixed() Expression {
	first := r.next()
	switch {
	case first.kind == syntax.Number:
		r.at++
		least, most := counts(first.Value)
		return r.repeat(r.primary(), least, most, first)
	case r.take("&!") != 0:
		r.suffixed()
		return r.verbatim(first)
	}
	return r.suffixed()
}

// counts reads `3`, `*`, `1*` or `2*4`.
func counts(text string) (least, most int) {
	from, to, isRange := strings.Cut(text, "*")
	least, _ = strconv.Atoi(from) // nothing is 0, and too much the greatest int
	most, _ = strconv.Atoi(to)
	switch {
	case !isRange:
		return least, least
	case to == "":
		return least, Unbounded
	}
	return least, most
}

// verbatim makes one box of the source from first on.
func (r *body) verbatim(first *term) Expression {
	span := r.since(first)
	if r.failed {
		return Expression{}
	}
	return r.leaf(Special, r.Text[span.Start:span.End], span)
}

func (r *body) repeat(item Expression, least, most int, first *term) Expression {
	return Expression{Kind: Repeat, Items: []Expression{item}, Min: least, Max: most, Span: r.since(first)}
}

// suffixed reads an item and its operators: one in PEG, and any number in EBNF.
func (r *body) suffixed() Expression {
	first, depth := r.next(), r.depth
	e := r.primary()
	for more := true; more; more = r.notation == ebnf {
		operator := r.next()
		if r.take("?*+-") == 0 {
			break
		}
		switch r.enter(); operator.Value {
		case "?":
			e = r.repeat(e, 0, 1, first)
		case "*":
			e = r.repeat(e, 0, Unbounded, first)
		case "+":
			e = r.repeat(e, 1, Unbounded, first)
		default:
			r.primary()
			e = Expression{Kind: Sequence, Items: []Expression{e, r.verbatim(operator)}, Span: r.since(first)}
		}
	}
	r.depth = depth
	return e
}

func (r *body) primary() Expression {
	t := r.next()
	kind, text := Terminal, t.Value
	switch {
	case t.kind == syntax.String:
		text = r.unquote(t.Value)
	case t.kind == syntax.Word:
		kind = NonTerminal
	case t.kind == syntax.Text:
		kind, text = Special, strings.TrimSpace(text[1:len(text)-1])
	case t.kind == syntax.Symbol && text == ".":
		kind = Special
	case t.kind == syntax.Data:
	case r.take("([{") != 0:
		return r.group(t)
	default:
		r.fail("a name, a quoted string or an opening bracket")
		return Expression{}
	}
	r.at++
	return r.leaf(kind, text, t.Span)
}

func (r *body) group(open *term) Expression {
	r.enter()
	e := r.choice()
	r.depth--
	switch open.Value {
	case "[":
		r.close(open, "]")
		return r.repeat(e, 0, 1, open)
	case "{":
		r.close(open, "}")
		return r.repeat(e, 0, Unbounded, open)
	}
	r.close(open, ")")
	return e
}

// unquote leaves escapes such as \n as they are, which is how a reader knows them.
func (r *body) unquote(quoted string) string {
	text := quoted[1 : len(quoted)-1]
	if r.notation == abnf || !strings.Contains(text, `\`) {
		return text
	}
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, "'").Replace(text)
}
