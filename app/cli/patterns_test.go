package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPatternsExpandAsInAShell(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"bots/a.lua", "bots/b[1].lua", "bots/.hidden.lua", "--force", ".kept/c.lua"} {
		if err := os.MkdirAll(name, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for typed, want := range map[string]string{
		"bots/*":          "bots/a.lua bots/b[1].lua",
		"./bots/b[1].*":   "bots/b[1].lua",
		"*/?.lua":         "bots/a.lua",
		".kept/*":         ".kept/c.lua",
		"*":               "./--force bots",
		"--f* none/* a=1": "--f* none/* a=1",
	} {
		if got := filepath.ToSlash(strings.Join(expandPatterns(strings.Fields(typed)), " ")); got != want {
			t.Errorf("%s gives %s", typed, got)
		}
	}
}
