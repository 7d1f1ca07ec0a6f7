package architecture

import (
	"slices"
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

// usable returns an id, changed if Mermaid would read it as something else.
func usable(id string) string {
	switch id {
	case "service", "group", "junction", "align", "row", "column", "in":
		return id + "_"
	}
	switch {
	case strings.IndexByte(sides, id[0]) >= 0:
		return strings.ToLower(id[:1]) + id[1:]
	case strings.HasPrefix(id, "title"):
		return "_" + id
	}
	return id
}

// checkIDs reports the ids of the current statement that cannot be used.
func (b *builder) checkIDs() bool {
	var d *ast.Diagnostic
	for _, t := range b.Tokens() {
		if t.Type != syntax.Word || usable(t.Value) == t.Value {
			continue
		}
		if d == nil {
			d = b.Errorf(syntax.SpanOf(t), "reserved-word", "%s cannot be an id: an id is no keyword, and does not start with L, R, T, B or title", syntax.Excerpt(t.Value))
			d.Fix = &ast.Fix{Title: "change the id"}
		}
		d.Fix.Edits = append(d.Fix.Edits, ast.Edit{Span: syntax.SpanOf(t), Text: usable(t.Value)})
	}
	return d == nil
}

// explainGroup reports a group that is named where a service is wanted.
func (b *builder) explainGroup(name ast.Text, group int) {
	if b.Stopped() {
		return
	}
	d := b.Errorf(name.Span, "group-as-end", "%s is a group; name a service in it, with {group} after it to end an edge at the border", syntax.Excerpt(name.Value))
	member := slices.IndexFunc(b.Items, func(item Item) bool { return item.Parent == group && item.Kind != Group })
	if member >= 0 && slices.Contains(b.ends, name) && !strings.HasPrefix(b.Text[name.Span.End:], "{") {
		d.Suggest("end the edge at the group's border", name.Span, b.Items[member].ID+"{group}")
	}
}

// explain suggests the statement that a faulty one most likely stands for.
func (b *builder) explain(_ syntax.Token, d *ast.Diagnostic) {
	span := b.Statement()
	line := b.Text[span.Start:span.End]
	var mended string
	switch keyword, rest, _ := strings.Cut(line, " "); strings.ToLower(keyword) {
	case "service", "group":
		mended = mendDeclaration(strings.ToLower(keyword), strings.TrimRight(rest, "; "))
	default:
		mended = mendEdge(line)
	}
	if mended != "" && mended != line {
		d.Suggest("write it as "+syntax.Excerpt(mended), span, mended)
	}
}

func notInID(c rune) bool { return c != '-' && (c >= 0x80 || !syntax.IsWordByte(byte(c))) }

// mendDeclaration puts back the brackets of id(icon)[label] in parent.
func mendDeclaration(keyword, text string) string {
	text, parent := strings.TrimSpace(strings.TrimSuffix(text, "-->")), ""
	if at := strings.LastIndex(text, " in "); at >= 0 && !strings.ContainsFunc(strings.TrimSpace(text[at+len(" in "):]), notInID) {
		text, parent = text[:at], text[at:]
	}
	end := strings.IndexFunc(text, notInID)
	if end <= 0 || !strings.ContainsAny(text[end:], "([（") || text[end] == ')' {
		return ""
	}
	id, label, icon := text[:end], strings.TrimSpace(text[end:]), ""
	if strings.HasPrefix(label, "(") || strings.HasPrefix(label, "（") {
		label = strings.TrimLeft(label, "(（")
		end = strings.IndexAny(label+")", ")）[")
		icon, label = strings.Join(strings.Fields(label[:end]), "-"), strings.TrimLeft(label[end:], ")） ")
		if icon != "" {
			icon = "(" + icon + ")"
		}
	} else if label[0] != '[' {
		return ""
	}
	if label = strings.TrimSuffix(strings.TrimPrefix(label, "["), "]"); label != "" {
		if labelLen("["+label+"]") != len(label)+len("[]") {
			label = syntax.Requote(label)
		}
		label = "[" + label + "]"
	}
	return keyword + " " + id + icon + label + parent
}

// mendEdge reads an edge with a wrong arrow, lost colons or no sides, and
// writes it properly.
func mendEdge(line string) string {
	line = strings.NewReplacer("：", ":", "→", "-->", "←", "<--", "–", "--", "—", "--", "==", "--").Replace(line)
	line, label := strings.TrimSuffix(strings.TrimRight(line, "; "), " -->"), ""
	if open, end := strings.IndexAny(line, "[|"), strings.LastIndexAny(line, "]|"); open >= 0 && end > open+1 {
		line, label = line[:open]+line[end+1:], "["+line[open+1:end]+"]"
	}
	start := strings.Index(line, "--")
	if start < 0 {
		start = strings.Index(line, "->")
	}
	if start < 0 {
		return ""
	}
	left, right := strings.TrimRight(line[:start], "< "), strings.TrimLeft(line[start:], "-> ")
	arrow := line[len(left) : len(line)-len(right)]
	from, fromSide := mendEnd(left, "R", false)
	to, toSide := mendEnd(right, "L", true)
	if from == "" || to == "" {
		return ""
	}
	return from + ":" + fromSide + " " + only(arrow, "<") + "-" + label + "-" + only(arrow, ">") + " " + toSide + ":" + to
}

func only(text, part string) string {
	if strings.Contains(text, part) {
		return part
	}
	return ""
}

// mendEnd parts an end of an edge into its id, empty if there is none, and its side.
func mendEnd(text, usual string, sideFirst bool) (id, side string) {
	isSide := func(word string) bool { return len(word) == 1 && strings.Contains(sides, strings.ToUpper(word)) }
	switch parts := strings.Fields(strings.ReplaceAll(text, ":", " ")); {
	case len(parts) == 2 && isSide(parts[0]) && (sideFirst || !isSide(parts[1])):
		id, side = parts[1], parts[0]
	case len(parts) == 2 && isSide(parts[1]):
		id, side = parts[0], parts[1]
	case len(parts) == 1:
		id, side = parts[0], usual
		if last := len(id) - 1; last > 0 && sideFirst && strings.Contains(sides, id[:1]) {
			id, side = id[1:], id[:1]
		} else if last > 0 && !sideFirst && strings.Contains(sides, id[last:]) {
			id, side = id[:last], id[last:]
		}
	}
	if strings.ContainsFunc(strings.TrimSuffix(id, "{group}"), notInID) {
		return "", ""
	}
	return id, strings.ToUpper(side)
}
