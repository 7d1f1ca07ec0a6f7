// Package svg writes a scene as one self-contained SVG file, with real text
// and literal colours, that looks the same in browsers, librsvg and office
// programs.
//
// Everything that it writes is escaped. Which links and images are safe to
// keep is for package sanitize to say: pass the scene through it first.
package svg

import (
	"bytes"
	"cmp"
	"io"
	"sync"

	svgo "github.com/ajstarks/svgo"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/theme"
)

// Mark is how every file that Write makes begins, so that a program can tell
// such a file from one that it must not overwrite.
const Mark = `<svg xmlns="http://www.w3.org/2000/svg" data-generator="undine"`

// The fonts that share the metrics from which text is measured.
const (
	sansFonts = "Arial, 'Liberation Sans', Arimo, Helvetica, sans-serif"
	monoFonts = "'Liberation Mono', Cousine, 'Courier New', monospace"
)

// pieceBytes is how much output is held before it is passed on. Most files
// are a single piece, and a huge one takes no more memory than they do.
const pieceBytes = 128 << 10

var writers = sync.Pool{New: func() any { return new(writer) }}

// Write writes s in the colours of t, or of the default theme if t is nil. It
// writes in large pieces, so w needs no buffer.
func Write(w io.Writer, s *scene.Scene, t *theme.Theme) error { return Options{}.Write(w, s, t) }

// Options change the root element.
type Options struct {
	// ID is its id. By default it has none.
	ID string
	// Scale multiplies its width and height. The default is 1.
	Scale float64
}

// Write is the package's Write with these options.
func (o Options) Write(w io.Writer, s *scene.Scene, t *theme.Theme) error {
	if t == nil {
		t = theme.Default()
	}
	d := writers.Get().(*writer)
	d.reset(t)
	err := d.document(w, s, o)
	if d.out.Cap() <= 4*pieceBytes { // a large image can make it more
		writers.Put(d)
	}
	return err
}

// writer holds the state of one document.
type writer struct {
	out    bytes.Buffer
	canvas svgo.SVG
	theme  *theme.Theme
	// attrs collects the attributes of the element in hand.
	attrs attributes
	// linked says of each open group whether it lies in a link of its own.
	linked []bool
	// inherited is the look that text has unless it says otherwise.
	inherited textLook
	dark      darkRules
	// sheet is the shape of the page.
	sheet scene.Shape
}

func (w *writer) reset(t *theme.Theme) {
	w.out.Reset()
	w.canvas = svgo.SVG{Writer: &w.out}
	w.theme, w.linked, w.dark = t, w.linked[:0], nil
}

func (w *writer) document(to io.Writer, s *scene.Scene, o Options) error {
	w.root(s, o)
	w.defaults(s)
	if page := w.theme.Page(); page != scene.None {
		w.page(s.View, page)
	}
	for _, item := range s.Items {
		if w.out.Len() >= pieceBytes {
			if _, err := w.out.WriteTo(to); err != nil {
				return err
			}
		}
		switch item := item.(type) {
		case *scene.Group:
			w.open(item)
		case scene.End:
			w.close()
		case *scene.Shape:
			w.shape(item)
		case *scene.Text:
			w.text(item)
		case *scene.Image:
			w.image(item)
		}
	}
	for len(w.linked) > 0 {
		w.close()
	}
	w.canvas.Gend()
	w.dark.write(&w.out)
	w.canvas.End()
	_, err := w.out.WriteTo(to)
	return err
}

// root writes the svg tag itself, because svgo would put an XML declaration
// before it, which has no place inside an HTML page.
func (w *writer) root(s *scene.Scene, o Options) {
	a := w.attrs.reset()
	a.raw(`xmlns:xlink="http://www.w3.org/1999/xlink"`)
	a.text("id", o.ID)
	a.number("width", max(s.View.W*cmp.Or(o.Scale, 1), 1))
	a.number("height", max(s.View.H*cmp.Or(o.Scale, 1), 1))
	a.numbers("viewBox", s.View.X, s.View.Y, max(s.View.W, 1), max(s.View.H, 1))
	a.raw(`role="graphics-document document"`)
	a.text("aria-roledescription", s.Kind)
	a.text("aria-label", s.Title)
	w.out.WriteString(Mark + " ")
	w.out.Write(a.bytes)
	w.out.WriteString(">\n")
	if s.Title != "" {
		w.canvas.Title(s.Title)
	}
	if s.Description != "" {
		w.canvas.Desc(s.Description)
	}
}

// defaults opens a group with what most elements share, and with all that text
// could inherit from a page around it. On the root, the page's rules for svg
// elements would win over these.
func (w *writer) defaults(s *scene.Scene) {
	w.inherited = w.usualLook(s.Items)
	a := w.attrs.reset()
	if s.FontFamily == "" {
		a.raw(`font-family="` + sansFonts + `"`)
	} else {
		a.text("font-family", s.FontFamily+", "+sansFonts)
	}
	a.number("font-size", w.inherited.size)
	a.text("text-anchor", anchors[w.inherited.anchor])
	a.color("fill", "fill-opacity", w.inherited.color)
	a.raw(`font-weight="normal" font-style="normal" letter-spacing="normal" word-spacing="normal" ` +
		`direction="ltr" text-rendering="geometricPrecision" ` +
		`stroke="none" stroke-width="1" stroke-linejoin="round" style="text-transform:none"`)
	w.canvas.Group(a.view())
}

func (w *writer) page(view geom.Rect, paint scene.Paint) {
	view.W, view.H = max(view.W, 1), max(view.H, 1)
	w.sheet.Style.Fill = paint
	w.sheet.Reset().Rect(view, 0)
	w.shape(&w.sheet)
}

func (w *writer) open(g *scene.Group) {
	w.linked = append(w.linked, g.Link != "")
	if g.Link != "" {
		// svgo's link has no place for a target.
		a := w.attrs.reset()
		a.text("xlink:href", g.Link)
		a.text("target", g.Target)
		a.raw(`rel="noopener noreferrer"`)
		w.out.WriteString("<a ")
		w.out.Write(a.bytes)
		w.out.WriteString(">")
	}
	a := w.attrs.reset()
	a.text("class", cmp.Or(g.Class, "group"))
	a.text("data-id", g.ID)
	a.text("data-from", g.From)
	a.text("data-to", g.To)
	if g.Line > 0 {
		a.number("data-line", float64(g.Line))
	}
	w.canvas.Group(a.view())
	if g.Tooltip != "" {
		w.canvas.Title(g.Tooltip)
	}
}

func (w *writer) close() {
	last := len(w.linked) - 1
	if last < 0 {
		return
	}
	w.canvas.Gend()
	if w.linked[last] {
		w.canvas.LinkEnd()
	}
	w.linked = w.linked[:last]
}

func (w *writer) image(image *scene.Image) {
	if image.URL == "" {
		return
	}
	width, height := whole(image.Box.W), whole(image.Box.H)
	box := geom.Around(image.Box.Center(), float64(width), float64(height))
	w.canvas.Image(whole(box.X), whole(box.Y), max(width, 0), max(height, 0), string(appendEscaped(nil, image.URL)))
}
