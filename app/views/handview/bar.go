// Package handview has the controls for playing a seat by hand: the [Bar] above the board, with a slot for each verb,
// the [Marks] on the tiles, and the keys that stand for directions ([StepOf]).
//
// It only shows a byhand.Plan. Whatever the user asks for goes to the [Host].
package handview

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/arena/artwork"
	"grimoire/arena/byhand"
	"grimoire/arena/control"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// Host is what a bar asks of the window.
type Host struct {
	ChooseVerb func(verb int)
	// SetField returns what is wrong with a value.
	SetField func(verb, field int, value string) error
	// TakeAdvice plays the turn as the bot would.
	TakeAdvice, EndTurn func()
	Undo, Redo          func()
	// Switch hands the seat back, or takes it again.
	Switch func()
	// Show flips to the original course, or to the one that was played by hand.
	Show func(original bool)
}

// State is what a bar shows.
type State struct {
	Message string
	Ink     ui.Ink
	// Plan is nil unless the person is being asked.
	Plan             *byhand.Plan
	CanUndo, CanRedo bool
	// Switch is the text of the button for Host.Switch.
	Switch                 string
	CanFlip, ShowsOriginal bool
}

// A Bar lies above the board of a match that is played by hand.
type Bar struct {
	Content fyne.CanvasObject

	host Host
	// prompt keeps to one line, so that the board stays put from turn to turn. outcome wraps.
	prompt, outcome, legend     *ui.Label
	undo, redo, endTurn, change *ui.Button
	original, mine              *ui.Button
	fields, flip, orders        *fyne.Container
	slots                       *slots
	// shownFields are those that have buttons, of the verb fieldsOf.
	shownFields []control.Field
	fieldsOf    int
	hasSight    bool
}

// NewBar returns a bar for a seat of some colour, with nothing to show yet.
func NewBar(host Host, art artwork.Art, team color.NRGBA, hasSight bool) *Bar {
	b := &Bar{
		host: host, slots: newSlots(host, art, team), fields: ui.Row(4),
		prompt:   ui.NewLine("", ui.Style{Bold: true}),
		outcome:  ui.NewParagraph("", ui.Style{Bold: true}),
		legend:   ui.NewLine("", ui.Style{Ink: ui.Muted, Size: -2, Align: fyne.TextAlignCenter}),
		undo:     ui.NewTool(ui.Undo, "Undo (Backspace or Ctrl+Z)", host.Undo),
		redo:     ui.NewTool(ui.Redo, "Redo (Ctrl+Y)", host.Redo),
		change:   ui.NewButton("", "", ui.Solid, host.Switch),
		original: ui.NewButton("", "As it was", ui.Flat, func() { host.Show(true) }).WithTip("Show the original (O)"),
		mine:     ui.NewButton("", "By hand", ui.Flat, func() { host.Show(false) }).WithTip("Show your course (O)"),
		endTurn: ui.NewButton("", "End turn", ui.Primary, host.EndTurn).
			WithTip("Play the turn. Units with no order wait (Return)"),
	}
	b.hasSight = hasSight
	b.flip = ui.Row(0, b.original, b.mine)
	b.orders = ui.Pad(8, 0, ui.Column(0, b.slots.chart, ui.Pad(0, 3, b.legend)))
	message := ui.Grow(ui.Pad(4, 0, b.prompt), ui.Pad(4, 0, ui.Midway(b.outcome)))
	row := ui.Row(6, b.flip, message, b.fields, b.endTurn, ui.Row(0, b.undo, b.redo), b.change)
	b.Content = ui.On(ui.Panel, ui.Column(0, ui.Pad(8, 5, row), b.orders))
	return b
}

// Set brings the bar up to date.
func (b *Bar) Set(state State) {
	plan := state.Plan
	shown, other := b.prompt, b.outcome
	if plan == nil {
		shown, other = other, shown
	}
	shown.Set(state.Message, state.Ink)
	other.SetText("")
	b.undo.SetEnabled(state.CanUndo)
	b.redo.SetEnabled(state.CanRedo)
	b.change.SetText(state.Switch)
	b.change.Tip = state.Switch + " (H)"
	b.original.SetOn(state.ShowsOriginal)
	b.mine.SetOn(!state.ShowsOriginal)
	ui.SetVisible(b.flip, state.CanFlip)
	ui.SetVisible(b.orders, plan != nil)
	ui.SetVisible(b.endTurn, plan != nil && plan.Offer.IsTeam)
	b.showFields(plan)
	b.slots.set(plan)
	if plan != nil {
		b.legend.SetText(legend(plan, b.hasSight))
	}
}

func (b *Bar) showFields(plan *byhand.Plan) {
	var fields []control.Field
	verb := byhand.NoVerb
	if plan != nil && plan.Verb != byhand.NoVerb {
		verb = plan.Verb
		fields = plan.Fields(plan.Verb)
	}
	ui.SetVisible(b.fields, len(fields) > 0)
	sameValue := func(a, b control.Field) bool { return a.Value == b.Value }
	if verb == b.fieldsOf && slices.EqualFunc(fields, b.shownFields, sameValue) {
		return
	}
	b.fieldsOf, b.shownFields = verb, fields
	var buttons []fyne.CanvasObject
	for i, field := range fields {
		buttons = append(buttons, newFieldButton(field, func(value string) error {
			return b.host.SetField(verb, i, value)
		}))
	}
	ui.Fill(b.fields, buttons...)
}

func newFieldButton(field control.Field, set func(string) error) *ui.Button {
	const longest = 18
	button := ui.NewButton(ui.Down, wording.Clip(field.Value, longest), ui.Solid, nil).
		WithTip(field.About + ". Now " + wording.Clip(field.Value, 200))
	if len(field.Choices) > 0 {
		button.OnTapped = func() {
			ui.ShowChoices(button, field.Choices, slices.Index(field.Choices, field.Value), func(i int) {
				_ = set(field.Choices[i]) // the game offered it
			})
		}
		return button
	}
	button.SetIcon(ui.Pencil)
	button.SetText(field.Name + " " + wording.Clip(field.Value, longest))
	button.OnTapped = func() {
		ui.Prompt{
			Title: "Set " + field.Name, Message: field.About + ".", Text: field.Value, Confirm: "Set", Accept: set,
		}.
			Show(ui.CanvasOf(button))
	}
	return button
}
