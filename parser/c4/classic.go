package c4

import (
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// macroStatement is `Person(id, "Label", $link="url")`. Data is the name of an
// argument, and Text an argument, less its quotes.
type macroStatement struct {
	Name      syntax.Token   `parser:"@Node '('"`
	Arguments []syntax.Token `parser:"@((Text | Data)+) ')'"`
	Open      syntax.Token   `parser:"@'{'?"`
}

const macroExample = `Person(customer, "Customer", "Buys things")`

var classicGrammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex:     (*builder).lexClassic,
		Explain: (*builder).explainClassic,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).macro, macroExample),
			syntax.On((*builder).closeBoundary, "}"),
			syntax.On((*builder).direction, uml.DirectionExample),
			syntax.Titles[*builder](),
		},
	}
})

func (b *builder) parseClassic(view string) {
	b.diagram.View = view
	if uml.EndHeader(b.Reader, macroExample) {
		classicGrammar().Run(b)
		b.resolve()
		b.update()
	}
}

func (b *builder) closeBoundary(s *closeStatement) {
	b.blocks.RequireContent(b.Reader, "a boundary must hold at least one element")
	b.close(s)
}

func (b *builder) lexClassic() {
	switch start := b.Pos; {
	case !b.More(), b.LexTitle(";"), b.LexAccessibility(), b.LexSymbol("}"):
	case b.At("direction") && uml.LexDirection(b.Reader, false):
	case b.Skip("accDescription "):
		b.EmitValue(syntax.Keyword, "accDescr", start, b.Pos)
		b.EmitTo(syntax.Text, b.LineEnd())
	default:
		b.lexMacro()
	}
}

func (b *builder) lexMacro() {
	start := b.Pos
	m, known := macroNamed(b.SkipWhile(syntax.IsWordRune))
	if known {
		b.Emit(syntax.Node, start)
	} else {
		b.Pos = start
	}
	if known && b.LexSymbol("(") {
		b.lexArguments()
	}
	if end := b.Pos; m.Boundary {
		if b.SkipLines(); !b.lexOpen() {
			b.Pos = end
		}
	}
	if b.More() && b.Peek() != '}' {
		if b.Peek() != '{' {
			b.LexBad()
		}
		b.Pos = b.Find("{")
		b.lexOpen()
		b.Pos = b.LineEnd()
	}
}

// lexArguments scans up to the closing bracket. Two commas together leave an argument empty.
func (b *builder) lexArguments() {
	for empty := true; !uml.Overlong(b.Reader); {
		switch b.SkipSpace(); {
		case b.Peek() == '\n', b.LexSymbol(")"):
			return
		case b.Skip(","):
			if empty {
				b.EmitValue(syntax.Text, "", b.Pos-1, b.Pos-1)
			}
			empty = true
			continue
		case b.Skip("$"):
			b.EmitTo(syntax.Data, b.Find("=,)"))
			if !b.Skip("=") || !b.lexQuoted() {
				b.Errorf(ast.Span{Start: b.Pos, End: b.Pos}, "bad-argument", `a named argument is written $name="value"`)
				return
			}
		case !b.lexQuoted():
			if b.EmitTo(syntax.Text, b.Find(",)")) {
				b.checkBareArgument()
			}
		}
		empty = false
	}
}

// checkBareArgument warns of an argument without plain quotes that is the last, or has curly ones.
func (b *builder) checkBareArgument() {
	tokens := b.Tokens()
	if last := tokens[len(tokens)-1]; b.Peek() == ')' && !strings.ContainsAny(last.Value, `("`) || strings.HasPrefix(last.Value, "“") && strings.HasSuffix(last.Value, "”") {
		b.Warnf(syntax.SpanOf(last), ast.NotInMermaid11, "Mermaid 11 needs plain quotes round this argument").
			Suggest("put it in quotes", syntax.SpanOf(last), syntax.Requote(last.Value))
	}
}

func (b *builder) lexQuoted() bool {
	b.SkipSpace()
	count, quoting := len(b.Tokens()), syntax.Plain
	// A string may run over lines only if an argument can end where it does.
	if quoted, ok := strings.CutPrefix(b.Rest(), `"`); ok {
		if _, after, _ := strings.Cut(quoted, `"`); endsArgument(after) {
			quoting = syntax.Multiline
		}
	}
	found := b.LexString(quoting)
	if tokens := b.Tokens(); len(tokens) > count {
		last := &tokens[count]
		last.Type, last.Value = syntax.Text, strings.TrimSpace(last.Value[1:len(last.Value)-1])
	}
	return found
}

func endsArgument(text string) bool {
	text = strings.TrimLeft(text, " \t")
	return strings.HasPrefix(text, ",") || strings.HasPrefix(text, ")")
}

func (b *builder) explainClassic(misfit syntax.Token, d *ast.Diagnostic) {
	line := b.LineAt(b.Statement().Start)
	word := line.Text[:len(line.Text)-len(strings.TrimLeftFunc(line.Text, syntax.IsWordRune))]
	rest := strings.TrimSpace(line.Text[len(word):])
	_, known := macroNamed(word)
	switch {
	case uml.ExplainDirection(line, d), uml.ExplainSlip(b.Reader, d):
	case misfit.Value == ";" && syntax.SpanOf(misfit).End == line.Span.End:
		d.Suggest("remove the semicolon", syntax.SpanOf(misfit), "")
	case word == "title":
		line.Replace(d, "write the semicolon as an entity", syntax.Escape(line.Text, ";"))
	case strings.HasPrefix(line.Text, "!"):
		syntax.Reword(d, "foreign-statement", "Mermaid has its C4 macros built in, and none of PlantUML's directives")
		line.Replace(d, "make it a comment", "%% "+line.Text)
	case word == "style":
		syntax.Reword(d, "foreign-statement", `a C4 diagram has no style statement; write: UpdateElementStyle(id, $bgColor="#bde")`)
		suggestUpdate(line, d, rest)
	case !known && strings.HasPrefix(rest, "("):
		syntax.Reword(d, "unknown-macro", "Mermaid has no macro called "+syntax.Excerpt(word))
		if word == "Database" {
			word = "SystemDb"
			if b.Meta.Header.Value != "C4Context" {
				word = "ContainerDb"
			}
		}
		if name := macroLike(word); name != "" {
			line.Replace(d, "use "+name, name+rest)
		} else if upper := strings.ToUpper(word); strings.HasPrefix(upper, "LAY") || strings.HasPrefix(upper, "SHOW_") || strings.HasPrefix(upper, "HIDE_") || strings.HasSuffix(word, "Tag") {
			line.Replace(d, "make it a comment", "%% "+line.Text)
		}
	case !known:
		suggestRel(line, d)
	case !strings.HasPrefix(line.Text[len(word):], "("):
		line.Replace(d, "remove the space", word+rest)
	case misfit.EOF() && strings.HasSuffix(line.Text, `"`) && !strings.HasPrefix(strings.TrimSpace(b.Rest()), ")"):
		line.Replace(d, "close the bracket", line.Text+")")
	case misfit.EOF():
		if end := strings.Index(b.Rest(), ")"); end >= 0 && !strings.Contains(b.Rest()[:end], "(") {
			d.Message = "a macro's arguments must all be on one line"
			d.Suggest("join the lines", ast.Span{Start: b.Pos, End: b.Pos + end}, " "+syntax.JoinLines(b.Rest()[:end], " "))
		}
	}
}

// suggestUpdate rewrites a flowchart's style statement.
func suggestUpdate(line syntax.Line, d *ast.Diagnostic, rest string) {
	id, css, _ := strings.Cut(rest, " ")
	text := "UpdateElementStyle(" + id
	for _, declaration := range ast.ParseStyle(css) {
		// A property that C4 lacks is ignored there, but stays in the source.
		argument := strings.ReplaceAll(declaration.Property, "-", "_")
		for _, c := range elementColors {
			if c.property == declaration.Property {
				argument = c.argument
			}
		}
		text += ", $" + argument + "=" + syntax.Requote(declaration.Value)
	}
	line.Replace(d, "use UpdateElementStyle", text+")")
}

// suggestRel rewrites `a --> b : label`.
func suggestRel(line syntax.Line, d *ast.Diagnostic) {
	ends, label, _ := syntax.CutColon(line.Text)
	if words := strings.Fields(ends); len(words) == 3 && strings.HasSuffix(words[1], "->") && words[1][0] != '<' {
		line.Replace(d, "use Rel", "Rel("+words[0]+", "+words[2]+", "+syntax.Requote(label)+")")
	}
}
