// Package class lays out class diagrams.
package class

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/marker"
	"github.com/undine/undine/layout/internal/kit/table"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/class"
	"github.com/undine/undine/parser/figure"
)

type chart struct {
	*canvas.Canvas
	*model.Diagram
	graph      *graph.Graph
	namespaces []graph.Ref
	hideEmpty  bool
	// kinds are the first annotations of the classes, as they get their colours.
	kinds []string
}

// Draw lays out a class diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("class")
	ch := &chart{Canvas: c, Diagram: d, graph: graph.New(c, graph.Roomy(config)), hideEmpty: config.Bool("hideEmptyMembersBox", false)}
	defer ch.graph.Release()
	ch.graph.Flush = true
	ch.graph.Expect(len(d.Classes), len(d.Relations))
	ch.addNamespaces(config.Bool("hierarchicalNamespaces", true))
	plain := c.NodeLook()
	plain.Text = c.Paint("classText", plain.Text)
	for i := range d.Classes {
		class := &d.Classes[i]
		ch.graph.AddNode(ch.box(class, graph.Styled(ch.byKind(plain, class), d.ClassDefs, class.Styling)))
	}
	for i := range d.Relations {
		ch.addRelation(&d.Relations[i])
	}
	for i, note := range d.Notes {
		element := graph.Element{ID: "note" + strconv.Itoa(i+1), Span: note.Span}
		sheet := ch.graph.AddNode(ch.graph.Note(element, graph.RefAt(ch.namespaces, note.Namespace), note.Text))
		if note.Class != model.None {
			ch.graph.Tie(sheet, layered.NodeRef(note.Class), note.Span)
		}
	}
	return ch.graph.Draw(d.Direction)
}

// byKind gives the classes with one annotation a colour of their own, unless the author has a scheme.
func (c *chart) byKind(look canvas.Look, class *model.Class) canvas.Look {
	if len(class.Annotations) == 0 || len(c.Variables())+len(c.ClassDefs)+len(class.Style) > 0 {
		return look
	}
	kind := strings.ToLower(class.Annotations[0].Value)
	if !slices.Contains(c.kinds, kind) && len(c.kinds) < scene.SeriesCount-1 {
		c.kinds = append(c.kinds, kind)
	}
	if series := 1 + slices.Index(c.kinds, kind); series > 0 {
		look.Fill, look.Stroke = scene.Tint(series), scene.Series(series)
	}
	return look
}

// addNamespaces adds the frames: nested, or else side by side under their full
// names, and then only those that hold a class or a note.
func (c *chart) addNamespaces(nested bool) {
	used := make([]bool, len(c.Namespaces)+1)
	for i := range c.Classes {
		used[c.Classes[i].Namespace+1] = true
	}
	for _, note := range c.Notes {
		used[note.Namespace+1] = true
	}
	c.namespaces = make([]graph.Ref, len(c.Namespaces))
	look := c.graph.GroupLook()
	for i, n := range c.Namespaces {
		if !nested {
			if n.Parent = model.None; !used[i+1] {
				continue
			}
			if strings.HasSuffix(n.ID, "."+n.Label.Value) {
				n.Label.Value = n.ID
			}
		}
		c.namespaces[i] = c.graph.AddGroup(graph.Group{
			Element: graph.Element{ID: n.ID, Span: n.Span}, Parent: graph.RefAt(c.namespaces, n.Parent), Look: look, Title: c.graph.Title(n.Label, look),
		})
	}
}

func (c *chart) box(class *model.Class, look canvas.Look) graph.Node {
	element, name := graph.Element{ID: class.ID, Span: class.Span, Link: class.Link}, class.Label
	if name.Value = cmp.Or(name.Value, class.ID); class.Generic != "" {
		name.Value += "#lt;" + class.Generic + "#gt;"
	}
	if class.Lollipop {
		return graph.Node{Element: element, Shape: figure.Text, Look: look, Label: c.graph.NodeLabel(name, figure.Text, look)}
	}
	t := table.New(c.Canvas, look, 1+len(class.Annotations)+len(class.Attributes)+len(class.Methods))
	for _, annotation := range class.Annotations {
		annotation.Value = "«" + annotation.Value + "»"
		t.Heading(table.Cell{Text: c.Label(annotation, look.Font.Scaled(0.86), c.graph.Wrap), Color: scene.Muted})
	}
	t.Heading(table.Cell{Text: c.Label(name, look.Font.With(scene.Bold), 1.5*c.graph.Wrap)})
	for _, members := range [...][]model.Member{class.Attributes, class.Methods} {
		if len(members) > 0 || !c.hideEmpty {
			t.Compartment()
		}
		for i := range members {
			t.Row(table.Cell{Text: c.member(&members[i], look.Font.Scaled(0.93))})
		}
	}
	return t.Node(element, graph.RefAt(c.namespaces, class.Namespace))
}

// member sets a member as the code that it is: no tag or Markdown hides any of it.
func (c *chart) member(m *model.Member, font label.Font) label.Block {
	if m.Static {
		font.Face |= scene.Underline
	} else if m.Abstract {
		font.Face |= scene.Italic
	}
	return c.Set(ast.Text{Value: m.String(), Span: m.Span}, label.Options{Font: font, MaxWidth: 2 * c.graph.Wrap, Literal: true}).Hanging(font.Size)
}

var markers = [...]marker.Kind{
	model.Inheritance: marker.Triangle, model.Composition: marker.Diamond, model.Aggregation: marker.HollowDiamond,
	model.Arrow: marker.OpenArrow, model.Lollipop: marker.Lollipop,
}

func (c *chart) addRelation(r *model.Relation) {
	look := c.graph.EdgeLook()
	if r.Dotted {
		look.Dash = graph.Dashed
	}
	count := look
	count.Font = c.Sized(0.86, 0)
	c.graph.AddEdge(graph.Edge{
		Element: graph.Element{Span: r.Span}, From: layered.NodeRef(r.From.Class), To: layered.NodeRef(r.To.Class),
		Tail: markers[r.From.Head], Head: markers[r.To.Head], Look: look, Label: c.graph.EdgeLabel(r.Label, look),
		TailLabel: c.graph.EdgeLabel(r.From.Cardinality, count), HeadLabel: c.graph.EdgeLabel(r.To.Cardinality, count),
	})
}
