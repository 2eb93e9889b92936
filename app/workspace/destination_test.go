//go:build linux

package workspace_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/workspace"
)

func TestNothingWrittenUnaskedFollowsALinkOut(t *testing.T) {
	for link, refused := range map[string]bool{
		".definitions": true, ".trash": true, "kept": true,
		".definitions/ritual.lua": false, ".trash/.gitignore": false, ".trash/a.lua": false, ".luarc.json": false,
		"kept/.a-1": false,
	} {
		root, outside := t.TempDir(), t.TempDir()
		private := put(t, filepath.Join(outside, "private"), "mine")
		target := private
		if refused || link == "kept/.a-1" {
			target = outside
		}
		path := filepath.Join(root, link)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777), os.Symlink(target, path))
		bot := put(t, filepath.Join(root, "a.lua"), "function tick() end")
		_, defined := workspace.WriteDefinitions(root)
		_, kept := workspace.Keep(root, bot)
		_, trashed := workspace.Trash(root, bot)
		err := errors.Join(defined, kept, trashed)
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), link+": it is a link out") {
			t.Errorf("%s: %v", link, err)
		}
		wantFile(t, private, "mine")
		wantNames(t, outside, "private")
	}
}

func TestAWorkspaceMayBeReachedByALinkAndHoldLinksWithinItself(t *testing.T) {
	root := filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(t.TempDir(), root))
	must(t, os.Mkdir(filepath.Join(root, "old"), 0o777), os.Symlink("old", filepath.Join(root, "kept")))
	_, err := workspace.Keep(root, put(t, filepath.Join(root, "a.lua"), ""))
	must(t, err)
	wantNames(t, filepath.Join(root, "old"), "a-1")
}
