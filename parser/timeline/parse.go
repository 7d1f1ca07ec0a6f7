package timeline

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// A line such as `2004 : Launch : Funding` is three statements.
type periodStatement struct {
	Shape struct{} `parser:"Text"`
}

type eventStatement struct {
	Shape struct{} `parser:"':' Text"`
}

type sectionStatement struct {
	Name syntax.Token `parser:"'section' @Text"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).period, example),
			syntax.On((*builder).event, example),
			syntax.On((*builder).section, "section Early years"),
			syntax.Titles[*builder](),
		},
	}
})

const example = "2004 : Launch : First customer"

// Parse reads the body of a timeline for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{Direction: ast.LeftRight}}
	r.Begin(&b.diagram.Meta)
	b.direction()
	grammar().Run(b)
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram *Diagram
	latest  *Period
}

func (b *builder) direction() {
	b.SkipSpace()
	word := ast.Span{Start: b.Pos, End: b.Pos + len("TD")}
	switch {
	case b.AtWordFold("TD"):
		b.diagram.Direction, b.Pos = ast.TopDown, word.End
	case b.AtWordFold("LR"):
		b.Pos = word.End
	case b.AtWordFold("TB"):
		b.Warnf(word, "bad-direction", "TB is drawn as a period; a timeline's direction is LR or TD").Suggest("write TD", word, "TD")
	}
}

func (b *builder) lex() {
	switch {
	case b.Peek() == ':':
		b.lexEvent()
	case !b.More() || b.SkipHashComment() || b.RejectHeader("timeline") || b.LexAccessibility():
	case b.LexLead("title"):
		b.EmitTo(syntax.Text, b.LineEnd())
	case b.LexLead("section"):
		if b.EmitTo(syntax.Text, b.Find(":")); b.Peek() == ':' {
			b.checkSectionColon()
		}
	default:
		b.EmitTo(syntax.Text, b.Find("#:"))
		b.SkipHashComment()
	}
}

// endsText reports whether the byte at an offset is a colon before white space.
func (b *builder) endsText(at int) bool {
	return b.Text[at] == ':' && b.SpaceAt(at+1)
}

func (b *builder) lexEvent() {
	colon := b.Pos
	if !b.endsText(colon) {
		b.rejectTightColon()
		return
	}
	b.LexSymbol(":")
	if b.SkipSpace(); b.Peek() == '\n' && !b.continueBelow(colon) {
		return
	}
	end := b.Pos
	for end < len(b.Text) && b.Text[end] != '\n' && !b.endsText(end) {
		end++
	}
	if !b.EmitTo(syntax.Text, end) {
		b.EmitValue(syntax.Text, "", end, end)
	}
}

func (b *builder) section(s *sectionStatement) {
	if b.AddNodes(1) {
		b.diagram.Sections = append(b.diagram.Sections, Section{Name: syntax.TextOf(s.Name), Span: b.Statement()})
	}
}

func (b *builder) period(*periodStatement) {
	d := b.diagram
	if !b.AddNodes(1) {
		return
	}
	if len(d.Sections) == 0 {
		d.Sections = []Section{{}}
	}
	section := &d.Sections[len(d.Sections)-1]
	section.Periods = append(section.Periods, Period{Name: syntax.TextOf(b.Token(0))})
	b.latest = &section.Periods[len(section.Periods)-1]
	b.checkWideColon(b.latest.Name)
}

func (b *builder) event(*eventStatement) {
	switch text := b.Token(1); {
	case b.latest == nil:
		b.Errorf(b.Statement(), "no-period", "an event needs a period before it, as in: %s", example)
	case text.Value != "" && b.AddNodes(1):
		b.latest.Events = append(b.latest.Events, syntax.TextOf(text))
	}
}
