//go:build unix

package disk

import (
	"syscall"
	"testing"

	"github.com/undine/undine/internal/testkit"
)

func TestReplaceKeepsTheOwner(t *testing.T) {
	root := folder(t)
	testkit.Must(0, root.WriteFile("a", []byte("old"), 0o600))
	if root.Chown("a", 1234, 5678) != nil {
		t.Skip("only root can give a file away")
	}
	testkit.Must(0, Replace(root, "a", []byte("new")))
	stat := testkit.Must(root.Stat("a")).Sys().(*syscall.Stat_t)
	testkit.Equal(t, []uint32{stat.Uid, stat.Gid}, []uint32{1234, 5678})
}
