package setupview

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/tournament"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A TournamentPage edits a tournament's plan in place: its format, bots and maps.
type TournamentPage struct {
	form
	formats *ui.List
	rounds  *ui.Field
	live    *ui.Button
}

// NewTournamentPage returns the page for a game. SetTree fills it.
func NewTournamentPage(
	plan *tournament.Plan, game arena.Game, outside Outside, start func(), choose func(arena.Game),
) *TournamentPage {
	c := &TournamentPage{}
	c.form = form{plan: plan, game: game, outside: outside, changed: c.update}
	plan.Format = cmp.Or(plan.Format, tournament.League)
	c.build("Run the tournament", start)
	c.listBots("BOTS", &plan.Bots, c.drawBot)
	c.formats = ui.NewList(func() int { return len(tournament.Formats) }, c.drawFormat)
	c.formats.RowHeight = 1.9
	c.formats.OnActivate = func(row int, _ float32) {
		plan.Format = tournament.Formats[row]
		c.update()
	}
	c.rounds = c.numberField(plan.Rounds, "")
	c.live = ui.NewButton(ui.Sparkle, "Live", ui.Solid, func() {
		plan.Live = !plan.Live
		c.update()
	}).WithTip("Rounds go on, and a bot that you save enters the next as a new version")
	c.Content = underGames(game, choose, ui.Column(0,
		ui.Heading("FORMAT"), ui.AtLeast(0, c.formats.RowHeight*float32(len(tournament.Formats))+0.6,
			c.formats), ui.Rule(),
		ui.Grow(ui.Row(0, ui.Grow(c.bots.content), ui.Stretch(ui.Rule()), ui.Grow(c.maps.content))),
		c.footer(labelled("Rounds", c.rounds), c.live)))
	return c
}

// SetTree offers a workspace's bots and maps.
func (c *TournamentPage) SetTree(tree *workspace.Tree) { c.offer(tree, OfferedBots(tree, c.game)) }

func (c *TournamentPage) drawFormat(row int, cells *ui.Cells) {
	format := tournament.Formats[row]
	disc := cells.Take(1.3).Square(ui.Em() + 2)
	if format == c.plan.Format {
		cells.Fill(disc, ui.Accent, disc.Width/2)
		cells.Fill(disc.Square(5), ui.OnAccent, 2.5)
	} else {
		cells.Outline(disc, ui.Faint, disc.Width/2)
	}
	cells.Text(cells.Take(7), format.Title(), ui.Style{Bold: true})
	cells.Write(format.About(), ui.Style{Ink: ui.Muted, Size: -1})
}

func (c *TournamentPage) drawBot(bot string, cells *ui.Cells) {
	name := c.notes.draw(cells, bot, c.bots.offers)
	if c.plan.Format == tournament.Gauntlet && slices.Index(c.plan.Bots, bot) == 0 {
		name.Write("runs the gauntlet, being ticked first", ui.Style{Ink: ui.Gold, Size: -2})
	}
}

func (c *TournamentPage) update() {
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
	c.err = nil
	plan.Rounds = c.count(c.rounds, "the rounds", 1)
	if c.err == nil && len(plan.Bots) == 0 {
		c.err = errors.New("tick the bots that are to play")
	}
	c.check(func(matches int) string {
		if matches == 0 {
			return "It plays a round a second, until you pause it."
		}
		return wording.Count(matches, "match") + ". A round is one map and seed, played in every rotation of seats."
	})
}

// Stops lists the widgets that the window can give the keyboard to, in order. Tab reaches the rest.
func (c *TournamentPage) Stops() []fyne.Focusable {
	return []fyne.Focusable{c.formats, c.bots.list, c.maps.list, c.rounds, c.settings.search}
}
