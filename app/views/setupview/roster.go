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
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A roster is the seats, and the bots that could take one.
type roster struct {
	view          *View
	content       fyne.CanvasObject
	seats, offers *ui.List
	count         *ui.Label
	// bots holds files, the names of bundled bots, and the addresses of outside ones.
	bots []string
}

func newRoster(v *View) *roster {
	r := &roster{view: v, count: ui.NewLabel("", ui.Style{Ink: ui.Muted, Size: -2})}
	r.seats = ui.NewList(func() int { return len(v.plan.Bots) }, r.drawSeat)
	r.seats.OnActivate, r.seats.Empty = r.activateSeat, "Choose bots from below."
	r.offers = ui.NewList(func() int { return len(r.bots) }, r.drawOffer)
	r.offers.OnActivate, r.offers.Tip = r.add, func(row int) string { return r.describe(r.bots[row]) }
	empty := ui.NewButton("", "Clear", ui.Flat, func() {
		v.plan.Bots = nil
		v.changed()
	})
	seatsHeight := r.seats.RowHeight*float32(min(v.game.Info().MaxSeats, 8)) + 0.5
	r.content = ui.Column(0,
		ui.Heading("SEATS", r.count, empty), ui.AtLeast(14, seatsHeight, r.seats), ui.Rule(),
		ui.Heading("ADD A BOT", v.outside.button()), ui.Grow(r.offers))
	return r
}

// OfferedBots lists the workspace's bots for a game, and then the bundled ones of which it has no copy.
func OfferedBots(tree *workspace.Tree, game arena.Game) []string {
	bots := tree.BotsFor(game)
	for _, name := range assets.BundledNames(game.Info().Name) {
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

// folderOf names the folder of a bot or map if another in a list has the same name, and is empty otherwise.
func folderOf(path string, among []string) string {
	name, folder := botcode.NameOf(path), filepath.Dir(path)
	if !filepath.IsAbs(path) || !slices.ContainsFunc(among, func(other string) bool {
		return other != path && botcode.NameOf(other) == name
	}) {
		return ""
	}
	if botcode.LeadsFolder(filepath.Base(path)) {
		folder = filepath.Dir(folder)
	}
	return filepath.Base(folder)
}

var noteStyle = ui.Style{Ink: ui.Faint, Size: -2}

func writeName(cells *ui.Cells, bot string, among []string, ink ui.Ink) {
	name, note := botcode.NameOf(bot), "bundled"
	if address, isAddress := botcode.AddressOf(bot); isAddress {
		name = address.Name()
		note = "outside"
	}
	if filepath.IsAbs(bot) {
		note = folderOf(bot, among)
	}
	cells.Write(name, ui.Style{Ink: ink})
	cells.Write(note, noteStyle)
}

const seatButtonWidth = 1.3

func (r *roster) colours() render.Colours {
	return render.ColoursFor(slices.Index(r.view.plan.Bots, r.view.MyBot))
}

func (r *roster) drawSeat(seat int, cells *ui.Cells) {
	cells.AddBotChip(strconv.Itoa(seat+1), r.colours(), seat)
	cells.Icon(cells.TakeRight(seatButtonWidth), ui.Close, ui.Muted)
	if seat > 0 {
		cells.Icon(cells.TakeRight(seatButtonWidth), ui.Up, ui.Faint)
	}
	writeName(cells, r.view.plan.Bots[seat], r.bots, ui.Text)
}

// activateSeat removes a bot or moves it up, by the button under the pointer. Return removes it.
func (r *roster) activateSeat(seat int, x float32) {
	bots := &r.view.plan.Bots
	switch button := int((r.seats.Size().Width - 7 - x) / (seatButtonWidth*ui.Em() + 6)); {
	case x < 0 || button == 0:
		*bots = slices.Delete(*bots, seat, seat+1)
	case button == 1 && seat > 0:
		(*bots)[seat-1], (*bots)[seat] = (*bots)[seat], (*bots)[seat-1]
	}
	r.view.changed()
}

func (r *roster) drawOffer(row int, cells *ui.Cells) {
	icon, ink := ui.Accent, ui.Text
	if r.full() {
		icon, ink = ui.Faint, ui.Muted
	}
	cells.AddIcon(ui.Plus, icon)
	writeName(cells, r.bots[row], r.bots, ink)
}

func (r *roster) add(row int, _ float32) {
	if !r.full() {
		r.view.plan.Bots = append(r.view.plan.Bots, r.bots[row])
		r.view.changed()
	}
}
