package railroad_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
)

func TestSequencesRunAcrossAndChoicesDown(t *testing.T) {
	p := diagramtest.Draw(t, `railroad-ebnf r = a ( "b" | "c" ) ;`)
	a, b, c := p.Find("nonterminal", "a").Box(), p.Find("terminal", "b").Box(), p.Find("terminal", "c").Box()
	if a.Right() >= b.X || a.Center().Y != b.Center().Y || b.Bottom() >= c.Y || b.X != c.X {
		t.Errorf("boxes: %v %v %v", a, b, c)
	}
}

func TestABypassRunsAboveAndALoopBelow(t *testing.T) {
	for body, want := range map[string][2]bool{"a": {}, "[a]": {true, false}, "1*a": {false, true}, "*a": {true, true}, "3a": {false, true}} {
		p := diagramtest.Draw(t, "railroad-abnf r = "+body+" ;")
		track, box := p.Find("rule", "r").Box(), p.Find("nonterminal", "a").Box()
		if got := [2]bool{track.Y < box.Y, track.Bottom() > box.Bottom()}; got != want {
			t.Errorf("%s: bypass and loop are %v", body, got)
		}
	}
	diagramtest.Draw(t, `railroad-abnf r = 2*4a 3b 2*" " ;`).Shows("2–4 times", "3 times", "2+ times", `" "`)
}

func expression(t *rapid.T, depth int) string {
	if depth == 0 || rapid.IntRange(0, 4).Draw(t, "leaf") == 0 {
		return fmt.Sprintf("%q", diagramtest.Phrase().Draw(t, "text"))
	}
	form := rapid.SampledFrom([]string{"(%s %s)", "(%s / %s)", "[%s %s]", "*(%s / %s)", "1*(%s %s)", "2*9(%s / %s)"}).Draw(t, "form")
	return fmt.Sprintf(form, expression(t, depth-1), expression(t, depth-1))
}

func TestAnyGrammarIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		p := diagramtest.Draw(t, "railroad-abnf\na = "+expression(t, 4)+" ;\nb = "+expression(t, 2)+" ;")
		p.CheckClean()
		p.CheckBoxesApart("terminal")
		track := p.Find("rule", "a").Shapes()[0].Points
		for _, terminal := range p.All("terminal") {
			box := terminal.Box()
			entry, exit := geom.Pt(box.X, box.Center().Y), geom.Pt(box.Right(), box.Center().Y)
			for _, port := range []geom.Point{entry, exit} {
				near := func(q geom.Point) bool { return q.Sub(port).Len() < 0.01 }
				if terminal.Line == 2 && !slices.ContainsFunc(track, near) {
					t.Fatalf("no track meets %q at %v", terminal.ID, port)
				}
			}
			if slices.ContainsFunc(track, box.Grow(-0.01, -0.01).Contains) {
				t.Fatalf("a track turns inside %q", terminal.ID)
			}
		}
	})
}
