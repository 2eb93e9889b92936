package workspace_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/situation"
)

// fiveSeats returns a situation in which the last seat has a minion.
func fiveSeats(t *testing.T) *situation.Situation {
	s, err := situation.Parse(games.All, "s", `{"format": 1, "game": "ritual", "grid": ["..", ".."], "entities": [
		{"kind": "summoner", "seat": 4, "x": 0, "y": 0}, {"kind": "cat", "seat": 4, "x": 1, "y": 0, "program": "sent.minion"}]}`)
	must(t, err)
	return s
}

func storedBot(name, text string) botcode.Bot {
	return botcode.Bot{Name: name, Entry: botcode.EntryFile, Files: map[string]string{botcode.EntryFile: text}}
}

func TestASavedSituationNamesOrCopiesEachBot(t *testing.T) {
	root := t.TempDir()
	must(t, workspace.CreateFile(filepath.Join(root, "bots/mine/bot.lua"), []byte("-- now")))
	bundled, _ := botcode.Bundled("ritual", "stalker")
	stranger := storedBot("../../a b", "-- theirs")
	for _, name := range []string{"../escape.lua", "/escape.lua", ".git/config.lua", "run.sh", "lib/kept.lua"} {
		stranger.Files[name] = "-- more"
	}
	played := &arena.Setup{Bots: []botcode.Bot{
		bundled, storedBot("mine", "-- now"), storedBot("mine", "-- then"), stranger,
		{Name: "program", Outside: true, Files: map[string]string{"sent.minion": "MoveTo 0, 0\n", "unused.minion": ""}},
	}}
	save := func(name string, own map[int]string, want ...string) {
		t.Helper()
		file := filepath.Join(root, "situations", name+situation.Extension)
		must(t, workspace.SaveSituation(root, file, fiveSeats(t), played, own))
		opened, err := situation.Load(games.All, file)
		must(t, err)
		if !slices.Equal(opened.Bots, want) {
			t.Errorf("its bots are %q", opened.Bots)
		}
	}
	save("first", nil, "stalker", "../bots/mine", "rivals/mine", "rivals/a-b", "")
	played.Bots[3] = storedBot("a b", "-- changed")
	save("second", map[int]string{0: filepath.Join(root, "bots/mine/bot.lua")},
		"../bots/mine", "../bots/mine", "rivals/mine", "rivals/a-b-2", "")

	tree, err := workspace.Scan(root)
	must(t, err)
	if bots := tree.Bots(); !slices.Equal(bots, []string{filepath.Join(root, "bots/mine/bot.lua")}) {
		t.Errorf("the user's bots are %q", bots)
	}
	wantNames(t, root, "bots situations")
	wantNames(t, filepath.Join(root, "situations/rivals"), "a-b a-b-2 mine program")
	wantNames(t, filepath.Join(root, "situations/rivals/a-b"), "bot.lua lib")
	wantNames(t, filepath.Join(root, "situations/rivals/program"), "sent.minion")
	wantFile(t, filepath.Join(root, "situations/rivals/a-b/bot.lua"), "-- theirs")
	err = workspace.SaveSituation(root, filepath.Join(root, "situations/first.situation.json"),
		fiveSeats(t), played, nil)
	if err == nil || !strings.Contains(err.Error(), "is there already") {
		t.Error(err)
	}
}

func TestSavingASituationFollowsNoLinkOutOfTheWorkspace(t *testing.T) {
	for _, link := range []string{"situations", "situations/rivals"} {
		root, elsewhere := t.TempDir(), t.TempDir()
		must(t, workspace.CreateFolder(filepath.Dir(filepath.Join(root, link))),
			os.Symlink(elsewhere, filepath.Join(root, link)))
		played := &arena.Setup{Bots: []botcode.Bot{storedBot("theirs", "")}}
		err := workspace.SaveSituation(root, filepath.Join(root, "situations/s.situation.json"),
			fiveSeats(t), played, nil)
		if err == nil || !strings.Contains(err.Error(), "a link out of") {
			t.Error(err)
		}
		wantNames(t, elsewhere, "")
	}
}

func TestASavedSituationCarriesTheFilesThatAStrandedMinionNeeds(t *testing.T) {
	const lua = "lost.minion.lua"
	earlier := storedBot("earlier", "-- then")
	earlier.Files[lua] = `require("lib").go()`
	earlier.Files["lib.lua"] = "local function go() move_to(0, 1) end\nreturn { go = go }"
	later := storedBot("later", "-- now")
	later.Files["lib.lua"] = "return {}"
	for _, successor := range []botcode.Bot{later, {Name: "program", Outside: true}} {
		played := &arena.Setup{Bots: slices.Repeat([]botcode.Bot{botcode.Nobody("")}, 5)}
		played.Bots[4] = successor
		played.Past = &arena.Past{Ticks: 1, Replaced: []arena.ReplacedBot{{Seat: 4, Until: 1, Bot: earlier}}}
		s, root := fiveSeats(t), t.TempDir()
		s.Position.Tick = 2
		s.Programs(4)[0].Rename(lua)
		file := filepath.Join(root, "situations", "s"+situation.Extension)
		must(t, workspace.SaveSituation(root, file, s, played, nil))
		opened, err := situation.Load(games.All, file)
		must(t, err)
		program, err := opened.Setup.Bots[4].Program(opened.Programs(4)[0].Name())
		must(t, err)
		if last := program.Origin(len(program.Statements)); last.File != "rivals/earlier/lib.lua" {
			t.Errorf("it ends in %+v", last)
		}
	}
}
