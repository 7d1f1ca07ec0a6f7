package eventmodeling_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
)

func TestLanesAndArrows(t *testing.T) {
	p := diagramtest.Draw(t, "eventmodeling\ntf 1 evt Bank.Paid\ntf 2 evt Seen\ntf 3 rmo List { a: &amp; }\ntf 4 ui Page\nnote 4 {\nA remark\n}")
	for _, pair := range [][2]string{{"4", "3"}, {"3", "2"}, {"2", "1"}} {
		if above, below := p.Find("node", pair[0]).Bounds(), p.Find("node", pair[1]).Bounds(); above.Bottom() >= below.Y {
			t.Errorf("frame %s is not above frame %s", pair[0], pair[1])
		}
	}
	if head := p.Find("edge", "3->4").Shapes()[1].Bounds(); !p.Find("node", "4").Bounds().Grow(2, 0).Overlaps(head) {
		t.Errorf("the head is at %v", head)
	}
	p.Shows("Bank", "&amp;", "A remark")
}

func TestTimeRunsRightAndCardsKeepApart(t *testing.T) {
	kind, name := rapid.SampledFrom([]string{"ui", "pcr", "cmd", "rmo", "evt"}), rapid.SampledFrom([]string{"A", "One.B", "Two.AVeryLongNameForAFrame"})
	diagramtest.Check(t, func(t *rapid.T) {
		source := "eventmodeling\n"
		for i := range rapid.IntRange(1, 12).Draw(t, "frames") {
			source += fmt.Sprintf("tf %d %s %s { %s }\n", i, kind.Draw(t, "kind"), name.Draw(t, "name"), diagramtest.Phrase().Draw(t, "data"))
		}
		p := diagramtest.Draw(t, source)
		p.CheckClean()
		cards := p.All("node")
		for i, card := range cards {
			for _, earlier := range cards[:i] {
				if box := card.Bounds(); box.Overlaps(earlier.Bounds()) || box.X <= earlier.Bounds().X {
					t.Fatalf("frame %s is not clear of %s, and after it", card.ID, earlier.ID)
				}
			}
		}
	})
}
