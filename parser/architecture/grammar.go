package architecture

import (
	"sync"

	"github.com/undine/undine/parser/internal/syntax"
)

type serviceStatement struct {
	ID     syntax.Token `parser:"'service' @Word"`
	Icon   syntax.Token `parser:"@(Node | String)?"`
	Label  syntax.Token `parser:"@Text?"`
	Parent syntax.Token `parser:"('in' @Word)?"`
}

type groupStatement struct {
	ID     syntax.Token `parser:"'group' @Word"`
	Icon   syntax.Token `parser:"@Node?"`
	Label  syntax.Token `parser:"@Text?"`
	Parent syntax.Token `parser:"('in' @Word)?"`
}

type junctionStatement struct {
	ID     syntax.Token `parser:"'junction' @Word"`
	Parent syntax.Token `parser:"('in' @Word)?"`
}

type edgeStatement struct {
	From      syntax.Token `parser:"@Word"`
	FromGroup syntax.Token `parser:"@'{group}'?"`
	FromSide  syntax.Token `parser:"':' @Data"`
	Arrow     syntax.Token `parser:"@Arrow"`
	ToSide    syntax.Token `parser:"@Data ':'"`
	To        syntax.Token `parser:"@Word"`
	ToGroup   syntax.Token `parser:"@'{group}'?"`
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
