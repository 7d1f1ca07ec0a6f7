package railroad

import (
	"cmp"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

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
	peg:   {"-peg", []string{"<-"}, "()/&!?*+", [][2]string{{"#", "\n"}}, `Sign <- "+" / Minus ;`},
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
	grammars[b.notation]().Run(b)
	if title := b.Meta.Title.Value; len(title) > 1 && (title[0] == '"' || title[0] == '\'') && title[len(title)-1] == title[0] {
		b.Meta.Title.Value = title[1 : len(title)-1]
	}
	return b.diagram
}

type builder struct {
	*syntax.Reader
	diagram  *Diagram
	notation notation
	// open holds the brackets that are not yet closed, and suffixes counts the
	// operators since the latest item: both nest.
	open     []syntax.Token
	suffixes int
	begun    bool // a rule has been seen
}

func (b *builder) explain(misfit syntax.Token, d *ast.Diagnostic) {
	tokens := b.Tokens()
	switch last := tokens[len(tokens)-1]; {
	case len(tokens) > 2 && last.Value != ";" && misfit.EOF():
		end, text := ast.Span{Start: syntax.SpanOf(last).End, End: syntax.SpanOf(last).End}, " ;"
		if rest, _, _ := strings.Cut(b.Text[end.End:], "\n"); b.notation == abnf && strings.TrimSpace(rest) != "" {
			text += b.LineBreak() // or it would start a comment
		}
		d.Code, d.Message = "missing-semicolon", "a rule ends with ;"
		if b.notation == abnf {
			d.Message += " at the end of its line, as ; before more text starts a comment"
		}
		d.Suggest("add the semicolon", end, text)
	case misfit == tokens[min(1, len(tokens)-1)] && misfit.Type == syntax.Link:
		right := notations[b.notation].defines[0]
		d.Code, d.Message = "wrong-sign", "in this notation a rule's name is followed by "+right
		d.Suggest("write "+right, syntax.SpanOf(misfit), right)
	case len(tokens) > 2:
		d.Code, d.Message = "unexpected-text", b.misplaced(cmp.Or(misfit.Value, ";"))
	default:
		d.Message = "this is not a rule; one looks like: " + notations[b.notation].example
	}
}

func (b *builder) misplaced(text string) string {
	return syntax.Excerpt(text) + " does not belong here; a rule looks like: " + notations[b.notation].example
}
