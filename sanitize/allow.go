package sanitize

import "strings"

const (
	svgNamespace   = "http://www.w3.org/2000/svg"
	xlinkNamespace = "http://www.w3.org/1999/xlink"
)

// cleanAttribute returns the value to keep for an attribute, if there is one.
func (c *cleaner) cleanAttribute(element, key, value string) (string, bool) {
	switch key {
	case "xmlns":
		return value, value == svgNamespace
	case "xmlns:xlink":
		return value, value == xlinkNamespace
	case "href", "xlink:href":
		return c.cleanReference(element, value)
	case "target":
		return value, isTarget(value)
	case "rel":
		return "noopener noreferrer", true
	case "style":
		value = declarations(value)
		return value, value != ""
	case "id":
		return value, isName(value)
	case "class", "role", "lang", "xml:lang", "xml:space", "d", "points":
		return value, true
	}
	if strings.HasPrefix(key, "data-") || strings.HasPrefix(key, "aria-") {
		return value, isName(key) && !strings.EqualFold(key, scopeAttribute)
	}
	return value, (isGeometry(key) || isProperty(key)) && isInert(value)
}

func (c *cleaner) cleanReference(element, value string) (string, bool) {
	switch element {
	case "a":
		return URL(value)
	case "image":
		value = imageURL(value, c.imageDepth)
		return value, value != ""
	default:
		return value, isFragment(value)
	}
}

func isFragment(reference string) bool {
	return strings.HasPrefix(reference, "#") && isName(reference[1:])
}

func isName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		letter := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
		return !letter && (r < '0' || r > '9') && r != '-' && r != '_' && r != '.'
	})
}

// holdsOnlyText names the elements in which an HTML parser would read a child as HTML.
func holdsOnlyText(element string) bool {
	return element == "title" || element == "desc" || element == "style"
}

func isElement(name string) bool {
	switch name {
	case "svg", "g", "a", "defs", "symbol", "use", "switch", "title", "desc", "style",
		"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "image",
		"text", "tspan", "textPath",
		"marker", "clipPath", "mask", "pattern", "linearGradient", "radialGradient", "stop",
		"filter", "feBlend", "feColorMatrix", "feComponentTransfer", "feComposite", "feDropShadow", "feFlood",
		"feFuncA", "feFuncB", "feFuncG", "feFuncR", "feGaussianBlur", "feMerge", "feMergeNode", "feMorphology", "feOffset":
		return true
	}
	return false
}

func isGeometry(attribute string) bool {
	switch attribute {
	case "x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry", "fx", "fy", "fr", "dx", "dy",
		"width", "height", "viewBox", "preserveAspectRatio", "version", "pathLength",
		"rotate", "textLength", "lengthAdjust", "startOffset", "offset", "spreadMethod",
		"markerWidth", "markerHeight", "markerUnits", "refX", "refY", "orient",
		"clipPathUnits", "maskUnits", "maskContentUnits", "gradientUnits", "gradientTransform",
		"patternUnits", "patternContentUnits", "patternTransform", "filterUnits", "primitiveUnits",
		"in", "in2", "result", "mode", "type", "values", "operator", "k1", "k2", "k3", "k4",
		"stdDeviation", "radius", "slope", "intercept", "amplitude", "exponent", "tableValues":
		return true
	}
	return false
}

// isProperty names the CSS properties that paint, which are attributes too.
func isProperty(name string) bool {
	switch name {
	case "fill", "fill-opacity", "fill-rule", "opacity", "color", "background-color", "paint-order",
		"stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-dashoffset",
		"stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "vector-effect",
		"stop-color", "stop-opacity", "flood-color", "flood-opacity", "color-interpolation-filters",
		"marker", "marker-start", "marker-mid", "marker-end", "clip-path", "clip-rule", "mask", "filter",
		"font", "font-family", "font-size", "font-style", "font-weight", "font-variant", "font-stretch",
		"text-anchor", "text-decoration", "text-transform", "text-rendering", "shape-rendering",
		"letter-spacing", "word-spacing", "white-space", "direction", "unicode-bidi", "writing-mode",
		"dominant-baseline", "alignment-baseline", "baseline-shift",
		"display", "visibility", "transform", "transform-origin", "rx", "ry", "max-width":
		return true
	}
	return false
}

// isFunction names the CSS functions that only compute.
func isFunction(name string) bool {
	switch strings.ToLower(name) {
	case "rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color", "color-mix", "light-dark",
		"var", "calc", "min", "max", "clamp", "drop-shadow", "blur", "brightness",
		"matrix", "translate", "translatex", "translatey", "scale", "scalex", "scaley", "rotate", "skewx", "skewy":
		return true
	}
	return false
}
