package graphview

import (
	"cmp"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/c4"
	"github.com/undine/undine/parser/class"
	"github.com/undine/undine/parser/er"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/requirement"
)

var classTips = [...]Tip{
	class.Inheritance: Triangle, class.Composition: Diamond, class.Aggregation: HollowDiamond,
	class.Arrow: Arrow, class.Lollipop: Lollipop,
}

func (g *Graph) class(d *class.Diagram) {
	g.Direction = d.Direction
	parent := func(namespace int) int {
		if namespace == class.None {
			return Root
		}
		return len(d.Classes) + namespace
	}
	for i := range d.Classes {
		g.Nodes = append(g.Nodes, classNode(&d.Classes[i], parent(d.Classes[i].Namespace)))
	}
	for _, n := range d.Namespaces {
		g.Nodes = append(g.Nodes, Node{ID: n.ID, Kind: "namespace", Label: Plain(n.Label), Group: true, Parent: parent(n.Parent)})
	}
	end := func(e class.End) End { return End{Node: e.Class, Tip: classTips[e.Head], Count: Plain(e.Cardinality)} }
	for _, r := range d.Relations {
		g.Edges = append(g.Edges, Edge{From: end(r.From), To: end(r.To), Label: Plain(r.Label), Stroke: dottedIf(r.Dotted)})
	}
	for _, note := range d.Notes {
		g.addNote(Plain(note.Text), parent(note.Namespace), note.Class, true)
	}
}

func classNode(c *class.Class, parent int) Node {
	name := c.Label
	name.Value = cmp.Or(name.Value, c.ID)
	node := Node{ID: c.ID, Kind: "class", Label: Plain(name) + enclose("<", literal(c.Generic), ">"), Parent: parent, Link: c.Link.URL}
	if c.Lollipop {
		node.Kind, node.Shape, node.Anonymous = "interface", figure.Text, true
	}
	annotations := make([]string, len(c.Annotations))
	for i, annotation := range c.Annotations {
		annotations[i] = stereotype(Plain(annotation))
	}
	node.Stereotype = Join(" ", annotations...)
	for compartment, members := range [...][]class.Member{c.Attributes, c.Methods} {
		for _, m := range members {
			text := literal(m.String())
			if m.Static {
				text += " {static}"
			} else if m.Abstract {
				text += " {abstract}"
			}
			node.Members = append(node.Members, Member{Name: memberName(m.Name), Compartment: compartment, Cells: []string{text}})
		}
	}
	return node
}

// memberName finds the name in "name: Type" and in "Type name".
func memberName(declaration string) string {
	declaration, _, _ = strings.Cut(declaration, ":")
	declaration = strings.TrimSpace(declaration)
	return declaration[strings.LastIndexByte(declaration, ' ')+1:]
}

func dottedIf(dotted bool) figure.Stroke {
	if dotted {
		return figure.Dotted
	}
	return figure.Solid
}

var erEnds = [...]End{
	er.ExactlyOne: {Count: "1"}, er.ZeroOrOne: {Count: "0..1"}, er.OneOrMore: {Count: "1..*"}, er.ZeroOrMore: {Count: "0..*"},
	er.Parent: {Tip: Diamond},
}

func (g *Graph) er(d *er.Diagram) {
	g.Direction = d.Direction
	for _, e := range d.Entities {
		node := Node{ID: e.ID, Kind: "entity", Label: markdown(e.Label), Group: e.Subgraph, Parent: e.Parent, Direction: e.Direction}
		if e.Subgraph {
			node.Kind = "subgraph"
		}
		for _, a := range e.Attributes {
			node.Members = append(node.Members, Member{Name: a.Name, Cells: []string{literal(a.Type), literal(a.Name), a.Keys, markdown(a.Comment)}})
		}
		g.Nodes = append(g.Nodes, node)
	}
	for _, r := range d.Relationships {
		edge := Edge{From: erEnds[r.From.Cardinality], To: erEnds[r.To.Cardinality], Label: markdown(r.Label), Stroke: dottedIf(!r.Identifying)}
		edge.From.Node, edge.To.Node = r.From.Entity, r.To.Entity
		g.Edges = append(g.Edges, edge)
	}
}

func (g *Graph) requirement(d *requirement.Diagram) {
	g.Direction = d.Direction
	names := [...]string{"ID:", "Text:", "Risk:", "Verification:", "Type:", "Doc Ref:"}
	for _, b := range d.Boxes {
		node := Node{ID: b.Name.Value, Kind: "requirement", Stereotype: stereotype(b.Kind), Label: markdown(b.Name), Parent: Root}
		if b.Kind == requirement.Element {
			node.Kind = b.Kind
		}
		for i, field := range [...]ast.Text{b.ID, b.Text, b.Risk, b.Verification, b.Type, b.DocRef} {
			if field.Value != "" {
				node.Members = append(node.Members, Member{Name: names[i], Cells: []string{names[i], markdown(field)}})
			}
		}
		g.Nodes = append(g.Nodes, node)
	}
	for _, r := range d.Relations {
		edge := Edge{From: End{Node: r.From}, To: End{Node: r.To}, Label: stereotype(r.Kind)}
		if r.Kind == "contains" {
			edge.From.Tip = CirclePlus
		} else {
			edge.To.Tip, edge.Stroke = Arrow, figure.Dotted
		}
		g.Edges = append(g.Edges, edge)
	}
}

var c4Shapes = [...]figure.Shape{c4.Box: figure.Rect, c4.Database: figure.Cylinder, c4.Queue: figure.HorizontalCylinder}

func (g *Graph) c4(d *c4.Diagram) {
	g.Direction = d.Direction
	for _, e := range d.Elements {
		node := Node{ID: e.ID, Kind: "element", Label: Plain(e.Label), Shape: c4Shapes[e.Form], Group: e.Boundary, Parent: e.Parent, Link: e.Link.URL}
		if kind := string(e.Kind); e.External {
			node.Stereotype = stereotype("external " + kind)
		} else if e.Kind != c4.Group {
			node.Stereotype = stereotype(kind)
		}
		if e.Boundary {
			node.Kind = "boundary"
		}
		for _, field := range [...][2]string{
			{"technology", enclose("[", Plain(e.Technology), "]")},
			{"description", Plain(e.Description)},
			{"instances", enclose("x", Plain(e.Instances), "")},
		} {
			if field[1] != "" {
				node.Members = append(node.Members, Member{Name: field[0], Cells: []string{field[1]}})
			}
		}
		g.Nodes = append(g.Nodes, node)
	}
	for _, r := range d.Relations {
		edge := Edge{From: End{Node: r.From}, To: End{Node: r.To}}
		edge.Label = Join("\n", Join(": ", r.Step, Plain(r.Label)), enclose("[", Plain(r.Technology), "]"), Plain(r.Description))
		if r.AtFrom {
			edge.From.Tip = Arrow
		}
		if r.AtTo {
			edge.To.Tip = Arrow
		}
		g.Edges = append(g.Edges, edge)
	}
}
