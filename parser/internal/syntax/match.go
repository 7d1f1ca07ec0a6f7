package syntax

import (
	"bytes"
	"reflect"
	"slices"
)

// participle decides by a statement's pattern alone: the kind of each token,
// and which of the grammar's literals it spells. A diagram has many statements
// but few patterns, so participle matches each pattern once in a parse, and
// later statements put their own tokens where it put those of the first.

// match is what participle made of a pattern.
type match struct {
	pattern []byte
	rule    int
	// statement points to the rule's struct, and slots to the tokens in it.
	statement any
	slots     []slot
}

// slot is a Token field, and the number of the token that was captured there,
// counted from 1. It is 0 if none was.
type slot struct {
	field  *Token
	number int
}

// fill makes the statement that of other tokens with the same pattern.
func (m *match) fill(tokens []Token) {
	for _, s := range m.slots {
		if s.number > 0 {
			*s.field = tokens[s.number-1]
		} else {
			*s.field = Token{}
		}
	}
}

// matches are those of the current parse.
type matches struct {
	known []match
	// pattern is that of the current statement.
	pattern []byte
}

// find returns the match for the pattern of these tokens, or nil.
func (ms *matches) find(tokens []Token, literals map[string]byte) *match {
	pattern := ms.pattern[:0]
	for i := range tokens {
		pattern = append(pattern, byte(tokens[i].Type), literals[tokens[i].Value])
	}
	ms.pattern = pattern
	for i := range ms.known {
		if bytes.Equal(ms.known[i].pattern, pattern) {
			return &ms.known[i]
		}
	}
	return nil
}

// add records the match for the pattern that find did not know.
func (ms *matches) add(rule int, statement any) *match {
	const most = 64 // so that find stays short
	if len(ms.known) == most {
		ms.forget()
	}
	ms.known = slices.Grow(ms.known, 1)[:len(ms.known)+1]
	m := &ms.known[len(ms.known)-1]
	m.rule, m.statement = rule, statement
	m.pattern = append(m.pattern[:0], ms.pattern...)
	m.slots = appendSlots(m.slots[:0], reflect.ValueOf(statement))
	return m
}

// forget drops the matches and keeps their memory.
func (ms *matches) forget() {
	for i := range ms.known {
		ms.known[i].statement = nil
		clear(ms.known[i].slots)
	}
	ms.known = ms.known[:0]
}

// appendSlots appends every Token within v. A []Token needs none, because
// participle makes it a part of the window.
func appendSlots(slots []slot, v reflect.Value) []slot {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[Token]():
		field := v.Addr().Interface().(*Token)
		return append(slots, slot{field, field.Pos.Line})
	case kind == reflect.Pointer && !v.IsNil():
		return appendSlots(slots, v.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			slots = appendSlots(slots, v.Field(i))
		}
	case kind == reflect.Slice && v.Type() != reflect.TypeFor[[]Token]():
		for i := range v.Len() {
			slots = appendSlots(slots, v.Index(i))
		}
	}
	return slots
}
