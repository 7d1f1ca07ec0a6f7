package svg

import (
	"image/color"
	"strconv"
	"unicode/utf8"
	"unsafe"
)

// attributes builds the attribute string of an element. svgo writes that string
// as it is, so all escaping of attributes happens here.
type attributes struct {
	bytes []byte
	one   [1]string
}

func (a *attributes) reset() *attributes {
	a.bytes = a.bytes[:0]
	return a
}

// view returns the attributes as a string that shares their memory, and so holds
// only until they change. Each is handed straight to svgo, which copies it to
// the output and keeps nothing; a copy of our own would double the garbage.
func (a *attributes) view() string {
	return unsafe.String(unsafe.SliceData(a.bytes), len(a.bytes)) //nolint:gosec // see above
}

// list returns the view as svgo's optional argument, which is absent if it is empty.
func (a *attributes) list() []string {
	if len(a.bytes) == 0 {
		return nil
	}
	a.one[0] = a.view()
	return a.one[:]
}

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
	plain := 0
	for plain < len(value) && isPlain(value[plain]) {
		plain++
	}
	b = append(b, value[:plain]...)
	for _, r := range value[plain:] {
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

// isPlain reports whether c is ASCII that stands for itself in XML.
func isPlain(c byte) bool {
	const special = 1<<' ' - 1 | 1<<'"' | 1<<'&' | 1<<'<' | 1<<'>'
	return c < utf8.RuneSelf && uint64(special)>>c&1 == 0
}
