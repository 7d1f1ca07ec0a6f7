// Package wasmbuild compiles undine to WebAssembly, for the programs that ship
// it. They must run in a checkout, with the go command on the PATH.
package wasmbuild

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	module  = "github.com/undine/undine"
	command = module + "/cmd/undine-wasm"
)

// Root returns the top folder of the checkout.
func Root(ctx context.Context) (string, error) {
	return runGo(ctx, "list", "-m", "-f", "{{.Dir}}", module)
}

// Into writes undine.wasm, the two scripts that load it, and the licences of
// all that is in it, to an existing folder.
func Into(ctx context.Context, folder string) error {
	if _, err := runGo(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", filepath.Join(folder, "undine.wasm"), command); err != nil {
		return err
	}
	goroot, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	root, err := Root(ctx)
	if err != nil {
		return err
	}
	for _, script := range []string{filepath.Join(goroot, "lib/wasm/wasm_exec.js"), filepath.Join(root, "cmd/undine-wasm/undine.js")} {
		data, err := os.ReadFile(script)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, filepath.Base(script)), data, 0o666); err != nil {
			return err
		}
	}
	return writeLicences(ctx, filepath.Join(folder, "LICENSES.txt"), goroot)
}

func writeLicences(ctx context.Context, file, goroot string) error {
	listing, err := runGo(ctx, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", command)
	if err != nil {
		return err
	}
	modules := append(strings.Split(listing, "\n"), "Go "+goroot)
	slices.Sort(modules)
	var text bytes.Buffer
	for _, line := range slices.Compact(modules) {
		name, folder, _ := strings.Cut(line, " ")
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if kind, _, _ := strings.Cut(entry.Name(), "."); slices.Contains([]string{"LICENSE", "COPYING", "NOTICE"}, kind) {
				licence, err := os.ReadFile(filepath.Join(folder, entry.Name()))
				if err != nil {
					return err
				}
				fmt.Fprintf(&text, "==== %s ====\n\n%s\n", name, licence)
			}
		}
	}
	return os.WriteFile(file, text.Bytes(), 0o666)
}

func runGo(ctx context.Context, args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaint)
	}
	return strings.TrimSpace(string(out)), nil
}
