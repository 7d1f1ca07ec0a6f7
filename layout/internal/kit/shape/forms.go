package shape

import (
	"math"

	"github.com/undine/undine/layout/layered"
	"github.com/undine/undine/parser/figure"
)

// Measures that a shape's margin and its outline share.
const (
	slant = 12 // how far a slanted side leans
	lid   = 7  // half the depth of a cylinder's end
	wave  = 5  // half the height of a document's wavy edge
	band  = 8  // between a border and a line beside it
	stack = 4  // between the sheets of a stack
	bar   = 14 // the height of a window's title bar
	head  = 17 // the radius of a person's head
)

var forms = [figure.Count]form{
	figure.Rect:               {outline: rect},
	figure.Rounded:            {outline: rounded},
	figure.Stadium:            {outline: stadium, fit: fitStadium, ports: layered.Middle},
	figure.Subroutine:         {outline: rect, detail: sideLines, margin: [4]float64{band - 2, 0, band - 2, 0}},
	figure.Cylinder:           {outline: cylinder, detail: cylinderRim, margin: [4]float64{0, 2*lid - 2, 0, lid - 3}, ports: layered.Middle},
	figure.Circle:             {outline: ellipse, fit: fitCircle, ports: layered.Point},
	figure.DoubleCircle:       {outline: ellipse, detail: innerRing, fit: fitDoubleCircle, ports: layered.Point},
	figure.Ellipse:            {outline: ellipse, fit: fitEllipse, ports: layered.Point},
	figure.Diamond:            {outline: diamond, fit: fitDiamond, ports: layered.Point},
	figure.Hexagon:            {outline: hexagon, margin: [4]float64{slant / 2, 0, slant / 2, 0}, ports: layered.Middle},
	figure.LeanRight:          {outline: leanRight, margin: [4]float64{slant / 2, 0, slant / 2, 0}, ports: layered.Middle},
	figure.LeanLeft:           {outline: leanLeft, margin: [4]float64{slant / 2, 0, slant / 2, 0}, ports: layered.Middle},
	figure.Trapezoid:          {outline: trapezoid, margin: [4]float64{slant / 2, 0, slant / 2, 0}, ports: layered.Middle},
	figure.InvertedTrapezoid:  {outline: invertedTrapezoid, margin: [4]float64{slant / 2, 0, slant / 2, 0}, ports: layered.Middle},
	figure.Odd:                {outline: odd, margin: [4]float64{slant - 3, 0, 0, 0}},
	figure.Text:               {outline: square, paint: bare, margin: [4]float64{-8, -4, -8, -4}},
	figure.Note:               {outline: note, detail: noteFold},
	figure.Card:               {outline: card},
	figure.LinedRect:          {outline: rect, detail: leftLine, margin: [4]float64{band, 0, 0, 0}},
	figure.DividedRect:        {outline: rect, detail: topLine, margin: [4]float64{0, band, 0, 0}},
	figure.TaggedRect:         {outline: square, detail: cornerTag},
	figure.StackedRect:        {outline: stackedRect, detail: stackedRectEdges, margin: [4]float64{0, 2 * stack, 2 * stack, 0}, ports: layered.Middle},
	figure.SlopedRect:         {outline: slopedRect, margin: [4]float64{0, slant - 3, 0, 0}, ports: layered.Middle},
	figure.BowTie:             {outline: bowTie, margin: [4]float64{2, 0, lid, 0}, ports: layered.Middle},
	figure.WindowPane:         {outline: rect, detail: paneLines, margin: [4]float64{band, band, 0, 0}},
	figure.LoopLimit:          {outline: loopLimit, margin: [4]float64{0, 2, 0, 0}, ports: layered.Middle},
	figure.Delay:              {outline: delay, margin: [4]float64{0, 0, 4, 0}, ports: layered.Middle},
	figure.Display:            {outline: display, margin: [4]float64{slant / 2, 0, 4, 0}, ports: layered.Middle},
	figure.Document:           {outline: document, margin: [4]float64{0, 0, 0, wave + 2}, ports: layered.Middle},
	figure.LinedDocument:      {outline: document, detail: documentLine, margin: [4]float64{band, 0, 0, wave + 2}, ports: layered.Middle},
	figure.TaggedDocument:     {outline: document, detail: documentTag, margin: [4]float64{0, 0, 2, wave + 4}, ports: layered.Middle},
	figure.StackedDocument:    {outline: stackedDocument, detail: stackedDocumentEdges, margin: [4]float64{0, 2 * stack, 2 * stack, wave + 2}, ports: layered.Point},
	figure.PaperTape:          {outline: paperTape, margin: [4]float64{0, wave + 2, 0, wave + 2}, ports: layered.Middle},
	figure.HorizontalCylinder: {outline: horizontalCylinder, detail: horizontalRim, margin: [4]float64{2, 0, 2*lid - 2, 0}, ports: layered.Middle},
	figure.LinedCylinder:      {outline: cylinder, detail: cylinderRims, margin: [4]float64{0, 2*lid + 3, 0, lid - 3}, ports: layered.Middle},
	figure.DataStore:          {outline: square, detail: rails, paint: borderless},
	figure.Triangle:           {outline: triangle, fit: fitTriangle, drop: 0.78, ports: layered.Point},
	figure.FlippedTriangle:    {outline: flippedTriangle, fit: fitTriangle, drop: -0.78, ports: layered.Point},
	figure.BraceLeft:          {outline: square, detail: braceLeft, paint: bare, margin: [4]float64{2, 0, -8, 0}},
	figure.BraceRight:         {outline: square, detail: braceRight, paint: bare, margin: [4]float64{-8, 0, 2, 0}},
	figure.Braces:             {outline: square, detail: braces, paint: bare, margin: [4]float64{2, 0, 2, 0}},
	figure.Cloud:              {outline: cloud, fit: fitBurst, ports: layered.Point},
	figure.Bang:               {outline: bang, fit: fitBurst, ports: layered.Point},
	figure.Folder:             {outline: folder, detail: folderTab, margin: [4]float64{4, band, 4, 0}, ports: layered.Middle},
	figure.Bucket:             {outline: bucket, detail: cylinderRim, margin: [4]float64{4, 2*lid - 2, 4, lid - 3}, ports: layered.Middle},
	figure.Console:            {outline: rect, detail: prompt, margin: [4]float64{4, bar - 4, 4, 0}},
	figure.Browser:            {outline: rect, detail: titleBar, margin: [4]float64{4, bar, 4, 0}},
	figure.Person:             {outline: person, detail: chin, margin: [4]float64{2, 2*head - sink, 2, 0}, ports: layered.Point},
	figure.Start:              {outline: ellipse, fit: func(_, _ float64) (w, h float64) { return 14, 14 }, paint: solid, ports: layered.Point},
	figure.Stop:               {outline: ellipse, detail: innerRing, fit: func(_, _ float64) (w, h float64) { return 18, 18 }, paint: solidDetail, ports: layered.Point},
	figure.Junction:           {outline: ellipse, fit: func(_, _ float64) (w, h float64) { return 12, 12 }, paint: solid, ports: layered.Point},
	figure.CrossedCircle:      {outline: ellipse, detail: cross, fit: func(_, _ float64) (w, h float64) { return 36, 36 }, ports: layered.Point},
	figure.Choice:             {outline: diamond, fit: func(_, _ float64) (w, h float64) { return 28, 28 }, ports: layered.Point},
	figure.Fork:               {outline: stadium, fit: func(_, _ float64) (w, h float64) { return 70, 7 }, paint: solid},
	figure.Hourglass:          {outline: hourglass, fit: func(_, _ float64) (w, h float64) { return 30, 34 }, ports: layered.Point},
	figure.Bolt:               {outline: bolt, fit: func(_, _ float64) (w, h float64) { return 28, 46 }, ports: layered.Point},
}

func fitStadium(w, h float64) (float64, float64) {
	return w + 2*PadX + h/2, h + 2*PadY
}

func fitCircle(w, h float64) (float64, float64) {
	diameter := max(math.Sqrt(float64(w*w)+float64(h*h))+14, 36)
	return diameter, diameter
}

func fitDoubleCircle(w, h float64) (float64, float64) {
	diameter, _ := fitCircle(w, h)
	return diameter + 2*stack, diameter + 2*stack
}

func fitEllipse(w, h float64) (float64, float64) {
	return float64(w*1.25) + 2*PadX, float64(h*1.6) + 2*PadY
}

func fitBurst(w, h float64) (float64, float64) {
	return float64(w*1.25) + 46, float64(h*1.5) + 40
}

// fitDiamond lets a diamond grow flatter with its label, which wastes less
// room than a square on its corner does.
func fitDiamond(w, h float64) (float64, float64) {
	w, h = w+12, h+6
	aspect := max(1.25, min(math.Sqrt(w/h), 2.2))
	width := w + float64(aspect*h)
	return width, width / aspect
}

func fitTriangle(w, h float64) (float64, float64) {
	const aspect = 1.5
	width := w + 16 + float64(aspect*(h+8)) + w/8
	return width, width / aspect
}
