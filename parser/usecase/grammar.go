package usecase

import (
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// item is a name with all that may follow it. The lexer gives a label in
// brackets as one Node, and passes over the commas and line breaks of settings.
type item struct {
	Name       syntax.Token `parser:"@(Word | String)"`
	Label      syntax.Token `parser:"@Node?"`
	Settings   []setting    `parser:"('@{' @@* '}')?"`
	Stereotype syntax.Token `parser:"@Data?"`
	Classes    syntax.Token `parser:"(':::' @Text)?"`
}

type setting struct {
	Key   syntax.Token `parser:"@(Word | String) ':'"`
	Value syntax.Token `parser:"@(Word | String | 'true' | 'false')"`
}

type relation struct {
	ID      syntax.Token `parser:"@Link?"`
	Meaning syntax.Token `parser:"( '..>' ':' @('include' | 'extend')"`
	Arrow   syntax.Token `parser:"| @Arrow"`
	Label   syntax.Token `parser:"  (@Text"`
	Closing syntax.Token `parser:"   @Arrow)? )"`
	Target  item         `parser:"@@"`
}

type elementStatement struct {
	Source   item      `parser:"@@"`
	Relation *relation `parser:"@@?"`
}

type actorStatement struct {
	First    item      `parser:"'actor' @@"`
	More     []item    `parser:"( (',' @@)+"`
	Relation *relation `parser:"| @@ )?"`
}

type boundaryStatement struct {
	Item item `parser:"'systemBoundary' @@"`
}

type endStatement struct {
	Keyword syntax.Token `parser:"@'end'"`
}

type directionStatement struct {
	Name syntax.Token `parser:"'direction' @('TD' | 'TB' | 'BT' | 'LR' | 'RL')"`
}

type noteStatement struct {
	On   syntax.Token `parser:"'note' 'for' @Word"`
	Text syntax.Token `parser:"@(String | Text)"`
}

type jsonStatement struct {
	Name    syntax.Token `parser:"'json' @Word"`
	Body    syntax.Token `parser:"@Data"`
	Classes syntax.Token `parser:"(':::' @Text)?"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).element, `Customer --> Login("Log in")`),
			syntax.On((*builder).actor, `actor Customer("Shop customer")`),
			syntax.On((*builder).boundary, `systemBoundary shop["Web shop"]`),
			syntax.On((*builder).end, "end"),
			syntax.On((*builder).direction, "direction LR"),
			syntax.On((*builder).note, `note for Login "Some text"`),
			syntax.On((*builder).json, `json Order@{ "total": 30 }`),
			syntax.On((*builder).classDef, syntax.ClassDefExample),
			syntax.On((*builder).class, syntax.ClassExample),
			syntax.On((*builder).style, syntax.StyleExample),
			syntax.Titles[*builder](),
		},
		Explain: (*builder).explain,
	}
})

// Parse reads the body of a use case diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	d := &Diagram{Direction: ast.LeftRight}
	b := &builder{Reader: r, Diagram: d, index: map[string]int{}, edges: map[string]int{}, inside: Outside}
	r.Begin(&d.Meta)
	b.header()
	grammar().Run(b)
	b.finish()
	return d
}
