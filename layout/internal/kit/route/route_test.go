package route_test

import (
	"slices"
	"testing"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/route"
)

func east(x, y float64) route.Port { return route.Port{At: geom.Pt(x, y), Out: geom.Pt(1, 0)} }

func west(x, y float64) route.Port { return route.Port{At: geom.Pt(x, y), Out: geom.Pt(-1, 0)} }

func TestGoesRoundABoxByTheShorterSide(t *testing.T) {
	var r route.Router
	r.Avoid(geom.R(80, -10, 40, 100))
	points := r.Connect(east(0, 0), west(200, 0))
	if len(points) != 6 || points[2].Y > -15 || points[2].X > 80 || points[3].X < 120 {
		t.Errorf("the route is %v", points)
	}
}

func TestFindsTheWayRoundALongWall(t *testing.T) {
	var r route.Router
	wall := geom.R(80, -600, 40, 1300)
	r.Avoid(wall)
	if points := r.Connect(east(0, 0), west(200, 0)); len(points) != 6 || points[2].Y >= wall.Y {
		t.Errorf("the route is %v", points)
	}
}

func TestStepsAsideAtBothEnds(t *testing.T) {
	var r route.Router
	for _, box := range []geom.Rect{geom.R(30, -40, 340, 80), geom.R(-60, -60, 90, 30), geom.R(-60, 30, 90, 30), geom.R(370, -60, 90, 30), geom.R(370, 30, 90, 30)} {
		r.Avoid(box)
	}
	points := r.Connect(route.Port{At: geom.Pt(0, 20), Out: geom.Pt(0, -1)}, route.Port{At: geom.Pt(400, 20), Out: geom.Pt(0, -1)})
	if len(points) != 8 || points[2].X >= -60 || points[5].X <= 460 || points[3].Y > -60 && points[3].Y < 60 {
		t.Errorf("the route is %v", points)
	}
}

func TestOnlyRoutesFromOnePortShareATrunk(t *testing.T) {
	var r route.Router
	first := r.Connect(east(0, 0), west(100, 100))
	if kin := r.Connect(east(0, 0), west(160, 200)); kin[1].X != first[1].X {
		t.Errorf("%v does not turn where %v does", kin, first)
	}
	if other := r.Connect(east(0, 30), west(100, 130)); other[1].X == first[1].X {
		t.Errorf("%v runs along %v", other, first)
	}
}

func TestLabelsKeepApart(t *testing.T) {
	var r route.Router
	points := r.Connect(east(0, 0), west(200, 0))
	if !slices.Equal(points, []geom.Point{{}, {X: 200}}) {
		t.Fatalf("the route is %v", points)
	}
	first, _ := r.Label(points, geom.Size{W: 40, H: 20})
	second, free := r.Label(points, geom.Size{W: 40, H: 20})
	if first.Center() != geom.Pt(100, 0) || !free || second.Overlaps(first) {
		t.Errorf("the labels are %v and %v", first, second)
	}
	if _, free := r.Label(points, geom.Size{W: 200, H: 20}); free {
		t.Error("a label with no room is called free")
	}
}
