package xychart

import (
	"strings"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/internal/syntax"
)

type builder struct {
	*syntax.Reader
	diagram *Diagram
	// points and categories hold the list of the current statement.
	points     []Point
	categories []ast.Text
}

func (b *builder) orientation(s *orientationStatement) {
	b.diagram.Orientation = s.Key.Value
	b.RequireAfterHeader(s.Key)
}

func (b *builder) series(s *seriesStatement) {
	series := Series{Line: s.Kind.Value == "line", Name: syntax.TextOf(s.Name), Points: b.points, Span: b.Statement()}
	b.diagram.Series = append(b.diagram.Series, series)
}

func (b *builder) axis(s *axisStatement) {
	axis := &b.diagram.X
	if s.Key.Value == "y-axis" {
		axis = &b.diagram.Y
	}
	axis.Span = b.Statement()
	if syntax.Has(s.Title) {
		axis.Title = syntax.TextOf(s.Title)
	}
	switch {
	case syntax.Has(s.From):
		axis.Categories, axis.HasRange, axis.From, axis.To = nil, true, b.Float(s.From), b.Float(s.To)
	case syntax.Has(s.List) && axis == &b.diagram.Y:
		d := b.Errorf(syntax.SpanOf(s.List), "categories-on-y-axis", "the y-axis takes a range such as 0 --> 100; only the x-axis has categories")
		if c := b.categories; len(c) == 2 && strings.Trim(c[0].Value+c[1].Value, "-.0123456789") == "" {
			d.Suggest("write it as a range", d.Span, c[0].Value+" --> "+c[1].Value)
		}
	case syntax.Has(s.List):
		axis.Categories, axis.HasRange = b.categories, false
	case !syntax.Has(s.Title):
		b.Errorf(axis.Span, "incomplete-statement", "an axis needs a title, categories such as [Jan, Feb], or a range such as 0 --> 10")
	}
}

func (b *builder) finish() {
	d := b.diagram
	if len(d.Series) == 0 {
		b.Errorf(d.Header.Span, "empty", "an XY chart needs data, such as: bar [5, 7.5, 6]")
	}
	for i := range d.Series {
		series, count := &d.Series[i], len(d.X.Categories)
		if count > 0 && len(series.Points) > count {
			extra := series.Points[count].Span.To(series.Points[len(series.Points)-1].Span)
			warning := b.Warnf(extra, "extra-values", "these values are not drawn, because the x-axis has only %d categories", count)
			if commas := b.thousands(series.Points); len(series.Points)-len(commas) == count {
				warning.Fix = &ast.Fix{Title: "remove the commas from the numbers", Edits: commas}
			}
			series.Points = series.Points[:count]
		}
	}
}

// thousands returns the edits that remove each comma that stands as the one in 1,200 does.
func (b *builder) thousands(points []Point) (commas []ast.Edit) {
	for _, p := range points {
		if digits, _, _ := strings.Cut(b.Text[p.Span.Start:p.Span.End], "."); len(digits) == len("000") && b.Text[p.Span.Start-1] == ',' {
			commas = append(commas, ast.Edit{Span: ast.Span{Start: p.Span.Start - 1, End: p.Span.Start}})
		}
	}
	return commas
}
