package ui

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"grimoire/assets/art"
)

// An Icon is SVG path data on a 16×16 grid: lines, then after a "|" filled shapes.
type Icon string

const (
	ring = "M2 8a6 6 0 1 0 12 0a6 6 0 1 0 -12 0z"
	page = "M3.5 1.8h5.7l3.3 3.3v9.1h-9z"
)

// The icons.
const (
	Play         Icon = "|M4.5 2.5l9 5.5l-9 5.5z"
	Bolt         Icon = "|M9.8 1l-7 8.2h4.3l-1.1 5.8l7.2 -8.4h-4.4z"
	PlayBack     Icon = "|M11.5 2.5l-9 5.5l9 5.5z"
	Pause        Icon = "|M3.5 2.5h3.3v11h-3.3zM9.2 2.5h3.3v11h-3.3z"
	Stop         Icon = "|M3.5 3.5h9v9h-9z"
	ToStart      Icon = "M3.5 3.5v9|M13 3l-7.5 5l7.5 5z"
	ToEnd        Icon = "M12.5 3.5v9|M3 3l7.5 5l-7.5 5z"
	Left         Icon = "M10 3.5l-4.5 4.5l4.5 4.5"
	Right        Icon = "M6 3.5l4.5 4.5l-4.5 4.5"
	Down         Icon = "M3.5 6l4.5 4.5l4.5 -4.5"
	Up           Icon = "M3.5 10l4.5 -4.5l4.5 4.5"
	StepOver     Icon = "M2.5 8.5c1.5 -6 8.5 -6 10.8 -1M13.7 3.5v4.3h-4.3|M6 12a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z"
	StepBack     Icon = "M13.5 8.5c-1.5 -6 -8.5 -6 -10.8 -1M2.3 3.5v4.3h4.3|M6 12a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z"
	StepIn       Icon = "M8 1.5v7M5 5.7l3 3l3 -3|M6 12.7a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z"
	StepOut      Icon = "M8 8.7v-7M5 4.5l3 -3l3 3|M6 12.7a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z"
	ToCursor     Icon = "M1.5 8h7M6 5l3 3l-3 3M12.5 3v10M11 3h3M11 13h3"
	NextTick     Icon = "M3 4l4 4l-4 4M8.5 4l4 4l-4 4"
	PreviousTick Icon = "M13 4l-4 4l4 4M7.5 4l-4 4l4 4"
	Close        Icon = "M4.5 4.5l7 7M11.5 4.5l-7 7"
	Plus         Icon = "M8 3v10M3 8h10"
	Minus        Icon = "M3 8h10"
	Dot          Icon = "|M4.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0z"
	Check        Icon = "M3 8.5l3.5 3.5l6.5 -8"
	Fit          Icon = "M2.5 6v-3.5h3.5M10 2.5h3.5v3.5M13.5 10v3.5h-3.5M6 13.5h-3.5v-3.5"
	Eye          Icon = "M1.3 8c3.5 -5.8 9.9 -5.8 13.4 0c-3.5 5.8 -9.9 5.8 -13.4 0z|M6 8a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z"
	Dice         Icon = "M4.5 2.5h7q2 0 2 2v7q0 2 -2 2h-7q-2 0 -2 -2v-7q0 -2 2 -2zM5.5 5.5h.2M8 8h.2M10.5 " +
		"10.5h.2M10.5 5.5h.2M5.5 10.5h.2"
	Sliders Icon = "M2 4.5h12M2 11.5h12M5.5 2.2v4.6M10.5 9.2v4.6"
	Bug     Icon = "M5 6.5a3 3.5 0 0 1 6 0v3.5a3 3.5 0 0 1 -6 0zM5 6.5h6M2 9h3M11 9h3M2.5 4.5l2.5 2M13.5 " +
		"4.5l-2.5 2M3 13.5l2.3 -2M13 13.5l-2.3 -2"
	Flask  Icon = "M5.5 2h5M6.5 2v4.5l-3.8 6.3q-.5 1.2 .8 1.2h9q1.3 0 .8 -1.2l-3.8 -6.3v-4.5M4.5 10h7"
	Folder Icon = "M1.8 3.2h4.4l1.6 1.8h6.4v7.8h-12.4z"
	File   Icon = page + "M9 2v3.3h3.3"
	Moon   Icon = "M13.5 9.7a5.8 5.8 0 1 1 -7.2 -7.2a5 5 0 0 0 7.2 7.2z"
	Rune   Icon = "M8 1.6l5.5 3.2v6.4l-5.5 3.2l-5.5 -3.2v-6.4z|M8 5.2l2.8 2.8l-2.8 2.8l-2.8 -2.8z"
	// Snake is code in Python.
	Snake Icon = "M11 3.5h-5a2.3 2.3 0 0 0 0 4.6h4a2.3 2.3 0 0 1 0 4.6h-7.5|M9.8 3.5a2.2 1.8 0 1 0 4.4 0a2.2 1.8 0 " +
		"1 0 -4.4 0z"
	// MoonRune is a minion in Lua.
	MoonRune Icon = "M8 1.6l5.5 3.2v6.4l-5.5 3.2l-5.5 -3.2v-6.4z|M11.1 9a3.3 3.3 0 1 1 -4.1 -4.1a2.9 2.9 0 0 0 4.1 4.1z"
	Map      Icon = "M1.8 4l4 -1.5l4.4 1.5l4 -1.5v9.5l-4 1.5l-4.4 -1.5l-4 1.5zM5.8 2.5v9.5M10.2 4v9.5"
	Film     Icon = ring + "|M6.4 5.2l4.6 2.8l-4.6 2.8z"
	Swords   Icon = "M2.5 2.5l11 11M13.5 2.5l-11 11M9.3 12.7l3.4 -3.4M3.3 9.3l3.4 3.4"
	Book     Icon = "M8 4c-1.6 -1.5 -4 -1.6 -6.2 -1v9.5c2.2 -.6 4.6 -.5 6.2 1c1.6 -1.5 4 -1.6 6.2 -1v-9.5c-2.2 " +
		"-.6 -4.6 -.5 -6.2 1zM8 4v9.5"
	Warning Icon = "M8 2.2l6.3 11h-12.6zM8 6.5v3M8 11.3v.2"
	Error   Icon = ring + "M8 5v3.5M8 10.8v.2"
	Crown   Icon = "|M1.8 4.3l3.4 3.2l2.8 -5l2.8 5l3.4 -3.2l-1.3 8.7h-9.8z"
	Skull   Icon = "M5.3 13.7v-2.4a5.2 5.2 0 1 1 5.4 0v2.4zM8 12v1.5|M4.8 7.3a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0 " +
		"-2.6 0zM8.6 7.3a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0 -2.6 0z"
	// SolidSkull and SolidWarning can be told when they are very small.
	SolidSkull Icon = "|M4.3 15.5v-3.3a6.6 6.4 0 1 1 7.4 0v3.3h-1.6v-1.8h-1.2v1.8h-1.8v-1.8h-1.2v1.8z" +
		"M3.2 7.6a2 2 0 1 0 4 0a2 2 0 1 0 -4 0zM8.8 7.6a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z"
	SolidWarning Icon = "|M8 .5l8 14.5h-16zM7 5.5v5h2v-5zM7 11.7v2h2v-2z"
	Pencil       Icon = "M2.5 13.5l.8 -3.3l7.7 -7.7l2.5 2.5l-7.7 7.7zM9.3 4.2l2.5 2.5"
	Search       Icon = "M2.3 7a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0zM10.2 10.3l3.6 3.5"
	Save         Icon = "M8 2v8M4.8 7l3.2 3.2l3.2 -3.2M2.5 11v2.5h11v-2.5"
	Brush        Icon = "M13.8 2.2l-6.3 7M6.7 9c-2.7 -.5 -2.4 3.4 -4.7 4.4c3.6 1 6.8 -1 4.7 -4.4z"
	Stroke       Icon = "M3 13l10 -10"
	Rectangle    Icon = "M2.3 3.5h11.4v9h-11.4z"
	Ellipse      Icon = "M1.7 8a6.3 4.8 0 1 0 12.6 0a6.3 4.8 0 1 0 -12.6 0z"
	Bucket       Icon = "M5.5 1.8l6.2 6.2l-5 5l-5 -5l5 -5M2 8.3h9.3|M13.6 9.8q2.4 4.4 0 4.4q-2.4 0 0 -4.4z"
	Eraser       Icon = "M9.5 2.5l4.5 4.5l-6.3 6.3h-3l-2.9 -2.9zM5.5 6.7l4.4 4.4M7 13.3h7"
	Dropper      Icon = "M2.3 13.7l.7 -2.9l6 -6l2.2 2.2l-6 6zM7.7 3.6l4.7 4.7|M9.6 4.2l2 -2q3 -.8 2.2 2.2l-2 2z"
	Marquee      Icon = "M2.5 5v-2.5h2.5M7 2.5h2M11 2.5h2.5v2.5M13.5 7v2M13.5 11v2.5h-2.5M9 13.5h-2M5 " +
		"13.5h-2.5v-2.5M2.5 9v-2"
	Flag   Icon = "M4 14v-12M4 2.8h8.8l-2.2 3l2.2 3h-8.8"
	Pawn   Icon = "M5.6 4.6a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0zM6.8 6.8q0 3.4 -3 5v2h8.4v-2q-3 -1.6 -3 -5"
	Mirror Icon = "M8 1.5v13M5.6 4v8h-4zM10.4 4v8h4z"
	Flip   Icon = "M1.5 8h13M4 5.6h8v-4zM4 10.4h8v4z"
	Rotate Icon = "M13 9.7a5.3 5.3 0 1 1 -.6 -4.6M13 1.8v3.8h-3.8"
	Undo   Icon = "M5.5 2.8l-3 3l3 3M2.7 5.8h7a3.7 3.7 0 0 1 0 7.4h-3"
	Redo   Icon = "M10.5 2.8l3 3l-3 3M13.3 5.8h-7a3.7 3.7 0 0 0 0 7.4h3"
	Grid   Icon = "M5.7 2v12M10.3 2v12M2 5.7h12M2 10.3h12"
	Disc   Icon = "|" + ring
	Scales Icon = "M8 2v11.5M5 13.7h6M3.2 4h9.6M1 9.3l2.3 -5.3l2.3 5.3q-2.3 1.8 -4.6 0zM10.4 9.3l2.3 -5.3l2.3 " +
		"5.3q-2.3 1.8 -4.6 0z"
	Broadcast Icon = "M5.2 5.2a4 4 0 0 0 0 5.6M10.8 5.2a4 4 0 0 1 0 5.6M3 3a7 7 0 0 0 0 10M13 3a7 7 0 0 1 0 " +
		"10|M6.5 8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0z"
	Trophy Icon = "M4.8 2h6.4v4a3.2 3.4 0 0 1 -6.4 0zM4.8 3.3h-2.6q0 3.6 2.9 4M11.2 3.3h2.6q0 3.6 -2.9 4M8 " +
		"9.5v4M5.2 13.8h5.6"
	Gamepad Icon = "M4.5 4h7q2.6 0 3.2 6.5q0 3 -2.4 1.6l-1.8 -1.6h-5l-1.8 1.6q-2.4 1.4 -2.4 -1.6q.6 -6.5 3.2 " +
		"-6.5zM5.2 6v2.6M3.9 7.3h2.6M10.9 7.3h.2"
	Target Icon = "M3.7 8a4.3 4.3 0 1 0 8.6 0a4.3 4.3 0 1 0 -8.6 0zM8 1.2v2.5M8 12.3v2.5M1.2 8h2.5M12.3 8h2.5|" +
		"M6.5 8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0z"
	Sparkle Icon = "|M8 1q1 6 7 7q-6 1 -7 7q-1 -6 -7 -7q6 -1 7 -7z"
)

func iconSize() float32 { return Em() + 3 }

type iconKey struct {
	icon Icon
	ink  color.Color
	side int
}

// pictures belongs to the main goroutine, and is bounded by the icons, inks and font sizes.
var pictures = map[iconKey]image.Image{}

// Picture draws the icon at twice its size, so it is sharp at either scale.
func (icon Icon) Picture(ink Ink) image.Image {
	key := iconKey{icon, theme.Color(ink), 2 * int(iconSize())}
	if pictures[key] != nil {
		return pictures[key]
	}
	lines, shapes, _ := strings.Cut(string(icon), "|")
	r, g, b, _ := key.ink.RGBA()
	// The rasteriser does not scale line widths, so this one is in pixels.
	svg := fmt.Sprintf(
		`<svg viewBox="0 0 16 16"><path d="%s" fill="none" stroke="#%02x%02x%02x" stroke-width="%.2f" stroke-linecap="round" stroke-linejoin="round"/>`+
			`<path d="%s" fill="#%02[2]x%02[3]x%02[4]x"/></svg>`, lines, r>>8, g>>8, b>>8,
		float64(key.side)*1.4/16, shapes)
	pictures[key] = rasterise(svg, key.side)
	return pictures[key]
}

// rasterise draws one of our own SVGs as a square.
func rasterise(svg string, side int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	if drawing, err := oksvg.ReadIconStream(strings.NewReader(svg)); err == nil {
		drawing.SetTarget(0, 0, float64(side), float64(side))
		drawing.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, picture, picture.Rect)), 1)
	}
	return picture
}

// AppIcon is the window's icon. Given the SVG, Fyne would spend a fifth of the start on it.
func AppIcon() fyne.Resource {
	const side = 256
	var data bytes.Buffer
	// A buffer cannot fail.
	_ = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&data, rasterise(string(art.Icon), side))
	return fyne.NewStaticResource("grimoire.png", data.Bytes())
}
