package chart_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/internal/kit/chart"
)

func TestTicksAreRoundNumbers(t *testing.T) {
	for scale, want := range map[chart.Scale]string{
		{Low: 0, High: 1}:        "0 0.2 0.4 0.6 0.8 1",
		{Low: 0.3, High: -0.15}:  "-0.1 0 0.1 0.2 0.3",
		{Low: 4000, High: 11000}: "4000 6000 8000 10000",
		{Low: 0, High: 5e6}:      "0 1000000 2000000 3000000 4000000 5000000",
	} {
		var got []string
		for _, value := range scale.Multiples(chart.Step(math.Abs(scale.High-scale.Low), 5)) {
			got = append(got, chart.Number(value))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("ticks of %v are %v, want %s", scale, got, want)
		}
	}
}

func TestGrouped(t *testing.T) {
	for number, want := range map[string]string{"999": "999", "-1234.5678": "-1,234.5678", "123456789": "123,456,789"} {
		if got := chart.Grouped(number); got != want {
			t.Errorf("Grouped(%s) = %s, want %s", number, got, want)
		}
	}
}

func TestSpreadMovesOnlyWhatOverlaps(t *testing.T) {
	slots := []chart.Slot{{Middle: 0, Size: 10}, {Middle: 50, Size: 10}, {Middle: 50, Size: 10}, {Middle: 50, Size: 10}}
	chart.Spread(slots)
	for i, want := range []float64{0, 40, 50, 60} {
		if slots[i].Middle != want {
			t.Errorf("slot %d is at %v, want %v", i, slots[i].Middle, want)
		}
	}
}

func TestLabelsOfOnePointNeverOverlap(t *testing.T) {
	placer := chart.Placer{Within: geom.R(-100, -100, 200, 200)}
	var boxes []geom.Rect
	for i := range 100 {
		box, far := placer.Place(geom.Size{W: 40, H: 10}, geom.Point{}, 5, chart.Top)
		if slices.ContainsFunc(boxes, box.Overlaps) || i == 0 && (far || box != geom.R(-20, -15, 40, 10)) || i > 8 && !far {
			t.Fatalf("label %d is at %v, far: %v", i, box, far)
		}
		boxes = append(boxes, box)
	}
}
