package syntax

// Outline turns the indentation of successive lines into a tree. Items are
// known by the caller's own numbers. The zero Outline is empty.
type Outline struct{ open []outlineLevel }

type outlineLevel struct{ indent, item int }

// Parent returns the item that a line with this indent belongs to: the latest
// open one that is indented less, or -1. It closes all that are not.
func (o *Outline) Parent(indent int) int {
	for n := len(o.open); n > 0; n-- {
		if o.open[n-1].indent < indent {
			return o.open[n-1].item
		}
		o.open = o.open[:n-1]
	}
	return -1
}

// Open lets an item take children. It follows the call of Parent for that item.
func (o *Outline) Open(indent, item int) { o.open = append(o.open, outlineLevel{indent, item}) }

// Depth returns how many items are open, for Reader.Nest.
func (o *Outline) Depth() int { return len(o.open) }
