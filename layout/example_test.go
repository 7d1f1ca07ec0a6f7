package layout_test

import (
	"context"
	"fmt"
	"log"

	"github.com/undine/undine/layout"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
)

func ExampleEngine_Draw() {
	ctx := context.Background()
	diagram, err := parser.Parse(ctx, "flowchart LR\nOrder --> Pay\nPay --> Ship", ast.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	var engine layout.Engine
	drawing, _, err := engine.Draw(ctx, diagram, layout.Options{Padding: 8})
	if err != nil {
		log.Fatal(err)
	}
	for _, item := range drawing.Items {
		if group, ok := item.(*scene.Group); ok && group.Class == "node" {
			fmt.Println(group.ID, "is from line", group.Line)
		}
	}
	// Output:
	// Order is from line 2
	// Pay is from line 2
	// Ship is from line 3
}
