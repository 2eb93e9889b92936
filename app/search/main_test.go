package search_test

import (
	"os"
	"path/filepath"
	"testing"

	"grimoire/app/apptest"
)

func TestMain(m *testing.M) { os.Exit(apptest.Run(m)) }

// startWith adds files to a new workspace.
func startWith(t *testing.T, files map[string]string) *apptest.User {
	t.Helper()
	u := apptest.FirstStart(t)
	for name, text := range files {
		path := filepath.Join(u.Project.Root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		u.SaveElsewhere(path, text)
	}
	u.Project.Rescan()
	return u
}

// expect holds files to some texts: in their tabs if they are open, and otherwise on disk.
func expect(u *apptest.User, files map[string]string) {
	u.T.Helper()
	for name, want := range files {
		path := filepath.Join(u.Project.Root, name)
		got := u.ReadFile(path)
		if d := u.Files.At(path); d != nil {
			got = d.Text()
		}
		if got != want {
			u.T.Errorf("%s holds\n%s\nwant\n%s", name, got, want)
		}
	}
}
