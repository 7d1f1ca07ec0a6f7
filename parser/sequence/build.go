package sequence

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// textOf returns the text of a token, less any wrap: or nowrap: before it.
func textOf(t syntax.Token) (ast.Text, Switch) {
	text, wrap := syntax.TextOf(t), Unset
	rest, found := strings.CutPrefix(strings.TrimPrefix(t.Value, ":"), "wrap:")
	if found {
		wrap = On
	} else if rest, found = strings.CutPrefix(rest, "nowrap:"); found {
		wrap = Off
	}
	if found {
		text.Value = strings.TrimSpace(rest)
		text.Span.Start = text.Span.End - len(text.Value)
	}
	return text, wrap
}

// add appends a step of the current statement, and returns it.
func (b *builder) add(step Step) *Step {
	b.leaveBox()
	if step.Kind != Message {
		// Every message may have a bar and a note.
		b.Within(len(b.diagram.Steps), 4*b.Limits.Edges, "steps")
	}
	step.Span = b.Statement()
	b.diagram.Steps = append(b.diagram.Steps, step)
	return &b.diagram.Steps[len(b.diagram.Steps)-1]
}

// mention returns the index of a participant, whom it adds if need be.
func (b *builder) mention(name syntax.Token) int {
	i, known := b.index[name.Value]
	if !known {
		b.AddNodes(1)
		i = len(b.diagram.Participants)
		b.index[name.Value] = i
		b.diagram.Participants = append(b.diagram.Participants, Participant{ID: name.Value, Label: syntax.TextOf(name), Span: b.Statement()})
		b.checkName(name)
	}
	return i
}

func (b *builder) message(*messageStatement) {
	tokens := b.Tokens()
	from, line, to, text := tokens[0], tokens[1], tokens[2], tokens[3]
	b.AddEdges(1)
	arrow, sign := readArrow(line.Value)
	step := b.add(Step{Kind: Message, Arrow: arrow, From: b.mention(from), To: b.mention(to), Numbered: b.numbered, Number: b.number})
	step.Text, step.Wrap = textOf(text)
	b.number = math.Round((b.number+b.increment)*100) / 100
	destroyed := b.settleLives(step)
	switch end := syntax.SpanOf(line).End; sign {
	case "+":
		b.activate(to)
	case "-":
		b.deactivate(from, ast.Span{Start: end - 1, End: end})
	}
	if destroyed >= 0 {
		b.add(Step{Kind: Destroy, From: destroyed, To: destroyed})
	}
}

func (b *builder) noteOver(s *noteOverStatement) {
	if !syntax.Has(s.Last) {
		s.Last = s.First
	}
	step := b.add(Step{Kind: Note, From: b.mention(s.First), To: b.mention(s.Last)})
	step.Text, step.Wrap = textOf(s.Text)
}

func (b *builder) noteBeside(s *noteBesideStatement) {
	who := b.mention(s.ID)
	step := b.add(Step{Kind: Note, From: who, To: who, Side: RightOf})
	if s.Side.Value == "left of" {
		step.Side = LeftOf
	}
	step.Text, step.Wrap = textOf(s.Text)
}

func (b *builder) participant(*participantStatement) {
	id := b.First(syntax.Word)
	_, known := b.index[id.Value]
	p := &b.diagram.Participants[b.mention(id)]
	if p.Box != 0 && b.box != 0 && p.Box != b.box {
		b.Errorf(syntax.SpanOf(id), "two-boxes", "%s is already in another box, and can be in only one", syntax.Excerpt(p.ID))
	} else if b.box != 0 {
		p.Box = b.box
	}
	var role Role
	if syntax.Has(b.Literal("actor")) {
		role = Actor
	}
	label, wrap := textOf(b.After("as"))
	if data := b.First(syntax.Data); syntax.Has(data) {
		b.readData(id.Value, data, &role, &label)
	}
	if label.Value != "" {
		b.relabel(p, label)
	} else if known {
		// As in Mermaid, only a declaration with a label changes someone who is known.
		return
	}
	p.Role, p.Wrap, p.Span = role, wrap, b.Statement()
}

func (b *builder) relabel(p *Participant, label ast.Text) {
	if p.Label.Value != p.ID && p.Label.Value != label.Value {
		b.Warnf(label.Span, "label-replaced", "%s already has the label %s, which this one replaces", syntax.Excerpt(p.ID), syntax.Excerpt(p.Label.Value))
	}
	if first, others, _ := strings.Cut(label.Value, ", "); strings.Contains(others, " as ") && strings.Index(others, " as ") == strings.IndexByte(others, ' ') {
		comma := ast.Span{Start: label.Span.Start + len(first), End: label.Span.End - len(others)}
		b.Warnf(comma, "many-participants", "each participant is declared on a line of its own, so all of this is one label").
			Suggest("start a new line", comma, b.NewLine(b.start)+b.Token(0).Value+" ")
	}
	p.Label = label
}

// readData applies the type and alias in a participant's @{ ... }.
func (b *builder) readData(id string, settings syntax.Token, role *Role, label *ast.Text) {
	span := syntax.SpanOf(settings)
	body := strings.TrimSpace(settings.Value[len("@{") : len(settings.Value)-len("}")])
	if settings.Value == "@{}" {
		b.Errorf(span, "empty-data", `these settings are empty; they look like @{ "type": "database" }`).Suggest("remove the empty settings", span, "")
	}
	data, _ := b.YAML("{"+body+"}", span, "the participant's data")
	if name := data.String("type", ""); name != "" {
		var known bool
		if *role, known = ParseRole(name); !known {
			b.Warnf(span, "unknown-participant-type", "%s is not a type of participant; the types are actor, boundary, control, entity, database, collections and queue", syntax.Excerpt(name))
		}
	}
	if alias := data.String("alias", ""); alias != "" && (label.Value == "" || label.Value == id) {
		*label = ast.Text{Value: alias, Span: span}
	}
}

func (b *builder) autonumber(s *autonumberStatement) {
	b.leaveBox()
	if b.numbered = On; s.Off {
		b.numbered = Off
	}
	if !syntax.Has(s.Start) {
		return
	}
	// As in Mermaid, a zero leaves a setting as it was.
	if start := b.Float(s.Start); start != 0 {
		b.number = start
	}
	if !syntax.Has(s.Step) {
		b.increment = 1
	} else if step := b.Float(s.Step); step != 0 {
		b.increment = step
	}
}

// menu reads a participant's links. Properties and details are for scripts in a
// web page, and only mention the participant.
func (b *builder) menu(s *menuStatement) {
	b.leaveBox()
	p := &b.diagram.Participants[b.mention(s.ID)]
	switch s.Keyword.Value {
	case "link":
		name, url, found := strings.Cut(s.Text.Value, "@")
		if !found {
			name, url = "", name
		}
		p.Links = append(p.Links, ast.Link{URL: strings.TrimSpace(url), Tooltip: strings.TrimSpace(name)})
	case "links":
		var links map[string]string
		if json.Unmarshal([]byte(s.Text.Value), &links) != nil {
			b.Warnf(syntax.SpanOf(s.Text), "bad-links", `these links are ignored, because they are not JSON such as {"Wiki": "https://example.com"}`)
			return
		}
		for _, name := range slices.Sorted(maps.Keys(links)) {
			p.Links = append(p.Links, ast.Link{URL: links[name], Tooltip: name})
		}
	}
}
