// Package figure names the shapes of nodes and the forms of arrows, for every
// diagram type that lets its author choose them.
package figure

import (
	"strings"
	"sync"
)

// Shape is the form of a node.
type Shape uint8

// The shapes.
const (
	Rect Shape = iota
	Rounded
	Stadium
	Subroutine
	Cylinder
	Circle
	DoubleCircle
	Ellipse
	Diamond
	Hexagon
	LeanRight
	LeanLeft
	Trapezoid
	InvertedTrapezoid
	Odd
	Text
	Note
	Card
	LinedRect
	DividedRect
	TaggedRect
	StackedRect
	SlopedRect
	BowTie
	WindowPane
	LoopLimit
	Delay
	Display
	Document
	LinedDocument
	TaggedDocument
	StackedDocument
	PaperTape
	HorizontalCylinder
	LinedCylinder
	DataStore
	Triangle
	FlippedTriangle
	BraceLeft
	BraceRight
	Braces
	Cloud
	Bang
	Folder
	Bucket
	Console
	Browser
	Person
	Start // this and the later shapes are symbols, which show no label
	Stop
	Junction
	CrossedCircle
	Choice
	Fork
	Hourglass
	Bolt

	// Count is how many shapes there are.
	Count = int(iota)
)

// names has each shape's short name, then its aliases.
var names = [Count]string{
	Rect:               "rect proc process rectangle",
	Rounded:            "rounded event state",
	Stadium:            "stadium terminal pill",
	Subroutine:         "fr-rect subprocess subproc framed-rectangle subroutine",
	Cylinder:           "cyl db database cylinder",
	Circle:             "circle circ",
	DoubleCircle:       "dbl-circ double-circle doublecircle",
	Ellipse:            "ellipse",
	Diamond:            "diam decision diamond question",
	Hexagon:            "hex hexagon prepare",
	LeanRight:          "lean-r lean-right in-out",
	LeanLeft:           "lean-l lean-left out-in",
	Trapezoid:          "trap-b priority trapezoid-bottom trapezoid",
	InvertedTrapezoid:  "trap-t manual trapezoid-top inv-trapezoid",
	Odd:                "odd",
	Text:               "text",
	Note:               "note",
	Card:               "notch-rect card notched-rectangle",
	LinedRect:          "lin-rect lined-rectangle lined-process lin-proc shaded-process",
	DividedRect:        "div-rect div-proc divided-rectangle divided-process",
	TaggedRect:         "tag-rect tagged-rectangle tag-proc tagged-process",
	StackedRect:        "st-rect procs processes stacked-rectangle",
	SlopedRect:         "sl-rect manual-input sloped-rectangle",
	BowTie:             "bow-rect stored-data bow-tie-rectangle",
	WindowPane:         "win-pane internal-storage window-pane",
	LoopLimit:          "notch-pent loop-limit notched-pentagon",
	Delay:              "delay half-rounded-rectangle",
	Display:            "curv-trap curved-trapezoid display",
	Document:           "doc document",
	LinedDocument:      "lin-doc lined-document",
	TaggedDocument:     "tag-doc tagged-document",
	StackedDocument:    "docs documents st-doc stacked-document",
	PaperTape:          "flag paper-tape",
	HorizontalCylinder: "h-cyl das horizontal-cylinder",
	LinedCylinder:      "lin-cyl disk lined-cylinder",
	DataStore:          "datastore data-store",
	Triangle:           "tri extract triangle",
	FlippedTriangle:    "flip-tri manual-file flipped-triangle",
	BraceLeft:          "brace comment brace-l",
	BraceRight:         "brace-r",
	Braces:             "braces",
	Cloud:              "cloud",
	Bang:               "bang",
	Folder:             "folder directory",
	Bucket:             "bucket",
	Console:            "console",
	Browser:            "browser",
	Person:             "person",
	Start:              "sm-circ start small-circle",
	Stop:               "fr-circ stop framed-circle",
	Junction:           "f-circ junction filled-circle anchor",
	CrossedCircle:      "cross-circ summary crossed-circle",
	Choice:             "choice",
	Fork:               "fork join",
	Hourglass:          "hourglass collate",
	Bolt:               "bolt com-link lightning-bolt",
}

var byName = sync.OnceValue(func() map[string]Shape {
	all := make(map[string]Shape, 3*Count)
	for shape, list := range names {
		for name := range strings.SplitSeq(list, " ") {
			all[name] = Shape(shape)
		}
	}
	return all
})

// Named returns the shape that a name or an alias stands for in @{ shape: name }.
func Named(name string) (Shape, bool) {
	shape, ok := byName()[name]
	return shape, ok
}

// String returns the shape's short name.
func (s Shape) String() string {
	name, _, _ := strings.Cut(names[s], " ")
	return name
}

// Symbol reports whether the shape has a fixed size and shows no label.
func (s Shape) Symbol() bool { return s >= Start }
