package railroad

import (
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

func addRule[E expression](b *builder, s *ruleStatement[E]) {
	if _, reserved := function(s.Name.Value); reserved && b.notation == calls {
		b.Errorf(syntax.SpanOf(s.Name), "reserved-word", "%s is a function, and cannot name a rule", s.Name.Value)
	} else if b.AddNodes(1) {
		b.diagram.Rules = append(b.diagram.Rules, Rule{syntax.TextOf(s.Name), s.Body.build(b), b.Statement()})
	}
}

// function returns the kind of expression that a call makes, if name is that of a function.
func function(name string) (Kind, bool) {
	switch name {
	case "terminal":
		return Terminal, true
	case "nonterminal":
		return NonTerminal, true
	case "special":
		return Special, true
	case "sequence":
		return Sequence, true
	case "choice":
		return Choice, true
	}
	return Repeat, name == "optional" || name == "zeroOrMore" || name == "oneOrMore"
}

func (c call) build(b *builder) Expression {
	span := between(c.Name, c.Close)
	switch kind, known := function(c.Name.Value); {
	case !known:
	case kind == Sequence || kind == Choice:
		if len(c.Items) > 0 {
			e := join(kind, buildAll(b, c.Items))
			e.Span = span
			return e
		}
	case kind == Repeat:
		if len(c.Items) == 1 {
			return repeat(c.Items[0].build(b), c.Name.Value, span)
		}
	case syntax.Has(c.Text):
		return Expression{Kind: kind, Text: b.unquote(c.Text.Value), Span: span}
	}
	b.Errorf(syntax.SpanOf(c.Name), "unexpected-text", "%s", b.misplaced(b.Text[span.Start:span.End]))
	return b.verbatim(span)
}

func between(first, last syntax.Token) ast.Span { return syntax.SpanOf(first).To(syntax.SpanOf(last)) }

func (c choice[Item]) build(b *builder) Expression {
	var options []Expression
	first, next := 0, 0 // the current option's first item, and the next token
	for i := range c.Items {
		next += c.Items[i].tokenCount()
		ends := next == len(c.Tokens)
		if !ends && c.Tokens[next].Type == syntax.Link {
			ends = c.Tokens[next].Value != ","
			next++
		}
		if ends {
			options, first = append(options, join(Sequence, buildAll(b, c.Items[first:i+1]))), i+1
		}
	}
	return join(Choice, options)
}

func buildAll[E expression](b *builder, parts []E) []Expression {
	built := make([]Expression, len(parts))
	for i := range parts {
		built[i] = parts[i].build(b)
	}
	return built
}

// join makes one expression of several. A single one stands for itself.
func join(kind Kind, items []Expression) Expression {
	if len(items) == 1 {
		return items[0]
	}
	return Expression{Kind: kind, Items: items, Span: items[0].Span.To(items[len(items)-1].Span)}
}

func (p primary[Item]) tokenCount() int { return len(p.Tokens) }

func (p *primary[Item]) span() ast.Span {
	if p.Inner != nil {
		return between(p.Open, p.Close)
	}
	return syntax.SpanOf(p.Atom)
}

func (p *primary[Item]) build(b *builder) Expression {
	e := Expression{Kind: Terminal, Text: p.Atom.Value, Span: p.span()}
	switch {
	case p.Open.Value == "(":
		return p.Inner.build(b)
	case p.Inner != nil:
		return repeat(p.Inner.build(b), p.Open.Value, e.Span)
	case e.Text[0] == '"' || e.Text[0] == '\'':
		e.Text = b.unquote(e.Text)
	case e.Text[0] == '?' || e.Text == ".":
		e.Kind, e.Text = Special, strings.TrimSpace(strings.Trim(e.Text, "?"))
	case e.Text[0] != '%':
		e.Kind = NonTerminal
	}
	return e
}

func (i ebnfItem) build(b *builder) Expression {
	e, start := i.primary.build(b), i.span()
	for _, s := range i.Suffixes {
		if s.Except == nil {
			e = repeat(e, s.Sign.Value, start.To(syntax.SpanOf(s.Sign)))
			continue
		}
		exception := b.verbatim(syntax.SpanOf(s.Sign).To(s.Except.span()))
		e = Expression{Kind: Sequence, Items: []Expression{e, exception}, Span: start.To(exception.Span)}
	}
	return e
}

func (i abnfItem) build(b *builder) Expression {
	if !syntax.Has(i.Count) {
		return i.primary.build(b)
	}
	return repeat(i.primary.build(b), i.Count.Value, syntax.SpanOf(i.Count).To(i.span()))
}

func (i pegItem) build(b *builder) Expression {
	span := i.span()
	if syntax.Has(i.Repeat) {
		span = span.To(syntax.SpanOf(i.Repeat))
	}
	switch {
	case syntax.Has(i.Lookahead):
		return b.verbatim(syntax.SpanOf(i.Lookahead).To(span))
	case syntax.Has(i.Repeat):
		return repeat(i.primary.build(b), i.Repeat.Value, span)
	}
	return i.primary.build(b)
}

// repeat repeats an item as often as a function, bracket, operator or count says.
func repeat(item Expression, how string, span ast.Span) Expression {
	e := Expression{Kind: Repeat, Items: []Expression{item}, Max: Unbounded, Span: span}
	switch how {
	case "optional", "[", "?":
		e.Max = 1
	case "zeroOrMore", "{":
	case "oneOrMore", "+":
		e.Min = 1
	default: // 3, *, 1* or 2*4
		from, to, isRange := strings.Cut(how, "*")
		e.Min, _ = strconv.Atoi(from) // nothing is 0, and too much the greatest int
		if !isRange {
			e.Max = e.Min
		} else if to != "" {
			e.Max, _ = strconv.Atoi(to)
		}
	}
	return e
}

// verbatim makes one box of a stretch of the source.
func (b *builder) verbatim(span ast.Span) Expression {
	return Expression{Kind: Special, Text: b.Text[span.Start:span.End], Span: span}
}

// unquote leaves escapes such as \n as they are, which is how a reader knows them.
func (b *builder) unquote(quoted string) string {
	text := quoted[1 : len(quoted)-1]
	if b.notation == abnf || !strings.Contains(text, `\`) {
		return text
	}
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, "'").Replace(text)
}
