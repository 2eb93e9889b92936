package setupview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/arena/render"
	"grimoire/editor/ui"
)

// A roster is the seats, and the bots that could take one.
type roster struct {
	view          *View
	content       fyne.CanvasObject
	seats, offers *ui.List
	count         *ui.Label
	// bots holds files, the names of bundled bots, and the addresses of outside ones.
	bots  []string
	notes botNotes
}

func newRoster(v *View) *roster {
	r := &roster{view: v, count: ui.NewLabel("", ui.Style{Ink: ui.Muted, Size: -2})}
	r.notes.game = v.game
	shownSeats := min(v.game.Info().MaxSeats, 8)
	r.seats = ui.NewList(func() int { return max(len(v.plan.Bots), shownSeats) }, r.drawSeat)
	r.seats.OnActivate = r.activateSeat
	r.offers = ui.NewList(func() int { return len(r.bots) }, r.drawOffer)
	r.offers.RowHeight = tallRow
	r.offers.OnActivate, r.offers.Tip = r.add, func(row int) string { return r.describe(r.bots[row]) }
	empty := ui.NewButton("", "Clear", ui.Flat, func() {
		v.plan.Bots = nil
		v.changed()
	})
	seatsHeight := r.seats.RowHeight*float32(shownSeats) + 0.5
	r.content = ui.Column(0,
		ui.Heading("SEATS", r.count, empty), ui.AtLeast(14, seatsHeight, r.seats), ui.Rule(),
		ui.Heading("ADD A BOT", v.outside.button()), ui.Grow(r.offers))
	return r
}

func (r *roster) offer(bots []string) {
	r.bots = bots
	r.notes.forget()
}

func (r *roster) err() error { return r.view.game.Info().CheckSeats(len(r.view.plan.Bots)) }

func (r *roster) full() bool { return len(r.view.plan.Bots) >= r.view.game.Info().MaxSeats }

func (r *roster) refresh() {
	r.count.SetText(strconv.Itoa(len(r.view.plan.Bots)) + " of " + strconv.Itoa(r.view.game.Info().MaxSeats))
	r.seats.Refresh()
	r.offers.Refresh()
}

func (r *roster) describe(name string) string {
	if r.full() {
		return r.notes.of(name) + "\nEvery seat is taken. Remove a bot to add this one."
	}
	return r.notes.of(name)
}

const seatButtonWidth = 1.3

func (r *roster) colours() render.Colours {
	return render.ColoursFor(slices.Index(r.view.plan.Bots, r.view.MyBot))
}

func (r *roster) drawSeat(seat int, cells *ui.Cells) {
	if seat >= len(r.view.plan.Bots) {
		r.drawEmptySeat(seat, cells)
		return
	}
	cells.AddBotChip(strconv.Itoa(seat+1), r.colours(), seat)
	cells.Icon(cells.TakeRight(seatButtonWidth), ui.Close, ui.Muted)
	if seat > 0 {
		cells.Icon(cells.TakeRight(seatButtonWidth), ui.Up, ui.Faint)
	}
	writeName(cells, r.view.plan.Bots[seat], r.bots)
}

func (r *roster) drawEmptySeat(seat int, cells *ui.Cells) {
	disc := cells.Take(1.35).Square(ui.Em() + 4)
	cells.Outline(disc, ui.Line, disc.Width/2)
	cells.Text(disc, strconv.Itoa(seat+1), ui.Style{Ink: ui.Faint, Size: -2, Align: fyne.TextAlignCenter})
	if seat == len(r.view.plan.Bots) {
		cells.Write("Add a bot from below", ui.Style{Ink: ui.Faint, Size: -1})
	}
}

// activateSeat removes a bot or moves it up, by the button under the pointer. Return removes it.
func (r *roster) activateSeat(seat int, x float32) {
	bots := &r.view.plan.Bots
	switch button := int((r.seats.Size().Width - 7 - x) / (seatButtonWidth*ui.Em() + 6)); {
	case seat >= len(*bots):
		return
	case x < 0 || button == 0:
		*bots = slices.Delete(*bots, seat, seat+1)
	case button == 1 && seat > 0:
		(*bots)[seat-1], (*bots)[seat] = (*bots)[seat], (*bots)[seat-1]
	}
	r.view.changed()
}

func (r *roster) drawOffer(row int, cells *ui.Cells) {
	ink := ui.Accent
	if r.full() {
		ink = ui.Faint
	}
	cells.AddIcon(ui.Plus, ink)
	r.notes.draw(cells, r.bots[row], r.bots)
}

func (r *roster) add(row int, _ float32) {
	if !r.full() {
		r.view.plan.Bots = append(r.view.plan.Bots, r.bots[row])
		r.view.changed()
	}
}
