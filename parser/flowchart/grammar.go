package flowchart

import (
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// chainStatement is Node (Link Node)*. It is most of any flowchart, so its tokens
// are fat: the lexer keeps what is in them in the builder's mentions and links. An
// ampersand joins nodes as an arrow does, so it is a Link too.
type chainStatement struct{}

func (*chainStatement) Lead() syntax.Kind { return syntax.Node }

func (*chainStatement) Parse(c *syntax.Cursor) error {
	for {
		if err := syntax.Expect(c, syntax.Node); err != nil || !syntax.Accept(c, syntax.Link) {
			return err
		}
	}
}

type subgraphStatement struct {
	Keyword syntax.Token `parser:"@('subgraph' | 'flow' | 'global')"`
	Name    syntax.Token `parser:"@Node?"`
}

type endStatement struct {
	Shape struct{} `parser:"'end'"`
}

type directionStatement struct {
	Name syntax.Token `parser:"'direction' @Word"`
}

type linkStyleStatement struct {
	Numbers syntax.Token `parser:"'linkStyle' @Word"`
	Curve   syntax.Token `parser:"( 'interpolate' @Word"`
	CSS     syntax.Token `parser:"  @Text? | @Text )"`
}

type clickStatement struct {
	IDs      syntax.Token `parser:"'click' @Word"`
	Callback syntax.Token `parser:"( ('call' @Text | @Word)"`
	Hint     syntax.Token `parser:"  @String?"`
	URL      syntax.Token `parser:"| 'href'? @String"`
	Tooltip  syntax.Token `parser:"  @String?"`
	Target   syntax.Token `parser:"  @('_self' | '_blank' | '_parent' | '_top')? )"`
}

type connectorStatement struct {
	Shape struct{} `parser:"'connector' Node"`
}

type embedStatement struct {
	Name syntax.Token `parser:"'mermaid' @Node"`
	Body syntax.Token `parser:"@Data '}'"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).chain, "A[Start] --> B{Ready?}"),
			syntax.On((*builder).subgraph, "subgraph id [Title]"),
			syntax.On((*builder).end, "end"),
			syntax.On((*builder).style, syntax.StyleExample),
			syntax.On((*builder).classDef, syntax.ClassDefExample),
			syntax.On((*builder).class, syntax.ClassExample),
			syntax.On((*builder).direction, "direction LR"),
			syntax.On((*builder).linkStyle, "linkStyle 0,2 stroke:red"),
			syntax.On((*builder).click, `click A "https://example.com" "Tooltip" _blank`),
			syntax.On((*builder).connector, `connector api["Payments API"]`),
			syntax.On((*builder).embed, syntax.EmbedExample),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a flowchart, swimlane or agentflow diagram for
// parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	// Few diagrams have over one node and one edge a line, and short ones have fewer.
	guess := min(strings.Count(r.Rest(), "\n"), 1<<14) + 2
	if guess < 64 {
		guess -= guess / 4
	}
	d := &Diagram{Direction: ast.TopDown, Nodes: make([]Node, 0, guess), Edges: make([]Edge, 0, guess)}
	b := &builder{
		Reader: r, Diagram: d, agent: r.Meta.Type == "agentflow",
		index: make(map[string]int, guess), facts: make([]facts, 0, guess),
	}
	b.mentions, b.links = b.fewMentions[:0], b.fewLinks[:0]
	r.Begin(&d.Meta)
	b.header()
	grammar().Run(b)
	b.finish()
	return d
}
