package play

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"grimoire/app/announce"
	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/app/views/designer"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/assets"
)

// FirstSeed gives the sample bots a match that shows what the game has.
const FirstSeed = 263

// Plans holds the bots, map, seed and settings that Run plays, and those that each other game was left with.
type Plans struct {
	// Changed says that the current plan was changed by something other than the set-up page.
	Changed announce.Signal
	// OutsideChanged says that the list of outside bots is different. Whoever holds bots applies KeepListed to them.
	OutsideChanged announce.Signal
	// Mine is which bot of each game is the user's own.
	Mine *MyBots

	project *project.Project
	tabs    *documents.Tabs
	current workspace.Plan
	// others is by the name of the game.
	others map[string]workspace.Plan
	// revision counts the times that the game or the settings were replaced, which the set-up page cannot follow.
	revision int
}

// NewPlans starts with the workspace's own bots, in the default game.
func NewPlans(p *project.Project, tabs *documents.Tabs) *Plans {
	ps := &Plans{project: p, tabs: tabs, others: map[string]workspace.Plan{}}
	ps.Mine = newMyBots(p, ps)
	ps.current = ps.First(games.All.Default())
	p.Moved.Listen(func(move project.Move) { ps.each(func(plan *workspace.Plan) { plan.Moved(move.From, move.To) }) })
	p.Deleted.Listen(func(path string) { ps.each(func(plan *workspace.Plan) { plan.Forget(path) }) })
	p.Moved.Listen(func(move project.Move) { ps.unlistScriptsIn(move.From) })
	p.Deleted.Listen(ps.unlistScriptsIn)
	ps.OutsideChanged.Listen(ps.keepListedBots)
	return ps
}

func (ps *Plans) each(change func(*workspace.Plan)) {
	change(&ps.current)
	for game, plan := range ps.others {
		change(&plan)
		ps.others[game] = plan
	}
}

// Current is a copy of the plan that Run plays.
func (ps *Plans) Current() workspace.Plan { return ps.current.Clone() }

// Update changes the plan that Run plays, within its game. That ends any playing on from another match.
func (ps *Plans) Update(change func(*workspace.Plan)) {
	settings := slices.Clone(ps.current.Set)
	ps.current.From = nil
	change(&ps.current)
	if !slices.Equal(settings, ps.current.Set) {
		ps.revision++
	}
	ps.Changed.Send()
}

// Others is a copy of the other games' plans, by name.
func (ps *Plans) Others() map[string]workspace.Plan { return maps.Clone(ps.others) }

// Restore takes the plans of a stored session, less any outside bot that is not in the user's list.
func (ps *Plans) Restore(current workspace.Plan, others map[string]workspace.Plan) {
	ps.current = current
	ps.revision++
	maps.Copy(ps.others, others)
	ps.keepListedBots()
	ps.Changed.Send()
}

// For is the plan of a game, whichever game Run plays now. A game that has not been played has no bots in it.
func (ps *Plans) For(game arena.Game) workspace.Plan {
	if game == ps.Game() {
		return ps.Current()
	}
	if plan, found := ps.others[game.Info().Name]; found {
		return plan
	}
	return workspace.Plan{Set: slices.Clone(game.Info().EqualMeans)}
}

// GameNamed is the default game for a name that is empty or unknown.
func GameNamed(name string) arena.Game {
	game, _ := games.All.Find(name)
	return cmp.Or(game, games.All.Default())
}

// Game is the game that Run plays.
func (ps *Plans) Game() arena.Game { return GameNamed(ps.current.Game) }

// First is the plan that a game starts with: the workspace's bots, and bundled ones if there are too few.
func (ps *Plans) First(game arena.Game) workspace.Plan {
	info, bots := game.Info(), ps.project.Tree().BotsFor(game)
	if len(bots) < info.MinSeats {
		bots = append(bots, assets.BotNames(info.Name)...)
	}
	return workspace.Plan{
		Game: info.Name, Bots: bots[:min(len(bots), info.MaxSeats)], Seed: FirstSeed,
		Set: slices.Clone(info.EqualMeans),
	}
}

// SwitchGame sets the current plan aside, and takes up the one that another game was left with.
func (ps *Plans) SwitchGame(game arena.Game) {
	if game == ps.Game() {
		return
	}
	ps.others[ps.Game().Info().Name] = ps.current
	plan, found := ps.others[game.Info().Name]
	delete(ps.others, game.Info().Name)
	if !found {
		plan = ps.First(game)
	}
	ps.current = plan
	ps.revision++
	ps.Changed.Send()
}

// SeatFirst gives a bot the first seat, and makes it the user's own.
func (ps *Plans) SeatFirst(entry string) {
	info := ps.Game().Info()
	ps.Mine.Choose(ps.Game(), entry)
	ps.Update(func(plan *workspace.Plan) {
		if len(plan.Bots) == 0 {
			plan.Bots = []string{info.Starter}
		}
		plan.Bots = slices.Insert(plan.Bots, 0, entry)
		if len(plan.Bots) > info.MaxSeats || plan.Map != "" {
			plan.Bots = slices.Delete(plan.Bots, 1, 2) // there may be no seat to spare
		}
	})
}

// GameOf is the game that a file is for: that of the plan if it uses the file, or else that of the file's folder.
func (ps *Plans) GameOf(path string) arena.Game {
	if ps.project.TeamOf(path) != "" {
		return designer.Game()
	}
	if game := workspace.GameOf(path); game != games.All.Default() || !ps.current.Uses(path) {
		return game
	}
	return ps.Game()
}

// ActiveGame is that of the document in front, or else the plan's.
func (ps *Plans) ActiveGame() arena.Game {
	switch d := ps.tabs.Active().(type) {
	case documents.WithGame:
		return d.Game()
	case documents.FileDocument:
		if bot := ps.ActiveBot(); bot != "" && !slices.Contains(ps.current.Bots, ps.nameOf(bot)) {
			return ps.GameOf(bot)
		}
	}
	return ps.Game()
}

// ActiveBot is the first file of the bot whose code or design is in front, or which is selected there, or "".
func (ps *Plans) ActiveBot() string {
	switch d := ps.tabs.Active().(type) {
	case *Match:
		if d.View.Match() == nil || d.View.Selected() == nil {
			return ""
		}
		return d.View.Match().Setup.Bots[d.View.Selected().Seat].FirstFile()
	case *documents.Code:
		if d.IsLua() || d.IsMinion() || d.IsMinionLua() {
			return cmp.Or(ps.ownerOf(d.Path()), ps.scriptOwning(d.Path()))
		}
		if botcode.IsScript(d.Path()) {
			return ps.scriptOwning(d.Path())
		}
	case documents.FileDocument:
		if workspace.KindOf(d.Path()) == workspace.Team {
			return d.Path()
		}
	}
	return ""
}

// ownerOf is the first file of the bot that a file of code belongs to, or "".
func (ps *Plans) ownerOf(path string) string {
	if slices.Contains(ps.project.Bots(), path) {
		return path
	}
	// The bots of the match come first, since lone files may share a minion.
	for _, entry := range slices.Concat(ps.current.Bots, ps.project.Bots()) {
		folder := filepath.Dir(entry)
		leads := botcode.LeadsFolder(filepath.Base(entry)) && workspace.Within(folder, path)
		if filepath.IsAbs(entry) && (folder == filepath.Dir(path) || leads) {
			return entry
		}
	}
	return ""
}

// followActiveGame switches to the game in front, with the bot or map in front in its plan.
func (ps *Plans) followActiveGame() {
	game, bot := ps.ActiveGame(), ps.ActiveBot()
	if game == ps.Game() {
		return
	}
	ps.SwitchGame(game)
	if path := ps.tabs.Active().Path(); bot == "" && workspace.KindOf(path) != workspace.Situation { // so it is a map
		ps.Update(func(plan *workspace.Plan) { plan.Map = path })
	} else if name := ps.nameOf(bot); name != "" && !slices.Contains(ps.current.Bots, name) {
		ps.SeatFirst(name)
	}
}
