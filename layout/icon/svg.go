package icon

import (
	"errors"

	"github.com/undine/undine/layout/geom"
)

// ParseSVG reads an SVG file as an icon. A gradient becomes its mean colour;
// clips, filters, text and animation are passed over.
func ParseSVG(document []byte) (*Icon, error) {
	holder, _, err := parseElements(document)
	if err != nil {
		return nil, err
	}
	if len(holder.children) == 0 {
		return nil, errors.New("it has no svg element")
	}
	root := holder.children[0]
	view := geom.R(0, 0, root.number("width", 0), root.number("height", 0))
	if box := parseNumbers(root.attributes["viewBox"]); len(box) == 4 {
		view = geom.R(box[0], box[1], box[2], box[3])
	}
	if !(view.W > 0 && view.H > 0) {
		return nil, errors.New("it has no size")
	}
	shapes, err := parseBody(string(document), translation(geom.Pt(-view.X, -view.Y)))
	return &Icon{geom.Size{W: view.W, H: view.H}, shapes}, err
}
