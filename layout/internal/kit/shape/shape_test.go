package shape

import (
	"testing"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/figure"
)

func TestLabelsFitInsideOutlines(t *testing.T) {
	for shape := range figure.Start {
		for _, label := range []geom.Size{{W: 9, H: 18}, {W: 90, H: 18}, {W: 200, H: 18}, {W: 200, H: 90}, {W: 40, H: 120}} {
			size := Size(shape, label)
			box := geom.R(0, 0, size.W, size.H)
			outline := Draw(new(scene.Scene), shape, box, scene.Style{})
			center := LabelCenter(shape, box, label)
			for _, sign := range []geom.Point{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
				corner := geom.Pt(sign.X*label.W/2, sign.Y*(label.H/2-2))
				if hit := Meet(outline, center, center.Add(corner)); hit.Sub(center).Len() <= corner.Len() {
					t.Errorf("%v: the corner %v of a label of %v is outside", shape, sign, label)
				}
			}
		}
	}
}

func TestMeet(t *testing.T) {
	box := geom.R(0, 0, 100, 100)
	for _, c := range []struct {
		shape               figure.Shape
		from, through, want geom.Point
	}{
		{figure.Rect, geom.Pt(30, -20), geom.Pt(30, 0), geom.Pt(30, 0)},
		{figure.Diamond, geom.Pt(30, -20), geom.Pt(30, 0), geom.Pt(30, 20)},
		{figure.Circle, geom.Pt(150, 80), geom.Pt(100, 80), geom.Pt(90, 80)},
		{figure.Circle, geom.Pt(150, 120), geom.Pt(100, 120), geom.Pt(100, 120)},
	} {
		var outline geom.Path
		Outline(&outline, c.shape, box)
		if got := Meet(&outline, c.from, c.through); got.Sub(c.want).Len() > 0.4 {
			t.Errorf("%v from %v: got %v, want %v", c.shape, c.from, got, c.want)
		}
	}
}
