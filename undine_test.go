package undine_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/undine/undine"
	"github.com/undine/undine/internal/diagramtest"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/theme"
)

func TestExamplesAreCleanAndGetNoWarnings(t *testing.T) {
	for _, sample := range diagramtest.Examples(t) {
		t.Run(sample.Name, func(t *testing.T) {
			picture := diagramtest.Draw(t, sample.Source)
			picture.CheckClean()
			if len(picture.Warnings) > 0 {
				t.Errorf("warnings: %v", picture.Warnings)
			}
		})
	}
}

func TestHowAFileIsSavedChangesNothing(t *testing.T) {
	forms := map[string]func(string) string{
		"byte-order mark": func(s string) string { return "\ufeff" + s },
		"CRLF":            func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"CR":              func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"trailing blanks": func(s string) string { return strings.ReplaceAll(s, "\n", " \t\n") },
		"no last newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
		"indented":        func(s string) string { return "    " + strings.ReplaceAll(s, "\n", "\n    ") },
	}
	for _, sample := range append(diagramtest.Examples(t), diagramtest.Goldens(t)...) {
		var clean bytes.Buffer
		cleanErr := undine.Render(t.Context(), &clean, sample.Source)
		for name, save := range forms {
			var saved bytes.Buffer
			err := undine.Render(t.Context(), &saved, save(sample.Source))
			if (err == nil) != (cleanErr == nil) || saved.String() != clean.String() {
				t.Errorf("%s differs with %s (error: %v)", sample.Name, name, err)
			}
		}
	}
}

func TestNoBreakSpacesFromAWebPage(t *testing.T) {
	const space = "\u00a0"
	for _, pasted := range []string{"pie\ntitle" + space + "Pets\n", "json\n{\n" + space + space + "\"a\": 1}"} {
		diagramtest.Repairs(t, pasted, "no-break-space", strings.ReplaceAll(pasted, space, " "))
	}
	const nested = "yaml\npets:\n  cat: 1\n"
	if diagramtest.SVG(t, strings.Replace(nested, "  ", space+space, 1)) != diagramtest.SVG(t, nested) {
		t.Error("YAML that is indented by no-break spaces is drawn differently")
	}
}

func TestAPageBreakIsWhiteSpace(t *testing.T) {
	if diagramtest.SVG(t, "classDiagram\f\v\nclass Duck") != diagramtest.SVG(t, "classDiagram\nclass Duck") {
		t.Error("the diagram is drawn differently")
	}
}

func TestConcurrentRendersGiveTheSameBytes(t *testing.T) {
	samples := diagramtest.Examples(t)
	want := make([]string, len(samples))
	for i, sample := range samples {
		want[i] = diagramtest.SVG(t, sample.Source)
	}
	var renders sync.WaitGroup
	for start := range 8 {
		renders.Go(func() {
			for step := range samples {
				i := (start*5 + step) % len(samples)
				var got strings.Builder
				if err := undine.Render(t.Context(), &got, samples[i].Source); err != nil || got.String() != want[i] {
					t.Errorf("%s differs beside other renders (error: %v)", samples[i].Name, err)
				}
			}
		})
	}
	renders.Wait()
}

func TestAFailedRenderWritesNothing(t *testing.T) {
	const pie = "pie\n\"a\": 1\n\"b\": 2\n"
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	var out bytes.Buffer

	if err := undine.Render(ended, &out, pie); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
	err := undine.Render(t.Context(), &out, pie+"oops\n\"c\" 3\n")
	if found, _ := errors.AsType[ast.Errors](err); len(found) != 2 || found[0].Line != 4 || found[1].Line != 5 {
		t.Errorf("for two bad lines: %v", err)
	}
	for name, limits := range map[string]ast.Limits{"nodes": {Nodes: 1}, "bytes of source": {SourceBytes: 10}} {
		err := undine.Render(t.Context(), &out, pie, undine.WithLimits(limits))
		if limit, ok := errors.AsType[*ast.LimitError](err); !ok || limit.Limit != name {
			t.Errorf("past the limit on %s: %v", name, err)
		}
	}
	if out.Len() > 0 {
		t.Errorf("wrote %q", out.String())
	}
}

func TestRenderReportsAFailedWrite(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	if err := undine.Render(t.Context(), writer, "pie"); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestWhoChoosesTheTheme(t *testing.T) {
	const plain, asksForest = "pie", "%%{init: {'theme': 'forest'}}%%\npie"
	dark, _ := theme.Named("dark")
	forest, _ := theme.Named("forest")
	darkByDefault := undine.WithConfig(ast.Config{"theme": "dark"})
	for name, c := range map[string]struct {
		source string
		option undine.Option
		want   *theme.Theme
	}{
		"the host's default":                   {plain, darkByDefault, dark},
		"the diagram, over the host's default": {asksForest, darkByDefault, forest},
		"WithTheme, over the diagram":          {asksForest, undine.WithTheme(dark), dark},
	} {
		if diagramtest.SVG(t, c.source, c.option) != diagramtest.SVG(t, plain, undine.WithTheme(c.want)) {
			t.Errorf("%s does not choose the theme", name)
		}
	}
}

func BenchmarkRender(b *testing.B) {
	for _, sample := range diagramtest.Examples(b) {
		b.Run(sample.Name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := undine.Render(b.Context(), io.Discard, sample.Source); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
