package class

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

func (b *builder) member(*memberStatement) {
	if b.body.class != None {
		b.addMember(b.body.class, syntax.TextOf(b.Token(0)))
	}
}

func (b *builder) addMember(i int, text ast.Text) {
	class, line := &b.diagram.Classes[i], text.Value
	if len(line) >= len("<<>>") && strings.HasPrefix(line, "<<") && strings.HasSuffix(line, ">>") {
		text.Value = line[len("<<") : len(line)-len(">>")]
		class.Annotations = append(class.Annotations, text)
		return
	}
	switch member, ok := readMember(text); {
	case !ok:
		b.Errorf(text.Span, "bad-method", "a member with a ) is a method, which needs a name and a ( before it, as in: +swim(depth) bool")
	case member.Method:
		class.Methods = append(class.Methods, member)
	case line != "":
		class.Attributes = append(class.Attributes, member)
	}
}

func readMember(text ast.Text) (m Member, ok bool) {
	line := text.Value
	m.Span = text.Span
	if len(line) > 1 && strings.IndexByte("+-#~", line[0]) >= 0 && line[1] != '(' && syntax.EntityLen(line) == 0 {
		m.Visibility, line = line[:1], line[1:]
	}
	if strings.IndexByte(text.Value, ')') <= 0 {
		m.Name = uml.Generics(m.cutClassifier(line))
		return m, true
	}
	end := strings.LastIndexByte(line, ')')
	start := strings.IndexByte(line[:end], '(')
	if start < 0 || strings.LastIndexByte(line[:end], '(') == 0 {
		return m, false
	}
	// What a method returns may have brackets too, as in f(x) (int, error).
	if first := start + strings.IndexByte(line[start:], ')'); start > 0 && strings.Count(line[start:first], "(") == 1 {
		end = first
	}
	returns := line[end+1:]
	if returns != "" && m.cutClassifier(returns[:1]) == "" {
		returns = returns[1:]
	} else {
		returns = m.cutClassifier(returns)
	}
	m.Method, m.Name, m.Parameters = true, uml.Generics(line[:start]), uml.Generics(strings.TrimSpace(line[start+1:end]))
	m.Returns = uml.Generics(strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(returns), ":")))
	return m, true
}

// cutClassifier takes a last $ or * from text as the mark of a static or abstract member.
func (m *Member) cutClassifier(text string) string {
	if text, m.Static = strings.CutSuffix(text, "$"); !m.Static {
		text, m.Abstract = strings.CutSuffix(text, "*")
	}
	return text
}
