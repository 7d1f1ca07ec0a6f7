package c4

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// Parse reads the body of a C4 diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}, ids: map[string]int{}}
	r.Begin(&b.diagram.Meta)
	if view, classic := strings.CutPrefix(r.Meta.Header.Value, "C4"); classic {
		b.parseClassic(strings.ToLower(view))
	} else {
		b.parseBeta()
	}
	return b.diagram
}

// builder has what both grammars need.
type builder struct {
	*syntax.Reader
	diagram *Diagram
	ids     map[string]int
	blocks  uml.Blocks[int]
	ends    [][2]ast.Text // the ids at the ends of each relation
	updates []call        // the Update macros, which may come before what they name
}

type closeStatement struct {
	Brace syntax.Token `parser:"@'}'"`
}

func (b *builder) close(*closeStatement) { b.blocks.Close(b.Reader) }

func (b *builder) direction(s *uml.DirectionStatement) { b.diagram.Direction = s.Direction() }

// lexOpen scans a {. It opens a block even for a faulty statement, so that its } is no fault too.
func (b *builder) lexOpen() bool {
	found := b.LexSymbol("{")
	if found {
		b.blocks.Open(b.Reader, Root)
	}
	return found
}

// add adds an element. If opens is set, the innermost block is its own.
func (b *builder) add(element Element, opens bool) {
	holder := b.blocks.Top()
	if opens {
		*holder, holder = len(b.diagram.Elements), b.blocks.Outer()
	}
	if element.Parent, element.Span = Root, b.Statement(); holder != nil && *holder != Root {
		element.Parent = *holder
		b.diagram.Elements[*holder].Boundary = true
	}
	b.AddNodes(1)
	b.ids[element.ID] = len(b.diagram.Elements)
	b.diagram.Elements = append(b.diagram.Elements, element)
}

func (b *builder) relate(relation Relation, from, to ast.Text) {
	b.AddEdges(1)
	relation.Span = b.Statement()
	b.ends = append(b.ends, [2]ast.Text{from, to})
	b.diagram.Relations = append(b.diagram.Relations, relation)
}

// resolve finds the ends of the relations, and leaves out those that have none.
func (b *builder) resolve() {
	b.blocks.Finish(b.Reader, "}")
	explained := b.Failed()
	unknown := func(id ast.Text) {
		if !explained {
			b.Errorf(id.Span, "unknown-id", "no element is called %s", syntax.Excerpt(id.Value))
		}
	}
	b.diagram.Relations = uml.Resolve(b.diagram.Relations, b.ends, b.ids, unknown, func(r *Relation, from, to int) { r.From, r.To = from, to })
}
