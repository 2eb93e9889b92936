package filetree_test

import (
	"path/filepath"
	"testing"

	"grimoire/app/apptest"
)

func TestANewMinionJoinsMyBotWhileAGameWithoutMinionsIsSelected(t *testing.T) {
	u := apptest.FirstStart(t)
	u.AwaitMatch()
	u.Open("nodes/bots/breaker/bot.lua")
	u.Press("ctrl+shift+n")
	u.Type("scout")
	u.Press("Return")
	want := filepath.Join(u.Project.Root, "bots/apprentice/scout.minion.lua")
	u.Await("the minion beside the apprentice", func() bool { return u.Files.InFront() == want })
}
