package png

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"math"
)

// encode returns the PNG file of a picture, whose pixels it spoils.
//
// image/png tries five filters on every row, which would take most of the time
// of a run, and cannot record a resolution. Drawings are mostly rows like the
// one above, so the Up filter serves throughout.
func encode(ctx context.Context, picture *image.RGBA, opaque bool, scale float64) ([]byte, error) {
	const (
		depth, colorWithAlpha = 8, 6
		filterUp              = 2
		pixelsPerMetre        = 96 / 0.0254
		inMetres              = 1
	)
	var data bytes.Buffer
	deflate, err := zlib.NewWriterLevel(&data, zlib.BestSpeed)
	if err != nil {
		return nil, err
	}
	above, filtered := make([]byte, picture.Stride), make([]byte, 1+picture.Stride)
	filtered[0] = filterUp
	for y := range picture.Rect.Dy() {
		row := picture.Pix[y*picture.Stride:][:picture.Stride]
		if !opaque {
			unmultiply(row)
		}
		subtract(filtered[1:], row, above)
		above = row
		if _, err := deflate.Write(filtered); err != nil {
			return nil, err
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if err := deflate.Close(); err != nil {
		return nil, err
	}
	pair := func(a, b int) []byte {
		return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(a)), uint32(b))
	}
	resolution := int(min(math.Ceil(scale*pixelsPerMetre), math.MaxInt32))
	file := []byte("\x89PNG\r\n\x1a\n")
	file = appendChunk(file, "IHDR", append(pair(picture.Rect.Dx(), picture.Rect.Dy()), depth, colorWithAlpha, 0, 0, 0))
	file = appendChunk(file, "pHYs", append(pair(resolution, resolution), inMetres))
	file = appendChunk(file, "IDAT", data.Bytes())
	return appendChunk(file, "IEND", nil), nil
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// subtract sets each byte of out to row's less above's.
func subtract(out, row, above []byte) {
	const stretch = 64
	clear(out)
	for start := 0; start < len(row); start += stretch {
		end := min(start+stretch, len(row))
		if !bytes.Equal(row[start:end], above[start:end]) {
			for i := start; i < end; i++ {
				out[i] = row[i] - above[i]
			}
		}
	}
}

// unmultiply divides colours by their alpha, as PNG stores them.
func unmultiply(row []byte) {
	for ; len(row) >= 4; row = row[4:] {
		if alpha := uint32(row[3]); alpha > 0 && alpha < 255 {
			for i, channel := range row[:3] {
				row[i] = uint8(min((uint32(channel)*255+alpha/2)/alpha, 255))
			}
		}
	}
}
