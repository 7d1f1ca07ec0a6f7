package treemap_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
)

func TestAreasFollowValuesInsideTheirSection(t *testing.T) {
	p := diagramtest.Draw(t, "treemap\n\"s\"\n  \"a\": 10\n  \"b\": 30\n\"c\": 20")
	cell := func(class, id string) geom.Rect { return p.Find(class, id).Shapes()[0].Bounds() }
	s, a, b, c := cell("section", "s"), cell("leaf", "a"), cell("leaf", "b"), cell("leaf", "c")
	if math.Abs(b.W*b.H/(a.W*a.H)-3) > 0.1 || math.Abs(s.W*s.H/(c.W*c.H)-2) > 0.1 || !s.Encloses(a.Union(b)) || a.Overlaps(b) || s.Overlaps(c) {
		t.Errorf("cells are %v, holding %v and %v, and %v", s, a, b, c)
	}
	p.Shows("40")
}

func TestValueFormats(t *testing.T) {
	for format, want := range map[string]string{
		",": "12,345.5", "$0,0": "$12,345.5", "$,.0f": "$12,346", ".2f": "12345.50", "$.1%": "$1234550.0%",
		".2e": "1.23e+4", ".3s": "12.3k", "~s": "12.3455k", ",.2r": "12,000", "d": "12346",
	} {
		p := diagramtest.Draw(t, fmt.Sprintf("---\nconfig:\n  treemap: {valueFormat: %q}\n---\ntreemap\n\"a\": 12345.5", format))
		if got := p.Text(); got != "a\n"+want {
			t.Errorf("%s gives %q, want %s", format, got, want)
		}
	}
}

func TestAnyTreemapIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, names := "treemap\n", rapid.SliceOfN(diagramtest.Phrase(), 0, 30).Draw(t, "names")
		for _, name := range names {
			value := rapid.SampledFrom([]string{"", "", ": 0", ": 1", ": 40", ": 300", ": 9000"}).Draw(t, "value")
			source += fmt.Sprintf("%*s%q%s\n", rapid.IntRange(0, 5).Draw(t, "indent"), "", name, value)
		}
		p := diagramtest.Draw(t, source)
		p.Shows(names...)
		p.CheckClean()
	})
}
