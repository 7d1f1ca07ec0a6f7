package sanitize

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"

	"github.com/undine/undine/parser/ast"
)

// MaxSVGBytes is the size of the largest file that SVG cleans.
const MaxSVGBytes = 32 << 20

// ErrNotSVG is wrapped by the error for data that is not one svg element.
var ErrNotSVG = errors.New("not a well-formed SVG file")

// SVG returns data with only the elements, attributes and styles that draw.
// Scripts, event handlers, animation, embedded documents, unsafe links and all
// references to other files are left out. The result is safe as a file and
// inside an HTML page, and cleaning it again changes nothing.
//
// The error is an *ast.LimitError for more than MaxSVGBytes, and otherwise
// wraps ErrNotSVG.
func SVG(data []byte) ([]byte, error) { return cleanSVG(data, 0) }

func cleanSVG(data []byte, imageDepth int) ([]byte, error) {
	if len(data) > MaxSVGBytes {
		return nil, &ast.LimitError{Limit: "bytes of SVG", Max: MaxSVGBytes}
	}
	// The lexer writes to its input.
	input := parse.NewInputBytes(append(make([]byte, 0, len(data)+1), data...))
	c := cleaner{source: data, input: input, lexer: xml.NewLexer(input), imageDepth: imageDepth}
	if problem := c.run(); problem != "" {
		line := 1 + bytes.Count(data[:min(input.Offset(), len(data))], []byte("\n"))
		return nil, fmt.Errorf("line %d: %w: %s", line, ErrNotSVG, problem)
	}
	return append(fillScope(c.out), '\n'), nil
}

// cleaner writes the allowed parts of a document anew, token by token.
type cleaner struct {
	source     []byte
	input      *parse.Input
	lexer      *xml.Lexer
	imageDepth int

	out []byte
	// open holds the names of the open elements, of which the first kept are in out.
	open []string
	kept int
	// sheet collects the text of the open style element.
	sheet  []byte
	rootID string
}

// run returns what is wrong with the document, if anything.
func (c *cleaner) run() (problem string) {
	for problem == "" {
		switch token, _ := c.lexer.Next(); token {
		case xml.ErrorToken:
			return c.finish()
		case xml.StartTagToken:
			problem = c.start(string(c.lexer.Text()))
		case xml.EndTagToken:
			problem = c.end(string(c.lexer.Text()))
		case xml.TextToken:
			c.text(c.lexer.Text())
		case xml.CDATAToken:
			c.text(bytes.ReplaceAll(c.lexer.Text(), []byte("&"), []byte("&amp;")))
		}
	}
	return problem
}

func (c *cleaner) finish() (problem string) {
	switch {
	case !errors.Is(c.lexer.Err(), io.EOF):
		return "it holds bytes that are not UTF-8 text"
	case len(c.open) > 0:
		return fmt.Sprintf("element %.40q is not closed", c.open[len(c.open)-1])
	case len(c.out) == 0:
		return "it has no svg element"
	}
	return ""
}

func (c *cleaner) start(name string) (problem string) {
	isRoot := len(c.open) == 0
	if isRoot && (name != "svg" || len(c.out) > 0) {
		return fmt.Sprintf("element %.40q is outside the svg element", name)
	}
	keep := isRoot || c.kept == len(c.open) && isElement(name) && !holdsOnlyText(c.open[c.kept-1])
	if keep {
		c.out = append(append(c.out, '<'), name...)
	}
	var seen []string
	token, _ := c.lexer.Next()
	for ; token == xml.AttributeToken; token, _ = c.lexer.Next() {
		if key := string(c.lexer.Text()); keep && len(seen) < maxAttributes && !slices.Contains(seen, key) && c.attribute(name, key) {
			seen = append(seen, key)
		}
	}
	if token != xml.StartTagCloseToken && token != xml.StartTagCloseVoidToken {
		return fmt.Sprintf("tag %.40q is not closed", name)
	}
	if isRoot {
		c.declareNamespaces(seen)
	}
	if keep {
		c.closeTag(token == xml.StartTagCloseVoidToken)
	}
	if token == xml.StartTagCloseToken {
		c.open = append(c.open, name)
	}
	return ""
}

// maxAttributes is several times what any real element has.
const maxAttributes = 200

// attribute writes the attribute in hand if it is allowed, and says whether it was.
func (c *cleaner) attribute(element, key string) bool {
	raw := c.lexer.AttrVal()
	if n := len(raw); n >= 2 && (raw[0] == '"' || raw[0] == '\'') && raw[n-1] == raw[0] {
		raw = raw[1 : n-1]
	}
	markup := appendMarkup(nil, raw)
	value := decode(markup)
	clean, ok := c.cleanAttribute(element, key, value)
	if !ok {
		return false
	}
	if clean != value {
		markup = encode(clean)
	}
	if key == "id" && len(c.open) == 0 {
		c.rootID = clean
	}
	c.out = append(append(append(append(append(c.out, ' '), key...), `="`...), markup...), '"')
	return true
}

func (c *cleaner) declareNamespaces(seen []string) {
	if !slices.Contains(seen, "xmlns") {
		c.out = append(c.out, ` xmlns="`+svgNamespace+`"`...)
	}
	if !slices.Contains(seen, "xmlns:xlink") {
		c.out = append(c.out, ` xmlns:xlink="`+xlinkNamespace+`"`...)
	}
}

// closeTag ends a start tag as the source does, with or without a space.
func (c *cleaner) closeTag(empty bool) {
	end := "/>"
	if !empty {
		end = ">"
		c.kept++
	}
	if c.source[c.input.Offset()-len(end)-1] == ' ' {
		c.out = append(c.out, ' ')
	}
	c.out = append(c.out, end...)
}

func (c *cleaner) end(name string) (problem string) {
	last := len(c.open) - 1
	if last < 0 || c.open[last] != name {
		return fmt.Sprintf("end tag %.40q matches no open element", name)
	}
	c.open = c.open[:last]
	if c.kept <= last {
		return ""
	}
	c.kept--
	if name == "style" {
		c.out = append(c.out, encodeSheet(styleSheet(decode(c.sheet), c.rootID))...)
		c.sheet = c.sheet[:0]
	}
	c.out = append(append(append(c.out, "</"...), name...), '>')
	return ""
}

func (c *cleaner) text(raw []byte) {
	switch {
	case c.kept == 0 || c.kept < len(c.open):
	case c.open[c.kept-1] == "style":
		c.sheet = appendMarkup(c.sheet, raw)
	default:
		c.out = appendMarkup(c.out, raw)
	}
}
