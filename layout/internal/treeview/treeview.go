// Package treeview lays out directory listings.
package treeview

import (
	"cmp"
	"path"
	"strings"

	"github.com/undine/undine/internal/label"
	"github.com/undine/undine/layout/geom"
	"github.com/undine/undine/layout/icon"
	"github.com/undine/undine/layout/internal/kit/canvas"
	"github.com/undine/undine/layout/internal/kit/tile"
	"github.com/undine/undine/layout/scene"
	"github.com/undine/undine/parser/ast"
	model "github.com/undine/undine/parser/treeview"
)

const (
	descriptionGap = 24
	stem           = 7 // from the start of a row to the line under it
)

type listing struct {
	*canvas.Canvas
	config, variables ast.Config
	font              label.Font
	padding           geom.Point
	icons             map[string]*icon.Icon
}

// row is an entry with its text set. Its box holds the icon and the name.
type row struct {
	name, description label.Block
	icon              *icon.Icon
	box               geom.Rect
}

// Draw draws an entry a row, with the descriptions in a column of their own.
func Draw(c *canvas.Canvas, d *model.Diagram) error {
	l := listing{Canvas: c, config: c.Config.Section("treeView"), variables: c.Variables().Section("treeView"), font: c.Font, icons: map[string]*icon.Icon{}}
	l.font.Size = l.variables.Number("labelFontSize", c.Font.Size, 4, 200)
	l.padding = geom.Pt(l.config.Number("paddingX", 5, 0, 200), l.config.Number("paddingY", 4, 0, 200))
	indent := stem + l.config.Number("rowIndent", 10, 0, 500) + l.padding.X
	rows := make([]row, len(d.Entries))
	var y, names, descriptions float64
	for i := range rows {
		r := &rows[i]
		*r = l.measure(&d.Entries[i])
		r.box.X, r.box.Y = float64(indent*float64(d.Entries[i].Depth)), y
		y, names = r.box.Bottom(), max(names, r.box.Right())
		if r.description.W > 0 {
			descriptions = max(descriptions, descriptionGap+r.description.W)
		}
	}
	guides := tile.Guides{Path: c.Draw(scene.Style{
		Stroke: l.paint("lineColor", scene.Muted.Fade(0.7)), Width: float32(l.config.Number("lineThickness", 1, 0.1, 20)),
	})}
	for i := range rows {
		box := rows[i].box
		guides.Row(d.Entries[i].Depth, geom.Pt(box.X-l.padding.X, box.Center().Y), geom.Pt(box.X+stem, box.Bottom()-l.padding.Y/2))
		l.drawRow(&d.Entries[i], &rows[i], names+descriptionGap, names+descriptions)
	}
	return nil
}

func (l *listing) paint(variable string, fallback scene.Paint) scene.Paint {
	return canvas.PaintOr(l.variables.String(variable, ""), fallback)
}

func (l *listing) iconSide() float64 { return float64(l.font.Size * 1.25) }

func (l *listing) measure(e *model.Entry) row {
	font, name := l.font, e.Name.Value
	if e.Directory {
		font.Face, name = scene.Bold, cmp.Or(name, "/")
	}
	r := row{name: l.Literal(name, font), icon: l.iconOf(e)}
	font.Face = scene.Italic
	r.description = l.Set(e.Description, label.Options{Font: font, MaxWidth: 32 * font.Size, Literal: true})
	r.box.W, r.box.H = r.name.W, max(r.name.H, r.description.H, l.iconSide())+2*l.padding.Y
	if r.icon != nil {
		r.box.W += l.iconSide() + l.padding.X
	}
	return r
}

// iconOf returns the icon that an entry asks for or, with showIcons, is due.
// A plain file or folder stands in for one that is missing.
func (l *listing) iconOf(e *model.Entry) *icon.Icon {
	name, plain := e.Icon.Value, "file"
	if e.Directory {
		plain = "folder"
	}
	if name == "" && l.config.Bool("showIcons", false) {
		if name = plain; !e.Directory {
			name = cmp.Or(l.iconByName(e.Name.Value), plain)
		}
	}
	if name == "" || name == "none" {
		return nil
	}
	if pack := l.config.String("defaultIconPack", ""); pack != "" && name != "file" && name != "folder" && !strings.Contains(name, ":") {
		name = pack + ":" + name
	}
	if found := l.find(name, e.Span); found != nil {
		return found
	}
	return l.find(plain, e.Span)
}

func (l *listing) iconByName(file string) string {
	extension, byExtension := strings.ToLower(path.Ext(file)), l.config.Section("extensionIcons")
	return cmp.Or(l.config.Section("filenameIcons").String(file, ""),
		byExtension.String(extension, ""), byExtension.String(strings.TrimPrefix(extension, "."), ""))
}

// find looks each icon up once, as most rows share a few.
func (l *listing) find(name string, at ast.Span) *icon.Icon {
	found, known := l.icons[name]
	if !known {
		found = l.FindIcon(name, at)
		l.icons[name] = found
	}
	return found
}

func (l *listing) drawRow(e *model.Entry, r *row, descriptionX, right float64) {
	l.Element("entry", e.Name.Value, e.Span)
	ink, middle := label.Ink{Color: l.paint("labelColor", scene.Ink)}, r.box.Center().Y
	if e.Class == "highlight" {
		ink.On = l.paint("highlightBg", scene.WarningTint)
		band := geom.R(r.box.X, r.box.Y, right-r.box.X, r.box.H).Grow(l.padding.X, -1)
		l.Draw(scene.Style{Fill: ink.On, Stroke: l.paint("highlightStroke", scene.Warning)}).Rect(band, tile.Corner-2)
	}
	if side := l.iconSide(); r.icon != nil {
		color := scene.Muted
		if e.Directory {
			color = scene.Accent
		}
		r.icon.Draw(l.Scene, geom.R(r.box.X, middle-side/2, side, side), l.paint("iconColor", color))
	}
	l.Place(r.name, geom.Pt(r.box.Right()-r.name.W, middle), scene.Left, ink)
	ink.Color = l.paint("descriptionColor", scene.Muted)
	l.Place(r.description, geom.Pt(descriptionX, middle), scene.Left, ink)
	l.Close()
}
