package diff

import (
	"slices"
	"strings"

	"github.com/undine/undine/internal/graphview"
)

// compareMembers returns the members of both versions, marked.
func (g *graphs) compareMembers(owner string, before, after []graphview.Member) (merged []graphview.Member) {
	of, p, kind := [2][]graphview.Member{before, after}, newPairs(len(before), len(after)), "member of "+owner+":"
	p.by(func(s side, i int) string { return key(of[s][i].Compartment, gist(of[s][i])) })
	p.by(func(s side, i int) string { return key(of[s][i].Compartment, strings.TrimSpace(of[s][i].Name)) })
	keep := func(m graphview.Member, mark graphview.Mark, was string) {
		m.Mark, m.Cells = mark, slices.Clone(m.Cells)
		last := len(m.Cells) - 1
		m.Cells[0] = marked(mark, m.Cells[0])
		m.Cells[last] = graphview.Join(" ", m.Cells[last], when(was != "", "(was "+was+")"))
		merged = append(merged, m)
	}
	for i, m := range after {
		switch partner := p[now][i]; {
		case partner == none:
			g.add(graphview.Added, kind, quote(m.String()))
			keep(m, graphview.Added, "")
		case gist(before[partner]) != gist(m):
			g.replace(kind, quote(before[partner].String()), quote(m.String()))
			keep(m, graphview.Changed, before[partner].String())
		default:
			merged = append(merged, m)
		}
	}
	for i, m := range before {
		if p[old][i] == none {
			g.add(graphview.Removed, kind, quote(m.String()))
			keep(m, graphview.Removed, "")
		}
	}
	slices.SortStableFunc(merged, func(a, b graphview.Member) int { return a.Compartment - b.Compartment })
	return merged
}

// gist returns a member less the blanks that are only layout, as in "f(a, b)" and "f(a,b)".
func gist(m graphview.Member) string {
	var kept strings.Builder
	inWord := false
	for word := range strings.FieldsSeq(m.String()) {
		if inWord && !isPunctuation(word[0]) {
			kept.WriteByte(' ')
		}
		kept.WriteString(word)
		inWord = !isPunctuation(word[len(word)-1])
	}
	return kept.String()
}

func isPunctuation(c byte) bool { return strings.IndexByte("+-#~,:/()<>[]", c) >= 0 }
