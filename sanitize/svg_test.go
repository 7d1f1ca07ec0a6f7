package sanitize_test

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/sanitize"
)

const root = `<svg id="r" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">`

func svgURL(content string) string {
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(root+content+"</svg>\n"))
}

var cleanCases = []struct{ name, in, want string }{
	{"shapes stay", `<g fill="url(#a)" transform="rotate(3)"><rect x='1' /></g>`, `<g fill="url(#a)" transform="rotate(3)"><rect x="1" /></g>`},
	{"script", `<script>alert(1)</script><g/>`, `<g/>`},
	{"prefixed script", `<s:script xmlns:s="http://www.w3.org/2000/svg">alert(1)</s:script>`, ``},
	{"other namespace", `<a xmlns="http://www.w3.org/1999/xhtml"/>`, `<a/>`},
	{"handler", `<g onload="alert(1)" ONCLICK="x"/>`, `<g/>`},
	{"embedded document", `<foreignObject><g><iframe src="x"/></g>text</foreignObject>`, ``},
	{"animation", `<a><set attributeName="href" to="javascript:x"/></a>`, `<a></a>`},
	{"element in a title", `<title>a<image href="x"/></title>`, `<title>a</title>`},
	{"safe link", `<a href="https://example.com/?a=1&amp;b" target="_blank"/>`, `<a href="https://example.com/?a=1&amp;b" target="_blank"/>`},
	{"script link", `<a xlink:href="javascript:x"/><a href="&#106;ava&#10;script&colon;x"/>`, `<a/><a/>`},
	{"outside use", `<use href="other.svg#a"/><use href="#a"/>`, `<use/><use href="#a"/>`},
	{"outside image", `<image href="https://example.com/a.png"/><image href="data:text/html,x"/>`, `<image/><image/>`},
	{"nested picture", `<image href="` + svgURL(`<script/><g/>`) + `"/>`, `<image href="` + svgURL(`<g/>`) + `"/>`},
	{"outside paint", `<g fill="url(https://example.com/#a)" stroke="\75rl(x)" mask="image-set('x' 1x)"/>`, `<g/>`},
	{"style attribute", `<g style="position: fixed; fill: red; stroke: URL(x)"/>`, `<g style="fill:red"/>`},
	{"imports and fonts", `<style>@import url(x);@font-face{font-family:a;src:url(x)} .a { fill: red }</style>`, `<style>svg[] .a{fill:red}</style>`},
	{"rules stay inside", `<style>body,#r g,svg~p{display:none}</style>`, `<style>svg[] body,svg[]#r g{display:none}</style>`},
	{"media rule", `<style><![CDATA[@media print{g>a{fill:red}}/* x */]]></style>`, `<style>@media print{svg[] g&gt;a{fill:red}}</style>`},
	{"key frames", `<style>@keyframes a{to{fill:red}}g{fill:blue}</style>`, `<style>svg[] g{fill:blue}</style>`},
	{"markup in CDATA", `<text><![CDATA[</text><script>&lt;]]></text>`, `<text>&lt;/text&gt;&lt;script&gt;&amp;lt;</text>`},
	{"comment and instruction", `<!-- a --><?b c="d"?>`, ``},
	{"entities", `<text>&nbsp;&own; & &#0;</text>`, "<text>\u00a0&amp;own; &amp; \ufffd</text>"},
	{"text that looks like code", `<text>is online=yes javascript:</text>`, `<text>is online=yes javascript:</text>`},
	{"repeated attribute", `<g x="1" x="2" data-a='"'/>`, `<g x="1" data-a="&quot;"/>`},
}

var scope = regexp.MustCompile(` ?data-undine-scope="?(\w+)"?`)

func TestRulesReachOnlyTheirOwnDrawing(t *testing.T) {
	scopeOf := func(content string) string {
		got, err := sanitize.SVG([]byte(root + content + "</svg>"))
		found := scope.FindAllSubmatch(got, -1)
		if err != nil || len(found) != 2 || !bytes.HasPrefix(got[len("<svg"):], found[0][0]) || !bytes.Equal(found[0][1], found[1][1]) {
			t.Fatalf("got %s, %v; want one scope, on the root and in the rule", got, err)
		}
		return string(found[0][1])
	}
	red := scopeOf(`<style>.st0{fill:red}</style>`)
	for _, other := range []string{
		`<style>.st0{fill:blue}</style>`,
		`<style>svg[data-undine-scope=` + red + `] .st0{fill:blue}</style><g data-undine-scope="` + red + `"/>`,
		`<style>svg .undine-fill-ff0000{fill:#ff0000}</style>`,
	} {
		if scopeOf(other) == red {
			t.Errorf("%s shares the scope of another drawing", other)
		}
	}
}

func TestSVG(t *testing.T) {
	for _, c := range cleanCases {
		got, err := sanitize.SVG([]byte(root + c.in + "</svg>"))
		got = scope.ReplaceAll(got, nil)
		if want := root + c.want + "</svg>\n"; err != nil || string(got) != want {
			t.Errorf("%s:\n got %s, %v\nwant %s", c.name, got, err, want)
		}
	}
}

func TestSVGAsEditorsSaveIt(t *testing.T) {
	in := "\ufeff<?xml version=\"1.0\"?>\r\n<!DOCTYPE svg [<!ENTITY a \"b\">]>\r\n" + root + "</svg>\r\n"
	if got, err := sanitize.SVG([]byte(in)); err != nil || string(got) != root+"</svg>\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestSVGRefusals(t *testing.T) {
	for in, want := range map[string]string{
		"":                 "no svg element",
		"<html/>":          `"html" is outside`,
		"<svg/><svg/>":     `"svg" is outside`,
		"<svg>\n<g></svg>": "line 2: ",
		"<svg><g>":         `"g" is not closed`,
		"<svg":             `"svg" is not closed`,
		"<svg>\x00</svg>":  "not UTF-8 text",
	} {
		if _, err := sanitize.SVG([]byte(in)); !errors.Is(err, sanitize.ErrNotSVG) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", in, err, want)
		}
	}
	_, err := sanitize.SVG(make([]byte, sanitize.MaxSVGBytes+1))
	if limit, ok := errors.AsType[*ast.LimitError](err); !ok || limit.Max != sanitize.MaxSVGBytes {
		t.Errorf("past the cap: got %v", err)
	}
}

func FuzzSVG(f *testing.F) {
	for _, c := range cleanCases {
		f.Add([]byte(root + c.in + "</svg>"))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		before := bytes.Clone(data)
		clean, err := sanitize.SVG(data)
		if !bytes.Equal(data, before) {
			t.Fatal("the input was changed")
		}
		if err != nil {
			return
		}
		checkHarmless(t, clean)
		if again, err := sanitize.SVG(clean); err != nil || !bytes.Equal(again, clean) {
			t.Fatalf("cleaning twice gives %q, %v; once, %q", again, err, clean)
		}
	})
}

// checkHarmless reads a document with another parser than the sanitizer's.
func checkHarmless(t interface{ Fatalf(string, ...any) }, document []byte) {
	decoder := xml.NewDecoder(bytes.NewReader(document))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			t.Fatalf("%v in %q", err, document)
		}
		element, _ := token.(xml.StartElement)
		if name := element.Name.Local; name == "script" || name == "foreignObject" {
			t.Fatalf("%s in %q", name, document)
		}
		for _, a := range element.Attr {
			value := strings.ToLower(strings.TrimSpace(a.Value))
			if strings.HasPrefix(a.Name.Local, "on") || a.Name.Local == "href" && strings.HasPrefix(value, "javascript:") {
				t.Fatalf("%s in %q", a.Name.Local, document)
			}
		}
	}
}
