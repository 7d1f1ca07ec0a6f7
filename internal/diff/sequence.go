package diff

import (
	"cmp"
	"strings"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/sequence"
)

// tints are translucent, so that they suit light and dark themes.
var tints = [...]string{
	graphview.Same:  "rgba(128,128,128,0.08)",
	graphview.Added: "rgba(46,160,67,0.2)", graphview.Removed: "rgba(248,81,73,0.2)", graphview.Changed: "rgba(210,153,34,0.24)",
}

// scripts is a comparison of two sequence diagrams.
type scripts struct {
	*list
	of     [2]*sequence.Diagram
	people pairs
	// merged has the new participants and then the removed ones, and places finds the old ones in it.
	merged *sequence.Diagram
	places []int
	// active is set for the participants of merged that have had a step.
	active []bool
}

func compareScripts(changes *list, before, after *sequence.Diagram) *sequence.Diagram {
	c := &scripts{list: changes, of: [2]*sequence.Diagram{before, after}, merged: &sequence.Diagram{Meta: after.Meta, Boxes: after.Boxes}}
	const grey = "#8b949e" // in place of each participant's own colour, which would pass for a mark
	c.merged.Warnings, c.merged.Config = nil, after.Config.Merge(ast.Config{"themeVariables": map[string]any{
		"actorBorder": grey, "actorLineColor": grey, "activationBorderColor": grey, "activationBkgColor": "#c9d1d9",
	}})
	c.compareParticipants()
	c.active = make([]bool, len(c.merged.Participants))
	c.compareSteps()
	if len(c.merged.Participants) > 0 {
		var keys []string
		for mark := graphview.Added; mark <= graphview.Changed; mark++ {
			keys = append(keys, marked(mark, legend[mark]))
		}
		c.merged.Steps = append(c.merged.Steps, sequence.Step{Kind: sequence.Divider, Text: literal("Legend: " + strings.Join(keys, ", "))})
	}
	return c.merged
}

// literal returns plain text as a label in which nothing is markup.
func literal(plain string) ast.Text { return ast.Text{Value: graphview.Escape(plain)} }

func (c *scripts) compareParticipants() {
	before, after := c.of[old].Participants, c.of[now].Participants
	c.people = newPairs(len(before), len(after))
	c.people.by(func(s side, i int) string { return c.of[s].Participants[i].ID })
	c.people.by(func(s side, i int) string { return quote(graphview.Plain(c.of[s].Participants[i].Label)) })
	c.places = c.people.merged()
	keep := func(p sequence.Participant, mark graphview.Mark, were []string) {
		if p.Color = tints[mark]; mark != graphview.Same {
			p.Label = literal(strings.Join(append([]string{marked(mark, graphview.Plain(p.Label))}, were...), "\n"))
		}
		c.merged.Participants = append(c.merged.Participants, p)
	}
	for i, p := range after {
		if partner := c.people[now][i]; partner == none {
			c.add(graphview.Added, "participant", called(p.ID, graphview.Plain(p.Label)))
			keep(p, graphview.Added, nil)
		} else if were := c.compareParticipant(&before[partner], &p); len(were) > 0 {
			keep(p, graphview.Changed, were)
		} else {
			keep(p, graphview.Same, nil)
		}
	}
	for i, p := range before {
		if c.people[old][i] == none {
			c.add(graphview.Removed, "participant", called(p.ID, graphview.Plain(p.Label)))
			p.Box, p.Span = 0, ast.Span{}
			keep(p, graphview.Removed, nil)
		}
	}
}

func (c *scripts) compareParticipant(a, b *sequence.Participant) (were []string) {
	box := func(s side, p *sequence.Participant) string {
		if p.Box == 0 {
			return ""
		}
		return cmp.Or(quote(graphview.Plain(c.of[s].Boxes[p.Box-1].Label)), "untitled")
	}
	return c.aspects("participant "+b.ID,
		aspect{"id", a.ID, b.ID},
		aspect{"label", quote(graphview.Plain(a.Label)), quote(graphview.Plain(b.Label))},
		aspect{"kind", cmp.Or(a.Stereotype, string(a.Role), "participant"), cmp.Or(b.Stereotype, string(b.Role), "participant")},
		aspect{"box", box(old, a), box(now, b)})
}
