//go:build js && wasm

// Command undine-wasm is undine for JavaScript, in a page or in Node. Load it
// with undine.js, from this folder.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/undine/undine/internal/bridge"
)

func main() {
	// The collector shares the only thread, and WebAssembly memory is never given
	// back: collect seldom while the heap is small, and often once it is large.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(512 << 20)

	var (
		server  bridge.Server
		port    = js.Global().Get("undinePort")
		answer  = port.Get("answer")
		running = map[int]context.CancelFunc{}
	)
	port.Set("call", js.FuncOf(func(_ js.Value, args []js.Value) any {
		id, method, in := args[0].Int(), args[1].String(), bridge.Message{JSON: args[2].String(), Text: args[3].String()}
		ctx, cancel := context.WithCancel(context.Background())
		running[id] = cancel
		// A call may wait for the vault's lock, which a callback must not do.
		go func() {
			defer cancel()
			out, err := server.Call(ctx, method, in)
			delete(running, id)
			if err != nil {
				answer.Invoke(id, nil, err.Error())
			} else {
				answer.Invoke(id, out.JSON, out.Text)
			}
		}()
		return nil
	}))
	port.Set("cancel", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if cancel := running[args[0].Int()]; cancel != nil {
			cancel()
		}
		return nil
	}))
	select {}
}
