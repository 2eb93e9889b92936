package workspace_test

import (
	"os"
	"slices"
	"testing"

	"grimoire/app/workspace"
)

func window(t *testing.T, store workspace.Store) *workspace.Drafts {
	drafts := &workspace.Drafts{Store: store, OnError: func(err error) { t.Error(err) }}
	t.Cleanup(drafts.Close)
	return drafts
}

func recovered(t *testing.T, drafts *workspace.Drafts, wantWaiting int) (texts []string) {
	t.Helper()
	found, waiting, err := drafts.Recover()
	if err != nil || waiting != wantWaiting {
		t.Errorf("%d waiting, %v", waiting, err)
	}
	for _, draft := range found {
		texts = append(texts, draft.Text)
	}
	return texts
}

func TestALiveDraftBelongsToItsWindow(t *testing.T) {
	store := workspace.Store(t.TempDir())
	first, second := window(t, store), window(t, store)
	first.Keep(workspace.Draft{Path: "/a", Text: "first"})
	first.Flush()
	if got := recovered(t, second, 0); got != nil {
		t.Errorf("the second window took %q", got)
	}
	second.Keep(workspace.Draft{Path: "/a", Text: "second"})
	second.Flush()
	second.Discard("/a")
	second.Flush()
	first.Kill()
	if got := recovered(t, window(t, store), 0); !slices.Equal(got, []string{"first"}) {
		t.Errorf("after the kill: %q", got)
	}
	if got := recovered(t, window(t, store), 0); got != nil {
		t.Errorf("%q was recovered twice", got)
	}
}

func TestTwoWindowsDraftsOfOneFileBothReturn(t *testing.T) {
	store := workspace.Store(t.TempDir())
	for _, text := range []string{"one", "two"} {
		ended := window(t, store)
		ended.Keep(workspace.Draft{Path: "/a", Text: text})
		ended.Kill()
	}
	var got []string
	for _, waiting := range []int{1, 0, 0} {
		next := window(t, store)
		got = append(got, recovered(t, next, waiting)...)
		next.Discard("/a")
		next.Close()
	}
	slices.Sort(got)
	if !slices.Equal(got, []string{"one", "two"}) {
		t.Errorf("got %q", got)
	}
}

func TestADraftWithNoOwnerIsRecoveredAndCanBeDiscarded(t *testing.T) {
	store := workspace.Store(t.TempDir())
	if err := os.CopyFS(string(store), os.DirFS("../shell/testdata/format1")); err != nil {
		t.Fatal(err)
	}
	drafts := window(t, store)
	if got := recovered(t, drafts, 0); !slices.Equal(got, []string{"-- unsaved\n"}) {
		t.Errorf("got %q", got)
	}
	drafts.Discard("/home/ada/Grimoire/bots/a/bot.lua")
	drafts.Flush()
	if left, err := drafts.All(); len(left) > 0 || err != nil {
		t.Errorf("%+v, %v", left, err)
	}
}
