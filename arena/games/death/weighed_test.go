package death

import (
	"strconv"
	"strings"
	"testing"

	"grimoire/scripting"
)

func TestAUnitRunsNoCodeThatItWasNotWeighedWith(t *testing.T) {
	const refusal = "only the code that it was weighed with"
	for name, life := range map[string]string{
		"a broadcast":         at(2, `loadstring(messages[1])()`),
		"one that it kept":    at(2, `kept = messages[1]`) + at(3, `loadstring(kept)()`),
		"one of its own":      at(2, `loadstring(messages[1])()`) + at(9, `broadcast("print('ran')")`),
		"through load":        at(2, `load(function() return table.remove(messages) end)()`),
		"in a coroutine":      at(2, `coroutine.wrap(function() loadstring(messages[1])() end)()`),
		"under pcall":         at(2, `print(pcall(loadstring, messages[1]))`),
		"as a callback":       at(2, `messages[1]:gsub(".+", getfenv(print).loadstring)`),
		"text that it builds": at(2, `loadstring(("'nar'tnirp"):reverse())()`),
	} {
		log := stage(t, nil, []piece{{life: life}, {life: at(1, `broadcast("print('ran')")`)}}).through(3).log()
		if !strings.Contains(log, refusal) || strings.Contains(log, "|") {
			t.Errorf("%s: %q", name, log)
		}
	}
}

func TestABroadcastCannotNameAModuleThatWasNotWeighed(t *testing.T) {
	caller := piece{life: `broadcast("heavy")`, code: `require "heavy"`}
	bot := botOf("a", piece{life: at(2, `require(messages[1])`)}, caller)
	bot.Files["heavy.lua"] = "return 1"
	wantIn(t, begin(t, setupOf(t, nil, bot, botOf("b", piece{}))).through(2).log(),
		"module 'heavy' not found", "weight")
}

func TestAUnitMayLoadTheStringsOfItsOwnFiles(t *testing.T) {
	bot := botOf("a", piece{
		life: at(1, `loadstring("print(\"one\")")() loadstring(require("lib")())()`),
	})
	bot.Files["lib.lua"] = "return function() return [[print('two')]] end"
	want(t, "log", begin(t, setupOf(t, nil, bot, botOf("b", piece{}))).through(1).log(), "one|two")
}

func TestAFoldersInitIsWeighedOnlyWhereItCanBeLoaded(t *testing.T) {
	editions := map[scripting.Edition]bool{scripting.FirstEdition: false, scripting.CurrentEdition: true}
	for edition, loads := range editions {
		bot := botOf("a", piece{code: `print((pcall(function() require "tools" end)))`})
		bot.Edition, bot.Files["tools/init.lua"] = edition, "return 1"
		weight := len(bot.Files["u0.lua"])
		if loads {
			weight += len("return 1")
		}
		s := begin(t, setupOf(t, nil, bot, botOf("b", piece{}))).through(0)
		want(t, "weight", s.a(0).design.code.Weight, weight)
		want(t, "log", s.log(), strconv.FormatBool(loads))
	}
}

func TestPackageReachesNoCodeThatWasNotWeighed(t *testing.T) {
	bot := botOf("a", piece{code: `package.path = "more/?.lua"
		print(pcall(function() return require "heavy" end), type(package.loaders[2]("more.heavy")), require "bit" == bit)`})
	bot.Edition, bot.Files["more/heavy.lua"] = scripting.CurrentEdition, "return 1"
	want(t, "log", begin(t, setupOf(t, nil, bot, botOf("b", piece{}))).through(0).log(), "false string true")
}
