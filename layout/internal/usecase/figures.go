package usecase

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/graph"
	"github.com/undine/undine/layout/internal/kit/shape"
	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	model "github.com/undine/undine/parser/usecase"
)

// caption returns an element's label under its stereotype.
func caption(e *model.Element) ast.Text {
	text := e.Label
	if e.Stereotype != "" {
		text.Value = "<small>«" + e.Stereotype + "»</small><br>" + text.Value
	}
	return text
}

func (l *diagram) useCase(e *model.Element, node graph.Node) graph.Node {
	if node.Shape = figure.Ellipse; e.Type == "rect" {
		node.Shape = figure.Rect
	}
	node.Label = l.graph.NodeLabel(caption(e), node.Shape, node.Look)
	node.Size.W = 96
	if !e.Business {
		return node
	}
	text, look := node.Label, node.Look
	node.Size = shape.Size(figure.Ellipse, geom.Size{W: text.W + 24, H: text.H})
	node.Draw = func(box geom.Rect, behind scene.Paint) {
		slash(l.Draw(look.Style).Ellipse(box), box, 1.05)
		text.Draw(l.Scene, box, scene.Middle, look.Ink(behind))
	}
	return node
}

// slash adds the chord that marks an ellipse as a business element. It cuts off
// an arc of so many radians at the lower right.
func slash(p *geom.Path, box geom.Rect, arc float64) {
	at := func(angle float64) geom.Point {
		unit := geom.Point{}.Polar(1, angle)
		return box.Center().Add(geom.Pt(float64(unit.X*box.W/2), float64(unit.Y*box.H/2)))
	}
	p.Polyline(at(0.35-arc/2), at(0.35+arc/2))
}

const actorHeight = 50

func (l *diagram) actor(e *model.Element, node graph.Node) graph.Node {
	look := node.Look
	node.Label = l.graph.NodeLabel(caption(e), figure.Circle, look)
	return l.graph.Captioned(node, geom.Size{W: 44, H: actorHeight}, false, func(frame geom.Rect, behind scene.Paint) {
		top := geom.Pt(frame.Center().X, frame.Y)
		at := func(x, y float64) geom.Point { return top.Add(geom.Pt(x, y)) }
		head, style := geom.Around(at(0, 10), 16, 16), look.Style
		style.RoundCaps, style.Width = true, style.Width*1.2
		switch {
		case e.Icon != "":
			l.Icon(e.Icon, e.Span, frame.Grow(-2, -2), look.Stroke.LegibleOn(behind))
			return
		case e.Type == "awesome":
			l.Draw(style).Circle(at(0, 13), 10).Arc(at(0, 48), 18, 21, math.Pi, 2*math.Pi).Close()
			return
		case e.Type == "hollow":
			l.Draw(style).Polygon(at(-16, 20), at(16, 20), at(16, 26), at(5, 26), at(5, 34), at(15, 46), at(10, 50),
				at(0, 39), at(-10, 50), at(-15, 46), at(-5, 34), at(-5, 26), at(-16, 26))
		default:
			limbs := style
			limbs.Fill = scene.None
			l.Draw(limbs).Polyline(at(0, 18), at(0, 34)).Polyline(at(-14, 24), at(14, 24)).Polyline(at(-12, 49), at(0, 34), at(12, 49))
		}
		if p := l.Draw(style).Ellipse(head); e.Business {
			slash(p, head, 2.2)
		}
	})
}

func (l *diagram) boundary(e *model.Element) graph.Group {
	look := l.graph.GroupLook()
	look.Fill, look.Stroke = l.Paint("usecaseBoundaryBkg", look.Fill), l.Paint("usecaseBoundaryBorder", look.Stroke)
	look = look.Styled(l.ClassDefs, e.Styling)
	title := l.graph.Title(e.Label, look)
	group := graph.Group{Element: graph.Element{ID: e.ID, Span: e.Span}, Look: look, Title: title}
	if e.Type != "package" {
		return group
	}
	group.TitleSize = geom.Size{W: title.W, H: title.H + 6}
	group.Draw = func(frame layered.Frame, behind scene.Paint) {
		// The tab is where the layout kept room for the title.
		box, room := frame.Box, frame.Title
		tab := geom.R(max(box.X, room.X-10), box.Y, 0, room.Bottom()-box.Y)
		tab.W = min(room.Right()+10, box.Right()) - tab.X
		l.Draw(look.Style).Rect(geom.R(box.X, tab.Bottom(), box.W, box.H-tab.H), 0).Rect(tab, 0)
		title.Draw(l.Scene, tab, scene.Middle, look.Ink(behind))
	}
	return group
}

// table makes a node a title over rows of paths and values.
func (l *diagram) table(e *model.Element, node graph.Node) graph.Node {
	const padX, padY = 10, 4
	look := node.Look
	options := label.Options{Font: l.Sized(0.93, 0), Literal: true, MaxWidth: 1.3 * l.graph.Wrap}
	title := l.Literal(e.ID, label.Font{Size: look.Font.Size, Face: scene.Bold})
	rows := make([][2]label.Block, len(e.Rows))
	rowHeight := func(row [2]label.Block) float64 { return max(row[0].H, row[1].H, options.Size) + 2*padY }
	var paths, values float64
	node.Size.H = title.H + 3*padY
	for i, row := range e.Rows {
		rows[i] = [2]label.Block{l.Set(ast.Text{Value: row.Path}, options), l.Set(ast.Text{Value: row.Value}, options)}
		paths, values = max(paths, rows[i][0].W+2*padX), max(values, rows[i][1].W+2*padX)
		node.Size.H += rowHeight(rows[i])
	}
	node.Size.W = max(paths+values, title.W+2*padX)
	node.Draw = func(box geom.Rect, behind scene.Paint) {
		l.Draw(look.Style).Rect(box, look.Radius)
		rules, ink := l.Draw(scene.Style{Stroke: look.Stroke.Fade(0.4)}), look.Ink(behind)
		y := box.Y + title.H + 3*padY
		title.Draw(l.Scene, geom.R(box.X, box.Y, box.W, y-box.Y), scene.Middle, ink)
		for _, row := range rows {
			height := rowHeight(row)
			rules.Polyline(geom.Pt(box.X, y), geom.Pt(box.Right(), y)).Polyline(geom.Pt(box.X+paths, y), geom.Pt(box.X+paths, y+height))
			l.Place(row[0], geom.Pt(box.X+padX, y+height/2), scene.Left, label.Ink{Color: scene.Muted, On: ink.On})
			l.Place(row[1], geom.Pt(box.X+paths+padX, y+height/2), scene.Left, ink)
			y += height
		}
	}
	return node
}
