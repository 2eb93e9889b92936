package editor

import (
	"os"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/arena/games"
	"grimoire/assets/source"
	"grimoire/editor/language"
	"grimoire/scripting"
	"grimoire/scripting/lint"
)

// checkedLua is a bot of the default game, with no other files.
var checkedLua = func() language.Language {
	api := games.All.Default().API()
	warn := func(file, text string) source.Diagnostics {
		return lint.Check(file, text, lint.Folder{
			APIs: [][]scripting.Entry{api}, HasProgram: func(string) bool { return false },
		})
	}
	return language.BotLua("bot.lua", api, language.Folder{Warn: warn}, func(string) string { return "" })
}()

func (d *desk) underlined() (words []string) {
	for _, p := range d.checker.problems {
		words = append(words, d.document.Slice(p.at))
	}
	return words
}

func TestEachMistakeIsUnderlinedAndOneKeyMendsIt(t *testing.T) {
	text, err := os.ReadFile("../app/cli/testdata/typos.lua")
	if err != nil {
		t.Fatal(err)
	}
	d := newDesk(t, checkedLua, string(text))
	d.CheckNow()
	want := []string{"entites", `"wolfe"`, "manna", "STRIEK", "summon", `"wolff"`, `"north"`, `"nosuch"`, "step_too"}
	if !slices.Equal(d.underlined(), want) {
		t.Fatalf("%q are underlined", d.underlined())
	}
	d.hit(primary, fyne.KeyPeriod) // in a line with no fix, it shows the next
	d.expectCursor(4, 28)
	d.expectShown(&d.tooltip.card.layer, FixKey()+" changes it to entities")
	const fixes, jumps = 8, 3
	for range fixes + jumps {
		d.hit(primary, fyne.KeyPeriod)
	}
	if !slices.Equal(d.underlined(), []string{`"nosuch"`}) ||
		d.document.Line(5) != `      return summon("wolf", "up", "nosuch")` {
		t.Errorf("%q are underlined in\n%s", d.underlined(), d.Text())
	}
}

func TestAFixIsForTheTextAsItIsNow(t *testing.T) {
	d := newDesk(t, checkedLua, "print('é', math.flor(1), math.ceill(1))")
	d.CheckNow()
	stale := d.Problems()[0]
	d.write("x=1 ")
	d.Fix(stale)
	d.hit(0, fyne.KeyEnd)
	d.hit(primary, fyne.KeyPeriod)
	d.SetReadOnly(true)
	d.hit(primary, fyne.KeyPeriod)
	if want := "x=1 print('é', math.flor(1), math.ceil(1))"; d.Text() != want {
		t.Errorf("got %s, want %s", d.Text(), want)
	}
}

func TestSyntaxAndAssemblyHaveFixesToo(t *testing.T) {
	for _, test := range []struct {
		language   language.Language
		text, want string
	}{
		{lua, "if a!=b&&c then end", "if a~=b and c then end"},
		{minion, "DoNothng", "DoNothing"},
	} {
		d := newDesk(t, test.language, test.text)
		d.hit(primary, fyne.KeyPeriod, fyne.KeyPeriod)
		if d.Text() != test.want {
			t.Errorf("got %s, want %s", d.Text(), test.want)
		}
	}
}
