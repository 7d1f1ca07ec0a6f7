package packet_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
)

func TestAFieldCarriesOnInTheNextRow(t *testing.T) {
	p := diagramtest.Draw(t, "packet\n0-23: \"a\"\n24-47: \"b\"")
	a, b := p.Find("field", "a").Shapes()[0].Bounds(), p.Find("field", "b")
	head, tail := b.Shapes()[0].Bounds(), b.Shapes()[1].Bounds()
	bit := (head.X - a.X) / 24
	if head.Y != a.Y || tail.X != a.X || tail.Y <= a.Bottom() || tail.W-head.W != 8*bit {
		t.Errorf("a is %v, and b %v and %v", a, head, tail)
	}
	if fill := b.Shapes()[0].Style.Fill; fill != b.Shapes()[1].Style.Fill || fill == p.Find("field", "a").Shapes()[0].Style.Fill {
		t.Error("the pieces of b do not have a colour of their own")
	}
	if got, want := b.Text(), "b\n24\n31\nb\n32\n47"; got != want {
		t.Errorf("b shows %q, want %q", got, want)
	}
}

func TestDescendingBitsStartOnTheRight(t *testing.T) {
	p := diagramtest.Draw(t, "---\nconfig:\n  packet: {bitOrder: descending, bitsPerRow: 8}\n---\npacket\n+4: \"low\"\n+4: \"high\"")
	if low, high := p.Find("field", "low").Bounds(), p.Find("field", "high").Bounds(); low.X < high.X {
		t.Errorf("low is at %v, and high at %v", low, high)
	}
}

func TestAHugeFieldIsDrawnShort(t *testing.T) {
	p := diagramtest.Draw(t, "packet\n0-99999999: \"payload\"")
	if p.Shows("99999999"); p.Bounds().H > 200 {
		t.Errorf("the drawing covers %v", p.Bounds())
	}
}

func TestAnyPacketIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source := fmt.Sprintf("---\nconfig:\n  packet: {bitsPerRow: %d}\n---\npacket\n", rapid.IntRange(1, 32).Draw(t, "row"))
		names := rapid.SliceOfN(diagramtest.Phrase(), 0, 12).Draw(t, "names")
		for _, name := range names {
			source += fmt.Sprintf("+%d: %q\n", rapid.IntRange(1, 200).Draw(t, "bits"), name)
		}
		p := diagramtest.Draw(t, source)
		p.Shows(names...)
		p.CheckClean()
	})
}

func TestAHugeNameIsSetOnceForEachPiece(t *testing.T) {
	p := diagramtest.Draw(t, "packet\n0-30: \"a\"\n31-96: \""+strings.Repeat("w", 4<<20-100)+"\"")
	if lines := len(p.All("field")[1].Texts()); lines != 7 {
		t.Errorf("got %d lines, want three names and four numbers", lines)
	}
}
