package text

import (
	"cmp"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/mindmap"
)

// drawMindmap draws the root in a box, and the rest as an outline that hangs from it.
func drawMindmap(g *grid, d *mindmap.Diagram) {
	const indent = 4
	// stems has the point at which each node's stem ends so far.
	stems, y := make([]point, len(d.Nodes)), 0
	for i, n := range d.Nodes {
		if !g.alive() {
			return
		}
		text := g.set(cmp.Or(label.Options{Markdown: true}.Plain(n.Label.Value), " "), wideText)
		if n.Parent < 0 {
			root := g.newCard(figure.Rounded, text, nil)
			g.drawCard(&root, box{0, 0, max(root.width-1, indent), root.height - 1})
			stems[i], y = point{2, root.height - 1}, root.height
			continue
		}
		if n.Depth == 1 && d.Nodes[i-1].Depth > 1 {
			y++ // parts the main branches
		}
		stem := stems[n.Parent]
		fork := point{stem.x, y}
		g.line(pen{stroke: light}, stem, fork, point{fork.x + indent - 2, y})
		g.writeLeft(point{fork.x + indent, y}, text)
		y += len(text.lines)
		stems[n.Parent], stems[i] = fork, point{fork.x + indent, y - 1}
	}
}
