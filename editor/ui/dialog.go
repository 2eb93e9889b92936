package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A Choice is one of a dialog's buttons.
type Choice struct {
	Text string
	// Do runs after the dialog has closed. It may be nil.
	Do func()
}

// Cancel is the choice that does nothing.
var Cancel = Choice{Text: "Cancel"}

// A Dialog is a modal card. Escape closes it.
//
// It is Fyne's own modal pop-up. Fyne's dialog package would add its own title and buttons, and does not focus the
// default button, so Return would not press it.
type Dialog = widget.PopUp

// ShowDialog shows content in a modal card some ems wide.
func ShowDialog(c fyne.Canvas, width float32, content fyne.CanvasObject) *Dialog {
	HideTip()
	content = AtLeast(width, 0, content)
	content.Resize(content.MinSize()) // paragraphs know their height only once they have a width
	d := widget.NewModalPopUp(content, c)
	d.Show()
	return d
}

// CloseTopOverlay closes the dialog or menu that is in front, if any.
func CloseTopOverlay(c fyne.Canvas) {
	if top := c.Overlays().Top(); top != nil {
		top.Hide()
	}
}

func showCard(c fyne.Canvas, title string, body []fyne.CanvasObject, buttons []fyne.CanvasObject) *Dialog {
	rows := append([]fyne.CanvasObject{NewParagraph(title, Style{Bold: true, Size: 2})}, body...)
	rows = append(rows, Pad(0, 4, Row(8, append([]fyne.CanvasObject{Grow()}, buttons...)...)))
	return ShowDialog(c, 36, Pad(16, 12, Column(10, rows...)))
}

// Ask shows a message and its choices. The last is the default.
func Ask(c fyne.Canvas, title, message string, choices ...Choice) *Dialog {
	return AskWith(c, title, NewParagraph(message, Style{Ink: Muted}), choices...)
}

// AskWith is Ask with any content in place of the message.
func AskWith(c fyne.Canvas, title string, body fyne.CanvasObject, choices ...Choice) *Dialog {
	var dialog *Dialog
	var button *Button
	var buttons []fyne.CanvasObject
	for i, choice := range choices {
		weight := Solid
		if i == len(choices)-1 {
			weight = Primary
		}
		button = NewButton("", choice.Text, weight, func() {
			dialog.Hide()
			if choice.Do != nil {
				choice.Do()
			}
		})
		buttons = append(buttons, button)
	}
	dialog = showCard(c, title, []fyne.CanvasObject{body}, buttons)
	c.Focus(button)
	return dialog
}

// A Prompt asks for one line of text.
type Prompt struct {
	Title, Message string
	Text, Hint     string
	// Confirm names the default button.
	Confirm string
	// Extra, unless nil, takes the place of the message.
	Extra fyne.CanvasObject
	// Accept is given the text. After an error the dialog stays open and shows it.
	Accept func(text string) error
}

// Show opens the prompt with its text selected.
func (p Prompt) Show(c fyne.Canvas) {
	var dialog *Dialog
	field, problem := NewField(p.Text, p.Hint), NewParagraph("", Style{Ink: Danger})
	accept := func() {
		// Accept may open a dialog or move the focus, so this one must be gone first.
		dialog.Hide()
		if err := p.Accept(field.Text); err != nil {
			problem.SetText(err.Error())
			dialog.Show()
			c.Focus(field)
		}
	}
	field.OnSubmitted = func(string) { accept() }
	body := []fyne.CanvasObject{NewParagraph(p.Message, Style{Ink: Muted}), field, problem}
	if p.Extra != nil {
		body[0] = p.Extra
	}
	cancel := NewButton("", Cancel.Text, Solid, func() { dialog.Hide() })
	dialog = showCard(c, p.Title, body, []fyne.CanvasObject{cancel, NewButton("", p.Confirm, Primary, accept)})
	c.Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// ShowMenu opens a menu under an object.
func ShowMenu(under fyne.CanvasObject, items ...*fyne.MenuItem) {
	ShowMenuAt(CanvasOf(under), PositionOf(under).AddXY(0, under.Size().Height), items...)
}

// ShowMenuAt opens a menu at a position on a canvas.
func ShowMenuAt(c fyne.Canvas, at fyne.Position, items ...*fyne.MenuItem) {
	HideTip()
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), c, at)
}

// ShowChoices opens a menu of names under an object, with a tick on the current one.
func ShowChoices(under fyne.CanvasObject, names []string, current int, choose func(index int)) {
	items := make([]*fyne.MenuItem, len(names))
	for i, name := range names {
		items[i] = CheckedItem(name, i == current, func() { choose(i) })
	}
	ShowMenu(under, items...)
}

// CheckedItem returns a menu item with a tick if it is the current choice.
func CheckedItem(label string, checked bool, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Checked: checked, Action: action}
}
