package zenuml

import (
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/sequence"
)

// frame is what a pair of braces holds: the body of a call, a part of a block, or a group.
type frame struct {
	// self is the participant whose code this is, and caller the one who called it.
	self, caller int
	call         bool
	// result is the variable that the call's reply goes to.
	result ast.Text
	// keyword is that of the block's latest part.
	keyword string
	// box is the group, counted as in sequence.Participant.Box.
	box  int
	span ast.Span
}

// push opens a frame. One without a body is closed at once.
func (b *builder) push(f frame, body bool) {
	f.span = b.Statement()
	b.frames = append(b.frames, f)
	if b.Nest(len(b.frames) - 1); !body {
		b.pop()
	}
}

func (b *builder) pop() {
	f := *b.top()
	b.frames = b.frames[:len(b.frames)-1]
	switch {
	case f.call:
		if f.result.Value != "" {
			b.send(sequence.Step{From: f.self, To: f.caller, Arrow: replyArrow, Text: f.result})
			b.diagram.Steps[len(b.diagram.Steps)-1].Span = f.span
		}
		b.add(sequence.Step{Kind: sequence.Deactivate, From: f.self, To: f.self})
	case f.box == 0:
		b.add(sequence.Step{Kind: sequence.Close})
		b.closed = f
	}
}

func (b *builder) block(s *blockStatement) {
	f, label := frame{self: b.top().self, caller: b.top().caller, keyword: s.Keyword.Value}, unquoted(s.Label)
	keyword := f.keyword
	switch keyword {
	case "group":
		b.AddNodes(1)
		b.diagram.Boxes = append(b.diagram.Boxes, sequence.Box{Label: label, Span: b.Statement()})
		f.box = len(b.diagram.Boxes)
		b.push(f, s.Body)
		return
	case "if":
		keyword = "alt"
	case "while", "for", "forEach", "foreach":
		keyword = "loop"
	}
	b.add(sequence.Step{Kind: sequence.Open, Keyword: keyword, Text: label})
	b.checkBody(s.Keyword, s.Body)
	b.push(f, s.Body)
}

func (b *builder) checkBody(keyword syntax.Token, body bool) {
	const message = "%s needs a body between { and }"
	switch word := keyword.Value; {
	case body:
	case word == "try" || word == "catch" || word == "finally":
		b.Errorf(syntax.SpanOf(keyword), "missing-body", message, word)
	default:
		b.Warnf(syntax.SpanOf(keyword), "missing-body", message, word)
	}
}

// section reopens the block that has just been closed, for another part.
func (b *builder) section(s *sectionStatement) {
	f, word, owner := b.closed, s.Keyword.Value, "try"
	if word == "else" {
		owner = "if"
	}
	if f.keyword != owner {
		b.Errorf(syntax.SpanOf(s.Keyword), "misplaced-section", "%s must come straight after the } of a block that starts with %s", word, owner)
		f = frame{self: b.top().self, caller: b.top().caller}
	} else {
		b.diagram.Steps = b.diagram.Steps[:len(b.diagram.Steps)-1]
	}
	if word == "finally" || word == "else" && !s.If {
		f.keyword = word // nothing may follow it
	}
	b.add(sequence.Step{Kind: sequence.Section, Keyword: word, Text: unquoted(s.Label)})
	b.checkBody(s.Keyword, s.Body)
	b.push(f, s.Body)
}

func (b *builder) brace(s *braceStatement) {
	switch span := syntax.SpanOf(s.Brace); {
	case s.Brace.Value == "{":
		b.block(&blockStatement{Keyword: syntax.Token{Value: "section"}, Body: true})
	case len(b.frames) > 1:
		b.comments = nil
		b.pop()
	case !b.Failed():
		b.Errorf(span, "stray-end", "there is no open { for this } to close").Suggest("remove the extra brace", span, "")
	}
}
