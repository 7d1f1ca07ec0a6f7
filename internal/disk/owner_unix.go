//go:build unix

package disk

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives a draft the owner and group of the file that it replaces, as far as the process may.
func keepOwner(draft *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok && draft.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = draft.Chown(-1, int(stat.Gid))
	}
}
