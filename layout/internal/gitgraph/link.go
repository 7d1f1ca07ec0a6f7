package gitgraph

import (
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	model "github.com/undine/undine/parser/gitgraph"
)

// link is the line from a parent to its child.
type link struct {
	from, to int
	// out is its track in the gutter after the parent, and in its track in the one
	// before the child, both from 1. With both, it runs between lanes meanwhile.
	out, in int
	// owner is the commit whose branch colours it.
	owner  int
	picked bool
}

// route decides where each line changes lanes. A new branch turns off at once,
// and a merge stays in its own lane until the end, if no commit is in the way.
func (l *layout) route() {
	l.links = make([]link, 0, len(l.nodes)+len(l.nodes)/2)
	forks := make([]int, len(l.nodes)) // the track that all branches from a commit share
	for i, c := range l.diagram.Commits {
		if c.Parent != model.None {
			k := link{from: c.Parent, to: i, owner: i}
			if l.laneOf(c.Parent) != l.laneOf(i) {
				if forks[c.Parent] == 0 {
					forks[c.Parent] = l.outTrack(c.Parent)
				}
				k.out = forks[c.Parent]
			}
			l.links = append(l.links, k)
		}
		if c.Source != model.None {
			l.links = append(l.links, l.routeSource(i))
		}
	}
}

func (l *layout) outTrack(commit int) int {
	gutter := &l.columns[l.nodes[commit].column]
	gutter.out++
	return gutter.out
}

func (l *layout) routeSource(i int) link {
	c, column := &l.diagram.Commits[i], l.nodes[i].column
	gutter := &l.columns[column-1]
	gutter.in++
	k := link{from: c.Source, to: i, owner: c.Source, in: gutter.in, picked: c.Kind == model.CherryPick}
	if l.nodes[c.Source].next < column || l.laneOf(c.Source) == l.laneOf(i) {
		k.out = l.outTrack(c.Source)
	}
	return k
}

// track returns the position of a track in the gutter after a column.
func (l *layout) track(column, track int) float64 {
	c := &l.columns[column]
	return c.at + c.size/2 + float64(track*trackGap)
}

func (l *layout) center(commit int) geom.Point {
	return l.point(l.columns[l.nodes[commit].column].at, l.laneOf(commit).at)
}

// appendRoute appends the corners of a link.
func (l *layout) appendRoute(points []geom.Point, k link) []geom.Point {
	from, to := l.laneOf(k.from), l.laneOf(k.to)
	points = append(points, l.center(k.from))
	between := from.at
	switch {
	case k.in == 0:
		between = to.at
	case k.out == 0:
	case to.rank > from.rank:
		between = from.at + dotRoom + from.after + laneGap/2
	default:
		between = from.at - dotRoom - from.before - laneGap/2
	}
	if k.out > 0 {
		along := l.track(l.nodes[k.from].column, k.out)
		points = append(points, l.point(along, from.at), l.point(along, between))
	}
	if k.in > 0 {
		column := l.nodes[k.to].column - 1
		along := l.track(column, l.columns[column].out+k.in)
		points = append(points, l.point(along, between), l.point(along, to.at))
	}
	return append(points, l.center(k.to))
}

// paintLinks paints the lines that change lanes, and then over their ends those that keep to one.
func (l *layout) paintLinks(ids []string) {
	const cornerRadius = 12
	var corners [6]geom.Point
	for _, straight := range [...]bool{false, true} {
		for _, k := range slices.Backward(l.links) {
			if straight != (k.in == 0 && k.out == 0) {
				continue
			}
			g := l.Element("edge", ids[k.from]+"->"+ids[k.to], l.diagram.Commits[k.to].Span)
			g.From, g.To = ids[k.from], ids[k.to]
			style := scene.Style{Stroke: l.color(l.laneOf(k.owner)), Width: 3}
			if k.picked {
				style.Width, style.Dash = 2, [4]float32{5, 4}
			}
			l.Draw(style).RoundedLine(cornerRadius, l.appendRoute(corners[:0], k)...)
			l.Close()
		}
	}
}
