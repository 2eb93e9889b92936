package shell

import (
	"cmp"
	"path/filepath"
	"slices"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/assets"
	"grimoire/editor/ui"
)

func gameNamed(name string) arena.Game {
	game, _ := games.All.Find(name) // a plan with no name is for the default
	return cmp.Or(game, games.All.Default())
}

// game is that of the match that Run plays.
func (s *Shell) game() arena.Game { return gameNamed(s.plan.Game) }

// currentGame is that of the document in front, or else the match's.
func (s *Shell) currentGame() arena.Game {
	switch d := s.active.(type) {
	case *mapDocument:
		return d.painter.Game()
	case *codeDocument, *teamDocument:
		if bot := s.currentBot(); bot != "" && !slices.Contains(s.plan.Bots, bot) {
			return s.gameOf(bot)
		}
	}
	return s.game()
}

// firstPlan seats the workspace's bots, and bundled ones if there are too few.
func (s *Shell) firstPlan(game arena.Game) workspace.Plan {
	info, bots := game.Info(), s.tree.BotsFor(game)
	if len(bots) < info.MinSeats {
		bots = append(bots, assets.BotNames(info.Name)...)
	}
	return workspace.Plan{Game: info.Name, Bots: bots[:min(len(bots), info.MaxSeats)], Seed: firstSeed}
}

// switchGame sets the match's plan aside, and takes up the one that another game was left with.
func (s *Shell) switchGame(game arena.Game) {
	if game == s.game() {
		return
	}
	s.otherPlans[s.game().Info().Name] = s.plan
	plan, found := s.otherPlans[game.Info().Name]
	delete(s.otherPlans, game.Info().Name)
	if !found {
		plan = s.firstPlan(game)
	}
	s.plan = plan
	for _, d := range documentsOf[*setupDocument](s) {
		s.fillSetup(d)
	}
	s.refresh()
}

// seatFirst gives a bot the first seat of the match.
func (s *Shell) seatFirst(entry string) {
	info := s.game().Info()
	if len(s.plan.Bots) == 0 {
		s.plan.Bots = []string{info.Starter}
	}
	s.plan.Bots = slices.Insert(s.plan.Bots, 0, entry)
	if len(s.plan.Bots) > info.MaxSeats || s.plan.Map != "" {
		s.plan.Bots = slices.Delete(s.plan.Bots, 1, 2) // there may be no seat to spare
	}
}

// followActiveGame makes the match one of the game in front, with the bot or map in front in it.
func (s *Shell) followActiveGame() {
	game, bot := s.currentGame(), s.currentBot()
	if game == s.game() {
		return
	}
	s.switchGame(game)
	if s.activeMap() != nil {
		s.plan.Map = s.active.path()
	} else if !slices.Contains(s.plan.Bots, bot) {
		s.seatFirst(bot)
	}
}

// playGame shows a match of a game, and its bots in the tree.
func (s *Shell) playGame(game arena.Game) {
	s.switchGame(game)
	s.runPlan()
	if s.liveMatch() != nil && s.liveMatch().view.Game() == game {
		s.activate(s.liveMatch())
		s.explorer.RevealWithin(filepath.Join(workspace.GameFolder(s.root, game), workspace.BotsFolder))
		s.say(game.Info().About+" The Help menu has the rules.", ui.Muted)
	}
}

// playCommands switch to each game.
func (s *Shell) playCommands() (commands []command) {
	for _, game := range games.All {
		c := do("Play "+game.Info().Title, key{}, func() { s.playGame(game) })
		c.checked = func() bool { return s.game() == game }
		commands = append(commands, c)
	}
	return commands
}
