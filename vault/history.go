package vault

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/undine/undine/internal/fence"
)

const (
	headingPrefix = "## v"
	headingTime   = "2006-01-02 15:04"
	// noteMarkup has the characters with which a note could start a heading, a
	// fence, a tag or a link.
	noteMarkup = "\\#`~<[="
)

// history is a history or archive file. It keeps the file's text, so that what
// people have written between the versions survives a save.
type history struct {
	preamble string
	sections []section
}

type section struct {
	Version
	// body is the text from the heading's version number, exclusive, to the next section.
	body string
}

func newSection(v Version) section {
	return section{v, " · " + v.Time.Format(headingTime) + "\n" + escapeNote(v.Note) + fence.Around("mermaid", v.Source) + "\n"}
}

// Markdown returns v as a section of a history file.
func (v Version) Markdown() string { return strings.TrimPrefix(newSection(v).String(), "\n") }

func (s section) String() string {
	return "\n" + headingPrefix + strconv.Itoa(s.Number) + strings.TrimRight(s.body, "\n") + "\n"
}

func (h history) String() string {
	var text strings.Builder
	text.WriteString(strings.TrimRight(h.preamble, "\n") + "\n")
	for _, s := range h.sections {
		text.WriteString(s.String())
	}
	return text.String()
}

func (h history) endsWith(source string) bool {
	return len(h.sections) > 0 && h.sections[len(h.sections)-1].Source == source
}

// parseHistory reads any text with LF line ends. A section is a heading and
// what follows, if that includes a Mermaid fence. Version numbers that fail to
// rise are replaced by ones that do.
func parseHistory(text string) history {
	chunks := splitAtHeadings(text)
	var h history
	// Walking backwards lets a heading without a source join the text before it.
	end := len(text)
	sections := make([]section, len(chunks))
	first := len(chunks)
	for i := len(chunks) - 1; i >= 0; i-- {
		c := chunks[i]
		if c.source == 0 {
			continue
		}
		c.Note = unescapeNote(strings.TrimSpace(text[c.note:c.fence]))
		c.Source = tidy(text[c.source:c.sourceEnd])
		first--
		sections[first] = section{c.Version, text[c.body:end] + c.missingFence}
		end = c.start
	}
	h.preamble, h.sections = text[:end], sections[first:]
	last := 0
	for i := range h.sections {
		last = max(last+1, h.sections[i].Number)
		h.sections[i].Number = last
	}
	return h
}

// chunk has the offsets of the parts that follow one heading.
type chunk struct {
	Version
	start, body, note, fence, source, sourceEnd int
	// missingFence closes a source that the end of the file cut short.
	missingFence string
}

// splitAtHeadings allows for notes that were written without escapes: a heading
// in the middle of one is text, and the last of several fences is the source.
func splitAtHeadings(text string) []chunk {
	var chunks []chunk
	var c *chunk
	opener, afterBlank, at := "", true, 0
	for whole := range strings.Lines(text) {
		line, next := strings.TrimRight(whole, " \t\n"), at+len(whole)
		info := strings.TrimLeft(line, "`")
		ticks := line[:len(line)-len(info)]
		switch {
		case c != nil && info == "mermaid" && len(ticks) >= max(3, len(opener)):
			opener, c.fence, c.source, c.sourceEnd = ticks, at, next, len(text)
		case opener != "":
			if info == "" && len(ticks) >= len(opener) {
				opener, c.sourceEnd = "", at
			}
		case c == nil || c.source != 0 || afterBlank:
			if version, width, ok := parseHeading(line); ok {
				chunks = append(chunks, chunk{Version: version, start: at, body: at + width, note: next})
				c = &chunks[len(chunks)-1]
			}
		}
		afterBlank, at = line == "", next
	}
	if opener != "" {
		c.missingFence = "\n" + opener + "\n"
	}
	return chunks
}

// parseHeading also returns the width of the heading up to the end of its number.
func parseHeading(line string) (v Version, width int, ok bool) {
	rest, ok := strings.CutPrefix(line, headingPrefix)
	if !ok {
		return v, 0, false
	}
	digits, rest, _ := strings.Cut(rest, " · ")
	number, err := strconv.ParseUint(digits, 10, 30)
	if err != nil {
		return v, 0, false
	}
	when, err := time.Parse(headingTime, rest[:min(len(rest), len(headingTime))])
	return Version{Number: int(number), Time: when}, len(headingPrefix) + len(digits), err == nil
}

// escapeNote returns the lines that show a note as plain text in Markdown.
func escapeNote(note string) string {
	if note == "" {
		return ""
	}
	var text strings.Builder
	indent := true
	for _, r := range note {
		if strings.ContainsRune(noteMarkup, r) || indent && r == '-' {
			text.WriteByte('\\')
		}
		text.WriteRune(r)
		indent = r == '\n' || indent && unicode.IsSpace(r)
	}
	return text.String() + "\n"
}

func unescapeNote(text string) string {
	var note strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && strings.IndexByte(noteMarkup+"-", text[i+1]) >= 0 {
			i++
		}
		note.WriteByte(text[i])
	}
	return note.String()
}
