package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"
)

// never leaves a watcher only the system's notices.
const never = time.Hour

// A watched is a workspace and the reports of its watcher.
type watched struct {
	*testing.T
	root    string
	watcher *Watcher
	changes chan Change
}

func newWatched(t *testing.T) *watched {
	return &watched{T: t, root: filepath.Join(t.TempDir(), "workspace"), changes: make(chan Change, 1000)}
}

func (w *watched) check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *watched) path(name string) string { return filepath.Join(w.root, name) }

func (w *watched) write(name, text string) {
	w.check(os.MkdirAll(filepath.Dir(w.path(name)), 0o777))
	w.check(os.WriteFile(w.path(name), []byte(text), 0o666))
}

func (w *watched) link(name, target string) { w.check(os.Symlink(target, w.path(name))) }

func (w *watched) rename(from, to string) { w.check(os.Rename(w.path(from), w.path(to))) }

func (w *watched) scan() *Tree {
	tree, err := Scan(w.root)
	w.check(err)
	return tree
}

func (w *watched) start(pollTime time.Duration, spoil func(*notices)) error {
	notices, err := newNotices()
	w.check(err)
	spoil(notices)
	w.watcher, err = watchWith(notices, pollTime, w.scan(), func(change Change) { w.changes <- change })
	w.Cleanup(w.watcher.Close)
	return err
}

func (w *watched) await(names ...string) {
	w.Helper()
	for len(names) > 0 {
		select {
		case change := <-w.changes:
			changed := func(name string) bool { return slices.Contains(change.Paths, w.path(name)) }
			names = slices.DeleteFunc(names, changed)
		case <-time.After(time.Minute):
			w.Fatal("no change to", names)
		}
	}
}

func TestTheSubfoldersOfARenamedFolderAreWatchedUnderTheirNewNames(t *testing.T) {
	w := newWatched(t)
	w.write("a/lib/x.lua", "")
	w.write("c/lib/x.lua", "")
	w.check(w.start(never, func(*notices) {}))
	for i, names := range [][2]string{{"a", "b"}, {"c", "a"}, {"b", "c"}} {
		w.rename(names[0], names[1])
		w.await(names[1] + "/lib/x.lua")
		for j := range 2 {
			name := fmt.Sprint(names[1], "/lib/", i, j, ".lua")
			w.write(name, "")
			w.await(name)
		}
	}
	watches := w.watcher.notices.system.WatchList()
	wanted := len(w.scan().Paths(Folder))
	if watchesTrees {
		wanted = 1
	}
	if len(watches) != wanted {
		t.Errorf("it watches %q", watches)
	}
}

func TestLinkedFilesAndFoldersAreListedAndWatchedAsAnyOther(t *testing.T) {
	w := newWatched(t)
	for _, name := range []string{"../far/bot/bot.lua", "../far/lone.lua", "../farther/bot.lua", "bots/own/bot.lua"} {
		w.write(name, "")
	}
	w.link("bots/far", "../../far/bot")
	w.link("bots/lone.lua", "../../far/lone.lua")
	w.link("bots/twin", "own")
	w.link("bots/broken.lua", "nowhere")
	if bots := w.scan().Bots(); !slices.Contains(bots, w.path("bots/far/bot.lua")) {
		t.Errorf("the bots are %q", bots)
	}
	w.check(w.start(never, func(*notices) {}))
	w.write("../far/bot/bot.lua", "1")
	w.await("bots/far/bot.lua")
	w.write("../far/draft", "2")
	w.rename("../far/draft", "../far/lone.lua")
	w.await("bots/lone.lua")
	w.write("bots/own/bot.lua", "3")
	w.await("bots/own/bot.lua", "bots/twin/bot.lua")
	w.link("bots/.next", "../../farther")
	w.rename("bots/.next", "bots/far")
	w.await("bots/far/bot.lua")
	w.write("../farther/new.lua", "")
	w.await("bots/far/new.lua")
}

func TestALoopIsEmptyAndAHugeLinkedFolderCrowdsNothingOut(t *testing.T) {
	w := newWatched(t)
	w.write("a/deep/down/here/bot.lua", "")
	w.write("../out/x.lua", "")
	w.link("a/self", ".")
	w.link("a/above", "../..")
	w.link("a/out", "../../out")
	w.link("../out/back", "../workspace/a")
	w.link("knot", "knot")
	if tree := w.scan(); len(tree.Nodes) != 12 || tree.Truncated {
		t.Errorf("it lists %q", tree.Paths(Folder, Lua, Other))
	}
	// Ten links to the next at each of six levels make a million paths.
	for level := range 6 {
		w.write(fmt.Sprint("../level", level, "/x.lua"), "")
		for i := range 10 {
			w.link(fmt.Sprint("../level", level, "/", i), fmt.Sprint("../level", level+1))
		}
	}
	w.link("0", "../level0")
	tree := w.scan()
	hasOwn := slices.Contains(tree.Bots(), w.path("a/deep/down/here/bot.lua"))
	if !tree.Truncated || len(tree.Nodes) > MaxEntries+1 || !hasOwn {
		t.Errorf("it lists %d, and truncated is %v", len(tree.Nodes), tree.Truncated)
	}
}

func TestChangesAreNoticedThoughTheSystemIsSilent(t *testing.T) {
	for name, spoil := range map[string]func(*notices){
		"no watches left": func(n *notices) { n.add = func(string) error { return syscall.ENOSPC } },
		"network folder":  func(n *notices) { n.add = func(string) error { return nil } },
		"no watcher": func(n *notices) {
			n.close()
			*n = notices{}
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			w.write("bots/a.lua", "")
			w.write("../outside/b.lua", "")
			if err := w.start(2*quietTime, spoil); (err != nil) != (name == "no watches left") {
				t.Error("starting gave", err)
			}
			w.check(w.watcher.Also(w.path("../outside/b.lua")))
			for _, file := range []string{"bots/a.lua", "new/deeper/bot.lua", "../outside/b.lua"} {
				w.write(file, "changed")
				w.await(file)
			}
			w.check(os.Remove(w.path("bots/a.lua")))
			w.await("bots/a.lua")
		})
	}
}

func TestPollingFindsNoChangeInResultsOrHiddenFiles(t *testing.T) {
	w := newWatched(t)
	w.write("cup.tournament", "")
	before, after := listing{}, listing{}
	before.add(w.scan().Nodes)
	for _, name := range []string{"cup.tournament", "cup.tournament-journal", ".hidden", "new.lua"} {
		w.write(name, "more")
	}
	after.add(w.scan().Nodes)
	if changes := after.changesSince(before); !slices.Equal(changes, []string{w.path("new.lua")}) {
		t.Errorf("%q", changes)
	}
}
