package wardley

import (
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

func (b *builder) resolve() {
	declared, idBytes := len(b.Components), 0
	for _, p := range b.pipelines {
		if idBytes += len(p.name.Value) * len(p.forms); b.Within(idBytes, b.Limits.SourceBytes, "bytes of names in pipelines") {
			b.resolvePipeline(p)
		}
	}
	// A form in a pipeline also goes by its own name, if that is free.
	for i := declared; i < len(b.Components); i++ {
		if _, taken := b.byID[b.Components[i].Text.Value]; !taken {
			b.byID[b.Components[i].Text.Value] = i
		}
	}
	for i := range b.moves {
		if c, ok := b.find(b.moves[i].Text); ok {
			b.Components[c].Target = &b.moves[i].Evolution
		}
	}
	b.Links = make([]Link, 0, len(b.links))
	for _, l := range b.links {
		from, knownFrom := b.find(l.from)
		to, knownTo := b.find(l.to)
		switch l.From, l.To = from, to; {
		case !knownFrom || !knownTo:
		case from == to:
			b.Warnf(l.Span, "self-link", "a link from a component to itself is not drawn")
		default:
			b.Links = append(b.Links, l.Link)
		}
	}
}

func (b *builder) resolvePipeline(p *pipeline) {
	parent, known := b.byID[p.name.Value]
	if !known {
		b.Errorf(p.name.Span, "unknown-id", "a pipeline is named after a component, and none is called %s", syntax.Excerpt(p.name.Value))
		return
	}
	for _, c := range p.forms {
		c.ID, c.Visibility = p.name.Value+"_"+c.ID, b.Components[parent].Visibility
		i := b.add(c)
		b.Components[parent].Pipeline = append(b.Components[parent].Pipeline, i)
	}
}

func (b *builder) find(name ast.Text) (int, bool) {
	i, known := b.byID[name.Value]
	if !known {
		b.Warnf(name.Span, "unknown-id", "no component is called %s, so this statement draws nothing", syntax.Excerpt(name.Value))
	}
	return i, known
}
