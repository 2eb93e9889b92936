//go:build linux

package workspace_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"grimoire/app/workspace"
)

func TestASaveSyncsTheFileAndThenEveryFolderThatChanged(t *testing.T) {
	root := t.TempDir()
	path := filepath.Join(root, "bots", "a.lua")
	var synced []string
	workspace.OnSync(t, func(file *os.File) error {
		name := filepath.Base(file.Name())
		if strings.HasSuffix(name, ".tmp") {
			name = "content"
		}
		if _, err := os.Stat(path); err == nil {
			name += " with the file"
		}
		synced = append(synced, name)
		return nil
	})
	put(t, path, "new")
	if want := []string{filepath.Base(root), "content", "bots with the file"}; !slices.Equal(synced, want) {
		t.Errorf("synced %q", synced)
	}
}

func TestASaveKeepsOwnerModeAndHardLinks(t *testing.T) {
	owner, group := os.Getuid(), os.Getgid()
	if owner == 0 {
		owner = 1234
		group = 5678
	}
	for _, linked := range []bool{false, true} {
		path := put(t, filepath.Join(t.TempDir(), "a.lua"), "old")
		other := path
		if linked {
			other = filepath.Join(t.TempDir(), "b.lua")
			must(t, os.Link(path, other))
		}
		must(t, os.Chown(path, owner, group), os.Chmod(path, 0o664))
		for _, text := range []string{"longer than before", "short", "equal", ""} {
			put(t, path, text)
			wantFile(t, path, text)
			wantFile(t, other, text)
			var stat syscall.Stat_t
			must(t, syscall.Stat(path, &stat))
			if int(stat.Uid) != owner || int(stat.Gid) != group || stat.Mode&0o7777 != 0o664 {
				t.Errorf("%+v", stat)
			}
		}
		wantNames(t, filepath.Dir(path), "a.lua")
	}
}

func TestAFileWithHardLinksIsWholeAtEveryStepOfASave(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "a.lua"), "old")
	must(t, os.Link(path, path+".other"))
	var seen []string
	workspace.OnSync(t, func(*os.File) error {
		text, err := os.ReadFile(path)
		seen = append(seen, string(text))
		return err
	})
	put(t, path, "new and longer")
	if !slices.Equal(slices.Compact(seen), []string{"old", "new and longer"}) {
		t.Errorf("it held %q", seen)
	}
}

func TestAFileWithHardLinksThatCannotGrowStaysAsItWas(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "a.lua"), "old")
	other := filepath.Join(filepath.Dir(path), "b.lua")
	must(t, os.Link(path, other))
	original, _ := os.Stat(path)
	workspace.OnSync(t, func(file *os.File) error {
		if stat, _ := file.Stat(); os.SameFile(stat, original) {
			return syscall.ENOSPC
		}
		return nil
	})
	err := workspace.WriteBytes(path, []byte("new and longer"))
	if now, _ := os.Stat(path); !errors.Is(err, syscall.ENOSPC) || !os.SameFile(now, original) {
		t.Errorf("%v, or it is another file", err)
	}
	wantFile(t, other, "old")
	wantNames(t, filepath.Dir(path), "a.lua b.lua")
}
