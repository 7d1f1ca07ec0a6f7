// Package scene is the display list between layouts and writers: a flat
// sequence of groups, shapes, lines of text and images, in painting order.
// It knows no diagram type and no output format.
package scene

import (
	"github.com/undine/undine/internal/grow"
	"github.com/undine/undine/layout/geom"
)

// Scene is a drawing. Its zero value is empty and ready for use.
type Scene struct {
	// View is the part of the plane that writers show.
	View geom.Rect
	// Kind names the diagram type for screen readers, as do Title and Description.
	Kind, Title, Description string
	// FontFamily is the author's CSS font list. Empty means the default.
	FontFamily string
	// Items are painted first to last. Each *Group is closed by a later End.
	Items []Item

	groups pool[Group]
	shapes pool[Shape]
	texts  pool[Text]
}

// Item is a *Group, End, *Shape, *Text or *Image.
type Item interface{ item() }

// Group starts a run of items that belong to one element of the diagram.
type Group struct {
	// Class says what the element is: "node", "cluster", "edge", "edgeLabel", ...
	Class string
	// ID is the author's name for the element, or else one made from its content.
	ID string
	// From and To are the IDs at the ends of an edge or a message.
	From, To string
	// Line is the source line of the element's statement, from 1. Zero means none.
	Line int
	// Start and End are the byte offsets of that statement.
	Start, End int
	// Link makes the group a hyperlink, which opens in Target if that is set.
	Link, Target string
	// Tooltip is shown when the pointer rests on the group.
	Tooltip string
}

// End closes the latest open Group.
type End struct{}

// Shape is a filled or stroked path. Fills use the non-zero rule, and strokes
// have round joins and flat ends, unless Style says otherwise.
type Shape struct {
	geom.Path
	Style Style
}

// Style says how a Shape is painted.
type Style struct {
	Fill, Stroke Paint
	// Width is the stroke's width. Zero means 1.
	Width float32
	// Dash holds the lengths of dash, gap, dash, gap, up to the first zero.
	Dash [4]float32
	// RoundCaps rounds the ends of strokes.
	RoundCaps bool
	// EvenOdd fills by the even-odd rule.
	EvenOdd bool
}

// Image is a picture held in a data: URL, fitted inside Box with its
// proportions kept.
type Image struct {
	Box geom.Rect
	URL string
}

func (*Group) item() {}
func (End) item()    {}
func (*Shape) item() {}
func (*Text) item()  {}
func (*Image) item() {}

// Open starts a group.
func (s *Scene) Open(class, id string) *Group {
	g := s.groups.next()
	*g = Group{Class: class, ID: id}
	s.add(g)
	return g
}

// Close ends the latest open group.
func (s *Scene) Close() { s.add(End{}) }

// Draw adds a shape and returns its empty path, for the caller to fill in.
func (s *Scene) Draw(style Style) *geom.Path {
	shape := s.shapes.next()
	shape.Style = style
	s.add(shape)
	return shape.Reset()
}

// Write adds a line of text.
func (s *Scene) Write(text Text) *Text {
	t := s.texts.next()
	*t = text
	s.add(t)
	return t
}

// Show adds an image.
func (s *Scene) Show(image Image) { s.add(&image) }

func (s *Scene) add(item Item) { s.Items = grow.Append(s.Items, item) }

// Reset empties s and keeps its memory. Items taken from s become invalid.
func (s *Scene) Reset() {
	s.groups.used, s.shapes.used, s.texts.used = 0, 0, 0
	*s = Scene{Items: s.Items[:0], groups: s.groups, shapes: s.shapes, texts: s.texts}
}

// pool hands out values from chunks that never move, so that items can point
// into them and a reused scene allocates nothing.
type pool[T any] struct {
	chunks []*[chunkSize]T
	used   int
}

const chunkSize = 32

func (p *pool[T]) next() *T {
	chunk, slot := p.used/chunkSize, p.used%chunkSize
	if chunk == len(p.chunks) {
		p.chunks = append(p.chunks, new([chunkSize]T))
	}
	p.used++
	return &p.chunks[chunk][slot]
}
