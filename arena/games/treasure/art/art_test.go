package art

import (
	"bytes"
	"image"
	"testing"

	"grimoire/arena"
	"grimoire/arena/artwork"
	"grimoire/arena/games/treasure"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

func TestFiguresShowTheirTeamFacingLoadAndHoard(t *testing.T) {
	looks := map[string]bool{}
	add := func(kind, stat int, value int32, facing grid.Direction) {
		var e timeline.Entity
		e.Stats[stat] = value
		for _, team := range []uint32{0xff0000, 0x0000ff} {
			looks[string(New().Figure(kind).Dressed(&e).Sprite(paint.Hex(team), facing, 16).Pix)] = true
		}
	}
	for facing := range grid.Direction(4) {
		add(treasure.KindPlayer, treasure.StatCarrying, 0, facing)
		add(treasure.KindPlayer, treasure.StatCarrying, 1, facing)
		add(treasure.KindStash, treasure.StatHoard, stashFrom[facing], grid.Down)
	}
	if len(looks) != 24 {
		t.Errorf("there are %d looks, want 24", len(looks))
	}
}

func TestEffectsShowAndThenEndWithTheirTick(t *testing.T) {
	for code, effect := range (treasure.Rules{}).Info().Effects[:treasure.EffectJoin] {
		for _, progress := range []float64{0.4, 1} {
			c := &paint.Canvas{Image: image.NewRGBA(image.Rect(-80, -80, 80, 80)), Scale: 20, Density: 1}
			New().Effect(code).Paint(c, artwork.Act{From: paint.Vec{X: -1}, Value: 10, Progress: progress})
			if blank := bytes.Count(c.Image.Pix, []byte{0}) == len(c.Image.Pix); blank != (progress == 1) {
				t.Errorf("%s at %v: blank is %v", effect.Name, progress, blank)
			}
		}
	}
}

func TestTheDungeonIsTheSameWhicheverPartIsPainted(t *testing.T) {
	m, err := arena.GenerateFor(treasure.Rules{}, nil, 1, 2)
	if err != nil {
		t.Fatal(err)
	}
	for _, scale := range []float64{0.7, 6.5, 21.3} {
		c := &paint.Canvas{Image: image.NewRGBA(image.Rect(-10, -10, 260, 260)), Scale: scale, Density: 1}
		New().PaintTerrain(c, m.Terrain)
		whole := c.Image
		c.Image = image.NewRGBA(whole.Rect)
		for top := -10; top < 260; top += 27 {
			strip := *c
			strip.Image, _ = c.Image.SubImage(image.Rect(-10, top, 260, top+27)).(*image.RGBA)
			New().PaintTerrain(&strip, m.Terrain)
		}
		if !bytes.Equal(c.Image.Pix, whole.Pix) {
			t.Errorf("there are seams at scale %v", scale)
		}
	}
}
