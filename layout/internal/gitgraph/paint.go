package gitgraph

import (
	"strconv"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/chart"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/gitgraph"
)

// variable returns the colour of a theme variable such as git0, of which there are eight.
func (l *layout) variable(prefix string, lane *lane, fallback scene.Paint) scene.Paint {
	return chart.SeriesVariable(l.Canvas, prefix, lane.rank%8, fallback)
}

func (l *layout) color(lane *lane) scene.Paint {
	return l.variable("git", lane, scene.Series(lane.rank))
}

// commitIDs returns the author's id of each commit, or else one such as "main#2"
// for the second on its branch.
func (l *layout) commitIDs() []string {
	ids, counts := make([]string, len(l.nodes)), make([]int, len(l.lanes))
	for i, c := range l.diagram.Commits {
		counts[c.Branch]++
		if ids[i] = c.ID.Value; ids[i] == "" {
			ids[i] = l.diagram.Branches[c.Branch].Name.Value + "#" + strconv.Itoa(counts[c.Branch])
			l.Spend(len(ids[i]))
		}
	}
	return ids
}

func (l *layout) paintBranches() {
	for i, branch := range l.diagram.Branches {
		lane := &l.lanes[i]
		l.Element("branch", branch.Name.Value, branch.Span)
		l.Draw(scene.Style{Stroke: l.color(lane).Fade(0.65), Dash: [4]float32{3, 3}}).Polyline(l.point(0, lane.at), l.point(l.end, lane.at))
		size := nameSize(lane.name)
		along, _ := l.extent(size)
		center := l.point(-along/2, lane.at)
		style := scene.Style{Fill: l.variable("git", lane, scene.Tint(lane.rank)), Stroke: l.color(lane), Width: 1.25}
		l.Draw(style).Rect(geom.Around(center, size.W, size.H), 6)
		l.Place(lane.name, center, scene.Middle, label.Ink{Color: l.variable("gitBranchLabel", lane, scene.Ink), On: style.Fill})
		l.Close()
	}
}

func (l *layout) paintCommit(i int, id string) {
	c, n, center := &l.diagram.Commits[i], &l.nodes[i], l.center(i)
	l.Element("commit", id, c.Span)
	l.paintDot(c, center, l.laneOf(i))

	size := n.captionSize()
	top, anchor := center.Add(geom.Pt(0, dotRoom)), scene.Middle
	if !l.level() {
		top, anchor = center.Add(geom.Pt(dotRoom+2, -size.H/2)), scene.Left
	}
	ink := label.Ink{Color: l.Paint("commitLabelColor", scene.Ink), On: l.Paint("commitLabelBackground", scene.None)}
	if ink.On != scene.None && size.W > 0 {
		plate := geom.R(top.X, top.Y, size.W, size.H)
		if l.level() {
			plate.X -= size.W / 2
		}
		l.Draw(scene.Style{Fill: ink.On}).Rect(plate.Grow(3, 0), 3)
	}
	l.Place(n.id, top.Add(geom.Pt(0, n.id.H/2)), anchor, ink)
	ink.Color = l.Paint("commitLabelColor", scene.Muted)
	l.Place(n.message, top.Add(geom.Pt(0, n.id.H+n.message.H/2)), anchor, ink)
	l.paintTags(n, center)
	l.Close()
}

func (l *layout) paintTags(n *node, center geom.Point) {
	y := center.Y - dotRoom - n.tagSize.H + tagGap
	if !l.level() {
		y = center.Y - (n.tagSize.H-tagGap)/2
	}
	for _, tag := range n.tags {
		box := geom.R(center.X-tag.W/2-tagPadX, y, tag.W+2*tagPadX, tag.H+2*tagPadY)
		if !l.level() {
			box.X = center.X - dotRoom - box.W
		}
		style := scene.Style{Fill: l.Paint("tagLabelBackground", scene.NoteFill), Stroke: l.Paint("tagLabelBorder", scene.NoteStroke)}
		l.tagOutline(l.Draw(style), box)
		l.Place(tag, box.Center(), scene.Middle, label.Ink{Color: l.Paint("tagLabelColor", scene.NoteText), On: style.Fill})
		y = box.Bottom() + tagGap
	}
}

// tagOutline adds a box with a point on the side of its commit, which tells a tag from a branch's name.
func (l *layout) tagOutline(path *geom.Path, box geom.Rect) {
	const point = 4
	left, right, top, bottom, middle := box.X, box.Right(), box.Y, box.Bottom(), box.Center()
	path.MoveTo(geom.Pt(left, top))
	if l.level() {
		path.LineTo(geom.Pt(right, top)).LineTo(geom.Pt(right, bottom))
		path.LineTo(geom.Pt(middle.X+point, bottom)).LineTo(geom.Pt(middle.X, bottom+point)).LineTo(geom.Pt(middle.X-point, bottom))
	} else {
		path.LineTo(geom.Pt(right-point, top)).LineTo(geom.Pt(right+point, middle.Y)).LineTo(geom.Pt(right-point, bottom))
	}
	path.LineTo(geom.Pt(left, bottom)).Close()
}

// paintDot paints a commit: a dot, a ring for a merge, a diamond for a
// cherry-pick, a framed square for a highlight, and a crossed dot for a reversal.
func (l *layout) paintDot(c *model.Commit, center geom.Point, lane *lane) {
	const r = dotRadius
	at := func(x, y float64) geom.Point { return center.Add(geom.Pt(x, y)) }
	solid := scene.Style{Fill: l.color(lane)}
	hollow := scene.Style{Fill: scene.Background, Stroke: solid.Fill, Width: 2.5}
	switch {
	case c.Mark == model.Highlight:
		hollow.Stroke = l.variable("gitInv", lane, hollow.Stroke)
		l.Draw(hollow).Rect(geom.Around(center, 2*r+4, 2*r+4), 3)
		l.Draw(solid).Rect(geom.Around(center, r+2, r+2), 1)
	case c.Mark == model.Reverse:
		l.Draw(solid).Circle(center, r+2)
		l.Draw(scene.Style{Stroke: scene.Background, Width: 2, RoundCaps: true}).Polyline(at(-3.5, -3.5), at(3.5, 3.5)).Polyline(at(3.5, -3.5), at(-3.5, 3.5))
	case c.Kind == model.Merge:
		l.Draw(hollow).Circle(center, r)
	case c.Kind == model.CherryPick:
		l.Draw(solid).Polygon(at(0, -r-3), at(r+3, 0), at(0, r+3), at(-r-3, 0))
	default:
		l.Draw(solid).Circle(center, r)
	}
}
