package treemap

import (
	"math"
	"slices"

	"github.com/undine/undine/layout/geom"
)

// squarify parts a box among values, which are positive and in falling order, so
// that areas are in proportion and shapes as near square as it can make them.
// The method is that of Bruls, Huizing and van Wijk.
func squarify(box geom.Rect, values []float64, place func(i int, box geom.Rect)) {
	// Sums from the end keep their precision however unequal the values are.
	left := make([]float64, len(values)+1)
	for i, value := range slices.Backward(values) {
		left[i] = left[i+1] + value
	}
	for first := 0; first < len(values); {
		upright := box.W >= box.H
		side, length := min(box.W, box.H), max(box.W, box.H)
		count, sum := nextRow(values[first:], left[first], side, length)
		thickness, at := length*min(sum/left[first], 1), 0.0
		for i := first; i < first+count; i++ {
			size := float64(side * (values[i] / sum))
			if upright {
				place(i, geom.R(box.X, box.Y+at, thickness, size))
			} else {
				place(i, geom.R(box.X+at, box.Y, size, thickness))
			}
			at += size
		}
		if first += count; upright {
			box.X, box.W = box.X+thickness, box.W-thickness
		} else {
			box.Y, box.H = box.Y+thickness, box.H-thickness
		}
	}
}

// nextRow returns how many of the values go along the shorter side, and their sum.
func nextRow(values []float64, total, side, length float64) (count int, sum float64) {
	worst := math.Inf(1)
	for ; count < len(values); count++ {
		next := sum + values[count]
		thickness := length * (next / total)
		ratio := max(side*(values[0]/next)/thickness, thickness/(side*(values[count]/next)))
		if count > 0 && !(ratio <= worst) {
			break
		}
		sum, worst = next, ratio
	}
	return count, sum
}
