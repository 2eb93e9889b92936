//go:build linux

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheTutorialsFixGivesTheVerdictThatItQuotes(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program")
	}
	page, err := os.ReadFile("docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	quoted := func(pattern string) string {
		found := regexp.MustCompile(pattern).FindSubmatch(page)
		if found == nil {
			t.Fatalf("the tutorial has nothing like %s", pattern)
		}
		return string(found[1])
	}
	line, fix := quoted("find the line `(.*?)`"), quoted("(?s)below it:\n\n```text\n(.*?)```")
	r := newReader(t, build(t, "0"))
	r.write("my-bot/bot.lua", strings.Replace(r.run("cat my-bot/bot.lua"), line, line+"\n"+fix, 1))
	if warnings := r.run("grimoire check my-bot/bot.lua"); warnings != "" {
		t.Error(warnings)
	}
	got, want := r.run(quoted("(grimoire compare .*)")), quoted("(NEW takes .*)")
	if !strings.HasPrefix(got, want) {
		t.Errorf("the comparison prints\n%s\nwant %s", got, want)
	}
}
