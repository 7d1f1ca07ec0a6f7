package cynefin_test

import (
	"testing"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/cynefin"
)

func TestReadsBlocksAndTransitions(t *testing.T) {
	d := diagramtest.Parse[*cynefin.Diagram](t, `cynefin-beta:
		complex "One" 'Two' clear
			"Say \"three\""
		chaotic --> confusion : "Lost"`)
	if items := d.Blocks[cynefin.Complex].Items; len(items) != 2 || items[1].Value != "Two" || d.Blocks[cynefin.Clear].Items[0].Value != `Say "three"` {
		t.Errorf("blocks are %+v", d.Blocks)
	}
	if got := d.Transitions[0]; got.From != cynefin.Chaotic || got.To != cynefin.Confusion || got.Label.Value != "Lost" {
		t.Errorf("the transition is %+v", got)
	}
}

func TestRejectsAndWarns(t *testing.T) {
	diagramtest.Rejects(t, "cynefin\n\"Stray\"", 2, "item-without-domain")
	diagramtest.Rejects(t, "cynefin\nclear\nclear --> chaotic\n\"Stray\"", 4, "item-without-domain")
	diagramtest.Warns(t, "cynefin\nclear \"Lost\"\nclear \"Kept\"", "duplicate-domain")
	diagramtest.Warns(t, "cynefin\nclear --> clear", "self-transition")
}

func TestRepairs(t *testing.T) {
	diagramtest.RepairsEach(t, "cynefin\nclear\n", diagramtest.Cases{
		{"- Boil an egg", "unknown-statement", `"Boil an egg"`},
		{"\"Boil an egg\ncomplex", "unclosed-quote", "\"Boil an egg\"\ncomplex"},
		{"Complex:", "unknown-statement", "complex"},
		{"clear -> chaotic : Oops", "unexpected-text", `clear --> chaotic : "Oops"`},
		{`clear --> chaotic "Oops"`, "unexpected-text", `clear --> chaotic : "Oops"`},
	})
}
