package undine_test

import (
	"bytes"
	"errors"
	"testing"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/sanitize"
)

// smallLimits keep each run of the fuzzer quick.
var smallLimits = undine.WithLimits(ast.Limits{SourceBytes: 8 << 10, Nodes: 300, Edges: 600})

func addSeeds(f *testing.F) {
	for _, sample := range append(diagramtest.Examples(f), diagramtest.Goldens(f)...) {
		f.Add(sample.Source)
	}
}

// FuzzParse checks that any text gives a tree or a typed error, whose positions
// and fixes lie within the text.
func FuzzParse(f *testing.F) {
	addSeeds(f)
	// Explaining these errors means looking at text that is empty, or blank.
	f.Add("flowchart TD\na --> \"\" b")
	f.Add("flowchart TD\na --> \u3000 --> b")
	f.Fuzz(func(t *testing.T, source string) {
		var warnings []ast.Diagnostic
		_, err := undine.Parse(t.Context(), source, smallLimits, undine.WithWarnings(func(w ast.Diagnostic) { warnings = append(warnings, w) }))
		found, invalid := errors.AsType[ast.Errors](err)
		if _, tooLarge := errors.AsType[*ast.LimitError](err); err != nil && !invalid && !tooLarge {
			t.Fatal(err)
		}
		for _, d := range append(warnings, found...) {
			spans := []ast.Span{d.Span, d.Statement}
			if d.Fix != nil {
				for _, edit := range d.Fix.Edits {
					spans = append(spans, edit.Span)
				}
			}
			for _, span := range spans {
				if span.Start < 0 || span.Start > span.End || span.End > len(source) {
					t.Fatalf("%s (%s) has the span %v in %d bytes", d, d.Code, span, len(source))
				}
			}
		}
	})
}

// FuzzRender checks that whatever parses draws, as well-formed SVG in which the
// sanitizer finds nothing to remove.
func FuzzRender(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, source string) {
		if _, err := undine.Parse(t.Context(), source, smallLimits); err != nil {
			return
		}
		drawn := []byte(diagramtest.SVG(t, source))
		if cleaned, err := sanitize.SVG(drawn); err != nil || !bytes.Equal(cleaned, drawn) {
			t.Fatalf("cleaning changes the SVG (error: %v)", err)
		}
		view := diagramtest.Draw(t, source).Scene.View
		if !(view.W >= 1 && view.W < 1e8 && view.H >= 1 && view.H < 1e8) {
			t.Fatalf("the view is %v", view)
		}
	})
}
