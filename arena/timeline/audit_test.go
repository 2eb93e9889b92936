package timeline_test

import (
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/timeline"
	"grimoire/assets"
)

// A match stops at MaxRecordBytes, so one that is charged less than its size can never be refused.
func TestARealMatchIsChargedLessThanItsSize(t *testing.T) {
	for _, game := range games.All {
		info := game.Info()
		setup := arena.Setup{Seed: 1, Settings: arena.Settings{arena.MaxTicksSetting: 200}}
		for _, name := range assets.BotNames(info.Name)[:2] {
			bot, _ := botcode.Bundled(info.Name, name)
			setup.Bots = append(setup.Bots, bot)
		}
		if err := setup.Complete(game); err != nil {
			t.Fatal(err)
		}
		run := arena.Start(game, &setup)
		scripts := arena.NewScripts(run)
		audit, size := timeline.NewAudit(info, setup.Map.Terrain, len(setup.Bots)), 0
		_, err := run.Play(t.Context(), scripts, func(chunk event.Chunk) error {
			size += len(chunk)
			return audit.Add(chunk)
		})
		scripts.Close()
		t.Logf("%s is charged %d for %d bytes", info.Name, audit.Fees(), size)
		if err != nil || audit.Fees() == 0 || audit.Fees() > size {
			t.Errorf("%s: %v", info.Name, err)
		}
	}
}
