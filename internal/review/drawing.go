package review

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/disk"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/svg"
	"github.com/undine/undine/theme"
)

const drawnSuffix = ".drawn"

// drawing is one revision, drawn. It never changes.
type drawing struct {
	Revision string `json:"revision"`
	Dark     string `json:"dark"`
	Light    string `json:"light"`
	// Groups says for each anchor's key which of the SVG's groups draw it.
	Groups map[string][]int `json:"groups"`

	anchors []Anchor
	byKey   map[string]int
}

func newDrawing(revision string, anchors []Anchor) *drawing {
	d := &drawing{Revision: revision, Groups: map[string][]int{}, anchors: anchors, byKey: map[string]int{}}
	for i, a := range anchors {
		d.byKey[a.Key], d.Groups[a.Key] = i, a.groups
	}
	return d
}

func draw(ctx context.Context, b block) (*drawing, error) {
	picture, err := undine.Draw(ctx, b.Text)
	if problems, ok := errors.AsType[ast.Errors](err); ok {
		for i := range problems {
			problems[i].Line += b.Offset
		}
	}
	if err != nil {
		return nil, err
	}
	revision := digest(b.Text)
	anchors, err := anchorsOf(picture.Scene, b, picture.Diagram.Info().Type, revision)
	if err != nil {
		return nil, err
	}
	for _, item := range picture.Scene.Items {
		if group, ok := item.(*scene.Group); ok {
			group.Link = "" // Here a click selects.
		}
	}
	d := newDrawing(revision, anchors)
	d.Dark, d.Light = paint(picture.Scene, "github-dark"), paint(picture.Scene, "github-light")
	return d, nil
}

func paint(s *scene.Scene, themeName string) string {
	colours, _ := theme.Named(themeName)
	var text strings.Builder
	_ = svg.Write(&text, s, colours.Transparent()) // A Builder does not fail.
	return text.String()
}

// keepDrawn saves a good diagram for a later process that finds the file broken.
// A review works without that, so errors are dropped.
func (s Store) keepDrawn(id string, b block) {
	if root, err := s.root(false); err == nil {
		defer root.Close()
		data, _ := json.Marshal(b)
		_ = disk.Replace(root, id+drawnSuffix, data)
	}
}

// lastDrawn returns the drawing of what keepDrawn saved, or else an empty one.
func (s Store) lastDrawn(ctx context.Context, id string) *drawing {
	var b block
	if root, err := s.root(false); err == nil {
		defer root.Close()
		data, _ := disk.Read(root, id+drawnSuffix, maxRecordBytes)
		_ = json.Unmarshal(data, &b)
	}
	if d, err := draw(ctx, b); err == nil {
		return d
	}
	return newDrawing("", []Anchor{whole(0)})
}
