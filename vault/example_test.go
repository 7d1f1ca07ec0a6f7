package vault_test

import (
	"context"
	"fmt"
	"os"

	"github.com/undine/undine/vault"
)

func Example() {
	dir, _ := os.MkdirTemp("", "vault")
	defer os.RemoveAll(dir)

	v := vault.New(dir, vault.Limits{})
	for _, source := range []string{"graph LR; cart --> pay", "graph LR; cart --> pay --> ship"} {
		saved, err := v.Save(context.Background(), "orders", source, "")
		fmt.Println(saved.Version, err)
	}
	first, _ := v.Read("orders", 1)
	fmt.Println(first.Source)
	// Output:
	// 1 <nil>
	// 2 <nil>
	// graph LR; cart --> pay
}
