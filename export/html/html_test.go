package html_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/undine/undine"
	"github.com/undine/undine/export/html"
	"github.com/undine/undine/theme"
)

func page(t *testing.T, source, themeName string) string {
	t.Helper()
	colours, _ := theme.Named(themeName)
	drawing, err := undine.Draw(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := html.Write(&out, drawing.Scene, colours); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPageOpensInTheChosenTheme(t *testing.T) {
	for name, scheme := range map[string]string{"": "auto", "default": "auto", "github-light": "light", "dracula": "dark"} {
		if got := page(t, "pie\n\"a\": 1", name); !strings.Contains(got, `<html lang="en" data-scheme="`+scheme+`">`) {
			t.Errorf("theme %q does not open as %s", name, scheme)
		}
	}
}

func TestAuthorsTextStaysText(t *testing.T) {
	got := page(t, "pie title #lt;/title#gt;#lt;script#gt; {{script}}\n\"{{dark}}\": 1", "")
	if strings.Count(got, "<script") != 1 || strings.Count(got, "<svg") != 2 || strings.Count(got, "class PanZoom") != 1 {
		t.Errorf("the author's text became markup:\n%s", got)
	}
	if want := "<title>&lt;/title&gt;&lt;script&gt; {{script}}</title>"; !strings.Contains(got, want) {
		t.Errorf("no %s in:\n%s", want, got)
	}
}

func ExampleWrite() {
	drawing, _ := undine.Draw(context.Background(), `pie "Tea": 3`)
	var page strings.Builder
	err := html.Write(&page, drawing.Scene, drawing.Theme)
	fmt.Println(page.String()[:15], err)
	// Output: <!doctype html> <nil>
}
