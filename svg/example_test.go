package svg_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/svg"
	"github.com/undine/undine/theme"
)

func ExampleWrite() {
	s := &scene.Scene{View: geom.R(0, 0, 80, 40)}
	s.Draw(scene.Style{Fill: scene.NodeFill, Stroke: scene.NodeStroke}).Rect(geom.R(5, 5, 70, 30), 4)
	s.Write(scene.Text{At: geom.Pt(40, 25), Size: 14, On: scene.NodeFill, Runs: []scene.Run{{Text: "Hello"}}})

	var out strings.Builder
	if err := svg.Write(&out, s, theme.Default()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(out.String(), ">Hello</text>"))
	// Output: true
}
