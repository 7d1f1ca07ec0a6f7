// Package diagramtest helps tests to draw diagrams and to ask what a drawing shows.
package diagramtest

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/undine/undine"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// T is what *testing.T and *rapid.T have in common.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// Parse returns the tree of a valid diagram.
func Parse[D ast.Diagram](t T, source string) D {
	t.Helper()
	diagram, err := undine.Parse(context.Background(), source)
	if err != nil {
		t.Fatalf("rejected:\n%s\n%v", source, err)
	}
	return diagram.(D)
}

// Picture is a drawing that a test can question.
type Picture struct {
	*undine.Drawing
	Element // the whole scene

	t      T
	source string
}

// Draw lays out a valid diagram.
func Draw(t T, source string, opts ...undine.Option) *Picture {
	t.Helper()
	drawing, err := undine.Draw(context.Background(), source, opts...)
	if err != nil {
		t.Fatalf("not drawn:\n%s\n%v", source, err)
	}
	return &Picture{drawing, Element{Group: &scene.Group{}, Items: drawing.Scene.Items}, t, source}
}

// Find returns the first element with this class and id.
func (p *Picture) Find(class, id string) Element {
	p.t.Helper()
	for _, e := range p.All(class) {
		if e.ID == id {
			return e
		}
	}
	p.t.Fatalf("no %s %q in:\n%s", class, id, p.source)
	return Element{}
}

// Shows checks that each of the words is in the drawing's text.
func (p *Picture) Shows(words ...string) {
	p.t.Helper()
	squash := func(s string) string { return strings.Join(strings.Fields(s), "") }
	shown := squash(p.Text())
	for _, word := range words {
		if !strings.Contains(shown, squash(word)) {
			p.t.Errorf("%q is not shown for:\n%s", word, p.source)
		}
	}
}

// CheckClean checks what holds for every drawing: no level text lies on other
// text, everything is in view, and the SVG is well formed and repeatable.
func (p *Picture) CheckClean() {
	p.t.Helper()
	texts := p.Texts()
	for i, a := range texts {
		for _, b := range texts[:i] {
			if isLevel(a) && isLevel(b) && inked(a).Overlaps(inked(b)) {
				p.t.Errorf("%q lies on %q in:\n%s", a, b, p.source)
			}
		}
	}
	if bounds := p.Bounds(); bounds != (geom.Rect{}) && !p.Scene.View.Encloses(bounds) {
		p.t.Errorf("%v is not within the view %v in:\n%s", bounds, p.Scene.View, p.source)
	}
	if first := SVG(p.t, p.source); first != SVG(p.t, p.source) {
		p.t.Errorf("two renders differ for:\n%s", p.source)
	}
}

func isLevel(t *scene.Text) bool { return int(t.Angle)%90 == 0 }

// inked is a line's box less its leading.
func inked(t *scene.Text) geom.Rect { return t.Bounds().Grow(-t.Size/8, -t.Size/8) }

// SVG renders a valid diagram, and checks that the result is well-formed XML.
func SVG(t T, source string, opts ...undine.Option) string {
	t.Helper()
	var out bytes.Buffer
	if err := undine.Render(context.Background(), &out, source, opts...); err != nil {
		t.Fatalf("not rendered:\n%s\n%v", source, err)
	}
	for decoder := xml.NewDecoder(bytes.NewReader(out.Bytes())); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return out.String()
		} else if err != nil {
			t.Fatalf("malformed SVG for:\n%s\n%v", source, err)
		}
	}
}
