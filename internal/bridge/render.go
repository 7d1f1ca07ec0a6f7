package bridge

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/svg"
	"github.com/undine/undine/theme"
)

// look is what a page chooses about a drawing.
type look struct {
	// Theme is for diagrams that name none.
	Theme string
	// Today is the date of a gantt chart's marker, as YYYY-MM-DD.
	Today string
}

// rendering goes with an SVG, or says why there is none.
type rendering struct {
	Title       string           `json:"title"`
	Background  string           `json:"background"`
	Diagnostics []ast.Diagnostic `json:"diagnostics"`
}

func render(ctx context.Context, in Message) (rendering, string, error) {
	options, err := optionsFor(in.JSON)
	if err != nil {
		return rendering{}, "", err
	}
	drawing, err := undine.Draw(ctx, in.Text, options...)
	if err != nil {
		return rendering{Diagnostics: report.Diagnostics(err)}, "", ctx.Err()
	}
	var out strings.Builder
	err = svg.Write(&out, drawing.Scene, drawing.Theme)
	page := drawing.Theme.Color(scene.Background)
	return rendering{
		Title:       drawing.Scene.Title,
		Background:  "#" + hex.EncodeToString([]byte{page.R, page.G, page.B}),
		Diagnostics: append([]ast.Diagnostic{}, drawing.Warnings...),
	}, out.String(), err
}

func optionsFor(encoded string) (options []undine.Option, err error) {
	var l look
	if err := json.Unmarshal([]byte(encoded), &l); err != nil {
		return nil, err
	}
	if l.Theme != "" {
		if _, known := theme.Named(l.Theme); !known {
			return nil, fmt.Errorf("there is no theme %.40q", l.Theme)
		}
		options = append(options, undine.WithConfig(ast.Config{"theme": l.Theme}))
	}
	if l.Today != "" {
		today, err := time.Parse(time.DateOnly, l.Today)
		if err != nil {
			return nil, fmt.Errorf("today must be a date such as 2027-01-31, not %.40q", l.Today)
		}
		options = append(options, undine.WithToday(today))
	}
	return options, nil
}
