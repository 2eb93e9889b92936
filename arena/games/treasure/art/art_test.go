package art

import (
	"testing"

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
			looks[string(New().Figure(kind).ForEntity(&e).Sprite(paint.Hex(team), facing, 16).Pix)] = true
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
