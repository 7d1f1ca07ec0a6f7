package label

import (
	"strings"

	"github.com/undine/undine/layout/scene"
)

// element is an HTML element that labels may use.
type element struct {
	name string
	face scene.Face
	kind elementKind
}

type elementKind uint8

const (
	block    elementKind = 1 << iota // stands on lines of its own
	void                             // has no content
	leftOpen                         // is markup even when nothing closes it
	cell                             // is parted from its neighbours by a space
)

var elements = [...]element{
	{"br", 0, void}, {"hr", 0, void}, {"img", 0, void}, {"wbr", 0, void},
	{"b", scene.Bold, leftOpen}, {"strong", scene.Bold, leftOpen}, {"mark", scene.Bold, 0},
	{"i", scene.Italic, leftOpen}, {"em", scene.Italic, leftOpen}, {"cite", scene.Italic, 0}, {"var", scene.Italic, 0},
	{"u", scene.Underline, leftOpen}, {"ins", scene.Underline, 0}, {"a", scene.Underline, 0},
	{"s", scene.Strike, 0}, {"del", scene.Strike, 0}, {"strike", scene.Strike, 0},
	{"code", scene.Mono, 0}, {"kbd", scene.Mono, 0}, {"samp", scene.Mono, 0}, {"tt", scene.Mono, 0}, {"pre", scene.Mono, block},
	{"sub", scene.Sub, 0}, {"sup", scene.Sup, 0}, {"small", scene.Small, leftOpen},
	{"span", 0, 0}, {"font", 0, 0}, {"big", 0, 0}, {"abbr", 0, 0}, {"nobr", 0, 0},
	{"p", 0, block | leftOpen}, {"div", 0, block}, {"center", 0, block | leftOpen}, {"blockquote", 0, block},
	{"ul", 0, block | leftOpen}, {"ol", 0, block | leftOpen}, {"li", 0, block | leftOpen},
	{"h1", scene.Bold, block}, {"h2", scene.Bold, block}, {"h3", scene.Bold, block},
	{"h4", scene.Bold, block}, {"h5", scene.Bold, block}, {"h6", scene.Bold, block},
	{"table", 0, block}, {"thead", 0, block}, {"tbody", 0, block}, {"tr", 0, block}, {"td", 0, cell}, {"th", scene.Bold, cell},
}

// tag is the start or end tag of a known element.
type tag struct {
	element    int
	closing    bool
	lowerCase  bool
	attributes string
}

// parseTag reads the tag that text starts with. Its length is 0 if the text is
// anything else, such as <String> or <b and c>.
func parseTag(text string) (t tag, length int) {
	end := strings.IndexAny(text[1:], "<>") + 1
	if end == 0 || text[end] != '>' {
		return tag{}, 0
	}
	inside, closing := strings.CutPrefix(text[1:end], "/")
	if closing {
		inside = strings.TrimLeft(inside, " ")
	}
	n := 0
	for n < len(inside) && isAlphanumeric(inside[n]) {
		n++
	}
	name, attributes := inside[:n], strings.TrimRight(inside[n:], " \t\r\n/\\")
	// A backslash in a tag is an escape that was left in when the source was copied out of a string.
	if attributes != "" && attributes[0] != '\\' && (attributes[0] > ' ' || !strings.Contains(attributes, "=")) {
		return tag{}, 0
	}
	for i := range elements {
		if known := elements[i].name; len(known) == n && strings.EqualFold(known, name) {
			return tag{i, closing, known == name, attributes}, end + 1
		}
	}
	return tag{}, 0
}

// attribute returns the value of one of the tag's attributes.
func (t tag) attribute(name string) string {
	for rest := t.attributes; rest != ""; {
		var key, value string
		key, rest, _ = strings.Cut(rest, "=")
		if rest = strings.TrimSpace(rest); rest != "" && (rest[0] == '"' || rest[0] == '\'') {
			value, rest, _ = strings.Cut(rest[1:], rest[:1])
		} else {
			value, rest, _ = strings.Cut(rest, " ")
		}
		if strings.EqualFold(strings.TrimSpace(key), name) {
			return value
		}
	}
	return ""
}

// apply returns the style of the tag's content, given the style around it.
func (t tag) apply(s style) style {
	s.face |= elements[t.element].face
	if t.attributes == "" {
		return s
	}
	for declaration := range strings.SplitSeq("color:"+t.attribute("color")+";"+t.attribute("style"), ";") {
		property, value, _ := strings.Cut(strings.ToLower(declaration), ":")
		s = s.with(strings.TrimSpace(property), strings.TrimSpace(strings.TrimSuffix(value, "!important")))
	}
	return s
}

// with returns s as changed by a CSS declaration.
func (s style) with(property, value string) style {
	switch {
	case property == "color":
		if color, ok := scene.ParseColor(value); ok {
			s.color = color
		}
	case property == "font-weight" && (strings.HasPrefix(value, "bold") || len(value) == 3 && value >= "600"):
		s.face |= scene.Bold
	case property == "font-weight":
		s.face &^= scene.Bold
	case property == "font-style" && value != "normal":
		s.face |= scene.Italic
	case property == "font-family" && FamilyOf(value) == Monospace:
		s.face |= scene.Mono
	case property == "text-decoration" && strings.Contains(value, "underline"):
		s.face |= scene.Underline
	case property == "text-decoration" && strings.Contains(value, "line-through"):
		s.face |= scene.Strike
	}
	return s
}

// maxOpen bounds the search for the element that an end tag closes. Elements
// nested deeper keep their text and lose their style.
const maxOpen = 32

type tagState struct {
	open []openElement
	// closed has a bit for each element that has an end tag in the label, once scanned is set.
	closed  uint64
	scanned bool
	// url is the latest of so many different links.
	url   string
	links int
}

type openElement struct {
	element int
	outside style
	// items counts those of a list.
	items int
}

// isClosed reports whether source has an end tag for the element.
func (ts *tagState) isClosed(element int, source string) bool {
	for i := 0; !ts.scanned && i < len(source); i++ {
		if strings.HasPrefix(source[i:], "</") {
			if t, n := parseTag(source[i:]); n > 0 {
				ts.closed |= 1 << t.element
			}
		}
	}
	ts.scanned = true
	return ts.closed&(1<<element) != 0
}
