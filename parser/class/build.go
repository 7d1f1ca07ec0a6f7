package class

import (
	"slices"
	"strings"

	"github.com/undine/undine/internal/grow"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

type builder struct {
	*syntax.Reader
	uml.Styles
	diagram      *Diagram
	ids          map[string]int
	namespaceIDs map[string]int
	namespaces   uml.Blocks[int]
	body         body
	noted        []ast.Text // the class that each note names
	bare         []ast.Text // names that stand alone on a line, and declare nothing
}

// body is the block of members that is being read.
type body struct {
	open   bool
	class  int
	opener ast.Span
}

// name reads a Node token. As in Mermaid, blanks outside backticks are dropped.
func (b *builder) name(t syntax.Token) (id ast.Text, generic string) {
	id = syntax.TextOf(t)
	if name, closed := strings.CutSuffix(id.Value, "~"); closed {
		at := strings.LastIndexByte(name, '~')
		id.Value, generic = strings.TrimSpace(name[:at]), name[at+1:]
	}
	if before, literal, quoted := strings.Cut(id.Value, "`"); quoted {
		id.Value = strings.TrimSpace(before) + strings.TrimSuffix(literal, "`")
	} else if strings.ContainsAny(id.Value, " \t") {
		b.warnOfJoinedWords(id)
		id.Value = strings.Join(strings.Fields(id.Value), "")
	}
	return id, generic
}

// find returns the index of the class that a token names, which it adds if it is new.
func (b *builder) find(t syntax.Token) int {
	id, generic := b.name(t)
	i, known := b.ids[id.Value]
	if !known {
		i = b.add(Class{ID: id.Value})
		b.ids[id.Value] = i
	}
	if class := &b.diagram.Classes[i]; class.Generic == "" {
		class.Generic = generic
	}
	return i
}

func (b *builder) add(class Class) int {
	b.AddNodes(1)
	class.Namespace, class.Span = None, b.Statement()
	b.diagram.Classes = grow.Append(b.diagram.Classes, class)
	return len(b.diagram.Classes) - 1
}

func (b *builder) currentNamespace() int {
	if top := b.namespaces.Top(); top != nil {
		return *top
	}
	return None
}

func (b *builder) class(*classStatement) {
	i := b.find(b.Token(1))
	class := &b.diagram.Classes[i]
	class.Span = b.Statement()
	if label := b.After("["); syntax.Has(label) {
		class.Label = syntax.TextOf(label)
	}
	if annotation := b.After("<<"); syntax.Has(annotation) {
		b.annotate(i, annotation)
	}
	if namespace := b.currentNamespace(); namespace != None {
		class.Namespace = namespace
	}
	class.AddClass(uml.ClassNames(b.After(":::").Value)...)
	b.body.class = i
}

func (b *builder) annotation(s *annotationStatement) {
	if !b.atTopLevel() {
		return
	}
	known, explained := len(b.diagram.Classes), b.Failed()
	if b.annotate(b.find(s.Name), s.Annotation); len(b.diagram.Classes) > known && !explained {
		line := b.LineAt(b.Statement().Start)
		d := b.Errorf(syntax.SpanOf(s.Name), "unknown-id", "a class must be mentioned before it is annotated")
		line.Replace(d, "declare the class", "class "+s.Name.Value, line.Text)
	}
}

func (b *builder) annotate(i int, word syntax.Token) {
	if strings.Contains(word.Value, " ") {
		b.Errorf(syntax.SpanOf(word), "spaced-annotation", "an annotation of several words must stand in the body of its class")
	}
	class := &b.diagram.Classes[i]
	class.Annotations = append(class.Annotations, syntax.TextOf(word))
}

func (b *builder) relation(*relationStatement) {
	switch name, arrow, text := b.Token(0), b.First(syntax.Arrow), b.First(syntax.Text); {
	case !b.atTopLevel():
	case syntax.Has(arrow):
		b.relate(arrow, text)
	case syntax.Has(text):
		b.addMember(b.find(name), syntax.TextOf(text))
	default:
		b.bare = append(b.bare, syntax.TextOf(name))
	}
}

func (b *builder) relate(arrow, text syntax.Token) {
	tail, head, dotted, _ := readArrow(arrow.Value)
	at := slices.Index(b.Tokens(), arrow)
	end := func(tokens []syntax.Token, own, other Head) End {
		name, count := syntax.First(tokens, syntax.Node), syntax.First(tokens, syntax.String)
		if own == Lollipop && other == NoHead {
			id, _ := b.name(name)
			return End{b.add(Class{ID: id.Value, Lollipop: true}), own, syntax.TextOf(count)}
		}
		return End{b.find(name), own, syntax.TextOf(count)}
	}
	if b.AddEdges(1) {
		b.diagram.Relations = grow.Append(b.diagram.Relations, Relation{
			From: end(b.Tokens()[:at], tail, head), To: end(b.Tokens()[at:], head, tail),
			Dotted: dotted, Label: syntax.TextOf(text), Span: b.Statement(),
		})
	}
}

// namespace opens a namespace, and makes one for each part of a dotted name.
func (b *builder) namespace(s *namespaceStatement) {
	if b.namespaceIDs == nil {
		b.namespaceIDs = map[string]int{}
	}
	name, _ := b.name(s.Name)
	id, parent := "", None
	if outer := b.namespaces.Outer(); outer != nil && *outer != None {
		id, parent = b.diagram.Namespaces[*outer].ID+".", *outer
	}
	if !b.Nest(strings.Count(id, ".")+strings.Count(name.Value, ".")) || !b.Within(len(id), uml.LongestPrefix, "bytes in the name of a namespace") {
		return
	}
	for part := range strings.SplitSeq(name.Value, ".") {
		i, known := b.namespaceIDs[id+part]
		if !known {
			b.AddNodes(1)
			i = len(b.diagram.Namespaces)
			b.namespaceIDs[id+part] = i
			b.diagram.Namespaces = append(b.diagram.Namespaces, Namespace{id + part, ast.Text{Value: part, Span: name.Span}, parent, b.Statement()})
		}
		id, parent = id+part+".", i
	}
	if syntax.Has(s.Label) {
		b.diagram.Namespaces[parent].Label = syntax.TextOf(s.Label)
	}
	*b.namespaces.Top() = parent
}

func (b *builder) close(*closeStatement) {
	if b.body.open {
		b.body.open = false
		return
	}
	b.namespaces.RequireContent(b.Reader, "a namespace must hold at least one class")
	b.namespaces.Close(b.Reader)
}

func (b *builder) note(s *noteStatement) {
	if syntax.Has(s.Class) != (s.Keyword.Value == "note for") {
		b.explain(s.Class, b.Errorf(b.Statement(), "bad-note", `a note is written: note for Duck "some text", or: note "some text"`))
		return
	}
	b.AddNodes(1)
	name, _ := b.name(s.Class)
	b.noted = append(b.noted, name)
	b.diagram.Notes = append(b.diagram.Notes, Note{None, syntax.TextOf(s.Text), b.currentNamespace(), b.Statement()})
}

func (b *builder) direction(s *uml.DirectionStatement) { b.diagram.Direction = s.Direction() }

func (b *builder) click(s *clickStatement) { b.attach(s.Name, s.URL, s.Tooltip, s.Target) }

func (b *builder) link(s *linkStatement) {
	if s.Keyword.Value == "callback" {
		s.URL = syntax.Token{}
	}
	b.attach(s.Name, s.URL, s.Tooltip, s.Target)
}

func (b *builder) attach(name, url, tooltip, target syntax.Token) {
	id, _ := b.name(name)
	b.Attach(id, ast.Link{URL: syntax.TextOf(url).Value, Tooltip: syntax.TextOf(tooltip).Value, Target: target.Value})
}

func (b *builder) cssClass(s *cssClassStatement) {
	s.IDs.Value = syntax.TextOf(s.IDs).Value
	s.IDs.Pos.Offset++
	b.AssignClass(&syntax.ClassStatement{IDs: s.IDs, Names: s.Name})
}

func (b *builder) finish() {
	if b.body.open && !b.Stopped() {
		b.unclosedBody(len(b.Text))
	} else {
		b.namespaces.Finish(b.Reader, "}")
	}
	classes := b.diagram.Classes
	b.diagram.ClassDefs = b.ApplyStyles(b.Reader, b.ids, func(i int) (*ast.Styling, *ast.Link) {
		return &classes[i].Styling, &classes[i].Link
	})
	for i, name := range b.noted {
		if class, ok := b.ids[name.Value]; ok {
			b.diagram.Notes[i].Class = class
		} else if name.Value != "" {
			uml.WarnUnknown(b.Reader, name)
		}
	}
	b.warnOfBareNames()
}
