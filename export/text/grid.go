package text

import (
	"bytes"
	"context"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
)

// point is a column and a row.
type point struct{ x, y int }

func (p point) step(w way) point {
	return point{p.x + [...]int{right: 1, left: -1}[w], p.y + [4]int{up: -1, down: 1}[w]}
}

// toward returns the way from p to a point in its row or column.
func (p point) toward(q point) way {
	switch {
	case q.x > p.x:
		return right
	case q.x < p.x:
		return left
	case q.y < p.y:
		return up
	}
	return down
}

// box is a rectangle of cells, its borders included.
type box struct{ left, top, right, bottom int }

func (b box) center() point { return point{(b.left + b.right) / 2, (b.top + b.bottom) / 2} }

func (b box) corners() [4]point {
	return [...]point{{b.left, b.top}, {b.right, b.top}, {b.right, b.bottom}, {b.left, b.bottom}}
}

// cell holds lines, and perhaps a glyph that hides them.
type cell struct {
	// glyph is a character, or covered, or if less than that counts down through grid.clusters.
	glyph          rune
	arms           arms
	level, upright stroke
	// joint is set if a line turns or ends here, and behind if the upright line gives way at a crossing.
	joint, behind bool
}

// covered is the glyph of the second cell of a wide character.
const covered = -1

// grid is a page of cells that grows down and to the right as it is drawn on.
// After an error it takes no more.
type grid struct {
	*charset
	ctx         context.Context
	err         error
	rows        [][]cell
	clusters    []string // the glyphs that have several code points
	used, limit int
	nowhere     cell
}

func (g *grid) at(p point) *cell {
	if p.x < 0 || p.y < 0 || g.err != nil {
		return &g.nowhere
	}
	if more := p.y + 1 - len(g.rows); more > 0 && g.claim(more) {
		g.rows = append(g.rows, make([][]cell, more)...)
	}
	if g.err == nil {
		if more := p.x + 1 - len(g.rows[p.y]); more <= 0 || g.claim(more) {
			g.rows[p.y] = append(g.rows[p.y], make([]cell, max(more, 0))...)
			return &g.rows[p.y][p.x]
		}
	}
	return &g.nowhere
}

// claim counts cells against the limit, and reports whether they are within it.
func (g *grid) claim(cells int) bool {
	if g.used += cells; g.used > g.limit {
		g.err = &ast.LimitError{Limit: "character cells", Max: g.limit}
	}
	return g.err == nil
}

// alive reports whether drawing should go on.
func (g *grid) alive() bool {
	if g.err == nil {
		g.err = g.ctx.Err()
	}
	return g.err == nil
}

// pen says how to draw a line.
type pen struct {
	stroke
	// behind lets level lines pass over the pen's upright ones.
	behind bool
}

// arm draws from the middle of a cell to one of its sides.
func (g *grid) arm(p point, w way, with pen) {
	c := g.at(p)
	if c.arms |= 1 << w; w.level() {
		c.level = max(c.level, with.stroke)
	} else {
		c.upright, c.behind = max(c.upright, with.stroke), with.behind
	}
}

// line draws through points of which each shares a row or a column with the next.
func (g *grid) line(with pen, points ...point) {
	for i, p := range points {
		g.at(p).joint = true
		for i+1 < len(points) && p != points[i+1] && g.err == nil {
			w := p.toward(points[i+1])
			g.arm(p, w, with)
			p = p.step(w)
			g.arm(p, w.back(), with)
		}
	}
}

// frame draws the border of a box, with plain corners if look is zero.
func (g *grid) frame(b box, s stroke, look corners) {
	c := b.corners()
	g.line(pen{s, true}, c[0], c[1], c[2], c[3], c[0])
	for i, p := range c {
		g.at(p).glyph = look[i]
	}
}

// erase empties a box.
func (g *grid) erase(b box) {
	for y := b.top; y <= b.bottom && g.err == nil; y++ {
		for x := b.left; x <= b.right; x++ {
			*g.at(point{x, y}) = cell{}
		}
	}
}

// tip draws a head that points one way, and ends in the cell p.
func (g *grid) tip(p point, w way, glyphs [4]string) {
	extra := max(0, utf8.RuneCountInString(glyphs[w])-1)
	p.x -= [...]int{up: extra / 2, down: extra / 2, right: extra, left: 0}[w]
	g.write(p, glyphs[w])
}

// write puts a line of text that has been set in the cells from p on.
func (g *grid) write(p point, text string) {
	for cluster, width := range glyphs(text) {
		glyph, size := utf8.DecodeRuneInString(cluster)
		if size < len(cluster) {
			g.clusters = append(g.clusters, cluster)
			glyph = covered - rune(len(g.clusters))
		}
		for range width {
			g.at(p).glyph, glyph = glyph, covered
			p.x++
		}
	}
}

// print appends the drawing, less the blank rows and columns round it.
func (g *grid) print(out []byte) []byte {
	inked := func(c cell) bool { return c.glyph != ' ' && (c.glyph != 0 || c.arms != 0) }
	margin, first, last := math.MaxInt, len(g.rows), -1
	for y, row := range g.rows {
		if x := slices.IndexFunc(row, inked); x >= 0 {
			margin, first, last = min(margin, x), min(first, y), y
		}
	}
	for y := first; y <= last; y++ {
		for _, c := range g.rows[y][min(margin, len(g.rows[y])):] {
			switch {
			case c.glyph == 0:
				out = utf8.AppendRune(out, g.charset.line(c))
			case c.glyph > 0:
				out = utf8.AppendRune(out, c.glyph)
			case c.glyph < covered:
				out = append(out, g.clusters[covered-1-c.glyph]...)
			}
		}
		out = append(bytes.TrimRight(out, " "), '\n')
	}
	return out
}
