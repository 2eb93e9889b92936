package play

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"grimoire/app/announce"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
)

// A MyBot is the user's own bot in one game. The names of its fields are the keys of a stored file.
type MyBot struct {
	// Bot is its first file, or else only its name.
	Bot string
	// IsChosen is false for a guess, which the first bot whose code is saved replaces.
	IsChosen bool
}

// MyBots knows which bot of each game is the user's own, and so has the first colour and the star in every view.
type MyBots struct {
	// Changed says that another bot is now the user's own.
	Changed announce.Signal

	plans  *Plans
	byGame map[string]MyBot
}

func newMyBots(p *project.Project, plans *Plans) *MyBots {
	mine := &MyBots{plans: plans, byGame: map[string]MyBot{}}
	p.Moved.Listen(func(move project.Move) {
		for game, own := range mine.byGame {
			own.Bot = move.Apply(own.Bot)
			mine.byGame[game] = own
		}
	})
	p.Deleted.Listen(func(path string) {
		maps.DeleteFunc(mine.byGame, func(_ string, own MyBot) bool { return workspace.Within(path, own.Bot) })
	})
	return mine
}

// All is a copy of each game's, by its name. Restore takes that back.
func (mine *MyBots) All() map[string]MyBot { return maps.Clone(mine.byGame) }

// Restore takes those of a stored session.
func (mine *MyBots) Restore(byGame map[string]MyBot) { maps.Copy(mine.byGame, byGame) }

// In returns the first file, or the name, of the user's bot in a game, or "". The first guess is the bot in the first
// seat, and it holds when that bot moves to another.
func (mine *MyBots) In(game arena.Game) string {
	own, found := mine.byGame[game.Info().Name]
	if found {
		return own.Bot
	}
	bots := mine.plans.For(game).Bots
	if len(bots) == 0 {
		bots = mine.plans.First(game).Bots
	}
	if len(bots) == 0 || mine.isLesson(bots[0]) || botcode.IsAddress(bots[0]) {
		return ""
	}
	mine.byGame[game.Info().Name] = MyBot{Bot: bots[0]}
	return bots[0]
}

// NameIn is the name of the bot that In returns, or "".
func (mine *MyBots) NameIn(game arena.Game) string {
	bot := mine.In(game)
	if filepath.IsAbs(bot) {
		return botcode.NameOf(bot)
	}
	return bot
}

// Choose makes a bot the user's own, by its first file or its name.
func (mine *MyBots) Choose(game arena.Game, bot string) {
	mine.byGame[game.Info().Name] = MyBot{Bot: cmp.Or(botcode.Address(bot).Script(), bot), IsChosen: true}
	mine.Changed.Send()
}

// noteSave takes the first bot whose code the user saves for the user's own.
func (mine *MyBots) noteSave(bot string) {
	if game := mine.plans.GameOf(bot); !mine.byGame[game.Info().Name].IsChosen && !mine.isLesson(bot) {
		mine.Choose(game, bot)
	}
}

func (mine *MyBots) isLesson(bot string) bool {
	return workspace.Within(filepath.Join(mine.plans.project.Root, workspace.LessonsFolder), bot)
}

// SeatAmong goes by the bot's file where that is known, and otherwise by its name. It returns -1 for none.
func (mine *MyBots) SeatAmong(game arena.Game, bots []botcode.Bot) int {
	file, name := mine.In(game), mine.NameIn(game)
	if seat := slices.IndexFunc(bots, func(bot botcode.Bot) bool { return fileOf(bot) == file }); seat >= 0 {
		return seat
	}
	if seat := slices.IndexFunc(bots, func(bot botcode.Bot) bool { return mine.isLesson(fileOf(bot)) }); seat >= 0 {
		return seat
	}
	return slices.IndexFunc(bots, func(bot botcode.Bot) bool { return bot.Name == name })
}

// fileOf is a bot's first file, or its name if it was not read from one.
func fileOf(bot botcode.Bot) string { return cmp.Or(bot.FirstFile(), bot.Name) }

// mySeat is that of the user's own bot in a match, or -1.
func (ms *Matches) mySeat(m *Match, shown *matchview.Match) int {
	if m.MySeat != nil {
		return m.MySeat()
	}
	return ms.Plans.Mine.SeatAmong(m.View.Game(), shown.Setup.Bots)
}

func (ms *Matches) chooseMySeat(m *Match, seat int) {
	bot := fileOf(m.View.Match().Setup.Bots[seat])
	if seat < len(m.BotOrigins) && m.BotOrigins[seat] != "" {
		bot = m.BotOrigins[seat]
	}
	ms.Plans.Mine.Choose(m.View.Game(), bot)
}

func (ms *Matches) chooseSelectedAsMine() {
	if seat, isSelected := ms.ShownView().SelectedSeat(); isSelected {
		ms.chooseMySeat(ms.Shown(), seat)
	}
}
