package figure

// Arrow is the form of an edge.
type Arrow struct {
	Stroke     Stroke
	Tail, Head Tip
	// Length is how many ranks the edge spans at least, from 1 to 10.
	Length uint8
}

// Stroke is a kind of line.
type Stroke uint8

// The strokes.
const (
	Solid Stroke = iota
	Thick
	Dotted
	Invisible
)

// Tip is a kind of line end.
type Tip uint8

// The tips.
const (
	NoTip Tip = iota
	Point
	Dot
	Cross
)
