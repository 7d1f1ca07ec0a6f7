// Package geom has the points, rectangles and paths that layouts and writers
// share. Units are CSS pixels, and y grows downwards.
package geom

import "math"

// Point is a position or a displacement.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k. The conversions stop arm64 from fusing this with
// a following Add, which would round differently from other platforms.
func (p Point) Mul(k float64) Point { return Point{float64(p.X * k), float64(p.Y * k)} }

// Dot returns the dot product of p and q.
func (p Point) Dot(q Point) float64 { return float64(p.X*q.X) + float64(p.Y*q.Y) }

// Len returns the distance from the origin to p.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Unit returns p at length one, or the zero point if p is zero.
func (p Point) Unit() Point {
	if n := p.Len(); n > 0 {
		return Point{p.X / n, p.Y / n}
	}
	return Point{}
}

// Normal returns p turned a quarter clockwise.
func (p Point) Normal() Point { return Point{-p.Y, p.X} }

// Lerp returns the point at fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Polar returns the point at a distance from p. The angle is in radians,
// clockwise from the positive x axis.
func (p Point) Polar(distance, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return p.Add(Point{cos, sin}.Mul(distance))
}

// Size is a width and a height.
type Size struct{ W, H float64 }

// Rect is a rectangle with its top left corner at X, Y.
type Rect struct{ X, Y, W, H float64 }

// R is shorthand for Rect{x, y, w, h}.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of the given size that is centred on c.
func Around(c Point, w, h float64) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// Between returns the rectangle that has p and q as opposite corners.
func Between(p, q Point) Rect {
	return Rect{min(p.X, q.X), min(p.Y, q.Y), math.Abs(p.X - q.X), math.Abs(p.Y - q.Y)}
}

// Right returns the x of the right side.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom side.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center returns the middle of r.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Move returns r displaced by d.
func (r Rect) Move(d Point) Rect { return Rect{r.X + d.X, r.Y + d.Y, r.W, r.H} }

// Grow returns r with dx added left and right, and dy above and below.
func (r Rect) Grow(dx, dy float64) Rect { return Rect{r.X - dx, r.Y - dy, r.W + 2*dx, r.H + 2*dy} }

// Union returns the smallest rectangle that holds r and s. The zero Rect
// stands for nothing, so a union can start from it.
func (r Rect) Union(s Rect) Rect {
	if r == (Rect{}) {
		return s
	}
	if s == (Rect{}) {
		return r
	}
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Overlaps reports whether r and s share more than a border.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}

// Contains reports whether p is in r or on its border.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
}

// Nearest returns the point of r that is closest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{max(r.X, min(p.X, r.Right())), max(r.Y, min(p.Y, r.Bottom()))}
}

// Encloses reports whether all of s is in r.
func (r Rect) Encloses(s Rect) bool {
	return r.Contains(Point{s.X, s.Y}) && r.Contains(Point{s.Right(), s.Bottom()})
}
