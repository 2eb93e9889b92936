package editor

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/editor/language"
	"grimoire/editor/ui/uitest"
)

// TestAnyInputCanBeUndone mixes keys, the mouse and the window's calls at random, with every popup in play.
func TestAnyInputCanBeUndone(t *testing.T) {
	const text = ":a\n\tAdd r1, é, \"日本\n\nfunction f(x) --[[\n]] return g(x\nend"
	keys := []fyne.KeyName{
		fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyHome, fyne.KeyEnd, fyne.KeyPageUp,
		fyne.KeyPageDown,
		fyne.KeyReturn, fyne.KeyTab, fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyEscape, fyne.KeyF3,
		fyne.KeyF8, fyne.KeyF12,
	}
	letters := []fyne.KeyName{
		"A", "C", "D", "F", "G", "H", "I", "K", "L", "O", "V", "X", "Y", "Z", fyne.KeySlash, fyne.KeySpace,
	}
	words := []string{"a", "r", "end", "Add ", "math.", "f(", ")", `"`, ":", ", ", "é", "\u0301", "😀", "--[[", "1"}
	words = append(words, "a line that is long enough to wrap ")
	for seed, l := range []language.Language{minion, lua, language.Plain()} {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		d := newDesk(t, l, text)
		held := func(choices ...fyne.KeyModifier) fyne.KeyModifier { return choices[random.IntN(len(choices))] }
		for range 3000 {
			line, column := random.IntN(12)-1, random.IntN(24)-1
			switch random.IntN(16) {
			case 0, 1, 2, 3:
				d.write(words[random.IntN(len(words))])
			case 4, 5, 6, 7:
				d.hit(held(0, 0, 0, shift, control, alt), keys[random.IntN(len(keys))])
			case 8, 9:
				d.hit(held(primary, primary, primary|shift), letters[random.IntN(len(letters))])
			case 10:
				d.code.MouseDown(d.at(line, column))
			case 11:
				d.code.Dragged(drag(d.at(line, column)))
				d.code.MouseMoved(d.at(line, column))
			case 12:
				d.gutter.MouseMoved(d.at(line, column/8))
				d.gutter.MouseDown(d.at(line, column/8))
			case 13:
				d.CheckNow()
				d.SetWrapping(column%2 == 0)
				d.SetExecution(line, false)
			case 14:
				d.Resize(fyne.NewSize(float32(column)*40, float32(line)*40))
			case 15:
				d.Reload(text[:random.IntN(len(text))] + text)
			}
		}
		for d.Focus(); d.document.CanUndo(); {
			d.Undo()
		}
		uitest.Equal(t, "text", d.Text(), text)
	}
}
