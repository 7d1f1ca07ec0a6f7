package gitgraph_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/layout/geom"
)

const history = `
commit id: "a"
branch dev
commit id: "b"
checkout main
commit id: "c"
merge dev`

func center(p *diagramtest.Picture, id string) geom.Point {
	return p.Find("commit", id).Shapes()[0].Bounds().Center()
}

func TestLinesJoinParentsToChildren(t *testing.T) {
	for direction, forward := range map[string]geom.Point{"LR:": {X: 1}, "TB:": {Y: 1}, "BT:": {Y: -1}} {
		p := diagramtest.Draw(t, "gitGraph "+direction+history)
		var links []string
		for _, edge := range p.All("edge") {
			links = append(links, edge.From+" "+edge.To)
			points, from, to := edge.Shapes()[0].Points, center(p, edge.From), center(p, edge.To)
			step := to.Sub(from)
			if points[0].Sub(from).Len() > 0.01 || points[len(points)-1].Sub(to).Len() > 0.01 || step.X*forward.X+step.Y*forward.Y <= 0 {
				t.Errorf("%s %s runs %v, between %v and %v", direction, edge.ID, points, from, to)
			}
		}
		slices.Sort(links)
		if diff := cmp.Diff([]string{"a b", "a c", "b main#3", "c main#3"}, links); diff != "" {
			t.Error(direction, diff)
		}
	}
}

func TestConfiguration(t *testing.T) {
	draw := func(settings string) *diagramtest.Picture {
		return diagramtest.Draw(t, `%%{init: {"gitGraph": {`+settings+"}}}%%\ngitGraph"+history)
	}
	if p := draw(""); center(p, "b").X >= center(p, "c").X || center(p, "b").Y <= center(p, "c").Y {
		t.Error("want b before and below c")
	}
	if p := draw(`"parallelCommits": true, "mainBranchOrder": 1`); center(p, "b").X != center(p, "c").X || center(p, "b").Y >= center(p, "c").Y {
		t.Error("want b straight above c")
	}
	if text := draw(`"showBranches": false, "showCommitLabel": false`).Text(); text != "" {
		t.Errorf("got the text %q", text)
	}
}

func TestNoLineRunsThroughText(t *testing.T) {
	diagramtest.Check(t, func(t *rapid.T) {
		direction := rapid.SampledFrom([]string{"LR", "TB", "BT"}).Draw(t, "direction")
		source := fmt.Sprintf("%%%%{init: {'gitGraph': {'parallelCommits': %t}}}%%%%\ngitGraph %s:\n", rapid.Bool().Draw(t, "parallel"), direction)
		var words []string
		names := []string{"main"}
		for i := range rapid.IntRange(1, 8).Draw(t, "branches") {
			text, tag := diagramtest.Phrase().Draw(t, "message"), diagramtest.Phrase().Draw(t, "tag")
			words = append(words, strings.Fields(text+" "+tag)...)
			other := rapid.SampledFrom(names).Draw(t, "other")
			names = append(names, fmt.Sprint("b", i))
			source += fmt.Sprintf("checkout %s\ncommit\nbranch b%d\ncommit id: \"c%[2]d\" msg: \"%s\" tag: \"%s\"\ncommit\n", other, i, text, tag)
			source += "checkout main\ncommit\n" + rapid.SampledFrom([]string{"", fmt.Sprintf("merge b%d\n", i), "cherry-pick id: \"c0\"\n"}).Draw(t, "join")
		}
		p := diagramtest.Draw(t, source)
		p.CheckClean()
		p.Shows(words...)
		for _, edge := range p.All("edge") {
			points := edge.Shapes()[0].Points
			for i := 1; i < len(points); i++ {
				piece := geom.Around(points[i-1], 1, 1).Union(geom.Around(points[i], 1, 1))
				for _, text := range p.Texts() {
					if piece.Overlaps(text.Bounds()) {
						t.Fatalf("%s runs through %q in\n%s", edge.ID, text, source)
					}
				}
			}
		}
	})
}

func TestATagPointsAtItsCommit(t *testing.T) {
	for _, way := range []string{"LR", "TB"} {
		shapes := diagramtest.Draw(t, "gitGraph "+way+":\ncommit id: \"a\" tag: \"v1\"").Find("commit", "a").Shapes()
		dot := shapes[0].Bounds().Center()
		if !slices.ContainsFunc(shapes[1].Points, func(p geom.Point) bool { return p.Sub(dot).Len() < 10 }) {
			t.Errorf("%s: no corner of %v is near %v", way, shapes[1].Points, dot)
		}
	}
}
