package setupview

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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

// A TournamentPage edits a tournament's plan in place.
type TournamentPage struct {
	// Content is the format, the bots and the maps, and Side the settings.
	Content, Side fyne.CanvasObject

	plan    *tournament.Plan
	game    arena.Game
	root    string
	outside Outside

	settings            *settings
	formats             *ui.List
	bots, maps          *checklist
	rounds, seats, seed *ui.Field
	live, start         *ui.Button
	outlook             *ui.Label
	err                 error
}

// NewTournamentPage returns the page for a game. SetTree fills it.
func NewTournamentPage(
	plan *tournament.Plan, game arena.Game, outside Outside, start func(), choose func(arena.Game),
) *TournamentPage {
	c := &TournamentPage{plan: plan, game: game, outside: outside, outlook: ui.NewParagraph("", ui.Style{})}
	plan.Format = cmp.Or(plan.Format, tournament.League)
	c.settings = newSettings(game, &plan.Set, c.changed)
	c.formats = ui.NewList(func() int { return len(tournament.Formats) }, c.drawFormat)
	c.formats.RowHeight, c.formats.OnActivate = 3.2, func(row int, _ float32) {
		plan.Format = tournament.Formats[row]
		c.changed()
	}
	c.bots = newChecklist("BOTS", &plan.Bots, c.changed, c.drawBot, outside.button())
	c.bots.list.Tip = func(row int) string { return describeBot(game, c.bots.offers[row]) }
	c.maps = newChecklist("MAPS", &plan.Maps, c.changed, func(path string, cells *ui.Cells) {
		cells.Write(MapName(path), ui.Style{})
		cells.Write(folderOf(path, c.maps.offers), noteStyle)
	})
	number := func(value int64, hint string) *ui.Field {
		field := ui.NewField(strings.TrimLeft(strconv.FormatInt(value, 10), "0"), hint)
		field.OnChanged, field.OnSubmitted = func(string) { c.changed() }, func(string) { c.start.Tapped(nil) }
		return field
	}
	c.rounds = number(int64(plan.Rounds), "")
	c.seats = number(int64(plan.Seats), "")
	c.seed = number(0, "any")
	c.live = ui.NewButton(ui.Sparkle, "Live", ui.Solid, func() {
		plan.Live = !plan.Live
		c.changed()
	}).WithTip("Rounds go on, and a bot that you save enters the next as a new version")
	c.start = ui.NewButton(ui.Play, "Start", ui.Primary, start).WithTip("Save the bots' files and start (F5)")
	labelled := func(name string, field *ui.Field) fyne.CanvasObject {
		return ui.Row(6, ui.NewLabel(name, ui.Style{Ink: ui.Muted}), ui.AtLeast(5.4, 0, field))
	}
	c.Content = underGames(game, choose, ui.Column(0,
		ui.Heading("FORMAT"), ui.AtLeast(0, c.formats.RowHeight*float32(len(tournament.Formats))+0.6,
			c.formats), ui.Rule(),
		ui.Grow(ui.Row(0, ui.Grow(c.bots.content), ui.Stretch(ui.Rule()), ui.Grow(c.maps.content))), ui.Rule(),
		ui.Pad(10, 8, ui.Column(8,
			ui.Row(12, labelled("Rounds", c.rounds), labelled("Seats", c.seats), labelled("Seed", c.seed), c.live,
				ui.Grow(), c.start), c.outlook))))
	c.Side = c.settings.content
	return c
}

// SetTree offers a workspace's bots and maps.
func (c *TournamentPage) SetTree(tree *workspace.Tree) {
	c.root = tree.Root.Path
	c.bots.offer(append(OfferedBots(tree, c.game), c.outside.offers(c.game)...))
	c.maps.offer(tree.MapsFor(c.game))
	c.changed()
}

// Err says why what is on the page cannot be played, or is nil.
func (c *TournamentPage) Err() error { return c.err }

func (c *TournamentPage) drawFormat(row int, cells *ui.Cells) {
	format := tournament.Formats[row]
	cells.Box = cells.Inset(4, 3)
	cells.Height /= 2
	cells.Text(cells.Box, format.Title(), ui.Style{Bold: true})
	cells.Y += cells.Height
	cells.Text(cells.Box, format.About(), ui.Style{Ink: ui.Muted, Size: -1})
}

func (c *TournamentPage) drawBot(bot string, cells *ui.Cells) {
	writeName(cells, bot, c.bots.offers, ui.Text)
	if c.plan.Format == tournament.Gauntlet && slices.Index(c.plan.Bots, bot) == 0 {
		cells.Write("runs the gauntlet: the first that was ticked", ui.Style{Ink: ui.Gold, Size: -2})
	}
}

func (c *TournamentPage) changed() {
	plan := c.plan
	plan.Live = plan.Live && plan.Format != tournament.Knockout
	c.formats.Mark(slices.Index(tournament.Formats, plan.Format))
	c.live.SetOn(plan.Live)
	c.live.SetEnabled(plan.Format != tournament.Knockout)
	c.rounds.SetPlaceHolder(map[bool]string{false: strconv.Itoa(tournament.DefaultRounds), true: "no end"}[plan.Live])
	c.seats.SetPlaceHolder("all")
	if plan.Format == tournament.League {
		c.seats.Enable()
	} else {
		c.seats.Disable()
		c.seats.SetPlaceHolder("2")
	}
	c.bots.refresh("Tick at least two.")
	c.maps.refresh("With none, each round has a generated map.")
	matches := 0
	c.err = cmp.Or(c.readFields(), c.settings.apply())
	if c.err == nil && len(plan.Bots) == 0 {
		c.err = errors.New("tick the bots that are to play")
	} else if c.err == nil {
		matches, c.err = plan.Check(games.All)
	}
	c.start.SetEnabled(c.err == nil)
	var borrowings []string
	if c.err == nil {
		borrowings = plan.Borrowings()
	}
	switch {
	case c.err != nil:
		c.outlook.Set(workspace.Shorten(c.root, c.err.Error()), ui.Danger)
	case len(borrowings) > 0:
		c.outlook.Set(wording.Clip(strings.Join(borrowings, " "), 400), ui.Caution)
	case matches == 0:
		c.outlook.Set("It plays a round a second, until you pause it.", ui.Muted)
	default:
		c.outlook.Set(wording.Count(matches,
			"match")+". A round is one map and seed, played in every rotation of seats.", ui.Muted)
	}
}

func (c *TournamentPage) readFields() (err error) {
	read := func(field *ui.Field, name string, least int64) *int64 {
		text := strings.TrimSpace(field.Text)
		if text == "" || field.Disabled() {
			return nil
		}
		value, failed := strconv.ParseInt(text, 10, 64)
		if failed != nil || value < least {
			err = cmp.Or(err, fmt.Errorf("%s must be a whole number from %d up", name, least))
			return nil
		}
		return &value
	}
	blank := new(int64)
	c.plan.Rounds = int(*cmp.Or(read(c.rounds, "the rounds", 1), blank))
	c.plan.Seats = int(*cmp.Or(read(c.seats, "the seats", 2), blank))
	c.plan.Seed = read(c.seed, "the seed", 0)
	return err
}

// Stops lists the widgets that the window can give the keyboard to, in order. Tab reaches the rest.
func (c *TournamentPage) Stops() []fyne.Focusable {
	return []fyne.Focusable{c.formats, c.bots.list, c.maps.list, c.rounds, c.settings.rows[0].field}
}
