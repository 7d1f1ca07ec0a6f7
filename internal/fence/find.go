package fence

import (
	"strings"
	"sync"

	md "github.com/yuin/goldmark/v2/ast"
	mdparser "github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/undine/undine/parser/ast"
)

const byteOrderMark = "\ufeff"

// blockParser reads the blocks of CommonMark. Nothing inside a line bears on a fence.
var blockParser = sync.OnceValue(func() mdparser.Parser {
	var parsers []util.PrioritizedValue[mdparser.BlockParser]
	for priority, p := range []mdparser.BlockParser{
		mdparser.NewSetextHeadingParser(), mdparser.NewThematicBreakParser(), shallow{mdparser.NewListParser()},
		mdparser.NewListItemParser(), shallow{mdparser.NewCodeBlockParser()}, mdparser.NewATXHeadingParser(),
		shallow{mdparser.NewFencedCodeBlockParser()}, shallow{mdparser.NewBlockquoteParser()}, shallow{mdparser.NewHTMLBlockParser()},
		buried{}, paragraphs{mdparser.NewParagraphParser()},
	} {
		parsers = append(parsers, util.Prioritized(p, priority))
	}
	return mdparser.New(mdparser.WithDefaultParsers(false), mdparser.WithBlockParsers(parsers...))
})

// parse returns the tree of a document, and the bytes that its offsets are in.
func parse(document string) (md.Node, []byte) {
	source := []byte(document)
	if strings.HasPrefix(document, byteOrderMark) {
		copy(source, "\n\n\n") // Unlike blanks, empty lines indent nothing.
	}
	// A carriage return alone ends a line too, which the library does not know.
	for at := strings.IndexByte(document, '\r'); 0 <= at && at < len(source); at++ {
		if source[at] == '\r' && !strings.HasPrefix(document[at:], "\r\n") {
			source[at] = '\n'
		}
	}
	return blockParser().Parse(source), source
}

// Block is a Mermaid fence. Its offsets are in the document.
type Block struct {
	// Source is the diagram, without the indentation and quote marks around it.
	Source string
	// Start is where the opening backticks or tildes are.
	Start int
	// Closed says that a closing fence follows, and not the end of the text or of a list or quote.
	Closed bool
	// Heading is the text of the latest heading before the block.
	Heading string
	// Markup holds the blocks of HTML since the Mermaid fence before this one.
	Markup []string
	// Err is set, and Source empty, if the block lies too deep in lists and quotes to be read.
	Err error

	document string
	language text.Index
	lines    []line
}

// line is a line of a block, with its offset in Source.
type line struct {
	text.Segment
	offset int
}

// Find returns the fences whose language is mermaid or mermaidd, in any case.
func Find(document string) []Block {
	var (
		blocks []Block
		next   Block
	)
	root, source := parse(document)
	_ = md.Walk(root, func(node md.Node, entering bool) (md.WalkStatus, error) { // Only this function could fail it.
		if !entering {
			return md.WalkContinue, nil
		}
		switch node := node.(type) {
		case *md.Heading:
			if parts := node.Source(); len(parts) > 0 {
				next.Heading = strings.TrimSpace(document[parts[0].Start:parts[0].Stop])
			}
		case *md.HTMLBlock:
			next.Markup = append(next.Markup, node.Value.Str(source))
		case *md.CodeBlock:
			if next.read(node, document, source) {
				blocks, next = append(blocks, next), Block{Heading: next.Heading}
			}
		}
		return md.WalkContinue, nil
	})
	return blocks
}

// read fills in b if node is a Mermaid fence.
func (b *Block) read(node *md.CodeBlock, document string, source []byte) bool {
	if node.Info.IsEmpty() {
		return false
	}
	info := node.Info.Index()
	language := document[info.Start:info.Stop]
	if end := strings.IndexAny(language, " \t"); end >= 0 {
		language = language[:end]
	}
	if !strings.EqualFold(language, "mermaid") && !strings.EqualFold(language, "mermaidd") {
		return false
	}
	b.document, b.language = document, text.NewIndex(info.Start, info.Start+len(language))
	start := lineStart(document, info.Start)
	b.Start = start + strings.IndexAny(document[start:], "`~")
	if tooDeep(node.Parent()) {
		b.Err = &ast.LimitError{Limit: "levels of quotes and lists around it, where a list counts as two", Max: deepest}
	}
	segments := node.Value.Segments()
	b.lines = make([]line, len(segments))
	var diagram strings.Builder
	if len(segments) > 0 {
		diagram.Grow(segments[len(segments)-1].Stop - segments[0].Start)
	}
	for i, segment := range segments {
		b.lines[i] = line{segment, diagram.Len()}
		segment.ForceNewline = false
		diagram.Write(segment.Bytes(source))
	}
	b.Source, b.Closed = diagram.String(), b.end() > b.body().End
	return true
}

// lineStart returns the start of the line that holds an offset.
func lineStart(document string, at int) int {
	if at > 0 && strings.HasPrefix(document[at-1:], "\r\n") {
		at--
	}
	return strings.LastIndexAny(document[:at], "\r\n") + 1
}

// nextLine returns the start of the line after the one that holds an offset.
func nextLine(document string, at int) int {
	i := strings.IndexAny(document[at:], "\r\n")
	switch {
	case i < 0:
		return len(document)
	case strings.HasPrefix(document[at+i:], "\r\n"):
		return at + i + len("\r\n")
	}
	return at + i + 1
}
