package scripting

import (
	"fmt"
	"strings"
	"testing"
)

func TestRequireRunsEachFileOnce(t *testing.T) {
	b := newBot(t, Config{}, files{
		"bot.lua": `local a = require "lib.paths"
			print(a == require "lib/paths", a == require "./lib/paths.lua", require "silent", require "no", require "no")`,
		"lib/paths.lua": "print(...) return {}",
		"silent.lua":    "",
		"no.lua":        "print 'no' return false",
	})
	if err := b.Load("bot.lua"); err != nil || b.output() != "lib.paths\nno\ntrue\ttrue\ttrue\tfalse\tfalse" {
		t.Errorf("printed %q, error %v", b.output(), err)
	}
}

func TestLoadErrors(t *testing.T) {
	for code, want := range map[string]string{
		"\nx = = 1":                           "bot.lua:2:5: expected a value before '='",
		"require 'absent'":                    "bot.lua:1: module 'absent' not found: absent.lua: no such file",
		"require '../other'":                  "bot.lua:1: module '../other' is not a name inside the bot's folder",
		"require '/other'":                    "bot.lua:1: module '/other' is not a name inside the bot's folder",
		"require 'a'":                         "b.lua:2: files require each other in a cycle: a.lua -> b.lua -> a.lua",
		"require 'bot'":                       "bot.lua:1: files require each other in a cycle: bot.lua -> bot.lua",
		"require 'typo'":                      "typo.lua:2: expected a value before the end of the file",
		"pcall(require, 'bad') require 'bad'": "bad.lua:1: broken",
	} {
		b := newBot(t, Config{}, files{
			"bot.lua": code, "a.lua": "require 'b'", "b.lua": "\nrequire 'a'", "typo.lua": "\nx =",
			"bad.lua": "error 'broken'",
		})
		if got := diagnostic(t, b.Load("bot.lua")).Error(); got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
	if got := diagnostic(t, New(Config{}).Load("bot.lua")).Error(); got != "bot.lua: no such file" {
		t.Errorf("got %q", got)
	}
}

func TestCheckRunsNothing(t *testing.T) {
	if found := Check("bot.lua", "while true do end"); found != nil {
		t.Error(found)
	}
	if found := Check("bot.lua", "if a != b then end"); len(found) != 1 || found[0].Column != 6 {
		t.Errorf("got %v, want one error at column 6", found)
	}
}

func TestCacheSharesByContentAndForgets(t *testing.T) {
	used, unused := sourceFile{"bot.lua", "return 1"}, sourceFile{"bot.lua", "return 2"}
	usedProto, unusedProto := used.compile().proto, unused.compile().proto
	padding := strings.Repeat(" ", cachedBytes/8)
	for i := range 12 {
		sourceFile{fmt.Sprint(i), padding}.compile()
		if used.compile().proto != usedProto {
			t.Fatal("a file in use was compiled again")
		}
	}
	if usedProto == unusedProto || unused.compile().proto == unusedProto {
		t.Error("an unused file stayed in the cache")
	}
}
