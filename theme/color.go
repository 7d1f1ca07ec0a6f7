package theme

import (
	"image/color"
	"math"
	"sync"
)

var (
	black = color.NRGBA{A: 255}
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func opaque(c color.NRGBA) color.NRGBA {
	c.A = 255
	return c
}

// blend returns the opaque colour at part/whole of the way from a to b.
func blend(a, b color.NRGBA, part, whole int) color.NRGBA {
	channel := func(x, y uint8) uint8 { return uint8((int(x)*(whole-part) + int(y)*part + whole/2) / whole) }
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 255}
}

func mix(a, b color.NRGBA, percent int) color.NRGBA { return blend(a, b, percent, 100) }

// over returns what top looks like when painted on bottom.
func over(top, bottom color.NRGBA) color.NRGBA {
	if top.A == 255 {
		return top
	}
	return blend(bottom, top, int(top.A), 255)
}

// linearLight undoes sRGB's gamma. It holds millionths, so that every platform
// compares contrasts alike.
var linearLight = sync.OnceValue(func() *[256]int64 {
	var table [256]int64
	for i := range table {
		v := float64(i) / 255
		if v <= 0.04045 {
			v /= 12.92
		} else {
			v = math.Pow((v+0.055)/1.055, 2.4)
		}
		table[i] = int64(math.Round(v * 1e6))
	}
	return &table
})

func luminance(c color.NRGBA) float64 {
	light := linearLight()
	return float64(2126*light[c.R]+7152*light[c.G]+722*light[c.B]) / 1e10
}

// Contrast returns the contrast ratio of two opaque colours, from 1 to 21, as
// the Web Content Accessibility Guidelines define it.
func Contrast(a, b color.NRGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	if x < y {
		return y / x
	}
	return x / y
}

// isDark reports whether white stands out from c more than black does.
func isDark(c color.NRGBA) bool { return luminance(c) < 0.17913 }

func farthest(c color.NRGBA) color.NRGBA {
	if isDark(c) {
		return white
	}
	return black
}

// withContrast moves c towards black or white until it stands out from behind.
func withContrast(c, behind color.NRGBA, ratio float64) color.NRGBA {
	far := farthest(behind)
	for percent := 0; percent < 100; percent += 4 {
		if moved := mix(c, far, percent); Contrast(moved, behind) >= ratio {
			return moved
		}
	}
	return far
}

// isColorful reports whether c has a hue that tells it from a grey.
func isColorful(c color.NRGBA) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 24 }
