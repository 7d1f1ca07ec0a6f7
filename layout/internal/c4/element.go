package c4

import (
	"cmp"
	"slices"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/c4"
	"github.com/undine/undine/parser/figure"
)

// level is how a kind of element is shown.
type level struct {
	name   string
	series int
	// key starts the kind's keys in the configuration.
	key string
}

func levelOf(kind model.Kind) level {
	switch kind {
	case model.Person:
		return level{"Person", 2, "person"}
	case model.System:
		return level{"Software System", 0, "system"}
	case model.Container:
		return level{"Container", 1, "container"}
	case model.Component:
		return level{"Component", 5, "component"}
	}
	return level{"Infrastructure Node", 4, "infrastructure"}
}

// plainLook returns the look of an element before its tags and its own style.
func (v *view) plainLook(e *model.Element) canvas.Look {
	look, l := v.NodeLook(), levelOf(e.Kind)
	look.Fill, look.Stroke, look.Radius = scene.Tint(l.series), scene.Series(l.series), 6
	if e.External {
		look.Fill, look.Stroke, l.key = scene.GroupFill, scene.Muted, "external_"+l.key
	}
	if len(v.config) > 0 {
		key := l.key + [...]string{model.Database: "_db", model.Queue: "_queue"}[e.Form]
		look.Fill = canvas.PaintOr(v.config.String(key+"_bg_color", ""), look.Fill)
		look.Stroke = canvas.PaintOr(v.config.String(key+"_border_color", ""), look.Stroke)
	}
	return look.With(v.ClassDefs[string(e.Kind)])
}

// caption is the text of an element: its name, its type, and its description.
type caption [3]label.Block

const descriptionGap = 5

func (v *view) caption(e *model.Element, kind string, font label.Font, width float64) caption {
	detail := font
	detail.Face &^= scene.Bold
	name := e.Label
	name.Value = cmp.Or(name.Value, e.ID)
	return caption{
		v.Label(name, font.With(scene.Bold), width),
		v.Label(ast.Text{Value: kind, Span: e.Technology.Span, Markdown: e.Technology.Markdown}, detail.Scaled(0.86), width),
		v.Label(e.Description, detail.Scaled(0.93), width),
	}
}

func (c *caption) size() geom.Size {
	return geom.Size{W: max(c[0].W, c[1].W, c[2].W), H: c[0].H + c[1].H + min(descriptionGap, c[2].H) + c[2].H}
}

func (c *caption) draw(s *scene.Scene, box geom.Rect, align scene.Anchor, ink label.Ink) {
	for i, block := range c {
		own := ink
		if box.H = block.H; i == 1 && ink.Color.Role() != scene.None {
			own.Color = scene.Muted
		} else if i == 2 {
			box.Y += descriptionGap
		}
		block.Draw(s, box, align, own)
		box.Y += block.H
	}
}

// typeLine returns what kind of element e is, unless the diagram hides that.
func (v *view) typeLine(e *model.Element) string {
	hidden, _ := v.config["hideStereotypes"].([]any)
	switch {
	case !v.config.Bool("showStereotypes", true) || slices.Contains(hidden, any(string(e.Kind))):
		return ""
	case e.Technology.Value == "":
		return "[" + levelOf(e.Kind).name + "]"
	}
	return "[" + levelOf(e.Kind).name + ": " + e.Technology.Value + "]"
}

func (v *view) addElement(e *model.Element) {
	const narrowest, extraHeight = 136, 6
	look := v.plainLook(e).Styled(v.ClassDefs, e.Styling)
	form := [...]figure.Shape{model.Box: figure.Rect, model.Database: figure.Cylinder, model.Queue: figure.HorizontalCylinder}[e.Form]
	if e.Kind == model.Person && e.Form == model.Box {
		form = figure.Person
	}
	width := 0.9 * v.graph.Wrap
	if e.Kind == model.Person {
		width = v.config.Number("personWrappingWidth", width, 20, 2000)
	}
	text := v.caption(e, v.typeLine(e), look.Font, width)
	size := text.size()
	v.graph.AddNode(graph.Node{
		Element: graph.Element{ID: e.ID, Span: e.Span, Link: e.Link}, Parent: graph.RefAt(v.refs, e.Parent), Look: look,
		Shape: form, Elastic: true, Size: shape.Size(form, geom.Size{W: max(size.W, narrowest), H: size.H + extraHeight}),
		Draw: func(box geom.Rect, behind scene.Paint) {
			if form == figure.Rect {
				v.Canvas.Draw(look.Style).Rect(box, look.Radius)
			} else {
				shape.Draw(v.Scene, form, box, look.Style)
			}
			text.draw(v.Scene, geom.Around(shape.LabelCenter(form, box, size), size.W, size.H), scene.Middle, look.Ink(behind))
		},
	})
}

func (v *view) addBoundary(e *model.Element) {
	look := v.graph.GroupLook()
	if look.Stroke = scene.Muted; e.Kind != model.Node {
		look.Fill, look.Dash = scene.None, graph.Dashed
	}
	look = look.With(v.ClassDefs[string(e.Kind)]).Styled(v.ClassDefs, e.Styling)
	kind := e.Technology.Value
	if e.Kind != model.Group && e.Kind != model.Node {
		kind = strings.TrimSuffix(levelOf(e.Kind).name+": "+kind, ": ")
	}
	if kind != "" {
		kind = "[" + kind + "]"
	}
	if e.Instances.Value != "" {
		kind = strings.TrimSpace(kind + " x" + e.Instances.Value)
	}
	text := v.caption(e, kind, look.Font, 1.5*v.graph.Wrap)
	v.graph.AddGroup(graph.Group{
		Element: graph.Element{ID: e.ID, Span: e.Span, Link: e.Link}, Parent: graph.RefAt(v.refs, e.Parent), Look: look, TitleSize: text.size(),
		Draw: func(frame layered.Frame, behind scene.Paint) {
			v.Canvas.Draw(look.Style).Rect(frame.Box, look.Radius)
			text.draw(v.Scene, frame.Title, scene.Left, look.Ink(behind))
		},
	})
}

// drawLegend draws a key to the kinds of element, and to the tags that have a style.
func (v *view) drawLegend() {
	var legend chart.Legend
	listed, font := map[string]bool{}, v.Sized(0.86, 0)
	list := func(name string, paint scene.Paint, line bool) {
		if !listed[name] {
			listed[name] = true
			legend = append(legend, chart.Entry{Label: v.Literal(name, font), Paint: paint, Line: line})
		}
	}
	listTags := func(look canvas.Look, tags []string, line bool) {
		for _, tag := range tags {
			if styled := look.With(v.ClassDefs[tag]); line && styled != look {
				list(tag, styled.Stroke, line)
			} else if styled != look {
				list(tag, swatch(styled), line)
			}
		}
	}
	boxes := slices.DeleteFunc(slices.Clone(v.Elements), func(e model.Element) bool { return e.Boundary })
	for i, e := range boxes {
		name := levelOf(e.Kind).name
		if e.External {
			name = "External " + name
		}
		list(name, swatch(v.plainLook(&boxes[i])), false)
	}
	for i, e := range boxes {
		listTags(v.plainLook(&boxes[i]), e.Classes, false)
	}
	for _, r := range v.Relations {
		listTags(v.graph.EdgeLook(), r.Classes, true)
	}
	const gap, narrowest = 24, 320
	size := v.graph.Placed.Size
	legend.DrawBeside(v.Canvas, geom.R(0, 0, size.W, size.H).Grow(max(0, narrowest-size.W)/2, 0), chart.Bottom, gap, scene.Muted)
}

// swatch returns the colour that tells a look apart: the author's fill, or else the border.
func swatch(look canvas.Look) scene.Paint {
	if _, literal := look.Fill.Color(); literal {
		return look.Fill
	}
	return look.Stroke
}
