package c4

import (
	"slices"
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// elementStatement is `container api "API" "Serves orders" "Go" :::tag {`. Data is a run of tags.
type elementStatement struct {
	Kind        syntax.Token `parser:"@Node"`
	ID          syntax.Token `parser:"@Word"`
	Label       syntax.Token `parser:"@String"`
	Description syntax.Token `parser:"@String?"`
	Technology  syntax.Token `parser:"@String?"`
	Instances   syntax.Token `parser:"('instances' @String)?"`
	Tags        syntax.Token `parser:"@Data?"`
	Open        syntax.Token `parser:"@'{'?"`
}

type relationStatement struct {
	From       syntax.Token `parser:"@Word"`
	Arrow      syntax.Token `parser:"@Arrow"`
	To         syntax.Token `parser:"@Word"`
	Label      syntax.Token `parser:"(':' @String"`
	Technology syntax.Token `parser:" @String?)?"`
	Tags       syntax.Token `parser:"@Data?"`
}

type stepStatement struct {
	Step     syntax.Token      `parser:"@Number ':'"`
	Relation relationStatement `parser:"@@"`
}

type legendStatement struct {
	State syntax.Token `parser:"'legend' @('on' | 'off')"`
}

var betaGrammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lexBeta,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).betaElement, `container api "API" "Serves orders" "Go"`),
			syntax.On((*builder).betaRelation, `web --> api : "Calls" "HTTPS"`),
			syntax.On((*builder).step, `1: web --> api : "Calls"`),
			syntax.On((*builder).close, "}"),
			syntax.On((*builder).direction, uml.DirectionExample),
			syntax.On((*builder).legend, "legend off"),
			syntax.On((*builder).style, "style store fill:#1f2937, shape:cylinder"),
			syntax.Titles[*builder](),
		},
	}
})

func (b *builder) parseBeta() {
	b.diagram.View, b.diagram.Legend = "context", true
	b.SkipSpace()
	start := b.Pos
	if view := b.SkipWhile(syntax.IsWordRune); slices.Contains([]string{"context", "container", "component", "dynamic", "deployment"}, view) {
		b.diagram.View = view
	} else if view != "" {
		b.Errorf(ast.Span{Start: start, End: b.Pos}, "unknown-view", "c4-beta is followed by context, container, component, dynamic or deployment")
	}
	uml.EndHeader(b.Reader, "")
	betaGrammar().Run(b)
	b.resolve()
	for i := range b.diagram.Elements {
		e := &b.diagram.Elements[i]
		for _, class := range append([]string{string(e.Kind)}, e.Classes...) {
			for _, d := range b.diagram.ClassDefs[class] {
				if d.Property == "shape" {
					e.reshape(d.Value)
				}
			}
		}
	}
}

func (b *builder) lexBeta() {
	switch {
	case !b.More(), b.LexTitle("%"), b.LexAccessibility():
	case b.At("direction") && uml.LexDirection(b.Reader, false):
	case b.LexKeyword("style"):
		b.LexStyling()
	default:
		b.LexKeyword("legend")
		for b.More() && !uml.Overlong(b.Reader) {
			_ = b.LexOne(syntax.Arrow, "<-->", "-->", "<--", "---") || b.lexTags() || b.LexSymbol(":}") || b.lexID() ||
				b.LexString(syntax.SingleQuotes|syntax.Backslashes) || b.lexBody() || b.LexBad()
		}
	}
}

// lexBody scans a {, and passes over a body that is empty.
func (b *builder) lexBody() bool {
	start := b.Pos
	if b.Skip("{") && b.More() && b.Skip("}") {
		return true
	}
	b.Pos = start
	return b.lexOpen()
}

func (b *builder) skipID() string {
	return b.SkipWhile(func(c rune) bool {
		return c < 0x80 && syntax.IsWordByte(byte(c)) || c == '-' && syntax.IsWordByte(b.PeekAt(1))
	})
}

// lexID scans an id. The first of a statement may be a step or a kind of element instead.
func (b *builder) lexID() bool {
	id := b.skipID()
	if id == "" {
		return false
	}
	kind, after := syntax.Word, strings.TrimLeft(b.Rest(), " \t")
	switch {
	case len(b.Tokens()) > 0:
	case strings.Trim(id, "0123456789") == "" && strings.HasPrefix(after, ":"):
		kind = syntax.Number
	case slices.Contains([]Kind{Person, System, Container, Component, Group, Node, Infrastructure}, Kind(id)) && !strings.HasPrefix(after, "-") && !strings.HasPrefix(after, "<"):
		kind = syntax.Node
	}
	b.Emit(kind, b.Pos-len(id))
	return true
}

func (b *builder) lexTags() bool {
	start, end := b.Pos, b.Pos
	for b.Skip(":::") && b.skipID() != "" {
		end = b.Pos
		b.SkipSpace()
	}
	if b.Pos = end; end > start {
		b.Emit(syntax.Data, start)
	}
	return end > start
}

func tagsOf(t syntax.Token) (styling ast.Styling) {
	styling.AddClass(uml.ClassNames(strings.ReplaceAll(t.Value, ":::", " "))...)
	return styling
}

func (b *builder) betaElement(s *elementStatement) {
	e := Element{
		ID: s.ID.Value, Kind: Kind(s.Kind.Value), Styling: tagsOf(s.Tags),
		Label: syntax.Unescaped(s.Label), Description: syntax.Unescaped(s.Description), Technology: syntax.Unescaped(s.Technology), Instances: syntax.Unescaped(s.Instances),
	}
	e.External, e.Boundary = slices.Contains(e.Classes, "external"), e.Kind == Group || e.Kind == Node
	if e.Technology.Value != "" && (e.Kind == Person || e.Kind == System) {
		b.Warnf(e.Technology.Span, "ignored-text", "a %s has no technology, so this is not drawn", e.Kind)
		e.Technology = ast.Text{}
	}
	if e.Instances.Value != "" && e.Kind != Node {
		b.Warnf(e.Instances.Span, "ignored-text", "only a deploymentNode has instances, so this is not drawn")
		e.Instances = ast.Text{}
	}
	if _, known := b.ids[e.ID]; known {
		b.Errorf(syntax.SpanOf(s.ID), "duplicate-id", "there is already an element called %s", syntax.Excerpt(e.ID))
		return
	}
	b.add(e, syntax.Has(s.Open))
}

func (b *builder) betaRelation(s *relationStatement) {
	if b.blocks.Top() != nil {
		b.Errorf(b.Statement(), "relation-in-block", "a block holds only elements; put this relation after its }")
	}
	from, to := syntax.TextOf(s.From), syntax.TextOf(s.To)
	if s.Arrow.Value == "<--" {
		from, to = to, from
	}
	b.relate(Relation{
		AtFrom: s.Arrow.Value == "<-->", AtTo: s.Arrow.Value != "---",
		Label: syntax.Unescaped(s.Label), Technology: syntax.Unescaped(s.Technology), Styling: tagsOf(s.Tags),
	}, from, to)
}

func (b *builder) step(s *stepStatement) {
	if b.betaRelation(&s.Relation); b.diagram.View == "dynamic" {
		b.diagram.Relations[len(b.diagram.Relations)-1].Step = s.Step.Value
	} else {
		b.Warnf(syntax.SpanOf(s.Step), "ignored-text", "steps are numbered only in c4-beta dynamic, so this is not drawn")
	}
}

func (b *builder) legend(s *legendStatement) { b.diagram.Legend = s.State.Value == "on" }

func (b *builder) style(s *syntax.StyleStatement) {
	style := ast.ParseStyle(s.CSS.Value)
	for i, d := range style {
		switch {
		case d.Property == "line" && d.Value == "solid":
			style[i] = ast.Declaration{Property: "stroke-dasharray", Value: "0"}
		case d.Property == "line" && d.Value == "dashed":
			style[i] = ast.Declaration{Property: "stroke-dasharray", Value: "6 4"}
		case d.Property == "line" && d.Value == "dotted":
			style[i] = ast.Declaration{Property: "stroke-dasharray", Value: "2 3"}
		}
	}
	if len(style) == 0 {
		b.Errorf(syntax.SpanOf(s.CSS), "bad-style", "a style is a list of key:value, as in: fill:#1f2937, line:dashed")
	}
	b.diagram.ClassDefs.Define(s.IDs.Value, style)
}
