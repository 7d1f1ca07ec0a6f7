package canvas

import (
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/parser/ast"
)

// Verbatim sets data, in which not even an entity means anything, wrapped at maxWidth.
func (c *Canvas) Verbatim(text string, font label.Font, maxWidth float64) label.Block {
	if strings.Contains(text, ";") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "#", "#35;"), "&", "#38;")
	}
	return c.Set(ast.Text{Value: text}, label.Options{Font: font, MaxWidth: maxWidth, Literal: true})
}
