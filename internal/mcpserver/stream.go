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
	lines, screened := io.Pipe()
	go s.screen(screened)
	s.Connection, err = (&mcp.IOTransport{Reader: lines, Writer: s.out, MaxLineLength: -1}).Connect(ctx)
	return s, err
}

// screen passes on the lines that are JSON, so that the SDK's reader fails only at the end.
func (s *stream) screen(to *io.PipeWriter) {
	defer to.Close()
	const longest = mcp.DefaultMaxLineLength
	var line []byte
	for in := bufio.NewReader(s.in); ; {
		part, more, err := in.ReadLine()
		if err != nil {
			return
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
			_, _ = to.Write(append(text, '\n')) // This fails only after the session.
		case len(text) > 0:
			s.refuse(jsonrpc.CodeParseError, "each line must be one JSON value: "+json.Unmarshal(text, new(any)).Error())
		}
		line = line[:0]
	}
}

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
