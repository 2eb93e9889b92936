package editor

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/editor/language"
)

// fiveThousandLines repeats five lines, numbered so that every name is new.
func fiveThousandLines(block string) string {
	var text strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&text, block, i)
	}
	return text.String()
}

// BenchmarkKeystroke types a line into the middle of a text and erases it, with
// completion and hints showing. One operation is one key, up to the list of
// objects to paint.
func BenchmarkKeystroke(b *testing.B) {
	minionText := fiveThousandLines(
		":row%[1]d\n    Add r1, #%[1]d, r2 ; größe\n    CMP r2, WOLF\n    JMPL0 row%[1]d\n    Log \"text\"\n")
	luaText := fiveThousandLines("function step%[1]d(world, n)\n  local x = math.floor(n / %[1]d) -- größe\n  if x > " +
		"1 then return \"up\" end\n  return { x, n }\nend\n")
	// It has more mistakes than are underlined.
	botText := "function tick(world) return step0(world) end\n" + fiveThousandLines("function step%[1]d(world)\n  "+
		"local e = world.entites[%[1]d] -- größe\n  if e.kind == \"wolf\" then return move(\"up\") end\n"+
		"  return nil\nend\n")
	// That is about as long as a minion's Lua may be.
	compiledText := "local x, y = me()\n" + strings.Repeat("if x > y then\n  print(y) -- größe\nend\n", 500)
	for _, test := range []struct {
		name        string
		language    language.Language
		text, typed string
		finding     bool
	}{
		{"minion", minion, minionText, "JMPEQ0 row500", false},
		{"lua", lua, luaText, "x = step12(s, math.max)", false},
		{"lua while checking", checkedLua, botText, "x = step12(s, math.max)", false},
		{"minion in lua", minionLua, compiledText, "x = look(y, math.max)", false},
		{"lua while finding", lua, luaText, "x = step12(s, math.max)", true},
		{"lua wrapped", lua, strings.ReplaceAll(luaText, "\n", " -- "+strings.Repeat("größe and size ", 14)+"\n"),
			"x = step12(s, math.max)", false},
		{"lua in a line of 100 kB wrapped", lua, strings.Repeat("x = f(1); ", 10_000),
			"x = step12(s, math.max)", false},
		{"lua in a line of 100 kB", lua, strings.Repeat("x = f(1); ", 10_000), "x = step12(s, math.max)", false},
	} {
		b.Run(test.name, func(b *testing.B) {
			d := newDesk(b, test.language, test.text)
			if test.language == minionLua {
				d.addAssembly()
			}
			d.screen.Window.Resize(fyne.NewSize(1200, 1000))
			d.SetWrapping(strings.HasSuffix(test.name, "wrapped"))
			d.CheckNow()
			if test.language == checkedLua {
				keepChecking(b, test.text)
			}
			if test.finding {
				d.finder.show(false)
				d.write("e")
				d.Focus()
			}
			d.GoTo(d.document.LineCount()/2+3, 1)
			d.hit(0, fyne.KeyEnd)
			if d.document.LineCount() > 1 {
				d.write("\n")
			}
			for i := 0; b.Loop(); i = (i + 1) % (2 * len(test.typed)) {
				if i < len(test.typed) {
					d.TypedRune(rune(test.typed[i]))
				} else {
					d.hit(0, fyne.KeyBackspace)
				}
			}
		})
	}
}

// keepChecking runs check after check in the background, where the editor runs one at each pause.
func keepChecking(b *testing.B, text string) {
	var checking sync.WaitGroup
	checking.Go(func() {
		for i := 0; b.Context().Err() == nil; i++ {
			checkedLua.Analyse(fmt.Sprint(text, "--", i))
		}
	})
	b.Cleanup(checking.Wait)
}
