package pdf

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/undine/undine/export/internal/typeset"
)

// blankGlyph is the space in Liberation Sans.
const blankGlyph = 3

// character is what one code of an embedded font shows and means.
type character struct {
	glyph uint16
	width int
	text  string
}

// embeddedFont gives codes, from 1 on, to the characters that a page uses.
type embeddedFont struct {
	source     *typeset.Font
	characters []character
	codes      map[character]int
}

func (f *embeddedFont) code(c character) (code int, ok bool) {
	if f.codes[c] == 0 && len(f.characters) < math.MaxUint16 {
		f.characters = append(f.characters, c)
		f.codes[c] = len(f.characters)
	}
	return f.codes[c], f.codes[c] != 0
}

// embed adds the font to a file, as a composite font with two-byte codes.
func (f *embeddedFont) embed(to *file) (ref, error) {
	glyphs, glyphMap, widths := []uint16{0}, []byte{0, 0}, []int{}
	for _, c := range f.characters {
		glyphs, glyphMap, widths = append(glyphs, c.glyph), binary.BigEndian.AppendUint16(glyphMap, c.glyph), append(widths, c.width)
	}
	program, err := subset(f.source.TrueType, glyphs)
	if err != nil {
		return 0, fmt.Errorf("embedding %s: %w", f.source.Name, err)
	}
	name, slant := subsetTag(program)+"+"+f.source.Name, 0
	if strings.Contains(name, "Italic") {
		slant = -12
	}
	descriptor := to.add("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[-665 -380 1365 1035]/ItalicAngle %d"+
		"/Ascent 905/Descent -212/CapHeight 688/StemV 90/FontFile2 %v>>",
		name, slant, to.stream(fmt.Sprintf("/Length1 %d", len(program)), program))
	descendant := to.add("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"+
		"/FontDescriptor %v/W[1%v]/CIDToGIDMap %v>>", name, descriptor, widths, to.stream("", glyphMap))
	return to.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%v]/ToUnicode %v>>",
		name, descendant, to.stream("", f.meanings())), nil
}

// subsetTag returns the six capitals that tell this subset from others of its
// font, as when several drawings go into one document.
func subsetTag(program []byte) string {
	var tag [6]byte
	sum := crc32.ChecksumIEEE(program)
	for i := range tag {
		tag[i], sum = 'A'+byte(sum%26), sum/26
	}
	return string(tag[:])
}

// meanings returns the map from codes to text, by which a viewer copies and searches.
func (f *embeddedFont) meanings() []byte {
	const (
		perBlock    = 100
		longestText = 128 // runes; a string in the map holds 512 bytes
	)
	var entries []string
	for i, c := range f.characters {
		text := []rune(c.text)
		entries = append(entries, fmt.Sprintf("<%04X><%s>\n", i+1, utf16Hex(string(text[:min(len(text), longestText)]))))
	}
	out := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n" +
		"1 begincodespacerange <0000><FFFF> endcodespacerange\n")
	for block := range slices.Chunk(entries, perBlock) {
		out = fmt.Appendf(out, "%d beginbfchar\n%sendbfchar\n", len(block), strings.Join(block, ""))
	}
	return append(out, "endcmap CMapName currentdict/CMap defineresource pop end end"...)
}

// subset returns a TrueType font in which all but the wanted glyphs, and those
// that they are made of, are empty. Glyphs keep their numbers.
func subset(trueType []byte, wanted []uint16) ([]byte, error) {
	loader, err := ot.NewLoader(bytes.NewReader(trueType))
	if err != nil {
		return nil, err
	}
	names := [...]string{"cvt ", "fpgm", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "prep"}
	table := map[string][]byte{}
	for _, name := range names {
		if table[name], err = loader.RawTable(ot.MustNewTag(name)); err != nil {
			return nil, err
		}
	}
	const countInMaxp, metricsInHhea, longOffsetsInHead = 4, 34, 51
	fullMetrics := int(binary.BigEndian.Uint16(table["hhea"][metricsInHhea:]))
	count := int(binary.BigEndian.Uint16(table["maxp"][countInMaxp:]))
	offsets, err := tables.ParseLoca(table["loca"], count, table["head"][longOffsetsInHead] == 1)
	if err != nil {
		return nil, err
	}
	outlines, err := outlinesOf(wanted, table["glyf"], offsets)
	if err != nil {
		return nil, err
	}
	var glyf, loca []byte
	for id, outline := range outlines {
		loca, glyf = binary.BigEndian.AppendUint32(loca, uint32(len(glyf))), append(glyf, outline...)
		// Zeros compress to nothing. The last full entry serves the glyphs after it.
		if outline == nil && id < fullMetrics-1 {
			clear(table["hmtx"][4*id:][:4])
		}
	}
	table["glyf"], table["loca"] = glyf, binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
	table["head"][longOffsetsInHead] = 1

	var kept []ot.Table
	for _, name := range names {
		padding := make([]byte, -len(table[name])&3)
		kept = append(kept, ot.Table{Tag: ot.MustNewTag(name), Content: append(table[name], padding...)})
	}
	return ot.WriteTTF(kept), nil
}

// outlinesOf returns the data of each glyph that is wanted or part of one, and nil for the rest.
func outlinesOf(wanted []uint16, glyf []byte, offsets []uint32) ([][]byte, error) {
	outlines := make([][]byte, len(offsets)-1)
	for i := 0; i < len(wanted); i++ {
		id := wanted[i]
		if outlines[id] != nil {
			continue
		}
		if outlines[id] = glyf[offsets[id]:offsets[id+1]]; len(outlines[id]) == 0 {
			continue
		}
		glyph, _, err := tables.ParseGlyph(outlines[id])
		if err != nil {
			return nil, err
		}
		composite, _ := glyph.Data.(tables.CompositeGlyph)
		for _, part := range composite.Glyphs {
			wanted = append(wanted, part.GlyphIndex)
		}
	}
	return outlines, nil
}
