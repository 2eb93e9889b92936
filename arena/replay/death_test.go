package replay_test

import (
	"slices"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/games/death"
	"grimoire/arena/replay"
	"grimoire/arena/timeline"
)

func TestTheStoredGameOfDeathOpensAndVerifies(t *testing.T) {
	r, err := replay.Load(games.All, "testdata/format1-death.replay")
	if err != nil {
		t.Fatal(err)
	}
	timeline, err := r.Record.Timeline(r.Game.Info())
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[int]int{}
	for _, e := range timeline.Last().Entities {
		kinds[e.Kind]++
	}
	if timeline.Ticks() != 220 || kinds[death.KindBase] != 3 || kinds[death.KindCorpse] == 0 ||
		kinds[death.KindUnit]+kinds[death.KindCorpse] != 24 {
		t.Errorf("%d ticks, and kinds %v", timeline.Ticks(), kinds)
	}
	if err := r.Record.Verify(t.Context(), r.Game); err != nil && r.Record.Rules == r.Game.Info().Rules {
		t.Error(err)
	}
}

func TestAUnitWhoseShapeLacksItsOriginSeesNothing(t *testing.T) {
	r, err := replay.Load(games.All, "testdata/format1-death.replay")
	if err != nil {
		t.Fatal(err)
	}
	scene := r.Timeline.Playhead().Seek(0).Scene
	unit := scene.Entities[slices.IndexFunc(scene.Entities, func(e timeline.Entity) bool {
		return e.Kind == death.KindUnit
	})]
	unit.Shape, scene.Entities = "x", scene.Entities[:1]
	scene.Entities[0] = unit
	if r.Game.Abilities().Sight(scene, r.Record.Setup.Settings, &unit).Tile(unit.At) {
		t.Error("it sees")
	}
}
