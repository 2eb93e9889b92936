package sprite

import (
	"image"
	"image/color"
	"testing"
	"testing/fstest"

	"grimoire/arena/render/paint"
)

func TestStyles(t *testing.T) {
	const rightSide = `<svg viewBox="0 0 8 8"><path d="M5 3h2v2H5z" fill="#f0f"/></svg>`
	drawing, team := Folder{Files: fstest.MapFS{"a.svg": {Data: []byte(rightSide)}}}.Load("a"), paint.Hex(0x2080c0)
	for _, c := range []struct {
		style Style
		at    image.Point
		want  color.NRGBA
	}{
		{Style{}, image.Pt(60, 40), team},
		{Style{}, image.Pt(71, 40), color.NRGBA{}},
		{Style{Outline: true}, image.Pt(71, 40), paint.Ink},
		{Style{Mirror: true}, image.Pt(20, 40), team},
		{Style{Turn: 90, Mirror: true}, image.Pt(40, 60), team},
	} {
		c.style.Side, c.style.Team = 80, team
		if got := color.NRGBAModel.Convert(drawing.Picture(c.style).At(c.at.X, c.at.Y)); got != c.want {
			t.Errorf("%+v: pixel %v is %v, want %v", c.style, c.at, got, c.want)
		}
	}
}
