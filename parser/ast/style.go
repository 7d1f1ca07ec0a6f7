package ast

import (
	"slices"
	"strings"
)

// Style is a list of CSS declarations, in which a later one wins.
type Style []Declaration

// Declaration is one CSS property and its value.
type Declaration struct{ Property, Value string }

// ParseStyle reads declarations such as "fill:#f9f,stroke-dasharray:5,5". They
// are parted by commas or semicolons; a part with no colon continues a value.
func ParseStyle(css string) Style {
	style := make(Style, 0, strings.Count(css, ":"))
	for css != "" {
		property, rest, found := strings.Cut(css, ":")
		if !found {
			break
		}
		end := len(rest)
		if colon := strings.IndexByte(rest, ':'); colon >= 0 {
			if separator := strings.LastIndexAny(rest[:colon], ",;"); separator >= 0 {
				end = separator
			}
		}
		value := strings.TrimSuffix(strings.TrimRight(rest[:end], ",; \t"), "!important")
		property = property[strings.LastIndexAny(property, ",;")+1:]
		style = append(style, Declaration{strings.ToLower(strings.TrimSpace(property)), strings.TrimSpace(value)})
		css = rest[end:]
	}
	return style
}

// With returns s with more laid over it. Each property is kept once, so that
// repeated statements cannot make a style long. It changes neither.
func (s Style) With(more Style) Style {
	const mostProperties = 64
	all := make(Style, 0, min(len(s)+len(more), mostProperties))
	for _, list := range []Style{more, s} {
		for _, d := range slices.Backward(list) {
			taken := slices.ContainsFunc(all, func(e Declaration) bool { return e.Property == d.Property })
			if !taken && len(all) < mostProperties {
				all = append(all, d)
			}
		}
	}
	slices.Reverse(all)
	return all
}

// Styling is what class and style statements say about one element.
type Styling struct {
	Classes []string
	Style   Style
}

// AddClass gives the element classes. It keeps each class once and only the
// latest few, so that repeated statements cannot make it slow to draw.
func (s *Styling) AddClass(classes ...string) {
	const most = 32
	for _, class := range classes[max(0, len(classes)-most):] {
		s.Classes = slices.DeleteFunc(s.Classes, func(c string) bool { return c == class })
		s.Classes = append(s.Classes[max(0, len(s.Classes)-most):], class)
	}
}

// ClassDefs holds the styles of classDef statements, by class name.
type ClassDefs map[string]Style

// Define adds style to each class in a list parted by commas.
func (c *ClassDefs) Define(names string, style Style) {
	if *c == nil {
		*c = ClassDefs{}
	}
	if strings.Contains(names, ",") {
		style = Style{}.With(style) // so that many names do not multiply a long list
	}
	for name := range strings.SplitSeq(names, ",") {
		name = strings.TrimSpace(name)
		(*c)[name] = (*c)[name].With(style)
	}
}
