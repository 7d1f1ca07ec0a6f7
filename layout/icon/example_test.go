package icon_test

import (
	"fmt"
	"log"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/layout/scene"
)

func ExampleParsePack() {
	pack, err := icon.ParsePack([]byte(`{
		"prefix": "shapes", "width": 24, "height": 24,
		"icons": {"dot": {"body": "<circle cx='12' cy='12' r='6' fill='currentColor'/>"}}
	}`))
	if err != nil {
		log.Fatal(err)
	}
	// To use the pack in diagrams, pass undine.WithIconPack(pack) to Render.
	dot, err := icon.Set{pack}.Find("shapes:dot")
	if err != nil {
		log.Fatal(err)
	}
	var s scene.Scene
	dot.Draw(&s, geom.R(0, 0, 48, 48), scene.Accent)
	fmt.Println(scene.Bounds(s.Items))
	// Output: {12 12 24 24}
}
