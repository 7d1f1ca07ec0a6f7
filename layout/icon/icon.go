// Package icon finds icons by name and draws them as the shapes of a scene, so
// that every output format shows them.
//
// A few are built in: cloud, database, disk, internet, server and person. All
// others come from packs in Iconify's JSON format, which the host supplies.
package icon

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/scene"
)

// Icon is a small drawing. It is safe for concurrent use.
type Icon struct {
	size   geom.Size
	shapes []scene.Shape
}

// currentColor stands in an icon's shapes for the colour that it is drawn in.
const currentColor = scene.Ink

// Aspect returns the icon's width over its height.
func (ic *Icon) Aspect() float64 { return ic.size.W / ic.size.H }

// Draw adds the icon to a scene, as large as fits in box. Parts that have no
// colour of their own take the one given.
func (ic *Icon) Draw(s *scene.Scene, box geom.Rect, color scene.Paint) {
	scale := min(box.W/ic.size.W, box.H/ic.size.H)
	corner := box.Center().Sub(geom.Pt(ic.size.W, ic.size.H).Mul(scale / 2))
	paint := func(p scene.Paint) scene.Paint {
		if p.Role() == currentColor {
			return color.Fade(float64(p.Alpha()) / 255)
		}
		return p
	}
	for _, shape := range ic.shapes {
		style := scaled(shape.Style, scale)
		style.Fill, style.Stroke = paint(style.Fill), paint(style.Stroke)
		path := s.Draw(style)
		path.Verbs, path.Points = append(path.Verbs, shape.Verbs...), slices.Grow(path.Points, len(shape.Points))
		for _, p := range shape.Points {
			path.Points = append(path.Points, corner.Add(p.Mul(scale)))
		}
	}
}

func scaled(style scene.Style, factor float64) scene.Style {
	style.Width *= float32(factor)
	for i := range style.Dash {
		style.Dash[i] *= float32(factor)
	}
	return style
}

// Set is the packs that a diagram may use. Later packs win over earlier ones
// with the same prefix. The empty Set has only the built-in icons.
type Set []*Pack

// ErrUnknown is wrapped by the error for a name that no pack has.
var ErrUnknown = errors.New("no icon pack has")

// Find returns the icon for a name in any of the forms that Mermaid knows:
// "logos:aws-s3", "fa:fa-car", "mdi mdi-fire", or a built-in's bare name.
func (s Set) Find(name string) (*Icon, error) {
	prefix, base := split(name)
	for _, prefix := range packPrefixes(prefix) {
		for _, pack := range slices.Backward(s) {
			if load := pack.icons[base]; load != nil && pack.Prefix == prefix {
				return load()
			}
		}
	}
	if found := builtin(base); found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("%w %q", ErrUnknown, name)
}

// split returns the pack's prefix and the icon's own name.
func split(name string) (prefix, base string) {
	name = strings.TrimSpace(name)
	if builtin(name) != nil {
		return "", name
	}
	prefix, base, ok := strings.Cut(name, ":")
	if !ok {
		return splitClasses(name)
	}
	if isFontAwesome(prefix) {
		base = strings.TrimPrefix(base, "fa-")
	}
	return prefix, base
}

// splitClasses reads the CSS classes of an icon font, such as "fa-brands fa-github fa-2x".
func splitClasses(classes string) (prefix, base string) {
	for class := range strings.FieldsSeq(classes) {
		switch font, name, ok := strings.Cut(class, "-"); {
		case !ok:
			prefix = class
		case font == "fa" && (name == "solid" || name == "regular" || name == "brands"):
			prefix = "fa" + name[:1]
		case isFontAwesome(prefix):
			return prefix, name
		default:
			return font, name
		}
	}
	return "", classes
}

func isFontAwesome(prefix string) bool { return strings.HasPrefix(prefix, "fa") && len(prefix) <= 3 }

// packPrefixes lists the packs to try for a prefix. Iconify has one for each
// version and style of Font Awesome.
func packPrefixes(prefix string) []string {
	prefixes := []string{prefix}
	if !isFontAwesome(prefix) {
		return prefixes
	}
	styles := [...]string{"-solid", "-regular", "-brands"}
	if prefix == "far" {
		styles[0], styles[1] = styles[1], styles[0]
	}
	for _, style := range styles {
		prefixes = append(prefixes, "fa7"+style, "fa6"+style, "fa"+style)
	}
	return append(prefixes, "fa")
}
