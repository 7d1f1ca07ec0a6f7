package sequence

import "strings"

// newLine returns a line ending as the source has them, and the indentation of
// the statement at an offset.
func (b *builder) newLine(statement int) string {
	before := strings.TrimRight(b.Text[:statement], " \t")
	if strings.HasSuffix(b.Source[:len(before)], "\r\n") {
		return "\r\n" + b.Text[len(before):statement]
	}
	return "\n" + b.Text[len(before):statement]
}

// lastTextEnd returns the end of the last statement.
func (b *builder) lastTextEnd() int { return len(strings.TrimRight(b.Text, " \t\n")) }
