package requirement_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
)

func TestMarkersFollowTheMeaning(t *testing.T) {
	const boxes = "requirementDiagram\nrequirement a {\n}\nelement b {\n}\n"
	for relation, want := range map[string][2]int{"a - contains -> b": {1, 0}, "a - traces -> b": {0, 1}, "b <- verifies - a": {0, 1}} {
		p := diagramtest.Draw(t, boxes+relation)
		if got := [2]int{len(p.MarksAt("a->b", "a")), len(p.MarksAt("a->b", "b"))}; got != want {
			t.Errorf("%s: the ends have %v markers", relation, got)
		}
	}
}

func TestFieldsAreNamed(t *testing.T) {
	box := diagramtest.Draw(t, "requirementDiagram\ndesignConstraint a {\nverifymethod: test\nid: 7\n}").Find("node", "a")
	if got := box.Text(); got != "«Design Constraint»\na\nID:\n7\nVerification:\nTest" {
		t.Errorf("got %q", got)
	}
}

func TestAnySpecificationIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, texts := "requirementDiagram\n", rapid.SliceOfN(diagramtest.Phrase(), 1, 7).Draw(t, "texts")
		for i, text := range texts {
			source += fmt.Sprintf("requirement r%d {\ntext: %q\n}\nr%[1]d - refines -> r%[3]d\n", i, text, rapid.IntRange(0, len(texts)-1).Draw(t, "to"))
		}
		p := diagramtest.Draw(t, source)
		p.Shows(texts...)
		p.CheckClean()
		p.CheckApart()
	})
}

func TestElementsDifferInColorFromRequirements(t *testing.T) {
	p := diagramtest.Draw(t, "requirementDiagram\nrequirement r {\n}\nelement e {\n}")
	if fill := p.Find("node", "e").Shapes()[0].Style.Fill; fill == p.Find("node", "r").Shapes()[0].Style.Fill {
		t.Errorf("both are filled with %v", fill)
	}
}
