package document_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
)

func TestEdgesLeaveFromTheirRows(t *testing.T) {
	p := diagramtest.Draw(t, "yaml\nplain: 1\nzebra: &z [1]\napple: {b: 2}\nagain: *z")
	if zebra, apple := p.Find("node", "zebra").Bounds(), p.Find("node", "apple").Bounds(); zebra.Bottom() > apple.Y {
		t.Errorf("zebra at %v is not above apple at %v", zebra, apple)
	}
	edges := map[string]string{"zebra": "$->zebra", "apple": "$->apple", "again": "$->zebra#2"}
	for _, text := range p.Find("node", "$").Texts() {
		if id, ok := edges[text.String()]; ok {
			line, row := p.Find("edge", id).Shapes()[0], text.Bounds()
			if y := line.Points[0].Y; y < row.Y || y > row.Bottom() || (line.Style.Dash[0] > 0) != (text.String() == "again") {
				t.Errorf("%s starts at %v with dashes %v; its row is %v", id, y, line.Style.Dash, row)
			}
			delete(edges, text.String())
		}
	}
	if len(edges) > 0 {
		t.Errorf("no rows for %v", edges)
	}
}

func TestViews(t *testing.T) {
	const body = "json\n{\"a\": {\"b\": [1]}, \"c\": [2]}\n"
	const shallow = "---\nconfig: {json: {collapseDepth: 1}}\n---\n"
	for source, want := range map[string]string{
		body: "$ a a.b c", body + "a@{ view: collapsed }": "$ c", shallow + body + "a@{ view: expanded }": "$ a",
	} {
		var ids []string
		for _, node := range diagramtest.Draw(t, source).All("node") {
			ids = append(ids, node.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%q draws %q, want %q", source, got, want)
		}
	}
}

func TestStringsAreShownAsTheyAre(t *testing.T) {
	diagramtest.Draw(t, "json\n"+`["<b>x</b>", "&amp;#35;", "**y**", ""]`).Shows("<b>x</b>", "&amp;#35;", "**y**", `""`)
}

func value(depth int) *rapid.Generator[any] {
	if depth == 0 {
		return rapid.OneOf(diagramtest.Phrase().AsAny(), rapid.Int8().AsAny(), rapid.Bool().AsAny())
	}
	return rapid.OneOf(rapid.MapOfN(diagramtest.Phrase(), value(depth-1), 0, 4).AsAny(), rapid.SliceOfN(value(depth-1), 0, 4).AsAny(), value(0))
}

func TestAnyDocumentIsACleanTree(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		body, err := json.Marshal(value(3).Draw(t, "document"))
		if err != nil {
			t.Fatal(err)
		}
		p := diagramtest.Draw(t, rapid.SampledFrom([]string{"json\n", "yaml\n", "json\ndirection RL\n", "json\ndirection TB\n"}).Draw(t, "start")+string(body))
		p.CheckClean()
		if boxes, edges := len(p.All("node")), len(p.All("edge")); edges != boxes-1 {
			t.Fatalf("%d boxes have %d edges", boxes, edges)
		}
	})
}
