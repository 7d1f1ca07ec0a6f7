package chart

import (
	"math"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Callout is a label outside a circle that is centred on the origin.
type Callout struct {
	Label label.Block
	// Angle is in radians, clockwise from twelve o'clock.
	Angle float64
	// Box and Anchor are set by Ring.
	Box    geom.Rect
	Anchor scene.Anchor
}

// Spoke returns the point at a distance from the origin, and an angle clockwise from twelve o'clock.
func Spoke(distance, angle float64) geom.Point { return geom.Point{}.Polar(distance, angle-math.Pi/2) }

// Ring places callouts, whose angles rise within one turn, round a circle so that none touch.
func Ring(callouts []Callout, radius float64) {
	for i := range callouts {
		switch x := Spoke(1, callouts[i].Angle).X; {
		case x > 1e-6:
			callouts[i].Anchor = scene.Left
		case x < -1e-6:
			callouts[i].Anchor = scene.Right
		default:
			callouts[i].Anchor = scene.Middle
		}
	}
	ringHalf(callouts, radius, scene.Left, 1)
	ringHalf(callouts, radius, scene.Right, -1)
	for i := range callouts {
		if callouts[i].Anchor == scene.Middle {
			ringPole(&callouts[i], callouts, radius)
		}
	}
}

// ringHalf places the callouts on the right, for a sign of 1, or on the left, where they run upwards.
func ringHalf(callouts []Callout, radius float64, anchor scene.Anchor, sign float64) {
	const clearance = 4
	slots := make([]Slot, 0, 16)
	for _, callout := range callouts {
		if callout.Anchor == anchor {
			slots = append(slots, Slot{sign * Spoke(radius+callout.Label.H/2, callout.Angle).Y, callout.Label.H})
		}
	}
	Spread(slots)
	for i := range callouts {
		if callout := &callouts[i]; callout.Anchor == anchor {
			y, size := sign*slots[0].Middle, callout.Label.Size
			nearest := max(0, math.Abs(y)-size.H/2)
			x := max(math.Sqrt(max(0, float64(radius*radius)-float64(nearest*nearest))), math.Abs(Spoke(radius, callout.Angle).X), clearance)
			callout.Box, slots = geom.Around(geom.Pt(sign*(x+size.W/2), y), size.W, size.H), slots[1:]
		}
	}
}

// ringPole places a callout straight above or below the circle, beyond any that are in its way.
func ringPole(pole *Callout, all []Callout, radius float64) {
	sign, size := math.Round(Spoke(1, pole.Angle).Y), pole.Label.Size
	for _, other := range all {
		if other.Anchor != scene.Middle && other.Box.X < size.W/2+4 && other.Box.Right() > -size.W/2-4 {
			radius = max(radius, sign*other.Box.Y, sign*other.Box.Bottom())
		}
	}
	pole.Box = geom.Around(geom.Pt(0, sign*(radius+size.H/2)), size.W, size.H)
}
