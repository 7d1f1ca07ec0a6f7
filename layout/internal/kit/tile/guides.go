package tile

import "github.com/undine/undine/layout/geom"

// Guides draws the lines that join the rows of an outline to their parents.
type Guides struct {
	Path *geom.Path
	// ends holds, for each depth, where the line under its latest row has got to.
	ends []geom.Point
}

// Row adds the next row: a line runs from its parent's down and across to tip,
// and the line to its own children will start at foot.
func (g *Guides) Row(depth int, tip, foot geom.Point) {
	if depth > 0 {
		from := &g.ends[depth-1]
		g.Path.Polyline(*from, geom.Pt(from.X, tip.Y), tip)
		from.Y = tip.Y
	}
	g.ends = append(g.ends[:depth], foot)
}
