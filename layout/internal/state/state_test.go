package state_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
)

func TestArrowPointsAtTarget(t *testing.T) {
	p := diagramtest.Draw(t, "stateDiagram\n[*] --> A\nA --> B\nB --> A\nB --> [*]")
	if len(p.MarksAt("B->A", "A")) != 1 || len(p.MarksAt("B->A", "B")) != 0 {
		t.Error("the head of B --> A is not at A alone")
	}
	if p.Find("node", "root_start").Bounds().Y >= p.Find("node", "root_end").Bounds().Y {
		t.Error("the start is not above the end")
	}
}

func TestRegionsShareTheirComposite(t *testing.T) {
	p := diagramtest.Draw(t, "stateDiagram-v2\nstate On {\na --> b\n--\nc\n}")
	whole, first, second := p.Find("cluster", "On").Bounds(), p.Find("cluster", "On--1").Bounds(), p.Find("cluster", "On--2").Bounds()
	if !whole.Encloses(first.Union(second)) || first.Overlaps(second) || first.H != second.H {
		t.Errorf("regions %v and %v in %v", first, second, whole)
	}
	if !first.Encloses(p.Find("node", "b").Bounds()) || !second.Encloses(p.Find("node", "c").Bounds()) {
		t.Error("a state is outside its region")
	}
}

func TestForkLiesAcrossTheFlow(t *testing.T) {
	for direction, wide := range map[string]bool{"TB": true, "LR": false} {
		bar := diagramtest.Draw(t, "stateDiagram-v2\ndirection "+direction+"\nstate f <<fork>>\na --> f\nf --> b").Find("node", "f").Bounds()
		if bar.W > bar.H != wide {
			t.Errorf("%s: the bar is %v", direction, bar)
		}
	}
}

func TestNoteOnTheRightIsLevelWithItsState(t *testing.T) {
	p := diagramtest.Draw(t, "stateDiagram-v2\nA --> B\nnote right of A : remark")
	a, note := p.Find("node", "A").Bounds(), p.Find("node", "A-note1").Bounds()
	if note.X <= a.Right() || note.Y > a.Center().Y || note.Bottom() < a.Center().Y {
		t.Errorf("the state is at %v and its note at %v", a, note)
	}
}

func TestAnyMachineIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		var source strings.Builder
		var words []string
		fmt.Fprintln(&source, "stateDiagram-v2\ndirection", rapid.SampledFrom([]string{"TB", "BT", "LR", "RL"}).Draw(t, "direction"))
		id, depth := rapid.SampledFrom([]string{"a", "b", "c", "d", "e", "F", "G"}), 0
		for _, kind := range rapid.SliceOfN(rapid.IntRange(0, 9), 1, 14).Draw(t, "statements") {
			text := diagramtest.Phrase().Draw(t, "text")
			switch {
			case kind == 0:
				depth++
				fmt.Fprintf(&source, "state %s {\n", rapid.SampledFrom([]string{"F", "G"}).Draw(t, "composite"))
			case kind == 1 && depth > 0:
				depth--
				source.WriteString("}\n")
			case kind == 2 && depth > 0:
				source.WriteString("--\n")
			case kind == 3:
				fmt.Fprintf(&source, "[*] --> %s\n", id.Draw(t, "first"))
			default:
				words = append(words, text)
				forms := map[int]string{4: "%s : %[3]s\n", 5: "note right of %s : %[3]s\n", 6: "note left of %s : %[3]s\n"}
				fmt.Fprintf(&source, cmp.Or(forms[kind], "%s --> %s : %s\n"), id.Draw(t, "from"), id.Draw(t, "to"), text)
			}
		}
		p := diagramtest.Draw(t, source.String()+strings.Repeat("}\n", depth))
		p.Shows(words...)
		p.CheckClean()
		p.CheckApart()
	})
}

func TestNoteOnTheLeftIsLevelWithItsState(t *testing.T) {
	for more, edges := range map[string]int{"": 2, "A --> A": 3, "note right of A : other": 3} {
		p := diagramtest.Draw(t, "stateDiagram-v2\nA --> B\nnote left of A : remark\n"+more)
		a, note := p.Find("node", "A").Bounds(), p.Find("node", "A-note1").Bounds()
		if note.Right() >= a.X || note.Y > a.Center().Y || note.Bottom() < a.Center().Y {
			t.Errorf("with %q the state is at %v and its note at %v", more, a, note)
		}
		if got := len(p.All("edge")); got != edges {
			t.Errorf("with %q there are %d lines, want %d", more, got, edges)
		}
	}
}

func TestLoopGivesWayToANoteOnTheRight(t *testing.T) {
	p := diagramtest.Draw(t, "stateDiagram-v2\nA --> A : again\nA --> B\nnote right of A : remark")
	a, note, loop := p.Find("node", "A").Box(), p.Find("node", "A-note1").Box(), p.Find("edgeLabel", "A->A").Box()
	if note.X <= a.Right() || note.Y > a.Center().Y || loop.Right() >= a.X {
		t.Errorf("the state is at %v, its note at %v and its loop's label at %v", a, note, loop)
	}
}
