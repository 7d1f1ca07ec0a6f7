package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/undine/undine/internal/testkit"
)

func TestResponses(t *testing.T) {
	handler := newHandler(1)
	for _, c := range []struct {
		method, target, body string
		status               int
		kind, want           string
	}{
		{"POST", "/svg", "graph LR\n  a --> b", 200, "image/svg+xml", `data-id="b"`},
		{"POST", "/svg?theme=dark", "graph LR\n  a", 200, "image/svg+xml", "#161922"},
		{"POST", "/svg?theme=plaid", "graph LR\n  a", 400, "text/plain", "no such theme"},
		{"POST", "/svg", "<script>", 422, "text/plain", "1:1: error:"},
		{"POST", "/svg", strings.Repeat(" ", maxBytes+1), 413, "text/plain", "too large"},
		{"POST", "/svg", "graph LR\n" + strings.Repeat("a-->b\n", maxEdges+1), 413, "text/plain", "4000 edges"},
		{"GET", "/svg", "", 405, "text/plain", "Not Allowed"},
	} {
		got := httptest.NewRecorder()
		handler.ServeHTTP(got, httptest.NewRequest(c.method, c.target, strings.NewReader(c.body)))
		if got.Code != c.status || !strings.HasPrefix(got.Header().Get("Content-Type"), c.kind) || !strings.Contains(got.Body.String(), c.want) {
			t.Errorf("%s %s %.20q: got %d, %v and %.200s", c.method, c.target, c.body, got.Code, got.Header(), got.Body)
		}
	}
}

func TestWaitForATurnEndsWithTheRequest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	got := httptest.NewRecorder()
	newHandler(0).ServeHTTP(got, httptest.NewRequestWithContext(ctx, http.MethodPost, "/svg", strings.NewReader("info")))
	testkit.Equal(t, got.Code, http.StatusServiceUnavailable)
}
