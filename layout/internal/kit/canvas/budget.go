package canvas

import (
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// textPerSourceByte bounds the text of a drawing, as a multiple of the limit on
// its source. A layout may set a label a few times, to try several widths.
const textPerSourceByte = 8

// halt is what a canvas panics with to leave a layout, which thus need not
// check for an error after every label.
type halt struct{ err error }

// Run calls draw, and cuts it short if the context ends or if the drawing
// repeats its text out of all proportion, as with a long name on every row.
func (c *Canvas) Run(draw func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			h, ours := fault.(halt)
			if !ours {
				panic(fault)
			}
			err = h.err
		}
	}()
	if err := draw(); err != nil {
		return err
	}
	for _, item := range c.Items {
		if g, ok := item.(*scene.Group); ok {
			c.Spend(len(g.From) + len(g.To) + len(g.Link) + len(g.Tooltip))
		}
	}
	return c.Context.Err()
}

// Spend counts bytes of text that go into the drawing, and leaves the layout
// if they are too many or the context has ended.
func (c *Canvas) Spend(bytes int) {
	if err := c.Context.Err(); err != nil {
		panic(halt{err})
	}
	c.spent += int64(bytes)
	if c.spent/textPerSourceByte > int64(max(c.Limits.SourceBytes, leastText)) {
		panic(halt{&ast.LimitError{Limit: "bytes of labels and ids in the drawing", Max: textPerSourceByte * max(c.Limits.SourceBytes, leastText)}})
	}
}

// leastText keeps a host's low limit on the source from refusing ordinary diagrams.
const leastText = 1 << 20
