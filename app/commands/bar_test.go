package commands_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

func TestASharedKeyGoesToTheFirstEnabledCommandAndToNoneUnderADialog(t *testing.T) {
	canvas := uitest.New(t).Window.Canvas()
	var subject, ran string
	f5 := commands.Plain(fyne.KeyF5)
	bar := commands.NewBar(canvas, commands.Menu("Run", commands.Group{
		commands.On(func() string { return subject })("Debug", f5, func(s string) { ran += s }),
		commands.New("Run", f5, func() { ran += "run " }),
		commands.New("Keyless", commands.NoKey, func() { ran += "keyless " }),
	}))
	bar.Refresh()
	uitest.Equal(t, "disabled with no subject", bar.Menu.Items[0].Items[0].Disabled, true)
	bar.RunKey(&fyne.KeyEvent{Name: fyne.KeyF5})
	bar.RunKey(&fyne.KeyEvent{Name: fyne.KeyUnknown})
	subject = "wolf"
	bar.RunKey(&fyne.KeyEvent{Name: fyne.KeyF5})
	ui.Ask(canvas, "A question", "", ui.Cancel)
	bar.RunKey(&fyne.KeyEvent{Name: fyne.KeyF5})
	uitest.Equal(t, "what ran", ran, "run wolf")
}
