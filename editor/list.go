package editor

import (
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"grimoire/editor/fuzzy"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

const (
	listRows    = 9
	listPadding = 4
)

// A choiceList offers names, for completion and for the picker. Another widget keeps the keyboard.
// It is not a ui.List because it lies on the code's grid, scrolls by whole rows, and wraps round at its ends.
type choiceList struct {
	layer
	editor  *Editor
	choices []language.Candidate
	// typed is what the choices were found by.
	typed         string
	selected, top int
	onPick        func()
}

func newChoiceList(e *Editor, onPick func()) *choiceList {
	l := &choiceList{editor: e, onPick: onPick}
	l.ExtendBaseWidget(l)
	return l
}

func (l *choiceList) offer(choices []language.Candidate, typed string) {
	l.choices = choices
	l.typed = typed
	l.selected = 0
	l.top = 0
}

func (l *choiceList) rows() int { return min(len(l.choices), listRows) }

// press moves the selection, and reports whether the key was one that does.
func (l *choiceList) press(c chord) bool {
	count := len(l.choices)
	switch {
	case count == 0 || c.held != 0:
		return false
	case c.key == fyne.KeyUp:
		l.selected = (l.selected + count - 1) % count
	case c.key == fyne.KeyDown:
		l.selected = (l.selected + 1) % count
	case c.key == fyne.KeyPageUp:
		l.selected = max(l.selected-listRows, 0)
	case c.key == fyne.KeyPageDown:
		l.selected = min(l.selected+listRows, count-1)
	default:
		return false
	}
	l.top = min(max(l.top, l.selected-listRows+1), l.selected)
	l.editor.redraw()
	return true
}

func (l *choiceList) rowHeight() float32 { return l.editor.view.height + 2 }

func (l *choiceList) height() float32 { return float32(l.rows())*l.rowHeight() + 2*listPadding }

// naturalWidth fits every choice, so that the list keeps its width while it scrolls.
func (l *choiceList) naturalWidth() float32 {
	const narrowest, widest, gap = 20, 48, 4
	columns := narrowest
	for _, c := range l.choices {
		columns = max(columns, utf8.RuneCountInString(c.Name)+gap+len(c.Help.Note))
	}
	return float32(min(columns, widest))*l.editor.view.width + 2*cardPadding
}

func (l *choiceList) drawRows(width float32) {
	for row := range l.rows() {
		choice, y := l.choices[l.top+row], listPadding+float32(row)*l.rowHeight()
		if l.top+row == l.selected {
			l.Paint(ui.NewBox(listPadding, y, width-2*listPadding, l.rowHeight()), theme.Color(ui.Selection), 4)
		}
		noteX := width - cardPadding - 2 - l.grid.measure(choice.Help.Note, fyne.TextStyle{})
		l.write(choice.Help.Note, noteX, y+1, ui.Muted, fyne.TextStyle{})
		l.drawName(choice, int((noteX-cardPadding)/l.grid.width)-2, y+1)
	}
	if count := float32(len(l.choices)); count > listRows {
		track := l.height() - 2*listPadding
		length := max(track*listRows/count, 12)
		thumb := ui.NewBox(width-4, listPadding+(track-length)*float32(l.top)/(count-listRows), 2, length)
		l.Paint(thumb, theme.Color(theme.ColorNameScrollBar), 1)
	}
}

// drawName writes a name in its colour, with the letters that were typed underlined.
func (l *choiceList) drawName(c language.Candidate, lastColumn int, y float32) {
	x := func(column int) float32 { return cardPadding + float32(column)*l.grid.width }
	l.writeCode(c.Name, []language.Token{{End: len(c.Name), Style: c.Style}}, 0, lastColumn, x, y)
	matched := fuzzy.Match(c.Name, l.typed)
	column := 0
	for offset := range c.Name {
		if slices.Contains(matched, offset) && column <= lastColumn {
			l.Fill(ui.NewBox(x(column), y+l.grid.height-2, l.grid.width+0.5, 1), styleInks[c.Style], 0)
		}
		column++
	}
}

func (l *choiceList) selectAt(at fyne.Position) bool {
	row := int((at.Y - listPadding) / l.rowHeight())
	if row >= l.rows() {
		return false
	}
	l.selected = l.top + max(row, 0)
	return true
}

// Tapped implements fyne.Tappable.
func (l *choiceList) Tapped(event *fyne.PointEvent) {
	if l.selectAt(event.Position) {
		l.onPick()
	}
}

// Scrolled implements fyne.Scrollable.
func (l *choiceList) Scrolled(event *fyne.ScrollEvent) {
	step := 1
	if event.Scrolled.DY > 0 {
		step = -1
	}
	l.top = min(max(l.top+step, 0), len(l.choices)-l.rows())
	l.selected = min(max(l.selected, l.top), l.top+max(l.rows()-1, 0))
	l.editor.redraw()
}

// Cursor implements desktop.Cursorable.
func (*choiceList) Cursor() desktop.Cursor { return desktop.PointerCursor }
