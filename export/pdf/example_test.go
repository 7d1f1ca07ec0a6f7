package pdf_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/undine/undine"
	"github.com/undine/undine/export/pdf"
)

func ExampleWrite() {
	ctx := context.Background()
	drawing, err := undine.Draw(ctx, "pie\n\"Tea\": 3\n\"Coffee\": 5")
	if err != nil {
		log.Fatal(err)
	}
	a4, _ := pdf.PaperNamed("a4")
	var file bytes.Buffer
	if _, err := pdf.Write(ctx, &file, drawing.Scene, drawing.Theme, pdf.Options{Paper: a4}); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", file.Next(8))
	// Output: %PDF-1.4
}
