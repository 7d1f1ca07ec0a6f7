package undine

import (
	"time"

	"github.com/undine/undine/layout"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/theme"
)

// Option changes how a diagram is read or drawn.
type Option func(*settings)

// WithTheme draws in this theme, whatever theme and theme colours the diagram names.
func WithTheme(t *theme.Theme) Option { return func(s *settings) { s.theme = t } }

// WithTransparent leaves the background unpainted.
func WithTransparent() Option { return func(s *settings) { s.transparent = true } }

// WithConfig gives Mermaid configuration, which the diagram's own overrides.
func WithConfig(config ast.Config) Option {
	return func(s *settings) { s.layout.Config = s.layout.Config.Merge(config) }
}

// WithPadding sets the margin round the drawing, in pixels. The default is 12.
func WithPadding(pixels float64) Option { return func(s *settings) { s.layout.Padding = pixels } }

// WithSpacing sets a graph's gaps between neighbouring nodes and between ranks,
// in pixels, whatever the diagram asks for. Zero leaves a gap as it is.
func WithSpacing(node, rank float64) Option {
	return func(s *settings) { s.layout.NodeSpacing, s.layout.RankSpacing = node, rank }
}

// WithToday gives the date of a gantt chart's today marker. Without it there is none.
func WithToday(today time.Time) Option { return func(s *settings) { s.layout.Today = today } }

// WithIconPack lets diagrams use the icons of a pack, which [icon.ParsePack]
// reads. Give the option once for each pack.
func WithIconPack(pack *icon.Pack) Option {
	return func(s *settings) {
		if pack != nil {
			s.layout.Icons = append(s.layout.Icons, pack)
		}
	}
}

// WithLimits changes the limits on a diagram's size.
func WithLimits(limits ast.Limits) Option { return func(s *settings) { s.layout.Limits = limits } }

// WithWarnings has report called for each warning about a valid diagram.
func WithWarnings(report func(ast.Diagnostic)) Option { return func(s *settings) { s.warn = report } }

type settings struct {
	layout      layout.Options
	theme       *theme.Theme
	transparent bool
	warn        func(ast.Diagnostic)
}

func configure(opts []Option) *settings {
	s := &settings{layout: layout.Options{Padding: 12}}
	for _, opt := range opts {
		opt(s)
	}
	return s
}

func (s *settings) report(warnings []ast.Diagnostic) {
	if s.warn != nil {
		for _, warning := range warnings {
			s.warn(warning)
		}
	}
}

// themeFor returns the theme for a diagram with this configuration.
func (s *settings) themeFor(own ast.Config) *theme.Theme {
	t := s.theme
	if t == nil {
		config := s.layout.Config.Merge(own)
		var known bool
		if t, known = theme.Named(config.String("theme", "")); !known {
			t = theme.Default()
		}
		if variables := config.Section("themeVariables"); len(variables) > 0 {
			t = t.WithVariables(variables)
		}
	}
	if s.transparent {
		return t.Transparent()
	}
	return t
}
