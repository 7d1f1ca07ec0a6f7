package document

import (
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

type directionStatement struct {
	Way syntax.Token `parser:"'direction' @('TB' | 'TD' | 'BT' | 'LR' | 'RL')"`
}

type viewStatement struct {
	Path syntax.Token `parser:"@Word '@{' 'view' ':'"`
	View syntax.Token `parser:"@('collapsed' | 'expanded') '}'"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).direction, "direction TB"),
			syntax.On((*builder).view, "lines[0]@{ view: collapsed }"),
			syntax.On((*builder).classDef, syntax.ClassDefExample),
			syntax.On((*builder).class, "class lines[0],customer.name important"),
			syntax.On((*builder).style, "style customer.name fill:#f96"),
			syntax.Titles[*builder](),
		},
	}
})

// ParseJSON reads the body of a JSON diagram for parser.Parse, which is what hosts call.
func ParseJSON(r *syntax.Reader) ast.Diagram { return parse(r, (*builder).readJSON) }

// ParseYAML is ParseJSON for a YAML diagram.
func ParseYAML(r *syntax.Reader) ast.Diagram { return parse(r, (*builder).readYAML) }

func parse(r *syntax.Reader, read func(*builder)) ast.Diagram {
	b := &builder{Reader: r, Diagram: &Diagram{Values: make([]Value, 0, 2*r.LinesLeft())}, read: read}
	r.Begin(&b.Diagram.Meta)
	if end := r.Pos; r.More() {
		gap := ast.Span{Start: end, End: r.Pos}
		r.Errorf(r.Upto(r.LineEnd()).Span, "text-after-header", "the document starts on the line after %s", r.Meta.Header.Value).
			Suggest("start a new line", gap, r.LineBreak())
	}
	grammar().Run(b)
	if len(b.Values) == 0 && !r.Failed() {
		r.Errorf(r.Meta.Header.Span, "empty", "a document must follow %s", r.Meta.Header.Value)
	}
	if !r.Failed() {
		b.applyEdits()
	}
	return b.Diagram
}

type builder struct {
	*syntax.Reader
	*Diagram
	// read reads the document at Pos into Values, and moves past it.
	read      func(*builder)
	pathBytes int
	edits     []edit
}

// edit is a statement about the value at a path.
type edit struct {
	path  ast.Text
	steps []string
	apply func(*Value)
}

func (b *builder) lex() {
	switch {
	case !b.More() || b.LexAccessibility():
	case b.atKeyword("direction"):
		b.LexKeyword("direction")
		b.lexWords("TB", "TD", "BT", "LR", "RL")
	case b.atKeyword("classDef"), b.atKeyword("class"), b.atKeyword("style"):
		b.LexKeyword("classDef", "class", "style")
		b.SkipSpace()
		b.EmitTo(syntax.Word, b.Pos+pathsLen(b.Rest()))
		b.EmitTo(syntax.Text, b.Find("%"))
	case b.atView():
		b.EmitTo(syntax.Word, b.Pos+pathsLen(b.Rest()))
		b.lexWords("view", "collapsed", "expanded")
	case len(b.Values) > 0:
		b.reportSecond(b.Line().Span)
		b.Pos = len(b.Text)
	default:
		b.read(b)
	}
}

func (b *builder) reportSecond(at ast.Span) {
	b.Errorf(at, "second-document", "a diagram holds one document, which has ended before this")
}

// atKeyword reports whether a word comes next, and is no key of a YAML mapping.
func (b *builder) atKeyword(word string) bool {
	rest, found := strings.CutPrefix(b.Rest(), word)
	after := strings.TrimLeft(rest, " \t")
	return found && (rest == "" || rest[0] <= ' ') && !strings.HasPrefix(after, ":") && !strings.HasPrefix(after, "#")
}

func (b *builder) atView() bool {
	n := pathsLen(b.Rest())
	return n > 0 && strings.HasPrefix(b.Rest()[n:], "@{")
}

func (b *builder) lexWords(words ...string) {
	for b.More() {
		_ = b.LexKeyword(words...) || b.LexOne(syntax.Symbol, "@{", ":", "}") || b.LexBad()
	}
}

func (b *builder) direction(s *directionStatement) { b.Direction = ast.ParseDirection(s.Way.Value) }

func (b *builder) view(s *viewStatement) {
	view := Collapsed
	if s.View.Value == "expanded" {
		view = Expanded
	}
	b.edit(s.Path, func(v *Value) { v.View = view })
}

func (b *builder) classDef(s *syntax.ClassDefStatement) {
	b.ClassDefs.Define(s.Names.Value, ast.ParseStyle(s.CSS.Value))
}

func (b *builder) class(s *syntax.ClassStatement) {
	name := s.Names.Value
	b.edit(s.IDs, func(v *Value) { v.styling().AddClass(name) })
}

func (b *builder) style(s *syntax.StyleStatement) {
	style := ast.ParseStyle(s.CSS.Value)
	b.edit(s.IDs, func(v *Value) { v.styling().Style = v.styling().Style.With(style) })
}

func (v *Value) styling() *ast.Styling {
	if v.Styling == nil {
		v.Styling = &ast.Styling{}
	}
	return v.Styling
}

// add adds a value to the one at index parent, or as the root if that is -1.
// It returns the value's index, and false past a limit.
func (b *builder) add(parent, depth int, v Value) (int, bool) {
	i := len(b.Values)
	if v.Path = rootPath; parent >= 0 {
		holder := &b.Values[parent]
		holder.Members, v.Path = append(holder.Members, i), ""
		if v.Nests() {
			v.Path = pathOf(holder, v.Key)
		}
	}
	b.Values, b.pathBytes = append(b.Values, v), b.pathBytes+len(v.Path)
	return i, b.AddNodes(1) && b.Nest(depth) && b.Within(b.pathBytes, 4*b.Limits.SourceBytes, "bytes of paths to values")
}

// tooDeep reports whether a library stopped at its own bound on nesting, and makes that a limit like any other.
func (b *builder) tooDeep(err error) bool {
	const deepest = 10_000 // in both libraries, whose errors have no type for it
	return strings.Contains(err.Error(), "exceeded max depth") && !b.Within(deepest+1, min(b.Limits.Depth, deepest), "levels of nesting")
}
