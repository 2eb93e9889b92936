//go:build unix

package cli_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/replay"
)

const secret = "hunter2"

// lay makes files in a new current folder. A text that starts with "-> " makes a link.
func lay(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if target, isLink := strings.CutPrefix(text, "-> "); !isLink {
			write(t, ".", name, text)
		} else if err := os.Symlink(target, name); err != nil {
			t.Fatal(err)
		}
	}
}

func briefly(line string) []string { return strings.Fields(line + " --seed 1 --set max_ticks=2") }

// published is all that a match and a tournament of some bots print and store.
func published(t *testing.T, bots string) string {
	t.Helper()
	match := grimoire(t, briefly("match --log --replay a.replay "+bots)...)
	cup := grimoire(t, briefly("tournament --rounds 1 --out a.tournament "+bots)...)
	stored, _ := os.ReadFile("a.tournament") // a bot that is refused leaves none
	all := match.stdout + match.stderr + cup.stdout + cup.stderr + string(stored)
	if match.status != 0 {
		return all
	}
	unpacked, err := gzip.NewReader(bytes.NewReader([]byte(read(t, "a.replay"))))
	if err != nil {
		t.Fatal(err)
	}
	replayed, err := io.ReadAll(unpacked)
	if err != nil {
		t.Fatal(err)
	}
	return all + string(replayed)
}

func TestABotThatIsALinkToAPrivateFileIsRefused(t *testing.T) {
	for _, c := range []struct{ bot, link, target string }{
		{"class/eve", "class/eve/bot.lua", "../../private/notes.txt"},
		{"class/eve", "class/eve/bot.lua", "../../private/solution.lua"},
		{"class/eve/bot.lua", "class/eve/bot.lua", "../../private/solution.lua"},
		{"class/eve", "class/eve/team.json", "../../private/team.json"},
		{"class/eve.lua", "class/eve.lua", "../private/notes.txt"},
		{"class/eve.lua", "class/eve.lua", "../.config/init.lua"},
		{"class/eve.lua", "class/eve.lua", "../private/solution.lua"},
		{"eve.lua", "eve.lua", "private/notes.txt"},
		{"bot.lua", "bot.lua", ".config/init.lua"},
	} {
		lay(t, map[string]string{
			c.link: "-> " + c.target, "private/notes.txt": secret, "private/solution.lua": secret,
			"private/team.json": secret, ".config/init.lua": secret,
		})
		got := published(t, c.bot+" stalker")
		if strings.Contains(got, secret) || strings.Count(got, c.link+": it is a link") != 2 {
			t.Errorf("%s -> %s: %.300q", c.link, c.target, got)
		}
	}
}

func TestOnesOwnBotMayBeALink(t *testing.T) {
	lay(t, map[string]string{
		"work/a.lua": "function tick() end", "work/b/v2.lua": "function tick() end", "work/b/bot.lua": "-> v2.lua",
		"bots/a.lua": "-> ../work/a.lua", "bots/b": "-> ../work/b",
	})
	succeed(t, briefly("match bots/a.lua bots/b")...)
}

func TestABotReachesOnlyProgramsThatAreNotHidden(t *testing.T) {
	const program = `Log "` + secret + `"`
	for _, entry := range []string{"guest.lua", "bot.lua"} {
		files := map[string]string{
			".config/notes.json": `{"key": "` + secret + `"}`, ".config/a.minion": program, ".own.minion": program,
			".config/init.lua": "print('" + secret + "')", "notes.txt": secret + " is my password\nAdd milk",
			"remarks.txt": "; " + secret, "data.json": `["` + secret + `"]`, "keys": secret,
			"tasks.json": `[{"instruction": "` + secret + `"}]`,
			"open":       "-> .config", "b.minion": "-> .config/a.minion", "c.minion": "-> notes.txt",
			"d.lua": "-> keys", "e.lua": "-> .config/init.lua",
			entry: `function tick()
				for _, name in ipairs{".config/notes.json", ".config/a", ".own", "notes", "remarks.txt", "data.json",
					"tasks.json", "keys", "open/a", "open/notes.json", "b", "c"} do
					print(pcall(summon, "wolf", "up", name))
				end
				for _, name in ipairs{".config/init", "open.init", "d", "e"} do print(pcall(require, name)) end
			end`,
		}
		lay(t, files)
		got := published(t, entry+" stalker")
		if strings.Contains(got, secret) || !strings.Contains(got, "notes.txt: not a program") {
			t.Errorf("%s: %.2000q", entry, got)
		}
	}
}

func TestATeamsUnitsReachNoPrivateFile(t *testing.T) {
	for _, code := range []string{"out.lua", "away/a.lua", ".git/a.lua", "notes.lua", "requires.lua"} {
		lay(t, map[string]string{
			"private/a.lua": "-- " + secret, "eve/.git/a.lua": "-- " + secret, "eve/notes.txt": secret,
			"eve/out.lua": "-> ../private/a.lua", "eve/away": "-> ../private", "eve/notes.lua": "-> notes.txt",
			"eve/requires.lua": `pcall(function() require "out" end) require "away.a"`,
			"eve/team.json":    `{"format": 1, "units": [{"name": "a", "shape": ["@"], "code": "` + code + `"}]}`,
		})
		if got := published(t, "--game death eve swarm"); strings.Contains(got, secret) ||
			!strings.Contains(got, code) {
			t.Errorf("%s: %.600q", code, got)
		}
	}
}

func TestAMistakeInAContestProgramIsStillExplained(t *testing.T) {
	lay(t, map[string]string{
		"a.lua": `function tick() for _, n in ipairs{"w.txt", "w.json"} do print(pcall(summon, "wolf", "up", n)) end end`,
		"w.txt": "DoNothing\nDoNothng\n", "w.json": `[{"instruction": 999, "params": []}]`,
	})
	got := succeed(t, briefly("match --log a.lua stalker")...)
	if !strings.Contains(got, `unknown instruction "DoNothng"`) || !strings.Contains(got, "must be a number from 0") {
		t.Error(got)
	}
}

func TestTheOrganiserIsToldOfABotThatLoadsAnothersCode(t *testing.T) {
	const idle = "function tick() end"
	lay(t, map[string]string{
		"class/alice.lua": idle, "class/carol/bot.lua": `require "brain"`, "class/carol/brain.lua": idle,
		"class/bob.lua": `require("alice")`, "class/dave.lua": `require("carol.brain")`,
		"class/eve.lua": "-> alice.lua",
		"class/fay.lua": `require("helper")`, "class/helper.lua": idle,
	})
	const bots = " class/eve.lua class/alice.lua class/bob.lua class/carol class/dave.lua class/fay.lua class/carol"
	want := []string{
		"eve loads code that belongs to alice.\n",
		"bob loads code that belongs to alice.\n",
		"dave loads code that belongs to carol.\n",
	}
	for _, command := range []string{"match", "tournament --rounds 1"} {
		got := grimoire(t, briefly(command+bots)...)
		if got.status != 0 || !slices.Equal(slices.Collect(strings.Lines(got.stderr)), want) {
			t.Errorf("%s: %+v", command, got)
		}
	}
	got := grimoire(t, briefly("compare --seats 2 class/alice.lua class/bob.lua")...)
	if !strings.Contains(got.stderr, want[1]) {
		t.Errorf("compare: %+v", got)
	}
}

func TestLuaSourceIsBytes(t *testing.T) {
	const code, module = "print(#'caf\xe9', require 'm')\nfunction tick() end -- \xa9\n", "return ('\x80'):byte()"
	lay(t, map[string]string{"a.lua": strings.ReplaceAll(code, "\n", "\r\n"), "m.lua": module})
	succeed(t, "check", "a.lua")
	if got := succeed(t,
		briefly("match --log --replay a.replay a.lua stalker")...); !strings.Contains(got, "a: 4 128") {
		t.Error(got)
	}
	cup := briefly("tournament --rounds 1 --out a.tournament a.lua stalker")
	succeed(t, cup...)
	succeed(t, cup...) // it would remark on a bot that differs from the stored one
	succeed(t, "results", "a.tournament", "--match", "1", "--replay", "b.replay")
	for _, path := range []string{"a.replay", "b.replay"} {
		succeed(t, "replay", "--verify", path)
		r, err := replay.Load(games.All, path)
		if err != nil {
			t.Fatal(err)
		}
		bots := r.Record.Setup.Bots
		if bots[0].Name != "a" {
			slices.Reverse(bots)
		}
		if files := bots[0].Files; files["a.lua"] != code || files["m.lua"] != module {
			t.Errorf("%s holds %q", path, files)
		}
	}
}
