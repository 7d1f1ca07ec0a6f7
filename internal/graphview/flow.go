package graphview

import (
	"cmp"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/flowchart"
	"github.com/undine/undine/parser/state"
	"github.com/undine/undine/parser/usecase"
)

func (g *Graph) flowchart(d *flowchart.Diagram) {
	g.Direction = d.Direction
	for _, n := range d.Nodes {
		node := Node{ID: n.ID, Kind: "node", Label: Plain(n.Label), Shape: n.Shape, Parent: n.Parent}
		switch {
		case n.Subgraph != nil:
			node.Kind, node.Group, node.Direction = "subgraph", true, n.Subgraph.Direction
			node.Anonymous = strings.TrimRight(n.ID, "0123456789") == "subGraph"
		case n.Picture != nil:
			node.Picture = cmp.Or(n.Picture.Image, n.Picture.Icon)
		case n.Connector:
			node.Kind = "connector"
		case n.Shape.Symbol() && n.Label.Value == n.ID:
			node.Label = ""
		}
		if n.Link != nil {
			node.Link = n.Link.URL
		}
		g.Nodes = append(g.Nodes, node)
	}
	for _, e := range d.Edges {
		g.Edges = append(g.Edges, arrow(e.From, e.To, e.Arrow, e.Label))
	}
}

func arrow(from, to int, a figure.Arrow, text ast.Text) Edge {
	return Edge{
		From: End{Node: from, Tip: Tip(a.Tail)}, To: End{Node: to, Tip: Tip(a.Head)},
		Label: Plain(text), Stroke: a.Stroke, Length: int(a.Length),
	}
}

var stateKinds = [...]Node{
	state.Simple:    {Kind: "state", Shape: figure.Rounded},
	state.Start:     {Kind: "start", Shape: figure.Start, Anonymous: true},
	state.End:       {Kind: "end", Shape: figure.Stop, Anonymous: true},
	state.Fork:      {Kind: "fork", Shape: figure.Fork},
	state.Join:      {Kind: "join", Shape: figure.Fork},
	state.Choice:    {Kind: "choice", Shape: figure.Choice},
	state.Composite: {Kind: "state", Shape: figure.Rounded, Group: true},
	state.Region:    {Kind: RegionKind, Group: true, Anonymous: true},
}

func (g *Graph) state(d *state.Diagram) {
	g.Direction = d.Direction
	for _, s := range d.States {
		node := stateKinds[s.Kind]
		node.ID, node.Parent, node.Direction, node.Link = s.ID, s.Parent, s.Direction, s.Link.URL
		if node.Kind == "state" {
			node.Label = markdown(ast.Text{Value: s.ID})
		}
		for i, description := range s.Descriptions {
			if text := markdown(description); i == 0 {
				node.Label = text
			} else {
				name, _, _ := strings.Cut(text, "/") // as in "entry / open the door"
				node.Members = append(node.Members, Member{Name: name, Cells: []string{text}})
			}
		}
		g.Nodes = append(g.Nodes, node)
	}
	for _, t := range d.Transitions {
		g.Edges = append(g.Edges, Edge{From: End{Node: t.From}, To: End{Node: t.To, Tip: Arrow}, Label: markdown(t.Label)})
	}
	for _, note := range d.Notes {
		g.addNote(markdown(note.Text), d.States[note.State].Parent, note.State, note.Left)
	}
}

var usecaseKinds = [...]Node{
	usecase.UseCase:  {Kind: "use case", Shape: figure.Stadium},
	usecase.Actor:    {Kind: "actor", Shape: figure.Person},
	usecase.Boundary: {Kind: "boundary", Group: true},
	usecase.Table:    {Kind: "table"},
}

func (g *Graph) usecase(d *usecase.Diagram) {
	g.Direction = d.Direction
	for _, e := range d.Elements {
		node := usecaseKinds[e.Kind]
		node.ID, node.Label, node.Parent, node.Picture = e.ID, Plain(e.Label), e.Parent, e.Icon
		if node.Stereotype = stereotype(literal(e.Stereotype)); e.Business {
			node.Stereotype = Join(" ", stereotype("business"), node.Stereotype)
		}
		if e.Type == "rect" {
			node.Shape = figure.Rect
		}
		for _, row := range e.Rows {
			node.Members = append(node.Members, Member{Name: row.Path, Cells: []string{literal(row.Path), literal(row.Value)}})
		}
		g.Nodes = append(g.Nodes, node)
	}
	for _, r := range d.Relations {
		edge := arrow(r.From, r.To, r.Arrow, r.Label)
		switch r.Meaning {
		case usecase.Include:
			edge.To.Tip, edge.Stroke, edge.Label = Arrow, figure.Dotted, stereotype("include")
		case usecase.Extend:
			edge.To.Tip, edge.Stroke, edge.Label = Arrow, figure.Dotted, stereotype("extend")
		case usecase.Generalization:
			edge.To.Tip = Triangle
		case usecase.Association:
		}
		g.Edges = append(g.Edges, edge)
	}
	for _, note := range d.Notes {
		g.addNote(Plain(note.Text), Root, note.On, d.Elements[note.On].Kind == usecase.Actor)
	}
}
