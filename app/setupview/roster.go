package setupview

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/render"
	"grimoire/assets"
	"grimoire/assets/look"
	"grimoire/assets/wording"
)

// A roster is the seats, and the bots that could take one.
type roster struct {
	view          *View
	content       fyne.CanvasObject
	seats, offers *look.List
	count         *look.Label
	// bots holds files, the names of bundled bots, and the addresses of outside ones.
	bots []string
}

func newRoster(v *View) *roster {
	r := &roster{view: v, count: look.NewLabel("", look.Style{Ink: look.Muted, Size: -2})}
	r.seats = look.NewList(func() int { return len(v.plan.Bots) }, r.drawSeat)
	r.seats.OnActivate, r.seats.Empty = r.activateSeat, "Choose bots from below."
	r.offers = look.NewList(func() int { return len(r.bots) }, r.drawOffer)
	r.offers.OnActivate, r.offers.Tip = r.add, func(row int) string { return r.describe(r.bots[row]) }
	empty := look.NewButton("", "Clear", look.Flat, func() {
		v.plan.Bots = nil
		v.changed()
	})
	seatsHeight := r.seats.RowHeight*float32(min(v.game.Info().MaxSeats, 8)) + 0.5
	r.content = look.Column(0,
		look.Heading("SEATS", r.count, empty), look.AtLeast(14, seatsHeight, r.seats), look.Rule(),
		look.Heading("ADD A BOT", v.outside.button()), look.Grow(r.offers))
	return r
}

// OfferedBots leaves out a bundled bot of which the workspace has its own copy.
func OfferedBots(tree *workspace.Tree, game arena.Game) []string {
	bots := tree.BotsFor(game)
	for _, name := range assets.BotNames(game.Info().Name) {
		if !slices.ContainsFunc(bots, func(bot string) bool { return botcode.NameOf(bot) == name }) {
			bots = append(bots, name)
		}
	}
	return bots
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
		return describeBot(r.view.game, name) + "\nEvery seat is taken. Remove a bot to add this one."
	}
	return describeBot(r.view.game, name)
}

// describeBot returns the comment that a bot starts with.
func describeBot(game arena.Game, name string) string {
	if botcode.IsAddress(name) {
		return name
	}
	bot, err := botcode.Open(game.Info().Name, name)
	if err != nil {
		return err.Error()
	}
	var words []string
	for line := range strings.Lines(wording.Clip(bot.Files[bot.Entry], 600)) {
		comment, isComment := strings.CutPrefix(line, "--")
		if !isComment {
			break
		}
		words = append(words, strings.Fields(comment)...)
	}
	return strings.Join(words, " ")
}

// folderOf tells a bot or map from any namesake among some others, by the folder that it is in. With none it is empty.
func folderOf(path string, among []string) string {
	name, folder := botcode.NameOf(path), filepath.Dir(path)
	if !filepath.IsAbs(path) || !slices.ContainsFunc(among, func(other string) bool { return other != path && botcode.NameOf(other) == name }) {
		return ""
	}
	if botcode.LeadsFolder(filepath.Base(path)) {
		folder = filepath.Dir(folder)
	}
	return filepath.Base(folder)
}

var noteStyle = look.Style{Ink: look.Faint, Size: -2}

func writeName(cells *look.Cells, bot string, among []string, ink look.Ink) {
	name, note := botcode.NameOf(bot), "bundled"
	if address, isAddress := botcode.AddressOf(bot); isAddress {
		name, note = address.Name(), "outside"
	}
	if filepath.IsAbs(bot) {
		note = folderOf(bot, among)
	}
	cells.Write(name, look.Style{Ink: ink})
	cells.Write(note, noteStyle)
}

const seatButtonWidth = 1.3

func (r *roster) drawSeat(seat int, cells *look.Cells) {
	cells.AddChip(strconv.Itoa(seat+1), render.SeatColor(seat))
	cells.Icon(cells.TakeRight(seatButtonWidth), look.Close, look.Muted)
	if seat > 0 {
		cells.Icon(cells.TakeRight(seatButtonWidth), look.Up, look.Faint)
	}
	writeName(cells, r.view.plan.Bots[seat], r.bots, look.Text)
}

// activateSeat removes a bot or moves it up, by the button under the pointer. Return removes it.
func (r *roster) activateSeat(seat int, x float32) {
	bots := &r.view.plan.Bots
	switch button := int((r.seats.Size().Width - 7 - x) / (seatButtonWidth*look.Em() + 6)); {
	case x < 0 || button == 0:
		*bots = slices.Delete(*bots, seat, seat+1)
	case button == 1 && seat > 0:
		(*bots)[seat-1], (*bots)[seat] = (*bots)[seat], (*bots)[seat-1]
	}
	r.view.changed()
}

func (r *roster) drawOffer(row int, cells *look.Cells) {
	icon, ink := look.Accent, look.Text
	if r.full() {
		icon, ink = look.Faint, look.Muted
	}
	cells.AddIcon(look.Plus, icon)
	writeName(cells, r.bots[row], r.bots, ink)
}

func (r *roster) add(row int, _ float32) {
	if !r.full() {
		r.view.plan.Bots = append(r.view.plan.Bots, r.bots[row])
		r.view.changed()
	}
}
