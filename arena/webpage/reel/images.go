package reel

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"maps"
	"slices"
)

// A DataURL holds an image.
type DataURL string

func dataURL(format string, data []byte) DataURL {
	return DataURL("data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(data))
}

func asPNG(picture image.Image) DataURL {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	_ = encoder.Encode(&data, picture) // only an empty picture fails, and posterised has none
	return dataURL("png", data.Bytes())
}

// posterised encodes a drawing of flat colours with a small palette, in about a third of the room.
func posterised(picture *image.RGBA) DataURL {
	if picture.Rect.Empty() {
		picture = image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	counts := map[color.RGBA]int{}
	eachPixel(picture, func(_, _ int, c color.RGBA) { counts[c]++ })
	poster, indexes := image.NewPaletted(picture.Rect, paletteOf(counts)), map[color.RGBA]uint8{}
	for c := range counts {
		indexes[c] = uint8(poster.Palette.Index(c))
	}
	eachPixel(picture, func(x, y int, c color.RGBA) { poster.SetColorIndex(x, y, indexes[c]) })
	return asPNG(poster)
}

// paletteOf takes colours from the commonest down, unless it has one that is near enough. A rare one, which lies on
// an edge, need not be matched as closely.
func paletteOf(counts map[color.RGBA]int) (palette color.Palette) {
	packed := func(c color.RGBA) int { return int(c.R)<<24 | int(c.G)<<16 | int(c.B)<<8 | int(c.A) }
	commonestFirst := func(a, b color.RGBA) int { return cmp.Or(counts[b]-counts[a], packed(a)-packed(b)) }
	for _, c := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		const common, near, nearForRare = 8, 4, 28
		tolerance := near
		if counts[c] < common {
			tolerance = nearForRare
		}
		isNear := func(other color.Color) bool { return distance(c, other) <= tolerance }
		if len(palette) < 256 && !slices.ContainsFunc(palette, isNear) {
			palette = append(palette, c)
		}
	}
	return palette
}

// distance is the greatest difference in any channel.
func distance(a color.RGBA, other color.Color) int {
	b, _ := other.(color.RGBA)
	gap := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A))
}

func eachPixel(picture *image.RGBA, visit func(x, y int, c color.RGBA)) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			visit(x, y, picture.RGBAAt(x, y))
		}
	}
}

// A Photo is a picture of soft shades: a JPEG, and unless it is opaque a mask of its opacity.
type Photo struct {
	Colour DataURL `json:"colour"`
	Mask   DataURL `json:"mask,omitempty"`
}

func photoOf(picture *image.RGBA, quality int) (*Photo, error) {
	const shades = 52
	var photo Photo
	if !picture.Opaque() {
		var palette color.Palette
		for shade := range shades {
			palette = append(palette, color.Alpha{A: uint8(shade * 255 / (shades - 1))})
		}
		solid, mask := image.NewRGBA(picture.Rect), image.NewPaletted(picture.Rect, palette)
		eachPixel(picture, func(x, y int, c color.RGBA) {
			full := func(channel uint8) uint8 { return uint8(min(int(channel)*255/max(int(c.A), 1), 255)) }
			solid.SetRGBA(x, y, color.RGBA{R: full(c.R), G: full(c.G), B: full(c.B), A: 255})
			mask.SetColorIndex(x, y, uint8((int(c.A)*(shades-1)+127)/255))
		})
		picture = solid
		photo.Mask = asPNG(mask)
	}
	var data bytes.Buffer
	err := jpeg.Encode(&data, picture, &jpeg.Options{Quality: quality})
	photo.Colour = dataURL("jpeg", data.Bytes())
	return &photo, err
}
