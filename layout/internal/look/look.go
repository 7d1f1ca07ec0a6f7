// Package look gives a finished scene the look that a diagram's configuration
// names. A look knows no diagram type, and leaves text where it is.
package look

import (
	"slices"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// Apply changes s as config's look asks. With classic, or any other name, s stays as it is.
func Apply(s *scene.Scene, config ast.Config) {
	switch config.String("look", "") {
	case "handDrawn":
		const largestSeed = 1 << 53
		sketch(s, int64(config.Number("handDrawnSeed", 0, -largestSeed, largestSeed)))
	case "neo":
		castShadows(s)
	}
}

// takeItems empties the display list, for a look to build it again.
func takeItems(s *scene.Scene) []scene.Item {
	items := slices.Clone(s.Items)
	s.Items = s.Items[:0]
	return items
}

// castShadows puts a shadow under each node that starts with a solid shape.
// It lies outside the node's group, so that the group keeps the node's bounds.
func castShadows(s *scene.Scene) {
	items := takeItems(s)
	for i, item := range items {
		if group, ok := item.(*scene.Group); ok && group.Class == "node" {
			if body, ok := items[i+1].(*scene.Shape); ok && body.Style.Fill != scene.None && body.Style.Fill.Alpha() == 255 {
				shadow := s.Draw(scene.Style{Fill: scene.Ink.Fade(0.12), EvenOdd: body.Style.EvenOdd})
				shadow.Verbs, shadow.Points = append(shadow.Verbs, body.Verbs...), append(shadow.Points, body.Points...)
				scene.Move(s.Items[len(s.Items)-1:], geom.Pt(3, 3))
			}
		}
		s.Items = append(s.Items, item)
	}
}
