package flowchart

import (
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// lexName scans an id, or ids parted by commas, that follows a space.
func (b *builder) lexName() bool {
	if b.atLineEnd() {
		return false
	}
	start := b.Pos
	name, ok := b.scanID(false)
	if !ok {
		return false
	}
	b.Emit(syntax.Word, start)
	if end := b.Pos; strings.HasSuffix(name, ",") && b.SkipSpace() && b.Peek() != '\n' {
		b.spacedList(start, end)
		return false
	}
	return true
}

func (b *builder) lexStyling(keyword string) {
	if !b.lexName() {
		return
	}
	if end := b.Pos; !b.SkipSpace() {
		b.Pos = end
		b.lexEnd()
		return
	}
	if keyword != "class" {
		b.lexCSS(true)
		return
	}
	if start := b.Pos; !b.atStatementEnd() {
		if _, ok := b.scanID(false); ok {
			b.Emit(syntax.Text, start)
			b.lexEnd()
		}
	}
}

func (b *builder) lexLinkStyle() {
	if !b.lexName() {
		return
	}
	if b.SkipSpace(); b.LexKeyword("interpolate") && !b.lexName() {
		return
	}
	b.lexCSS(false)
}

// lexCSS scans declarations as Text. Mermaid takes few characters in them, and
// reads a colour with a semicolon after it as an entity, unless it forgives the
// last semicolon of the line.
func (b *builder) lexCSS(forgives bool) {
	b.SkipSpace()
	start, coloured := b.Pos, false
	for b.Peek() != '\n' {
		c, size := b.Peek(), 1
		if c == '#' {
			coloured = coloured || b.Text[b.Pos-1] == ':'
			size = max(1, syntax.EntityLen(b.Rest()))
		}
		semicolon := b.Pos + size - 1
		forgiven := b.Text[semicolon] == ';' && forgives && coloured && semicolon == b.lastSemicolon()
		if c == ';' && !forgiven || b.agent && b.At("%%") {
			break
		}
		if !forgiven && (size > 1 || !b.inCSS(start)) {
			b.badCSS(start, size)
			return
		}
		b.Pos += size
	}
	end := b.Pos
	if b.Skip(";") && b.SkipWhile(func(c rune) bool { return c >= 'a' && c <= 'z' || c == '-' || c == ' ' }) != "" && b.Peek() == ':' && !b.At(":::") &&
		len(strings.Fields(b.Text[end+1:b.Pos])) == 1 {
		b.Warnf(span(end, end+1), "semicolon-in-style", "a semicolon ends the statement, so the style after it is drawn as a node").
			Suggest("part the styles with a comma", span(end, end+1), ",")
	}
	b.Pos = start
	b.EmitTo(syntax.Text, end)
}

func (b *builder) lastSemicolon() int {
	if b.line.lastSemicolon < 0 {
		b.line.lastSemicolon = strings.LastIndexByte(b.Text[:b.line.end], ';')
	}
	return b.line.lastSemicolon
}

// inCSS reports whether the next character can be part of declarations that began at start.
func (b *builder) inCSS(start int) bool {
	switch c, before := b.Peek(), b.Text[b.Pos-1]; c {
	case ' ', '\t', ':':
		return true
	case ',':
		return b.Pos > start && strings.IndexByte(",;\n", b.PeekAt(1)) < 0
	case '-':
		return strings.IndexByte(">-.", b.PeekAt(1)) < 0
	case '"', '&', '*':
		return isIDByte(before) && !syntax.IsDigit(before) && before != '#'
	default:
		return isIDByte(c)
	}
}

func (b *builder) lexClick() {
	if !b.More() {
		return
	}
	b.EmitTo(syntax.Word, b.Find(" \t"))
	for !b.atStatementEnd() {
		start := b.Pos
		switch {
		case b.keyword() == "call" && b.LexKeyword("call"):
			b.EmitTo(syntax.Text, min(b.Find(")")+1, b.line.end))
		case b.LexKeyword("href", "_self", "_blank", "_parent", "_top") || b.LexString(syntax.Multiline):
		case b.skipID():
			b.Emit(syntax.Word, start)
		default:
			b.LexBad()
		}
	}
}

func (b *builder) style(s *syntax.StyleStatement) {
	if _, named := b.edgeNamed(s.IDs.Value); named {
		return
	}
	_, known := b.index[s.IDs.Value]
	if i, ok := b.node(s.IDs.Value, syntax.SpanOf(s.IDs)); ok {
		n := &b.Nodes[i]
		n.Style = n.Style.With(declarations(s.CSS))
		if !known {
			b.facts[i].styled, n.Span = true, b.Statement()
		}
	}
}

// declarations reads CSS, less any comment after it.
func declarations(css syntax.Token) ast.Style {
	text, _, _ := strings.Cut(css.Value, "%%")
	return ast.ParseStyle(text)
}

func (b *builder) classDef(s *syntax.ClassDefStatement) {
	b.ClassDefs.Define(s.Names.Value, declarations(s.CSS))
}

func (b *builder) class(s *syntax.ClassStatement) {
	for _, id := range syntax.Names(s.IDs) {
		if edge, named := b.edgeNamed(id.Value); named {
			b.Edges[edge].AddClass(s.Names.Value)
		} else if n := b.known(id); n != nil {
			n.AddClass(s.Names.Value)
		}
	}
}

// known returns the node that a class or click statement names, or else warns.
func (b *builder) known(id ast.Text) *Node {
	if i, ok := b.index[id.Value]; ok {
		return &b.Nodes[i]
	}
	if !b.Failed() {
		b.Warnf(id.Span, "unknown-id", "no node above this line is called %s, so this does nothing", syntax.Excerpt(id.Value))
	}
	return nil
}

func (b *builder) linkStyle(s *linkStyleStatement) {
	style := ast.Style{}.With(declarations(s.CSS))
	set := func(to *ast.Style, curve *string) {
		if syntax.Has(s.CSS) {
			*to = style
		}
		if syntax.Has(s.Curve) {
			*curve = s.Curve.Value
		}
	}
	if s.Numbers.Value == "default" {
		set(&b.EdgeStyle, &b.EdgeCurve)
		return
	}
	for _, number := range syntax.Names(s.Numbers) {
		i, err := strconv.Atoi(number.Value)
		switch {
		case err != nil || strconv.Itoa(i) != number.Value || i < 0:
			b.Errorf(number.Span, "bad-link-number", `linkStyle takes "default", or the numbers of links, counted from 0, such as 0,2`)
		case i < len(b.Edges):
			set(&b.Edges[i].Style, &b.Edges[i].Curve)
		case !b.Failed(): // or else links are missing from the count
			b.noSuchLink(number, s.Numbers)
		}
	}
}

func (b *builder) click(s *clickStatement) {
	link := ast.Link{Target: s.Target.Value, Tooltip: syntax.TextOf(s.Hint).Value + syntax.TextOf(s.Tooltip).Value}
	link.URL = strings.TrimSpace(syntax.TextOf(s.URL).Value)
	for _, id := range syntax.Names(s.IDs) {
		if n := b.known(id); n != nil {
			n.Link = &link
			b.repeat(len(link.URL) + len(link.Tooltip))
		}
	}
}
