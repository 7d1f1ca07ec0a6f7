package railroad

import "github.com/undine/undine/parser/internal/syntax"

// function is one of those of the notation of calls.
type function struct {
	name     string
	kind     Kind
	min, max int
}

var functions = [...]function{
	{name: "terminal", kind: Terminal},
	{name: "nonterminal", kind: NonTerminal},
	{name: "special", kind: Special},
	{name: "sequence", kind: Sequence},
	{name: "choice", kind: Choice},
	{"optional", Repeat, 0, 1},
	{"zeroOrMore", Repeat, 0, Unbounded},
	{"oneOrMore", Repeat, 1, Unbounded},
}

func functionCalled(name string) *function {
	for i := range functions {
		if functions[i].name == name {
			return &functions[i]
		}
	}
	return nil
}

// call reads an expression such as `optional(terminal("-"))`.
func (r *body) call() Expression {
	name := r.next()
	f := functionCalled(name.Value)
	if f == nil {
		r.fail("terminal, nonterminal, special, sequence, choice, optional, zeroOrMore or oneOrMore")
		return Expression{}
	}
	r.at++
	open := r.next()
	if r.take("(") == 0 {
		r.fail("(")
	}
	r.enter()
	var e Expression
	switch argument := r.next(); {
	case f.kind == Repeat:
		e = r.repeat(r.call(), f.min, f.max, name)
	case f.kind == Sequence || f.kind == Choice:
		e = r.list(f.kind, (*body).call, func(r *body) bool { return r.take(",") != 0 })
	case argument.kind == syntax.String:
		r.at++
		e = r.leaf(f.kind, r.unquote(argument.Value), argument.Span)
	default:
		r.fail("a quoted string")
	}
	r.depth--
	r.close(open, ")")
	e.Span = r.since(name)
	return e
}
