//go:build e2e

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/undine/undine/internal/testkit"
)

// reference is the folder in which `npm ci` installs mermaid-cli and mermaid-filter.
func reference() string { return testkit.Must(filepath.Abs("../../.ci/reference")) }

func TestMermaidCLIPassesTheSameScripts(t *testing.T) {
	bin := t.TempDir()
	options := exec.CommandContext(t.Context(), "node", "--print", "JSON.stringify(require('./browser.js').launchOptions())")
	options.Dir = reference()
	browser := testkit.Put(bin, "browser.json", string(testkit.Must(options.Output())))
	// Chromium's socket needs a shorter path than a script's own TMPDIR.
	wrapper := fmt.Sprintf("#!/bin/sh\ntouch \"$0.ran\"\nTMPDIR=/tmp exec %q -p %q \"$@\"\n", reference()+"/node_modules/.bin/mmdc", browser)
	if err := os.Chmod(testkit.Put(bin, mmdcName, wrapper), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _, err := os.Stat(filepath.Join(bin, mmdcName+".ran")); err != nil {
			t.Error("the scripts never ran mermaid-cli")
		}
	})
	params := scripts("testdata/mmdc")
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("PATH", bin+string(os.PathListSeparator)+env.Getenv("PATH"))
		env.Setenv("HOME", t.TempDir())
		return nil
	}
	testscript.Run(t, params)
}

func TestWithOtherPrograms(t *testing.T) {
	params := scripts("testdata/e2e")
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("MERMAID_FILTER_CMD_MMDC", testkit.Must(exec.LookPath(mmdcName)))
		env.Setenv("FILTER", reference()+"/node_modules/.bin/mermaid-filter")
		return nil
	}
	testscript.Run(t, params)
}
