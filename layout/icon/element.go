package icon

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/undine/undine/layout/geom"
)

// element is an SVG element. Its attributes include the declarations of its style.
type element struct {
	name       string
	attributes map[string]string
	children   []*element
}

// parseElements returns a holder of the document's root, and the elements that have an id.
func parseElements(document []byte) (root *element, byID map[string]*element, err error) {
	root, byID = &element{name: "g"}, map[string]*element{}
	open := []*element{root}
	for decoder := xml.NewDecoder(bytes.NewReader(document)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return root, byID, nil
		} else if err != nil {
			return nil, nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			e, parent := newElement(token), open[len(open)-1]
			parent.children, open = append(parent.children, e), append(open, e)
			if id := e.attributes["id"]; id != "" {
				byID[id] = e
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		}
	}
}

func newElement(start xml.StartElement) *element {
	e := &element{name: start.Name.Local, attributes: map[string]string{}}
	for _, a := range start.Attr {
		e.attributes[a.Name.Local] = strings.TrimSpace(a.Value)
	}
	for declaration := range strings.SplitSeq(e.attributes["style"], ";") {
		if property, value, ok := strings.Cut(declaration, ":"); ok {
			e.attributes[strings.TrimSpace(property)] = strings.TrimSpace(value)
		}
	}
	return e
}

// number returns an attribute's value less its unit, or else the fallback.
func (e *element) number(name string, fallback float64) float64 {
	text := numbers(e.attributes[name])
	if value, ok := text.next(false); ok {
		return value
	}
	return fallback
}

func (e *element) point(x, y string) geom.Point { return geom.Pt(e.number(x, 0), e.number(y, 0)) }

// outline returns the path of a shape. That of any other element is empty.
func (e *element) outline() (path geom.Path) {
	switch e.name {
	case "path":
		path = parsePath(e.attributes["d"])
	case "circle":
		path.Circle(e.point("cx", "cy"), e.number("r", 0))
	case "ellipse":
		path.Ellipse(geom.Around(e.point("cx", "cy"), 2*e.number("rx", 0), 2*e.number("ry", 0)))
	case "rect":
		corner, size := e.point("x", "y"), e.point("width", "height")
		path.Rect(geom.R(corner.X, corner.Y, size.X, size.Y), e.number("rx", e.number("ry", 0)))
	case "line":
		path.Polyline(e.point("x1", "y1"), e.point("x2", "y2"))
	case "polyline":
		path = parsePath("M" + e.attributes["points"])
	case "polygon":
		path = parsePath("M" + e.attributes["points"] + "z")
	}
	return path
}
