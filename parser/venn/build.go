package venn

import (
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

const (
	defaultSize  = 10
	mostOverlaps = 1000
)

type builder struct {
	*syntax.Reader
	diagram *Diagram
	// current is the members of the area that indented text goes in, or zero.
	current uint64
	margin  int // the indent of the header
	// texts and styles may name sets that come later.
	texts  []pendingText
	styles []pendingStyle
}

type pendingText struct {
	sets    []ast.Text
	members uint64
	item    Item
}

type pendingStyle struct {
	ids   []ast.Text
	style ast.Style
}

func idOf(t syntax.Token) ast.Text {
	return ast.Text{Value: strings.TrimSpace(strings.Trim(t.Value, `"`)), Span: syntax.SpanOf(t)}
}

// ids returns the list that follows the keyword of the current statement.
func (b *builder) ids() []ast.Text {
	tokens := b.Tokens()
	ids := []ast.Text{idOf(tokens[1])}
	for i := 2; i < len(tokens) && tokens[i].Type == syntax.Symbol && tokens[i].Value == ","; i += 2 {
		ids = append(ids, idOf(tokens[i+1]))
	}
	return ids
}

// members returns the bits of the sets with these ids or, if one is unknown, zero and that id.
func (b *builder) members(ids []ast.Text) (members uint64, unknown ast.Text) {
	for _, id := range ids {
		i := slices.IndexFunc(b.diagram.Sets, func(set Area) bool { return set.ID == id.Value })
		if i < 0 {
			return 0, id
		}
		members |= 1 << i
	}
	return members, ast.Text{}
}

// find returns the area with these members. It adds an overlap that is new, or returns nil past the limit.
func (b *builder) find(members uint64, span ast.Span) *Area {
	d, count := b.diagram, bits.OnesCount64(members)
	if count == 1 {
		return &d.Sets[bits.TrailingZeros64(members)]
	}
	if i := slices.IndexFunc(d.Overlaps, func(a Area) bool { return a.Members == members }); i >= 0 {
		return &d.Overlaps[i]
	}
	if !b.Within(len(d.Overlaps)+1, mostOverlaps, "overlaps") {
		return nil
	}
	ids := make([]string, 0, count)
	for _, set := range d.Sets {
		if set.Members&members != 0 {
			ids = append(ids, set.ID)
		}
	}
	d.Overlaps = append(d.Overlaps, Area{ID: strings.Join(ids, ","), Members: members, Size: -1, Span: span})
	return &d.Overlaps[len(d.Overlaps)-1]
}

func (b *builder) area(s *areaStatement) {
	ids, isSet := b.ids(), s.Key.Value == "set"
	members, unknown := b.members(ids)
	switch sets := &b.diagram.Sets; {
	case isSet != (len(ids) == 1):
		b.Errorf(b.Statement(), "wrong-set-count", "set takes one id, and union two or more")
		return
	case isSet && members == 0 && b.Within(len(*sets)+1, MaxSets, "sets"):
		members = 1 << len(*sets)
		*sets = append(*sets, Area{ID: ids[0].Value, Members: members, Label: ids[0], Size: defaultSize, Span: b.Statement()})
	case members == 0:
		// Its items are not faults of their own.
		b.current = math.MaxUint64
		b.Errorf(unknown.Span, "unknown-id", "no set %s is declared before this line", syntax.Excerpt(unknown.Value))
		return
	}
	if area := b.find(members, b.Statement()); area != nil {
		b.current = members
		b.describe(area, s)
	}
}

func (b *builder) describe(area *Area, s *areaStatement) {
	if s.Label.Value != "" {
		area.Label = syntax.TextOf(s.Label)
	}
	if !syntax.Has(s.Size) {
		return
	}
	if size := b.Float(s.Size); size > 1e-100 || size == 0 && bits.OnesCount64(area.Members) > 1 {
		area.Size = size
	} else {
		b.Warnf(syntax.SpanOf(s.Size), "bad-size", "this size is ignored, because it is not above zero")
	}
}

func (b *builder) item(s *itemStatement) { b.addText(pendingText{members: b.current}, s.ID, s.Label) }

func (b *builder) text(s *textStatement) { b.addText(pendingText{sets: b.ids()}, s.ID, s.Label) }

func (b *builder) addText(text pendingText, id, name syntax.Token) {
	text.item = Item{ID: idOf(id).Value, Label: idOf(id), Span: b.Statement()}
	if name.Value != "" {
		text.item.Label = syntax.TextOf(name)
	}
	if b.AddNodes(1) {
		b.texts = append(b.texts, text)
	}
}

func (b *builder) style(s *styleStatement) {
	style := ast.ParseStyle(strings.ReplaceAll(s.CSS.Value, `"`, ""))
	if len(style) == 0 || strings.ContainsAny(style[0].Property, " \t") || !strings.Contains(s.CSS.Value, `"`) && slices.ContainsFunc(style, badValue) {
		b.Errorf(syntax.SpanOf(s.CSS), "bad-style", "a style is a list of properties and values, such as fill:#f96, color:#333")
	}
	b.styles, b.current = append(b.styles, pendingStyle{b.ids(), style}), 0
}

// badValue reports whether a value has a character that no colour or size has.
func badValue(d ast.Declaration) bool {
	value := strings.TrimPrefix(d.Value, "#")
	return value == "" || strings.ContainsFunc(value, func(c rune) bool {
		return c >= utf8.RuneSelf || !syntax.IsWordByte(byte(c)) && !strings.ContainsRune(" \t+-.,()", c)
	})
}

// finish applies the statements that refer to areas and items, now that all are known.
func (b *builder) finish() {
	itemStyles := map[string]ast.Style{}
	for _, text := range b.texts {
		itemStyles[text.item.ID] = nil
	}
	for _, s := range b.styles {
		members, unknown := b.members(s.ids)
		old, isItem := itemStyles[s.ids[0].Value]
		if isItem = isItem && len(s.ids) == 1; isItem {
			itemStyles[s.ids[0].Value] = old.With(s.style)
		}
		if members == 0 && !isItem {
			b.Warnf(unknown.Span, "unknown-id", "this style is ignored, because there is no set or text %s", syntax.Excerpt(unknown.Value))
		} else if area := b.existing(members); area != nil {
			area.Style = area.Style.With(s.style)
		}
	}
	for _, text := range b.texts {
		members, unknown := b.members(text.sets)
		if members |= text.members; members == 0 {
			b.Warnf(unknown.Span, "unknown-id", "this text is not drawn, because there is no set %s", syntax.Excerpt(unknown.Value))
		} else if area := b.find(members, text.item.Span); area != nil {
			text.item.Style = itemStyles[text.item.ID]
			area.Items = append(area.Items, text.item)
		}
	}
	b.sizeOverlaps()
}

// existing is find for a statement that does not make sets overlap.
func (b *builder) existing(members uint64) *Area {
	if bits.OnesCount64(members) != 1 && !slices.ContainsFunc(b.diagram.Overlaps, func(a Area) bool { return a.Members == members }) {
		return nil
	}
	return b.find(members, ast.Span{})
}

// sizeOverlaps gives each overlap of n sets that has no size 1/n² of the least of them.
func (b *builder) sizeOverlaps() {
	for i := range b.diagram.Overlaps {
		overlap, least := &b.diagram.Overlaps[i], math.Inf(1)
		for _, set := range b.diagram.Sets {
			if set.Members&overlap.Members != 0 {
				least = min(least, set.Size)
			}
		}
		if count := bits.OnesCount64(overlap.Members); overlap.Size < 0 {
			overlap.Size = least / float64(count*count)
		}
	}
}
