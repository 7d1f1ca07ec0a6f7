package text_test

import (
	"context"
	"log"
	"os"

	"github.com/undine/undine"
	"github.com/undine/undine/export/text"
)

func ExampleWrite() {
	ctx := context.Background()
	diagram, err := undine.Parse(ctx, "flowchart LR\n  cart[Cart] --> pay(Payment)")
	if err != nil {
		log.Fatal(err)
	}
	if err := text.Write(ctx, os.Stdout, diagram, text.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// ┌──────┐     ╭─────────╮
	// │ Cart ├────►│ Payment │
	// └──────┘     ╰─────────╯
}
