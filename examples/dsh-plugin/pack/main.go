// Command pack builds the DSH plugin as a tarball that `dsh plugin add` installs:
//
//	go run ./examples/dsh-plugin/pack [-o undine-dsh.tgz]
package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/undine/undine/internal/panzoom"
	"github.com/undine/undine/internal/wasmbuild"
)

func main() {
	output := flag.String("o", "undine-dsh.tgz", "the `file` to write")
	flag.Parse()
	log.SetFlags(0)
	if err := pack(context.Background(), *output); err != nil {
		log.Fatal(err)
	}
	fmt.Println(*output)
}

func pack(ctx context.Context, output string) error {
	root, err := wasmbuild.Root(ctx)
	if err != nil {
		return err
	}
	stage, err := os.MkdirTemp("", "undine-dsh-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	if err := assemble(ctx, filepath.Join(stage, "package"), filepath.Join(root, "examples", "dsh-plugin")); err != nil {
		return err
	}
	var archive bytes.Buffer
	compressor := gzip.NewWriter(&archive)
	files := tar.NewWriter(compressor)
	if err := errors.Join(files.AddFS(os.DirFS(stage)), files.Close(), compressor.Close()); err != nil {
		return err
	}
	return os.WriteFile(output, archive.Bytes(), 0o666)
}

// assemble makes a folder that holds what the package ships.
func assemble(ctx context.Context, folder, source string) error {
	if err := os.CopyFS(folder, os.DirFS(source)); err != nil {
		return err
	}
	client, err := joinClient(os.DirFS(filepath.Join(source, "client")))
	if err != nil {
		return err
	}
	wasm := filepath.Join(folder, "wasm")
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "client.js"), client, 0o666),
		os.RemoveAll(filepath.Join(folder, "client")),
		os.RemoveAll(filepath.Join(folder, "pack")),
		os.RemoveAll(wasm),
		os.Mkdir(wasm, 0o777),
		wasmbuild.Into(ctx, wasm),
	)
}

// joinClient makes the one classic script that DSH loads in the browser. Its
// parts share a scope, and none runs another's code before apply is called.
func joinClient(parts fs.FS) ([]byte, error) {
	style, err := fs.ReadFile(parts, "style.css")
	if err != nil {
		return nil, err
	}
	script := fmt.Appendf(nil, "window.__ModuleLoader__.load({ id: \"undine-dsh\", factory(fromPage) {\n\"use strict\";\nconst styleSheet = %q;\n%s", style, panzoom.Script)
	names, _ := fs.Glob(parts, "*.js") // The pattern is well formed.
	for _, name := range names {
		part, err := fs.ReadFile(parts, name)
		if err != nil {
			return nil, err
		}
		script = append(script, part...)
	}
	return append(script, "return { inject, apply };\n} });\n"...), nil
}
