package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"grimoire/assets/look"
)

// findBar holds the finder's widgets.
type findBar struct {
	bar                  *fyne.Container
	ground               *sketch
	wanted, replacement  *field
	matchCase, wholeWord *widget.Button
	findTools            *fyne.Container
	replaceTools         *fyne.Container
	expand, dismiss      *widget.Button
}

func toolButton(label string, icon fyne.Resource, action func()) *widget.Button {
	button := widget.NewButtonWithIcon(label, icon, action)
	button.Importance = widget.LowImportance
	return button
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
	f.matchCase, f.wholeWord = toolButton("Aa", nil, f.toggleCase), toolButton("Word", nil, f.toggleWord)
	f.findTools = container.NewHBox(f.matchCase, f.wholeWord,
		toolButton("", theme.MoveUpIcon(), e.FindPrevious), toolButton("", theme.MoveDownIcon(), e.FindNext))
	f.replaceTools = container.NewHBox(toolButton("Replace", nil, f.replace), toolButton("Replace all", nil, f.replaceAll))
	f.expand = toolButton("", theme.MenuExpandIcon(), func() { f.show(!f.replacing) })
	f.dismiss = toolButton("", theme.CancelIcon(), f.close)
	f.ground = newSketch()
	f.bar = container.NewWithoutLayout(f.ground, f.expand, f.wanted, f.findTools, f.dismiss, f.replacement, f.replaceTools)
	f.bar.Hide()
}

func (f *finder) toggleCase() {
	query := f.query
	query.MatchCase = !query.MatchCase
	light(f.matchCase, query.MatchCase)
	f.setQuery(query)
}

func (f *finder) toggleWord() {
	query := f.query
	query.WholeWord = !query.WholeWord
	light(f.wholeWord, query.WholeWord)
	f.setQuery(query)
}

func light(toggle *widget.Button, on bool) {
	if toggle.Importance = widget.LowImportance; on {
		toggle.Importance = widget.HighImportance
	}
	toggle.Refresh()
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
		f.editor.FindNext()
	case c == chord{shift, fyne.KeyReturn}:
		f.editor.FindPrevious()
	case c == chord{alt, fyne.KeyC}:
		f.toggleCase()
	case c == chord{alt, fyne.KeyW}:
		f.toggleWord()
	case c == chord{c.held & shift, fyne.KeyTab} && inReplacement:
		f.wanted.take()
	case c == chord{c.held & shift, fyne.KeyTab} && f.replacement.Visible():
		f.replacement.take()
	case c == chord{c.held & shift, fyne.KeyTab}:
		f.editor.Focus()
	default:
		return false
	}
	return true
}

func setVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}

// layOut arranges the bar across a width, and returns its height.
func (f *finder) layOut(width float32) float32 {
	const gap, widestInEms, countInEms = 4, 24, 7
	if setVisible(f.bar, f.open); !f.open {
		return 0
	}
	g, replacing := f.editor.view.grid, f.replacing && !f.editor.readOnly
	setVisible(f.replacement, replacing)
	setVisible(f.replaceTools, replacing)
	setVisible(f.expand, !f.editor.readOnly)
	icon := theme.MenuExpandIcon()
	if replacing {
		icon = theme.MenuDropDownIcon()
	}
	if f.expand.Icon != icon {
		f.expand.SetIcon(icon)
	}

	row, tools := f.wanted.MinSize().Height, f.findTools.MinSize().Width
	room := width - 2*row - tools - countInEms*g.fontSize - 6*gap
	entry := box{row + 2*gap, gap, max(min(room, widestInEms*g.fontSize), 4*g.fontSize), row}
	box{gap, gap, row, row}.place(f.expand)
	entry.place(f.wanted)
	box{entry.right() + gap, gap, tools, row}.place(f.findTools)
	box{width - row - gap, gap, row, row}.place(f.dismiss)
	if replacing {
		entry.y += row + gap
		entry.place(f.replacement)
		box{entry.right() + gap, entry.y, f.replaceTools.MinSize().Width, row}.place(f.replaceTools)
	}

	bar := box{0, 0, width, g.snap(float64(entry.bottom() + gap + 1))}
	bar.place(f.bar)
	bar.place(f.ground)
	f.ground.begin(g)
	f.ground.fill(bar, look.Panel)
	f.ground.fill(box{0, bar.height - 1, width, 1}, look.Line)
	ink := look.Muted
	if len(f.matches) == 0 {
		ink = look.Danger
	}
	f.ground.write(f.countText(), entry.right()+tools+3*gap, gap+(row-g.height)/2, ink, fyne.TextStyle{})
	return bar.height
}
