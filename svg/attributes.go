package svg

import (
	"image/color"
	"math"
	"strconv"
	"unicode/utf8"
)

// attributes builds the attribute string of an element. svgo writes that string
// as it is, so all escaping of attributes happens here.
type attributes struct{ bytes []byte }

func (a *attributes) reset() *attributes {
	a.bytes = a.bytes[:0]
	return a
}

func (a *attributes) String() string { return string(a.bytes) }

// raw adds attributes that are already markup.
func (a *attributes) raw(markup string) {
	if len(a.bytes) > 0 {
		a.bytes = append(a.bytes, ' ')
	}
	a.bytes = append(a.bytes, markup...)
}

// start begins an attribute and returns the bytes to which its value is appended.
func (a *attributes) start(name string) []byte {
	a.raw(name)
	return append(a.bytes, '=', '"')
}

// text adds an attribute unless its value is empty.
func (a *attributes) text(name, value string) {
	if value != "" {
		a.bytes = append(appendEscaped(a.start(name), value), '"')
	}
}

func (a *attributes) number(name string, value float64) {
	a.bytes = append(appendHundredths(a.start(name), hundredths(value)), '"')
}

func (a *attributes) numbers(name string, values ...float64) {
	a.bytes = append(appendNumbers(a.start(name), values...), '"')
}

// color adds a colour, and its opacity if it is translucent.
func (a *attributes) color(name, opacityName string, c color.NRGBA) {
	a.bytes = append(appendHex(append(a.start(name), '#'), c), '"')
	if c.A < 255 {
		a.number(opacityName, float64(c.A)/255)
	}
}

func appendHex(b []byte, c color.NRGBA) []byte {
	const digits = "0123456789abcdef"
	return append(b, digits[c.R>>4], digits[c.R&15], digits[c.G>>4], digits[c.G&15], digits[c.B>>4], digits[c.B&15])
}

// appendEscaped appends an attribute's value. What XML cannot hold becomes U+FFFD.
func appendEscaped(b []byte, value string) []byte {
	for _, r := range value {
		switch {
		case r == '"' || r == '&' || r == '<' || r == '>' || r == '\t' || r == '\n' || r == '\r':
			b = append(strconv.AppendInt(append(b, '&', '#'), int64(r), 10), ';')
		case r < ' ' || r == 0xfffe || r == 0xffff:
			b = utf8.AppendRune(b, utf8.RuneError)
		default:
			b = utf8.AppendRune(b, r)
		}
	}
	return b
}

// hundredths rounds v to two decimals and counts in them. Layouts often arrive
// at exact halves, such as 0.125; the bias keeps a difference in the last bit
// from rounding those up on one platform and down on another.
func hundredths(v float64) int64 {
	const limit, bias = 1e12, 0.5001
	switch {
	case v > -limit && v < limit:
		return int64(math.Floor(float64(v*100) + bias))
	case math.IsNaN(v):
		return 0
	default:
		return int64(math.Copysign(limit*100, v))
	}
}

// rounded prepares a number for svgo to print, which would print NaN and -0.
func rounded(v float64) float64 { return float64(hundredths(v)) / 100 }

func appendHundredths(b []byte, n int64) []byte {
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	b = appendWhole(b, uint64(n)/100)
	switch fraction := byte(uint64(n) % 100); {
	case fraction == 0:
		return b
	case fraction%10 == 0:
		return append(b, '.', '0'+fraction/10)
	default:
		return append(b, '.', '0'+fraction/10, '0'+fraction%10)
	}
}

// appendWhole is faster than strconv on the short numbers of a drawing.
func appendWhole(b []byte, n uint64) []byte {
	switch {
	case n < 10:
		return append(b, '0'+byte(n))
	case n < 100:
		return append(b, '0'+byte(n/10), '0'+byte(n%10))
	case n < 1000:
		return append(b, '0'+byte(n/100), '0'+byte(n/10%10), '0'+byte(n%10))
	default:
		return append(appendWhole(b, n/10), '0'+byte(n%10))
	}
}

func appendNumbers(b []byte, values ...float64) []byte {
	for i, v := range values {
		if i > 0 {
			b = append(b, ' ')
		}
		b = appendHundredths(b, hundredths(v))
	}
	return b
}
