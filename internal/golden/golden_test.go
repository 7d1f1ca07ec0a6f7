package golden

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/theme"
)

type facts struct {
	Valid  bool
	Texts  []string
	Nodes  []string
	Edges  [][2]string
	Groups map[string][]string
}

func factsOf(t diagramtest.T, sample diagramtest.Sample) (want facts) {
	data, err := os.ReadFile(strings.TrimSuffix(sample.Path, ".mmd") + ".json")
	if err == nil {
		err = json.Unmarshal(data, &want)
	}
	if err != nil {
		t.Fatalf("%v: run .ci/goldens --missing", err)
	}
	return want
}

func TestAgreesWithMermaid(t *testing.T) {
	for _, sample := range diagramtest.Goldens(t) {
		t.Run(sample.Name, func(t *testing.T) {
			want := factsOf(t, sample)
			if _, err := undine.Parse(t.Context(), sample.Source); (err == nil) != want.Valid {
				t.Fatalf("Mermaid finds valid=%v, but Parse gives: %v", want.Valid, err)
			}
			if want.Valid {
				picture := diagramtest.Draw(t, sample.Source)
				want.check(t, picture)
				picture.CheckClean()
			}
		})
	}
}

// The facts hold however a file is saved, and whatever options it is drawn with.
func TestAgreesWithMermaidInAnyForm(t *testing.T) {
	samples := diagramtest.Goldens(t)
	diagramtest.Check(t, func(t *rapid.T) {
		sample := samples[rapid.Uint32().Draw(t, "sample")*2654435761%uint32(len(samples))]
		want := factsOf(t, sample)
		indent := rapid.SampledFrom([]string{"", "    "}).Draw(t, "indent")
		ending := rapid.SampledFrom([]string{"\n", "\r\n", "  \n", "\t\r\n"}).Draw(t, "ending")
		source := rapid.SampledFrom([]string{"", "\ufeff"}).Draw(t, "mark") +
			indent + strings.ReplaceAll(strings.TrimSuffix(sample.Source, "\n"), "\n", ending+indent) +
			rapid.SampledFrom([]string{"", ending}).Draw(t, "last")
		if _, err := undine.Parse(t.Context(), source); (err == nil) != want.Valid {
			t.Fatalf("%s: Mermaid finds valid=%v, but Parse of %q gives: %v", sample.Name, want.Valid, source, err)
		}
		if want.Valid {
			colours, _ := theme.Named(rapid.SampledFrom(theme.Names()).Draw(t, "theme"))
			spacing := undine.WithSpacing(rapid.Float64Range(8, 160).Draw(t, "node"), rapid.Float64Range(8, 240).Draw(t, "rank"))
			want.check(t, diagramtest.Draw(t, source, undine.WithTheme(colours), spacing))
		}
	})
}

func (want facts) check(t diagramtest.T, picture *diagramtest.Picture) {
	t.Helper()
	picture.Shows(want.Texts...)
	var edges [][2]string
	for _, edge := range picture.All("edge") {
		edges = append(edges, [2]string{edge.From, edge.To})
	}
	for _, edge := range want.Edges {
		i := slices.Index(edges, edge)
		// Mermaid draws some relations from their second end.
		if i < 0 && picture.Diagram.Info().Type != "flowchart" {
			i = slices.Index(edges, [2]string{edge[1], edge[0]})
		}
		if i < 0 {
			t.Fatalf("no edge %v among %v", edge, edges)
		}
		edges = slices.Delete(edges, i, i+1)
	}
	nodes := make([]diagramtest.Element, len(want.Nodes))
	for i, id := range want.Nodes {
		nodes[i] = picture.Find("node", id)
	}
	for id, members := range want.Groups {
		frame := picture.Find("cluster", id).Bounds()
		var inside []string
		for _, node := range nodes {
			if frame.Encloses(node.Bounds()) {
				inside = append(inside, node.ID)
			}
		}
		if diff := cmp.Diff(members, inside, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("members of %s (-Mermaid +undine):\n%s", id, diff)
		}
	}
}
