package usecase

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/figure"
	"github.com/undine/undine/parser/internal/syntax"
)

// find returns the index of the element with this id, or reports that there is none.
func (b *builder) find(id string, at ast.Span) (int, bool) {
	i, known := b.index[id]
	if !known {
		b.Errorf(at, "unknown-id", "nothing in this diagram is called %s", syntax.Excerpt(id))
	}
	return i, known
}

func (b *builder) note(s *noteStatement) {
	if !b.topLevel() || !b.AddNodes(1) {
		return
	}
	span, at := b.Statement(), syntax.SpanOf(s.On)
	b.later = append(b.later, func() {
		if i, known := b.find(s.On.Value, at); known && b.Elements[i].Kind > Actor {
			b.Errorf(at, "bad-note", "a note is for an actor or a use case, and this is %s", kindNames[b.Elements[i].Kind])
		} else if known {
			b.Notes = append(b.Notes, Note{Span: span, On: i, Text: syntax.TextOf(s.Text)})
		}
	})
}

// restyle changes each of the elements and relations in a list, once all are known.
func (b *builder) restyle(ids syntax.Token, change func(*ast.Styling)) {
	if !b.topLevel() {
		return
	}
	b.later = append(b.later, func() {
		for _, id := range syntax.Names(ids) {
			if i, named := b.edges[id.Value]; named {
				change(&b.Relations[i].Styling)
			} else if i, known := b.find(id.Value, id.Span); known {
				change(&b.Elements[i].Styling)
			}
		}
	})
}

func (b *builder) class(s *syntax.ClassStatement) {
	var all ast.Styling
	for _, name := range syntax.Names(s.Names) {
		all.AddClass(name.Value)
	}
	b.restyle(s.IDs, func(styling *ast.Styling) { styling.AddClass(all.Classes...) })
}

func (b *builder) style(s *syntax.StyleStatement) {
	if strings.Contains(s.IDs.Value, ",") {
		b.Errorf(syntax.SpanOf(s.IDs), "bad-style", "a style statement is for one element; give several a class")
	}
	style := declarations(s.CSS)
	b.restyle(s.IDs, func(styling *ast.Styling) { styling.Style = styling.Style.With(style) })
}

func declarations(css syntax.Token) ast.Style {
	return ast.ParseStyle(strings.ReplaceAll(css.Value, `\,`, ","))
}

// configure applies a statement that is only a name and its settings.
func (b *builder) configure(it *item) {
	id := idOf(it.Name)
	if _, named := b.edges[id]; !named {
		if i, known := b.find(id, syntax.SpanOf(it.Name)); known {
			b.apply(&b.Elements[i], it.Settings)
		}
		return
	}
	for _, s := range it.Settings {
		key, value := syntax.TextOf(s.Key).Value, syntax.TextOf(s.Value).Value
		if known := key == "animate" && s.Value.Type == syntax.Keyword || key == "animation" && (value == "fast" || value == "slow"); !known {
			b.Errorf(syntax.SpanOf(s.Key), "bad-setting", "a relation takes animate: true or false, and animation: fast or slow")
		}
	}
}

var settingsOf = [...]string{
	UseCase:  "takes only business: true or false",
	Actor:    "takes type: normal, hollow or awesome, an icon, and business: true or false",
	Boundary: "takes only type: rect or package",
	Table:    "takes no settings",
}

func (b *builder) apply(e *Element, settings []setting) {
	for _, s := range settings {
		switch key, value := syntax.TextOf(s.Key).Value, syntax.TextOf(s.Value).Value; {
		case key == "business" && e.Kind <= Actor && s.Value.Type == syntax.Keyword:
			e.Business = value == "true"
		case key == "icon" && e.Kind == Actor:
			e.Icon = value
		case key == "type" && e.Kind == Actor && (value == "normal" || value == "hollow" || value == "awesome"),
			key == "type" && e.Kind == Boundary && (value == "rect" || value == "package"):
			e.Type = value
		default:
			b.Errorf(syntax.SpanOf(s.Key).To(syntax.SpanOf(s.Value)), "bad-setting", "%s %s", kindNames[e.Kind], settingsOf[e.Kind])
		}
	}
}

// finish makes the checks that need the whole diagram.
func (b *builder) finish() {
	if b.inside != Outside {
		b.Errorf(b.Elements[b.inside].Span, "unclosed-block", `this system boundary is never closed with "end"`)
	}
	if b.Failed() {
		return
	}
	for _, resolve := range b.later {
		resolve()
	}
	for i := range b.Elements {
		switch e := &b.Elements[i]; {
		case e.Icon != "" && (e.Business || e.Type == "hollow" || e.Type == "awesome"):
			b.Errorf(e.Span, "bad-setting", "an actor with an icon has no other type, and is not a business actor")
		case e.Business && (e.Type == "awesome" || e.Type == "rect"):
			b.Errorf(e.Span, "bad-setting", "only a normal or hollow actor, or a use case in round brackets, can be a business element")
		}
	}
	for i := range b.Relations {
		if fault := b.fault(&b.Relations[i]); fault != "" {
			b.Errorf(b.Relations[i].Span, "bad-relation", "%s", fault)
		}
	}
}

// fault says what is wrong with a relation, or returns "".
func (b *builder) fault(r *Relation) string {
	from, to := b.Elements[r.From].Kind, b.Elements[r.To].Kind
	switch _, taken := b.index[r.ID]; {
	case taken && r.ID != "":
		return "this relation's id is also that of an element"
	case from == Boundary || to == Boundary:
		return "a relation cannot end at a system boundary"
	case (r.Meaning == Include || r.Meaning == Extend) && (from != UseCase || to != UseCase):
		return "include and extend join two use cases"
	case r.Meaning == Generalization && (from != to || from == Table):
		return "--|> joins two actors or two use cases"
	case (from == Table || to == Table) && max(r.Head, r.Tail) > figure.Point:
		return "a JSON table is joined only by -->, <-- or --"
	}
	return ""
}
