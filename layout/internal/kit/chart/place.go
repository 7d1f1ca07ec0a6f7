package chart

import (
	"math"
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/scene"
)

// Placer finds places for the labels of points, clear of each other and of
// whatever it is told to avoid. Its zero value has the whole plane free.
type Placer struct {
	// Within, unless it is zero, is where labels stay for as long as there is room.
	Within geom.Rect

	taken  []geom.Rect
	large  []int32              // boxes that are not in cells
	cells  map[[2]int32][]int32 // the boxes that touch each square of a grid
	extent geom.Rect
	work   int
}

const (
	cellSize = 64
	// fewBoxes is how many boxes are quicker to search one by one than in a grid.
	fewBoxes = 48
	// mostWork is how many boxes are compared before the search is given up.
	mostWork = 20_000_000
)

func cellsOf(box geom.Rect) (left, top, right, bottom int32) {
	cell := func(x float64) int32 { return int32(math.Floor(max(-1e9, min(x, 1e9)) / cellSize)) }
	return cell(box.X), cell(box.Y), cell(box.Right()), cell(box.Bottom())
}

// Avoid keeps later labels off a box.
func (p *Placer) Avoid(box geom.Rect) {
	id := int32(len(p.taken))
	p.taken, p.extent = append(p.taken, box), p.extent.Union(box)
	if id < fewBoxes || max(box.W, box.H) > 16*cellSize {
		p.large = append(p.large, id)
		return
	}
	if p.cells == nil {
		p.cells = map[[2]int32][]int32{}
	}
	left, top, right, bottom := cellsOf(box)
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			p.cells[[2]int32{x, y}] = append(p.cells[[2]int32{x, y}], id)
		}
	}
}

// Free reports whether a box touches nothing that is to be avoided.
func (p *Placer) Free(box geom.Rect) bool {
	if p.work > mostWork || p.hits(box, p.large) {
		return false
	}
	left, top, right, bottom := cellsOf(box)
	for y := top; y <= bottom && p.cells != nil; y++ {
		for x := left; x <= right; x++ {
			if p.hits(box, p.cells[[2]int32{x, y}]) {
				return false
			}
		}
	}
	return true
}

func (p *Placer) hits(box geom.Rect, ids []int32) bool {
	p.work += 1 + len(ids)
	return slices.ContainsFunc(ids, func(id int32) bool { return p.taken[id].Overlaps(box) })
}

// Place takes a box for a label that is at least gap from its point. It tries
// the side that is asked for, then the others, then ever further away. The
// result is true if the label is so far away that it needs a Leader.
func (p *Placer) Place(size geom.Size, point geom.Point, gap float64, side Side) (geom.Rect, bool) {
	const rings, ringGap = 28, 12
	ways := [...]geom.Point{
		Bottom: {Y: 1}, Top: {Y: -1}, Left: {X: -1}, Right: {X: 1},
		{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: -1, Y: 1},
	}
	ways[0], ways[side] = ways[side], ways[0]
	for ring := 0; ring < rings && p.work <= mostWork; ring++ {
		for _, way := range ways {
			reach := way.Unit().Mul(gap + float64(ring*ringGap))
			box := geom.Around(point.Add(reach).Add(geom.Pt(way.X*size.W/2, way.Y*size.H/2)), size.W, size.H)
			box = p.slide(box, way)
			if (p.Within == geom.Rect{} || p.Within.Encloses(box)) && p.Free(box.Grow(1, -0.01)) {
				p.Avoid(box)
				return box, ring > 0
			}
		}
	}
	// Below everything there is always room.
	box := geom.R(point.X-size.W/2, p.extent.Union(p.Within).Bottom()+2, size.W, size.H)
	p.Avoid(box)
	return box, true
}

// slide moves a box that is straight above or below its point sideways into bounds.
func (p *Placer) slide(box geom.Rect, way geom.Point) geom.Rect {
	if way.X == 0 && p.Within.W > box.W+2 {
		box.X = max(p.Within.X+1, min(box.X, p.Within.Right()-box.W-1))
	}
	return box
}

// Leader draws a thin line from a mark of some radius to the nearest point of its label.
func Leader(c *canvas.Canvas, point geom.Point, radius float64, box geom.Rect) {
	end := box.Nearest(point)
	c.Draw(scene.Style{Stroke: scene.Muted, Width: 0.75}).MoveTo(point.Add(end.Sub(point).Unit().Mul(radius))).LineTo(end)
}

// Slot is a stretch of a line, such as the height of a label.
type Slot struct{ Middle, Size float64 }

// Spread moves slots as little as it can so that they keep their order and do
// not overlap.
func Spread(slots []Slot) {
	// A run is slots that touch. It starts at the mean of where they would have it start.
	type run struct{ count, starts, size float64 }
	runs := make([]run, 0, 16)
	for _, slot := range slots {
		next := run{1, slot.Middle - slot.Size/2, slot.Size}
		for ; len(runs) > 0; runs = runs[:len(runs)-1] {
			last := runs[len(runs)-1]
			if last.starts/last.count+last.size <= next.starts/next.count {
				break
			}
			next = run{last.count + next.count, last.starts + next.starts - float64(next.count*last.size), last.size + next.size}
		}
		runs = append(runs, next)
	}
	for _, r := range runs {
		at := r.starts / r.count
		for i := range int(r.count) {
			slots[i].Middle = at + slots[i].Size/2
			at += slots[i].Size
		}
		slots = slots[int(r.count):]
	}
}
