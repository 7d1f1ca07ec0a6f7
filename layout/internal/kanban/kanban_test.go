package kanban_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/scene"
)

func TestCardsLieInTheirColumnsInOrder(t *testing.T) {
	p := diagramtest.Draw(t, `---
config:
  kanban:
    ticketBaseUrl: https://example.com/#TICKET#
---
kanban
  Todo
    a[First]@{ ticket: T 1, priority: Very High }
    b[Second]
  Done`)
	todo, done, a, b := p.Find("column", "Todo").Box(), p.Find("column", "Done").Box(), p.Find("card", "a"), p.Find("card", "b")
	if !todo.Encloses(a.Box().Union(b.Box())) || a.Box().Bottom() >= b.Box().Y || todo.Right() >= done.X || todo.H != done.H {
		t.Errorf("columns %v %v, cards %v %v", todo, done, a.Box(), b.Box())
	}
	if link := p.Find("ticket", "T 1").Link; link != "https://example.com/T%201" {
		t.Errorf("the ticket links to %q", link)
	}
	if a.Shapes()[1].Style.Fill != scene.Danger || len(b.Shapes()) != 1 {
		t.Error("only the urgent card should have a red mark")
	}
}

func TestAnyBoardIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, words := "kanban\n Todo\n", []string{"Todo"}
		for range rapid.IntRange(0, 8).Draw(t, "items") {
			texts := rapid.SliceOfN(diagramtest.Phrase(), 4, 4).Draw(t, "texts")
			indent := rapid.SampledFrom([]string{"  ", " "}).Draw(t, "indent")
			source += fmt.Sprintf("%s[%s]@{ ticket: %s, priority: %s, assigned: %s }\n", indent, texts[0], texts[1], texts[2], texts[3])
			words = append(words, texts...)
		}
		p := diagramtest.Draw(t, source)
		p.Shows(words...)
		p.CheckClean()
		p.CheckBoxesApart("card")
		for _, card := range p.All("card") {
			if !card.Box().Grow(1, 1).Encloses(card.Bounds()) {
				t.Errorf("text leaves the card %q", card.ID)
			}
		}
	})
}
