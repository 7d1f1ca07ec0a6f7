package layered

import (
	"slices"
	"testing"

	"github.com/undine/undine/layout/geom"
)

func (p *picture) want(t *testing.T, crossings, bends int) {
	t.Helper()
	if p.crossings() != crossings || p.bends() != bends {
		t.Errorf("%d crossings and %d bends, want %d and %d: %v", p.crossings(), p.bends(), crossings, bends, p.Edges)
	}
}

// put adds a titled group that holds the nodes.
func (g *Graph) put(dir Direction, nodes ...int) Ref {
	g.Groups = append(g.Groups, Group{Title: geom.Size{W: 90, H: 16}, Direction: dir})
	for _, i := range nodes {
		g.Nodes[i].Parent = GroupRef(len(g.Groups) - 1)
	}
	return GroupRef(len(g.Groups) - 1)
}

func TestDirections(t *testing.T) {
	for dir, want := range map[Direction]geom.Point{Inherit: {Y: 80}, Down: {Y: 80}, Up: {Y: -80}, Right: {X: 140}, Left: {X: -140}} {
		g := plain(2, 0, 1)
		g.Direction = dir
		p := draw(t, g)
		if got := p.Nodes[1].Center().Sub(p.Nodes[0].Center()); got != want {
			t.Errorf("direction %d moves by %v, want %v", dir, got, want)
		}
	}
}

func TestFirstNodeStartsACycle(t *testing.T) {
	p := draw(t, plain(4, 2, 0, 1, 2, 0, 1, 3, 2))
	if p.Nodes[0].Y != 0 || p.Nodes[1].Y >= p.Nodes[2].Y {
		t.Errorf("nodes at %v", p.Nodes)
	}
}

func TestParentIsCentredOverChildrenInOrder(t *testing.T) {
	p := draw(t, plain(7, 0, 1, 0, 2, 1, 3, 1, 4, 2, 5, 2, 6))
	for parent := range 3 {
		x, first, second := p.Nodes[parent].X, p.Nodes[2*parent+1].X, p.Nodes[2*parent+2].X
		if first >= second || x != (first+second)/2 {
			t.Errorf("node %d is at %v, over children at %v and %v", parent, x, first, second)
		}
	}
}

func TestEdgesPastAChainLeaveBySides(t *testing.T) {
	p := draw(t, plain(4, 0, 1, 1, 2, 2, 3, 0, 2, 3, 1))
	p.want(t, 0, 4)
	if slices.ContainsFunc(p.Nodes, func(r geom.Rect) bool { return r.X != p.Nodes[0].X }) {
		t.Errorf("the chain is not in line: %v", p.Nodes)
	}
}

func TestPointedBoxBranchesFromItsCorners(t *testing.T) {
	g := plain(3, 0, 1, 0, 2)
	g.Nodes[0] = Node{Size: geom.Size{W: 160, H: 80}, Ports: Point}
	p := draw(t, g)
	p.want(t, 0, 2)
	if box := p.Nodes[0]; p.Edges[0].Points[0] != geom.Pt(box.X, 40) || p.Edges[1].Points[0] != geom.Pt(box.Right(), 40) {
		t.Errorf("edges %v leave %v", p.Edges, box)
	}
}

func TestBarKeepsEdgesToItsLongSides(t *testing.T) {
	g := plain(3, 0, 1, 0, 2)
	g.Nodes[0].Size = geom.Size{W: 60, H: 8}
	for _, route := range draw(t, g).Edges {
		if route.Points[0].Y != 8 {
			t.Errorf("an edge starts at %v", route.Points[0])
		}
	}
}

func TestOppositeEdgesRunSideBySide(t *testing.T) {
	draw(t, plain(2, 0, 1, 1, 0)).want(t, 0, 0)
}

func TestSourceIsRaisedToAvoidACrossing(t *testing.T) {
	p := draw(t, plain(6, 0, 3, 0, 4, 1, 4, 1, 5, 2, 5, 2, 3))
	if n := p.crossings(); n != 0 {
		t.Errorf("%d crossings", n)
	}
}

func TestBoxesLinkedAlikeStayLevel(t *testing.T) {
	p := draw(t, plain(6, 0, 3, 0, 4, 0, 5, 1, 3, 1, 4, 1, 5, 2, 3, 2, 4, 2, 5))
	for i, box := range p.Nodes {
		if box.Y != p.Nodes[i/3*3].Y {
			t.Fatalf("nodes at %v", p.Nodes)
		}
	}
}

func TestManyCrossingsAreWorthPartingBoxesLinkedAlike(t *testing.T) {
	g := plain(9)
	for i := range 14 {
		g.join(i/7, 2+i%7)
	}
	if n := draw(t, g).crossings(); n > 9 {
		t.Errorf("%d crossings", n)
	}
}

func TestOneCrossingIsNotWorthManyLongerEdges(t *testing.T) {
	g := plain(10, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 1, 5, 1, 6, 1, 7, 1, 8, 1, 9)
	if p := draw(t, g); p.Nodes[0].Y != p.Nodes[1].Y || p.Nodes[5].Y != p.Nodes[6].Y {
		t.Errorf("nodes at %v", p.Nodes)
	}
}

func TestOnlyEdgesAlikeShareATrunk(t *testing.T) {
	g := plain(9)
	for i := 1; i < 9; i++ {
		g.join(0, i).Style = uint32(i / 3)
	}
	p, shared := draw(t, g), 0
	for i := range p.Edges {
		for j := range i {
			if p.forked(i, j) {
				if shared++; g.Edges[i].Style != g.Edges[j].Style {
					t.Errorf("edges %d and %d share a trunk", i, j)
				}
			}
		}
	}
	if shared == 0 {
		t.Error("no edges share a trunk")
	}
}

func TestFrontalEdgesKeepOffTheFlanks(t *testing.T) {
	for _, frontal := range []bool{false, true} {
		g := plain(4, 0, 1, 0, 2, 0, 3)
		g.Edges[0].Frontal = frontal
		p := draw(t, g)
		if start := p.Edges[0].Points[0]; (start.Y == p.Nodes[0].Bottom()) != frontal {
			t.Errorf("frontal %v: the edge leaves %v at %v", frontal, p.Nodes[0], start)
		}
	}
}

func TestBoxGrowsForPortsThatCannotBeShared(t *testing.T) {
	g := plain(2)
	for range 20 {
		g.join(0, 1)
	}
	p := draw(t, g)
	if p.want(t, 0, 0); p.Nodes[0].W <= 100 {
		t.Errorf("twenty edges leave %v", p.Nodes[0])
	}
}

func TestInvisibleEdgeOrdersItsEnds(t *testing.T) {
	g := plain(2)
	g.join(1, 0).Invisible = true
	if p := draw(t, g); p.Nodes[0] != p.Nodes[1].Move(geom.Pt(0, 80)) {
		t.Errorf("nodes at %v", p.Nodes)
	}
}

func TestMinLenAddsRanks(t *testing.T) {
	g := plain(4, 0, 1, 1, 2)
	g.join(0, 3).MinLen = 2
	if p := draw(t, g); p.Nodes[3].Y != p.Nodes[2].Y {
		t.Errorf("nodes at %v", p.Nodes)
	}
}

func TestGroupsFollowOneAnother(t *testing.T) {
	g := plain(4, 0, 1, 2, 3, 0, 2)
	first, second := g.put(Inherit, 0, 1), g.put(Inherit, 2, 3)
	if p := draw(t, g); p.box(first).Bottom() >= p.box(second).Y {
		t.Errorf("groups at %v", p.Groups)
	}
}

func TestFlowMayLeaveAGroupAndReturn(t *testing.T) {
	g := plain(3, 0, 1, 1, 2)
	g.put(Inherit, 0, 2)
	if p := draw(t, g); p.Nodes[0].Y >= p.Nodes[1].Y || p.Nodes[1].Y >= p.Nodes[2].Y {
		t.Errorf("nodes at %v", p.Nodes)
	}
}

func TestGroupKeepsItsDirectionWithEdgesLeadingOut(t *testing.T) {
	g := plain(4, 0, 1, 2, 3, 0, 2, 1, 3)
	g.Nodes[3].Size.W += 6 // the gates must slide to meet
	g.put(Right, 0, 1)
	g.put(Right, 2, 3)
	p := draw(t, g)
	if p.want(t, 0, 0); p.Nodes[0].Y != p.Nodes[1].Y || p.Nodes[2].Y != p.Nodes[3].Y {
		t.Errorf("nodes at %v", p.Nodes)
	}
}

func TestTurnedGroupsStayInLine(t *testing.T) {
	g := plain(6, 0, 1, 1, 2, 3, 4, 4, 5, 2, 3)
	first, second := g.put(Right, 0, 1, 2), g.put(Right, 3, 4, 5)
	if p := draw(t, g); p.box(first).Center().X != p.box(second).Center().X {
		t.Errorf("groups at %v", p.Groups)
	}
}

func TestEdgesToAGroupDoNotWidenIt(t *testing.T) {
	g := plain(5, 0, 1)
	group := g.put(Inherit, 0)
	for i := 2; i < 5; i++ {
		g.Edges = append(g.Edges, Edge{From: NodeRef(i), To: group})
	}
	if got := draw(t, g).box(group).W; got != 132 {
		t.Errorf("the group is %v wide, want 132", got)
	}
}

func TestLanesTouchInOrderAndSpanTheFlow(t *testing.T) {
	g := plain(3, 0, 1, 1, 2)
	g.Lanes = true
	g.put(Inherit, 2)
	g.put(Inherit)
	g.put(Inherit, 0, 1)
	p, x := draw(t, g), 0.0
	for i, lane := range p.Groups {
		if lane.Box != geom.R(x, 0, lane.Box.W, p.Size.H) {
			t.Errorf("lane %d is %v", i, lane.Box)
		}
		x = lane.Box.Right()
	}
}

func TestManyPartsArePackedIntoAPage(t *testing.T) {
	if size := draw(t, plain(100)).Size; size.W > 3*size.H || size.H > size.W {
		t.Errorf("a hundred nodes take %v", size)
	}
}

func TestEdgeBetweenGroupsRunsStraightBesideOneBetweenMembers(t *testing.T) {
	g := plain(3, 0, 1, 0, 2)
	g.Edges = append(g.Edges, Edge{From: g.put(Inherit, 0, 1), To: g.put(Inherit, 2), Head: arrow})
	if points := draw(t, g).Edges[2].Points; len(points) != 2 {
		t.Errorf("the edge runs %v", points)
	}
}

func TestNewSourceLeavesTheOthersInOrder(t *testing.T) {
	g := plain(8, 0, 1, 0, 2, 0, 3, 1, 4, 2, 5, 3, 6, 7, 5)
	p := draw(t, g)
	if n := p.Nodes; p.crossings() > 0 || n[1].X >= n[2].X || n[2].X >= n[7].X || n[7].X >= n[3].X {
		t.Errorf("nodes at %v", n)
	}
}

func TestEdgeGoesRoundAGroupThatItDoesNotEnter(t *testing.T) {
	g := plain(4, 1, 2, 2, 0, 0, 3)
	group := g.put(Inherit, 1, 2)
	g.Edges = append([]Edge{{From: NodeRef(0), To: group}}, append(g.Edges, Edge{From: group, To: NodeRef(3)})...)
	p := draw(t, g)
	if slices.ContainsFunc(p.strokes(3), p.box(group).Overlaps) {
		t.Errorf("%v cuts through %v", p.Edges[3].Points, p.box(group))
	}
}

func TestShelvesAreCentredAndEvenlySpaced(t *testing.T) {
	p := draw(t, plain(11))
	first, last := p.Nodes[0], p.Nodes[10]
	start := slices.IndexFunc(p.Nodes, func(r geom.Rect) bool { return r.Y == last.Y })
	if start == 0 || p.Nodes[start].X == 0 || p.Nodes[start].X != p.Size.W-last.Right() || last.Y-first.Bottom() != p.Nodes[1].X-first.Right() {
		t.Errorf("nodes at %v", p.Nodes)
	}
}

func TestFlushLinesUpTopsOrLeftSides(t *testing.T) {
	for _, dir := range []Direction{Down, Up, Right, Left} {
		g := plain(3, 0, 1, 0, 2)
		g.Direction, g.Flush, g.Nodes[2].Size = dir, true, geom.Size{W: 161, H: 91}
		p := draw(t, g)
		if a, b := p.Nodes[1], p.Nodes[2]; dir.level() && a.X != b.X || !dir.level() && a.Y != b.Y {
			t.Errorf("direction %d: the boxes are %v and %v", dir, a, b)
		}
	}
}
