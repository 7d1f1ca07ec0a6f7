package icon

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/undine/undine/layout/geom"
)

// Pack is a set of icons that share a prefix. Diagrams may use it concurrently.
type Pack struct {
	// Prefix is what diagrams write before the colon. A host may change it before use.
	Prefix string

	// Packs hold thousands of icons, so each is read when it is first drawn.
	icons map[string]func() (*Icon, error)
}

// entry is an icon, an alias, or the defaults of a pack.
type entry struct {
	Body, Parent             string
	Left, Top, Width, Height *float64
	Rotate                   int // in quarter turns, clockwise
	HFlip, VFlip             bool
}

// over returns e with what it inherits from its parent.
func (e entry) over(parent entry) entry {
	return entry{
		Body: cmp.Or(e.Body, parent.Body), Parent: parent.Parent,
		Left: cmp.Or(e.Left, parent.Left), Top: cmp.Or(e.Top, parent.Top),
		Width: cmp.Or(e.Width, parent.Width), Height: cmp.Or(e.Height, parent.Height),
		Rotate: (e.Rotate + parent.Rotate) & 3, HFlip: e.HFlip != parent.HFlip, VFlip: e.VFlip != parent.VFlip,
	}
}

type packFile struct {
	entry
	Prefix         string
	Icons, Aliases map[string]entry
}

// ParsePack reads a pack in Iconify's JSON format, such as the icons.json of
// an @iconify-json package.
func ParsePack(data []byte) (*Pack, error) {
	var file packFile
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file); err != nil {
		return nil, fmt.Errorf("not an Iconify pack: %w", err)
	}
	if file.Prefix == "" || file.Icons == nil {
		return nil, errors.New(`not an Iconify pack: it needs a "prefix" and "icons"`)
	}
	pack := &Pack{Prefix: file.Prefix, icons: make(map[string]func() (*Icon, error), len(file.Icons)+len(file.Aliases))}
	for _, entries := range [...]map[string]entry{file.Aliases, file.Icons} {
		for name, e := range entries {
			pack.icons[name] = sync.OnceValues(func() (*Icon, error) {
				ic, err := file.load(e)
				if err != nil {
					return nil, fmt.Errorf("icon %q of pack %q cannot be drawn: %w", name, file.Prefix, err)
				}
				return ic, nil
			})
		}
	}
	return pack, nil
}

const (
	maxAliasChain = 32
	defaultSize   = 16.0
)

func (f *packFile) load(e entry) (*Icon, error) {
	for links := 0; e.Parent != ""; links++ {
		parent, ok := f.Icons[e.Parent]
		if !ok {
			parent, ok = f.Aliases[e.Parent]
		}
		if !ok || links == maxAliasChain {
			return nil, errors.New("its aliases lead to no icon")
		}
		e = e.over(parent)
	}
	e = e.over(f.entry).over(entry{Left: new(0.0), Top: new(0.0), Width: new(defaultSize), Height: new(defaultSize)})
	if !(*e.Width > 0 && *e.Height > 0) {
		return nil, errors.New("it has no size")
	}
	size, placement := e.placement()
	shapes, err := parseBody(e.Body, placement)
	return &Icon{size, shapes}, err
}

// placement returns the icon's size, and the transform that flips it, turns it
// and puts its corner at the origin.
func (e entry) placement() (geom.Size, affine) {
	view := geom.R(*e.Left, *e.Top, *e.Width, *e.Height)
	size, flip := geom.Size{W: view.W, H: view.H}, geom.Pt(1, 1)
	if e.Rotate%2 == 1 {
		size.W, size.H = size.H, size.W
	}
	if e.HFlip {
		flip.X = -1
	}
	if e.VFlip {
		flip.Y = -1
	}
	return size, translation(geom.Pt(size.W/2, size.H/2)).
		after(rotation(float64(e.Rotate) * math.Pi / 2)).
		after(scaling(flip)).
		after(translation(view.Center().Mul(-1)))
}
