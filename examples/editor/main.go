// Command editor serves a live Mermaid editor that runs wholly in the browser,
// or writes it to a folder for any static web server:
//
//	go run ./examples/editor [-listen 127.0.0.1:8080 | -o FOLDER]
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/undine/undine/internal/panzoom"
	"github.com/undine/undine/internal/wasmbuild"
)

//go:embed index.html editor.js editor.css
var page embed.FS

func main() {
	address := flag.String("listen", "127.0.0.1:8080", "the `address` to serve on")
	folder := flag.String("o", "", "write the site to this new `folder` instead of serving it")
	flag.Parse()
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if *folder != "" {
		err = writeSite(ctx, *folder)
	} else {
		err = serve(ctx, *address)
	}
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

// writeSite refuses a folder that already has a page.
func writeSite(ctx context.Context, folder string) error {
	if err := os.CopyFS(folder, page); err != nil {
		return err
	}
	return errors.Join(os.WriteFile(filepath.Join(folder, "panzoom.js"), []byte(panzoom.Script), 0o666), wasmbuild.Into(ctx, folder))
}

func serve(ctx context.Context, address string) error {
	folder, err := os.MkdirTemp("", "undine-editor-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if err := writeSite(ctx, folder); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	server := &http.Server{Handler: http.FileServer(http.Dir(folder)), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
