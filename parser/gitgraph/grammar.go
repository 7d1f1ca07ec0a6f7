package gitgraph

import (
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// The options of a statement may come in any order, so they are read from its tokens.
type (
	commitStatement struct {
		Shape struct{} `parser:"'commit' (('id:' | 'tag:' | 'msg:')? String | 'type:' ('NORMAL' | 'REVERSE' | 'HIGHLIGHT'))*"`
	}
	branchStatement struct {
		Name  syntax.Token `parser:"'branch' @(Word | String)"`
		Order syntax.Token `parser:"('order:' @Number)?"`
	}
	checkoutStatement struct {
		Name syntax.Token `parser:"('checkout' | 'switch') @(Word | String)"`
	}
	mergeStatement struct {
		Name syntax.Token `parser:"'merge' @(Word | String) (('id:' | 'tag:') String | 'type:' ('NORMAL' | 'REVERSE' | 'HIGHLIGHT'))*"`
	}
	cherryPickStatement struct {
		Shape struct{} `parser:"'cherry-pick' (('id:' | 'tag:' | 'parent:') String)*"`
	}
)

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lex,
		Explain: (*builder).explain,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).commit, `commit id: "Fix login" tag: "v1.0" type: HIGHLIGHT`),
			syntax.On((*builder).checkout, "checkout develop"),
			syntax.On((*builder).branch, "branch develop order: 2"),
			syntax.On((*builder).merge, `merge develop id: "Release" tag: "v1.0"`),
			syntax.On((*builder).cherryPick, `cherry-pick id: "Fix login"`),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a git graph for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, diagram: &Diagram{Direction: ast.LeftRight}, branches: map[string]int{}, commits: map[string]int{}}
	r.Begin(&b.diagram.Meta)
	b.diagram.Commits = make([]Commit, 0, min(strings.Count(r.Rest(), "\n"), 1024))
	config := r.Meta.Config.Section("gitGraph")
	name := ast.Text{Value: config.String("mainBranchName", "main"), Span: r.Meta.Header.Span}
	b.addBranch(Branch{Name: name, Order: config.Number("mainBranchOrder", 0, -1e9, 1e9), Span: name.Span}, None)
	b.header()
	grammar().Run(b)
	return b.diagram
}

// header reads the direction and colon after the diagram's type.
func (b *builder) header() {
	b.SkipSpace()
	start := b.Pos
	word := b.SkipWhile(syntax.IsWordRune)
	span, direction := ast.Span{Start: start, End: b.Pos}, ast.ParseDirection(strings.ToUpper(word))
	if direction == ast.Unset {
		b.Pos = start
		b.Skip(":")
		return
	}
	b.SkipSpace()
	spelling := [...]string{ast.TopDown: "TB", ast.BottomUp: "BT", ast.LeftRight: "LR", ast.RightLeft: "LR"}[direction]
	if b.Skip(":") {
		span.End = b.Pos
	}
	if word != spelling || b.Text[span.End-1] != ':' {
		b.Errorf(span, "bad-direction", "the direction of a git graph is LR:, TB: or BT:, with the colon").Suggest("write "+spelling+":", span, spelling+":")
	}
	b.diagram.Direction = ast.ParseDirection(spelling)
}

func (b *builder) lex() {
	if b.LexTitle("%") || b.LexAccessibility() {
		return
	}
	for b.More() {
		_ = b.LexOne(syntax.Keyword, "id:", "tag:", "type:", "msg:", "order:", "parent:") ||
			b.lexString() || b.lexWord() || b.LexBad()
	}
}

// lexString scans a string. One that runs on to a later line and ends where no
// string would has lost a quote, and is left for explain.
func (b *builder) lexString() bool {
	quote := b.Peek()
	if quote != '"' && quote != '\'' {
		return false
	}
	body, after, closed := strings.Cut(b.Rest()[1:], string(quote))
	if !closed || strings.Contains(body, "\n") && after != "" && after[0] > ' ' {
		return false
	}
	return b.LexString(syntax.SingleQuotes | syntax.Backslashes | syntax.Multiline)
}

// lexWord scans a keyword, a number or the bare name of a branch.
func (b *builder) lexWord() bool {
	word := b.Rest()[:nameLen(b.Rest())]
	if word == "" {
		return false
	}
	kind := kindOf(word)
	if kind == syntax.Number {
		word = word[:len(word)-len(strings.TrimLeft(word, "0123456789"))]
	}
	b.Pos += len(word)
	b.Emit(kind, b.Pos-len(word))
	return true
}

func nameLen(text string) int {
	size := 0
	for i := range len(text) {
		if c := text[i]; syntax.IsWordByte(c) || c == '-' && i > 0 {
			size = i + 1
		} else if i == 0 || c != '.' && c != '/' {
			break
		}
	}
	return size
}

func kindOf(word string) syntax.Kind {
	switch word {
	case "commit", "checkout", "branch", "merge", "switch", "cherry-pick", "NORMAL", "REVERSE", "HIGHLIGHT", "LR", "TB", "BT", "gitGraph":
		return syntax.Keyword
	}
	// A name may start with a digit only as a version such as 1.2 does.
	if syntax.IsDigit(word[0]) && (word[0] == '0' || !strings.HasPrefix(word[1:], ".")) {
		return syntax.Number
	}
	return syntax.Word
}
