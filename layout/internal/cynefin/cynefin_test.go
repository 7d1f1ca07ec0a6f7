package cynefin_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
)

func TestDomainsLieInTheirCorners(t *testing.T) {
	p := diagramtest.Draw(t, "cynefin\ncomplex \"a\"\ncomplicated \"b\"\nclear \"c\"\nchaotic \"d\"\nconfusion \"e\"\ncomplex --> clear")
	middle := p.Find("item", "e").Bounds().Center()
	for id, want := range map[string][2]bool{"a": {false, false}, "b": {true, false}, "c": {true, true}, "d": {false, true}} {
		if at := p.Find("item", id).Bounds().Center(); [2]bool{at.X > middle.X, at.Y > middle.Y} != want {
			t.Errorf("item %s is at %v", id, at)
		}
	}
	head := p.Find("edge", "complex->clear").Shapes()[1].Bounds()
	if !p.Find("domain", "clear").Bounds().Grow(40, 40).Overlaps(head) {
		t.Errorf("the head is at %v, away from clear", head)
	}
}

func TestEveryItemIsShownClear(t *testing.T) {
	domain := rapid.SampledFrom([]string{"complex", "complicated", "clear", "chaotic", "confusion"})
	diagramtest.Check(t, func(t *rapid.T) {
		source := "cynefin\n"
		var words []string
		for _, name := range rapid.SliceOfDistinct(domain, rapid.ID).Draw(t, "domains") {
			items := rapid.SliceOfN(diagramtest.Phrase(), 1, 5).Draw(t, "items")
			source += name + ` "` + strings.Join(items, `" "`) + "\"\n"
			words = append(words, strings.Fields(strings.Join(items, " "))...)
		}
		for range rapid.IntRange(0, 8).Draw(t, "transitions") {
			source += fmt.Sprintf("%s --> %s : \"%s\"\n", domain.Draw(t, "from"), domain.Draw(t, "to"), diagramtest.Phrase().Draw(t, "label"))
		}
		p := diagramtest.Draw(t, source)
		p.CheckClean()
		p.Shows(words...)
	})
}

func TestHeadingsSideBySideAreLevel(t *testing.T) {
	p := diagramtest.Draw(t, "cynefin-beta\nclear\n  \"one\"\n  \"two\"")
	if left, right := p.Find("domain", "chaotic").Texts()[0].At, p.Find("domain", "clear").Texts()[0].At; left.Y != right.Y {
		t.Errorf("the headings are at %v and %v", left, right)
	}
}

func TestLinesTakeTheAuthorsColours(t *testing.T) {
	const variables = "{cynefin: {boundaryColor: '#111111', cliffColor: '#222222', arrowColor: '#333333'}}"
	svg := diagramtest.SVG(t, "---\nconfig:\n  themeVariables: "+variables+"\n---\ncynefin-beta\nclear --> complex")
	for _, color := range []string{"#111", "#222", "#333"} {
		if !strings.Contains(svg, `stroke="`+color) {
			t.Errorf("no line is %s", color)
		}
	}
}
