package flowchart

import (
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/glyph"
)

// agentArrow reports whether an agentflow has this arrow: --> for sequence,
// --x for failure or -.- for reference.
func agentArrow(a figure.Arrow) bool {
	return a.Tail == figure.NoTip && (a.Stroke == figure.Solid && (a.Head == figure.Point || a.Head == figure.Cross) || a.Stroke == figure.Dotted && a.Head == figure.NoTip)
}

func (b *builder) badAgentArrow(a figure.Arrow, at ast.Span) {
	d := b.Errorf(at, "wrong-arrow", "an agentflow has three links: --> for the next step, -.- for a reference and --x for a failure")
	switch whole := glyph.LinkAt(b.Text[at.Start:]).Size == at.End-at.Start; {
	case whole && a.Stroke == figure.Dotted:
		d.Suggest("write the link as -.-", at, "-.-")
	case whole && a.Tail == figure.NoTip:
		d.Suggest("write the link as -->", at, "-->")
	}
}

// agentShape returns the shape of a kind of step.
func agentShape(name string) (figure.Shape, bool) {
	switch name {
	case "task":
		return figure.Rounded, true
	case "tool":
		return figure.Subroutine, true
	case "input":
		return figure.LeanRight, true
	case "refdoc":
		return figure.LinedDocument, true
	case "action":
		return figure.Hexagon, true
	}
	return figure.Named(name)
}

// finishAgent frees the global nodes, and makes a task of every node whose
// shape stands for no kind of step.
func (b *builder) finishAgent() {
	for i := range b.Nodes {
		n := &b.Nodes[i]
		if b.facts[i].global {
			n.Parent = Outside
		}
		switch n.Shape {
		case figure.Subroutine, figure.LeanRight, figure.Diamond, figure.LinedDocument, figure.Hexagon:
		case figure.Rect, figure.Rounded:
			n.Shape = figure.Rounded
		default:
			b.Warnf(n.Span, "shape-ignored", "an agentflow draws this shape as a task; its others are tool, input, decision, refdoc and action")
			n.Shape = figure.Rounded
		}
	}
}

func (b *builder) connector(*connectorStatement) {
	if m := &b.mentions[0]; b.declare(m) {
		b.Nodes[m.node].Connector = true
	}
}
