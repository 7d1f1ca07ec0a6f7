// Package zenuml has the grammar of ZenUML, which writes sequence diagrams as
// code. Its tree is a [sequence.Diagram]: a call becomes a message and an
// activation, and control flow becomes blocks.
package zenuml

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/sequence"
)

// A Word is a name, quoted or not. A Node is a method with its arguments, and
// Data is what stands between parentheses.
type (
	messageStatement struct {
		First  syntax.Token `parser:"@Word"`
		Arrow  syntax.Token `parser:"( @Arrow"`
		Second syntax.Token `parser:"@Word )?"`
		Text   syntax.Token `parser:"( ':' @Text"`
		Method syntax.Token `parser:"| '.' @Node"`
		Body   bool         `parser:"@'{'? )?"`
	}
	selfCallStatement struct {
		Method syntax.Token `parser:"@Node"`
		Body   bool         `parser:"@'{'?"`
	}
	newStatement struct {
		Class     syntax.Token `parser:"'new' @Word"`
		Arguments syntax.Token `parser:"@Data?"`
		Body      bool         `parser:"@'{'?"`
	}
	sentNewStatement struct {
		Sender syntax.Token `parser:"@Word Arrow"`
		New    newStatement `parser:"@@"`
	}
	// An assignment, and @return, qualify the statement after them.
	assignStatement struct {
		Variable syntax.Token `parser:"'=' @Text"`
	}
	replyMarkStatement struct {
		Shape struct{} `parser:"'@return'"`
	}
	returnStatement struct {
		Value syntax.Token `parser:"'return' @Text?"`
	}
	// The lexer starts a declaration with an @, whether or not a type follows it.
	participantStatement struct {
		Type       syntax.Token `parser:"'@' @Keyword?"`
		Stereotype syntax.Token `parser:"('<<' @Text)?"`
		Name       syntax.Token `parser:"@Word Number?"`
		Label      syntax.Token `parser:"('as' @Word)?"`
		Color      syntax.Token `parser:"('#' @Text)?"`
	}
	starterStatement struct {
		Name syntax.Token `parser:"'@Starter' @Data"`
	}
	blockStatement struct {
		Keyword syntax.Token `parser:"@('if' | 'while' | 'for' | 'forEach' | 'foreach' | 'loop' | 'opt' | 'par' | 'critical' | 'try' | 'section' | 'frame' | 'group')"`
		Label   syntax.Token `parser:"@(Data | Text)?"`
		Body    bool         `parser:"@'{'?"`
	}
	sectionStatement struct {
		Keyword syntax.Token `parser:"@('else' | 'catch' | 'finally')"`
		If      bool         `parser:"@'if'?"`
		Label   syntax.Token `parser:"@Data?"`
		Body    bool         `parser:"@'{'?"`
	}
	braceStatement struct {
		Brace syntax.Token `parser:"@('{' | '}')"`
	}
	refStatement struct {
		Arguments syntax.Token `parser:"'ref' @Data"`
	}
	dividerStatement struct {
		Text syntax.Token `parser:"'==' @Text"`
	}
)

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).message, "Alice->Bob: Hello, or Alice->Bob.method()"),
			syntax.On((*builder).sentNew, "Alice->new Order()"),
			syntax.On((*builder).selfCall, "method() {"),
			syntax.On((*builder).create, "new Order()"),
			syntax.On((*builder).assign, "result = Bob.method()"),
			syntax.On((*builder).markReply, "@return Bob->Alice: result"),
			syntax.On((*builder).reply, "return result"),
			syntax.On((*builder).participant, "@Actor A as Alice"),
			syntax.On((*builder).starter, "@Starter(Alice)"),
			syntax.On((*builder).block, "if (ready) {"),
			syntax.On((*builder).section, "else if (late) {"),
			syntax.On((*builder).brace, "}"),
			syntax.On((*builder).ref, "ref(Login, Alice, Bob)"),
			syntax.On((*builder).divider, "== Later =="),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a ZenUML diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &sequence.Diagram{}, index: map[string]int{}, frames: []frame{{}}}
	r.Begin(&b.diagram.Meta)
	b.diagram.Participants = []sequence.Participant{outsider: {ID: "_STARTER_", Role: sequence.Actor, Span: r.Meta.Header.Span}}
	b.involved = []bool{outsider: false}
	grammar().Run(b)
	b.finish()
	return b.diagram
}
