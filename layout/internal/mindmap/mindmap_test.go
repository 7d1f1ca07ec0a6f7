package mindmap_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

func TestBranchesAreSharedBetweenTheSides(t *testing.T) {
	p := diagramtest.Draw(t, "mindmap\nroot\n big\n  one\n  two\n  three\n a\n b\n  leaf\n c")
	box := func(id string) geom.Rect { return p.Find("node", id).Box() }
	if box("big").X <= box("root").Right() || box("one").X <= box("big").Right() {
		t.Error("the first branch should grow to the right")
	}
	if box("a").Right() >= box("root").X || box("leaf").Right() >= box("b").X {
		t.Error("the small branches should balance it on the left")
	}
	if box("a").Y >= box("b").Y || box("b").Y >= box("c").Y {
		t.Error("a side should read from the top down")
	}
	if math.Abs(box("two").Center().Y-box("big").Center().Y) > 0.01 {
		t.Error("a parent should be level with its middle child")
	}
	fill := func(id string) scene.Paint { return p.Find("node", id).Shapes()[0].Style.Fill }
	if fill("leaf") != fill("b") || fill("a") == fill("b") {
		t.Error("each branch should have one colour of its own")
	}
}

func TestALinkJoinsParentAndChild(t *testing.T) {
	p := diagramtest.Draw(t, "mindmap\nroot\n child")
	link := p.Shapes()[0].Bounds()
	if math.Abs(link.X-p.Find("node", "root").Box().Right()) > 0.01 || math.Abs(link.Right()-p.Find("node", "child").Box().X) > 0.01 {
		t.Errorf("the link covers %v", link)
	}
}

func TestIcons(t *testing.T) {
	p := diagramtest.Draw(t, "mindmap\nroot\n known\n ::icon(cloud)\n unknown\n ::icon(no such)")
	if known := p.Find("node", "known"); known.Shapes()[1].Bounds().Right() > known.Texts()[0].Bounds().X {
		t.Error("the icon should come before the text")
	}
	if len(p.Find("node", "unknown").Shapes()) != 1 || len(p.Warnings) != 1 {
		t.Errorf("a missing icon should be left out with a warning; got %v", p.Warnings)
	}
}

func TestAnyMindmapIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		lines, phrases := diagramtest.Outline(t)
		p := diagramtest.Draw(t, "mindmap\nroot((Idea))\n"+lines)
		p.Shows(phrases...)
		p.CheckClean()
		p.CheckBoxesApart("node")
	})
}
