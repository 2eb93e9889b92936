package setupview

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/param"
	"grimoire/arena/tournament"
	"grimoire/assets"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A TuningPage chooses which of a bot's parameters to tune, and against whom.
type TuningPage struct {
	form
	// Bot is its first file, or the address of an outside bot.
	Bot      string
	declared []param.Param
	params   *checklist
	matches  *ui.Field
	// paramsHolder is as tall as a few parameters need.
	paramsHolder *fyne.Container
	// only and rivals are what is ticked.
	only, rivals []string
}

// NewTuningPage starts from the maps and settings of a plan, with the bundled bots for rivals. SetTree fills it.
func NewTuningPage(plan tournament.Plan, game arena.Game, bot string, outside Outside, start func()) *TuningPage {
	c := &TuningPage{Bot: bot}
	c.form = form{plan: &plan, game: game, outside: outside, changed: c.update}
	c.build("Run the tuning", start)
	c.listBots("RIVALS", &c.rivals, func(bot string, cells *ui.Cells) { c.notes.draw(cells, bot, c.bots.offers) })
	c.params = newChecklist("PARAMETERS", &c.only, c.update, c.drawParam)
	c.matches = c.numberField(0, strconv.Itoa(tournament.DefaultSearch))
	c.paramsHolder = container.NewStack()
	head := ui.Column(2, ui.NewLine("Tune "+botcode.NameOf(bot), ui.Style{Bold: true, Size: 3}),
		ui.NewParagraph("Search its numbers for the most points against these rivals, and then prove the gain on "+
			"fresh seeds. No file changes until you apply the result.", ui.Style{Ink: ui.Muted}))
	c.Content = ui.Column(0, ui.Pad(10, 10, head), ui.Rule(), c.paramsHolder, ui.Rule(),
		ui.Grow(ui.Row(0, ui.Grow(c.bots.content), ui.Stretch(ui.Rule()), ui.Grow(c.maps.content))),
		c.footer(labelled("Matches", c.matches), ui.Row(0)))
	return c
}

// Plan is what is on the page.
func (c *TuningPage) Plan() tournament.Plan { return *c.plan }

// SetTree offers a workspace's bots and maps, and the parameters that the bot now has.
func (c *TuningPage) SetTree(tree *workspace.Tree) {
	isFirst, bundled := c.root == "", assets.BotNames(c.game.Info().Name)
	rivals := slices.DeleteFunc(OfferedBots(tree, c.game), func(bot string) bool { return bot == c.Bot })
	for _, rival := range rivals {
		if isFirst && slices.Contains(bundled, botcode.NameOf(rival)) {
			c.rivals = append(c.rivals, rival)
		}
	}
	c.readParams()
	c.offer(tree, rivals)
}

// readParams ticks those that are new. If the bot has a mistake, the old ones stay, and check tells of it.
func (c *TuningPage) readParams() {
	if bot, err := botcode.OpenNamed(c.game.Info().Name, c.Bot, botcode.Open); err == nil {
		if declared, err := param.Declared(bot); err == nil {
			c.declared = declared
		}
	}
	var names []string
	for _, p := range c.declared {
		names = append(names, p.Name)
		if !slices.Contains(c.params.offers, p.Name) {
			c.only = append(c.only, p.Name)
		}
	}
	c.params.offer(names)
	const mostShown = 8
	height := headHeight + c.params.list.RowHeight*float32(min(len(names), mostShown)) + 0.6
	ui.Fill(c.paramsHolder, ui.AtLeast(0, height, c.params.content))
}

func (c *TuningPage) drawParam(name string, cells *ui.Cells) {
	p := c.declared[slices.Index(c.params.offers, name)]
	cells.Text(cells.Take(12), name, ui.Style{Mono: true})
	cells.Text(cells.Take(4), tunable.Format(p.Usual), ui.Style{Mono: true, Ink: ui.Number})
	cells.Text(cells.TakeRight(10), fmt.Sprintf("%s:%d", p.File, p.Line),
		ui.Style{Ink: ui.Faint, Size: -2, Align: fyne.TextAlignTrailing})
	cells.Text(cells.TakeRight(7), p.Range(), ui.Style{Ink: ui.Muted, Size: -1})
	// Where the value lies in its range.
	track := cells.Inset(8, (cells.Height-4)/2)
	if track.Width > 0 && p.Most > p.Least {
		cells.Fill(track, ui.Raised, 2)
		track.X += track.Width * float32((p.Usual-p.Least)/(p.Most-p.Least))
		track.Width = 0
		cells.Fill(track.Inset(-1, -4), ui.Number, 1)
	}
}

func (c *TuningPage) update() {
	c.params.refresh("Tick at least one.")
	c.bots.refresh("Tick at least one.")
	c.err = nil
	asked := tournament.SearchPlan{Matches: c.count(c.matches, "the matches", tournament.LeastSearch), Only: c.only}
	*c.plan = c.plan.Tuning(c.Bot, c.rivals, asked)
	if len(c.only) == 0 && len(c.declared) > 0 || len(c.rivals) == 0 {
		c.err = errors.New("tick the parameters to tune, and the rivals to play")
	}
	c.check(func(int) string {
		what := "search " + wording.Count(len(c.only), "parameter")
		if len(c.only) == 1 {
			what = "sweep the range of " + c.only[0]
		}
		return fmt.Sprintf("%d matches %s. Four times as many find a gain half as large.",
			cmp.Or(asked.Matches, tournament.DefaultSearch), what)
	})
}

// Stops lists the widgets that the window can give the keyboard to, in order. Tab reaches the rest.
func (c *TuningPage) Stops() []fyne.Focusable {
	return []fyne.Focusable{c.params.list, c.bots.list, c.maps.list, c.matches, c.settings.search}
}
