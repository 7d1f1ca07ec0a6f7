package shape

import "github.com/undine/undine/layout/geom"

// sides returns the left, top, right and bottom of a box.
func sides(box geom.Rect) (l, t, r, b float64) { return box.X, box.Y, box.Right(), box.Bottom() }

// line adds an open piece through points given as x, y, x, y, ...
func line(p *geom.Path, xy ...float64) *geom.Path {
	p.MoveTo(geom.Pt(xy[0], xy[1]))
	return through(p, xy[2:]...)
}

// through continues the open piece through points given as x, y, x, y, ...
func through(p *geom.Path, xy ...float64) *geom.Path {
	for i := 0; i < len(xy); i += 2 {
		p.LineTo(geom.Pt(xy[i], xy[i+1]))
	}
	return p
}

// polygon adds a closed piece with softened corners.
func polygon(p *geom.Path, xy ...float64) {
	const soft = 3
	at := func(i int) geom.Point { return geom.Pt(xy[i%len(xy)], xy[(i+1)%len(xy)]) }
	for i := 0; i < len(xy); i += 2 {
		corner := at(i + 2)
		if in := corner.Add(at(i).Sub(corner).Unit().Mul(soft)); i == 0 {
			p.MoveTo(in)
		} else {
			p.LineTo(in)
		}
		p.QuadTo(corner, corner.Add(at(i+4).Sub(corner).Unit().Mul(soft)))
	}
	p.Close()
}

func square(p *geom.Path, box geom.Rect)  { p.Rect(box, 0) }
func rect(p *geom.Path, box geom.Rect)    { p.Rect(box, Corner) }
func rounded(p *geom.Path, box geom.Rect) { p.Rect(box, 3*Corner) }

func diamond(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	c := box.Center()
	polygon(p, c.X, t, r, c.Y, c.X, b, l, c.Y)
}

func hexagon(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	y := box.Center().Y
	polygon(p, l+slant, t, r-slant, t, r, y, r-slant, b, l+slant, b, l, y)
}

// quadrilateral indents the corners of box, clockwise from the top left.
func quadrilateral(p *geom.Path, box geom.Rect, tl, tr, br, bl float64) {
	l, t, r, b := sides(box)
	polygon(p, l+tl, t, r-tr, t, r-br, b, l+bl, b)
}

func leanRight(p *geom.Path, box geom.Rect)         { quadrilateral(p, box, slant, 0, slant, 0) }
func leanLeft(p *geom.Path, box geom.Rect)          { quadrilateral(p, box, 0, slant, 0, slant) }
func trapezoid(p *geom.Path, box geom.Rect)         { quadrilateral(p, box, slant, slant, 0, 0) }
func invertedTrapezoid(p *geom.Path, box geom.Rect) { quadrilateral(p, box, 0, 0, slant, slant) }

func odd(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	polygon(p, l, t, r, t, r, b, l, b, l+slant, box.Center().Y)
}

func note(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	line(p, l, t, r-band, t, r, t+band, r, b, l, b).Close()
}

func noteFold(p *geom.Path, box geom.Rect) {
	_, t, r, _ := sides(box)
	line(p, r-band, t, r-band, t+band, r, t+band)
}

func card(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	polygon(p, l+slant, t, r, t, r, b, l, b, l, t+slant)
}

func slopedRect(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	polygon(p, l, t+slant, r, t, r, b, l, b)
}

func loopLimit(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	polygon(p, l+slant, t, r-slant, t, r, t+slant, r, b, l, b, l, t+slant)
}

func triangle(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	polygon(p, box.Center().X, t, r, b, l, b)
}

func flippedTriangle(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	polygon(p, l, t, r, t, box.Center().X, b)
}

func hourglass(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	line(p, l, t, r, t, l, b, r, b).Close()
}

func bolt(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	c := box.Center()
	line(p, r-4, t, c.X+3, c.Y-4, r, c.Y-4, l+4, b, c.X-3, c.Y+4, l, c.Y+4).Close()
}

func folder(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	tab := l + min(box.W/3, 40)
	polygon(p, l, t, tab, t, tab+band, t+band, r, t+band, r, b, l, b)
}

func folderTab(p *geom.Path, box geom.Rect) {
	line(p, box.X, box.Y+band, box.X+min(box.W/3, 40)+band+3, box.Y+band)
}

// sheets adds the top and right of a stack, from the front sheet's top left
// corner to its right side at y.
func sheets(p *geom.Path, box geom.Rect, y float64) *geom.Path {
	l, t, r, _ := sides(box)
	const one, two = stack, 2 * stack
	return line(p, l, t+two, l+one, t+two, l+one, t+one, l+two, t+one, l+two, t, r, t,
		r, y-two, r-one, y-two, r-one, y-one, r-two, y-one, r-two, y)
}

// sheetEdges adds the lines between the sheets of a stack.
func sheetEdges(p *geom.Path, box geom.Rect, y float64) {
	l, t, r, _ := sides(box)
	const one, two = stack, 2 * stack
	line(p, l+one, t+two, r-two, t+two, r-two, y-one)
	line(p, l+two, t+one, r-one, t+one, r-one, y-two)
}

func stackedRect(p *geom.Path, box geom.Rect) {
	through(sheets(p, box, box.Bottom()), box.X, box.Bottom()).Close()
}

func stackedRectEdges(p *geom.Path, box geom.Rect) { sheetEdges(p, box, box.Bottom()) }

func leftLine(p *geom.Path, box geom.Rect) { line(p, box.X+band, box.Y, box.X+band, box.Bottom()) }
func topLine(p *geom.Path, box geom.Rect)  { line(p, box.X, box.Y+band, box.Right(), box.Y+band) }

func sideLines(p *geom.Path, box geom.Rect) {
	leftLine(p, box)
	line(p, box.Right()-band, box.Y, box.Right()-band, box.Bottom())
}

func paneLines(p *geom.Path, box geom.Rect) {
	leftLine(p, box)
	topLine(p, box)
}

func rails(p *geom.Path, box geom.Rect) {
	l, t, r, b := sides(box)
	line(line(p, l, t, r, t), l, b, r, b)
}

func cornerTag(p *geom.Path, box geom.Rect) {
	line(p, box.Right()-slant, box.Bottom(), box.Right(), box.Bottom()-slant)
}

func prompt(p *geom.Path, box geom.Rect) {
	x, y := box.X+7, box.Y+9
	line(line(p, x, y-3.5, x+4, y, x, y+3.5), x+7, y+3.5, x+13, y+3.5)
}

func titleBar(p *geom.Path, box geom.Rect) {
	line(p, box.X, box.Y+bar, box.Right(), box.Y+bar)
	for _, x := range [...]float64{8, 15, 22} {
		p.Circle(geom.Pt(box.X+x, box.Y+bar/2), 1.6)
	}
}
