package scene_test

import (
	"fmt"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

func Example() {
	var s scene.Scene
	s.Open("node", "A")
	s.Draw(scene.Style{Fill: scene.NodeFill}).Rect(geom.R(0, 0, 80, 40), 4)
	s.Close()

	scene.Move(s.Items, geom.Pt(10, 20))
	fmt.Printf("%d items in %+v\n", len(s.Items), scene.Bounds(s.Items))
	// Output: 3 items in {X:10 Y:20 W:80 H:40}
}
