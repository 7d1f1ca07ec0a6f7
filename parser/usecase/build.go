package usecase

import (
	"cmp"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/syntax"
)

type builder struct {
	*syntax.Reader
	*Diagram
	index    map[string]int // of Elements, by id
	edges    map[string]int // of Relations, by id
	declared []bool         // parallel to Elements
	// inside is the open boundary, or Outside, and broken counts those that
	// could not open, whose ends are no further errors.
	inside, broken int
	// later holds what may name an element before its declaration.
	later     []func()
	pathBytes int
	// markdownOver is set once no Markdown string is found to end in the rest of the text.
	markdownOver bool
}

var kindNames = [...]string{UseCase: "a use case", Actor: "an actor", Boundary: "a system boundary", Table: "a JSON table"}

// idOf returns the id that a name gives: itself, or one made from a string.
func idOf(name syntax.Token) string {
	return strings.Map(func(c rune) rune {
		if syntax.IsASCIIWordRune(c) {
			return c
		}
		return '_'
	}, syntax.TextOf(name).Value)
}

// mention returns the element with this name, which is a use case until it is declared.
func (b *builder) mention(name syntax.Token) int {
	id := idOf(name)
	i, known := b.index[id]
	if !known {
		b.AddNodes(1)
		i, b.index[id] = len(b.Elements), len(b.Elements)
		b.Elements = append(b.Elements, Element{ID: id, Span: b.Statement(), Label: syntax.TextOf(name), Parent: Outside})
		b.declared = append(b.declared, false)
	}
	return i
}

// declare applies an item to its element, unless that contradicts an earlier one.
func (b *builder) declare(it *item, kind Kind) (int, bool) {
	i := b.mention(it.Name)
	e, label := &b.Elements[i], syntax.TextOf(it.Name)
	if syntax.Has(it.Label) {
		label = labelOf(it.Label)
	}
	if conflict := b.conflict(i, it, kind, label); conflict != "" {
		b.Errorf(syntax.SpanOf(it.Name), "conflicting-declaration", "%s %s", syntax.Excerpt(e.ID), conflict)
		return i, false
	}
	if !b.declared[i] {
		e.Kind, e.Span, e.Label, b.declared[i] = kind, b.Statement(), label, true
	}
	if kind == UseCase && strings.HasPrefix(it.Label.Value, "[") {
		e.Type = "rect"
	}
	if b.inside != Outside {
		e.Parent = b.inside
	}
	e.Stereotype = cmp.Or(it.Stereotype.Value, e.Stereotype)
	for _, class := range syntax.Names(it.Classes) {
		e.AddClass(class.Value)
	}
	b.apply(e, it.Settings)
	return i, true
}

// conflict says why an item cannot declare the i-th element, or returns "".
func (b *builder) conflict(i int, it *item, kind Kind, label ast.Text) string {
	switch e := &b.Elements[i]; {
	case it.Name.Type == syntax.String && syntax.Has(it.Label):
		return `is in quotes, so it is its own label; an id with a label looks like Login("Log in")`
	case kind == Actor && strings.HasPrefix(it.Label.Value, "["):
		return "is an actor, whose label goes in round brackets"
	case kind == Boundary && syntax.Has(it.Stereotype):
		return "is a system boundary, which has no stereotype"
	case !b.declared[i]:
		return ""
	case e.Kind != kind || kind == Table:
		return "is already declared as " + kindNames[e.Kind]
	case it.Name.Type == syntax.String:
		return "is already declared; an id made from a string must be new"
	case e.Label.Value != label.Value:
		return "already has the label " + syntax.Excerpt(e.Label.Value)
	case e.Parent != Outside && b.inside != Outside && e.Parent != b.inside:
		return "is already in another system boundary"
	case e.Stereotype != "" && syntax.Has(it.Stereotype) && e.Stereotype != it.Stereotype.Value:
		return "already has the stereotype " + syntax.Excerpt(e.Stereotype)
	}
	return ""
}

// topLevel reports a statement that a boundary cannot hold.
func (b *builder) topLevel() bool {
	if b.inside != Outside {
		b.Errorf(b.Statement(), "inside-boundary", "a system boundary holds only actors and use cases; this goes after its end")
	}
	return b.inside == Outside
}

func (b *builder) element(s *elementStatement) {
	it := &s.Source
	onlySettings := len(it.Settings) > 0 && !syntax.Has(it.Label) && !syntax.Has(it.Stereotype) && !syntax.Has(it.Classes)
	switch {
	case s.Relation != nil:
		b.relate(b.endpoint(it), s.Relation)
	case onlySettings && b.inside == Outside:
		b.later = append(b.later, func() { b.configure(it) })
	default:
		b.declare(it, UseCase)
	}
}

// endpoint returns the element at one end of a relation, which the item declares
// only if it has more than a name.
func (b *builder) endpoint(it *item) int {
	if syntax.Has(it.Label) || len(it.Settings) > 0 || syntax.Has(it.Stereotype) {
		i, _ := b.declare(it, UseCase)
		return i
	}
	if syntax.Has(it.Classes) {
		b.Errorf(syntax.SpanOf(it.Classes), "class-on-mention", "::: belongs where an element is declared; here use a class statement")
	}
	return b.mention(it.Name)
}

func (b *builder) actor(s *actorStatement) {
	first, _ := b.declare(&s.First, Actor)
	for i := range s.More {
		b.declare(&s.More[i], Actor)
	}
	if s.Relation != nil {
		b.relate(first, s.Relation)
	}
}

func (b *builder) relate(from int, s *relation) {
	if !b.topLevel() || !b.AddEdges(1) {
		return
	}
	r := Relation{ID: s.ID.Value, Span: b.Statement(), From: from, To: b.endpoint(&s.Target), Label: labelOf(s.Label)}
	switch r.Arrow = arrowOf(s.Arrow.Value, s.Closing.Value); {
	case s.Meaning.Value == "include":
		r.Meaning = Include
	case s.Meaning.Value == "extend":
		r.Meaning = Extend
	case s.Arrow.Value == "--|>":
		r.Meaning = Generalization
	case s.Closing.Value == "--|>" || r.Head != figure.NoTip && r.Tail != figure.NoTip:
		b.Errorf(syntax.SpanOf(s.Closing), "wrong-arrow", `a labelled arrow looks like -- "text" --> or <-- "text" --`)
	}
	if _, taken := b.edges[r.ID]; taken {
		b.Errorf(syntax.SpanOf(s.ID), "conflicting-declaration", "another relation is already called %s", syntax.Excerpt(r.ID))
	} else if r.ID != "" {
		b.edges[r.ID] = len(b.Relations)
	}
	b.Relations = append(b.Relations, r)
}

// arrowOf reads an arrow, or the halves of one. That of an include or an extend is empty.
func arrowOf(first, second string) figure.Arrow {
	if first == "" {
		return figure.Arrow{Stroke: figure.Dotted, Head: figure.Point, Length: 1}
	}
	last := cmp.Or(second, first)
	tips := [...]figure.Tip{figure.NoTip, figure.Point, figure.Dot, figure.Cross}
	return figure.Arrow{
		Tail: tips[1+strings.IndexByte("<ox", first[0])], Head: tips[1+strings.IndexByte(">ox", last[len(last)-1])],
		Length: uint8(min(strings.Count(last, "-")-1, 10)),
	}
}

func (b *builder) boundary(s *boundaryStatement) {
	if b.topLevel() {
		if i, ok := b.declare(&s.Item, Boundary); ok {
			b.inside = i
			return
		}
	}
	b.broken++
}

func (b *builder) end(s *endStatement) {
	switch at := syntax.SpanOf(s.Keyword); {
	case b.broken > 0:
		b.broken--
	case b.inside == Outside:
		b.Errorf(at, "stray-end", "there is no open system boundary for this end to close").Suggest("remove the end", at, "")
	default:
		b.inside = Outside
	}
}

func (b *builder) direction(s *directionStatement) {
	if b.topLevel() {
		b.Direction = ast.ParseDirection(s.Name.Value)
	}
}

func (b *builder) classDef(s *syntax.ClassDefStatement) {
	if b.topLevel() {
		b.ClassDefs.Define(s.Names.Value, declarations(s.CSS))
	}
}
