package eventmodeling

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// Parse reads the body of an event model for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Reader: r, Diagram: &Diagram{}, byID: map[string]int{}, blocks: map[string]string{}}
	r.Begin(&b.Diagram.Meta)
	b.Frames, b.lastCommentEnd = make([]Frame, 0, r.LinesLeft()), strings.LastIndex(r.Text, "*/")
	before := r.Text[:r.Meta.Header.Span.Start]
	b.indent = before[len(strings.TrimRight(before, " \t")):]
	grammar().Run(b)
	if !r.Failed() {
		b.resolve()
	}
	return b.Diagram
}

type builder struct {
	*syntax.Reader
	*Diagram
	indent         string // of the header
	lastCommentEnd int
	titleMoved     bool
	byID           map[string]int
	blocks         map[string]string
	references     []ast.Text // of each frame, the name of its data block
	notes          []frameNote
}

type frameNote struct {
	Note
	frame ast.Text
}

func (b *builder) frame(*frameStatement) {
	keyword, id, kind, name := b.Token(0), b.Token(1), b.Token(2), b.Token(3)
	if _, taken := b.byID[id.Value]; taken {
		b.Errorf(syntax.SpanOf(id), "duplicate-id", "there is already a frame %s", id.Value)
		return
	}
	f := Frame{ID: id.Value, Name: name.Value, Data: contentOf(b.First(syntax.String)), Span: b.Statement()}
	if f.Kind, _ = kindNamed(kind.Value); strings.Count(f.Name, ".") == 1 {
		f.Namespace, f.Name, _ = strings.Cut(f.Name, ".")
	}
	named := false
	for _, t := range b.Tokens()[2:] {
		if t.Type == syntax.Number {
			named = true
			b.addSource(&f, t)
		}
	}
	if !named && keyword.Value[0] != 'r' {
		b.inferSource(&f)
	}
	if b.AddNodes(1) && b.AddEdges(len(f.Sources)) {
		b.byID[f.ID] = len(b.Frames)
		b.Frames, b.references = append(b.Frames, f), append(b.references, syntax.TextOf(b.After("[[")))
	}
}

func (b *builder) addSource(f *Frame, id syntax.Token) {
	switch i, known := b.byID[id.Value]; {
	case !known && !b.Failed():
		b.Warnf(syntax.SpanOf(id), "unknown-id", "no earlier frame has the id %s, so no arrow is drawn from it", id.Value)
	case known && !slices.Contains(f.Sources, i):
		f.Sources = append(f.Sources, i)
	}
}

func (b *builder) inferSource(f *Frame) {
	for i := range slices.Backward(b.Frames) {
		if earlier := &b.Frames[i]; earlier.Kind.Band() != f.Kind.Band() || earlier.Namespace != f.Namespace {
			f.Sources = []int{i}
			return
		}
	}
}

// contentOf returns the lines within braces or quotes, less their common indentation.
func contentOf(t syntax.Token) string {
	if !syntax.Has(t) {
		return ""
	}
	lines := strings.Split(strings.ReplaceAll(t.Value[1:len(t.Value)-1], "\t", "    "), "\n")
	indent := len(t.Value) * len("    ")
	for _, line := range lines {
		if text := strings.TrimLeft(line, " "); text != "" {
			indent = min(indent, len(line)-len(text))
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line[min(indent, len(line)):], " ")
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

func (b *builder) data(s *dataStatement) {
	if _, taken := b.blocks[s.Name.Value]; taken {
		b.Warnf(syntax.SpanOf(s.Name), "duplicate-id", "there is already a block called %s, so this one is not drawn", syntax.Excerpt(s.Name.Value))
	} else if b.AddNodes(1) {
		b.blocks[s.Name.Value] = contentOf(s.Data)
	}
}

func (b *builder) note(s *noteStatement) {
	if b.AddNodes(1) {
		b.notes = append(b.notes, frameNote{Note{Text: contentOf(s.Data), Span: b.Statement()}, syntax.TextOf(s.Frame)})
	}
}

func (b *builder) scenario(s *scenarioStatement) {
	n := Note{Span: b.Statement()}
	part := &n.Given
	for _, t := range b.Tokens() {
		switch {
		case t.Type == syntax.Word:
			*part = append(*part, t.Value)
		case t.Value == "when":
			part = &n.When
		case t.Value == "then":
			part = &n.Then
		}
	}
	if b.AddNodes(len(n.Given) + len(n.When) + len(n.Then)) {
		b.notes = append(b.notes, frameNote{n, syntax.TextOf(s.Frame)})
	}
}

func (b *builder) resolve() {
	shown := 0
	for i, name := range b.references {
		block, known := b.blocks[name.Value]
		if !known && name.Value != "" {
			b.Warnf(name.Span, "unknown-id", "no data block is called %s", syntax.Excerpt(name.Value))
		}
		// Many frames can show one block.
		if shown += len(block); b.Within(shown, b.Limits.SourceBytes, "bytes of data in frames") && known {
			b.Frames[i].Data = strings.Trim(block+"\n"+b.Frames[i].Data, "\n")
		}
	}
	for _, n := range b.notes {
		if i, known := b.byID[n.frame.Value]; known {
			b.Frames[i].Notes = append(b.Frames[i].Notes, n.Note)
		} else {
			b.Warnf(n.frame.Span, "unknown-id", "no frame has the id %s, so this is not drawn", n.frame.Value)
		}
	}
}
