package wardley

import (
	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
)

const keyPadding = 8

// key is the list of annotations, with the numbered badges on the map.
type key struct {
	box    geom.Rect
	rows   []label.Block
	badges []caption
}

// placeKey puts the list where the author asks if that hides nothing, and else beside the map.
func (a *atlas) placeKey() key {
	if len(a.Annotations) == 0 {
		return key{}
	}
	k := key{box: geom.R(0, 0, 0, 2*keyPadding)}
	for _, n := range a.Annotations {
		number := a.Literal(n.Number, a.font.With(scene.Bold))
		number.W, number.H = max(number.W+8, number.H+4), number.H+4
		text := n.Text
		text.Value = n.Number + ": " + text.Value
		row := a.Label(text, a.font, 2*wrapEms*a.font.Size)
		k.rows, k.badges = append(k.rows, row), append(k.badges, a.on(number, a.point(n.Point)))
		k.box.W, k.box.H = max(k.box.W, row.W+2*keyPadding), k.box.H+row.H+2
	}
	if a.AnnotationsAt != nil {
		at := a.point(*a.AnnotationsAt)
		k.box.X, k.box.Y = max(keyPadding, min(at.X, a.plot.W-k.box.W)), min(at.Y, a.plot.H-k.box.H-keyPadding)
	}
	if a.AnnotationsAt == nil || !a.plot.Encloses(k.box) || !a.placer.Free(k.box) {
		k.box.X, k.box.Y = a.plot.W+3*keyPadding, 0
	}
	a.placer.Avoid(k.box)
	return k
}

func (a *atlas) drawAnnotations(k key) {
	if len(k.rows) == 0 {
		return
	}
	style := scene.Style{Fill: a.color("annotationFill", scene.NoteFill), Stroke: a.color("annotationStroke", scene.NoteStroke)}
	ink := label.Ink{Color: a.color("annotationTextColor", scene.NoteText), On: style.Fill}
	a.Draw(style).Rect(k.box, 5)
	y := k.box.Y + keyPadding
	for i, n := range a.Annotations {
		badge, row := k.badges[i], k.rows[i]
		a.Element("annotation", n.Number, n.Span)
		if badge.far {
			chart.Leader(a.Canvas, a.point(n.Point), 0, badge.box)
		}
		a.Draw(style).Rect(badge.box, badge.box.H/2)
		badge.text.Draw(a.Scene, badge.box.Move(geom.Pt(0, 2)), scene.Middle, ink)
		row.Draw(a.Scene, geom.R(k.box.X+keyPadding, y, row.W, row.H+2), scene.Left, ink)
		a.Close()
		y += row.H + 2
	}
}
