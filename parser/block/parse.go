package block

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// chainStatement captures nothing: what is in each Node and Link is in the
// builder's mentions and links.
type chainStatement struct {
	Shape struct{} `parser:"Node (Link Node)*"`
}

type namedStatement struct {
	Shape struct{} `parser:"'block:' Node (Link Node)*"`
}

type unnamedStatement struct {
	Shape struct{} `parser:"'block' | 'block-beta'"`
}

type endStatement struct {
	Shape struct{} `parser:"'end'"`
}

type spaceStatement struct {
	Cells syntax.Token `parser:"'space' @Number?"`
}

type columnsStatement struct {
	Count syntax.Token `parser:"'columns' @(Number | 'auto')"`
}

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).chain, `a["Text"] --> b`),
			syntax.On((*builder).space, "space:2"),
			syntax.On((*builder).columns, "columns 3"),
			syntax.On((*builder).named, "block:id:2"),
			syntax.On((*builder).unnamed, "block"),
			syntax.On((*builder).end, "end"),
			syntax.On((*builder).classDef, syntax.ClassDefExample),
			syntax.On((*builder).class, syntax.ClassExample),
			syntax.On((*builder).style, syntax.StyleExample),
		},
	}
})

// Parse reads the body of a block diagram for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	d := &Diagram{Blocks: append(make([]Block, 0, 8), Block{Kind: Composite, Cells: 1})}
	b := &builder{Reader: r, Diagram: d, index: map[string]int{}, frames: []frame{{}}}
	r.Begin(&d.Meta)
	grammar().Run(b)
	b.finish()
	return d
}

type builder struct {
	*syntax.Reader
	*Diagram
	mentions []mention
	links    []link
	index    map[string]int // of Blocks, by id
	frames   []frame
	// stylings wait for the end, as they may name blocks that come later.
	stylings []styling
}

// frame is a composite whose end is still to come.
type frame struct {
	block int
	used  bool // it holds a statement
}

type styling struct {
	ids   syntax.Token
	class string
	style ast.Style
}

// inner returns the innermost open composite, and notes that it holds a statement.
func (b *builder) inner() int {
	f := &b.frames[len(b.frames)-1]
	f.used = true
	return f.block
}

func (b *builder) add(block Block) int {
	b.AddNodes(max(1, block.Cells))
	i := len(b.Blocks)
	block.Parent = b.inner()
	if block.ID == "" {
		block.ID, block.Span = "id-"+strconv.Itoa(i), b.Statement()
	}
	b.Blocks = append(b.Blocks, block)
	b.Blocks[block.Parent].Children = append(b.Blocks[block.Parent].Children, i)
	return i
}

// cells returns the number after a colon. Each cell counts as a node.
func (b *builder) cells(number string) int {
	if number == "" {
		return 1
	}
	n, _ := strconv.Atoi(number) // out of range, it is the greatest int
	return min(n, b.Limits.Nodes+1)
}

// declare returns the block that a mention names, which it adds if it is new.
func (b *builder) declare(m *mention) int {
	b.inner()
	i, known := b.index[m.ID]
	if !known {
		if strings.HasPrefix(m.ID, "%%") {
			b.Warnf(m.Span, "comment-read-as-blocks", "a comment needs a line of its own; here its words are drawn as blocks").
				Suggest("move the comment to its own line", ast.Span{Start: m.Span.Start, End: m.Span.Start}, "\n")
		}
		if m.ID == "title" && !m.labelled && b.LineAt(m.Span.Start).Span.Start == m.Span.Start && b.LineEnd() > m.Span.End+1 && len(b.links) == 0 {
			uml.ExplainTitle(b.Reader, b.LineAt(m.Span.Start), b.Warnf(m.Span, "title-statement", "the words of this title are drawn as blocks"))
		}
		b.index[m.ID] = len(b.Blocks)
		return b.add(m.Block)
	}
	if block := &b.Blocks[i]; m.labelled {
		if old := block.Label.Value; old != "" && old != block.ID && old != m.Label.Value {
			b.Warnf(m.Label.Span, "label-replaced", "%s already has the label %s, which this one replaces", syntax.Excerpt(m.ID), syntax.Excerpt(old))
		}
		if block.Label = m.Label; block.Kind != Composite {
			block.Kind, block.Shape, block.Points = m.Kind, m.Shape, m.Points
		}
	}
	return i
}

func (b *builder) chain(*chainStatement) {
	if len(b.links) > 0 {
		b.mentions[0].Cells = 1 // as in Mermaid
	}
	from := b.declare(&b.mentions[0])
	b.AddEdges(len(b.links))
	for i, l := range b.links {
		m := &b.mentions[i+1]
		to := b.declare(m)
		b.Edges = append(b.Edges, Edge{Span: b.mentions[i].Span.To(m.Span), From: from, To: to, Arrow: l.Arrow, Label: l.label})
		from = to
	}
}

func (b *builder) named(*namedStatement) {
	b.chain(nil)
	m := &b.mentions[0]
	block := &b.Blocks[b.index[m.ID]]
	if block.Kind != Composite && !m.labelled && block.Label.Value == block.ID {
		block.Label = ast.Text{}
	}
	block.Kind = Composite
	b.open(b.index[m.ID])
}

func (b *builder) unnamed(*unnamedStatement) { b.open(b.add(Block{Kind: Composite, Cells: 1})) }

// open starts a composite, which may be one that was declared anywhere before.
func (b *builder) open(block int) {
	b.frames = append(b.frames, frame{block: block})
	depth := 0
	for ; block > 0; block = b.Blocks[block].Parent {
		depth++
	}
	b.Nest(max(depth, len(b.frames)-1))
}

func (b *builder) end(*endStatement) {
	at, last := b.Statement(), len(b.frames)-1
	if last == 0 {
		d := b.Errorf(at, "stray-end", "there is no open block for this end to close")
		if d.Suggest("remove the end", b.WholeLine(at), ""); strings.Contains(b.Text[:at.Start], "subgraph ") {
			start := strings.Index(b.Text, "subgraph ")
			d.Suggest("open the block with block:", ast.Span{Start: start, End: start + len("subgraph ")}, "block:")
		}
		return
	}
	if !b.frames[last].used && !b.Failed() {
		b.Errorf(at, "empty-block", "a block must hold something before its end").Suggest("put a space in it", at, "space end")
	}
	b.frames = b.frames[:last]
}

func (b *builder) space(s *spaceStatement) { b.add(Block{Kind: Space, Cells: b.cells(s.Cells.Value)}) }

func (b *builder) columns(s *columnsStatement) { b.Blocks[b.inner()].Columns = b.cells(s.Count.Value) }

func (b *builder) classDef(s *syntax.ClassDefStatement) {
	b.inner()
	b.ClassDefs.Define(s.Names.Value, ast.ParseStyle(s.CSS.Value))
}

func (b *builder) class(s *syntax.ClassStatement) {
	b.inner()
	b.stylings = append(b.stylings, styling{ids: s.IDs, class: strings.TrimRight(s.Names.Value, "; ")})
}

func (b *builder) style(s *syntax.StyleStatement) {
	b.inner()
	b.stylings = append(b.stylings, styling{ids: s.IDs, style: ast.Style{}.With(ast.ParseStyle(s.CSS.Value))})
}

func (b *builder) finish() {
	if !b.frames[0].used && !b.Failed() {
		b.Errorf(b.Header.Span, "empty", "a block diagram needs at least one block")
	}
	for _, f := range slices.Backward(b.frames[1:]) {
		uml.Unclosed(b.Reader, b.Blocks[f.block].Span, "end", len(b.Text))
	}
	for _, s := range b.stylings {
		for _, id := range syntax.Names(s.ids) {
			switch i, known := b.index[id.Value]; {
			case !known:
				b.Warnf(id.Span, "unknown-id", "no block is called %s, so this does nothing", syntax.Excerpt(id.Value))
			case s.style == nil:
				b.Blocks[i].AddClass(s.class)
			default:
				b.Blocks[i].Style = s.style
			}
		}
	}
}
