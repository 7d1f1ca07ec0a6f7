package gate

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/undine/undine/parser/ast"
)

// This file is the last guard: whatever a parser suggests, the author's words stay.

// mostShelved is how many different words a repair may move into comments, as
// it does with a style in a type that has none.
const mostShelved = 12

// syntaxWords are those that a repair may respell, as they say nothing of the subject.
const syntaxWords = "abstract above across activate actor alt and as at below between bottom break catch checkout cherry cherrypick class classdef " +
	"color control create critical day days deactivate deprecated destroy direction do done down elif else elseif elsif end endalt endbox endfor endif " +
	"endloop endnote endopt endpar endsubgraph endwhile entity enum except export extends fi fill final for foreign git group hnote horizontal hour hours hr hrs " +
	"if implements inherits key left linkstyle loop lr master message min minute minutes mins mo mon month months note of on opt option optional otherwise over " +
	"package par parallel participant primary private public ref return right rnote sec second seconds self static stroke style subgraph td then title to top " +
	"true try type under unique up vertical week weeks wk wks year years yr yrs database state completed finished in progress ongoing pending planned todo decision condition from into table also no ff amp lt gt quot nbsp"

// noteReplaced keeps what the fix of a problem takes out, unless that is never the author's text.
func (d *draft) noteReplaced(problem ast.Diagnostic) {
	switch problem.Code {
	case "bad-comment", "wrapper", "escaped-text", "unknown-type", "missing-type", "wrong-type", "second-header", "text-after-header", "bad-direction",
		"words-after-end", "no-such-link", "bad-style", "hex-color", "unknown-macro", "invisible-character", "late-front-matter", "style-of-unknown-node",
		"unknown-id", "foreign-setting", "foreign-attributes":
		return
	}
	for _, e := range problem.Fix.Edits {
		// An edit within a word only escapes or respells it.
		old := d.text[e.Span.Start:e.Span.End]
		if e.Span.Start > 0 && inWord(rune(d.text[e.Span.Start-1])) {
			old = strings.TrimLeftFunc(old, inWord)
		}
		if e.Span.End < len(d.text) && inWord(rune(d.text[e.Span.End])) {
			old = strings.TrimRightFunc(old, inWord)
		}
		d.replaced = append(d.replaced, old)
	}
}

// keepsWords reports whether every word that the fixes took out is still in the draft.
func (d *draft) keepsWords() bool {
	live, shelved := map[string]bool{}, map[string]bool{}
	lines, fields := 0, 0
	for line := range strings.Lines(d.text) {
		comment := strings.HasPrefix(strings.TrimSpace(line), "%%")
		if n := len(strings.Fields(line)); n > 0 && !comment {
			lines, fields = lines+1, fields+n
		}
		for word := range words(line) {
			live[word] = live[word] || !comment
		}
	}
	respellable := strings.Fields(syntaxWords)
	for _, passage := range d.replaced {
		for word := range words(passage) {
			isLive, isThere := live[word]
			switch {
			case isLive:
			case isThere:
				shelved[word] = true
			case !slices.Contains(respellable, word):
				return false
			}
		}
	}
	// A first line, with or without its direction, is no diagram.
	return len(shelved) <= mostShelved && (lines > 1 || fields > 2)
}

func inWord(c rune) bool { return unicode.IsLetter(c) && c < unicode.MaxASCII }

// words yields the words of text in lower case. Numbers, which a repair may
// tidy, and single letters are left out, and so are ideographs that count units.
func words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(c rune) bool { return !unicode.IsLetter(c) }) {
			if len(word) > 1 && strings.Trim(word, "秒分钟小时天周个月年日至") != "" && !yield(word) {
				return
			}
		}
	}
}
