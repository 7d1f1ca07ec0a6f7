package undine_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"strings"

	"github.com/undine/undine"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/parser/pie"
	"github.com/undine/undine/theme"
)

func ExampleRender() {
	nord, _ := theme.Named("nord")
	var svg strings.Builder
	err := undine.Render(context.Background(), &svg, "flowchart LR\n  source --> picture", undine.WithTheme(nord))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(svg.String(), `data-from="source" data-to="picture"`))
	// Output: true
}

func ExampleRender_errors() {
	err := undine.Render(context.Background(), io.Discard, "pie\n  \"Tea\" : lots\n  \"Milk : 2")
	if found, ok := errors.AsType[ast.Errors](err); ok {
		for _, d := range found {
			fmt.Println(d.Line, d.Column)
		}
	}
	// Output:
	// 2 11
	// 3 3
}

func ExampleParse() {
	diagram, err := undine.Parse(context.Background(), "pie\n  \"Tea\" : 7\n  \"Milk\" : 2")
	if err != nil {
		log.Fatal(err)
	}
	for _, slice := range diagram.(*pie.Diagram).Slices {
		fmt.Println(slice.Label.Value, slice.Value)
	}
	// Output:
	// Tea 7
	// Milk 2
}

func ExampleDraw() {
	drawing, err := undine.Draw(context.Background(), "flowchart LR\n  a[Order]\n  b[Ship]\n  a --> b")
	if err != nil {
		log.Fatal(err)
	}
	for _, item := range drawing.Scene.Items {
		if group, ok := item.(*scene.Group); ok && group.Class == "node" {
			fmt.Println(group.ID, "is on line", group.Line)
		}
	}
	// Output:
	// a is on line 2
	// b is on line 3
}
