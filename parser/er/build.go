package er

import (
	"strings"

	"github.com/undine/undine/internal/grow"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

type builder struct {
	*syntax.Reader
	uml.Styles
	diagram   *Diagram
	ids       map[string]int
	subgraphs uml.Blocks[int]
	body      body
	reviewed  int // the end of the last line that was checked for stray text
	// openings is made by opensALine.
	openings map[string]bool
}

// body is the block of attributes that is being read.
type body struct {
	open   bool
	entity int
	opener ast.Span
}

// nameOf splits an entity's token into its name and its classes.
func nameOf(t syntax.Token) (name ast.Text, classes string) {
	name = syntax.TextOf(t)
	if quoted, ok := strings.CutPrefix(name.Value, `"`); ok {
		name.Value, classes, _ = strings.Cut(quoted, `"`)
		_, classes, _ = strings.Cut(classes, ":::")
		return name, classes
	}
	name.Value, classes, _ = strings.Cut(name.Value, ":::")
	name.Value = strings.TrimSpace(name.Value)
	return name, classes
}

// find returns the index of the entity that a token names, which it adds if it is new.
func (b *builder) find(t syntax.Token, subgraph *int) int {
	name, classes := nameOf(t)
	i, known := b.ids[name.Value]
	if !known {
		b.AddNodes(1)
		i = len(b.diagram.Entities)
		b.ids[name.Value] = i
		b.diagram.Entities = grow.Append(b.diagram.Entities, Entity{ID: name.Value, Label: name, Parent: Root, Span: b.Statement()})
	}
	entity := &b.diagram.Entities[i]
	// A subgraph stays where it was opened, so that none can come to hold itself.
	if subgraph != nil && entity.Parent == Root && !entity.Subgraph {
		entity.Parent = *subgraph
	}
	if classes != "" {
		entity.AddClass(uml.ClassNames(classes)...)
	}
	return i
}

func (b *builder) relationship(*relationshipStatement) {
	tokens := b.Tokens()
	from, arrow, to, label := tokens[0], tokens[1], tokens[2], tokens[4]
	r, _ := readArrow(b.Text[arrow.Pos.Offset:])
	r.From.Entity, r.To.Entity = b.find(from, b.subgraphs.Top()), b.find(to, b.subgraphs.Top())
	r.Label, r.Span = syntax.TextOf(label), b.Statement()
	if b.AddEdges(1) {
		b.diagram.Relationships = grow.Append(b.diagram.Relationships, r)
	}
	b.reviewLine()
}

func (b *builder) entity(*entityStatement) {
	i := b.find(b.Token(0), b.subgraphs.Top())
	entity := &b.diagram.Entities[i]
	if alias := b.After("["); syntax.Has(alias) {
		entity.Label, _ = nameOf(alias)
		entity.AddClass(uml.ClassNames(strings.TrimPrefix(b.First(syntax.Data).Value, ":::"))...)
	}
	if b.body.open {
		b.body.entity, entity.Span = i, b.Statement()
	} else {
		b.reviewLine()
	}
}

func (b *builder) attribute(*attributeStatement) {
	if b.body.entity == Root {
		return
	}
	word := func(t syntax.Token) string { return uml.Generics(strings.ReplaceAll(t.Value, "`", "")) }
	tokens := b.Tokens()
	a := Attribute{Type: word(tokens[0]), Name: word(tokens[1]), Span: b.Statement()}
	for _, t := range tokens[2:] {
		if t.Type == syntax.String {
			a.Comment = syntax.TextOf(t)
		} else if a.Keys = t.Value; len(t.Value) > len("PK") {
			a.Keys = strings.Join(uml.ClassNames(t.Value), ", ")
		}
	}
	entity := &b.diagram.Entities[b.body.entity]
	entity.Attributes = append(entity.Attributes, a)
	b.reviewAttribute(tokens[0].Pos.Offset, tokens[1].Pos.Offset)
}

func (b *builder) subgraph(s *subgraphStatement) {
	i := b.find(s.Name, b.subgraphs.Outer())
	entity := &b.diagram.Entities[i]
	if syntax.Has(s.Title) {
		entity.Label = ast.Text{Value: syntax.Unquote(s.Title.Value), Span: syntax.SpanOf(s.Title)}
	}
	entity.Subgraph, entity.Span = true, b.Statement()
	*b.subgraphs.Top() = i
}

func (b *builder) close(*closeStatement) {
	if b.body.open {
		b.body.open = false
	} else {
		b.subgraphs.Close(b.Reader)
	}
}

func (b *builder) direction(s *uml.DirectionStatement) {
	if top := b.subgraphs.Top(); top == nil {
		b.diagram.Direction = s.Direction()
	} else if *top != Root {
		b.diagram.Entities[*top].Direction = s.Direction()
	}
}

func (b *builder) finish() {
	if b.body.open && !b.Stopped() {
		uml.Unclosed(b.Reader, b.body.opener, "}", len(b.Text))
	}
	b.subgraphs.Finish(b.Reader, "end")
	entities := b.diagram.Entities
	for _, entity := range entities {
		for above, depth := entity.Parent, 1; above != Root && b.Nest(depth); depth++ {
			above = entities[above].Parent
		}
		if entity.Subgraph && entity.Attributes != nil {
			b.Warnf(entity.Attributes[0].Span, "shared-name", "%s is a subgraph, so these attributes are not drawn", syntax.Excerpt(entity.ID))
		}
	}
	b.diagram.ClassDefs = b.ApplyStyles(b.Reader, b.ids, func(i int) (*ast.Styling, *ast.Link) {
		return &entities[i].Styling, nil
	})
}
