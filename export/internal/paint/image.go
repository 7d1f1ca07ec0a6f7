package paint

import (
	"bytes"
	"image"
	"image/color"
	_ "image/gif"  // for image.Decode
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // for image.Decode

	_ "golang.org/x/image/webp" // for image.Decode

	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	"github.com/undine/undine/sanitize"
)

// maxPicturePixels bounds all the pictures of a scene together: a few bytes of
// source can hold a huge one.
const maxPicturePixels = 25_000_000

func (p *painter) image(item *scene.Image) {
	mediaType, data, ok := sanitize.Image(item.URL)
	if !ok || !(item.Box.W > 0 && item.Box.H > 0) {
		return
	}
	show := p.raster
	if mediaType == "image/svg+xml" {
		show = p.vector
	}
	if err := show(item, data); err != nil {
		p.warn("unreadable-image", "an image is left out: "+err.Error())
	}
}

func (p *painter) raster(item *scene.Image, data []byte) error {
	picture, err := p.decode(item.URL, data)
	if err != nil {
		return err
	}
	w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
	scale := min(item.Box.W/w, item.Box.H/h)
	upright := Frame{X: geom.Pt(1, 0), Y: geom.Pt(0, 1)}
	p.device.Picture(picture, upright.Within(geom.Around(item.Box.Center(), w*scale, h*scale)))
	return nil
}

func (p *painter) vector(item *scene.Image, data []byte) error {
	drawing, err := icon.ParseSVG(data)
	if err != nil {
		return err
	}
	if bytes.Contains(data, []byte("<text")) {
		p.warn("unreadable-image", "the text inside an SVG image is left out")
	}
	var shapes scene.Scene
	drawing.Draw(&shapes, item.Box, scene.Literal(color.NRGBA{A: 255}))
	for _, shape := range shapes.Items {
		p.shape(shape.(*scene.Shape))
	}
	return nil
}

// decode returns the same picture for the same key, so that a document holds it once.
func (p *painter) decode(key any, data []byte) (image.Image, error) {
	if picture, ok := p.pictures[key]; ok {
		return picture, nil
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	pixels := int64(size.Width) * int64(size.Height)
	if pixels == 0 {
		return nil, image.ErrFormat
	}
	if p.decoded+pixels > maxPicturePixels {
		return nil, &ast.LimitError{Limit: "pixels in images", Max: maxPicturePixels}
	}
	p.decoded += pixels
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err == nil {
		p.pictures[key] = picture
	}
	return picture, err
}
