package review

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"path"
	"time"

	"github.com/undine/undine/internal/panzoom"
)

//go:embed web
var web embed.FS

const (
	maxRequestBytes = 32 << 10
	// longPoll is how long a request for news is held while there are none.
	longPoll = 20 * time.Second

	// The SVG has style attributes. They can load nothing under this policy.
	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; " +
		"img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

// Server shows one review to a browser on this machine.
type Server struct {
	review      *Review
	host, token string
	http        http.Server
}

// Serve starts a server on a free loopback port. It runs until Close.
func Serve(ctx context.Context, r *Review) (*Server, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s := &Server{review: r, host: listener.Addr().String(), token: rand.Text()}
	s.http = http.Server{
		Handler:           s.guard(s.routes()),
		ReadHeaderTimeout: 10 * time.Second,
		WriteTimeout:      2 * time.Minute,
		ReadTimeout:       2 * time.Minute,
		MaxHeaderBytes:    maxRequestBytes,
	}
	go func() { _ = s.http.Serve(listener) }()
	return s, nil
}

// URL returns the viewer's address. Whoever has it can read and comment. The
// token is in the fragment, which browsers send to no one.
func (s *Server) URL() string { return "http://" + s.host + "/#" + s.token }

// Close stops the server.
func (s *Server) Close() error { return s.http.Close() }

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, web, path.Join("web", r.URL.Path))
	})
	mux.HandleFunc("GET /panzoom.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		_, _ = io.WriteString(w, panzoom.Script)
	})
	mux.Handle("GET /api/state", s.api(s.state))
	mux.Handle("GET /api/drawing", s.api(func(r *http.Request) (any, error) { return s.review.refresh(r.Context()).drawing, nil }))
	mux.Handle("POST /api/comment", s.action(func(ctx context.Context, a action) (any, error) {
		return s.review.Comment(ctx, a.Thread, a.Anchor, a.Content)
	}))
	mux.Handle("POST /api/resolve", s.action(func(ctx context.Context, a action) (any, error) {
		return nil, s.review.Resolve(ctx, a.Thread, a.Resolved)
	}))
	mux.Handle("POST /api/attach", s.action(func(ctx context.Context, a action) (any, error) {
		return nil, s.review.Attach(ctx, a.Thread, a.Anchor)
	}))
	mux.Handle("POST /api/close", s.action(func(ctx context.Context, _ action) (any, error) {
		return nil, s.review.Close(ctx)
	}))
	return mux
}

// guard keeps out other sites' pages, also those whose name resolves to loopback.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.MaxBytesHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		if origin := r.Header.Get("Origin"); r.Host != s.host || origin != "" && origin != "http://"+s.host {
			http.Error(w, "this server answers only its own page", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	}), maxRequestBytes)
}

func (s *Server) api(answer func(*http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("X-Review-Token")), []byte(s.token)) != 1 {
			http.Error(w, "the link lacks this review's token; open it in full", http.StatusForbidden)
			return
		}
		value, err := answer(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(value) // The browser may have left.
	})
}

// action is the body of every POST.
type action struct {
	Thread, Anchor, Content string
	Resolved                bool
}

func (s *Server) action(do func(context.Context, action) (any, error)) http.Handler {
	return s.api(func(r *http.Request) (any, error) {
		var a action
		if err := json.NewDecoder(r.Body).Decode(&a); err != nil {
			return nil, err
		}
		return do(r.Context(), a)
	})
}

// pageState is all that the page shows, but for the drawing.
type pageState struct {
	*Snapshot
	Pending []Pending `json:"pending"`
	Waiting bool      `json:"waiting"`
	// Tag changes whenever the rest does.
	Tag string `json:"tag"`
}

// state answers once the state's tag differs from the one that the page has.
func (s *Server) state(r *http.Request) (any, error) {
	var state pageState
	err := poll(r.Context(), longPoll, func() (bool, error) {
		snapshot, err := s.review.Snapshot(r.Context())
		if err != nil {
			return true, err
		}
		state = pageState{Snapshot: snapshot, Pending: snapshot.Pending(), Waiting: s.review.awaited()}
		// The revision and the first line stand for the anchors, of which there may be many.
		news, err := json.Marshal([]any{
			snapshot.Closed, snapshot.CurrentRevision, snapshot.Anchors[0].Line, snapshot.SourceError, snapshot.Threads, state.Waiting,
		})
		state.Tag = digest(string(news))
		return state.Tag != r.URL.Query().Get("after"), err
	})
	return state, err
}
