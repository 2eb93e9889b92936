package progress

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/ladder"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/tournaments"
	"grimoire/app/views/pathview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/editor/ui"
)

// A climber takes one of the workspace's bots up its game's ladder.
type climber struct {
	owner       *Path
	project     *project.Project
	files       *documents.Files
	plans       *play.Plans
	tournaments *tournaments.Tournaments

	// game is nil until the page is first shown, and bot is empty if the game has none.
	game     arena.Game
	bot      string
	rungs    []ladder.Rung
	playing  int
	reading  ui.Task
	climbing *project.Job
}

func newClimber(owner *Path, files *documents.Files, plans *play.Plans, ts *tournaments.Tournaments) *climber {
	c := &climber{
		owner: owner, project: owner.project, files: files, plans: plans, tournaments: ts,
		climbing: owner.project.Jobs.New(),
	}
	files.Written.Listen(func(paths []string) {
		isShown := documents.Active[*page](owner.tabs) != nil
		if isShown && slices.ContainsFunc(paths, workspace.Plan{Bots: []string{c.bot}}.Uses) {
			c.read()
		}
	})
	return c
}

// bots lists those that may climb: the workspace's own, and the outside bots that the user has named.
func (c *climber) bots(game arena.Game) []string {
	own := slices.DeleteFunc(c.project.Tree().BotsFor(game), func(bot string) bool {
		return workspace.IsInKept(c.project.Root, game, bot)
	})
	return append(own, c.project.Prefs.OutsideBots()...)
}

// takeActiveBot chooses the bot that is being worked on, if there is one.
func (c *climber) takeActiveBot() {
	bot := c.plans.ActiveBot()
	switch {
	case c.climbing.Busy():
	case bot != "" && slices.Contains(c.bots(c.plans.GameOf(bot)), bot):
		c.take(c.plans.GameOf(bot), bot)
	case c.game == nil || !slices.Contains(c.bots(c.game), c.bot):
		c.takeGame(c.plans.Game())
	}
}

// takeGame chooses the first of the user's bots that plays in the game's match.
func (c *climber) takeGame(game arena.Game) {
	bots := c.bots(game)
	seated := slices.DeleteFunc(c.plans.For(game).Bots, func(bot string) bool { return !slices.Contains(bots, bot) })
	c.take(game, slices.Concat(seated, bots, []string{""})[0])
}

func (c *climber) take(game arena.Game, bot string) {
	if game == c.game && bot == c.bot {
		return
	}
	c.climbing.Cancel()
	c.game, c.bot = game, bot
	c.rungs = new(ladder.Ladder{Game: game}).Read(context.Background())
	c.read()
}

func (c *climber) chooseGame(under fyne.CanvasObject) {
	var titles []string
	for _, game := range games.All {
		titles = append(titles, game.Info().Title)
	}
	ui.ShowChoices(under, titles, slices.Index(games.All, c.game), func(i int) { c.takeGame(games.All[i]) })
}

func (c *climber) chooseBot(under fyne.CanvasObject) {
	bots := c.bots(c.game)
	var names []string
	for _, bot := range bots {
		names = append(names, nameOf(bot))
	}
	ui.ShowChoices(under, names, slices.Index(bots, c.bot), func(i int) { c.take(c.game, bots[i]) })
}

func nameOf(bot string) string {
	if address, isOutside := botcode.AddressOf(bot); isOutside {
		outside, _ := address.Bot() // the user's list holds only sound ones
		return outside.Name
	}
	return botcode.NameOf(bot)
}

func (c *climber) ladder() ladder.Ladder {
	return ladder.In(c.project.Root, c.game, c.bot, nameOf(c.bot))
}

func (c *climber) read() {
	c.owner.Changed.Send()
	if c.bot == "" || c.climbing.Busy() {
		return
	}
	l := c.ladder()
	ui.Start(&c.reading, func(ctx context.Context) ([]ladder.Rung, error) { return l.Read(ctx), nil },
		func(rungs []ladder.Rung, _ error) {
			c.rungs = rungs
			c.owner.Changed.Send()
		})
}

func (c *climber) toggle() {
	if c.climbing.Busy() {
		c.climbing.Cancel()
	} else {
		c.climb()
	}
}

func (c *climber) climb() {
	if c.bot == "" || c.climbing.Busy() {
		return
	}
	c.files.SaveIf(workspace.Plan{Bots: []string{c.bot}}.Uses, func() {
		l, pool := c.ladder(), c.project.Pool
		if err := workspace.CheckInside(c.project.Root, l.Folder); err != nil {
			c.project.ErrorDialog("Could not climb the ladder", err)
			return
		}
		for _, results := range c.owner.tabs.Within(l.Folder) { // their files may be replaced
			c.owner.tabs.Remove(results)
		}
		c.plans.Mine.Choose(c.game, c.bot)
		c.reading.Cancel()
		c.playing = ladder.Height(c.rungs)
		project.Start(c.climbing, func(ctx context.Context) ([]ladder.Rung, error) {
			return l.Climb(ctx, ladder.Climb{
				Options:  tournament.Options{Scorer: pool},
				Progress: func(rungs []ladder.Rung, playing int) { ui.Deliver(ctx, func() { c.show(rungs, playing) }) },
			})
		}, c.climbed)
	})
}

func (c *climber) show(rungs []ladder.Rung, playing int) {
	c.rungs, c.playing = rungs, playing
	c.owner.Changed.Send()
}

func (c *climber) climbed(rungs []ladder.Rung, err error) {
	c.rungs = rungs
	c.project.Rescan()
	if err != nil {
		c.project.ErrorDialog("Could not climb the ladder", err)
	} else if documents.Active[*page](c.owner.tabs) == nil {
		c.project.Status.ShowImportant(ladder.Summary(nameOf(c.bot), rungs), ui.Gold)
	}
}

// openRung shows a rung's results, at the verdict or at why the bot lost.
func (c *climber) openRung(rung ladder.Rung, explains bool) {
	c.tournaments.Show(rung.File, func(r *tournaments.Results) {
		if explains {
			r.View.Explain(tournament.New)
		}
	})
}

func (c *climber) state() pathview.Ladder {
	state := pathview.Ladder{Game: c.game, Rungs: c.rungs, Playing: -1}
	if c.bot != "" {
		state.Bot = nameOf(c.bot)
	}
	if c.climbing.Busy() {
		state.Playing = c.playing
	}
	return state
}
