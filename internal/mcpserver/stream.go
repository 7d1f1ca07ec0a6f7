package mcpserver

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// stream is the SDK's transport, except that a line which is no message gets an
// error in reply. The SDK would end the session.
type stream struct {
	mcp.Connection
	// A file keeps the writes of several goroutines apart.
	in, out *os.File
}

func (s *stream) Connect(ctx context.Context) (_ mcp.Connection, err error) {
	lines := &screen{Closer: s.in, in: bufio.NewReader(s.in), refuse: s.refuse}
	s.Connection, err = (&mcp.IOTransport{Reader: lines, Writer: s.out, MaxLineLength: -1}).Connect(ctx)
	return s, err
}

// Read passes over JSON that is no message, after which the SDK's reader is still sound.
func (s *stream) Read(ctx context.Context) (jsonrpc.Message, error) {
	for {
		message, err := s.Connection.Read(ctx)
		if err == nil || errors.Is(err, io.EOF) || ctx.Err() != nil {
			return message, err
		}
		s.refuse(jsonrpc.CodeInvalidRequest, fmt.Sprintf("%.200s", err))
	}
}

// refuse writes the reply itself, because the SDK would leave out its null id.
func (s *stream) refuse(code int64, message string) {
	reply := map[string]any{"jsonrpc": "2.0", "id": nil, "error": jsonrpc.Error{Code: code, Message: message}}
	_ = json.NewEncoder(s.out).Encode(reply) // The SDK's next write reports a broken pipe.
}

// screen passes on only the lines that are JSON, so that the SDK's decoder fails only at the end.
type screen struct {
	io.Closer
	in     *bufio.Reader
	refuse func(code int64, message string)
	passed bytes.Buffer
}

func (s *screen) Read(p []byte) (int, error) {
	const longest = mcp.DefaultMaxLineLength
	for line := []byte(nil); s.passed.Len() == 0; {
		part, more, err := s.in.ReadLine()
		if err != nil {
			return 0, io.EOF
		}
		if len(line) <= longest {
			line = append(line, part...)
		}
		if more {
			continue
		}
		switch text := bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); {
		case len(line) > longest:
			s.refuse(jsonrpc.CodeInvalidRequest, fmt.Sprintf("the message is over the limit of %d bytes", longest))
		case json.Valid(text):
			s.passed.Write(append(text, '\n'))
		case len(text) > 0:
			s.refuse(jsonrpc.CodeParseError, "each line must be one JSON value: "+json.Unmarshal(text, new(any)).Error())
		}
		line = nil
	}
	return s.passed.Read(p)
}
