package layout_test

import (
	"strings"
	"testing"

	"github.com/undine/undine/internal/diagramtest"
)

func embedded(host, body string) string {
	return host + "\nbefore --> inner\nmermaid inner[\"Inside\"] {\n" + body + "\n}\ninner --> after\n"
}

func TestEveryTypeCanBeEmbedded(t *testing.T) {
	for _, sample := range diagramtest.Examples(t) {
		t.Run(sample.Name, func(t *testing.T) {
			alone := diagramtest.Draw(t, sample.Source)
			p := diagramtest.Draw(t, embedded("flowchart TD", sample.Source))
			frame := p.Find("cluster", "inner")
			if got, want := len(frame.Texts()), len(alone.Texts())+1; got != want {
				t.Errorf("the frame holds %d lines of text, want %d", got, want)
			}
			if !frame.Box().Grow(0.01, 0.01).Encloses(frame.Bounds()) {
				t.Errorf("the diagram at %v leaves its frame %v", frame.Bounds(), frame.Box())
			}
			if p.Find("node", "after").Box().Y < frame.Box().Bottom() {
				t.Error("the next node is not below the frame")
			}
		})
	}
}

func TestEmbeddedElementsKeepTheirLinesAndHaveOwnIDs(t *testing.T) {
	p := diagramtest.Draw(t, embedded("stateDiagram-v2", "flowchart LR\nbefore --> x"))
	if got := p.Find("node", "inner/before").Line; got != 5 {
		t.Errorf("the inner node is of line %d, want 5", got)
	}
	if e := p.Find("edge", "inner/before->x"); e.From != "inner/before" || e.To != "inner/x" {
		t.Errorf("the inner edge joins %s and %s", e.From, e.To)
	}
}

func TestCollapsedDiagramShowsItsTitleAndType(t *testing.T) {
	for _, host := range []string{"flowchart LR", "stateDiagram"} {
		p := diagramtest.Draw(t, embedded(host, "pie\n\"Slice\": 1")+"inner@{ view: collapsed }")
		if got := strings.Fields(p.Find("node", "inner").Text()); strings.Join(got, " ") != "Inside pie" {
			t.Errorf("%s: the box shows %q", host, got)
		}
	}
}
