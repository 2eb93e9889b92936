package versions_test

import (
	"os"
	"path/filepath"
	"testing"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
)

func TestMain(m *testing.M) { os.Exit(apptest.Run(m)) }

func TestAVersionKeepsItsNoteAndItsLibAndCanBeBroughtBack(t *testing.T) {
	const code = "local tools = require 'tools'\nfunction tick() end\n"
	u := apptest.FirstStart(t)
	entry, tools := filepath.Join(u.Project.Root, "bots/lone.lua"), filepath.Join(u.Project.Root, "lib/tools.lua")
	for path, text := range map[string]string{entry: code, tools: "return 1\n"} {
		if err := workspace.CreateFile(path, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	u.Project.Rescan()
	u.Open("bots/lone.lua")
	u.Press("ctrl+shift+d")
	u.Click("Keep")
	u.Type("plain start")
	u.Press("Return")
	u.See("Nothing has changed")

	u.SaveElsewhere(tools, "return 2\n")
	u.Open("bots/lone.lua")
	u.Type("-- unsaved\n")
	u.Press("ctrl+shift+d")
	u.See("in lib")
	u.See("+2")
	u.See("-- unsaved")
	u.ClickAt(u.See("Note").AddXY(400, 0))
	u.Type(", won 3")
	u.Press("Return")
	if all := workspace.Versions(u.Project.Root, entry); len(all) != 1 || all[0].Note != "plain start, won 3" {
		t.Errorf("the versions are %+v", all)
	}

	u.Click("Bring back")
	if u.Code().Text() != code {
		t.Errorf("brought back %q", u.Code().Text())
	}
	u.Press("ctrl+z")
	u.AwaitText("-- unsaved", true)
}

func TestSavingAFileOfLibPlaysTheMatchAgain(t *testing.T) {
	u := apptest.FirstStart(t)
	tools, first := filepath.Join(u.Project.Root, "lib/tools.lua"), u.Hash()
	if err := workspace.CreateFile(tools, []byte("return function() end")); err != nil {
		t.Fatal(err)
	}
	u.SaveElsewhere(filepath.Join(u.Project.Root, "bots/apprentice/bot.lua"), "tick = require 'tools'")
	changesFrom := func(hash string) func() bool {
		return func() bool { return u.View().Record() != nil && u.View().Record().Result.Hash != hash }
	}
	u.Await("the bot to change", changesFrom(first))
	second := u.Hash()
	u.SaveElsewhere(tools, "return function() return move('up') end")
	u.Await("lib to change", changesFrom(second))
}
