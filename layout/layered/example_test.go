package layered_test

import (
	"context"
	"fmt"
	"log"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/layered"
)

func ExampleLayout() {
	box := geom.Size{W: 80, H: 40}
	g := layered.Graph{
		Direction: layered.Right,
		Nodes:     []layered.Node{{Size: box}, {Size: box, Parent: layered.GroupRef(0)}},
		Groups:    []layered.Group{{Title: geom.Size{W: 50, H: 16}}},
		Edges:     []layered.Edge{{From: layered.NodeRef(0), To: layered.NodeRef(1), Label: geom.Size{W: 30, H: 20}}},
	}
	var out layered.Result
	if err := layered.Layout(context.Background(), &g, &out); err != nil {
		log.Fatal(err)
	}
	fmt.Println("nodes:", out.Nodes)
	fmt.Println("frame:", out.Groups[0].Box)
	fmt.Println("route:", out.Edges[0].Points, "label:", out.Edges[0].Label)
	// Output:
	// nodes: [{0 34 80 40} {159 34 80 40}]
	// frame: {143 0 112 90}
	// route: [{80 54} {159 54}] label: {100 44 30 20}
}
