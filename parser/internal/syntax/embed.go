package syntax

import (
	"strings"

	"github.com/undine/undine/parser/ast"
)

// Each embedded diagram has its own allowance of work, such as a gantt chart's
// days, so their number is bounded. The depth is Mermaid's.
const (
	mostEmbeds   = 64
	deepestEmbed = 4
)

// EmbedExample shows how a diagram is put inside another.
const EmbedExample = `mermaid id["Title"] {`

// embed is a diagram inside the one being read, whose body is not yet parsed.
type embed struct {
	*ast.Embed
	body ast.Span
}

// AtEmbed reports whether the line that opens an embedded diagram comes next.
func (r *Reader) AtEmbed() bool {
	if !r.At("mermaid") || !r.AtWordAndSpace("mermaid") {
		return false
	}
	_, first := r.Indent()
	return first && r.endsInBrace()
}

func (r *Reader) endsInBrace() bool { return strings.HasSuffix(r.Upto(r.LineEnd()).Value, "{") }

// LexEmbedBody scans from the brace that opens an embedded diagram to the one
// that closes it. The lines between them become a Data token.
func (r *Reader) LexEmbedBody() {
	r.SkipSpace()
	opening := ast.Span{Start: r.Pos, End: r.Pos + len("{")}
	if !r.Skip("{") || r.More() {
		r.EmitTo(Bad, r.LineEnd())
		return
	}
	start := r.Pos
	for depth := 1; r.Pos < len(r.Text); r.Pos = r.LineEnd() {
		r.SkipLines()
		if r.At("}") {
			depth--
		}
		if depth == 0 {
			r.EmitValue(Data, "", start, strings.LastIndexByte(r.Text[:r.Pos], '\n')+1)
			r.LexSymbol("}")
			return
		}
		if r.endsInBrace() {
			depth++
		}
	}
	r.Errorf(opening, "unclosed-diagram", "this embedded diagram is never closed with } on a line of its own")
}

// Embed puts the diagram in body into slot, which belongs to the node with
// this id. The diagram itself is filled in by ParseEmbeds.
func (r *Reader) Embed(slot **ast.Embed, id ast.Text, body Token) {
	if *slot != nil {
		r.Errorf(id.Span, "duplicate-id", "another embedded diagram is already called %s", Excerpt(id.Value))
		return
	}
	r.embedCount++
	if r.Within(r.embedCount, mostEmbeds, "embedded diagrams") && r.Within(r.embedDepth+1, deepestEmbed, "levels of embedded diagrams") {
		*slot = &ast.Embed{}
		r.embeds = append(r.embeds, embed{*slot, SpanOf(body)})
	}
}

// ParseEmbeds gives parse a reader for each embedded diagram. Their offsets are
// those of the whole source, and their counts and diagnostics add to r's.
func (r *Reader) ParseEmbeds(parse func(*Reader) ast.Diagram) {
	for _, e := range r.embeds {
		if r.Stopped() {
			return
		}
		inner := &Reader{
			Source: r.Source[:e.body.End], Text: r.Text[:e.body.End], Pos: e.body.Start, start: e.body.Start,
			Meta: &ast.Meta{Lines: r.Meta.Lines, Warnings: r.Meta.Warnings}, Limits: r.Limits, ctx: r.ctx,
			nodes: r.nodes, edges: r.edges, embedCount: r.embedCount, embedDepth: r.embedDepth + 1,
		}
		inner.Pos = max(inner.Pos, inner.frontMatter())
		r.handOverDirectives(inner, e.body)
		if inner.SkipLines(); !inner.Failed() {
			e.Diagram = parse(inner)
		}
		r.Meta.Warnings, inner.Meta.Warnings = inner.Meta.Warnings, nil
		r.errors = append(r.errors, inner.errors[:min(len(inner.errors), maxDiagnostics-len(r.errors))]...)
		r.fatal, r.nodes, r.edges, r.embedCount = inner.fatal, inner.nodes, inner.edges, inner.embedCount
	}
}

// Origin returns where the diagram's text starts, until a statement has been read.
func (r *Reader) Origin() ast.Span { return ast.Span{Start: r.start, End: r.start} }

// layer is the configuration of the front matter or of one directive.
type layer struct {
	at     int
	config ast.Config
}

func (r *Reader) configure(l layer) {
	// Each merge copies the settings so far.
	const mostLayers = 2 * mostEmbeds
	if !r.Within(len(r.layers)+1, mostLayers, "directives") {
		return
	}
	r.layers = append(r.layers, l)
	r.Meta.Config = r.Meta.Config.Merge(l.config)
}

// handOverDirectives makes the directives within body configure inner instead of r.
func (r *Reader) handOverDirectives(inner *Reader, body ast.Span) {
	layers := r.layers
	r.layers, r.Meta.Config = nil, nil
	for _, l := range layers {
		if body.Start <= l.at && l.at < body.End {
			inner.configure(l)
		} else {
			r.configure(l)
		}
	}
	r.AdoptConfig()
}

// AdoptConfig takes a directive's "config" for settings of the diagram's own type.
func (r *Reader) AdoptConfig() {
	if own := r.Meta.Config.Section("config"); own != nil {
		r.Meta.Config = r.Meta.Config.Merge(ast.Config{r.Meta.Type: map[string]any(own)})
	}
}
