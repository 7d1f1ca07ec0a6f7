// Package requirement lays out requirement diagrams.
package requirement

import (
	"strings"
	"unicode"

	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/table"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/requirement"
)

// Draw lays out a requirement diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	g := graph.New(c, graph.Roomy(c.Config.Section("requirement")))
	defer g.Release()
	g.Flush = true
	for i := range d.Boxes {
		box := &d.Boxes[i]
		t := tabulate(c, box, graph.Styled(plainLook(c, box), d.ClassDefs, box.Styling), g.Wrap)
		g.AddNode(t.Node(graph.Element{ID: box.Name.Value, Span: box.Span}, 0))
	}
	line := g.EdgeLook()
	line.Stroke, line.Text = c.Paint("relationColor", line.Stroke), c.Paint("relationLabelColor", line.Text)
	line.Fill = c.Paint("relationLabelBackground", line.Fill)
	for _, r := range d.Relations {
		edge := graph.Edge{
			Element: graph.Element{Span: r.Span}, From: layered.NodeRef(r.From), To: layered.NodeRef(r.To),
			Look: line, Label: c.Literal("«"+r.Kind+"»", line.Font),
		}
		if r.Kind == "contains" {
			edge.Tail = marker.CirclePlus
		} else {
			edge.Head, edge.Look.Dash = marker.OpenArrow, graph.Dashed
		}
		g.AddEdge(edge)
	}
	return g.Draw(d.Direction)
}

// plainLook tells what is required from the elements that meet it.
func plainLook(c *canvas.Canvas, box *model.Box) canvas.Look {
	look := c.NodeLook()
	if box.Kind == "element" && len(c.Variables()) == 0 {
		look.Fill, look.Stroke = scene.Tint(1), scene.Series(1)
	}
	look.Fill, look.Stroke = c.Paint("requirementBackground", look.Fill), c.Paint("requirementBorderColor", look.Stroke)
	look.Text = c.Paint("requirementTextColor", look.Text)
	return look
}

func tabulate(c *canvas.Canvas, box *model.Box, look canvas.Look, wrap float64) *table.Table {
	const mostCells = 2 + 2*4
	t, font := table.New(c, look, mostCells), look.Font.Scaled(0.93)
	t.Heading(table.Cell{Text: c.Literal("«"+titled(box.Kind)+"»", look.Font.Scaled(0.86)), Color: scene.Muted})
	t.Heading(table.Cell{Text: c.Label(graph.Markdown(box.Name), look.Font.With(scene.Bold), 1.5*wrap)})
	started := false
	for _, field := range [...]struct {
		name  string
		value ast.Text
		color scene.Paint
	}{
		{name: "ID:", value: box.ID},
		{name: "Text:", value: box.Text},
		{name: "Risk:", value: ast.Text{Value: titled(box.Risk.Value)}, color: riskColor(box.Risk.Value)},
		{name: "Verification:", value: ast.Text{Value: titled(box.Verification.Value)}},
		{name: "Type:", value: box.Type},
		{name: "Doc Ref:", value: box.DocRef},
	} {
		if field.value.Value == "" {
			continue
		}
		if !started {
			t.Compartment()
			started = true
		}
		t.Row(
			table.Cell{Text: c.Literal(field.name, font), Color: scene.Muted},
			table.Cell{Text: c.Label(graph.Markdown(field.value), font, wrap), Color: field.color},
		)
	}
	return t
}

func riskColor(risk string) scene.Paint {
	switch risk {
	case "high":
		return scene.Danger
	case "medium":
		return scene.Warning
	}
	return scene.Success
}

// titled turns a keyword such as designConstraint into Design Constraint.
func titled(keyword string) string {
	if keyword == "" {
		return ""
	}
	if at := strings.IndexFunc(keyword, unicode.IsUpper); at > 0 {
		keyword = keyword[:at] + " " + keyword[at:]
	}
	return strings.ToUpper(keyword[:1]) + keyword[1:]
}
