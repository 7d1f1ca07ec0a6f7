package block

import (
	"math"
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/graph"
	model "github.com/undine/undine/parser/block"
)

// The size of a cell that holds nothing.
const emptyWidth, emptyHeight = 40, 24

// arrange gives every block its box. Blocks come after their parents, so sizes
// flow backwards through them and places forwards.
func (l *diagram) arrange() {
	for i := range l.Blocks {
		if l.Blocks[i].Kind == model.Composite {
			l.assign(i)
		}
	}
	l.widenForLabels()
	for i, block := range slices.Backward(l.Blocks) {
		if block.Kind == model.Composite {
			l.measure(i)
		}
	}
	l.cells[0].box = geom.R(0, 0, l.cells[0].need.W, l.cells[0].need.H)
	for i := range l.Blocks {
		if l.Blocks[i].Kind == model.Composite {
			l.place(i)
		}
	}
}

// assign fills a composite's grid with its blocks, row by row.
func (l *diagram) assign(parent int) {
	grid, block := &l.cells[parent], &l.Blocks[parent]
	total := 0
	for _, i := range block.Children {
		total += l.Blocks[i].Cells
	}
	columns := max(total, 1)
	if block.Columns > 0 {
		columns = min(columns, block.Columns)
	}
	next := 0
	for _, i := range block.Children {
		c := &l.cells[i]
		c.column, c.row, c.span = next%columns, next/columns, l.Blocks[i].Cells
		if l.Blocks[i].Kind != model.Space {
			c.span = min(c.span, columns-c.column)
		}
		next += c.span
	}
	tracks := make([]float64, columns+max(1, (next+columns-1)/columns))
	grid.widths, grid.heights, grid.gapX, grid.gapY = tracks[:columns], tracks[columns:], l.gap, l.gap
}

// widenForLabels makes room in the gaps that labelled edges cross.
func (l *diagram) widenForLabels() {
	const line = 30 // shows on both sides of the label
	for i, e := range l.Edges {
		pill := graph.PillSize(l.graph.Edges[i].Label)
		if pill.H == 0 {
			continue
		}
		// A parent has a lower index than its blocks, so this finds two siblings.
		a, b := e.From, e.To
		for l.Blocks[a].Parent != l.Blocks[b].Parent {
			if l.Blocks[a].Parent < l.Blocks[b].Parent {
				a, b = b, a
			}
			a = l.Blocks[a].Parent
		}
		grid, from, to := &l.cells[l.Blocks[a].Parent], &l.cells[a], &l.cells[b]
		between := max(from.column-to.column-to.span, to.column-from.column-from.span)
		grid.gapY = max(grid.gapY, pill.H+line)
		if from.row == to.row && between >= 0 {
			grid.gapX = max(grid.gapX, math.Ceil((pill.W+line-float64(between*emptyWidth))/float64(between+1)))
		}
	}
}

// measure sizes a composite's grid. Its columns are alike, but for those that
// a composite inside it makes wider.
func (l *diagram) measure(parent int) {
	grid, children := &l.cells[parent], l.Blocks[parent].Children
	width, lowest := float64(emptyWidth), math.MaxFloat64
	for _, i := range children {
		c, kind := &l.cells[i], l.Blocks[i].Kind
		if kind == model.Space {
			continue
		}
		each := math.Ceil((c.need.W - float64(grid.gapX*float64(c.span-1))) / float64(c.span))
		if kind != model.Composite {
			width = max(width, each)
		}
		for column := range c.span {
			grid.widths[c.column+column] = max(grid.widths[c.column+column], each)
		}
		grid.heights[c.row], lowest = max(grid.heights[c.row], c.need.H), min(lowest, c.need.H)
	}
	if lowest == math.MaxFloat64 {
		lowest = emptyHeight
	}
	grid.need.W = max(grid.need.W, atLeast(grid.widths, width, grid.gapX)+2*l.padding)
	grid.need.H = atLeast(grid.heights, lowest, grid.gapY) + 2*l.padding + grid.band
}

// atLeast raises each track to a size, and returns their length with the gaps.
func atLeast(tracks []float64, size, gap float64) float64 {
	total := -gap
	for i := range tracks {
		tracks[i] = max(tracks[i], size)
		total += tracks[i] + gap
	}
	return total
}

// place stretches a composite's grid over its box.
func (l *diagram) place(parent int) {
	grid := &l.cells[parent]
	inner := grid.box.Grow(-l.padding, -l.padding)
	lefts := starts(grid.widths, inner.X, inner.W, grid.gapX)
	tops := starts(grid.heights, inner.Y+grid.band, inner.H-grid.band, grid.gapY)
	for _, i := range l.Blocks[parent].Children {
		if c := &l.cells[i]; l.Blocks[i].Kind != model.Space {
			x, y := lefts[c.column], tops[c.row]
			c.box = geom.R(x, y, lefts[c.column+c.span]-grid.gapX-x, tops[c.row+1]-grid.gapY-y)
		}
	}
}

// starts returns where each track starts, and where one more would, when they
// share a length.
func starts(tracks []float64, at, length, gap float64) []float64 {
	spare := (length - atLeast(tracks, 0, gap)) / float64(len(tracks))
	all := make([]float64, len(tracks)+1)
	for i, size := range tracks {
		all[i] = math.Round(at)
		at += size + spare + gap
	}
	all[len(tracks)] = math.Round(at)
	return all
}
