package sequence

import (
	"slices"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// lives follows who is active, and who is about to be created or destroyed.
type lives struct {
	// active counts the open bars, by ID.
	active map[string]int
	// early holds the steps that name someone who was not yet a participant.
	early              []earlyStep
	created, destroyed ast.Text // the name, with the span of its statement
}

type earlyStep struct {
	step int
	name ast.Text
}

func (b *builder) life(*lifeStatement) {
	switch keyword, id := b.Token(0), b.Token(1); keyword.Value {
	case "activate":
		b.activate(id)
	case "deactivate":
		b.deactivate(id, b.Statement())
	default:
		b.destroyed = ast.Text{Value: id.Value, Span: b.Statement()}
	}
}

func (b *builder) create(s *createStatement) {
	b.leaveBox()
	id := b.First(syntax.Word)
	if _, known := b.index[id.Value]; known {
		b.Errorf(syntax.SpanOf(id), "duplicate-id", "%s is already a participant, so it cannot be created here", syntax.Excerpt(id.Value)).
			Suggest("declare it without create", b.createKeyword(b.Statement()), "")
		return
	}
	b.participant(&s.Participant)
	b.created = ast.Text{Value: id.Value, Span: b.Statement()}
}

func (b *builder) createKeyword(statement ast.Span) ast.Span {
	return ast.Span{Start: statement.Start, End: statement.Start + len("create ")}
}

// settleLives checks a message against a create or destroy before it. It
// returns the index of the participant whom the message destroys, or -1.
func (b *builder) settleLives(message *Step) int {
	from, to := b.diagram.Participants[message.From].ID, b.diagram.Participants[message.To].ID
	if created := b.created; created.Value != "" {
		b.created = ast.Text{}
		if message.Creates = created.Value == to; !message.Creates && !b.unsure {
			b.Errorf(created.Span, "create-without-message", "the next message after create must go to %s", syntax.Excerpt(created.Value)).
				Suggest("declare it without create", b.createKeyword(created.Span), "")
		}
		return -1
	}
	destroyed := b.destroyed
	b.destroyed = ast.Text{}
	switch {
	case destroyed.Value == to:
		return message.To
	case destroyed.Value == from:
		return message.From
	case destroyed.Value != "" && !b.unsure:
		b.misplacedDestroy(destroyed)
	}
	return -1
}

// misplacedDestroy reports a destroy that stands after the last message of its
// participant, as PlantUML has it, or at some other wrong place.
func (b *builder) misplacedDestroy(destroyed ast.Text) {
	d := b.Errorf(destroyed.Span, "destroy-without-message", "the next message after destroy must come from or go to %s", syntax.Excerpt(destroyed.Value))
	who, known := b.index[destroyed.Value]
	for _, step := range slices.Backward(b.diagram.Steps) {
		if known && step.Kind == Message && (step.From == who || step.To == who) {
			d.Fix = &ast.Fix{Title: "move destroy before the participant's last message", Edits: []ast.Edit{
				{Span: at(step.Span.Start), Text: "destroy " + destroyed.Value + b.NewLine(step.Span.Start)},
				{Span: b.WholeLine(destroyed.Span)},
			}}
			return
		}
	}
}

func (b *builder) activate(name syntax.Token) {
	if b.active == nil {
		b.active = map[string]int{}
	}
	b.active[name.Value]++
	b.addBarStep(Activate, name)
}

// deactivate ends a bar, as asked for by the source at cause.
func (b *builder) deactivate(name syntax.Token, cause ast.Span) {
	switch {
	case b.active[name.Value] > 0:
		b.active[name.Value]--
		b.addBarStep(Deactivate, name)
	case !b.unsure:
		advice := "activate it first"
		if len(b.blocks) > 0 && b.blocks[len(b.blocks)-1].divided {
			advice = "a bar that ends in one branch of a block has ended for the later branches too"
		}
		b.Errorf(cause, "not-active", "%s is not active here, so it cannot be deactivated; %s", syntax.Excerpt(name.Value), advice).
			Suggest("remove the deactivation", b.WholeLine(cause), "")
	}
}

// addBarStep adds a step that, as in Mermaid, does not make its name a participant.
func (b *builder) addBarStep(kind Kind, name syntax.Token) {
	who, known := b.index[name.Value]
	if !known {
		b.early = append(b.early, earlyStep{len(b.diagram.Steps), syntax.TextOf(name)})
	}
	b.add(Step{Kind: kind, From: who, To: who})
}

// finishBars resolves the early steps, and warns of bars that never end.
func (b *builder) finishBars() {
	d := b.diagram
	for _, early := range b.early {
		who, known := b.index[early.name.Value]
		if !known {
			who = -1
			b.Warnf(early.name.Span, "unknown-id", "there is no participant called %s, so this statement has no effect", syntax.Excerpt(early.name.Value))
		}
		d.Steps[early.step].From, d.Steps[early.step].To = who, who
	}
	if len(b.early) > 0 {
		d.Steps = slices.DeleteFunc(d.Steps, func(s Step) bool { return s.From < 0 })
	}
	if len(b.active) > 0 && !b.Failed() {
		b.warnOpenBars()
	}
	if who, known := b.index[b.destroyed.Value]; known {
		d.Steps = append(d.Steps, Step{Kind: Destroy, From: who, To: who, Span: b.destroyed.Span})
	}
}

func (b *builder) warnOpenBars() {
	d := b.diagram
	if len(d.Steps) == 0 {
		return
	}
	end, newLine := at(b.TextEnd()), b.NewLine(d.Steps[0].Span.Start)
	closing := make([]int, len(d.Participants))
	for _, step := range slices.Backward(d.Steps) {
		switch {
		case step.Kind == Deactivate:
			closing[step.From]++
		case step.Kind != Activate:
		case closing[step.From] > 0:
			closing[step.From]--
		default:
			id := d.Participants[step.From].ID
			b.Warnf(step.Span, "never-deactivated", "%s is activated here and never deactivated", syntax.Excerpt(id)).
				Suggest("deactivate it at the end", end, newLine+"deactivate "+id)
		}
	}
}
