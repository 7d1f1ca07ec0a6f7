package railroad

import (
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

func addRule[E expression](b *builder, s *ruleStatement[E]) {
	name := b.Token(0)
	if _, reserved := function(name.Value); reserved && b.notation == calls {
		b.Errorf(syntax.SpanOf(name), "reserved-word", "%s is a function, and cannot name a rule", name.Value)
	} else if b.AddNodes(1) {
		b.diagram.Rules = append(b.diagram.Rules, Rule{syntax.TextOf(name), s.Body.build(b), b.Statement()})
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
	name, argument := c.Tokens[0], c.Tokens[2]
	span := between(name, c.Tokens[len(c.Tokens)-1])
	switch kind, known := function(name.Value); {
	case !known:
	case kind == Sequence || kind == Choice:
		if len(c.Items) > 0 {
			e := join(kind, buildAll(b, c.Items))
			e.Span = span
			return e
		}
	case kind == Repeat:
		if len(c.Items) == 1 {
			return repeat(c.Items[0].build(b), name.Value, span)
		}
	case argument.Type == syntax.String:
		return Expression{Kind: kind, Text: b.unquote(argument.Value), Span: span}
	}
	b.Errorf(syntax.SpanOf(name), "unexpected-text", "%s", b.misplaced(b.Text[span.Start:span.End]))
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

// ends returns the brackets, or else the atom twice.
func (p *primary[Item]) ends() (first, last syntax.Token) {
	tokens := p.Tokens
	if kind := tokens[0].Type; kind != syntax.Node && kind != syntax.Keyword {
		tokens = tokens[1:] // a count or a lookahead
	}
	if p.Inner != nil {
		return tokens[0], tokens[1+len(p.Inner.Tokens)]
	}
	return tokens[0], tokens[0]
}

func (p *primary[Item]) span() ast.Span { return between(p.ends()) }

func (p *primary[Item]) build(b *builder) Expression {
	first, last := p.ends()
	e := Expression{Kind: Terminal, Text: first.Value, Span: between(first, last)}
	switch {
	case first.Value == "(":
		return p.Inner.build(b)
	case p.Inner != nil:
		return repeat(p.Inner.build(b), first.Value, e.Span)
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
		sign := s.Tokens[0]
		if s.Except == nil {
			e = repeat(e, sign.Value, start.To(syntax.SpanOf(sign)))
			continue
		}
		exception := b.verbatim(syntax.SpanOf(sign).To(s.Except.span()))
		e = Expression{Kind: Sequence, Items: []Expression{e, exception}, Span: start.To(exception.Span)}
	}
	return e
}

func (i abnfItem) build(b *builder) Expression {
	count := i.Tokens[0]
	if count.Type != syntax.Number {
		return i.primary.build(b)
	}
	return repeat(i.primary.build(b), count.Value, syntax.SpanOf(count).To(i.span()))
}

func (i pegItem) build(b *builder) Expression {
	switch first, last := i.Tokens[0], i.Tokens[len(i.Tokens)-1]; {
	case first.Type == syntax.Word:
		return b.verbatim(between(first, last))
	case last.Type == syntax.Text:
		return repeat(i.primary.build(b), last.Value, between(first, last))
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
