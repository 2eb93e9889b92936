package search_test

import (
	"path/filepath"
	"testing"
)

const (
	first  = "bots/a/bot.lua"
	second = "bots/a/more.lua"
	kept   = "kept/a-1/bot.lua"
)

func TestReplacingIsPreviewedUnsavedAndUndoneAsOne(t *testing.T) {
	u := startWith(t, map[string]string{
		first: "zq_1 = 1\n", second: "\ufeffzq_2 = 2\r\nzq_3 = 3\r\n", kept: "zq_1 = 0\n",
	})
	u.Open(first)
	u.Type("zq_0 ")
	u.Press("ctrl+shift+h")
	u.Type(`zq_(\d)`)
	u.Press("alt+r", "Tab")
	u.Type("v${1}")
	u.Read("4 matches in 2 files")
	u.See("v3")
	u.Press("Down", "Tab", "Tab", "Space")
	u.Click("Replace 3")
	expect(u, map[string]string{first: "v0 zq_1 = 1\n", second: "v2 = 2\nv3 = 3\n", kept: "zq_1 = 0\n"})
	path := filepath.Join(u.Project.Root, second)
	if text := u.ReadFile(path); text != "\ufeffzq_2 = 2\r\nzq_3 = 3\r\n" {
		t.Errorf("it was saved unasked: %q", text)
	}
	u.Press("ctrl+z")
	expect(u, map[string]string{first: "zq_0 zq_1 = 1\n", second: "\ufeffzq_2 = 2\r\nzq_3 = 3\r\n"})
	u.Press("ctrl+y", "ctrl+shift+s")
	if text := u.ReadFile(path); text != "\ufeffv2 = 2\r\nv3 = 3\r\n" {
		t.Errorf("saved as %q", text)
	}
}

func TestUndoingAReplacementKeepsLaterEdits(t *testing.T) {
	u := startWith(t, map[string]string{first: "zq = 1\n\n", second: "zq = 2\n"})
	u.Press("ctrl+shift+h")
	u.Type("zq")
	u.Press("Tab")
	u.Type("v")
	u.Click("Replace 2")
	u.Open(first)
	u.Press("ctrl+End")
	u.Type("-- below ")
	u.Open(second)
	u.Press("End")
	u.Type(" -- beside ")
	u.Press("ctrl+shift+h")
	u.Click("Undo")
	expect(u, map[string]string{first: "zq = 1\n\n-- below ", second: "v = 2 -- beside \n"})
	u.Read("left alone: " + second)
}

func TestASearchOpensItsMatchAndTellsOfABadPattern(t *testing.T) {
	u := startWith(t, map[string]string{first: "\n-- é ZQ\n", kept: "zq = 0\n"})
	u.Press("ctrl+shift+f")
	u.Type("zq")
	u.Read("1 match in 1 file")
	u.Press("Return")
	if code := u.Code(); code == nil || code.Editor.SelectedText() != "ZQ" {
		t.Fatal("the match is not selected")
	}
	u.Press("ctrl+shift+f", "Tab")
	u.Type("kept")
	u.See("kept/a-1")
	u.Press("alt+r", "End")
	u.Type("(")
	u.Read("The regular expression is wrong")
}
