package wardley

import (
	"cmp"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// Parse reads the body of a Wardley map for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	room := r.LinesLeft() / 2
	b := &builder{Reader: r, Diagram: &Diagram{Components: make([]Component, 0, room)}, byID: make(map[string]int, room)}
	b.links = make([]namedLink, 0, room)
	r.Begin(&b.Diagram.Meta)
	grammar().Run(b)
	if b.open != nil && !r.Failed() {
		b.reportUnclosed()
	}
	if !r.Failed() {
		b.resolve()
	}
	return b.Diagram
}

// builder keeps names until the end, as a component may be used before it is declared.
type builder struct {
	*syntax.Reader
	*Diagram
	byID      map[string]int
	links     []namedLink
	moves     []Mark
	pipelines []*pipeline
	open      *pipeline
}

type namedLink struct {
	Link
	from, to ast.Text
}

type pipeline struct {
	name  ast.Text
	forms []Component
	// end is where its latest statement ends.
	end int
}

func (b *builder) reportUnclosed() {
	p := b.open
	b.open = nil
	d := b.Errorf(p.name.Span, "unclosed-block", "this pipeline is not closed with } after its components")
	d.Suggest("close the pipeline", ast.Span{Start: p.end, End: p.end}, b.LineBreak()+"}")
}

// outside counts a statement that cannot be in a pipeline.
func (b *builder) outside() bool {
	if b.open != nil {
		b.reportUnclosed()
	}
	return b.AddNodes(1)
}

func (b *builder) component(*componentStatement) {
	name, place, offset, strategy, inertia := b.Token(1), b.Token(2), b.After("label"), b.First(syntax.Node), b.Literal("inertia")
	c := Component{Mark: Mark{Text: b.name(name), Span: b.Statement()}, Strategy: strategy.Value, Inertia: syntax.Has(inertia)}
	if c.ID = c.Text.Value; syntax.Has(offset) {
		x, y := b.pair(offset)
		c.Offset = &[2]float64{b.number(x, whole|signed), b.number(y, whole|signed)}
	}
	if b.open == nil || strings.Contains(place.Value, ",") {
		if c.Point = b.point(place, decimal); b.outside() {
			b.add(c)
		}
		return
	}
	if extra := cmp.Or(strategy, inertia); syntax.Has(extra) {
		b.Errorf(syntax.SpanOf(extra), "unexpected-text", "a component in a pipeline has no strategy or inertia")
	}
	at := syntax.SpanOf(place)
	if c.Evolution = b.share(b.trimmed(at.Start+1, at.End-1), decimal); b.AddNodes(1) {
		b.open.forms, b.open.end = append(b.open.forms, c), c.Span.End
	}
}

// add adds a component, in place of any with the same id, and returns its index.
func (b *builder) add(c Component) int {
	if i, known := b.byID[c.ID]; known {
		b.Warnf(c.Text.Span, "duplicate-id", "%s is already on the map, and is drawn only here", syntax.Excerpt(c.Text.Value))
		b.Components[i] = c
		return i
	}
	b.byID[c.ID], b.Components = len(b.Components), append(b.Components, c)
	return len(b.Components) - 1
}

func (b *builder) mark(s *markStatement) {
	if s.Keyword.Value == "note" && s.Name.Type != syntax.String {
		span := syntax.SpanOf(s.Name)
		b.Errorf(span, "unquoted-label", "a note's text goes in double quotes").Suggest("put the text in quotes", span, syntax.Requote(s.Name.Value))
	}
	m := Mark{Text: b.name(s.Name), Point: b.point(s.At, decimal), Span: b.Statement()}
	switch word := s.Keyword.Value; {
	case !b.outside():
	case word == "anchor":
		b.add(Component{ID: m.Text.Value, Mark: m, Anchor: true})
	case word == "note":
		b.Notes = append(b.Notes, m)
	default:
		b.Forces = append(b.Forces, Force{m, word == "deaccelerator"})
	}
}

func (b *builder) link(*linkStatement) {
	from, to := b.Token(0), syntax.First(b.Tokens()[1:], syntax.Text, syntax.String)
	arrow, flow, label := b.First(syntax.Arrow), b.First(syntax.Link).Value, b.First(syntax.Word)
	l := namedLink{Link{Dashed: arrow.Value == "-.->", Label: syntax.TextOf(label), Span: b.Statement()}, b.name(from), b.name(to)}
	if text, labelled := strings.CutPrefix(arrow.Value, "+'"); labelled {
		text, tip, _ := strings.Cut(text, "'")
		// Mermaid would draw only the first of two labels.
		l.Label = ast.Text{Value: strings.TrimSuffix(text+"; "+l.Label.Value, "; "), Span: syntax.SpanOf(arrow)}
		flow = cmp.Or(flow, tip)
	}
	l.Forward, l.Backward = strings.Contains(flow, ">"), strings.Contains(flow, "<")
	if b.open != nil {
		b.reportUnclosed()
	}
	if b.AddEdges(1) {
		b.links = append(b.links, l)
	}
}

func (b *builder) evolve(s *evolveStatement) {
	if b.outside() {
		b.moves = append(b.moves, Mark{Text: b.name(s.Name), Point: Point{Evolution: b.share(syntax.TextOf(s.Target), decimal)}})
	}
}

func (b *builder) pipeline(s *pipelineStatement) {
	if b.outside() {
		b.open = &pipeline{name: b.name(s.Name), end: b.Statement().End}
		b.pipelines = append(b.pipelines, b.open)
	}
}

func (b *builder) closePipeline(s *closeStatement) {
	switch span := syntax.SpanOf(s.Brace); {
	case b.Failed():
	case b.open == nil:
		b.Errorf(span, "stray-end", "no pipeline is open here").Suggest("remove the brace", span, "")
	case len(b.open.forms) == 0:
		b.Errorf(span, "empty-pipeline", "a pipeline has at least one component, such as: component Electric [0.6]")
	}
	b.open = nil
}

func (b *builder) annotation(s *annotationStatement) {
	b.number(syntax.TextOf(s.Number), whole)
	if m := (Mark{Text: b.name(s.Text), Point: b.point(s.At, decimal|whole), Span: b.Statement()}); b.outside() {
		b.Annotations = append(b.Annotations, Annotation{s.Number.Value, m})
	}
}

func (b *builder) annotations(s *annotationsStatement) {
	if at := b.point(s.At, decimal|whole); b.outside() && b.AnnotationsAt == nil {
		b.AnnotationsAt = &at
	}
}

func (b *builder) size(s *sizeStatement) {
	if width, height := b.pair(s.Size); b.outside() {
		b.Width, b.Height = b.number(width, whole), b.number(height, whole)
	}
}

// evolution names the stages. Their ends count only if all are given.
func (b *builder) evolution(s *evolutionStatement) {
	stages := append([]stage{s.First}, s.Rest...)
	if !b.outside() || !b.AddNodes(len(stages)) {
		return
	}
	b.Stages = make([]Stage, len(stages))
	bounded, end := true, 0.0
	for i, st := range stages {
		if b.Stages[i].Name = b.name(st.Name); syntax.Has(st.Second) {
			b.Stages[i].Name.Value += " / " + b.name(st.Second).Value
		}
		if bounded = bounded && syntax.Has(st.End); syntax.Has(st.End) {
			end = min(max(end, b.number(syntax.TextOf(st.End), decimal)), 1)
		}
		b.Stages[i].End = end
	}
	for i := 0; !bounded && i < len(stages); i++ {
		b.Stages[i].End = float64(i+1) / float64(len(stages))
	}
}
