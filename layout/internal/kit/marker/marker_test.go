package marker

import (
	"testing"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

func TestMarkersLieBetweenTipAndLength(t *testing.T) {
	for kind := Arrow; kind < count; kind++ {
		for _, width := range []float32{1, 4} {
			var s scene.Scene
			kind.Draw(&s, geom.Pt(0, 0), geom.Pt(100, 0), scene.Style{Stroke: scene.Line, Width: width})
			box := scene.Bounds(s.Items)
			if box.W == 0 || box.Right() > 100.01 || box.X < 99.99-kind.Length(width) || kind.Cut(width) > kind.Length(width) {
				t.Errorf("marker %d at width %v covers %v, with length %v", kind, width, box, kind.Length(width))
			}
		}
	}
}

func TestLeftIsUpOnAnArrowToTheRight(t *testing.T) {
	var s scene.Scene
	OpenHalfLeft.Draw(&s, geom.Pt(0, 0), geom.Pt(100, 0), scene.Style{})
	if box := scene.Bounds(s.Items); box.Y >= 0 || box.Bottom() > 0 {
		t.Errorf("the barb covers %v", box)
	}
}

func TestLineStopsBehindHollowMarker(t *testing.T) {
	var s scene.Scene
	Line(&s, []geom.Point{{}, {X: 100}}, 0, None, Triangle, scene.Style{Stroke: scene.Line})
	if got, want := scene.Bounds(s.Items[:1]), geom.R(0, 0, 87, 0); got != want || len(s.Items) != 2 {
		t.Errorf("the line covers %v, want %v; %d items", got, want, len(s.Items))
	}
}
