package filetree_test

import (
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
)

func TestFilesAreCreatedRenamedAndDeletedInTheTree(t *testing.T) {
	u := apptest.FirstStart(t)
	var samples int
	u.Await("the sample bots", func() bool {
		samples = len(u.Project.Tree().Bots())
		return samples > 0
	})
	u.Press("ctrl+n")
	u.Type("stalker")
	u.Press("Return")
	u.See("exists")
	u.Press("ctrl+a")
	u.Type("zed")
	u.Press("Return")
	seated := func(name string) func() bool {
		return func() bool { return u.Hash() != "" && u.View().Record().Result.Seats[0].Bot == name }
	}
	u.Await("zed in the first seat", seated("zed"))
	u.Type("--")

	u.RightClickAt(u.SeeIn(u.Tree.Explorer.List, "zed"))
	u.Click("Rename…")
	u.Type("zorro")
	u.Press("Return")
	u.Await("zorro in the first seat", seated("zorro"))
	u.Press("ctrl+s")
	u.Await("the edit under the new name", func() bool {
		return strings.HasPrefix(u.ReadFile(filepath.Join(u.Project.Root, "bots/zorro/bot.lua")), "----")
	})

	u.RightClickAt(u.SeeIn(u.Tree.Explorer.List, "zorro"))
	u.Click("Delete…")
	u.Click("Delete")
	u.Await("the bot to go", func() bool { return u.Code() == nil && len(u.Project.Tree().Bots()) == samples })
	if !strings.HasPrefix(u.ReadFile(filepath.Join(u.Project.Root, workspace.TrashFolder, "zorro/bot.lua")), "----") {
		t.Error("the trash does not have it")
	}
}
