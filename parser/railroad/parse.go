package railroad

import (
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// ruleStatement has its body as one token. Expressions nest, and participle
// has no guard on depth, so the notation's own reader takes the body apart.
type ruleStatement struct {
	Name syntax.Token `parser:"@Word"`
	Body syntax.Token `parser:"Arrow @Node ';'"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lex,
		Rules:   []syntax.Rule[*builder]{syntax.On((*builder).rule, "name = definition ;"), syntax.Titles[*builder]()},
		Explain: (*builder).explain,
	}
})

type notation uint8

const (
	calls notation = iota
	ebnf
	abnf
	peg
)

// notations holds what the scanner needs to know of each.
var notations = [...]struct {
	suffix string
	// defines are the signs after a rule's name, and symbols the other punctuation.
	defines  []string
	symbols  string
	comments [][2]string
	example  string
}{
	calls: {"", []string{"="}, "(),", [][2]string{{"/*", "*/"}}, `sign = choice(terminal("+"), nonterminal("minus")) ;`},
	ebnf:  {"-ebnf", []string{"=", "::="}, "()[]{}|,?*+-", [][2]string{{"/*", "*/"}, {"(*", "*)"}}, `sign = "+" | minus ;`},
	abnf:  {"-abnf", []string{"="}, "()[]/", nil, `sign = "+" / minus ;`},
	peg:   {"-peg", []string{"<-"}, "()/&!?*+.", [][2]string{{"#", "\n"}}, `Sign <- "+" / Minus ;`},
}

// Parse reads the body of a syntax diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{}}
	for i := range notations {
		if strings.Contains(r.Meta.Header.Value, notations[i].suffix) {
			b.notation = notation(i)
		}
	}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	if title := b.Meta.Title.Value; len(title) > 1 && (title[0] == '"' || title[0] == '\'') && title[len(title)-1] == title[0] {
		b.Meta.Title.Value = title[1 : len(title)-1]
	}
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram  *Diagram
	notation notation
	// terms are the tokens of the current rule's body, and then one that ends it.
	terms []term
	begun bool // a rule has been seen
}

func (b *builder) rule(s *ruleStatement) {
	if b.notation == calls && functionCalled(s.Name.Value) != nil {
		b.Errorf(syntax.SpanOf(s.Name), "reserved-word", "%s is a function, and cannot name a rule", s.Name.Value)
	} else if body, ok := b.readBody(); ok && b.AddNodes(1) {
		b.diagram.Rules = append(b.diagram.Rules, Rule{syntax.TextOf(s.Name), body, b.Statement()})
	}
}

func (b *builder) explain(misfit syntax.Token, d *ast.Diagnostic) {
	tokens := b.Tokens()
	switch last := tokens[len(tokens)-1]; {
	case last.Type == syntax.Node:
		end, text := ast.Span{Start: syntax.SpanOf(last).End, End: syntax.SpanOf(last).End}, " ;"
		if rest, _, _ := strings.Cut(b.Text[end.End:], "\n"); b.notation == abnf && strings.TrimSpace(rest) != "" {
			text += b.LineBreak() // or it would start a comment
		}
		d.Code, d.Message = "missing-semicolon", "a rule ends with ;"
		if b.notation == abnf {
			d.Message += " at the end of its line, as ; before more text starts a comment"
		}
		d.Suggest("add the semicolon", end, text)
	case misfit.Type == syntax.Link:
		right := notations[b.notation].defines[0]
		d.Code, d.Message = "wrong-sign", "in this notation a rule's name is followed by "+right
		d.Suggest("write "+right, syntax.SpanOf(misfit), right)
	default:
		d.Message = "this is not a rule; one looks like: " + notations[b.notation].example
	}
}
