package c4

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/uml"
)

// macro is what the name of a classic statement says.
type macro struct {
	// slots names the arguments in their order.
	slots []string
	// Element, if it has a Kind, is the start of the element that the macro makes.
	Element
	relation Relation
}

var (
	systemSlots        = []string{"id", "label", "descr", "sprite", "tags", "link"}
	containerSlots     = []string{"id", "label", "techn", "descr", "sprite", "tags", "link"}
	nodeSlots          = []string{"id", "label", "type", "descr", "sprite", "tags", "link"}
	boundarySlots      = []string{"id", "label", "type", "tags", "link"}
	typedBoundarySlots = []string{"id", "label", "tags", "link"}
	relationSlots      = []string{"index", "from", "to", "label", "techn", "descr", "sprite", "tags", "link"}
	elementStyleSlots  = []string{"id", "bgColor", "fontColor", "borderColor", "shadowing", "shape", "sprite", "techn"}
	relationStyleSlots = []string{"from", "to", "textColor", "lineColor"}
)

func macroNamed(name string) (macro, bool) {
	relation := func(toward ast.Direction) (macro, bool) {
		r := Relation{Toward: toward, AtFrom: name == "BiRel" || name == "Rel_Back", AtTo: name != "Rel_Back"}
		return macro{slots: relationSlots[1:], relation: r}, true
	}
	switch name {
	case "Rel", "BiRel", "Rel_Back":
		return relation(ast.Unset)
	case "Rel_U", "Rel_Up":
		return relation(ast.BottomUp)
	case "Rel_D", "Rel_Down":
		return relation(ast.TopDown)
	case "Rel_L", "Rel_Left":
		return relation(ast.RightLeft)
	case "Rel_R", "Rel_Right":
		return relation(ast.LeftRight)
	case "RelIndex":
		return macro{slots: relationSlots, relation: Relation{AtTo: true}}, true
	case "Boundary":
		return macro{slots: boundarySlots, Element: Element{Kind: Group, Boundary: true}}, true
	case "Enterprise_Boundary", "System_Boundary", "Container_Boundary":
		kind := ast.Text{Value: strings.TrimSuffix(name, "_Boundary")}
		return macro{slots: typedBoundarySlots, Element: Element{Kind: Group, Boundary: true, Technology: kind}}, true
	case "Deployment_Node", "Node", "Node_L", "Node_R":
		return macro{slots: nodeSlots, Element: Element{Kind: Node, Boundary: true}}, true
	case "UpdateElementStyle":
		return macro{slots: elementStyleSlots}, true
	case "UpdateRelStyle":
		return macro{slots: relationStyleSlots}, true
	case "UpdateLayoutConfig":
		return macro{}, true
	}
	return elementMacro(name)
}

// elementMacro reads such a name as ContainerDb_Ext.
func elementMacro(name string) (m macro, known bool) {
	name, m.External = strings.CutSuffix(name, "_Ext")
	if base, ok := strings.CutSuffix(name, "Db"); ok {
		name, m.Form = base, Database
	} else if base, ok := strings.CutSuffix(name, "Queue"); ok {
		name, m.Form = base, Queue
	}
	switch name {
	case "Person":
		m.Kind, m.slots = Person, systemSlots
		return m, m.Form == Box
	case "System":
		m.Kind, m.slots = System, systemSlots
	case "Container":
		m.Kind, m.slots = Container, containerSlots
	case "Component":
		m.Kind, m.slots = Component, containerSlots
	}
	return m, m.Kind != ""
}

// macroLike returns the macro that a name was meant for, or "".
func macroLike(name string) string {
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	names := []string{"Rel", "BiRel", "Boundary", "Enterprise_Boundary", "Deployment_Node", "UpdateElementStyle", "UpdateRelStyle"}
	for _, base := range [...]string{"Person", "System", "Container", "Component"} {
		for _, suffix := range [...]string{"", "_Ext", "Db", "Db_Ext", "Queue", "Queue_Ext", "_Boundary"} {
			names = append(names, base+suffix)
		}
	}
	for _, candidate := range names {
		if _, known := macroNamed(candidate); known && plain(candidate) == plain(name) {
			return candidate
		}
	}
	switch before, _, _ := strings.Cut(name, "_"); before {
	case "Rel", "BiRel":
		return before
	case "Component":
		return "Boundary"
	}
	return ""
}

// call is a macro with its arguments.
type call struct {
	name      string
	slots     []string
	arguments []syntax.Token
}

// get returns an argument, given by $name or by its place.
func (c call) get(name string) (text ast.Text) {
	place := slices.Index(c.slots, name)
	for i, position := 0, 0; i < len(c.arguments); i, position = i+1, position+1 {
		if argument := c.arguments[i]; argument.Type != syntax.Data {
			if position == place {
				text = syntax.TextOf(argument)
			}
		} else if i++; argument.Value == name && i < len(c.arguments) {
			return syntax.TextOf(c.arguments[i])
		}
	}
	if n := len(text.Value); n > 1 && text.Value[0] == '`' && text.Value[n-1] == '`' {
		text.Value, text.Markdown = text.Value[1:n-1], true
	}
	return text
}

func (b *builder) macro(s *macroStatement) {
	m, _ := macroNamed(s.Name.Value)
	c := call{s.Name.Value, m.slots, s.Arguments}
	switch {
	case m.Boundary && !syntax.Has(s.Open):
		d := b.Errorf(b.Statement(), "missing-block", "%s is a boundary, so a { must follow, and then what it holds", c.name)
		if uml.SuggestBrace(b.Reader, b.LineAt(d.Span.Start), d) {
			b.blocks.Open(b.Reader, Root)
		}
	case !m.Boundary && syntax.Has(s.Open):
		d := b.Errorf(syntax.SpanOf(s.Open), "not-a-boundary", "only a boundary can hold other elements, and %s is not one", c.name)
		if _, known := macroNamed(c.name + "_Boundary"); known && len(s.Arguments) <= 2 {
			d.Suggest("make it a boundary", syntax.SpanOf(s.Name), c.name+"_Boundary")
		} else if m.Kind != "" {
			d.Suggest("make it a boundary", syntax.SpanOf(s.Name), "Deployment_Node")
		}
	case m.Kind != "":
		b.element(m.Element, c)
	case strings.HasPrefix(c.name, "Update"):
		c.arguments = slices.Clone(c.arguments)
		b.updates = append(b.updates, c)
	case !c.has("label"):
		b.warnOfShortRelation(c)
	default:
		r := m.relation
		r.Label, r.Technology, r.Description, r.Link.URL = c.get("label"), c.get("techn"), c.get("descr"), c.get("link").Value
		if b.diagram.View == "dynamic" {
			r.Step = strconv.Itoa(len(b.diagram.Relations) + 1)
		}
		b.relate(r, c.get("from"), c.get("to"))
	}
}

// has reports whether there are enough arguments to reach a slot.
func (c call) has(name string) bool { return len(c.arguments) > slices.Index(c.slots, name) }

// warnOfShortRelation handles a relation with no label, which Mermaid passes over.
func (b *builder) warnOfShortRelation(c call) {
	d := b.Warnf(b.Statement(), "ignored-statement", `a relation needs two ends and a label, as in Rel(a, b, "Uses"), so this one is not drawn`)
	if _, known := b.ids[c.get("to").Value]; known {
		end := b.Statement().End - len(")")
		d.Suggest("give it an empty label", ast.Span{Start: end, End: end}, `, ""`)
	}
}

func (b *builder) element(e Element, c call) {
	id := c.get("id")
	e.ID, e.Label, e.Description, e.Link.URL = id.Value, c.get("label"), c.get("descr"), c.get("link").Value
	e.Technology = cmp.Or(c.get("techn"), c.get("type"), e.Technology)
	e.Classes = uml.ClassNames(c.get("tags").Value)
	i, known := b.ids[e.ID]
	if !known || b.diagram.Elements[i].Boundary != e.Boundary {
		b.add(e, e.Boundary)
		return
	}
	old := &b.diagram.Elements[i]
	if old.Label.Value != e.Label.Value || old.Description.Value != e.Description.Value {
		b.Warnf(id.Span, "duplicate-id", "%s is already defined, and its earlier text is not drawn", syntax.Excerpt(e.ID))
	}
	e.Parent, e.Span = old.Parent, b.Statement()
	if *old = e; e.Boundary {
		*b.blocks.Top() = i
	}
}

type colorArgument struct{ argument, property string }

var (
	elementColors  = []colorArgument{{"bgColor", "fill"}, {"fontColor", "color"}, {"borderColor", "stroke"}}
	relationColors = []colorArgument{{"textColor", "color"}, {"lineColor", "stroke"}}
)

func (c call) style(colors []colorArgument) (style ast.Style) {
	for _, color := range colors {
		if value := c.get(color.argument).Value; value != "" {
			style = append(style, ast.Declaration{Property: color.property, Value: value})
		}
	}
	return style
}

// update applies the Update macros. Offsets and row lengths, which are for a
// layout by rows, have no effect.
func (b *builder) update() {
	elements, relations := b.diagram.Elements, b.diagram.Relations
	between := map[[2]string]ast.Style{}
	for _, c := range b.updates {
		switch id := c.get("id"); c.name {
		case "UpdateRelStyle":
			ends := [2]string{c.get("from").Value, c.get("to").Value}
			between[ends] = between[ends].With(c.style(relationColors))
		case "UpdateElementStyle":
			if i, known := b.ids[id.Value]; known {
				elements[i].Style = elements[i].Style.With(c.style(elementColors))
				elements[i].Technology = cmp.Or(c.get("techn"), elements[i].Technology)
				elements[i].reshape(c.get("shape").Value)
			} else {
				uml.WarnUnknown(b.Reader, id)
			}
		}
	}
	for i, r := range relations {
		relations[i].Style = between[[2]string{elements[r.From].ID, elements[r.To].ID}]
	}
}

func (e *Element) reshape(shape string) {
	switch shape {
	case "cylinder", "database", "db":
		e.Form = Database
	case "queue", "pipe":
		e.Form = Queue
	}
}
