package zenuml

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/sequence"
)

// outsider is the nameless participant who makes the calls that have no sender.
// It is removed if there are none.
const outsider = 0

// The arrows of a call, of a message that waits for no answer, and of a reply or creation.
var (
	callArrow  = sequence.Arrow{Head: sequence.Filled}
	asyncArrow = sequence.Arrow{Head: sequence.Stick}
	replyArrow = sequence.Arrow{Head: sequence.Stick, Dotted: true}
)

type builder struct {
	*syntax.Reader
	diagram  *sequence.Diagram
	index    map[string]int // of each participant, by name
	involved []bool         // whether a step has named each participant
	// frames are the open braces, after one for the diagram itself.
	frames []frame
	// closed is the block that has just ended, which else or catch may continue.
	closed frame

	// unbalanced is set once a parenthesis is found that is never closed.
	unbalanced bool

	// These wait for the next message.
	comments []ast.Text
	variable ast.Text
	replying bool
}

func (b *builder) top() *frame { return &b.frames[len(b.frames)-1] }

// declaring reports whether a name alone is a participant, and not a call.
func (b *builder) declaring() bool {
	return len(b.diagram.Steps) == 0 && b.frames[0].self == outsider || b.top().box > 0
}

func (b *builder) mention(name ast.Text) int {
	i, known := b.index[name.Value]
	if !known {
		b.AddNodes(1)
		i = len(b.involved)
		b.index[name.Value], b.involved = i, append(b.involved, false)
		b.diagram.Participants = append(b.diagram.Participants, sequence.Participant{ID: name.Value, Label: name, Span: b.Statement()})
	}
	return i
}

func (b *builder) add(step sequence.Step) {
	step.Span, b.closed = b.Statement(), frame{}
	b.diagram.Steps = append(b.diagram.Steps, step)
	b.Within(len(b.diagram.Steps), 4*b.Limits.Edges, "steps")
}

// send adds a message, below the comments that came before it.
func (b *builder) send(message sequence.Step) {
	if n := len(b.comments); n > 0 {
		lines := make([]string, n)
		for i, comment := range b.comments {
			lines[i] = comment.Value
		}
		text := ast.Text{Value: strings.Join(lines, "\n"), Span: b.comments[0].Span.To(b.comments[n-1].Span), Markdown: true}
		left := min(message.From, message.To)
		b.add(sequence.Step{Kind: sequence.Comment, From: left, To: left, Text: text})
	}
	b.AddEdges(1)
	b.add(message)
	b.involved[message.From], b.involved[message.To] = true, true
	b.comments, b.variable, b.replying = nil, ast.Text{}, false
}

func (b *builder) message(s *messageStatement) {
	from, to := b.top().self, b.mention(syntax.TextOf(s.First))
	if syntax.Has(s.Arrow) {
		from, to = to, b.mention(syntax.TextOf(s.Second))
	}
	step := sequence.Step{From: from, To: to, Arrow: asyncArrow, Text: syntax.TextOf(s.Text)}
	switch {
	case syntax.Has(s.Method):
		step.Arrow, step.Text = callArrow, syntax.TextOf(s.Method)
		b.call(step, s.Body)
		return
	case b.replying || s.Arrow.Value == "-->":
		step.Arrow = replyArrow
	}
	b.send(step)
}

func (b *builder) selfCall(s *selfCallStatement) {
	self := b.top().self
	b.call(sequence.Step{From: self, To: self, Arrow: callArrow, Text: syntax.TextOf(s.Method)}, s.Body)
}

// call sends a message that keeps its receiver active to the end of its body.
func (b *builder) call(message sequence.Step, body bool) {
	result := b.variable
	if message.From == message.To && result.Value != "" {
		message.Text.Value, result = result.Value+" = "+message.Text.Value, ast.Text{}
	}
	b.send(message)
	b.add(sequence.Step{Kind: sequence.Activate, From: message.To, To: message.To})
	b.push(frame{call: true, self: message.To, caller: message.From, result: result}, body)
}

func (b *builder) create(s *newStatement) { b.createFrom(b.top().self, s) }

func (b *builder) sentNew(s *sentNewStatement) {
	b.createFrom(b.mention(syntax.TextOf(s.Sender)), &s.New)
}

func (b *builder) createFrom(sender int, s *newStatement) {
	name, text := syntax.TextOf(s.Class), ast.Text{Value: "«create»", Span: b.Statement()}
	if words := strings.Fields(b.variable.Value); len(words) > 0 {
		name.Value, b.variable = words[len(words)-1]+":"+name.Value, ast.Text{}
	}
	if s.Arguments.Value != "" {
		text.Value += " " + s.Arguments.Value
	}
	to := b.mention(name)
	message := sequence.Step{From: sender, To: to, Arrow: replyArrow, Text: text, Creates: !b.involved[to] && to != sender}
	if s.Body {
		b.call(message, true)
	} else {
		b.send(message)
	}
}

func (b *builder) assign(s *assignStatement) { b.variable = syntax.TextOf(s.Variable) }

func (b *builder) markReply(*replyMarkStatement) { b.replying = true }

func unquoted(t syntax.Token) ast.Text {
	text := syntax.TextOf(t)
	if inner, _, _ := strings.Cut(strings.TrimPrefix(t.Value, `"`), `"`); t.Value == `"`+inner+`"` {
		text.Value = inner
	}
	return text
}

func (b *builder) reply(s *returnStatement) {
	b.send(sequence.Step{From: b.top().self, To: b.top().caller, Arrow: replyArrow, Text: unquoted(s.Value)})
}

func (b *builder) participant(s *participantStatement) {
	p := &b.diagram.Participants[b.mention(syntax.TextOf(s.Name))]
	b.comments, p.Span = nil, b.Statement()
	p.Box = max(p.Box, b.top().box)
	if role, known := sequence.ParseRole(strings.ToLower(s.Type.Value)); known {
		p.Role = role
	} else if syntax.Has(s.Type) {
		p.Stereotype = s.Type.Value
	}
	if syntax.Has(s.Stereotype) {
		p.Stereotype = strings.TrimSpace(p.Stereotype + " " + s.Stereotype.Value)
	}
	if syntax.Has(s.Label) {
		p.Label = syntax.TextOf(s.Label)
	}
	if p.Color = s.Color.Value; p.Color != "" && strings.Trim(p.Color, "0123456789abcdefABCDEF") == "" {
		p.Color = "#" + p.Color
	}
}

func (b *builder) starter(s *starterStatement) {
	if s.Name.Value != "" {
		who := b.mention(unquoted(s.Name))
		b.frames[0].self, b.frames[0].caller = who, who
	}
}

// ref is a reference to another diagram, which is shown as a note over those who take part in it.
func (b *builder) ref(s *refStatement) {
	step := sequence.Step{Kind: sequence.Note, From: b.top().self, To: b.top().self}
	count := 0
	for _, name := range syntax.Names(s.Arguments) {
		name.Value = strings.Trim(name.Value, `"`)
		if count++; count == 1 {
			step.Text = ast.Text{Value: "ref: " + name.Value, Span: name.Span}
			continue
		}
		who := b.mention(name)
		if count == 2 {
			step.From, step.To = who, who
		}
		step.From, step.To = min(step.From, who), max(step.To, who)
	}
	b.involved[step.From], b.involved[step.To] = true, true
	b.add(step)
}

func (b *builder) divider(s *dividerStatement) {
	b.add(sequence.Step{Kind: sequence.Divider, Text: syntax.TextOf(s.Text)})
}

// finish closes what is open, and removes the outsider if it took no part.
func (b *builder) finish() {
	if end := b.TextEnd(); b.replying || b.variable.Value != "" {
		b.Errorf(ast.Span{Start: end, End: end}, "incomplete-statement", "a message must follow @return or =")
	}
	for len(b.frames) > 1 && !b.Stopped() {
		end := b.TextEnd()
		b.Warnf(b.top().span, "unclosed-block", "this block is never closed with }, so it runs to the end").
			Suggest("close the block", ast.Span{Start: end, End: end}, "\n}")
		b.pop()
	}
	if d := b.diagram; !b.involved[outsider] {
		d.Participants = d.Participants[1:]
		for i := range d.Steps {
			d.Steps[i].From, d.Steps[i].To = max(d.Steps[i].From-1, 0), max(d.Steps[i].To-1, 0)
		}
	}
}
