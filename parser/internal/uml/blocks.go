package uml

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// LongestPrefix bounds the name of a block, which the ids of what it holds repeat.
const LongestPrefix = 1024

// Blocks is the stack of the blocks that are open, each with a value.
type Blocks[T any] struct {
	open []block[T]
	// suspect is the first block that was closed by a line indented less than its own.
	suspect ast.Span
}

type block[T any] struct {
	value  T
	opener ast.Span
	indent int
}

// Open starts a block with the current statement.
func (b *Blocks[T]) Open(r *syntax.Reader, value T) {
	indent, _ := r.Indent()
	b.open = append(b.open, block[T]{value, r.Statement(), len(indent)})
	r.Nest(len(b.open))
}

// Top returns the value of the innermost block, or nil if none is open.
func (b *Blocks[T]) Top() *T { return b.at(len(b.open) - 1) }

// Outer returns the value of the block around the innermost, or nil.
func (b *Blocks[T]) Outer() *T { return b.at(len(b.open) - 2) }

func (b *Blocks[T]) at(depth int) *T {
	if depth < 0 {
		return nil
	}
	return &b.open[depth].value
}

// Close ends the innermost block with the current statement, which is an error if none is open.
func (b *Blocks[T]) Close(r *syntax.Reader) {
	if len(b.open) == 0 {
		StrayCloser(r)
		return
	}
	last := b.open[len(b.open)-1]
	if indent, first := r.Indent(); first && len(indent) < last.indent && b.suspect == (ast.Span{}) {
		b.suspect = last.opener
	}
	b.open = b.open[:len(b.open)-1]
}

// RequireContent reports the innermost block if nothing stands between its opener and the current statement.
func (b *Blocks[T]) RequireContent(r *syntax.Reader, message string) {
	if n := len(b.open); n > 0 && strings.TrimLeft(r.Text[b.open[n-1].opener.End:r.Statement().Start], " \t\n") == "" {
		r.Errorf(b.open[n-1].opener, "empty-block", "%s", message)
	}
}

// Finish reports the blocks that were never closed with closer.
func (b *Blocks[T]) Finish(r *syntax.Reader, closer string) {
	if len(b.open) == 0 || r.Stopped() {
		return
	}
	opener := b.open[len(b.open)-1].opener
	if b.suspect.Start > opener.Start {
		opener = b.suspect
	}
	Unclosed(r, opener, closer, len(r.Text))
}

// Unclosed reports a block that should have been closed by the offset limit.
func Unclosed(r *syntax.Reader, opener ast.Span, closer string, limit int) {
	ExplainUnclosed(r, r.Errorf(opener, "", ""), opener, closer, limit)
}

// ExplainUnclosed makes d the error of a block that should have been closed by
// the offset limit. It suggests closing it where its lines stop being indented.
func ExplainUnclosed(r *syntax.Reader, d *ast.Diagnostic, opener ast.Span, closer string, limit int) {
	first := r.LineAt(opener.Start)
	end, indented := first.Span.End, false
	var wrong ast.Span // a closer of another type
	for at := end; at < limit; {
		next := strings.IndexFunc(r.Text[at:limit], func(c rune) bool { return c > ' ' })
		if next < 0 {
			break
		}
		line := r.LineAt(at + next)
		deeper := len(line.Indent) > len(first.Indent)
		if word, _, _ := strings.Cut(strings.ToLower(line.Text), " "); word == "end" && !deeper && line.Text != closer && strings.Count(line.Text, " ") < 2 {
			wrong = line.Span
			break
		}
		if indented && !deeper {
			break
		}
		indented = indented || deeper && end == first.Span.End
		end, at = line.Span.End, max(line.Span.End, at+next+1)
	}
	d.Span, d.Statement, d.Position = opener, opener, r.Meta.Lines.Position(opener.Start)
	syntax.Reword(d, "unclosed-block", "this block is never closed with "+closer)
	if wrong.End > 0 {
		d.Suggest("close the block with "+closer, wrong, closer)
		return
	}
	d.Suggest("close the block", ast.Span{Start: end, End: end}, "\n"+first.Indent+closer)
}

// StrayCloser reports that the current statement closes a block, though none is open.
func StrayCloser(r *syntax.Reader) {
	closer := r.Statement()
	explained := r.Failed() // the statement that opens the block may be the faulty one
	d := r.Errorf(closer, "stray-end", "there is nothing for this %s to close", syntax.Excerpt(r.Text[closer.Start:closer.End]))
	if !explained {
		d.Suggest("remove it", closer, "")
	}
}
