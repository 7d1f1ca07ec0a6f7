package journey

import (
	"math"
	"strconv"
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// The Data of a task is its score and, after another colon, its actors.
type taskStatement struct {
	Shape struct{} `parser:"Text ':' Data"`
}

type sectionStatement struct {
	Name syntax.Token `parser:"'section' @Text"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).task, taskExample),
			syntax.On((*builder).section, "section Checkout"),
			syntax.Titles[*builder](),
		},
	}
})

const taskExample = "Pay the bill: 3: Guest, Waiter"

// Parse reads the body of a user journey for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram *Diagram
}

func (b *builder) lex() {
	switch {
	case !b.More() || b.SkipHashComment() || b.RejectHeader("journey") || b.LexAccessibility():
		return
	case b.LexLead("title"):
		b.EmitTo(syntax.Text, b.Find("#;"))
	case b.LexLead("section"):
		b.EmitTo(syntax.Text, b.Find("#:;"))
	default:
		b.EmitTo(syntax.Text, b.Find("#:;"))
		if scored := b.LexSymbol(":") && b.EmitTo(syntax.Data, b.Find("#;")); !scored && b.Peek() != ';' {
			b.rejectUnscored()
			return
		}
	}
	if !b.SkipHashComment() && b.Peek() != '\n' {
		b.rejectPunctuation()
	}
}

func (b *builder) section(s *sectionStatement) {
	if b.AddNodes(1) {
		b.diagram.Sections = append(b.diagram.Sections, Section{Name: syntax.TextOf(s.Name), Span: b.Statement()})
	}
}

func (b *builder) task(*taskStatement) {
	name := b.Token(0)
	score, rest := field(b.Token(2))
	actors, extra := field(rest)
	task := Task{Name: syntax.TextOf(name), Score: number(score.Value), ScoreText: syntax.TextOf(score), Span: b.Statement()}
	task.Actors = syntax.Names(actors)
	if math.IsNaN(task.Score) {
		b.warnScore(name, score, actors)
	} else if extra.Value != "" {
		d := b.Warnf(syntax.SpanOf(extra), "extra-field", "text after a third colon is not drawn; actors are parted by commas")
		d.Suggest("part the actors with commas", syntax.SpanOf(rest), strings.ReplaceAll(rest.Value, ":", ","))
	}
	if !b.AddNodes(1 + len(task.Actors)) {
		return
	}
	d := b.diagram
	if len(d.Sections) == 0 {
		d.Sections = []Section{{}}
	}
	section := &d.Sections[len(d.Sections)-1]
	section.Tasks = append(section.Tasks, task)
}

// field splits a token at its first colon.
func field(t syntax.Token) (first, rest syntax.Token) {
	first, rest = t, t
	first.Value, rest.Value, _ = strings.Cut(t.Value, ":")
	first.Pos.Column = t.Pos.Offset + len(first.Value)
	rest.Pos.Offset = t.Pos.Column - len(rest.Value)
	return first, rest
}

// number returns the value of a score, or NaN.
func number(text string) float64 {
	const greatest = 1e9
	if n, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil && math.Abs(n) <= greatest {
		return n
	}
	return math.NaN()
}
