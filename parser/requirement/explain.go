package requirement

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// explain suggests the quotes that most mistakes here lack.
func (b *builder) explain(_ syntax.Token, d *ast.Diagnostic) {
	tokens, line := b.Tokens(), b.LineAt(b.Statement().Start)
	quoted := func(text string) string {
		if text = strings.TrimSpace(text); needsQuotes(text) {
			return syntax.Requote(text)
		}
		return text
	}
	rest := b.Text[min(syntax.SpanOf(tokens[0]).End, line.Span.End):line.Span.End]
	verb := slices.IndexFunc(tokens, func(t syntax.Token) bool { return t.Type == syntax.Link })
	switch name, opens := strings.CutSuffix(rest, "{"); {
	case tokens[0].Type != syntax.Data && uml.ExplainSlip(b.Reader, d):
	case tokens[0].Type == syntax.Node && !opens && uml.SuggestBrace(b.Reader, line, d):
		b.open()
	case tokens[0].Type == syntax.Data && b.inBlock():
		syntax.Reword(d, "bad-field", `a field is written as text: "some text", with quotes if it starts with a keyword or has any of `+wordEnds)
		value := strings.Trim(strings.TrimPrefix(strings.TrimSpace(rest), "："), ":=,; \t")
		if _, choices := b.current.field(tokens[0].Value); choices == nil {
			value = quoted(value)
		}
		line.Replace(d, "rewrite the field", strings.TrimSuffix(line.Text, rest)+": "+value)
	case tokens[0].Type == syntax.Node && opens && strings.TrimSpace(name) != "":
		line.Replace(d, "put the name in quotes", tokens[0].Value+" "+quoted(name)+" {")
	case strings.Contains(line.Text, "-->") && strings.LastIndex(line.Text, ":") > max(strings.Index(line.Text, "-->"), strings.LastIndex(line.Text, `"`)):
		ends, kind, _ := syntax.CutColon(line.Text)
		from, to, _ := strings.Cut(ends, "->")
		line.Replace(d, "rewrite the relation", quoted(strings.TrimRight(from, "- "))+" - "+kind+" -> "+quoted(to))
	case verb > 0 && verb < len(tokens)-1 && tokens[verb].Pos.Offset < line.Span.End:
		left, right := b.Text[line.Span.Start:tokens[verb].Pos.Offset], b.Text[syntax.SpanOf(tokens[verb]).End:line.Span.End]
		from, to := strings.TrimRight(left, "<- \t"), strings.TrimLeft(right, "-> \t")
		if strings.Contains(left[len(from):], "<") {
			from, to = to, from
		}
		if from != "" && to != "" && !strings.Contains(to, "->") {
			line.Replace(d, "rewrite the relation", quoted(from)+" - "+tokens[verb].Value+" -> "+quoted(to))
		}
	default:
		_ = uml.ExplainDirection(line, d) || uml.ExplainTitle(b.Reader, line, d)
	}
}
