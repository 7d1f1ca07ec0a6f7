package mermaid_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"

	"github.com/undine/undine"
	mermaid "github.com/undine/undine/examples/goldmark"
	"github.com/undine/undine/theme"
)

func Example() {
	source := []byte("```mermaid\nflowchart LR\n  draft --> review\n```\n")
	var page strings.Builder
	if err := html.New(html.WithExtensions(mermaid.Extension{})).Render(&page, source, parser.New().Parse(source)); err != nil {
		panic(err)
	}
	fmt.Println(page.String()[:25])
	// Output: <div class="diagram"><svg
}

func TestExtension(t *testing.T) {
	dark, _ := theme.Named("dark")
	converter := html.New(html.WithExtensions(mermaid.Extension{Options: []undine.Option{undine.WithTheme(dark)}}))
	for _, c := range []struct{ name, markdown, want string }{
		{"in a list in a quote", "> - ~~~Mermaid title\n>   pie\n>   \"tea\": 1\n>   ~~~\n", "</svg>\n</div>\n</li>"},
		{"options", "```mermaid\ninfo\n```", `fill="#161922"`},
		{"other code", "```go\na < b\n```", "<pre><code class=\"language-go\">a &lt; b\n</code></pre>\n"},
		{"indented code", "    mermaid\n", "<pre><code>mermaid\n</code></pre>\n"},
		{"bad diagram", "```mermaid\n<script>\n```", "</pre>\n<pre><code>&lt;script&gt;\n</code></pre>\n"},
		{"hostile label", "```mermaid\ngraph LR\na[\"#lt;script#gt;\"]\nclick a \"javascript:alert(1)\"\n```", "&lt;script&gt;"},
	} {
		var page strings.Builder
		source := []byte(c.markdown)
		err := converter.Render(&page, source, parser.New().Parse(source))
		if got := page.String(); err != nil || !strings.Contains(got, c.want) || strings.Contains(got, "<script") || strings.Contains(got, "javascript:") {
			t.Errorf("%s: got %v and\n%s\nwant %q in it, and no script", c.name, err, got, c.want)
		}
	}
}
