package kanban

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
	"github.com/undine/undine/parser/internal/topic"
)

var grammar = sync.OnceValue(func() *syntax.Grammar[*builder] {
	return &syntax.Grammar[*builder]{
		Lex: (*builder).lex,
		Rules: []syntax.Rule[*builder]{
			syntax.On((*builder).plain, topic.PlainExample),
			syntax.On((*builder).shaped, topic.ShapedExample),
			syntax.On((*builder).icon, topic.IconExample),
			syntax.On((*builder).classes, topic.ClassExample),
			syntax.Titles[*builder](),
		},
	}
})

// Parse reads the body of a kanban board for parser.Parse, which is what hosts call.
func Parse(r *syntax.Reader) ast.Diagram {
	b := &builder{Lexer: topic.Lexer{Reader: r, HasSettings: true}, diagram: &Diagram{}, latest: &Item{}}
	r.Begin(&b.diagram.Meta)
	grammar().Run(b)
	return b.diagram
}

type builder struct {
	topic.Lexer
	diagram      *Diagram
	latest       *Item
	columnIndent int
	// missingIndent is how far the latest item stands out to the left of the columns.
	missingIndent int
}

func (b *builder) lex() {
	if !b.LexAccessibility() {
		b.Lex()
	}
}

func (b *builder) plain(*topic.PlainStatement) { b.add(b.Plain()) }

func (b *builder) shaped(*topic.ShapedStatement) { b.add(b.Shaped()) }

func (b *builder) icon(s *topic.IconStatement) { b.latest.Icon = syntax.TextOf(s.Name) }

func (b *builder) classes(s *topic.ClassStatement) { b.latest.Classes = strings.Fields(s.Names.Value) }

func (b *builder) add(node topic.Node) {
	d, indent := b.diagram, b.IndentWidth()
	b.rejectOutdented()
	if len(d.Columns) == 0 {
		b.columnIndent = indent
	}
	if indent < b.columnIndent && b.itemFollows() && b.RejectForeign() || !b.AddNodes(1) {
		return
	}
	b.missingIndent = b.columnIndent - indent
	if item := b.item(node); indent == b.columnIndent {
		d.Columns = append(d.Columns, Column{Item: item})
		b.latest = &d.Columns[len(d.Columns)-1].Item
	} else {
		column := &d.Columns[len(d.Columns)-1]
		column.Cards = append(column.Cards, item)
		b.latest = &column.Cards[len(column.Cards)-1]
	}
}

func (b *builder) itemFollows() bool {
	for line := range strings.Lines(b.Rest()) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "::") {
			return true
		}
	}
	return false
}

// rejectOutdented reports the item before this one, if it is indented less than
// the columns. Mermaid allows that of the last item alone.
func (b *builder) rejectOutdented() {
	if span := b.latest.Span; b.missingIndent > 0 {
		b.Errorf(span, "no-column", "this line is indented less than the first column; columns line up, and cards are indented more").
			Fix = &ast.Fix{Title: "line it up with the columns", Edits: []ast.Edit{topic.Indent(span, b.missingIndent)}}
		b.missingIndent = 0
	}
}

func (b *builder) item(node topic.Node) Item {
	item := Item{ID: node.ID, Label: node.Label, Span: b.Statement()}
	if b.Settings == nil {
		return item
	}
	item.Span.End = item.Span.Start + strings.LastIndexByte(b.Text[item.Span.Start:b.Pos], '}') + 1
	setting := func(key string) string { return syntax.Setting(b.Settings, key) }
	if shape := setting("shape"); shape != strings.ToLower(shape) || strings.Contains(shape, "_") {
		b.Errorf(item.Span, "unknown-shape", "%s is not a shape; cards all have one shape, so this setting can go", syntax.Excerpt(shape))
	}
	b.checkKeys(item.Span)
	item.Label.Value = cmp.Or(setting("label"), item.Label.Value)
	item.Ticket, item.Assigned, item.Priority = setting("ticket"), setting("assigned"), setting("priority")
	item.Icon = ast.Text{Value: setting("icon"), Span: item.Span}
	return item
}

// checkKeys warns of a setting that no card shows. To YAML, `ticket:12` is all key.
func (b *builder) checkKeys(span ast.Span) {
	var unknown []string
	for key := range b.Settings {
		if !slices.Contains([]string{"ticket", "assigned", "priority", "label", "icon", "shape"}, key) {
			unknown = append(unknown, key)
		}
	}
	if len(unknown) > 0 {
		b.Warnf(span, "unknown-setting", "%s is not drawn; the settings are ticket, assigned, priority, label and icon, each followed by a colon and a blank",
			syntax.Excerpt(slices.Min(unknown)))
	}
}
