package main

import (
	"errors"
	"fmt"
	"image/png"
	"strings"
	"testing"
)

func renderPicture(t *testing.T, flags string) (stdout, stderr string, err error) {
	var out, complaints strings.Builder
	root := newRootCommand()
	root.SetArgs(strings.Fields("render --no-system-fonts - " + flags))
	root.SetIn(strings.NewReader("pie\n\"茶\": 1\n"))
	root.SetOut(&out)
	root.SetErr(&complaints)
	err = root.ExecuteContext(t.Context())
	return out.String(), complaints.String(), err
}

func TestPNGFlags(t *testing.T) {
	file, stderr, err := renderPicture(t, "-f png --width 120 --background #102030")
	if err != nil || !strings.Contains(stderr, "warning: no font can draw U+8336 '茶'") {
		t.Fatalf("got %v and %q", err, stderr)
	}
	picture, err := png.Decode(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(picture.Bounds().Dx(), picture.At(0, 0)); got != "120 {16 32 48 255}" {
		t.Errorf("width and corner: got %s", got)
	}
	if file, stderr, _ = renderPicture(t, "-f png --scale 500"); file != "" || !strings.Contains(stderr, "smaller --scale") {
		t.Errorf("too large: got %d bytes and %q", len(file), stderr)
	}
}

func TestPaperFlag(t *testing.T) {
	if file, _, err := renderPicture(t, "-f pdf --paper Letter"); err != nil || !strings.Contains(file, "/MediaBox[0 0 612 792 ]") {
		t.Errorf("got %v, or a page of another size", err)
	}
}

func TestBadPictureFlags(t *testing.T) {
	for _, flags := range []string{"--scale 2", "-f png --paper a4", "-f png --width -1", "-f pdf --paper a9", "--background url(x)"} {
		_, _, err := renderPicture(t, flags)
		if _, misused := errors.AsType[usageError](err); !misused {
			t.Errorf("%s: got %v, want a usage error", flags, err)
		}
	}
}
