package fence

import (
	md "github.com/yuin/goldmark/v2/ast"
	mdparser "github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// deepest bounds the nesting of blocks, since every line visits each one that is
// open. A list and its item count as two.
const deepest = 40

// tooDeep reports whether the blocks in parent are past that bound.
func tooDeep(parent md.Node) bool {
	depth := 0
	for ; parent.Parent() != nil; parent = parent.Parent() {
		depth++
	}
	return depth > deepest
}

// shallow opens no block that is too deep, so that everything there is a paragraph or buried.
type shallow struct{ mdparser.BlockParser }

func (s shallow) Open(parent md.Node, reader text.Reader, pc mdparser.Context) (md.Node, mdparser.State) {
	if tooDeep(parent) {
		return nil, mdparser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, pc)
}

// paragraphs also takes the indented lines that a shallow parser of code leaves.
type paragraphs struct{ mdparser.BlockParser }

func (paragraphs) CanAcceptIndentedLine() bool { return true }

// buried makes an empty fence of each line that is too deep and may open or close one.
type buried struct{}

func (buried) Open(parent md.Node, reader text.Reader, _ mdparser.Context) (md.Node, mdparser.State) {
	var o opening
	line, segment := reader.PeekLine()
	if o.scan(line); o.marks < len("```") || !tooDeep(parent) {
		return nil, mdparser.NoChildren
	}
	var info text.SingleLineValue
	if o.named() {
		language := segment.Start - segment.Padding + o.scanned - o.letters
		info = text.NewSingleLineValueFromIndex(text.NewIndex(language, segment.TrimRightSpace(reader.Source()).Stop), reader.Decoder())
	}
	reader.AdvanceToEOL()
	return md.NewCodeBlock(md.CodeBlockKindFenced, text.Lines{}, md.WithCodeBlockInfo(info)), mdparser.NoChildren
}

func (buried) Continue(md.Node, text.Reader, mdparser.Context) mdparser.State { return mdparser.Close }
func (buried) Close(md.Node, text.Reader, mdparser.Context)                   {}
func (buried) Trigger() []byte                                                { return nil }
func (buried) CanInterruptParagraph() bool                                    { return true }
func (buried) CanAcceptIndentedLine() bool                                    { return true }
