package label

import (
	"html"
	"strconv"
	"strings"
)

// tag acts on the HTML tag that text starts with, and returns its length. A
// bare tag that nothing closes, as in List<B> or /users/<code>, is text.
func (r *reader) tag(text string) int {
	t, n := parseTag(text)
	if n == 0 {
		return 0
	}
	switch e := elements[t.element]; {
	case e.kind&void != 0:
		r.voidElement(t)
	case t.closing:
		r.closeElement(t)
	case t.attributes != "" || t.lowerCase && e.kind&leftOpen != 0 || r.tags.isClosed(t.element, r.source):
		r.openElement(t)
	default:
		return 0
	}
	// A newline after a tag that ends the line only tidies the source.
	if after := strings.TrimLeft(text[n:], " \t\r"); r.breaks > 0 && strings.HasPrefix(after, "\n") {
		return len(text) - len(after) + 1
	}
	return n
}

func (r *reader) voidElement(t tag) {
	switch elements[t.element].name {
	case "br":
		r.breaks++
	case "wbr":
		r.write(string(zeroWidthSpace))
	case "hr":
		r.startLine()
		r.place(&inset{above: r.options.Size / 4, below: r.options.Size / 4}, "")
		r.startLine()
	case "img":
		if !t.closing {
			r.image(t)
		}
	}
}

func (r *reader) openElement(t tag) {
	e := elements[t.element]
	r.separate(e)
	switch e.name {
	case "li":
		r.write(r.tags.nextBullet())
		r.control(' ')
	case "a":
		r.link(html.UnescapeString(t.attribute("href")))
	case "i", "span":
		r.iconClass(t.attribute("class"))
	}
	if len(r.tags.open) < maxOpen && (e.name != "li" || t.attributes != "") {
		r.tags.open = append(r.tags.open, openElement{element: t.element, outside: r.style})
		r.style = t.apply(r.style)
	}
}

// link makes the whole label lead to url, unless it also leads elsewhere.
func (r *reader) link(url string) {
	if url != "" && url != r.tags.url {
		r.tags.url, r.tags.links = url, r.tags.links+1
	}
}

func (r *reader) closeElement(t tag) {
	r.separate(elements[t.element])
	for i := len(r.tags.open) - 1; i >= 0; i-- {
		if open := r.tags.open[i]; open.element == t.element {
			r.style, r.tags.open = open.outside, r.tags.open[:i]
			return
		}
	}
}

// separate parts an element's content from the text before or after it.
func (r *reader) separate(e element) {
	switch {
	case e.kind&block != 0:
		r.startLine()
	case e.kind&cell != 0:
		r.control(' ')
	}
}

// nextBullet returns the marker for a new item of the innermost list.
func (ts *tagState) nextBullet() string {
	for i := len(ts.open) - 1; i >= 0 && elements[ts.open[i].element].name != "ul"; i-- {
		if list := &ts.open[i]; elements[list.element].name == "ol" {
			list.items++
			return strconv.Itoa(list.items) + "."
		}
	}
	return bullet
}

const bullet = "•"
