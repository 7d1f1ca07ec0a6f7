// Package canvas is what every diagram type's layout draws on: a scene, with
// the diagram's settings and the means to set labels and apply styles.
//
// A layout draws wherever on the plane suits it. The title is added above, and
// the view is fitted round everything, afterwards.
package canvas

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// DefaultFontSize is the size of ordinary text unless the diagram sets another.
const DefaultFontSize = 14

// Host is what the calling program decides about a drawing.
type Host struct {
	Limits ast.Limits
	// Today is the date of a gantt chart's marker. If it is zero there is none.
	Today time.Time
	// NodeSpacing and RankSpacing, if positive, override those of a graph's config.
	NodeSpacing, RankSpacing float64
	Icons                    icon.Set
	// Layout draws a diagram of any type, for those that hold others.
	Layout func(*Canvas, ast.Diagram) error
}

// Canvas is the state of one layout.
type Canvas struct {
	*scene.Scene
	Host
	Context context.Context
	// Config is the diagram's configuration, laid over the host's.
	Config ast.Config
	// Font is the font of ordinary text.
	Font label.Font
	// Title is drawn above the diagram afterwards. A layout that gives it
	// another place clears it.
	Title ast.Text
	// TitleFont and TitleColor are the title's look, which some types have settings for.
	TitleFont  label.Font
	TitleColor scene.Paint
	Warnings   []ast.Diagnostic

	lines     *ast.Lines
	variables ast.Config
	labels    *label.Setter
	setting   ast.Span // of the label being set
	markdown  bool     // every label is Markdown
	spent     int64    // bytes of text so far
}

// New returns a canvas for drawing a diagram into s, with labels kept in setter.
func New(ctx context.Context, s *scene.Scene, setter *label.Setter, meta *ast.Meta, config ast.Config, host Host) *Canvas {
	c := &Canvas{
		Scene: s, Host: host, Context: ctx, Config: config, Title: meta.Title,
		lines: meta.Lines, variables: config.Section("themeVariables"), labels: setter,
	}
	c.Font.Size = c.variables.Number("fontSize", config.Number("fontSize", DefaultFontSize, 4, 200), 4, 200)
	c.TitleFont, c.TitleColor = c.Sized(1.25, scene.Bold), c.Paint("titleColor", scene.Ink)
	s.Kind, s.Title, s.Description = meta.Type, meta.AccTitle, meta.AccDescr
	if s.Title == "" && meta.Title.Value != "" {
		s.Title = setter.Plain(meta.Title.Value)
	}
	s.FontFamily = cmp.Or(c.variables.String("fontFamily", ""), config.String("fontFamily", ""))
	c.Font.Family = label.FamilyOf(s.FontFamily)
	c.markdown = alwaysMarkdown(config, meta)
	setter.Icons = host.Icons
	setter.Warn = func(code, message string) { c.Warnf(c.setting, code, "%s", message) }
	return c
}

func alwaysMarkdown(config ast.Config, meta *ast.Meta) bool {
	return config.Section(meta.Type).Bool("markdownAlwaysOn", config.Bool("markdownAlwaysOn", false))
}

// Element opens the group of an element that comes from the statement at span.
// The caller closes it with Close.
func (c *Canvas) Element(class, id string, span ast.Span) *scene.Group {
	c.Spend(len(id))
	g := c.Open(class, id)
	g.Line, g.Start, g.End = c.lines.Line(span.Start), span.Start, span.End
	return g
}

// Attach gives a group the link and tooltip of a click statement.
func Attach(g *scene.Group, link ast.Link) {
	g.Link, g.Target, g.Tooltip = link.URL, link.Target, link.Tooltip
}

// Warnf tells the author of something that is not drawn as it was asked for.
func (c *Canvas) Warnf(span ast.Span, code, format string, args ...any) {
	const most = 200
	if len(c.Warnings) >= most {
		return
	}
	message := fmt.Sprintf(format, args...)
	// A label that is set twice, to try two widths, warns once.
	for _, w := range c.Warnings {
		if w.Span == span && w.Message == message {
			return
		}
	}
	c.Warnings = append(c.Warnings, ast.Diagnostic{
		Severity: ast.Warning, Code: code, Message: message, Span: span, Statement: span, Position: c.lines.Position(span.Start),
	})
}

// Variables returns the diagram's themeVariables.
func (c *Canvas) Variables() ast.Config { return c.variables }

// Paint returns the colour that the author gave a theme variable, or else fallback.
func (c *Canvas) Paint(variable string, fallback scene.Paint) scene.Paint {
	return PaintOr(c.variables.String(variable, ""), fallback)
}

// PaintOr returns the CSS colour, or fallback if it is not one.
func PaintOr(css string, fallback scene.Paint) scene.Paint {
	if css != "" && len(css) <= longestValue {
		if paint, ok := scene.ParseColor(css); ok {
			return paint
		}
	}
	return fallback
}

// Sized returns the ordinary font at a multiple of its size, with the given traits.
func (c *Canvas) Sized(scale float64, face scene.Face) label.Font {
	return c.Font.Scaled(scale).With(face)
}

// Label sets the author's text, wrapped at maxWidth unless that is zero.
func (c *Canvas) Label(text ast.Text, font label.Font, maxWidth float64) label.Block {
	return c.Set(text, label.Options{Font: font, MaxWidth: maxWidth})
}

// Literal sets text in which tags and Markdown mean nothing, on one line.
func (c *Canvas) Literal(text string, font label.Font) label.Block {
	c.Spend(len(text))
	font.Family = c.Font.Family
	return c.labels.Set(text, label.Options{Font: font, Literal: true})
}

// Set sets the author's text with any options.
func (c *Canvas) Set(text ast.Text, options label.Options) label.Block {
	c.Spend(len(text.Value))
	c.setting, options.Family = text.Span, c.Font.Family
	options.Markdown = options.Markdown || text.Markdown || c.markdown
	return c.labels.Set(text.Value, options)
}

// Place draws a label whose left side, middle or right side is at at.X, as
// anchor says, and whose middle is at at.Y. It returns the label's box.
func (c *Canvas) Place(block label.Block, at geom.Point, anchor scene.Anchor, ink label.Ink) geom.Rect {
	box := geom.Around(at, block.W, block.H)
	switch anchor {
	case scene.Left:
		box.X = at.X
	case scene.Right:
		box.X = at.X - block.W
	case scene.Middle:
	}
	block.Draw(c.Scene, box, anchor, ink)
	return box
}

// PlaceTurned is Place with the text turned about at, in degrees clockwise.
func (c *Canvas) PlaceTurned(block label.Block, at geom.Point, anchor scene.Anchor, ink label.Ink, degrees float64) {
	first := len(c.Items)
	c.Place(block, at, anchor, ink)
	scene.Turn(c.Items[first:], at, degrees)
}
