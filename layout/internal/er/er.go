// Package er lays out entity relationship diagrams.
package er

import (
	"cmp"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/table"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/er"
)

type schema struct {
	*canvas.Canvas
	*model.Diagram
	graph *graph.Graph
	refs  []graph.Ref
	// plain and least are the look and the smallest size of an entity with no style.
	plain canvas.Look
	least geom.Size
}

// Draw lays out an entity relationship diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("er")
	c.Font.Size = config.Number("fontSize", c.Font.Size, 4, 200)
	s := &schema{Canvas: c, Diagram: d, graph: graph.New(c, graph.Roomy(config)), plain: c.NodeLook()}
	defer s.graph.Release()
	s.graph.Flush = true
	s.plain.Fill, s.plain.Stroke = canvas.PaintOr(config.String("fill", ""), s.plain.Fill), canvas.PaintOr(config.String("stroke", ""), s.plain.Stroke)
	s.least = geom.Size{W: config.Number("minEntityWidth", 88, 0, 2000), H: config.Number("minEntityHeight", 40, 0, 2000)}
	s.graph.Expect(len(d.Entities), len(d.Relationships))
	s.refs = graph.Number(len(d.Entities), func(i int) bool { return d.Entities[i].Subgraph })
	for i := range d.Entities {
		s.addEntity(&d.Entities[i])
	}
	for i := range d.Relationships {
		s.addRelationship(&d.Relationships[i])
	}
	return s.graph.Draw(cmp.Or(d.Direction, ast.ParseDirection(config.String("layoutDirection", ""))))
}

func (s *schema) addEntity(e *model.Entity) {
	element, parent := graph.Element{ID: e.ID, Span: e.Span}, graph.RefAt(s.refs, e.Parent)
	if e.Subgraph {
		look := s.graph.GroupLook().Styled(s.ClassDefs, e.Styling)
		s.graph.AddGroup(graph.Group{Element: element, Parent: parent, Look: look, Title: s.graph.Title(graph.Markdown(e.Label), look), Direction: e.Direction})
		return
	}
	look := graph.Styled(s.plain, s.ClassDefs, e.Styling)
	t := table.New(s.Canvas, look, 1+3*len(e.Attributes))
	t.Least = s.least
	t.Heading(table.Cell{Text: s.Label(graph.Markdown(e.Label), look.Font.With(scene.Bold), 1.5*s.graph.Wrap)})
	row := look.Font.Scaled(0.93)
	for _, a := range e.Attributes {
		t.Compartment()
		t.Row(
			table.Cell{Text: s.word(a.Type, row), Color: scene.Muted},
			table.Cell{Text: s.word(a.Name, row)},
			table.Cell{Text: s.Literal(a.Keys, row.With(scene.Bold)), Color: scene.Accent},
			table.Cell{Text: s.Label(graph.Markdown(a.Comment), row, 1.25*s.graph.Wrap), Color: scene.Muted},
		)
	}
	s.graph.AddNode(t.Node(element, parent))
}

// word sets a type or a name. Stars round it are Markdown, but underscores are part of it.
func (s *schema) word(text string, font label.Font) label.Block {
	if strings.Count(text, "*") < 2 {
		return s.Literal(text, font)
	}
	return s.Label(ast.Text{Value: strings.ReplaceAll(text, "<", "#lt;"), Markdown: true}, font, 0)
}

var feet = [...]marker.Kind{
	model.ExactlyOne: marker.ExactlyOne, model.ZeroOrOne: marker.ZeroOrOne,
	model.OneOrMore: marker.OneOrMore, model.ZeroOrMore: marker.ZeroOrMore, model.Parent: marker.Diamond,
}

func (s *schema) addRelationship(r *model.Relationship) {
	look := s.graph.EdgeLook()
	if !r.Identifying {
		look.Dash = graph.Dotted
	}
	s.graph.AddEdge(graph.Edge{
		Element: graph.Element{Span: r.Span}, From: s.refs[r.From.Entity], To: s.refs[r.To.Entity],
		Tail: feet[r.From.Cardinality], Head: feet[r.To.Cardinality], Look: look, Label: s.graph.EdgeLabel(graph.Markdown(r.Label), look),
	})
}
