package diagramtest

import (
	"slices"
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Element is a group of a scene with everything inside it.
type Element struct {
	*scene.Group
	Items []scene.Item
}

// All returns the elements inside e that have this class, in painting order.
func (e Element) All(class string) []Element {
	var found []Element
	for i, item := range e.Items {
		if g, ok := item.(*scene.Group); ok && slices.Contains(strings.Fields(g.Class), class) {
			found = append(found, Element{g, contents(e.Items[i+1:])})
		}
	}
	return found
}

// contents returns the items before the end of the group that they are in.
func contents(items []scene.Item) []scene.Item {
	depth := 0
	for i, item := range items {
		switch item.(type) {
		case *scene.Group:
			depth++
		case scene.End:
			if depth--; depth < 0 {
				return items[:i]
			}
		}
	}
	panic("a group is never closed")
}

// Shapes returns the shapes inside e.
func (e Element) Shapes() []*scene.Shape { return itemsOf[*scene.Shape](e) }

// Texts returns the lines of text inside e.
func (e Element) Texts() []*scene.Text { return itemsOf[*scene.Text](e) }

func itemsOf[I scene.Item](e Element) []I {
	var found []I
	for _, item := range e.Items {
		if wanted, ok := item.(I); ok {
			found = append(found, wanted)
		}
	}
	return found
}

// Text returns the lines of text inside e, parted by newlines.
func (e Element) Text() string {
	var lines []string
	for _, text := range e.Texts() {
		lines = append(lines, text.String())
	}
	return strings.Join(lines, "\n")
}

// Bounds returns the rectangle that e covers.
func (e Element) Bounds() geom.Rect { return scene.Bounds(e.Items) }

// Box returns the bounds of e's first shape, which is mostly its outline.
func (e Element) Box() geom.Rect { return e.Shapes()[0].Bounds() }
