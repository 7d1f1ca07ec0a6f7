package mcpserver

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/undine/undine/internal/testkit"
)

func TestASessionOutlivesABadLine(t *testing.T) {
	const ping = `{"jsonrpc":"2.0","id":7,"method":"ping"}`
	in, requests := pipe()
	answers, out := pipe()
	ended := make(chan error)
	go func() { ended <- Serve(t.Context(), in, out, Options{}) }()
	decoder := json.NewDecoder(answers)
	send := func(line string) (id string, code int64) {
		var reply struct {
			ID    json.RawMessage
			Error jsonrpc.Error
		}
		testkit.Must(io.WriteString(requests, line+"\n"))
		testkit.Must(0, decoder.Decode(&reply))
		return string(reply.ID), reply.Error.Code
	}
	for _, c := range []struct {
		line string
		code int64
	}{
		{`{"jsonrpc":`, jsonrpc.CodeParseError}, {ping + ping, jsonrpc.CodeParseError},
		{`{"method":"ping"}`, jsonrpc.CodeInvalidRequest}, {"[]", jsonrpc.CodeInvalidRequest},
		{strings.Repeat("1", mcp.DefaultMaxLineLength+1), jsonrpc.CodeInvalidRequest},
	} {
		id, code := send(c.line)
		testkit.Equal(t, []any{id, code}, []any{"null", c.code})
		id, code = send("\n\ufeff" + ping + " \r")
		testkit.Equal(t, []any{id, code}, []any{"7", int64(0)})
	}
	testkit.Must(0, requests.Close())
	testkit.Equal(t, <-ended, nil)
}
