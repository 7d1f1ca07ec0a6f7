package look

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

var (
	nodeStyle = scene.Style{Fill: scene.NodeFill, Stroke: scene.NodeStroke}
	route     = []geom.Point{geom.Pt(80, 20), geom.Pt(400, 20), geom.Pt(400, 90)}
)

func diagram(config ast.Config) []scene.Item {
	var s scene.Scene
	s.Open("node", "a")
	s.Draw(nodeStyle).Rect(geom.R(0, 0, 80, 40), 4)
	s.Write(scene.Text{At: geom.Pt(40, 25), Runs: []scene.Run{{Text: "a"}}})
	s.Close()
	s.Open("edge", "a-b")
	s.Draw(scene.Style{Stroke: scene.Line, Dash: [4]float32{3, 3}}).RoundedLine(6, route...)
	s.Draw(scene.Style{Fill: scene.Line}).Polygon(geom.Pt(396, 90), geom.Pt(404, 90), geom.Pt(400, 98))
	s.Close()
	Apply(&s, config)
	return s.Items
}

func TestClassicChangesNothing(t *testing.T) {
	if diff := cmp.Diff(diagram(nil), diagram(ast.Config{"look": "classic"})); diff != "" {
		t.Error(diff)
	}
}

func TestNeoShadowsNodesOnly(t *testing.T) {
	items := diagram(ast.Config{"look": "neo"})
	if shadow := items[0].(*scene.Shape); shadow.Bounds() != geom.R(3, 3, 80, 40) || shadow.Style.Fill.Alpha() > 64 {
		t.Errorf("the shadow is %+v", shadow)
	}
	if diff := cmp.Diff(diagram(nil), items[1:]); diff != "" {
		t.Error(diff)
	}
}

func TestSketchFollowsItsSeed(t *testing.T) {
	with := func(seed float64) []scene.Item {
		return diagram(ast.Config{"look": "handDrawn", "handDrawnSeed": seed})
	}
	if !cmp.Equal(with(7), with(7)) || cmp.Equal(with(7), with(8)) {
		t.Error("the drawing does not follow the seed")
	}
}

func TestSketchKeepsTheStructure(t *testing.T) {
	exact, items := diagram(nil), diagram(ast.Config{"look": "handDrawn"})
	// The node gains hatching and a second outline, under its text. A dashed edge gains nothing.
	if len(items) != len(exact)+2 || !cmp.Equal(items[4:7], exact[2:5]) || !cmp.Equal(items[8:], exact[6:]) {
		t.Fatalf("text, groups or the arrowhead changed: %s", cmp.Diff(exact, items))
	}
	if outline := items[1].(*scene.Shape).Points; outline[len(outline)-2] != outline[0] {
		t.Errorf("the outline closes with a kink, from %v to %v", outline[len(outline)-2], outline[0])
	}
	line := items[7].(*scene.Shape)
	if cmp.Equal(line, exact[5]) || line.Points[0] != route[0] || line.Points[len(line.Points)-1] != route[2] {
		t.Errorf("the route is %v", line.Points)
	}
}

func TestSketchStaysClose(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		radius := rapid.Float64Range(10, 5000).Draw(t, "radius")
		var s scene.Scene
		s.Draw(nodeStyle).Circle(geom.Point{}, radius).Circle(geom.Point{}, radius/2)
		sketch(&s, rapid.Int64().Draw(t, "seed"))
		if box := scene.Bounds(s.Items); !geom.Around(geom.Point{}, 2*radius, 2*radius).Grow(2*tremor, 2*tremor).Encloses(box) {
			t.Fatalf("the sketch covers %v", box)
		}
		hatching := s.Items[1].(*scene.Shape).Points
		if len(hatching) > 1000 || radius > 30 && len(hatching) < 10 {
			t.Fatalf("the hatching has %d points", len(hatching))
		}
		for i := 0; i < len(hatching); i += 2 {
			if r := hatching[i].Lerp(hatching[i+1], 0.5).Len(); math.Abs(r-0.75*radius) > 0.26*radius+2 {
				t.Fatalf("a stroke is %v from the centre, outside the ring", r)
			}
		}
	})
}

func TestSketchOutlinesBars(t *testing.T) {
	var s scene.Scene
	s.Draw(scene.Style{Fill: scene.Series(2)}).Rect(geom.R(0, 0, 30, 90), 0)
	sketch(&s, 0)
	if last := s.Items[len(s.Items)-1].(*scene.Shape); last.Style.Stroke.Role() != scene.Line {
		t.Errorf("the bar's last stroke is %+v", last.Style)
	}
}
