package art

import (
	"image"
	"testing"

	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

var info = ritual.Rules{}.Info()

func TestSilhouettesDifferAtSixteenPixels(t *testing.T) {
	picture := func(kind int) *image.RGBA { return New().Figure(kind).Sprite(paint.White, grid.Right, 16) }
	for kind := range info.Kinds {
		for other := range kind {
			a, b, differing := picture(kind), picture(other), 0
			for i := 3; i < len(a.Pix); i += 4 {
				if a.Pix[i] > 127 != (b.Pix[i] > 127) {
					differing++
				}
			}
			if differing < 30 {
				t.Errorf("%s and %s differ in only %d pixels", info.Kinds[kind].Name, info.Kinds[other].Name, differing)
			}
		}
	}
}

func TestFiguresShowTheirTeamAndFacing(t *testing.T) {
	for kind, about := range info.Kinds {
		distinct := map[string]bool{}
		for facing := range grid.Direction(4) {
			for _, team := range []uint32{0xff0000, 0x0000ff} {
				distinct[string(New().Figure(kind).Sprite(paint.Hex(team), facing, 16).Pix)] = true
			}
		}
		if len(distinct) != 8 {
			t.Errorf("%s has %d looks, want 8", about.Name, len(distinct))
		}
	}
}
