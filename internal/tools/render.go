package tools

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/disk"
	"github.com/undine/undine/internal/fence"
	"github.com/undine/undine/internal/report"
	"github.com/undine/undine/internal/workspace"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/svg"
	"github.com/undine/undine/theme"
)

const maxTitle = 200

// Shown is the value of mermaid_render.
type Shown struct {
	Diagram string `json:"diagram"`
	Title   string `json:"title,omitempty"`
}

// Written is the value of render_flowchart.
type Written struct {
	Path  string `json:"path"`
	Theme string `json:"theme"`
	Bytes int    `json:"bytes"`
}

func (c Config) showTool() Tool {
	t := Tool{
		Name:        "mermaid_render",
		Description: "Draw a Mermaid diagram for the conversation. A diagram that does not draw is an error that says how to mend it.",
		Params: []Param{
			{Name: "diagram", Type: String, Required: true, Description: codeParam.Description},
			{Name: "title", Type: String, Description: "A caption of up to 200 characters"},
		},
		Run: c.show,
	}
	if c.EncodePNG != nil {
		t.Params = append(t.Params, Param{Name: "png", Type: Boolean, Default: false, Description: "Also return a picture, so that you can see the drawing"})
	}
	return t
}

func (c Config) show(ctx context.Context, _ Host, args Args) (Result, error) {
	shown := Shown{args.String("diagram"), strings.TrimSpace(args.String("title"))}
	if utf8.RuneCountInString(shown.Title) > maxTitle {
		return Result{}, fmt.Errorf("the title is over the limit of %d characters", maxTitle)
	}
	drawing, err := undine.Draw(ctx, shown.Diagram)
	if err != nil {
		return Result{}, broken(ctx, shown.Diagram, err)
	}
	result := Result{Value: shown}
	if args.Bool("png") {
		result.PNG, err = c.EncodePNG(ctx, drawing)
	}
	result.Text = fence.Around("mermaid", strings.TrimRight(shown.Diagram, "\r\n")) + warningLines(shown.Diagram, drawing.Warnings)
	return result, err
}

func warningLines(source string, warnings []ast.Diagnostic) (lines string) {
	for _, warning := range describe(source, warnings) {
		lines += "\nWarning: " + warning
	}
	return lines
}

func (c Config) fileTool() Tool {
	return Tool{
		Name:        "render_flowchart",
		Description: "Draw a Mermaid diagram of any type as a themed SVG file in the workspace. Returns its path, theme and size.",
		Params: []Param{
			{Name: "source", Type: String, Required: true, Description: codeParam.Description},
			{Name: "file_path", Type: String, Required: true, Description: "The file to write, ending in .svg"},
			{Name: "theme", Type: String, Default: c.DefaultTheme, Description: "One of: " + strings.Join(theme.Names(), ", ")},
			{Name: "transparent", Type: Boolean, Default: false, Description: "Leave the background unpainted"},
			{Name: "padding", Type: Integer, Min: 0, Max: 200, Default: 40, Description: "Margin in pixels"},
			{Name: "node_spacing", Type: Integer, Min: 8, Max: 160, Default: 24, Description: "Gap between neighbouring nodes in pixels"},
			{Name: "layer_spacing", Type: Integer, Min: 8, Max: 240, Default: 40, Description: "Gap between layers in pixels"},
			{Name: "overwrite", Type: Boolean, Default: false, Description: "Replace a file that this tool did not make. Ask the user first"},
		},
		Writes: true, Destroys: true, UsesWorkspace: true,
		Run: c.renderFile,
	}
}

func (c Config) renderFile(ctx context.Context, host Host, args Args) (Result, error) {
	written := Written{Path: strings.TrimSpace(args.String("file_path")), Theme: cmp.Or(strings.TrimSpace(args.String("theme")), c.DefaultTheme)}
	if err := checkFilePath(written.Path); err != nil {
		return Result{}, err
	}
	data, warnings, err := c.renderSVG(ctx, written.Theme, args)
	if err != nil {
		return Result{}, err
	}
	if host.WriteFile != nil {
		err = host.WriteFile(written.Path, data)
	} else {
		err = writeSVG(host.Workspaces, written.Path, data, args.Bool("overwrite"))
	}
	written.Bytes = len(data)
	return Result{Value: written, Text: fmt.Sprintf("Wrote %s (theme %s, %d bytes)%s", written.Path, written.Theme, written.Bytes, warnings)}, err
}

func (c Config) renderSVG(ctx context.Context, themeName string, args Args) (data []byte, warnings string, err error) {
	source := args.String("source")
	if utf8.RuneCountInString(source) > c.MaxSourceChars {
		return nil, "", &ast.LimitError{Limit: "characters of source", Max: c.MaxSourceChars}
	}
	colours, err := themeNamed(themeName)
	if err != nil {
		return nil, "", err
	}
	if args.Bool("transparent") {
		colours = colours.Transparent()
	}
	var out bytes.Buffer
	var found []ast.Diagnostic
	err = undine.Render(ctx, &out, source, undine.WithTheme(colours), undine.WithPadding(float64(args.Int("padding"))),
		undine.WithSpacing(float64(args.Int("node_spacing")), float64(args.Int("layer_spacing"))),
		undine.WithWarnings(func(w ast.Diagnostic) { found = append(found, w) }))
	if err != nil {
		return nil, "", broken(ctx, source, err)
	}
	if out.Len() > c.MaxSVGBytes {
		return nil, "", &ast.LimitError{Limit: "bytes of SVG", Max: c.MaxSVGBytes}
	}
	return out.Bytes(), warningLines(source, found), nil
}

func checkFilePath(path string) error {
	switch {
	case !isSVG(path):
		return errors.New("file_path must end in .svg")
	case report.Printable(path) != path:
		return errors.New("file_path cannot hold line breaks or other control characters")
	case strings.HasPrefix(filepath.ToSlash(path), "~/"):
		return errors.New("file_path cannot start with ~, which only a shell expands; give a path in the workspace")
	}
	return nil
}

func isSVG(path string) bool { return strings.EqualFold(filepath.Ext(path), ".svg") }

func writeSVG(grants workspace.Grants, name string, data []byte, overwrite bool) error {
	path, err := grants.Resolve("", name)
	if err != nil {
		return err
	}
	if !isSVG(path.Name) {
		return fmt.Errorf("%s is a link to a file that is not an SVG", name)
	}
	root, err := os.OpenRoot(path.Root)
	if err != nil {
		return err
	}
	defer root.Close()
	switch info, err := root.Stat(path.Name); {
	case errors.Is(err, fs.ErrNotExist):
		if err := root.MkdirAll(filepath.Dir(path.Name), 0o777); err != nil {
			return err
		}
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a regular file", name)
	case !overwrite && !isOurs(root, path.Name):
		return fmt.Errorf("%s exists and undine did not draw it; choose another path, or set overwrite if the user agrees", name)
	}
	return disk.Replace(root, path.Name, data)
}

func isOurs(root *os.Root, name string) bool {
	file, err := root.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(svg.Mark))))
	return string(start) == svg.Mark
}
