// Package c4 lays out C4 diagrams.
package c4

import (
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/c4"
)

type view struct {
	*canvas.Canvas
	*model.Diagram
	graph  *graph.Graph
	config ast.Config
	refs   []graph.Ref
}

// Draw lays out a C4 diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("c4").Merge(c.Config.Section("c4beta"))
	v := &view{Canvas: c, Diagram: d, graph: graph.New(c, graph.Roomy(config)), config: config}
	defer v.graph.Release()
	v.refs = graph.Number(len(d.Elements), func(i int) bool { return d.Elements[i].Boundary })
	for i := range d.Elements {
		if e := &d.Elements[i]; e.Boundary {
			v.addBoundary(e)
		} else {
			v.addElement(e)
		}
	}
	v.graph.EvenWidths()
	v.addRows()
	for i := range d.Relations {
		v.addRelation(&d.Relations[i])
	}
	if err := v.graph.Draw(d.Direction); err != nil {
		return err
	}
	if d.Legend {
		v.drawLegend()
	}
	return nil
}

func (v *view) addRelation(r *model.Relation) {
	look := v.graph.EdgeLook().Styled(v.ClassDefs, r.Styling)
	text := r.Label
	if r.Step != "" {
		text.Value = r.Step + ": " + text.Value
	}
	if r.Technology.Value != "" {
		text.Value += "\n<i>[" + r.Technology.Value + "]</i>"
	}
	if r.Description.Value != "" {
		text.Value += "\n<small>" + r.Description.Value + "</small>"
	}
	edge := graph.Edge{
		Element: graph.Element{Span: r.Span, Link: r.Link}, From: v.refs[r.From], To: v.refs[r.To],
		Look: look, Label: v.graph.EdgeLabel(text, look), Reversed: r.Toward == against[v.flow()] || r.Toward == against[v.across()] && v.inRow(r),
	}
	if r.AtFrom {
		edge.Tail = marker.Arrow
	}
	if r.AtTo {
		edge.Head = marker.Arrow
	}
	v.graph.AddEdge(edge)
}
