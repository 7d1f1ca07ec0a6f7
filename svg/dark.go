package svg

import (
	"bytes"
	"image/color"
	"maps"
	"slices"
	"strings"
)

// darkRules holds the declaration of each class that changes a colour in dark
// mode. A class is named after its declaration, so diagrams that share a page
// cannot disagree about one.
type darkRules map[string]string

// change is a property's colour in light mode and in dark.
type change struct {
	property    string
	light, dark color.NRGBA
}

// classes returns the class names that make the changes.
func (r *darkRules) classes(changes ...change) string {
	var names []string
	for _, c := range changes {
		if c.light == c.dark || c.light.A == 0 {
			continue
		}
		if *r == nil {
			*r = darkRules{}
		}
		hex := string(appendHex(nil, c.dark))
		name := "undine-" + c.property + "-" + hex
		(*r)[name] = c.property + ":#" + hex
		names = append(names, name)
	}
	return strings.Join(names, " ")
}

// write writes the style sheet. svgo would wrap it in CDATA, which some
// Markdown processors break.
func (r darkRules) write(out *bytes.Buffer) {
	if len(r) == 0 {
		return
	}
	out.WriteString("<style>@media (prefers-color-scheme:dark){")
	for _, name := range slices.Sorted(maps.Keys(r)) {
		out.WriteString("svg ." + name + "{" + r[name] + "}")
	}
	out.WriteString("}</style>\n")
}
