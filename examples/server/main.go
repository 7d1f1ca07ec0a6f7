// Command server draws the diagrams that are posted to it:
//
//	go run ./examples/server
//	curl --data-binary @examples/pie.mmd 'localhost:8080/svg?theme=dark'
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io"
	"log"
	"net/http"
	"runtime"
	"time"

	"github.com/undine/undine"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/theme"
)

// A service for strangers wants limits well below the library's.
const (
	maxBytes = 256 << 10
	maxNodes = 2000
	maxEdges = 4000
	timeout  = 5 * time.Second
)

func main() {
	address := flag.String("listen", "localhost:8080", "`address` to serve on")
	flag.Parse()
	server := http.Server{Addr: *address, Handler: newHandler(runtime.GOMAXPROCS(0)), ReadTimeout: timeout, WriteTimeout: 3 * timeout}
	log.Fatal(server.ListenAndServe())
}

func newHandler(atOnce int) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /svg", make(turns, atOnce))
	return mux
}

// turns bounds how many diagrams are drawn at once, and so the memory in use.
type turns chan struct{}

func (t turns) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	options := []undine.Option{undine.WithLimits(ast.Limits{Nodes: maxNodes, Edges: maxEdges})}
	if name := r.URL.Query().Get("theme"); name != "" {
		chosen, ok := theme.Named(name)
		if !ok {
			http.Error(w, "there is no such theme", http.StatusBadRequest)
			return
		}
		options = append(options, undine.WithTheme(chosen))
	}
	var picture bytes.Buffer
	source, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBytes))
	if err == nil {
		err = t.render(r.Context(), &picture, string(source), options)
	}
	if err != nil {
		// Errors quote the source, so they are sent as plain text.
		http.Error(w, err.Error(), status(err))
		return
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src data:; style-src 'unsafe-inline'")
	_, _ = picture.WriteTo(w) // The client may have gone.
}

func (t turns) render(ctx context.Context, w io.Writer, source string, options []undine.Option) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	select {
	case t <- struct{}{}:
		defer func() { <-t }()
		return undine.Render(ctx, w, source, options...)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func status(err error) int {
	switch {
	case errors.As(err, new(ast.Errors)):
		return http.StatusUnprocessableEntity
	case errors.As(err, new(*ast.LimitError)), errors.As(err, new(*http.MaxBytesError)):
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}
