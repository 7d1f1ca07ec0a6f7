package fence

import (
	"bytes"
	"strings"

	md "github.com/yuin/goldmark/v2/ast"
)

// Splitter cuts a stream of Markdown into its Mermaid fences and the rest, in
// the same places as [Find] would.
type Splitter struct {
	// Prose takes the text outside the fences, as soon as it is known to be that.
	Prose func(text []byte)
	// Fence takes each whole fence, at the end of a short document that gives it
	// its lists and quotes. The fence starts at block.Start.
	Fence func(document string, block *Block)

	// context is Markdown that leaves the same blocks open as all the lines
	// before the current one; within a fence, as those up to its first.
	context []byte
	// outlined is the size of context when it was last shortened. A long line may have stayed in it.
	outlined int
	line     []byte
	passed   int // bytes of line that Prose has had
	opening  opening
	inFence  bool
	head     string // context up to the fence's language, which is all that bears on its lines
	body     []byte // of the fence, from the last byte of its first line
}

// Write takes the next piece of the stream.
func (s *Splitter) Write(piece []byte) {
	for len(piece) > 0 {
		// Only the next byte shows whether a carriage return has ended its line.
		size := bytes.IndexAny(piece, "\r\n") + 1
		if bytes.HasSuffix(s.line, []byte("\r")) && piece[0] != '\n' {
			s.endLine()
		}
		if size == 0 {
			size = len(piece)
		}
		s.line, piece = append(s.line, piece[:size]...), piece[size:]
		if !s.inFence {
			s.pass(s.opening.scan(s.line))
		}
		if s.line[len(s.line)-1] == '\n' {
			s.endLine()
		}
	}
}

// Close ends the stream, and with it any open fence.
func (s *Splitter) Close() {
	if len(s.line) > 0 {
		s.endLine()
	}
	if s.inFence {
		s.endFence(nil)
	}
}

// pass hands on the current line up to an offset.
func (s *Splitter) pass(end int) {
	if end > s.passed {
		s.Prose(s.line[s.passed:end])
		s.passed = end
	}
}

func (s *Splitter) endLine() {
	if s.inFence {
		s.fenceLine()
	} else {
		s.proseLine()
	}
	s.line, s.passed, s.opening = s.line[:0], 0, opening{}
}

func (s *Splitter) proseLine() {
	const longContext = 32 << 10
	s.context = append(s.context, s.line...)
	held, afterLanguage := len(s.line)-s.passed, 0
	// A line with a letter belongs to the last block, which is what outline needs.
	if held > 0 && s.opening.named() || len(s.context) > longContext+2*s.outlined && bytes.ContainsFunc(s.line, isLetter) {
		document := string(s.context)
		root, source := parse(document)
		var last md.Node
		s.context, last = outline(root, source, s.context[:0])
		s.outlined = len(s.context)
		var block Block
		code, isCode := last.(*md.CodeBlock)
		s.inFence = isCode && block.read(code, document, source) && block.Start == len(document)-held
		afterLanguage = len(document) - block.language.Stop
	}
	if s.inFence {
		s.head = string(s.context[:len(s.context)-afterLanguage]) + "\n"
		s.body = append(s.body[:0], s.line[len(s.line)-1])
	} else {
		s.pass(len(s.line))
	}
}

func isLetter(c rune) bool { return c >= 0x80 || 'a' <= c|0x20 && c|0x20 <= 'z' }

// fenceLine finds out whether the line is within the open fence, closes it, or
// ends the list item or quote around it.
func (s *Splitter) fenceLine() {
	document := s.head + string(s.line)
	block := &Find(document)[0]
	switch {
	case len(block.lines) > 0:
		s.body = append(s.body, s.line...)
	case closes(document, block):
		s.body = append(s.body, s.line...)
		s.endFence(nil)
		s.context = append(s.context, s.line...)
	default:
		s.endFence(s.line)
		s.pass(s.opening.scan(s.line))
		s.proseLine()
	}
}

// closes reports whether the line after an empty block is its closing fence, and not the start of something else.
func closes(document string, block *Block) bool {
	root, _ := parse(document)
	last := root
	for holdsBlocks(last) {
		last = last.LastChild()
	}
	return position(last) <= block.language.Start && strings.Contains(document[block.body().Start:], block.marker())
}

// endFence hands on the fence. The line after it, if that is known, bears only on whether it counts as closed.
func (s *Splitter) endFence(after []byte) {
	document := string(s.context[:len(s.context)-1]) + string(s.body)
	s.Fence(document, &Find(document + string(after))[0])
	s.inFence = false
}

// outline appends to out a short document that leaves the same blocks open as
// source, whose last line belongs to its last block. It also returns that block.
// The lines that open those blocks stay, and a heading stands for whatever else starts on one.
func outline(root md.Node, source, out []byte) ([]byte, md.Node) {
	start := func(at int) int { return bytes.LastIndexByte(source[:at], '\n') + 1 }
	node, end := root, 0 // end is that of the last line that was kept
	for holdsBlocks(node) {
		if node = node.LastChild(); node.Kind() == md.KindList {
			continue
		}
		from, first := position(node), node.FirstChild()
		if from >= end {
			end = from + len(firstLine(source[from:]))
		}
		switch {
		case !holdsBlocks(node) || position(first) >= end:
			out = append(out, source[start(from):end]...)
		case node.ChildCount() > 1 || first.Kind() == md.KindList && first.ChildCount() > 1:
			out = append(append(out, source[start(from):position(first)]...), "#\n"...)
		}
	}
	if end < len(source) {
		out = append(out, source[start(len(source)-1):]...)
	}
	return out, node
}

func firstLine(text []byte) []byte {
	for line := range bytes.Lines(text) {
		return line
	}
	return nil
}

func holdsBlocks(node md.Node) bool {
	kind := node.Kind()
	return node.HasChildren() && kind != md.KindParagraph && kind != md.KindHeading
}

// position returns where a block starts. A paragraph's own method forgets that once it is parsed.
func position(node md.Node) int {
	if paragraph, ok := node.(*md.Paragraph); ok {
		return paragraph.BaseBlock.Pos()
	}
	return node.Pos()
}
