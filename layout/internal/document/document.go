// Package document lays out JSON and YAML diagrams. Each object or array is a
// box with a row for each member, and an edge to each box within it.
package document

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/table"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/document"
)

type tree struct {
	*canvas.Canvas
	*model.Diagram
	graph  *graph.Graph
	places []place // of each value
	links  []link  // of each edge
	// valueWidth is where text wraps, and openDepth how deep boxes go unless asked for.
	valueWidth, openDepth float64
}

// place says where a value is drawn.
type place struct {
	// box is the value's own box, if it has one, and body the height of its rows.
	box  graph.Ref
	body float64
	// row is the middle of the value's row, from the top of its holder's rows.
	row float64
}

// Draw lays out a JSON or YAML diagram.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	config := c.Config.Section("json").Merge(c.Config.Section(d.Type))
	t := &tree{Canvas: c, Diagram: d, graph: graph.New(c, config), places: make([]place, len(d.Values))}
	defer t.graph.Release()
	t.graph.Flush = true
	t.graph.Spacing.Node = config.Number("nodeSpacing", cmp.Or(c.NodeSpacing, 18), 4, 2000)
	t.graph.Spacing.Rank = config.Number("rankSpacing", cmp.Or(c.RankSpacing, 64), 4, 2000)
	t.valueWidth, t.openDepth = config.Number("maxValueWidth", 300, 40, 20_000), config.Number("collapseDepth", 1e9, 1, 1e9)
	name := "object"
	if root := &d.Values[0]; root.Kind == model.Array {
		name = "array"
	} else if root.Kind != model.Object {
		name = "value"
	}
	t.addBox(0, 0, name)
	t.addEdges(false)
	direction := cmp.Or(d.Direction, ast.LeftRight)
	sideways := direction >= ast.LeftRight
	if !sideways {
		t.addEdges(true)
	}
	if err := t.graph.Place(direction); err != nil {
		return err
	}
	if sideways {
		// Aliases come last, so that they do not pull boxes out of the document's order.
		t.addEdges(true)
		t.leaveFromRows(direction)
	}
	t.graph.Paint()
	return nil
}

func (t *tree) look(v *model.Value, plain canvas.Look) canvas.Look {
	if v.Styling == nil {
		return plain
	}
	return plain.Styled(t.ClassDefs, *v.Styling)
}

// opens reports whether a member at some depth has a box of its own.
func (t *tree) opens(v *model.Value, depth int) bool {
	return len(v.Members) > 0 && (v.View == model.Expanded || v.View != model.Collapsed && float64(depth) < t.openDepth)
}

// addBox adds the box of a value, and those of the values in it.
func (t *tree) addBox(i, depth int, name string) {
	v := &t.Values[i]
	look := t.look(v, t.NodeLook())
	box := table.New(t.Canvas, look, 1+2*len(v.Members))
	box.Heading(table.Cell{Text: t.Verbatim(name, look.Font.Scaled(0.93).With(scene.Bold), t.valueWidth)})
	if len(v.Members) == 0 {
		box.Compartment()
		box.Row(t.cell(v, depth))
	}
	for _, m := range v.Members {
		top := box.Body()
		box.Compartment()
		box.Row(table.Cell{Text: t.text(t.Values[m].Key, t.Sized(0.93, 0)), Color: scene.Muted}, t.cell(&t.Values[m], depth+1))
		t.places[m].row = (top + box.Body()) / 2
	}
	t.places[i].body = box.Body()
	t.places[i].box = t.graph.AddNode(box.Node(graph.Element{ID: v.Path, Span: v.Span}, 0))
	for _, m := range v.Members {
		if member := &t.Values[m]; t.opens(member, depth+1) {
			t.addBox(m, depth+1, heading(v, name, member))
		}
	}
}

// heading returns a member's key, which in an array follows the array's name.
func heading(holder *model.Value, name string, member *model.Value) string {
	switch {
	case holder.Kind == model.Object:
		return cmp.Or(member.Key, `""`)
	case holder.Path == "$":
		name = ""
	}
	return name + "[" + member.Key + "]"
}

// text sets a key or a string, in quotes if it would not be seen without.
func (t *tree) text(text string, font label.Font) label.Block {
	if strings.TrimSpace(text) == "" {
		text = strconv.Quote(text)
	}
	return t.Verbatim(strings.TrimRight(text, "\n"), font, t.valueWidth)
}

var colors = [...]scene.Paint{
	model.String: scene.NodeText, model.Number: scene.Accent, model.Boolean: scene.Success,
	model.Null: scene.Muted, model.Object: scene.Muted, model.Array: scene.Muted, model.Alias: scene.Muted,
}

// cell returns what a value's row shows. A style goes to the value's own box if it has one.
func (t *tree) cell(v *model.Value, depth int) table.Cell {
	look, text := canvas.Look{Font: t.Sized(0.93, 0), Text: colors[v.Kind]}, v.Text
	switch v.Kind {
	case model.Object:
		text = "{" + t.count(v, depth, " key") + "}"
	case model.Array:
		text = "[" + t.count(v, depth, " item") + "]"
	case model.Alias:
		text = "*" + text
	case model.Null:
		look.Font.Face = scene.Italic
	case model.String, model.Number, model.Boolean:
	}
	if !t.opens(v, depth) {
		look = t.look(v, look)
	}
	return table.Cell{Text: t.text(text, look.Font), Color: look.Text, Fill: look.Fill}
}

func (t *tree) count(v *model.Value, depth int, noun string) string {
	n := len(v.Members)
	if n == 0 {
		return ""
	}
	if n > 1 {
		noun += "s"
	}
	if !t.opens(v, depth) {
		noun += " …"
	}
	return strconv.Itoa(n) + noun
}
