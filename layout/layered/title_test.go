package layered

import (
	"math"
	"testing"
)

// wantCentred fails unless the nodes from first to last lie midway across a group.
func (p *picture) wantCentred(t *testing.T, group Ref, first, last int) {
	t.Helper()
	if content := p.Nodes[first].Union(p.Nodes[last]); math.Abs(content.Center().X-p.box(group).Center().X) > 1 {
		t.Errorf("%v is off the middle of %v", content, p.box(group))
	}
}

func TestTitleSlidesBetweenEdgesBeforeItsFrameWidens(t *testing.T) {
	for _, dir := range [...]Direction{Inherit, Right} { // a cluster, and a sealed group
		g := plain(4, 0, 2, 1, 3)
		if dir == Right {
			g.join(2, 3)
		}
		group := g.put(dir, 2, 3)
		p := draw(t, g)
		title, content := p.Groups[0].Title, p.Nodes[2].Union(p.Nodes[3])
		if p.box(group).W != content.W+32 || title.X < p.Nodes[2].Center().X+16 || title.Right() > p.Nodes[3].Center().X-16 {
			t.Errorf("direction %d: the group is %v round %v", dir, p.Groups[0], content)
		}
	}
}

func TestTitleStaysLeftWhereItFits(t *testing.T) {
	g := plain(4, 0, 2, 1, 3)
	g.Nodes[2].Size.W = 240
	g.put(Inherit, 2, 3)
	if frame := draw(t, g).Groups[0]; frame.Title.X != frame.Box.X+16 {
		t.Errorf("the group is %v", frame)
	}
}

func TestFrameWidensEvenlyForItsTitle(t *testing.T) {
	for _, dir := range [...]Direction{Inherit, Up} { // a cluster, and a sealed group
		g := plain(3, 0, 1, 1, 2)
		if dir == Up {
			g = plain(3, 0, 1, 2, 1)
		}
		inner := g.put(dir, 1, 2)
		outer := g.put(Inherit)
		g.Groups[0].Parent, g.Groups[1].Title.W = outer, 200
		p := draw(t, g)
		p.wantCentred(t, inner, 1, 2)
		p.wantCentred(t, outer, 1, 2)
	}
}

func TestContentIsCentredUnderAWideTitle(t *testing.T) {
	for _, dir := range [...]Direction{Down, Up, Right, Left} {
		g := plain(3, 0, 1, 1, 2)
		g.Direction = dir
		group := g.put(Inherit, 0, 1)
		g.Groups[0].Title.W = 500
		draw(t, g).wantCentred(t, group, 0, 1)
	}
}
