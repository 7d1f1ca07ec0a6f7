package diagramtest

import (
	"strings"

	"pgregory.net/rapid"
)

// Outline generates up to 30 indented lines that form a tree, and their phrases.
// Each line is indented by at least two blanks.
func Outline(t *rapid.T) (lines string, phrases []string) {
	phrases = rapid.SliceOfN(Phrase(), 0, 30).Draw(t, "phrases")
	depth := 0
	for _, phrase := range phrases {
		depth = rapid.IntRange(1, depth+1).Draw(t, "depth")
		lines += strings.Repeat("  ", depth) + phrase + "\n"
	}
	return lines, phrases
}

// CheckBoxesApart checks that no two elements of a class have first shapes that overlap.
func (p *Picture) CheckBoxesApart(classes ...string) {
	p.t.Helper()
	var all []Element
	for _, class := range classes {
		all = append(all, p.All(class)...)
	}
	for i, a := range all {
		for _, b := range all[:i] {
			if a.Box().Grow(-0.01, -0.01).Overlaps(b.Box()) {
				p.t.Errorf("%q lies on %q in:\n%s", a.ID, b.ID, p.source)
			}
		}
	}
}
