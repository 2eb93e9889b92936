package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/editor/ui"
)

// findBar holds the finder's widgets.
type findBar struct {
	bar                  *fyne.Container
	ground               *layer
	wanted, replacement  *ui.Field
	matchCase, wholeWord *ui.Button
	findTools            *fyne.Container
	replaceTools         *fyne.Container
	expand, dismiss      *ui.Button
}

func (f *finder) build() {
	e := f.editor
	f.wanted = newField(e, "Find", func(c chord) bool { return f.press(c, false) })
	f.wanted.OnChanged = func(text string) {
		query := f.query
		query.Text = text
		f.setQuery(query)
	}
	f.replacement = newField(e, "Replace with", func(c chord) bool { return f.press(c, true) })
	// A tap takes the keyboard away, so each button gives it back to its row's field.
	button := func(row *ui.Field, icon ui.Icon, text, tip string, action func()) *ui.Button {
		return ui.NewButton(icon, text, ui.Flat, func() {
			ui.Focus(row)
			action()
		}).WithTip(tip)
	}
	f.matchCase = button(f.wanted, "", "Aa", "Match case (Alt+C)", f.toggleCase)
	f.wholeWord = button(f.wanted, "", "Word", "Whole words only (Alt+W)", f.toggleWord)
	f.findTools = container.NewHBox(f.matchCase, f.wholeWord,
		button(f.wanted, ui.Up, "", "Previous match (Shift+F3)", f.previous),
		button(f.wanted, ui.Down, "", "Next match (F3)", f.next))
	f.replaceTools = container.NewHBox(
		button(f.replacement, "", "Replace", "Replace this match (Enter)", f.replace),
		button(f.replacement, "", "Replace all", "Replace every match (Ctrl+Enter)", f.replaceAll))
	f.expand = button(f.wanted, ui.Right, "", "Show or hide replacing", func() { f.show(!f.replacing) })
	f.dismiss = ui.NewTool(ui.Close, "Close (Escape)", f.close)
	f.ground = newLayer()
	f.bar = container.NewWithoutLayout(f.ground, f.expand, f.wanted, f.findTools, f.dismiss,
		f.replacement, f.replaceTools)
	f.bar.Hide()
}

func (f *finder) toggleCase() {
	query := f.query
	query.MatchCase = !query.MatchCase
	f.matchCase.SetOn(query.MatchCase)
	f.setQuery(query)
}

func (f *finder) toggleWord() {
	query := f.query
	query.WholeWord = !query.WholeWord
	f.wholeWord.SetOn(query.WholeWord)
	f.setQuery(query)
}

func (f *finder) press(c chord, inReplacement bool) bool {
	if c.key == fyne.KeyEnter {
		c.key = fyne.KeyReturn
	}
	switch {
	case c == chord{0, fyne.KeyEscape}:
		f.close()
	case c == chord{0, fyne.KeyReturn} && inReplacement:
		f.replace()
	case c == chord{primary, fyne.KeyReturn} && f.replacing:
		f.replaceAll()
	case c == chord{0, fyne.KeyReturn}:
		f.next()
	case c == chord{shift, fyne.KeyReturn}:
		f.previous()
	case c == chord{alt, fyne.KeyC}:
		f.toggleCase()
	case c == chord{alt, fyne.KeyW}:
		f.toggleWord()
	case c == chord{c.held & shift, fyne.KeyTab} && inReplacement:
		f.wanted.Edit()
	case c == chord{c.held & shift, fyne.KeyTab} && f.replacement.Visible():
		f.replacement.Edit()
	case c == chord{c.held & shift, fyne.KeyTab}:
		f.editor.Focus()
	default:
		return false
	}
	return true
}

// layOut arranges the bar across a width, and returns its height.
func (f *finder) layOut(width float32) float32 {
	const gap, widestInEms, countInEms = 4, 24, 7
	ui.SetVisible(f.bar, f.open)
	if !f.open {
		return 0
	}
	g, replacing := f.editor.view.grid, f.replacing && !f.editor.readOnly
	ui.SetVisible(f.replacement, replacing)
	ui.SetVisible(f.replaceTools, replacing)
	ui.SetVisible(f.expand, !f.editor.readOnly)
	if replacing {
		f.expand.SetIcon(ui.Down)
	} else {
		f.expand.SetIcon(ui.Right)
	}

	row, tools := f.wanted.MinSize().Height, f.findTools.MinSize().Width
	room := width - 2*row - tools - countInEms*g.fontSize - 6*gap
	entry := ui.NewBox(row+2*gap, gap, max(min(room, widestInEms*g.fontSize), 4*g.fontSize), row)
	ui.NewBox(gap, gap, row, row).Place(f.expand)
	entry.Place(f.wanted)
	ui.NewBox(entry.Right()+gap, gap, tools, row).Place(f.findTools)
	ui.NewBox(width-row-gap, gap, row, row).Place(f.dismiss)
	if replacing {
		entry.Y += row + gap
		entry.Place(f.replacement)
		ui.NewBox(entry.Right()+gap, entry.Y, f.replaceTools.MinSize().Width, row).Place(f.replaceTools)
	}

	bar := ui.NewBox(0, 0, width, g.snap(float64(entry.Bottom()+gap+1)))
	bar.Place(f.bar)
	bar.Place(f.ground)
	f.ground.begin(g)
	f.ground.Fill(bar, ui.Panel, 0)
	f.ground.Fill(ui.NewBox(0, bar.Height-1, width, 1), ui.Line, 0)
	ink := ui.Muted
	if len(f.matches) == 0 {
		ink = ui.Danger
	}
	f.ground.write(f.countText(), entry.Right()+tools+3*gap, gap+(row-g.height)/2, ink, fyne.TextStyle{})
	return bar.Height
}
