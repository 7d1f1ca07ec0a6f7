package review

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/undine/undine/internal/testkit"
)

func TestServerGuards(t *testing.T) {
	f := open(t, "a.mmd", orders+"  click cart \"guide.html\"\n")
	server := testkit.Must(Serve(t.Context(), f.Review))
	defer server.Close()
	base, token, _ := strings.Cut(server.URL(), "/#")
	testkit.Equal(t, strings.HasPrefix(base, "http://127.0.0.1:"), true)

	// Every request goes to this server; only its headers differ.
	send := func(method, path, body string, header ...string) (int, string) {
		request := testkit.Must(http.NewRequestWithContext(t.Context(), method, base+path, strings.NewReader(body)))
		request.Header.Set("X-Review-Token", token)
		if len(header) > 0 {
			request.Header.Set(header[0], header[1])
			request.Host = request.Header.Get("Host")
		}
		response, err := http.DefaultClient.Do(request)
		testkit.Must(0, err)
		defer response.Body.Close()
		testkit.Equal(t, response.Header.Get("Content-Security-Policy"), contentPolicy)
		return response.StatusCode, string(testkit.Must(io.ReadAll(response.Body)))
	}
	status := func(code int, _ string) int { return code }
	const comment = `{"anchor": "diagram", "content": "hi"}`

	for _, header := range [][]string{
		{"X-Review-Token", ""}, {"X-Review-Token", token + "x"}, {"Host", "site.invalid"}, {"Origin", "http://site.invalid"}, {"Origin", "null"},
	} {
		testkit.Equal(t, status(send("GET", "/api/state", "", header...)), 403)
		testkit.Equal(t, status(send("GET", "/api/drawing", "", header...)), 403)
		testkit.Equal(t, status(send("POST", "/api/comment", comment, header...)), 403)
	}
	testkit.Equal(t, status(send("POST", "/api/comment", strings.Repeat(" ", maxRequestBytes)+comment)), 400)
	testkit.Equal(t, status(send("GET", "/api/close", "{}")), 404)
	testkit.Equal(t, f.pending(), nil)

	testkit.Equal(t, status(send("POST", "/api/comment", comment, "Origin", base)), 200)
	testkit.Equal(t, f.pending(), []string{"hi @ Whole diagram:1"})
	code, page := send("GET", "/", "", "X-Review-Token", "")
	testkit.Equal(t, []bool{code == 200, strings.Contains(page, "<main>"), strings.Contains(page, token)}, []bool{true, true, false})
	_, drawing := send("GET", "/api/drawing", "")
	testkit.Equal(t, []bool{strings.Contains(drawing, "Cart"), strings.Contains(drawing, "guide.html")}, []bool{true, false})
}
