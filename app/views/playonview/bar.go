package playonview

import (
	"fyne.io/fyne/v2"

	"grimoire/editor/ui"
)

// Host is what a bar asks of the window.
type Host struct {
	// Show flips to the old course, or to the new one.
	Show func(old bool)
	// StartAt makes the user's code take over in another tick.
	StartAt func(tick int)
	// Tick is the one on show.
	Tick func() int
	// Leave goes back to the usual match.
	Leave func()
}

// State is what a bar shows.
type State struct {
	// From is the tick in which the user's code takes over.
	From              int
	ShowsOld, CanFlip bool
	// Outcome sets the new result against the old. Gain is above 0 if it is better, and below if worse.
	Outcome string
	Gain    int
}

// A Bar lies above the board of a match that plays on from another.
type Bar struct {
	Content fyne.CanvasObject

	host             Host
	state            State
	old, mine, start *ui.Button
	outcome          *ui.Label
}

// NewBar returns a bar with nothing to show yet.
func NewBar(host Host) *Bar {
	b := &Bar{host: host, outcome: ui.NewParagraph("", ui.Style{Bold: true})}
	b.old = ui.NewButton("", "As it was", ui.Flat, func() { host.Show(true) }).WithTip("Show the old course (O)")
	b.mine = ui.NewButton("", "My code", ui.Flat, func() { host.Show(false) }).WithTip("Show the new course (O)")
	b.start = ui.NewButton(ui.Down, "", ui.Solid, b.chooseStart).WithTip("Where your code takes over")
	leave := ui.NewTool(ui.Close, "Go back to the match of the set-up page", host.Leave)
	row := ui.Row(6, ui.Row(0, b.old, b.mine), b.start, ui.Grow(ui.Pad(4, 0, ui.Midway(b.outcome))), leave)
	b.Content = ui.Column(0, ui.On(ui.Panel, ui.Pad(8, 5, row)), ui.Rule())
	return b
}

// Set brings the bar up to date.
func (b *Bar) Set(state State) {
	if state == b.state {
		return
	}
	b.state = state
	b.old.SetOn(state.ShowsOld && state.CanFlip)
	b.mine.SetOn(!state.ShowsOld || !state.CanFlip)
	b.start.SetText(startName(state.From))
	ink := ui.Muted
	if state.Gain > 0 {
		ink = ui.Good
	} else if state.Gain < 0 {
		ink = ui.Danger
	}
	b.outcome.Set(state.Outcome, ink)
	b.Content.Refresh()
}

func (b *Bar) chooseStart() {
	var items []*fyne.MenuItem
	offered := map[int]bool{}
	for _, tick := range []int{0, b.state.From, b.host.Tick()} {
		if !offered[tick] {
			items = append(items,
				ui.CheckedItem(startName(tick), tick == b.state.From, func() { b.host.StartAt(tick) }))
		}
		offered[tick] = true
	}
	ui.ShowMenu(b.start, items...)
}
