package sequence

import (
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// messageStatement is `Alice->>Bob: Hello`.
type messageStatement struct{}

func (*messageStatement) Lead() syntax.Kind { return syntax.Word }

func (*messageStatement) Parse(c *syntax.Cursor) error {
	return syntax.Expect(c, syntax.Word, syntax.Arrow, syntax.Word, syntax.Text)
}

// The Text token of a message, note or menu stands for the colon before it too.
type (
	participantStatement struct {
		Shape struct{} `parser:"('participant' | 'actor') Word Data? ('as' Text)?"`
	}
	createStatement struct {
		Participant participantStatement `parser:"'create' @@"`
	}
	lifeStatement struct {
		Shape struct{} `parser:"('activate' | 'deactivate' | 'destroy') Word"`
	}
	noteOverStatement struct {
		First syntax.Token `parser:"'note' 'over' @Word"`
		Last  syntax.Token `parser:"(',' @Word)?"`
		Text  syntax.Token `parser:"@Text"`
	}
	noteBesideStatement struct {
		Side syntax.Token `parser:"'note' @('right of' | 'left of')"`
		ID   syntax.Token `parser:"@Word"`
		Text syntax.Token `parser:"@Text"`
	}
	blockStatement struct {
		Keyword syntax.Token `parser:"@('alt' | 'loop' | 'opt' | 'rect' | 'par' | 'box' | 'critical' | 'break' | 'par_over')"`
		Text    syntax.Token `parser:"@Text"`
	}
	sectionStatement struct {
		Keyword syntax.Token `parser:"@('else' | 'and' | 'option')"`
		Text    syntax.Token `parser:"@Text"`
	}
	endStatement struct {
		Shape struct{} `parser:"'end'"`
	}
	autonumberStatement struct {
		Off   bool         `parser:"'autonumber' ( @'off'"`
		Start syntax.Token `parser:"| @Number"`
		Step  syntax.Token `parser:"@Number? )?"`
	}
	menuStatement struct {
		Keyword syntax.Token `parser:"@('link' | 'links' | 'properties' | 'details')"`
		ID      syntax.Token `parser:"@Word"`
		Text    syntax.Token `parser:"@Text"`
	}
)

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lex,
		Explain: (*builder).explain,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).message, "Alice->>Bob: Hello"),
			syntax.On((*builder).participant, "participant A as Alice"),
			syntax.On((*builder).life, "activate Alice"),
			syntax.On((*builder).noteOver, "Note over Alice,Bob: Some text"),
			syntax.On((*builder).noteBeside, "Note right of Alice: Some text"),
			syntax.On((*builder).open, "loop Every minute"),
			syntax.On((*builder).section, "else Otherwise"),
			syntax.On((*builder).end, "end"),
			syntax.On((*builder).create, "create participant Carl"),
			syntax.On((*builder).autonumber, "autonumber 10 5"),
			syntax.On((*builder).menu, "link Alice: Dashboard @ https://example.com"),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a sequence diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	const roomAtFirst = 1 << 14
	b := &builder{Reader: r, diagram: &Diagram{}, index: map[string]int{}, number: 1, increment: 1}
	r.Begin(&b.diagram.Meta)
	b.diagram.Steps = make([]Step, 0, min(strings.Count(r.Rest(), "\n")+1, roomAtFirst))
	b.diagram.Participants = make([]Participant, 0, 8)
	grammar().Run(b)
	if !b.Stopped() {
		b.finishBlocks()
		b.finishNames()
		b.finishBars()
	}
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram *Diagram
	index   map[string]int // of each participant, by ID

	place
	nesting
	lives
	// reserved holds the mentions of names that start as a keyword does.
	reserved []reservedName
	// unsure is set once a statement could not be read. It may have been the one
	// that a later check misses, so such checks keep quiet.
	unsure bool

	numbered          Switch
	number, increment float64
}
