package typeset

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
)

var system struct {
	listing sync.Once
	fonts   []*Font
}

// systemFonts lists the installed fonts, the likeliest first, and opens none.
// go-text's fontscan would read every font, write a cache file, and slow the
// start of every program that links it.
func systemFonts() []*Font {
	system.listing.Do(func() {
		system.fonts = fontsIn(fontFolders())
	})
	return system.fonts
}

func fontFolders() []string {
	home, _ := os.UserHomeDir()
	var folders []string
	add := func(base string, rest ...string) {
		if filepath.IsAbs(base) {
			folders = append(folders, filepath.Join(base, filepath.Join(rest...)))
		}
	}
	switch runtime.GOOS {
	case "windows":
		add(os.Getenv("SystemRoot"), "Fonts")
		add(os.Getenv("LocalAppData"), "Microsoft", "Windows", "Fonts")
	case "darwin":
		for _, base := range [...]string{"/System", "/", home} {
			add(base, "Library", "Fonts")
		}
	default:
		for _, base := range filepath.SplitList("/usr/share:/usr/local/share:" + os.Getenv("XDG_DATA_DIRS")) {
			add(base, "fonts")
		}
		add(cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share")), "fonts")
		add(home, ".fonts")
	}
	return folders
}

func fontsIn(folders []string) []*Font {
	type file struct {
		path string
		rank int
	}
	var files []file
	for _, folder := range folders {
		// A folder that cannot be read has no fonts for us.
		_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, _ error) error {
			switch name := strings.ToLower(filepath.Base(path)); filepath.Ext(name) {
			case ".ttf", ".otf", ".ttc", ".otc":
				// This one has a box for every character, and would hide the warning.
				if !strings.HasPrefix(name, "lastresort") {
					files = append(files, file{filepath.Join(folder, path), rank(name)})
				}
			}
			return nil
		})
	}
	slices.SortFunc(files, func(a, b file) int { return cmp.Or(a.rank-b.rank, strings.Compare(a.path, b.path)) })
	var fonts []*Font
	for _, f := range slices.Compact(files) {
		fonts = append(fonts, &Font{path: f.path})
	}
	return fonts
}

// preferred holds how the file names of good sans-serif fallbacks begin, on
// Linux, Windows and macOS.
var preferred = [...]string{
	"dejavusans.", "segoeui.", "seguisym", "arial.",
	"notosanscjk", "sourcehansans", "wqy", "msyh.", "yugothr", "malgun.", "pingfang", "hiragino sans", "applesdgothic",
	"notocoloremoji", "seguiemj", "apple color emoji", "apple symbols", "notosans", "nirmala.", "arial unicode",
}

// rank orders font files by name: upright ones of normal weight first, and
// among those the preferred.
func rank(name string) int {
	n := slices.IndexFunc(preferred[:], func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	if n < 0 {
		n = len(preferred)
	}
	for _, style := range [...]string{"bold", "italic", "oblique", "light", "thin", "black", "heavy", "medium", "condensed", "mono"} {
		if strings.Contains(name, style) {
			return n + len(preferred) + 1
		}
	}
	return n
}
