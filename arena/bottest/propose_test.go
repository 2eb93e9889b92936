package bottest_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/bottest"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets/testhome"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	os.Exit(testhome.Run(m))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// momentsOf gives the start, middle and end of a match, and a tick just before the seat's first loss of anything.
func momentsOf(game arena.Game, record *arena.Record, seat int) []int {
	ticks := []int{0, record.Result.Ticks / 2, record.Result.Ticks}
	course, _ := record.Timeline(game.Info())
	for _, entry := range course.Story {
		role, _ := course.Role(course.Event(entry).Entity)
		if entry.Type == event.Removed && role.Seat == seat && game.Info().Embodies(role.Kind) {
			return append(ticks, max(int(entry.Tick)-8, 0))
		}
	}
	return ticks
}

func TestAKeptTestGoesAsItsProposalSays(t *testing.T) {
	if testing.Short() {
		t.Skip("plays whole matches")
	}
	var pool worker.Pool
	defer pool.Close()
	root := t.TempDir()
	must(t, workspace.Create(root))
	for _, game := range games.All {
		info := game.Info()
		setup := arena.Setup{Seed: 3, Settings: arena.Settings{arena.MaxTicksSetting: 300}}
		must(t, setup.Complete(game))
		entry := filepath.Join(workspace.GameFolder(root, game), workspace.BotsFolder, info.Starter)
		mine, err := botcode.Open(info.Name, entry)
		must(t, err)
		setup.Bots[1] = mine
		record, err := pool.Play(t.Context(), game, setup, nil)
		must(t, err)
		play := func(ctx context.Context, setup arena.Setup, progress func(int, []event.Chunk)) error {
			_, err := pool.Play(ctx, game, setup, progress)
			return err
		}
		for _, tick := range momentsOf(game, record, 1) {
			moment := bottest.Moment{Game: game, Record: record, Seat: 1, Tick: tick, Bot: mine}
			proposal, err := bottest.Propose(t.Context(), play, moment)
			must(t, err)
			file, err := workspace.KeepTest(root, "same name", proposal, entry)
			must(t, err)
			var results []bottest.Result
			take := func(result bottest.Result) { results = append(results, result) }
			must(t, bottest.Run(t.Context(), &pool, []bottest.File{{Path: file, Root: root}}, take))
			t.Log(info.Name, tick, proposal.Sentence(), proposal.Passes, results[0].Failure)
			if len(results) != 1 || results[0].Played == nil || results[0].Passed() != proposal.Passes {
				t.Errorf("%s at tick %d: %s It passes: %t, but gave %v", info.Name, tick, proposal.Sentence(),
					proposal.Passes, results[0].Failure)
			}
		}
	}
}
