package parser_test

import (
	"context"
	"fmt"
	"log"

	"github.com/undine/undine/parser"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/pie"
)

func ExampleParse() {
	diagram, err := parser.Parse(context.Background(), "pie\n\"Tea\": 3\n\"Coffee\": 5", ast.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	if chart, ok := diagram.(*pie.Diagram); ok {
		for _, slice := range chart.Slices {
			fmt.Println(slice.Label.Value, slice.Value)
		}
	}
	// Output:
	// Tea 3
	// Coffee 5
}

func ExampleDetect() {
	fmt.Println(parser.Detect("%% a comment\ngraph LR\nA --> B"))
	// Output: graph flowchart
}
