package param_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"grimoire/arena/botcode"
	"grimoire/arena/param"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestDeclaredListsAllThatTheBotCouldLoad(t *testing.T) {
	want := []param.Param{
		{Name: "A", Usual: 9, Least: -20, Most: 20, Whole: true, File: "bot.lua", Line: 1},
		{Name: "C", Usual: 3, Least: 1, Most: 50, Whole: true, File: "inlua.minion.lua", Line: 1},
		{Name: "B", Usual: 0.5, Most: 1, File: "lib/numbers.lua", Line: 1},
		{Name: "D", Usual: 700, Least: 1, Most: 900, Whole: true, File: "lib/shared.minion", Line: 1},
	}
	bot := open(t, everyLanguage)
	for _, bot := range []botcode.Bot{bot, must(botcode.Freeze("ritual", bot.Folder))} {
		if got := must(param.Declared(bot)); !slices.Equal(got, want) {
			t.Errorf("%+v", got)
		}
	}
	if len(bot.Files) != 1 {
		t.Error("the bot has gained files that its match might never read")
	}
}

func TestOnlyACallOfOursDeclares(t *testing.T) {
	const call = `param("A", 1, 0, 2)`
	for code, want := range map[string]int{
		"-- " + call: 0, "--[==[\n]]" + call + "]==]": 0, "x = '" + call + "'": 0, "x = [[" + call + "]]": 0,
		"t." + call: 0, "t:" + call: 0, "my" + call: 0, "local function param() end " + call: 0,
		"local param = f " + call: 0, "function f(param) param(1) param = 2 end\n" + call: 1,
		"t = { param = 1 } " + call: 1,
		"x = 'a' .. " + call:        1, "x = '--' y = " + call: 1, call + call: 1,
		"if param == nil then " + call + " end": 1,
		"param ( 'A' , -- usual\n 1 , 0 , 2 )":  1,
	} {
		if got, err := param.Declared(open(t, files{"bot.lua": code})); err != nil || len(got) != want {
			t.Errorf("%s declares %v, %v", code, got, err)
		}
	}
}

func TestABadDeclarationIsNamedWithItsLine(t *testing.T) {
	for arguments, want := range map[string]string{
		`"A", 3, 0, 2`: "must lie between its least and its most: 3 is not from 0 to 2",
		`"A", 1, 2, 0`: "the least of A, 2, is above its most, 0", `"A", 0/0, 0, 2`: "and not 0/0",
		`"A", 1, 0, math.huge`: "and not math.huge", `"A", "1", 0, 2`: `and not "1"`, `"A", 1, 0, 1e12`: "1000000000",
		`"A", 1, 0, f(1, 2)`: "and not f(1, 2)", `"9 lives", 1, 0, 2`: "cannot name a parameter",
		`"A", 1`: "takes a name and three numbers", `name, 1, 0, 2`: "takes a name and three numbers",
		`"A", 1, 0, 2) param("A", 1.0, 0, 2`: "A is declared as 1.0 (0.0 to 2.0) here, but as 1 (0 to 2) at bot.lua:2",
	} {
		_, err := param.Declared(open(t, files{"bot.lua": "\nparam(" + arguments + ")"}))
		if err == nil || !strings.HasPrefix(err.Error(), "bot.lua:2:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", arguments, err)
		}
	}
}

func TestOtherValuesAreAnotherVersion(t *testing.T) {
	bot, _ := botcode.Bundled("ritual", "stalker")
	usual, other := must(param.Set(bot, values{"STRIKE": 9})), must(param.Set(bot, values{"STRIKE": 8}))
	if usual.Digest() != bot.Digest() || !usual.Repeats(&bot) || other.Digest() == bot.Digest() || other.Repeats(&bot) {
		t.Error("the values do not tell versions apart")
	}
}

func utf16(order unicode.Endianness) func(string) string {
	return func(text string) string { return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)) }
}

func TestRewritingChangesOnlyTheNumbers(t *testing.T) {
	encodings := []func(string) string{
		func(text string) string { return text }, func(text string) string { return "\ufeff" + text },
		func(text string) string { return strings.ReplaceAll(text, "é", "\xe9") },
		utf16(unicode.LittleEndian), utf16(unicode.BigEndian),
	}
	folder := t.TempDir()
	rapid.Check(t, func(r *rapid.T) {
		encode := rapid.SampledFrom(encodings).Draw(r, "encoding")
		end := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(r, "line end")
		source := func(whole int, fraction string) files {
			lua := fmt.Sprintf("-- é 5 -5 0.5\n\nx = { 'é', param('W',%d , -99, 99), param('F', %s, -2, 2) }\n"+
				"summon('cat', 'up', 'cat')", whole, fraction)
			assembly := fmt.Sprintf("; é 5\n\t.PARAM  W, #%d, -99, 99 ; -5\nDoNothing\n", whole)
			return files{
				"bot.lua":    encode(strings.ReplaceAll(lua, "\n", end)),
				"cat.minion": encode(strings.ReplaceAll(assembly, "\n", end)),
			}
		}
		bot := must(botcode.Open("ritual", save(t, folder, source(-5, "0.5"))))
		whole := rapid.IntRange(-4, 99).Draw(r, "whole")
		fraction := rapid.SampledFrom([]string{"1.0", "-2.0", "0.0", "0.125", "-0.00001"}).Draw(r, "fraction")
		var value float64
		must(fmt.Sscan(fraction, &value))
		changed := must(param.Rewrite(bot, values{"W": float64(whole), "F": value}))
		for name, want := range source(whole, fraction) {
			if string(changed[name]) != want {
				r.Errorf("%s becomes %q, not %q", name, changed[name], want)
			}
		}
		if changed := must(param.Rewrite(bot, values{"W": -5, "F": value})); len(changed) != 1 {
			r.Errorf("%d files change", len(changed))
		}
	})
}

func TestARoundedValueFitsAndIsShort(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		least := float64(rapid.IntRange(-1000, 1000).Draw(r, "least")) / 8
		p := param.Param{Least: least, Most: least + float64(rapid.IntRange(1, 100_000).Draw(r, "span"))/8}
		value := p.Round(rapid.Float64Range(p.Least-1, p.Most+1).Draw(r, "value"))
		if p.Check(value) != nil || len(p.Spell(value)) > 10 {
			r.Errorf("%+v gives %v", p, value)
		}
	})
}
