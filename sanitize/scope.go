package sanitize

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
)

// A style sheet applies to the whole page that its drawing is put in, and ids do not tell drawings
// apart: editors give them all the same. So rules are tied to a digest of their own drawing.

const (
	scopeAttribute = "data-undine-scope"
	// scopeMark stands for the digest until that is known. XML cannot hold it.
	scopeMark = "\x00"
)

// scoped returns a selector that matches only the marked root and what lies in it.
func scoped(selector, rootID string) string {
	startsWith := func(name string) bool {
		rest, ok := strings.CutPrefix(selector, name)
		return ok && (rest == "" || strings.ContainsRune(" >#:.", rune(rest[0])))
	}
	const root = "svg" + scopeMark
	switch {
	case startsWith("svg"):
		return root + selector[len("svg"):]
	case rootID != "" && startsWith("#"+rootID):
		return root + selector
	default:
		return root + " " + selector
	}
}

// unscoped takes off the scope of an earlier cleaning, which is not to be trusted.
func unscoped(selector string) string {
	if rest, ok := strings.CutPrefix(selector, "svg["+scopeAttribute+"="); ok {
		_, rest, _ = strings.Cut(rest, "]")
		return "svg" + rest
	}
	return selector
}

// isDarkRule reports a rule as package svg writes them. Its class is named after
// its declaration, so it means the same in every drawing and needs no scope.
func isDarkRule(media, selectors, body string) bool {
	property, colour, ok := strings.Cut(body, ":#")
	return ok && media == "@media (prefers-color-scheme:dark)" && isName(property+colour) && selectors == "svg .undine-"+property+"-"+colour
}

// encodeSheet is encode for text with scope marks.
func encodeSheet(sheet string) []byte {
	var pieces [][]byte
	for piece := range strings.SplitSeq(sheet, scopeMark) {
		pieces = append(pieces, encode(piece))
	}
	return bytes.Join(pieces, []byte(scopeMark))
}

// fillScope puts the document's digest on its root and in the place of each mark.
func fillScope(document []byte) []byte {
	if !bytes.Contains(document, []byte(scopeMark)) {
		return document
	}
	sum := sha256.Sum256(document)
	scope := "s" + hex.EncodeToString(sum[:8])
	document = bytes.ReplaceAll(document, []byte(scopeMark), []byte("["+scopeAttribute+"="+scope+"]"))
	return slices.Insert(document, len("<svg"), []byte(" "+scopeAttribute+`="`+scope+`"`)...)
}
