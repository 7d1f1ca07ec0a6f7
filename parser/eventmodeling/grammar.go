package eventmodeling

import (
	"sync"

	"github.com/undine/undine/parser/internal/syntax"
)

// A kind of frame is a Node. Data on one line is a String, and a block a Data.

type frameStatement struct {
	Shape struct{} `parser:"('tf' | 'rf' | 'timeframe' | 'resetframe') Number Node Word ('->>' Number)* ('[[' Word ']]')? (Link? String)?"`
}

type dataStatement struct {
	Name syntax.Token `parser:"'data' @Word"`
	Data syntax.Token `parser:"Link? @Data"`
}

type noteStatement struct {
	Frame syntax.Token `parser:"'note' @Number"`
	Data  syntax.Token `parser:"Link? @Data"`
}

type scenarioStatement struct {
	Frame syntax.Token `parser:"'gwt' @Number 'given' (Node Word)+ ('when' (Node Word)+)? 'then' (Node Word)+"`
}

type entityStatement struct {
	Name syntax.Token `parser:"'entity' @Word"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).frame, "tf 02 cmd AddItem ->> 01 { sku: 7 }"),
			syntax.On((*builder).data, "data Item {, then its lines, then } at the start of a line"),
			syntax.On((*builder).note, "note 01 {, then its lines, then } at the start of a line"),
			syntax.On((*builder).scenario, "gwt 02 given evt CartOpened when cmd AddItem then evt ItemAdded"),
			// An entity only declares a name, which nothing needs.
			syntax.On(func(*builder, *entityStatement) {}, "entity AddItem"),
			syntax.Titles[*builder](),
		},
		Explain: (*builder).explain,
	}
})
