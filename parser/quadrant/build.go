package quadrant

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

const digits = "0123456789"

type builder struct {
	*syntax.Reader
	diagram *Diagram
}

// labelOf returns the text of a label, less its quotes.
func labelOf(t syntax.Token) ast.Text {
	if !strings.HasPrefix(t.Value, `"`) {
		return syntax.TextOf(t)
	}
	end := strings.LastIndexByte(t.Value, '"') + 1
	rest := t.Value[end:]
	t.Type, t.Value = syntax.String, t.Value[:end]
	text := syntax.TextOf(t)
	text.Value += rest
	return text
}

func (b *builder) axis(s *axisStatement) {
	axis := Axis{Low: labelOf(s.Low), High: labelOf(s.High), Span: b.Statement()}
	if syntax.Has(s.Arrow) && !syntax.Has(s.High) {
		axis.Low.Value += " →"
	}
	if s.Key.Value == "x-axis" {
		b.diagram.X = axis
	} else {
		b.diagram.Y = axis
	}
}

func (b *builder) quadrant(s *quadrantStatement) {
	quadrant := &b.diagram.Quadrants[s.Key.Value[len("quadrant-")]-'1']
	if quadrant.Name.Value != "" {
		b.Warnf(syntax.SpanOf(s.Key), "duplicate-quadrant", "this replaces the name %s", syntax.Excerpt(quadrant.Name.Value))
	}
	*quadrant = Quadrant{Name: labelOf(s.Name), Span: b.Statement()}
}

func (b *builder) classDef(s *syntax.ClassDefStatement) {
	if strings.Contains(s.Names.Value, "_") {
		b.Errorf(syntax.SpanOf(s.Names), "bad-class-name", "the name of a class has only letters and digits")
	}
	b.diagram.Classes.Define(s.Names.Value, b.style(s.CSS))
}

func (b *builder) point(*pointStatement) {
	point := Point{Name: labelOf(b.Token(0)), Class: b.First(syntax.Word).Value, Span: b.Statement()}
	point.X, point.Y = b.place(syntax.TextOf(b.First(syntax.Node)))
	if style := b.First(syntax.Data); syntax.Has(style) {
		point.Style = b.style(style)
	}
	if b.AddNodes(1) {
		b.diagram.Points = append(b.diagram.Points, point)
	}
}

// place reads "[0.3, 0.6]".
func (b *builder) place(text ast.Text) (x, y float64) {
	inside := text.Value[1 : len(text.Value)-1]
	first, second, _ := strings.Cut(inside, ",")
	x, okX := coordinate(first)
	y, okY := coordinate(second)
	if okX && okY {
		return x, y
	}
	d := b.Errorf(text.Span, "bad-coordinate", "a point's place is two numbers from 0 to 1, each written as 0, 1 or like 0.25")
	parts := strings.FieldsFunc(inside, func(c rune) bool { return c == ',' || c == '，' || c == ' ' })
	for i := range parts {
		parts[i], _ = syntax.TidyNumber(parts[i])
		if _, ok := coordinate(parts[i]); !ok || len(parts) != 2 || strings.ContainsFunc(inside, unicode.IsLetter) {
			return 0, 0
		}
	}
	if len(parts) == 2 {
		d.Suggest("write plain numbers", text.Span, "["+strings.Join(parts, ", ")+"]")
	}
	return 0, 0
}

func coordinate(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	fraction, decimal := strings.CutPrefix(text, "0.")
	n, _ := strconv.ParseFloat(text, 64)
	return n, text == "0" || text == "1" || decimal && isNumber(fraction)
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

// style reads a point's styles, which are few and strictly spelled.
func (b *builder) style(list syntax.Token) ast.Style {
	var style ast.Style
	for _, part := range syntax.Names(list) {
		property, value, _ := strings.Cut(part.Value, ":")
		d := ast.Declaration{Property: strings.TrimSpace(property), Value: strings.TrimSpace(value)}
		tidy, form := tidyStyle(d)
		if tidy == d && form == "" {
			style = append(style, d)
			continue
		}
		report := b.Errorf(part.Span, "bad-style", "a point's style is written like %s", cmp.Or(form, tidy.Property+": "+tidy.Value))
		if form == "" {
			report.Suggest("write it so", part.Span, tidy.Property+": "+tidy.Value)
		} else if words := strings.Fields(strings.ReplaceAll(part.Value, ": ", ":")); len(words) > 1 && len(words) == strings.Count(part.Value, ":") {
			report.Suggest("part the styles with commas", part.Span, strings.Join(words, ", "))
		}
	}
	return style
}

// tidyStyle returns a declaration as it should be spelled or, if there is no telling, an example.
func tidyStyle(d ast.Declaration) (ast.Declaration, string) {
	d.Value = strings.TrimSuffix(d.Value, ";")
	size := strings.TrimSuffix(d.Value, "px")
	hex := strings.TrimPrefix(d.Value, "#")
	switch d.Property {
	case "radius":
		if d.Value = size; !isNumber(size) {
			return d, "radius: 10"
		}
	case "stroke-width":
		if d.Value = size + "px"; !isNumber(size) {
			return d, "stroke-width: 2px"
		}
	case "fill":
		return tidyStyle(ast.Declaration{Property: "color", Value: d.Value})
	case "stroke":
		return tidyStyle(ast.Declaration{Property: "stroke-color", Value: d.Value})
	case "color", "stroke-color":
		if len(hex) != 3 && len(hex) != 6 || strings.Trim(hex, digits+"abcdefABCDEF") != "" {
			return d, d.Property + ": #ff0000"
		}
	default:
		return d, "radius: 10, color: #ff0000, stroke-color: #000, stroke-width: 2px"
	}
	return d, ""
}
