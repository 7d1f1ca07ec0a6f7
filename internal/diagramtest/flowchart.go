package diagramtest

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"
)

// Flowchart generates the source of a valid flowchart, with shapes, every kind
// of link, labels, loops and nested subgraphs.
func Flowchart() *rapid.Generator[string] {
	shape := rapid.SampledFrom([]string{"[%q]", "(%q)", "{%q}", "([%q])", "[(%q)]", "((%q))", "[[%q]]", "{{%q}}", "[/%q/]", ">%q]"})
	link := rapid.SampledFrom([]string{"-->", "---", "-.->", "==>", "--->", "<-->", "--o", "--x"})
	return rapid.Custom(func(t *rapid.T) string {
		lines := []string{"flowchart " + rapid.SampledFrom([]string{"TD", "LR", "BT", "RL"}).Draw(t, "direction")}
		count, open := rapid.IntRange(2, 12).Draw(t, "nodes"), 0
		for i := range count {
			if rapid.IntRange(0, 4).Draw(t, "opens") == 4 {
				lines = append(lines, fmt.Sprintf("subgraph g%d [%q]", i, Phrase().Draw(t, "title")))
				open++
			}
			lines = append(lines, fmt.Sprintf("n%d"+shape.Draw(t, "shape"), i, Phrase().Draw(t, "label")))
			for ; open > 0 && (i == count-1 || rapid.IntRange(0, 2).Draw(t, "closes") == 2); open-- {
				lines = append(lines, "end")
			}
		}
		node := rapid.IntRange(0, count-1)
		for range rapid.IntRange(count/2, 2*count).Draw(t, "edges") {
			arrow := link.Draw(t, "link")
			if rapid.Bool().Draw(t, "labelled") {
				arrow += fmt.Sprintf("|%q|", Phrase().Draw(t, "text"))
			}
			lines = append(lines, fmt.Sprintf("n%d %s n%d", node.Draw(t, "from"), arrow, node.Draw(t, "to")))
		}
		return strings.Join(lines, "\n") + "\n"
	})
}
