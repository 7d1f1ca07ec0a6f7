package radar

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

type builder struct {
	*syntax.Reader
	diagram *Diagram
	names   []Axis    // the ids and labels in the current statement
	pending [][]entry // the lists of values in the current statement
	entries [][]entry // those of each curve
}

// entry is a value, which may name its axis.
type entry struct {
	axis  ast.Text
	value float64
}

func (b *builder) axes(*axisStatement) {
	if b.AddNodes(len(b.names)) {
		b.diagram.Axes = append(b.diagram.Axes, b.names...)
	}
}

func (b *builder) curves(*curveStatement) {
	if !b.AddNodes(len(b.names)) {
		return
	}
	for i, name := range b.names {
		// Each curve is a name and its values, after the keyword or a comma.
		span := name.Span.To(syntax.SpanOf(b.Tokens()[3*i+2]))
		b.diagram.Curves = append(b.diagram.Curves, Curve{ID: name.ID, Label: name.Label, Span: span})
	}
	b.entries = append(b.entries, b.pending...)
}

func (b *builder) number(s *numberStatement) {
	const mostRings = 32
	n := b.Decimal(s.Value)
	switch {
	case n < 0:
		b.Errorf(syntax.SpanOf(s.Value), "negative-value", "a radar chart has no negative values")
	case s.Key.Value == "min":
		b.diagram.Min = n
	case s.Key.Value == "max":
		b.diagram.Max, b.diagram.HasMax = n, true
	default:
		b.diagram.Rings = int(min(n, mostRings))
	}
}

func (b *builder) legend(s *legendStatement) { b.diagram.ShowLegend = s.Value.Value == "true" }

func (b *builder) graticule(s *graticuleStatement) { b.diagram.Polygon = s.Value.Value == "polygon" }

// finish gives each curve its values, now that all the axes are known.
func (b *builder) finish() {
	axes := b.diagram.Axes
	for i, list := range b.entries {
		curve := &b.diagram.Curves[i]
		switch {
		case list[0].axis.Value != "":
			b.matchAxes(curve, list)
		case len(list) != len(axes):
			b.Warnf(curve.Span, "wrong-value-count", "this curve is not drawn, because it has %d values for %d axes", len(list), len(axes))
		case b.AddEdges(len(list)):
			curve.Values = make([]float64, len(list))
			for j, e := range list {
				curve.Values[j] = e.value
			}
		}
		if b.Stopped() {
			return
		}
	}
}

func (b *builder) matchAxes(curve *Curve, list []entry) {
	if len(b.diagram.Axes) == 0 {
		b.Errorf(curve.Span, "no-axes", "this curve names axes, but the chart has no axis statement")
	}
	if !b.AddEdges(len(b.diagram.Axes)) {
		return
	}
	first, used := make(map[string]int, len(list)), make([]bool, len(list))
	for i, e := range slices.Backward(list) {
		first[e.axis.Value] = i
	}
	for _, axis := range b.diagram.Axes {
		i, found := first[axis.ID]
		if !found {
			b.Errorf(curve.Span, "missing-value", "this curve has no value for the axis %s", syntax.Excerpt(axis.ID))
			return
		}
		curve.Values, used[i] = append(curve.Values, list[i].value), true
	}
	if i := slices.Index(used, false); i >= 0 && !b.Failed() {
		b.Warnf(list[i].axis.Span, "unused-value", "this value is ignored: there is no axis %s, or it already has one", syntax.Excerpt(list[i].axis.Value))
	}
}

// explain suggests an id and a label for each axis whose name is not an id.
func (b *builder) explain(_ syntax.Token, d *ast.Diagnostic) {
	span := b.Statement()
	list, isAxis := strings.CutPrefix(b.Text[span.Start:span.End], "axis ")
	if strings.Contains(list, "，") && strings.Contains(list, "[") {
		d.Suggest("use plain commas", span, strings.NewReplacer("]，", "], ", "}，", "}, ").Replace(b.Text[span.Start:span.End]))
	}
	if !isAxis || strings.ContainsAny(list, "[]{}>") {
		return
	}
	names := strings.FieldsFunc(list, func(c rune) bool { return c == ',' || c == '，' })
	for i, name := range names {
		if names[i] = strings.TrimSpace(name); !isID(names[i]) {
			names[i] = "a" + strconv.Itoa(len(b.diagram.Axes)+i+1) + "[" + syntax.Requote(name) + "]"
		}
	}
	d.Suggest("give the axes ids and labels", span, "axis "+strings.Join(names, ", "))
}

func isID(name string) bool {
	reserved := slices.Contains(statements, name) || slices.ContainsFunc(constants, func(c string) bool { return strings.HasPrefix(name, c) })
	return name != "" && !reserved && !syntax.IsDigit(name[0]) &&
		!strings.ContainsFunc(name, func(c rune) bool { return c >= utf8.RuneSelf || !syntax.IsWordByte(byte(c)) })
}
