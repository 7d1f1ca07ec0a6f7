package scene

import (
	"math"

	"github.com/undine/undine/layout/geom"
)

// Bounds returns the rectangle that the items cover, less the width of strokes.
func Bounds(items []Item) geom.Rect {
	var all geom.Rect
	for _, item := range items {
		switch item := item.(type) {
		case *Shape:
			all = all.Union(item.Bounds())
		case *Text:
			all = all.Union(item.Bounds())
		case *Image:
			all = all.Union(item.Box)
		}
	}
	return all
}

// Move displaces the items by d.
func Move(items []Item, d geom.Point) {
	for _, item := range items {
		switch item := item.(type) {
		case *Shape:
			for i, p := range item.Points {
				item.Points[i] = p.Add(d)
			}
		case *Text:
			item.At = item.At.Add(d)
		case *Image:
			item.Box = item.Box.Move(d)
		}
	}
}

// Turn turns the items about a point, in degrees clockwise. Images stay upright.
func Turn(items []Item, about geom.Point, degrees float64) {
	along := geom.Point{}.Polar(1, degrees*math.Pi/180)
	turn := func(p geom.Point) geom.Point {
		d := p.Sub(about)
		return about.Add(along.Mul(d.X)).Add(along.Normal().Mul(d.Y))
	}
	for _, item := range items {
		switch item := item.(type) {
		case *Shape:
			for i, p := range item.Points {
				item.Points[i] = turn(p)
			}
		case *Text:
			item.At, item.Angle = turn(item.At), item.Angle+degrees
		case *Image:
			item.Box = geom.Around(turn(item.Box.Center()), item.Box.W, item.Box.H)
		}
	}
}
