package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
)

// file collects the numbered objects of a PDF file.
type file struct {
	objects [][]byte
	deflate *zlib.Writer
}

// ref is the number of an object, and prints as a reference to it.
type ref int

func (r ref) String() string { return strconv.Itoa(int(r)) + " 0 R" }

func (f *file) add(format string, args ...any) ref {
	f.objects = append(f.objects, fmt.Appendf(nil, format, args...))
	return ref(len(f.objects))
}

// next returns the reference that the next object will have.
func (f *file) next() ref { return ref(len(f.objects) + 1) }

// stream adds compressed data, with more entries for its dictionary.
func (f *file) stream(entries string, data []byte) ref {
	var packed bytes.Buffer
	if f.deflate == nil {
		f.deflate = zlib.NewWriter(&packed)
	}
	f.deflate.Reset(&packed)
	// Writing to memory cannot fail.
	_, _ = f.deflate.Write(data)
	_ = f.deflate.Close()
	return f.add("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), packed.Bytes())
}

func (f *file) bytes(catalog, info ref) []byte {
	out := []byte("%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")
	index := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(f.objects)+1)
	for i, object := range f.objects {
		index = fmt.Appendf(index, "%010d 00000 n \n", len(out))
		out = fmt.Appendf(out, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(out, "%strailer\n<</Size %d/Root %v/Info %v>>\nstartxref\n%d\n%%%%EOF\n",
		index, len(f.objects)+1, catalog, info, len(out))
}

// appendNumbers appends numbers of up to so many decimals, each before a space.
func appendNumbers(b []byte, decimals int, values ...float64) []byte {
	scale := math.Pow10(decimals)
	for _, v := range values {
		// The bias rounds exact halves alike on every platform.
		b = append(strconv.AppendFloat(b, math.Floor(float64(v*scale)+0.5001)/scale, 'f', -1, 64), ' ')
	}
	return b
}

// utf16Hex returns text as the digits of a hexadecimal string, which needs no escapes.
func utf16Hex(text string) string {
	var digits strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&digits, "%04X", unit)
	}
	return digits.String()
}
