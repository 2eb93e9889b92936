package setupview

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A form is what the pages of a tournament and of a tuning share. It edits a plan in place.
type form struct {
	// Content is the page, and Side the settings.
	Content, Side fyne.CanvasObject

	plan    *tournament.Plan
	game    arena.Game
	root    string
	outside Outside
	// changed is the page's own. It calls check.
	changed func()

	settings    *settings
	bots, maps  *checklist
	notes       botNotes
	cards       *mapCards
	seats, seed *ui.Field
	start       *ui.Button
	outlook     *ui.Label
	err         error
}

// build makes all but the list of bots.
func (f *form) build(startText string, start func()) {
	f.outlook = ui.NewParagraph("", ui.Style{Size: -1})
	f.settings = newSettings(f.game, &f.plan.Set, f.changed)
	f.Side = f.settings.content
	f.maps = newChecklist("MAPS", &f.plan.Maps, f.changed, func(path string, cells *ui.Cells) {
		f.cards.draw(cells, path, f.maps.offers)
	})
	f.maps.list.RowHeight = tallRow
	f.maps.list.Empty = "This workspace has none for the game."
	f.cards = newMapCards(f.maps.list.Refresh)
	f.notes.game = f.game
	f.seats = f.numberField(f.plan.Seats, "all")
	f.seed = f.numberField(0, "any")
	if f.plan.Seed != nil {
		f.seed.Text = strconv.FormatInt(*f.plan.Seed, 10)
	}
	f.start = ui.NewButton(ui.Bolt, startText, ui.Primary, start).WithTip("Save the bots' files and run it (F5)")
}

func (f *form) listBots(title string, ticked *[]string, draw func(bot string, cells *ui.Cells)) {
	f.bots = newChecklist(title, ticked, f.changed, draw, f.outside.button())
	f.bots.list.RowHeight = tallRow
	f.bots.list.Tip = func(row int) string { return f.notes.of(f.bots.offers[row]) }
}

func (f *form) numberField(value int, hint string) *ui.Field {
	field := ui.NewField(strings.TrimLeft(strconv.Itoa(value), "0"), hint)
	field.OnChanged = func(string) { f.changed() }
	field.OnSubmitted = func(string) { f.start.Tapped(nil) }
	return field
}

func labelled(name string, field *ui.Field) fyne.CanvasObject {
	return ui.Row(6, ui.NewLabel(name, ui.Style{Ink: ui.Muted}), ui.AtLeast(4.8, 0, field))
}

// footer has the fields, with a page's own first and last, and the outlook.
func (f *form) footer(first, last fyne.CanvasObject) fyne.CanvasObject {
	fields := ui.Row(12, first, labelled("Seats", f.seats), labelled("Seed", f.seed), last)
	return ui.Column(0, ui.Rule(),
		ui.Pad(10, 8, ui.Row(12, ui.Grow(ui.Column(6, fields, f.outlook)), f.start)))
}

func (f *form) offer(tree *workspace.Tree, bots []string) {
	f.root = tree.Root.Path
	f.notes.forget()
	f.cards.follow()
	f.bots.offer(append(f.outside.offers(f.game), bots...))
	f.maps.offer(tree.MapsFor(f.game))
	f.changed()
}

// Err says why what is on the page cannot be played, or is nil.
func (f *form) Err() error { return f.err }

// read gives nil for a field that is empty or wrong. It keeps the first error.
func (f *form) read(field *ui.Field, name string, least int64) *int64 {
	text := strings.TrimSpace(field.Text)
	if text == "" || field.Disabled() {
		return nil
	}
	value, failed := strconv.ParseInt(text, 10, 64)
	if failed != nil || value < least {
		f.err = cmp.Or(f.err, fmt.Errorf("%s must be a whole number from %d up", name, least))
		return nil
	}
	return &value
}

// count is read with 0 for an empty field.
func (f *form) count(field *ui.Field, name string, least int64) int {
	return int(*cmp.Or(f.read(field, name, least), new(int64)))
}

// check reads the shared fields, and says what is wrong with the plan, or else what it will play.
func (f *form) check(outlook func(matches int) string) {
	f.plan.Seats = f.count(f.seats, "the seats", 2)
	f.plan.Seed = f.read(f.seed, "the seed", 0)
	f.maps.refresh("With none, each round has a generated map.")
	f.err = cmp.Or(f.err, f.settings.apply())
	matches := 0
	if f.err == nil {
		matches, f.err = f.plan.Check(games.All)
	}
	f.start.SetEnabled(f.err == nil)
	if f.err != nil {
		f.outlook.Set(workspace.Shorten(f.root, f.err.Error()), ui.Danger)
	} else if borrowings := f.plan.Borrowings(); len(borrowings) > 0 {
		f.outlook.Set(wording.Clip(strings.Join(borrowings, " "), 400), ui.Caution)
	} else {
		f.outlook.Set(outlook(matches), ui.Muted)
	}
}
