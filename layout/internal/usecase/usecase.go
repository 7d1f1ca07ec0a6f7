// Package usecase lays out use case diagrams.
package usecase

import (
	"strconv"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	model "github.com/undine/undine/parser/usecase"
)

type diagram struct {
	*canvas.Canvas
	*model.Diagram
	graph  *graph.Graph
	config ast.Config
	refs   []graph.Ref // parallel to Elements
}

// Draw lays out a use case diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("usecase")
	l := &diagram{Canvas: c, Diagram: d, graph: graph.New(c, ast.Config{"rankSpacing": 72}.Merge(config)), config: config, refs: make([]graph.Ref, len(d.Elements))}
	defer l.graph.Release()
	for i := range d.Elements {
		if e := &d.Elements[i]; e.Kind == model.Boundary {
			l.refs[i] = l.graph.AddGroup(l.boundary(e))
		}
	}
	for i := range d.Elements {
		if e := &d.Elements[i]; e.Kind != model.Boundary {
			l.refs[i] = l.graph.AddNode(l.node(e))
		}
	}
	for i := range d.Relations {
		l.addRelation(&d.Relations[i])
	}
	for i, note := range d.Notes {
		l.addNote("note-"+strconv.Itoa(i+1), note)
	}
	l.graph.EvenWidths()
	l.evenActors()
	if err := l.graph.Place(d.Direction); err != nil {
		return err
	}
	l.straighten()
	l.graph.Paint()
	return nil
}

// evenActors gives every actor the room of the widest, so that they stand in line.
func (l *diagram) evenActors() {
	var sizes []*geom.Size
	widest := 0.0
	for i := range l.Elements {
		if node, ok := l.refs[i].Node(); ok && l.Elements[i].Kind == model.Actor {
			size := &l.graph.Nodes[node].Size
			sizes, widest = append(sizes, size), max(widest, size.W)
		}
	}
	for _, size := range sizes {
		size.W = widest
	}
}

func (l *diagram) node(e *model.Element) graph.Node {
	node := graph.Node{Element: graph.Element{ID: e.ID, Span: e.Span}, Look: l.look(e)}
	if e.Parent != model.Outside {
		node.Parent = l.refs[e.Parent]
	}
	switch e.Kind {
	case model.Actor:
		return l.actor(e, node)
	case model.Table:
		return l.table(e, node)
	default:
		return l.useCase(e, node)
	}
}

func (l *diagram) look(e *model.Element) canvas.Look {
	look := l.NodeLook()
	switch e.Kind {
	case model.Actor:
		look.Fill, look.Stroke = l.Paint("usecaseActorBkg", scene.Tint(1)), l.Paint("usecaseActorBorder", scene.Series(1))
		look = look.With(l.font("actorFontSize", "actorFontWeight"))
	case model.UseCase:
		look.Fill, look.Stroke = l.Paint("usecaseBkg", look.Fill), l.Paint("usecaseBorder", look.Stroke)
		look = look.With(l.font("usecaseFontSize", "usecaseFontWeight"))
	default:
	}
	if l.config.String("colorScheme", "") == "rotate" {
		look.Fill, look.Stroke = scene.Tint(len(l.graph.Nodes)), scene.Series(len(l.graph.Nodes))
	}
	return graph.Styled(look, l.ClassDefs, e.Styling)
}

// font returns the configured font as CSS.
func (l *diagram) font(size, weight string) ast.Style {
	if l.config == nil {
		return nil
	}
	return ast.Style{
		{Property: "font-size", Value: strconv.Itoa(int(l.config.Number(size, l.Font.Size, 4, 200)))},
		{Property: "font-weight", Value: l.config.String(weight, "normal")},
	}
}

func (l *diagram) addRelation(r *model.Relation) {
	edge, text := l.graph.Arrow(r.Arrow), r.Label
	switch r.Meaning {
	case model.Include:
		edge.Head, edge.Look.Dash, text.Value = marker.OpenArrow, graph.Dashed, "«include»"
		edge.Look.Stroke = l.Paint("usecaseIncludeLine", scene.Line)
	case model.Extend:
		edge.Head, edge.Look.Dash, text.Value = marker.OpenArrow, graph.Dashed, "«extend»"
		edge.Look.Stroke = l.Paint("usecaseExtendLine", scene.Line)
	case model.Generalization:
		edge.Head = marker.Triangle
	case model.Association:
	}
	edge.Look = edge.Look.Styled(l.ClassDefs, r.Styling)
	edge.Element, edge.From, edge.To = graph.Element{ID: r.ID, Span: r.Span}, l.refs[r.From], l.refs[r.To]
	edge.Label = l.graph.EdgeLabel(text, edge.Look)
	l.graph.AddEdge(edge)
}

func (l *diagram) addNote(id string, note model.Note) {
	look := l.NodeLook()
	look.Fill, look.Stroke, look.Text, look.Font = scene.NoteFill, scene.NoteStroke, scene.NoteText, l.Sized(0.93, 0)
	ref := l.graph.AddNode(graph.Node{
		Element: graph.Element{ID: id, Span: note.Span}, Shape: figure.Note, Look: look,
		Label: l.graph.NodeLabel(note.Text, figure.Note, look),
	})
	edge := l.graph.Arrow(figure.Arrow{Stroke: figure.Dotted})
	// Actors mostly start the flow, so their notes go before them, out of the way.
	edge.Span, edge.From, edge.To, edge.Reversed = note.Span, ref, l.refs[note.On], l.Elements[note.On].Kind != model.Actor
	edge.Look.Stroke, edge.Look.Width = scene.Muted, 1
	l.graph.AddEdge(edge)
}
