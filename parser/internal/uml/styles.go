package uml

import (
	"cmp"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// Styles collects styling and click statements, which may come before the elements that they name.
type Styles struct {
	defs  ast.ClassDefs
	uses  []styleUse
	links []linkUse
}

type linkUse struct {
	id   ast.Text
	link ast.Link
}

type styleUse struct {
	ids     syntax.Token
	classes []string
	style   ast.Style
}

// DefineClass handles a classDef statement.
func (s *Styles) DefineClass(statement *syntax.ClassDefStatement) {
	s.defs.Define(statement.Names.Value, ast.ParseStyle(statement.CSS.Value))
}

// AssignClass handles a class statement.
func (s *Styles) AssignClass(statement *syntax.ClassStatement) {
	s.uses = append(s.uses, styleUse{ids: statement.IDs, classes: ClassNames(statement.Names.Value)})
}

// AssignStyle handles a style statement.
func (s *Styles) AssignStyle(statement *syntax.StyleStatement) {
	s.uses = append(s.uses, styleUse{ids: statement.IDs, style: ast.ParseStyle(statement.CSS.Value)})
}

// LexStyling is the Reader's LexStyling for a type whose styling statements may
// hold only letters, digits, blanks and the characters in marks.
func LexStyling(r *syntax.Reader, marks string) {
	r.LexStyling()
	for _, t := range r.Tokens()[1:] {
		at := strings.IndexFunc(t.Value, func(c rune) bool {
			return c > ' ' && !syntax.IsWordRune(c) && !strings.ContainsRune(marks, c) && (c != '"' || t.Type != syntax.Word)
		})
		if at >= 0 {
			r.Errorf(ast.Span{Start: t.Pos.Offset + at, End: syntax.SpanOf(t).End}, "bad-style",
				"in this kind of diagram a style holds only words and %s; write colours as #rrggbb, and whole numbers", marks)
			return
		}
	}
}

// Attach notes the link or tooltip of a click statement.
func (s *Styles) Attach(id ast.Text, link ast.Link) { s.links = append(s.links, linkUse{id, link}) }

// ApplyStyles gives each statement to the elements that it names, and returns
// the class definitions. Ids numbers the elements, and element returns the parts of one.
func (s *Styles) ApplyStyles(r *syntax.Reader, ids map[string]int, element func(i int) (*ast.Styling, *ast.Link)) ast.ClassDefs {
	find := func(id string) (*ast.Styling, *ast.Link) {
		if i, known := ids[id]; known {
			return element(i)
		}
		return nil, nil
	}
	for _, use := range s.uses {
		for _, id := range syntax.Names(use.ids) {
			styling, _ := find(syntax.Unquote(id.Value))
			if styling == nil {
				WarnUnknown(r, id)
				continue
			}
			styling.AddClass(use.classes...)
			if use.style != nil {
				styling.Style = styling.Style.With(use.style)
			}
		}
	}
	for _, use := range s.links {
		if _, link := find(use.id.Value); link == nil {
			WarnUnknown(r, use.id)
		} else {
			*link = ast.Link{
				URL: cmp.Or(use.link.URL, link.URL), Target: cmp.Or(use.link.Target, link.Target), Tooltip: cmp.Or(use.link.Tooltip, link.Tooltip),
			}
		}
	}
	return s.defs
}

// WarnUnknown warns of a statement about an id that nothing has, unless an error may be the cause.
func WarnUnknown(r *syntax.Reader, id ast.Text) {
	if !r.Failed() {
		r.Warnf(id.Span, "unknown-id", "nothing is called %s, so this has no effect", syntax.Excerpt(id.Value))
	}
}

// ClassNames splits a list of class names at commas and blanks.
func ClassNames(list string) []string {
	return strings.FieldsFunc(list, func(c rune) bool { return c == ',' || c == ';' || c <= ' ' })
}
