package png

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// scanner fills outlines with exact coverage. It keeps only the pixels that an
// outline crosses, so a long edge costs its length. x/image/vector would visit
// every pixel of the edge's bounding box, and has no even-odd rule.
type scanner struct {
	// rasterx calls only the methods below to trace a path.
	rasterx.Scanner

	pixels *image.RGBA
	pen    fixed.Point26_6
	rows   [][]cell
	// used lists the rows that have cells.
	used []int32
}

// unit is the side of a pixel.
const unit = 64

// cell is a piece of outline inside one pixel. It adds height to the winding of
// all that lies to its right, and twice its area to that of its own pixel.
type cell struct {
	x            int32
	height, area int16
}

func newScanner(pixels *image.RGBA) *scanner {
	return &scanner{pixels: pixels, rows: make([][]cell, pixels.Rect.Dy())}
}

// SetBounds implements rasterx.Scanner.
func (*scanner) SetBounds(int, int) {}

// SetWinding implements rasterx.Scanner.
func (*scanner) SetWinding(bool) {}

// Clear implements rasterx.Scanner.
func (*scanner) Clear() {}

// Start implements rasterx.Scanner.
func (s *scanner) Start(at fixed.Point26_6) { s.pen = at }

// Line implements rasterx.Scanner.
func (s *scanner) Line(to fixed.Point26_6) {
	x0, y0, x1, y1, sign := int64(s.pen.X), int64(s.pen.Y), int64(to.X), int64(to.Y), int64(1)
	s.pen = to
	if y0 > y1 {
		x0, y0, x1, y1, sign = x1, y1, x0, y0, -1
	}
	y, bottom := max(y0, 0), min(y1, int64(len(s.rows))*unit)
	if y >= bottom {
		return
	}
	for x := x0 + (x1-x0)*(y-y0)/(y1-y0); y < bottom; {
		nextY := min(y-y%unit+unit, bottom)
		nextX := x0 + (x1-x0)*(nextY-y0)/(y1-y0)
		s.cross(int32(y/unit), min(x, nextX), max(x, nextX), sign*(nextY-y))
		x, y = nextX, nextY
	}
}

// cross adds the piece of a line that lies in one row.
func (s *scanner) cross(row int32, left, right, height int64) {
	cells := s.rows[row]
	if len(cells) == 0 {
		s.used = append(s.used, row)
	}
	edge := int64(s.pixels.Rect.Dx()) * unit
	for x, done := left, int64(0); ; {
		// What lies beside the picture counts as lying on its border.
		next, inside := min(max(x-x%unit+unit, 0), right), true
		if x < 0 {
			next, inside = min(0, right), false
		} else if x >= edge {
			next, inside = right, false
		}
		reached := height
		if next < right {
			reached = height * (next - left) / (right - left)
		}
		c := cell{x: int32(max(0, min(x, edge)) / unit), height: int16(reached - done)}
		if c.area = 2 * unit * c.height; inside {
			c.area -= int16(2*(x%unit)+next-x) * c.height
		}
		cells = append(cells, c)
		if x, done = next, reached; x >= right {
			break
		}
	}
	s.rows[row] = cells
}

// fill paints what the lines since the last fill enclose.
func (s *scanner) fill(ink color.NRGBA, evenOdd bool) {
	width := int32(s.pixels.Rect.Dx())
	for _, y := range s.used {
		cells, row := s.rows[y], s.pixels.Pix[int(y)*s.pixels.Stride:]
		slices.SortFunc(cells, func(a, b cell) int { return int(a.x - b.x) })
		winding := int32(0)
		for i := 0; i < len(cells) && cells[i].x < width; {
			x, area := cells[i].x, winding
			for ; i < len(cells) && cells[i].x == x; i++ {
				area += int32(cells[i].area)
				winding += 2 * unit * int32(cells[i].height)
			}
			blend(row[4*x:4*x+4], ink, coverage(area, evenOdd))
			if i < len(cells) && winding != 0 {
				blend(row[4*x+4:4*cells[i].x], ink, coverage(winding, evenOdd))
			}
		}
		s.rows[y] = cells[:0]
	}
	s.used = s.used[:0]
}

// coverage turns a pixel's winding into how much of it is painted, up to 255.
func coverage(area int32, evenOdd bool) uint32 {
	const full = 2 * unit * unit
	area = max(area, -area)
	if evenOdd {
		area %= 2 * full
		area = min(area, 2*full-area)
	}
	return uint32(min(area, full)*255+full/2) / full
}

// blend paints ink over a stretch of premultiplied pixels.
func blend(pixels []byte, ink color.NRGBA, coverage uint32) {
	alpha := (uint32(ink.A)*coverage + 127) / 255
	if alpha == 0 || len(pixels) == 0 {
		return
	}
	solid := [4]byte{ink.R, ink.G, ink.B, 255}
	if alpha == 255 {
		for n := copy(pixels, solid[:]); n < len(pixels); n *= 2 {
			copy(pixels[n:], pixels[:n])
		}
		return
	}
	// Each channel has 16 bits to itself, so one product serves all four.
	const lanes = 0x00ff00ff00ff00ff
	spread := func(p uint32) uint64 { return (uint64(p) | uint64(p)<<24) & lanes }
	top := spread(binary.LittleEndian.Uint32(solid[:]))*uint64(alpha) + 0x0080008000800080
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		sum := top + spread(binary.LittleEndian.Uint32(pixels))*uint64(255-alpha)
		sum = (sum + sum>>8&lanes) >> 8 & lanes // divides by 255
		binary.LittleEndian.PutUint32(pixels, uint32(sum|sum>>24))
	}
}
