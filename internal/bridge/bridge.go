// Package bridge answers the calls that JavaScript makes into the WebAssembly
// build. It knows nothing of JavaScript, so it runs and is tested natively.
package bridge

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/undine/undine/gate"
	"github.com/undine/undine/theme"
)

// Message is a call's arguments or its answer. A diagram, a document or an SVG
// travels as Text, since escaping it as JSON would cost as much as drawing it.
type Message struct {
	JSON, Text string
}

// Server answers calls. Its zero value is ready for all but the methods of the
// DSH plugin, which need "configure" to have returned.
type Server struct {
	plugin *plugin
}

// Call runs a method. It never panics.
func (s *Server) Call(ctx context.Context, method string, in Message) (out Message, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			out, err = Message{}, fmt.Errorf("undine: internal error: %v", fault)
		}
	}()
	value, text, err := s.dispatch(ctx, method, in)
	if err != nil {
		return Message{}, err
	}
	encoded, err := json.Marshal(value)
	return Message{string(encoded), text}, err
}

func (s *Server) dispatch(ctx context.Context, method string, in Message) (value any, text string, err error) {
	switch method {
	case "render":
		return render(ctx, in)
	case "validate":
		value, err = gate.Validate(ctx, in.Text)
		return value, "", err
	case "markdown":
		document, err := gate.Markdown(ctx, in.Text)
		return map[string]bool{"changed": document.Text != in.Text}, document.Text, err
	case "themes":
		return map[string][]string{"names": theme.Names()}, "", nil
	case "configure":
		if s.plugin, err = newPlugin(in.JSON); err != nil {
			return nil, "", err
		}
		return s.plugin.manifest(), "", nil
	case "tool", "vaultIndex":
		if s.plugin == nil {
			return nil, "", fmt.Errorf("%s was called before configure", method)
		}
		var call toolCall
		if err := json.Unmarshal([]byte(in.JSON), &call); err != nil {
			return nil, "", err
		}
		if method == "tool" {
			return s.plugin.run(ctx, call, in.Text)
		}
		text, err = s.plugin.vaultIndex(call.Workspace)
		return struct{}{}, text, err
	}
	return nil, "", fmt.Errorf("there is no method %q", method)
}
