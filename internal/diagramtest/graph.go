package diagramtest

import (
	"slices"

	"github.com/undine/undine/layout/scene"
)

// MarksAt returns the markers of an edge that lie at one of its nodes: those
// nearer to that node than to the other.
func (p *Picture) MarksAt(edgeID, nodeID string) []*scene.Shape {
	p.t.Helper()
	edge := p.Find("edge", edgeID)
	shapes := edge.Shapes()
	route := shapes[0].Points
	near, far := route[0], route[len(route)-1]
	if nodeID != edge.From {
		near, far = far, near
	}
	const reach = 24 // a line stops short of its marker's tip
	if !p.Find("node", nodeID).Bounds().Grow(reach, reach).Contains(near) {
		p.t.Errorf("%s does not reach %s in:\n%s", edgeID, nodeID, p.source)
	}
	return slices.DeleteFunc(shapes[1:], func(s *scene.Shape) bool {
		at := s.Bounds().Center()
		return at.Sub(near).Len() > at.Sub(far).Len()
	})
}

// CheckApart checks that no node of a graph lies on another, or under the label of an edge.
func (p *Picture) CheckApart() {
	p.t.Helper()
	nodes := p.All("node")
	for i, node := range nodes {
		box := node.Bounds().Grow(-1, -1)
		for _, other := range nodes[:i] {
			if box.Overlaps(other.Bounds()) {
				p.t.Errorf("%s lies on %s in:\n%s", node.ID, other.ID, p.source)
			}
		}
		for _, label := range p.All("edgeLabel") {
			if slices.ContainsFunc(label.Texts(), func(t *scene.Text) bool { return box.Overlaps(inked(t)) }) {
				p.t.Errorf("the label of %s lies on %s in:\n%s", label.ID, node.ID, p.source)
			}
		}
	}
}
