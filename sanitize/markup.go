package sanitize

import (
	"bytes"
	"html"
	"strconv"
	"strings"
	"unicode/utf8"
)

// appendMarkup appends text or an attribute's value in a form that XML and HTML
// parsers read alike. References that both know stay as they are written.
func appendMarkup(b, raw []byte) []byte {
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		if reference := referenceAt(raw); reference != "" {
			b, size = appendReference(b, reference), len(reference)
		} else {
			b = appendRune(b, r)
		}
		raw = raw[size:]
	}
	return b
}

// referenceAt returns what looks like a character reference at the start of raw.
func referenceAt(raw []byte) string {
	const longest = len("&CounterClockwiseContourIntegral;")
	if raw[0] != '&' {
		return ""
	}
	return string(raw[:bytes.IndexByte(raw[:min(len(raw), longest)], ';')+1])
}

func appendReference(b []byte, reference string) []byte {
	switch reference {
	case "&amp;", "&lt;", "&gt;", "&quot;", "&apos;":
		return append(b, reference...)
	}
	if digits, ok := strings.CutPrefix(strings.TrimSuffix(reference, ";"), "&#"); ok {
		base := 10
		if hex, ok := strings.CutPrefix(digits, "x"); ok {
			digits, base = hex, 16
		}
		// HTML reads some numbers above ASCII as Windows-1252.
		if n, err := strconv.ParseUint(digits, base, 7); err == nil && isXMLChar(rune(n)) {
			return append(b, reference...)
		}
	}
	return append(b, encode(html.UnescapeString(reference))...)
}

func appendRune(b []byte, r rune) []byte {
	switch {
	case r == '&':
		return append(b, "&amp;"...)
	case r == '<':
		return append(b, "&lt;"...)
	case r == '>':
		return append(b, "&gt;"...)
	case r == '"':
		return append(b, "&quot;"...)
	case isXMLChar(r):
		return utf8.AppendRune(b, r)
	default:
		return b
	}
}

func isXMLChar(r rune) bool {
	return r >= ' ' && r != 0xfffe && r != 0xffff || r == '\t' || r == '\n' || r == '\r'
}

// encode returns text as markup. It writes tabs and line breaks as references,
// which keeps them from turning into spaces in an attribute.
func encode(text string) []byte {
	var b []byte
	for _, r := range text {
		if r < ' ' && isXMLChar(r) {
			b = append(strconv.AppendInt(append(b, "&#"...), int64(r), 10), ';')
		} else {
			b = appendRune(b, r)
		}
	}
	return b
}

// decode returns the text for which the result of appendMarkup stands.
func decode(markup []byte) string { return html.UnescapeString(string(markup)) }
