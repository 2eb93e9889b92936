package lint_test

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/games"
	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/scripting/internal/compile"
	"grimoire/scripting/lint"
)

// eachBundledFile visits the Lua of each bundled bot and rival.
func eachBundledFile(visit func(game, bot string, all files, name string)) {
	for _, g := range games.All {
		game := g.Info().Name
		for _, bot := range assets.BundledNames(game) {
			all := files(assets.BotFiles(game, bot))
			for _, name := range slices.Sorted(maps.Keys(all)) {
				if strings.HasSuffix(name, ".lua") && !strings.HasSuffix(name, ".minion.lua") {
					visit(game, bot, all, name)
				}
			}
		}
	}
}

func TestBundledBotsGetNoWarningsWhetherOrNotTheirGameIsTold(t *testing.T) {
	eachBundledFile(func(game, bot string, all files, name string) {
		if found := slices.Concat(all.check(t, game, name), all.check(t, "", name)); len(found) > 0 {
			t.Errorf("%s: %v", bot, found)
		}
	})
}

var every = flag.Int("slip-every", 40, "make a slip in one of so many words of the bundled bots")

var longWord = regexp.MustCompile(`^"?[a-z_]{4,}"?$`)

// Two letters are swapped in one word at a time. Some such slips do no harm, and others are in data that only the bot
// understands, so not all can be found.
func TestMostSlipsInBundledBotsAreFoundAndMended(t *testing.T) {
	var words, slips, found, mended int
	eachBundledFile(func(game, _ string, all files, name string) {
		text := all[name]
		for _, leaf := range compile.Leaves(text) {
			at := leaf.Start + 2
			if !longWord.MatchString(text[leaf.Start:leaf.End]) || text[at] == text[at+1] {
				continue
			}
			words++
			if words%*every != 0 {
				continue
			}
			slips++
			wrong := text[:at] + text[at+1:at+2] + text[at:at+1] + text[at+2:]
			warnings := lint.Check(name, wrong, all.with(name, wrong).folder(game))
			if len(warnings) == 0 {
				continue
			}
			found++
			if before, _, after := split(wrong, warnings[0]); before+warnings[0].Fix+after == text {
				mended++
			}
		}
	})
	t.Logf("of %d slips, %d are found, and %d mended by the fix", slips, found, mended)
	if found < slips*85/100 || mended < slips*70/100 {
		t.Error("that is too few")
	}
}

// Words are moved about, which makes programs that compile and mean nothing.
func TestAnyProgramGetsWarningsThatLieWithinIt(t *testing.T) {
	type sample struct {
		game, name string
		all        files
	}
	var samples []sample
	eachBundledFile(func(game, _ string, all files, name string) { samples = append(samples, sample{game, name, all}) })
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom(samples).Draw(t, "sample")
		text := s.all[s.name]
		for range 20 {
			leaves := rapid.SampledFrom(compile.Leaves(text))
			from, to := leaves.Draw(t, "from"), leaves.Draw(t, "to")
			moved := text[:to.Start] + text[from.Start:from.End] + text[to.End:]
			if _, mistake := compile.Parse("", moved); mistake == nil {
				text = moved
			}
		}
		expectWithin(t, text, lint.Check(s.name, text, s.all.with(s.name, text).folder(s.game)))
	})
}

func expectWithin(t rapid.TB, text string, found source.Diagnostics) {
	for _, d := range found {
		if _, underlined, _ := split(text, d); underlined == "" || d.Fix == underlined || !d.Warning {
			t.Fatalf("%v underlines %q, and offers %q", d, underlined, d.Fix)
		}
	}
}

func FuzzCheck(f *testing.F) {
	eachBundledFile(func(_, _ string, all files, name string) { f.Add(all[name]) })
	f.Add(`local t = {table.sort} t[2] = t table.sort(t, table.sort) setmetatable(t, {__index = t}) pcall(pcall, t.x)`)
	f.Fuzz(func(t *testing.T, text string) {
		text = source.Decode([]byte(text))
		expectWithin(t, text, lint.Check("bot.lua", text, files{"bot.lua": text}.folder("")))
	})
}

// BenchmarkCheck reads 5,000 lines, in which each function passes the world to the one above.
func BenchmarkCheck(b *testing.B) {
	var text strings.Builder
	text.WriteString("function step0(world, n) return world.me.manna end\n")
	for i := range 1000 {
		fmt.Fprintf(&text, "function step%d(world, n)\n  local e = world.entities[n]\n"+
			"  if e.kind == \"wolf\" then return move(\"up\") end\n  return step%d(world, n + 1)\nend\n", i+1, i)
	}
	text.WriteString("function tick(w) return step1000(w, 1) end\n")
	folder := files{}.folder("")
	for i := 0; b.Loop(); i++ {
		if found := lint.Check("bot.lua", fmt.Sprint(&text, "--", i), folder); len(found) != 1 {
			b.Fatal(found)
		}
	}
}
