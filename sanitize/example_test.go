package sanitize_test

import (
	"fmt"
	"log"

	"github.com/undine/undine/sanitize"
)

func ExampleSVG() {
	clean, err := sanitize.SVG([]byte(`<svg onload="alert(1)"><script>alert(2)</script><circle r="5"/></svg>`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", clean)
	// Output:
	// <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"><circle r="5"/></svg>
}

func ExampleURL() {
	fmt.Println(sanitize.URL("https://example.com"))
	_, safe := sanitize.URL("java\nscript:alert(1)")
	fmt.Println(safe)
	// Output:
	// https://example.com true
	// false
}
