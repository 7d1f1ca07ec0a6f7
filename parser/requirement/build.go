package requirement

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

type builder struct {
	*syntax.Reader
	uml.Styles
	diagram *Diagram
	names   map[string]int
	ends    [][2]ast.Text // the names at the ends of each relation

	opener  ast.Span // of the open block, if there is one
	current *Box     // takes the block's fields
}

func (b *builder) inBlock() bool { return b.opener != ast.Span{} }

// open starts a block, even for a faulty statement, so that its lines are not faults too.
func (b *builder) open() {
	b.checkClosed()
	b.opener, b.current = b.Statement(), &Box{}
}

// checkClosed reports a block that is still open at the current statement.
func (b *builder) checkClosed() {
	if b.inBlock() {
		uml.Unclosed(b.Reader, b.opener, "}", b.Statement().Start)
		b.opener = ast.Span{}
	}
}

func (b *builder) box(s *boxStatement) {
	name := syntax.TextOf(s.Name)
	*b.current = Box{Name: name, Kind: s.Kind.Value, Span: b.Statement()}
	b.current.AddClass(uml.ClassNames(s.Classes.Value)...)
	if first, known := b.names[name.Value]; !known {
		b.names[name.Value] = len(b.diagram.Boxes)
	} else if (b.diagram.Boxes[first].Kind == Element) == (s.Kind.Value == Element) {
		b.Warnf(name.Span, "duplicate-id", "%s is already defined, so this block is not drawn", syntax.Excerpt(name.Value))
		return
	} else if s.Kind.Value != Element {
		b.names[name.Value] = len(b.diagram.Boxes)
	}
	b.AddNodes(1)
	b.diagram.Boxes = append(b.diagram.Boxes, *b.current)
	b.current = &b.diagram.Boxes[len(b.diagram.Boxes)-1]
}

func (b *builder) field(*fieldStatement) {
	given := b.Token(2)
	key, value := syntax.TextOf(b.Token(0)), syntax.TextOf(given)
	if !b.inBlock() {
		b.Errorf(key.Span, "misplaced-field", "a field belongs between the { and } of a requirement or an element")
		return
	}
	field, choices := b.current.field(key.Value)
	switch ofElement := field == &b.current.Type || field == &b.current.DocRef; {
	case b.current.Kind != "" && ofElement != (b.current.Kind == Element):
		b.Errorf(key.Span, "misplaced-field", "a requirement has the fields id, text, risk and verifyMethod; an element has type and docRef")
	case choices != nil && (given.Type != syntax.Keyword || !slices.Contains(choices, value.Value)):
		d := b.Errorf(value.Span, "bad-value", "%s must be one of: %s", key.Value, strings.Join(choices, ", "))
		if slices.Contains(choices, strings.ToLower(value.Value)) {
			d.Suggest("remove the quotes", value.Span, value.Value)
		}
	case choices == nil && given.Type == syntax.Keyword:
		b.explain(given, b.Errorf(value.Span, "", ""))
	case field.Value != "":
		b.Warnf(key.Span, "duplicate-field", "%s is already given, so this one is not drawn", key.Value)
	default:
		*field = value
	}
}

// field returns the field of this name, and its values if they are fixed.
func (x *Box) field(name string) (field *ast.Text, choices []string) {
	switch name {
	case "id":
		return &x.ID, nil
	case "text":
		return &x.Text, nil
	case "risk":
		return &x.Risk, risks
	case "verifyMethod":
		return &x.Verification, methods
	case "type":
		return &x.Type, nil
	}
	return &x.DocRef, nil
}

func (b *builder) close(*closeStatement) {
	if !b.inBlock() {
		uml.StrayCloser(b.Reader)
	}
	b.opener = ast.Span{}
}

func (b *builder) relation(s *relationStatement) {
	b.checkClosed()
	from, to := syntax.TextOf(s.Left), syntax.TextOf(s.Right)
	if syntax.Has(s.Backward) {
		from, to = to, from
	}
	b.AddEdges(1)
	b.ends = append(b.ends, [2]ast.Text{from, to})
	b.diagram.Relations = append(b.diagram.Relations, Relation{Kind: s.Forward.Value + s.Backward.Value, Span: b.Statement()})
}

func (b *builder) classed(s *classedStatement) {
	b.AssignClass(&syntax.ClassStatement{IDs: s.Name, Names: s.Classes})
}

func (b *builder) direction(s *uml.DirectionStatement) { b.diagram.Direction = s.Direction() }

func (b *builder) finish() {
	if b.inBlock() && !b.Stopped() {
		uml.Unclosed(b.Reader, b.opener, "}", len(b.Text))
	}
	unknown := func(name ast.Text) { uml.WarnUnknown(b.Reader, name) }
	b.diagram.Relations = uml.Resolve(b.diagram.Relations, b.ends, b.names, unknown, func(r *Relation, from, to int) { r.From, r.To = from, to })
	b.diagram.ClassDefs = b.ApplyStyles(b.Reader, b.names, func(i int) (*ast.Styling, *ast.Link) {
		return &b.diagram.Boxes[i].Styling, nil
	})
}
