// Package sprite turns flat-coloured SVG drawings into cached pictures of any
// size, team and heading. Start with a Folder: Load gives one drawing, and Views a
// figure that turns.
//
// A drawing has a square view box and no gradients. Three fill colours stand
// for the team's: #ff00ff is the colour itself, #990099 its shade and #ffaaff
// its highlight.
package sprite

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"math"
	"path"
	"sync"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"grimoire/arena/render/paint"
	"grimoire/assets/cache"
)

// A Folder is one of drawings that are compiled into the program.
type Folder struct {
	Files fs.FS
	Path  string
}

// A Drawing is an SVG, which is parsed when it is first shown. It is safe for concurrent use.
type Drawing struct{ icon func() *oksvg.SvgIcon }

// Load returns the drawing NAME.svg. Showing it panics if the file is missing or malformed.
func (f Folder) Load(name string) *Drawing {
	return &Drawing{sync.OnceValue(func() *oksvg.SvgIcon {
		svg, err := fs.ReadFile(f.Files, path.Join(f.Path, name+".svg"))
		if err != nil {
			panic(err)
		}
		icon, err := oksvg.ReadIconStream(bytes.NewReader(svg), oksvg.StrictErrorMode)
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		return icon
	})}
}

// A Style is one way to show a drawing.
type Style struct {
	// Side is the picture's width and height in pixels.
	Side int
	Team color.NRGBA
	// Turn rotates clockwise, in degrees; Mirror then swaps left and right.
	Turn   int
	Mirror bool
	// Outline adds a dark edge that lifts the figure off any ground.
	Outline bool
}

// Side rounds large sizes to steps of about 4%, so that zooming reuses pictures.
func Side(pixels float64) int {
	const stepsPerDoubling = 16
	return int(math.Round(math.Exp2(math.Round(math.Log2(pixels)*stepsPerDoubling) / stepsPerDoubling)))
}

type pictureKey struct {
	drawing *Drawing
	style   Style
}

var pictures = cache.New(48<<20, func(_ pictureKey, picture *image.RGBA) int { return len(picture.Pix) })

// Picture returns the drawing in a style. The caller must not change it.
func (d *Drawing) Picture(style Style) *image.RGBA {
	return pictures.Get(pictureKey{d, style}, func() *image.RGBA { return d.rasterise(style) })
}

func (d *Drawing) rasterise(style Style) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, style.Side, style.Side))
	side, box := float64(style.Side), d.icon().ViewBox
	scale, flip, outline := side/box.W, 1.0, max(min(side/18, 1.1), side/36, 1)
	if style.Outline {
		// Drawings leave a margin for the outline, but one that leans needs more.
		scale *= 1 - 0.13*math.Abs(math.Sin(float64(style.Turn)*math.Pi/90))
	}
	if style.Mirror {
		flip = -1
	}
	transform := rasterx.Identity.Translate(side/2, side/2).Scale(scale*flip, scale).
		Rotate(float64(style.Turn)*math.Pi/180).Translate(-box.X-box.W/2, -box.Y-box.H/2)
	dasher := rasterx.NewDasher(style.Side, style.Side, &scanner{target: picture})
	for _, path := range d.icon().SVGPaths {
		// oksvg transforms a stroke's path but not its width.
		path.LineWidth *= scale
		if fill, isTeam := teamColor(path.GetFillColor(), style.Team); isTeam {
			path.SetFillColor(fill)
		}
		path.DrawTransformed(dasher, 1, transform)
	}
	if !style.Outline {
		return picture
	}
	outlined := paint.Spread(picture, outline, paint.Ink)
	paint.Overlay(outlined.Pix, picture.Pix)
	return outlined
}

func teamColor(fill color.Color, team color.NRGBA) (color.NRGBA, bool) {
	switch color.NRGBAModel.Convert(fill) {
	case paint.Hex(0xff00ff):
		return team, true
	case paint.Hex(0x990099):
		return paint.Mix(team, paint.Hex(0x24143f), 0.38), true
	case paint.Hex(0xffaaff):
		return paint.Mix(team, paint.Hex(0xfffaf0), 0.58), true
	}
	return color.NRGBA{}, false
}
