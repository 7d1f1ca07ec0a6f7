package gate_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/undine/undine/gate"
)

func ExampleValidate() {
	result, err := gate.Validate(context.Background(), "flowchart LR\n  A[Scan (QR)] -> B[Pay]\n")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(result.Source)
	for _, repair := range result.Repairs {
		fmt.Println(repair)
	}
	// Output:
	// flowchart LR
	//   A["Scan (QR)"] --> B[Pay]
	// 2:5: fixed: put the label in quotes
	// 2:16: fixed: write the link as -->
}

func ExampleMarkdown() {
	document, err := gate.Markdown(context.Background(), "The flow:\n\n~~~mermaid\nflowchart LR\n  A -->\n~~~\n")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(document.Text)
	// Output:
	// The flow:
	//
	// > **This diagram cannot be drawn** (line 2): `a node must follow this, as in A --> B`
	// ~~~text
	// flowchart LR
	//   A -->
	// ~~~
}

func ExampleWriter() {
	w := gate.NewWriter(context.Background(), os.Stdout)
	for _, token := range []string{"Here:\n~~~mer", "maid\npie\n  Cats", ": 40%\n~~", "~\nDone."} {
		fmt.Fprint(w, token)
	}
	if err := w.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Here:
	// ~~~mermaid
	// pie
	//   "Cats": 40
	// ~~~
	// Done.
}
