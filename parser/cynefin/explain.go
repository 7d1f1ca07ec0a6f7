package cynefin

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// explain suggests the domain, transition or item that a faulty statement stands for.
func (b *builder) explain(misfit syntax.Token, d *ast.Diagnostic) {
	syntax.ExplainQuote(misfit, d)
	span := b.Statement()
	line := b.Text[span.Start:span.End]
	mended := ""
	switch from, rest := cutDomain(line); {
	case from != "" && strings.Trim(rest, " \t:：;->") == "":
		mended = from
	case from != "":
		mended = mendTransition(from, rest)
	}
	if mended == "" && b.open != nil && !strings.Contains(line, "->") {
		mended = syntax.Requote(strings.TrimRight(strings.TrimLeft(line, "-* "), ",;"))
	}
	if mended != "" && mended != line {
		d.Suggest("write it as "+syntax.Excerpt(mended), span, mended)
	}
}

// cutDomain parts text into the name of a domain, in any case, and the rest.
func cutDomain(text string) (name, rest string) {
	rest = strings.TrimLeftFunc(text, syntax.IsWordRune)
	if name = strings.ToLower(text[:len(text)-len(rest)]); !slices.Contains(names, name) {
		return "", text
	}
	return name, rest
}

func mendTransition(from, rest string) string {
	to, label := cutDomain(strings.TrimLeft(rest, " \t-=.>→–—"))
	if to == "" {
		return ""
	}
	if label = strings.Trim(strings.TrimSuffix(label, "-->"), " \t:：;"); label != "" {
		label = " : " + syntax.Requote(label)
	}
	return from + " --> " + to + label
}
