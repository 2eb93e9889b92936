package cli_test

import (
	"strings"
	"testing"

	"grimoire/assets"
)

// faultyBot's wolves fault in their first tick.
func faultyBot(t *testing.T) string {
	folder := t.TempDir()
	write(t, folder, "wolf.minion", "Add r1, r2, r3\n")
	return write(t, folder, "bot.lua",
		`function tick(world) return summon("wolf", ({"up", "down"})[world.tick % 2 + 1], "wolf") end`)
}

func TestCompareGoesByPointsAndNotByPlaces(t *testing.T) {
	skipIfShort(t)
	folder := t.TempDir()
	for name, text := range assets.BotFiles("ritual", "bastion") {
		if name == "bot.lua" {
			text += "\nlocal play = tick function tick(world) assert(world.tick == 0, 'oops') return play(world) end"
		}
		write(t, folder, name, text)
	}
	for _, c := range []struct{ older, newer, want string }{
		{"stalker", "fletcher", "NEW is worse."},
		{"mirage", "bastion", "NEW is better."},
		{"bastion", folder, "NEW is worse. NEW had "},
	} {
		got := grimoire(t, "compare", "--seed", "1", c.older, c.newer)
		if got.status != 0 || !strings.HasPrefix(got.stdout, "NEW takes ") || !strings.Contains(got.stdout, c.want) {
			t.Errorf("%s against %s: %+v", c.newer, c.older, got)
		}
	}
}

func TestTwoBotsThatCannotStartGetNoVerdict(t *testing.T) {
	folder := t.TempDir()
	a, b := write(t, folder, "a.lua", "function ("), write(t, folder, "b.lua", "x = 1")
	got := grimoire(t, "compare", "--seed", "1", "--set", "max_ticks=3", a, b)
	if got.status != 1 || strings.Contains(got.stdout, "no difference") {
		t.Errorf("got %+v", got)
	}
	for _, cause := range []string{"a.lua:1", "b.lua", "no verdict: both versions failed"} {
		if !strings.Contains(got.stderr, cause) {
			t.Errorf("no %q in %s", cause, got.stderr)
		}
	}
	got = grimoire(t, "compare", "--seed", "1", "--set", "max_ticks=3", "--json", a, b)
	if got.status != 1 || !strings.Contains(got.stdout, `"verdict":"none"`) {
		t.Errorf("got %+v", got)
	}
}

func TestFaultsAreCountedBesideErrors(t *testing.T) {
	t.Chdir(t.TempDir())
	bots := []string{"--seed", "1", "--set", "max_ticks=4", faultyBot(t), "stalker"}
	type counts struct{ Errors, Faults int }
	played := decode[struct{ Seats []counts }](t,
		succeed(t, append([]string{"match", "--json", "--replay", "a.replay"}, bots...)...))
	stored := decode[struct{ Seats []counts }](t, succeed(t, "replay", "--json", "a.replay"))
	if played.Seats[0].Faults == 0 || played.Seats[0].Errors != 0 || played.Seats[1].Faults != 0 ||
		stored.Seats[0] != played.Seats[0] {
		t.Errorf("played %+v, and stored %+v", played, stored)
	}
	league := append(strings.Fields("tournament --rounds 1 --csv a.csv --matches-csv b.csv --json"), bots...)
	total := 0
	for _, standing := range decode[struct{ Standings []counts }](t, succeed(t, league...)).Standings {
		total += standing.Faults
	}
	if total == 0 || !strings.Contains(read(t, "a.csv"), "errors,faults") ||
		!strings.Contains(read(t, "b.csv"), "errors,faults") {
		t.Errorf("%d faults, and\n%s%s", total, read(t, "a.csv"), read(t, "b.csv"))
	}
}
