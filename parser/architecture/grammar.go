package architecture

import (
	"sync"

	"github.com/undine/undine/parser/internal/syntax"
)

type serviceStatement struct {
	Shape struct{} `parser:"'service' Word (Node | String)? Text? ('in' Word)?"`
}

type groupStatement struct {
	Shape struct{} `parser:"'group' Word Node? Text? ('in' Word)?"`
}

type junctionStatement struct {
	Shape struct{} `parser:"'junction' Word ('in' Word)?"`
}

type edgeStatement struct {
	Shape struct{} `parser:"Word '{group}'? ':' Data Arrow Data ':' Word '{group}'?"`
}

type alignStatement struct {
	Way syntax.Token `parser:"'align' @('row' | 'column') Word Word+"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).service, "service db(database)[Orders] in cloud"),
			syntax.On((*builder).edge, "db:R --> L:api"),
			syntax.On((*builder).group, "group cloud(cloud)[Production]"),
			syntax.On((*builder).junction, "junction fork in cloud"),
			syntax.On((*builder).align, "align row web api db"),
			syntax.Titles[*builder](),
		},
		Explain: (*builder).explain,
	}
})
