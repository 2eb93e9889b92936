// Package playonview has the controls for playing a finished match with the user's present code: the [Question] of
// which seat, bot and tick, and the [Bar] above the board that flips between the old course and the new one.
package playonview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/editor/ui"
)

// A Seat is one of the match's.
type Seat struct {
	Name string
	// Bot is the one of Question.Bots to offer for it.
	Bot int
	// IsOut says that it has finished by the tick on show.
	IsOut bool
}

// A Question asks how to play on.
type Question struct {
	Seats []Seat
	// Seat is the one to offer.
	Seat int
	// Bots names the user's.
	Bots []string
	// Tick is the one on show, or 0 if there is only the start to play from.
	Tick int
}

// Ask shows the question. The answer's tick is 0 for the start.
func (q Question) Ask(c fyne.Canvas, answer func(seat, bot, tick int)) {
	seat, bot := q.Seat, q.Seats[q.Seat].Bot
	var seatNames []string
	for i, s := range q.Seats {
		seatNames = append(seatNames, fmt.Sprintf("%d  %s", i+1, s.Name))
	}
	seatButton, botButton := ui.NewButton(ui.Down, "", ui.Solid, nil), ui.NewButton(ui.Down, "", ui.Solid, nil)
	note := ui.NewParagraph("", ui.Style{Ink: ui.Muted})
	refresh := func() {
		seatButton.SetText(seatNames[seat])
		botButton.SetText(q.Bots[bot])
		note.Set(q.note(seat))
	}
	seatButton.OnTapped = func() {
		ui.ShowChoices(seatButton, seatNames, seat, func(chosen int) {
			seat, bot = chosen, q.Seats[chosen].Bot
			refresh()
		})
	}
	botButton.OnTapped = func() {
		ui.ShowChoices(botButton, q.Bots, bot, func(chosen int) {
			bot = chosen
			refresh()
		})
	}
	refresh()
	from := func(tick int) ui.Choice {
		return ui.Choice{Text: startName(tick), Do: func() { answer(seat, bot, tick) }}
	}
	choices := []ui.Choice{ui.Cancel, from(0)}
	if q.Tick > 0 {
		choices = append(choices, from(q.Tick))
	}
	words := func(text string) fyne.CanvasObject { return ui.NewLabel(text, ui.Style{}) }
	body := ui.Column(10, ui.Row(8, words("Put"), botButton, words("in seat"), seatButton), note)
	ui.AskWith(c, "Run this match with my code", body, choices...)
}

func (q Question) note(seat int) (string, ui.Ink) {
	if q.Tick > 0 && q.Seats[seat].IsOut {
		return fmt.Sprintf("That seat is out by tick %d, so new code could change nothing from there. "+
			"Run from the start, or go back to an earlier tick first.", q.Tick), ui.Caution
	}
	return "The map, the seed and the rivals stay as they were. The match plays again whenever you save, " +
		"and its old course stays to flip back to.", ui.Muted
}

func startName(tick int) string {
	if tick == 0 {
		return "From the start"
	}
	return fmt.Sprint("From tick ", tick)
}
