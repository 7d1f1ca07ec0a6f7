package c4_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
)

const pair = "C4Context\nPerson(a, \"A\")\nSystem(b, \"B\")\n"

func TestHeads(t *testing.T) {
	for macro, want := range map[string][2]int{"Rel": {0, 1}, "Rel_U": {0, 1}, "Rel_Back": {1, 0}, "BiRel": {1, 1}} {
		p := diagramtest.Draw(t, pair+macro+`(a, b, "uses")`)
		if got := [2]int{len(p.MarksAt("a->b", "a")), len(p.MarksAt("a->b", "b"))}; got != want {
			t.Errorf("%s: the ends have %v heads", macro, got)
		}
		if above := p.Find("node", "b").Bounds().Y < p.Find("node", "a").Bounds().Y; above != (macro == "Rel_U") {
			t.Errorf("%s: above is %v", macro, above)
		}
	}
}

func TestBetaDrawsBoundariesStepsAndLegend(t *testing.T) {
	p := diagramtest.Draw(t, `c4-beta dynamic
		person a "Ann" :::external
		softwareSystem s "Shop" {
			container db "Store" "Keeps orders" "SQLite" :::vital
		}
		4: a --> db : "Reads" "SQL"
		style vital fill:#c00`)
	got := [...]string{p.Find("node", "db").Text(), p.Find("edgeLabel", "a->db").Text(), p.Find("legend", "").Text()}
	if got != [...]string{"Store\n[Container: SQLite]\nKeeps orders", "4: Reads\n[SQL]", "External Person\nContainer\nvital"} {
		t.Errorf("got %q", got)
	}
	if !p.Find("cluster", "s").Bounds().Encloses(p.Find("node", "db").Bounds()) {
		t.Error("the container is outside its system")
	}
}

func TestAnyViewIsClean(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		source, texts := "C4Container\n", rapid.SliceOfN(diagramtest.Phrase(), 1, 7).Draw(t, "texts")
		for i, text := range texts {
			form := rapid.SampledFrom([]string{
				"Person(e%d, %q, %[2]q)\n", "SystemQueue(e%d, %q)\n", "Node(e%d, %q, \"host\", %[2]q) {\nContainerDb(in%[1]d, \"Store\")\n}\n",
			}).Draw(t, "form")
			macro := rapid.SampledFrom([]string{"Rel", "Rel", "Rel_U", "Rel_L", "Rel_R"}).Draw(t, "macro")
			source += fmt.Sprintf(form, i, text) + fmt.Sprintf("%s(e%d, e%d, %q)\n", macro, i, rapid.IntRange(0, len(texts)-1).Draw(t, "to"), text)
		}
		p := diagramtest.Draw(t, source)
		p.Shows(texts...)
		p.CheckClean()
		p.CheckApart()
	})
}

func TestSidewaysRelationsMakeRows(t *testing.T) {
	p := diagramtest.Draw(t, pair+`System(left, "L")
		System(right, "R")
		System_Boundary(far, "Far") {
			Container(inner, "I")
		}
		Rel(a, b, "uses")
		Rel_R(b, right, "asks")
		Rel_L(b, left, "tells")
		Rel_L(right, inner, "calls")`)
	box := func(id string) geom.Rect { return p.Find("node", id).Bounds() }
	for _, pair := range [][2]string{{"left", "b"}, {"b", "right"}} {
		if a, b := box(pair[0]), box(pair[1]); a.Right() >= b.X || a.Y >= b.Bottom() || b.Y >= a.Bottom() {
			t.Errorf("%s is at %v, and %s at %v", pair[0], a, pair[1], b)
		}
	}
	if box("a").Bottom() >= box("b").Y || box("right").Bottom() >= box("inner").Y || len(p.All("cluster")) != 1 {
		t.Error("the other relations do not point down, or a row is drawn")
	}
}

func TestBoxesOfNearlyOneWidthGetTheSame(t *testing.T) {
	p := diagramtest.Draw(t, pair+`System(c, "A somewhat longer name")`)
	if b, c := p.Find("node", "b").Box(), p.Find("node", "c").Box(); b.W != c.W {
		t.Errorf("the boxes are %v and %v", b, c)
	}
}
