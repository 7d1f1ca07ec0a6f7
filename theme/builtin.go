package theme

import (
	"strings"
	"sync"

	"github.com/undine/undine/layout/scene"
)

// recipe is a built-in theme. A zero colour is derived from the others.
type recipe struct {
	name                             string
	page, ink, accent                uint32
	line, muted                      uint32
	node, border, group, groupBorder uint32
	series                           []uint32
	zoned                            bool
}

var recipes = [...]recipe{
	{name: "default", page: 0xffffff, ink: 0x1e2438, accent: 0x5b67d8, line: 0x465069, muted: 0x5f6980,
		node: 0xeef0fe, border: 0x6671dc, group: 0xf6f7fa, groupBorder: 0xa6aec4, zoned: true},
	{name: "dark", page: 0x161922, ink: 0xe6e9f2, accent: 0x8b95f6, line: 0x9aa3ba, muted: 0x9ba4b9,
		node: 0x272c49, border: 0x828cec, group: 0x1c202c, groupBorder: 0x525a76, zoned: true},
	{name: "classic", page: 0xffffff, ink: 0x333333, accent: 0x9370db, line: 0x333333,
		node: 0xececff, border: 0x9370db, group: 0xffffde, groupBorder: 0xaaaa33},
	{name: "classic-dark", page: 0x333333, ink: 0xe0e0e0, accent: 0x81b1db, line: 0xd3d3d3,
		node: 0x1f2020, border: 0xcccccc, group: 0x474949, groupBorder: 0x757777},
	{name: "base", page: 0xffffff, ink: 0x333333, accent: 0xc98f22, line: 0x55524c, node: 0xfff4dd, border: 0xd2a750},
	{name: "forest", page: 0xffffff, ink: 0x17291a, accent: 0x3d8a3a, line: 0x3c6142,
		node: 0xe0f0c4, border: 0x4a8538, group: 0xf5fbee, groupBorder: 0xa5c98c,
		series: []uint32{0x3d8a3a, 0xc7a21c, 0x1f9a9a, 0xc9622f, 0x4f86d0, 0x94bd3a}},
	{name: "neutral", page: 0xffffff, ink: 0x222222, accent: 0x555555, line: 0x5c5c5c, node: 0xf0f0f0, border: 0x858585,
		series: []uint32{0x4d4d4d, 0xa3a3a3, 0x707070, 0xc2c2c2, 0x2e2e2e, 0x8a8a8a, 0x56616e, 0xa9b3bf, 0x7d7268, 0xc4bab0, 0x353f4a, 0x8794a1}},
	{name: "neo", page: 0xffffff, ink: 0x222222, accent: 0x3f6fe0, line: 0x2b2b2b, node: 0xffffff, border: 0x2b2b2b},
	{name: "neo-dark", page: 0x1f2020, ink: 0xe8e8e8, accent: 0x81b1db, line: 0xcccccc, node: 0x2a2b2c, border: 0xcccccc},
	{name: "redux", page: 0xffffff, ink: 0x28253d, accent: 0x5a5487, line: 0x28253d, node: 0xffffff, border: 0x28253d},
	{name: "redux-dark", page: 0x111113, ink: 0xececf1, accent: 0xaaa5d6, line: 0xcccccc, node: 0x1b1b1f, border: 0xececf1},
	{name: "redux-color", page: 0xffffff, ink: 0x28253d, accent: 0xb844cf, line: 0x28253d, node: 0xfdf4ff, border: 0xc95fdd,
		series: vivid},
	{name: "redux-dark-color", page: 0x111113, ink: 0xececf1, accent: 0xe879f9, line: 0xcccccc, series: vivid},

	{name: "zinc-light", page: 0xffffff, ink: 0x27272a},
	{name: "zinc-dark", page: 0x18181b, ink: 0xfafafa},
	{name: "tokyo-night", page: 0x1a1b26, ink: 0xa9b1d6, accent: 0x7aa2f7, line: 0x3d59a1, muted: 0x565f89},
	{name: "tokyo-night-storm", page: 0x24283b, ink: 0xa9b1d6, accent: 0x7aa2f7, line: 0x3d59a1, muted: 0x565f89},
	{name: "tokyo-night-light", page: 0xd5d6db, ink: 0x343b58, accent: 0x34548a, line: 0x34548a, muted: 0x9699a3},
	{name: "catppuccin-mocha", page: 0x1e1e2e, ink: 0xcdd6f4, accent: 0xcba6f7, line: 0x585b70, muted: 0x6c7086},
	{name: "catppuccin-latte", page: 0xeff1f5, ink: 0x4c4f69, accent: 0x8839ef, line: 0x9ca0b0, muted: 0x9ca0b0},
	{name: "nord", page: 0x2e3440, ink: 0xd8dee9, accent: 0x88c0d0, line: 0x4c566a, muted: 0x616e88},
	{name: "nord-light", page: 0xeceff4, ink: 0x2e3440, accent: 0x5e81ac, line: 0xaab1c0, muted: 0x7b88a1},
	{name: "dracula", page: 0x282a36, ink: 0xf8f8f2, accent: 0xbd93f9, line: 0x6272a4, muted: 0x6272a4},
	{name: "github-light", page: 0xffffff, ink: 0x1f2328, accent: 0x0969da, line: 0xd1d9e0, muted: 0x59636e},
	{name: "github-dark", page: 0x0d1117, ink: 0xe6edf3, accent: 0x4493f8, line: 0x3d444d, muted: 0x9198a1},
	{name: "solarized-light", page: 0xfdf6e3, ink: 0x657b83, accent: 0x268bd2, line: 0x93a1a1, muted: 0x93a1a1},
	{name: "solarized-dark", page: 0x002b36, ink: 0x839496, accent: 0x268bd2, line: 0x586e75, muted: 0x586e75},
	{name: "one-dark", page: 0x282c34, ink: 0xabb2bf, accent: 0xc678dd, line: 0x4b5263, muted: 0x5c6370},
}

var vivid = []uint32{
	0xe879f9, 0x2dd4bf, 0xfb923c, 0x22b8ee, 0x4ade80, 0xa78bfa,
	0xf87171, 0xeac215, 0x6374f0, 0xa3d635, 0x2a8fa8, 0xc98a6b,
}

// auto names the theme that follows the viewer's light or dark mode.
const auto = "auto"

// built holds each recipe's theme from its first use on.
var built [len(recipes)]struct {
	once  sync.Once
	theme *Theme
}

func builtin(i int) *Theme {
	b := &built[i]
	b.once.Do(func() { b.theme = recipes[i].palette().theme() })
	return b.theme
}

// Default returns the theme named "default".
func Default() *Theme { return builtin(0) }

func defaultDark() *Theme { return builtin(1) }

// Named returns the built-in theme of that name, in any letter case.
func Named(name string) (*Theme, bool) {
	for i := range recipes {
		if strings.EqualFold(recipes[i].name, name) {
			return builtin(i), true
		}
	}
	if strings.EqualFold(name, auto) {
		both := *Default()
		both.dark = defaultDark()
		return &both, true
	}
	return nil, false
}

// Names lists the built-in themes.
func Names() []string {
	names := []string{recipes[0].name, auto}
	for _, r := range recipes[1:] {
		names = append(names, r.name)
	}
	return names
}

func (r *recipe) palette() palette {
	p := palette{zoned: r.zoned}
	choose := func(role scene.Paint, hex uint32) {
		if hex != 0 {
			p.set(role, rgb(hex))
		}
	}
	choose(scene.Background, r.page)
	choose(scene.Ink, r.ink)
	choose(scene.Accent, r.accent)
	choose(scene.NodeFill, r.node)
	choose(scene.NodeStroke, r.border)
	choose(scene.GroupFill, r.group)
	choose(scene.GroupStroke, r.groupBorder)
	if r.line != 0 {
		// Editor palettes draw faint rules, but an edge is thin and carries meaning.
		p.set(scene.Line, withContrast(rgb(r.line), rgb(r.page), edgeContrast))
	}
	if r.muted != 0 {
		p.set(scene.Muted, withContrast(rgb(r.muted), rgb(r.page), MinContrast))
	}
	for i, hex := range r.series {
		choose(scene.Series(i), hex)
	}
	return p
}
