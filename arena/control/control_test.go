package control_test

import (
	"slices"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games"
)

const ticks = 2 * control.TrialTurns

func luaBot(text string) botcode.Bot {
	return botcode.Bot{Name: "bot", Entry: botcode.EntryFile, Files: map[string]string{botcode.EntryFile: text}}
}

// saying is a bot that prints a word in every tick, and moves.
func saying(word string) botcode.Bot {
	return luaBot(`function tick(world) print("` + word + `") return move(world.tick % 2 == 0 and "up" or "down") end`)
}

func setupOf(t *testing.T, bots ...botcode.Bot) *arena.Setup {
	t.Helper()
	setup := &arena.Setup{Seed: 1, Settings: arena.Settings{arena.MaxTicksSetting: ticks}, Bots: bots}
	if err := setup.Complete(games.All.Default()); err != nil {
		t.Fatal(err)
	}
	return setup
}

// play records a match, and checks that its orders alone lead to the same.
func play(t *testing.T, run *arena.Run, controller control.Controller) *arena.Record {
	t.Helper()
	record, err := run.Record(t.Context(), controller)
	if err == nil {
		err = record.Verify(t.Context(), games.All.Default())
	}
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func textsOf(record *arena.Record, seat int, kind event.Type) (texts []string) {
	for _, chunk := range record.Chunks {
		for e := range chunk.Events() {
			if e.Seat == seat && e.Type == kind {
				texts = append(texts, e.Text)
			}
		}
	}
	return texts
}

func TestWhoResigns(t *testing.T) {
	failing, outside := luaBot(`function tick() error("oops") end`), botcode.Bot{Name: "program", Outside: true}
	gone := control.Response{Failure: "it exited", Gone: true}
	for name, c := range map[string]struct {
		bot              botcode.Bot
		response         control.Response
		forfeits, banned bool
		errors           int
		resigns          bool
	}{
		"failing Lua":                   {bot: failing, errors: ticks},
		"failing Lua, with forfeits":    {bot: failing, forfeits: true, errors: control.TrialTurns, resigns: true},
		"retired Lua":                   {bot: luaBot(""), errors: 1},
		"retired Lua, with forfeits":    {bot: luaBot(""), forfeits: true, errors: 1, resigns: true},
		"a banned bot":                  {bot: saying("hi"), banned: true, errors: 1},
		"a banned bot, with forfeits":   {bot: saying("hi"), banned: true, forfeits: true, errors: 1, resigns: true},
		"a sound bot, with forfeits":    {bot: saying("hi"), forfeits: true},
		"an outside bot that is silent": {bot: outside, response: control.Response{Failure: "late"}, errors: ticks},
		"an outside bot that has gone":  {bot: outside, response: gone, errors: 1, resigns: true},
	} {
		t.Run(name, func(t *testing.T) {
			setup := setupOf(t, c.bot, saying("rival"))
			setup.Forfeits = c.forfeits
			run, lineup := arena.StartBots(games.All.Default(), setup,
				func(int, control.Call) control.Response { return c.response })
			defer lineup.Close()
			if c.banned {
				lineup[0] = control.Banned{Seat: run.Seat(0), Cause: "crashed"}
			}
			record := play(t, run, run.WithForfeits(lineup))
			resigned := slices.Contains(textsOf(record, 0, event.Ordered), string(control.Resign))
			if seat := record.Result.Seats[0]; seat.Errors != c.errors || resigned != c.resigns {
				t.Errorf("got %+v, and resigned is %v", seat, resigned)
			}
		})
	}
}
