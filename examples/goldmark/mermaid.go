// Package mermaid is an extension for goldmark v2 that turns Mermaid fences into inline SVG.
package mermaid

import (
	"bytes"
	"context"
	"fmt"
	stdhtml "html"
	"io"
	"strings"
	"time"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/renderer"
	"github.com/yuin/goldmark/v2/renderer/html"

	"github.com/undine/undine"
)

// timeout bounds the time for one diagram, since goldmark passes no context.
const timeout = 10 * time.Second

// Extension draws each mermaid fence as an svg element in a div of class "diagram".
// A bad diagram stays a code block, after its errors in a pre of class "diagram-error".
// Both are safe for Markdown that anyone may write.
type Extension struct{ Options []undine.Option }

// RendererOptions implements [html.Extension].
func (e Extension) RendererOptions(*html.Config) []html.Option {
	return []html.Option{html.WithNodeRendererDecorator(ast.KindCodeBlock, e.decorate)}
}

// decorate leaves other code blocks to the next renderer, which may be a highlighter.
func (e Extension) decorate(next html.NodeRenderer) html.NodeRenderer {
	return html.NodeRendererFunc(func(w io.Writer, source []byte, node ast.Node, entering bool, rc renderer.Context) (ast.WalkStatus, error) {
		block := node.(*ast.CodeBlock)
		if language, _ := block.Language(source); !strings.EqualFold(language, "mermaid") {
			return next.Render(w, source, node, entering, rc)
		}
		if !entering {
			return ast.WalkContinue, nil
		}
		return ast.WalkContinue, e.draw(w, block.Value.Str(source))
	})
}

func (e Extension) draw(w io.Writer, diagram string) (err error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var picture bytes.Buffer
	if fault := undine.Render(ctx, &picture, diagram, e.Options...); fault != nil {
		_, err = fmt.Fprintf(w, "<pre class=\"diagram-error\">%s</pre>\n<pre><code>%s</code></pre>\n",
			stdhtml.EscapeString(fault.Error()), stdhtml.EscapeString(diagram))
	} else {
		_, err = fmt.Fprintf(w, "<div class=\"diagram\">%s</div>\n", &picture)
	}
	return err
}
