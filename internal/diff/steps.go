package diff

import (
	"strconv"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/undine/undine/internal/graphview"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/sequence"
)

// step is a step, in the words of the list.
type step struct {
	sequence.Step
	// kind, form and text are as in: message, A->>B and "hello". The last is not in quotes.
	kind, form, text string
	// who is a key for its participants, and gist for all its meaning.
	who, gist string
	// kept is set if it has the same place in both versions, and stretch counts such steps before it.
	kept    bool
	stretch int
}

func (s *step) String() string { return graphview.Join(" ", s.form, quote(s.text)) }

var messageTips = [...][2]string{
	sequence.NoTip: {"", ">"}, sequence.Filled: {"<<", ">>"}, sequence.Stick: {"(", ")"}, sequence.Cross: {"x", "x"},
	sequence.FilledUpper: {"/|", `|\`}, sequence.FilledLower: {`\|`, "|/"}, sequence.StickUpper: {"//", `\\`}, sequence.StickLower: {`\\`, "//"},
}

func spell(a sequence.Arrow) string {
	return when(a.TailDot, "()") + messageTips[a.Tail][0] + when(a.Dotted, "-") + "-" + messageTips[a.Head][1] + when(a.HeadDot, "()")
}

// steps returns the steps of one side, less the blocks that only colour their background.
func (c *scripts) steps(s side) (all []step) {
	var open []sequence.Step
	for _, own := range c.of[s].Steps {
		opener := own
		switch own.Kind {
		case sequence.Open:
			open = append(open, own)
		case sequence.Close:
			opener, open = open[len(open)-1], open[:len(open)-1]
		default:
		}
		if opener.Kind != sequence.Open || opener.Keyword != sequence.Rect {
			all = append(all, c.describe(s, own, opener))
		}
	}
	return all
}

// describe words a step. The opener is the step itself, unless that ends a block.
func (c *scripts) describe(s side, own, opener sequence.Step) step {
	d := step{Step: own, text: graphview.Plain(opener.Text), form: opener.Keyword}
	switch own.Kind {
	case sequence.Open, sequence.Section, sequence.Close, sequence.Divider:
		d.kind = [...]string{sequence.Open: "block", sequence.Section: "section", sequence.Close: "end of", sequence.Divider: "divider"}[own.Kind]
		d.gist = key(int(own.Kind), d.form, quote(d.text))
		return d
	default:
	}
	from, to := c.of[s].Participants[own.From].ID, c.of[s].Participants[own.To].ID
	ends, how := [2]int{c.people.identity(s, own.From), c.people.identity(s, own.To)}, ""
	switch own.Kind {
	case sequence.Message:
		how = when(own.Creates, "creating ")
		d.kind, d.form = "message", how+from+spell(own.Arrow)+to
		how += spell(own.Arrow)
	case sequence.Note:
		ends = [2]int{min(ends[0], ends[1]), max(ends[0], ends[1])}
		d.kind, d.form = "note", "on "+from+when(from != to, ","+to)
	default:
		d.kind = [...]string{
			sequence.Activate: "activation of", sequence.Deactivate: "deactivation of", sequence.Destroy: "destruction of", sequence.Comment: "comment on",
		}[own.Kind]
		d.form = from
	}
	d.who = key(ends[0], strconv.Itoa(ends[1]))
	d.gist = key(int(own.Kind), d.who, how, quote(d.text))
	return d
}

// align pairs the longest run of steps that are in both versions in one order,
// and numbers the stretches between them.
func align(of [2][]step) pairs {
	// Steps that only one side has are left out first, as the search gives up after some hundred differences.
	var (
		gists  [2][]string
		places [2][]int
	)
	for s, steps := range of {
		other := make(map[string]bool, len(of[1-s]))
		for i := range of[1-s] {
			other[of[1-s][i].gist] = true
		}
		for i := range steps {
			if other[steps[i].gist] {
				gists[s], places[s] = append(gists[s], steps[i].gist), append(places[s], i)
			}
		}
	}
	p, before, after := newPairs(len(of[old]), len(of[now])), 0, 0
	for _, d := range append(lcs.DiffLines(gists[old], gists[now]), lcs.Diff{Start: len(gists[old])}) {
		for ; before < d.Start; before, after = before+1, after+1 {
			p.join(places[old][before], places[now][after])
		}
		before, after = d.End, d.ReplEnd
	}
	for s, steps := range of {
		kept := 0
		for i := range steps {
			if steps[i].stretch = kept; p[s][i] != none {
				steps[i].kept = true
				kept++
			}
		}
	}
	return p
}

func (c *scripts) compareSteps() {
	of := [2][]step{c.steps(old), c.steps(now)}
	p := align(of)
	p.by(func(s side, i int) string { return of[s][i].gist })
	// Between the same two steps, one with the same text or the same participants has changed.
	p.by(func(s side, i int) string {
		return when(of[s][i].text != "", key(of[s][i].stretch, of[s][i].kind, quote(of[s][i].text)))
	})
	p.by(func(s side, i int) string { return key(of[s][i].stretch, of[s][i].kind, of[s][i].who) })

	next := 0 // the first old step that may still be to list
	removeUpTo := func(stretch int) {
		for ; next < len(of[old]) && of[old][next].stretch <= stretch; next++ {
			if p[old][next] == none {
				c.remove(of[old][next])
			}
		}
	}
	for i, s := range of[now] {
		removeUpTo(s.stretch)
		switch partner := p[now][i]; {
		case s.kept:
			c.keep(s.Step)
		case s.Kind == sequence.Close && (partner == none || of[old][partner].gist != s.gist):
			c.keep(s.Step) // the entry for its start covers it
		case partner == none:
			c.add(graphview.Added, s.kind, s.String())
			c.mark(graphview.Added, s, "")
		case of[old][partner].gist == s.gist:
			c.add(graphview.Changed, s.kind, s.String()+": moved")
			c.mark(graphview.Changed, s, "(moved)")
		default:
			was := of[old][partner]
			if c.replace(s.kind, was.String(), s.String()); was.form == s.form && was.text != "" {
				was.form = ""
			}
			c.mark(graphview.Changed, s, "(was "+was.String()+")")
		}
	}
	removeUpTo(len(of[old]))
}

// remove lists a step that only the old version has, and shows where it was.
func (c *scripts) remove(s step) {
	if s.Kind != sequence.Close {
		c.add(graphview.Removed, s.kind, s.String())
	}
	if s.who != "" {
		s.From, s.To = c.places[s.From], c.places[s.To]
	}
	s.Span, s.Creates, s.Numbered = ast.Span{}, false, sequence.Off
	c.mark(graphview.Removed, s, "")
}

// mark adds a step that differs to the drawing. One with no text of its own, and
// any removed one that would open or close something, is told of in words.
func (c *scripts) mark(mark graphview.Mark, s step, remark string) {
	own, inWords := s.Step, marked(mark, graphview.Join(" ", s.kind, s.String(), remark))
	own.Text = literal(graphview.Join("\n", marked(mark, s.text), remark))
	tinted := func(shown sequence.Step) {
		c.keep(sequence.Step{Kind: sequence.Open, Keyword: sequence.Rect, Text: ast.Text{Value: tints[mark]}})
		c.keep(shown)
		c.keep(sequence.Step{Kind: sequence.Close})
	}
	switch s.Kind {
	case sequence.Message, sequence.Note, sequence.Comment, sequence.Divider:
		tinted(own)
		return
	case sequence.Activate, sequence.Deactivate, sequence.Destroy:
		if mark != graphview.Removed {
			c.keep(s.Step)
		}
		tinted(sequence.Step{Kind: sequence.Comment, From: s.From, To: s.To, Text: literal(inWords)})
		return
	case sequence.Open, sequence.Section, sequence.Close:
	}
	if mark == graphview.Removed || s.Kind == sequence.Close {
		tinted(sequence.Step{Kind: sequence.Divider, Text: literal(inWords)})
	}
	if mark != graphview.Removed {
		c.keep(own)
	}
}

// keep adds a step to the drawing. A participant that has had a removed step is there from the start.
func (c *scripts) keep(s sequence.Step) {
	if s.Kind <= sequence.Note {
		s.Creates = s.Creates && !c.active[s.To]
		c.active[s.From], c.active[s.To] = true, true
	}
	c.merged.Steps = append(c.merged.Steps, s)
}
