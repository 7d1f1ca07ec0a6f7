package graph

import (
	"slices"

	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/layout/scene"
)

// TellGroupsApart makes a zone of each group on the outermost level that has
// several. If the author coloured any group, colour has a meaning already, and
// all stay as they are.
func (g *Graph) TellGroupsApart() {
	coloured := func(group Group) bool {
		return group.Look.Fill != scene.GroupFill || group.Look.Stroke != scene.GroupStroke
	}
	if len(g.Groups) < 2 || slices.ContainsFunc(g.Groups, coloured) {
		return
	}
	children := map[Ref][]int{}
	for i := range g.Groups {
		children[g.Groups[i].Parent] = append(children[g.Groups[i].Parent], i)
	}
	var wrappers []int
	level := children[0]
	for ; len(level) == 1; level = children[layered.GroupRef(level[0])] {
		wrappers = append(wrappers, level[0])
	}
	if len(level) == 0 {
		return
	}
	for _, i := range wrappers {
		g.Groups[i].Look.Fill = scene.Background
	}
	var border func(i int, stroke scene.Paint)
	border = func(i int, stroke scene.Paint) {
		g.Groups[i].Look.Stroke = stroke
		for _, inner := range children[layered.GroupRef(i)] {
			border(inner, stroke)
		}
	}
	for zone, i := range level {
		fill, stroke := scene.Zone(zone)
		g.Groups[i].Look.Fill = fill
		border(i, stroke)
	}
}
