package typeset

import (
	"bytes"
	"fmt"
	"os"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationmonobold"
	"codeberg.org/go-fonts/liberation/liberationmonobolditalic"
	"codeberg.org/go-fonts/liberation/liberationmonoitalic"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/undine/undine/layout/scene"
)

// Font is a font file that is read no further than it is needed. Goroutines
// can share it.
type Font struct {
	// Name and TrueType are set for the built-in fonts alone.
	Name     string
	TrueType []byte

	path string

	probing   sync.Once
	cmap      font.Cmap
	hasColors bool
	err       error

	loading sync.Once
	tables  *font.Font
}

// builtinTraits are those for which there is a built-in font.
const builtinTraits = scene.Bold | scene.Italic | scene.Mono

var (
	builtins     [builtinTraits + 1]Font
	nameBuiltins sync.Once
)

// Builtin returns the built-in font with these traits.
func Builtin(face scene.Face) *Font {
	nameBuiltins.Do(func() {
		set := func(face scene.Face, name string, data []byte) {
			builtins[face].Name, builtins[face].TrueType = name, data
		}
		set(0, "LiberationSans", liberationsansregular.TTF)
		set(scene.Bold, "LiberationSans-Bold", liberationsansbold.TTF)
		set(scene.Italic, "LiberationSans-Italic", liberationsansitalic.TTF)
		set(scene.Bold|scene.Italic, "LiberationSans-BoldItalic", liberationsansbolditalic.TTF)
		set(scene.Mono, "LiberationMono", liberationmonoregular.TTF)
		set(scene.Mono|scene.Bold, "LiberationMono-Bold", liberationmonobold.TTF)
		set(scene.Mono|scene.Italic, "LiberationMono-Italic", liberationmonoitalic.TTF)
		set(builtinTraits, "LiberationMono-BoldItalic", liberationmonobolditalic.TTF)
	})
	return &builtins[face&builtinTraits]
}

// given holds a *Font for each file that a caller has named, by path.
var given sync.Map

// Open returns the font in a TrueType or OpenType file, or the first of a
// collection. It reads a file once in the life of the process.
func Open(path string) (*Font, error) {
	entry, _ := given.LoadOrStore(path, &Font{path: path})
	f := entry.(*Font)
	if f.probe(); f.err != nil {
		given.Delete(path)
		return nil, fmt.Errorf("cannot use %s as a font: %w", path, f.err)
	}
	return f, nil
}

// read calls use with the font's table directory.
func (f *Font) read(use func(*ot.Loader) error) error {
	var file ot.Resource = bytes.NewReader(f.TrueType)
	if f.path != "" {
		opened, err := os.Open(f.path)
		if err != nil {
			return err
		}
		defer opened.Close()
		file = opened
	}
	loaders, err := ot.NewLoaders(file)
	if err != nil {
		return err
	}
	return use(loaders[0])
}

// probe reads which characters the font has.
func (f *Font) probe() {
	f.probing.Do(func() {
		f.err = f.read(func(loader *ot.Loader) error {
			for _, table := range [...]string{"CBDT", "sbix", "COLR"} {
				f.hasColors = f.hasColors || loader.HasTable(ot.MustNewTag(table))
			}
			raw, err := loader.RawTable(ot.MustNewTag("cmap"))
			if err != nil {
				return err
			}
			cmap, _, err := tables.ParseCmap(raw)
			if err == nil {
				f.cmap, _, err = font.ProcessCmap(cmap, tables.FPNone)
			}
			return err
		})
	})
}

func (f *Font) has(r rune) bool {
	if f.probe(); f.err != nil {
		return false
	}
	id, found := f.cmap.Lookup(r)
	return found && id != 0
}

// load reads the whole font, and returns nil if that fails.
func (f *Font) load() *font.Font {
	f.loading.Do(func() {
		// A damaged font is passed over like one that lacks the character.
		_ = f.read(func(loader *ot.Loader) (err error) {
			f.tables, err = font.NewFont(loader)
			return err
		})
	})
	return f.tables
}
