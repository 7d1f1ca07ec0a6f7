package main

import (
	"errors"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/undine/undine/internal/files"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"undine": main, mmdcName: main})
}

func TestScripts(t *testing.T) { testscript.Run(t, scripts("testdata/script")) }

// TestMMDC runs the scripts that mermaid-cli passes too.
func TestMMDC(t *testing.T) { testscript.Run(t, scripts("testdata/mmdc")) }

func scripts(dir string) testscript.Params {
	return testscript.Params{Dir: dir, RequireExplicitExec: true, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"exits": exits, "pixels": pixels, "await": await, "resave": resave, "define": define,
	}}
}

// exits runs a program that must fail: exits CODE PROGRAM ARG...
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// pixels matches a pattern with "WIDTHxHEIGHT RRGGBBAA", a picture's size and corner: pixels FILE PATTERN
func pixels(ts *testscript.TestScript, _ bool, args []string) {
	picture, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	r, g, b, a := picture.At(0, 0).RGBA()
	got := fmt.Sprintf("%dx%d %02x%02x%02x%02x", picture.Bounds().Dx(), picture.Bounds().Dy(), r>>8, g>>8, b>>8, a>>8)
	if !regexp.MustCompile(args[1]).MatchString(got) {
		ts.Fatalf("got %s, want %s", got, args[1])
	}
}

// await waits until a file holds some text: await FILE TEXT
func await(ts *testscript.TestScript, _ bool, args []string) {
	for range 3000 {
		if data, _ := os.ReadFile(ts.MkAbs(args[0])); strings.Contains(string(data), args[1]) {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	ts.Fatalf("%s never held %s", args[0], args[1])
}

// resave saves files as Windows PowerShell does, in UTF-16 with CRLF: resave FILE...
func resave(ts *testscript.TestScript, _ bool, args []string) {
	for _, name := range args {
		data, err := files.Encode(strings.ReplaceAll(ts.ReadFile(name), "\n", "\r\n"), []byte{0xff, 0xfe})
		ts.Check(errors.Join(err, os.WriteFile(ts.MkAbs(name), data, 0o600)))
	}
}

// define sets a variable to text with Go's escapes: define NAME TEXT
func define(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Setenv(args[0], text)
}
