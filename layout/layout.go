// Package layout turns a diagram's syntax tree into a scene.
package layout

import (
	"context"
	"fmt"
	"time"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/look"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
)

// Options are what the calling program decides about a drawing.
type Options struct {
	// Config holds defaults, which the diagram's own configuration overrides.
	Config ast.Config
	Limits ast.Limits
	// Today is the date of a gantt chart's marker. If it is zero there is none.
	Today time.Time
	// Padding is the margin round the drawing.
	Padding float64
	// NodeSpacing and RankSpacing, if positive, are a graph's gaps across and
	// along its flow, whatever the diagram asks for.
	NodeSpacing, RankSpacing float64
	// Icons are the packs that the diagram may use.
	Icons icon.Set
}

// Engine lays out diagrams, reusing its memory from one to the next. Its zero
// value is ready for use, by one goroutine at a time.
type Engine struct {
	scene  scene.Scene
	labels label.Setter
}

// Draw lays out a diagram that parsed without error. It returns the scene,
// which is valid until the next call, and warnings about what could not be
// drawn as it was asked for.
func (e *Engine) Draw(ctx context.Context, d ast.Diagram, options Options) (*scene.Scene, []ast.Diagnostic, error) {
	e.scene.Reset()
	e.labels.Reset()
	meta := d.Info()
	c := canvas.New(ctx, &e.scene, &e.labels, meta, options.Config.Merge(meta.Config), canvas.Host{
		Limits: options.Limits.OrDefaults(), Today: options.Today,
		NodeSpacing: distance(options.NodeSpacing), RankSpacing: distance(options.RankSpacing), Icons: options.Icons, Layout: draw,
	})
	err := c.Run(func() error {
		if err := draw(c, d); err != nil {
			return err
		}
		look.Apply(c.Scene, c.Config)
		c.Finish(distance(options.Padding))
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	return c.Scene, c.Warnings, nil
}

// distance keeps a host's number of pixels between 0 and 10,000.
func distance(pixels float64) float64 {
	if pixels > 0 {
		return min(pixels, 10_000)
	}
	return 0 // also for NaN
}

func draw(c *canvas.Canvas, d ast.Diagram) error {
	for _, drawer := range types {
		if mine, err := drawer(c, d); mine {
			return err
		}
	}
	return fmt.Errorf("layout: %T is not a diagram type", d)
}

// drawer draws a diagram if it is of its own type.
type drawer func(*canvas.Canvas, ast.Diagram) (mine bool, err error)

func drawnBy[D ast.Diagram](draw func(*canvas.Canvas, D) error) drawer {
	return func(c *canvas.Canvas, d ast.Diagram) (bool, error) {
		if own, ok := d.(D); ok {
			return true, draw(c, own)
		}
		return false, nil
	}
}
