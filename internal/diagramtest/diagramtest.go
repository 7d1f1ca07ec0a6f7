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

// Rejects checks that the first error in source has this code and is on this line.
func Rejects(t T, source string, line int, code string) ast.Diagnostic {
	t.Helper()
	_, err := undine.Parse(context.Background(), source)
	found, ok := errors.AsType[ast.Errors](err)
	if !ok || found[0].Line != line || found[0].Code != code {
		t.Fatalf("want %s on line %d of:\n%s\ngot %#v", code, line, source, err)
	}
	return found[0]
}

// Warns checks that source is valid and gets a warning with this code. It
// returns the source with the warning's fix applied, if it has one.
func Warns(t T, source, code string) string {
	t.Helper()
	warnings := Draw(t, source).Warnings
	for _, w := range warnings {
		if w.Code == code && w.Fix != nil {
			return ast.Apply(source, w.Fix.Edits)
		} else if w.Code == code {
			return source
		}
	}
	t.Fatalf("want the warning %s for:\n%s\ngot %v", code, source, warnings)
	return ""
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

// Repairs checks that the first error in source has this code, and that the
// fixes of all its errors together make the valid diagram want.
func Repairs(t T, source, code, want string) {
	t.Helper()
	_, err := undine.Parse(context.Background(), source)
	faults, _ := errors.AsType[ast.Errors](err)
	if len(faults) == 0 || faults[0].Code != code {
		t.Fatalf("got %v, want an error %s in:\n%s", faults, code, source)
	}
	var edits []ast.Edit
	for _, fault := range faults {
		if fault.Fix != nil {
			edits = append(edits, fault.Fix.Edits...)
		}
	}
	if got := ast.Apply(source, edits); got != want {
		t.Errorf("the fixes for %v give\n%q, want\n%q", faults, got, want)
	}
	Parse[ast.Diagram](t, want)
}
