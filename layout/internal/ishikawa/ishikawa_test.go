package ishikawa_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
)

func TestBonesAlternateAndLeanTowardsTheHead(t *testing.T) {
	p := diagramtest.Draw(t, "ishikawa\nEffect\na\n cause\n  reason\nb\nc")
	head, a, b, c := p.Find("effect", "Effect").Box(), p.Find("category", "a"), p.Find("category", "b").Box(), p.Find("category", "c").Box()
	spine, bone := head.Center().Y, a.Shapes()[0].Points
	if a.Box().Y >= spine || b.Bottom() <= spine || c.Y >= spine || c.X <= a.Box().X || c.Right() >= head.X || bone[0].X <= bone[1].X {
		t.Errorf("head %v, bones %v %v %v", head, a.Box(), b, c)
	}
	if causes := a.All("cause"); causes[1].Bounds().X <= causes[0].Bounds().X || causes[1].Bounds().Y <= causes[0].Bounds().Y {
		t.Error("a deeper cause should be indented under its own")
	}
}

func TestAnyFishboneIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		lines, phrases := diagramtest.Outline(t)
		p := diagramtest.Draw(t, "ishikawa\n"+diagramtest.Phrase().Draw(t, "effect")+"\n"+lines)
		p.Shows(phrases...)
		p.CheckClean()
		for _, category := range p.All("category") {
			root, tip := category.Shapes()[0].Points[0], category.Shapes()[0].Points[1]
			for _, text := range p.Texts() {
				for step := range 32 {
					if text.Bounds().Contains(root.Lerp(tip, float64(step)/32)) {
						t.Fatalf("the bone of %q crosses %q", category.ID, text)
					}
				}
			}
		}
	})
}
