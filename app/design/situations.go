package design

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/views/setupview"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/situation"
	"grimoire/mapeditor"
)

// addSituations makes files open situations in the painter.
func (ms *Maps) addSituations() {
	ms.files.AddFormat(documents.Format{
		Kind: workspace.Situation, Open: ms.openSituation, Check: func(path, text string) error {
			_, err := situation.Parse(games.All, path, text)
			return err
		},
	})
	ms.project.ChangedOnDisk.Listen(func(change workspace.Change) {
		mayBeBot := func(path string) bool { return !situation.IsFile(path) }
		for _, page := range documents.All[*mapPage](ms.tabs) {
			if page.isSituation() && slices.ContainsFunc(change.Paths, mayBeBot) {
				page.painter.Recheck()
			}
		}
	})
	ms.matches.Plans.Mine.Changed.Listen(func() {
		for _, page := range documents.All[*mapPage](ms.tabs) {
			if page.isSituation() {
				page.painter.Recolour()
			}
		}
	})
}

func (p *mapPage) isSituation() bool { return p.painter.Hand.Situation != nil }

func (ms *Maps) openSituation(path, text string) documents.FileDocument {
	if !situation.IsFile(path) {
		return nil
	}
	s, err := situation.Parse(games.All, path, text)
	if err != nil {
		return nil
	}
	return ms.newPage(path, func(page *mapPage, host mapeditor.Host) *mapeditor.Painter {
		folder := func() string { return filepath.Dir(page.Path()) }
		host.Library = mapeditor.Library{
			Folder: folder,
			Bots: func() (names []string) {
				for _, bot := range setupview.OfferedBots(ms.project.Tree(), s.Game) {
					names = append(names, nameFrom(folder(), bot))
				}
				return names
			},
			MySeat:   func(bots []botcode.Bot) int { return ms.matches.Plans.Mine.SeatAmong(s.Game, bots) },
			Programs: programsOf,
			Grounds: func(use func(*grid.Grid)) []*fyne.MenuItem {
				return setupview.Grounds(ms.project.Tree(), s.Game, use, host.Refuse)
			},
		}
		return mapeditor.NewSituation(s, host)
	})
}

// nameFrom is what a situation in some folder calls a bundled bot, or the one that a file starts.
func nameFrom(folder, bot string) string {
	if !filepath.IsAbs(bot) {
		return bot
	}
	if botcode.LeadsFolder(filepath.Base(bot)) {
		bot = filepath.Dir(bot)
	}
	relative, _ := filepath.Rel(folder, bot) // with none, the seat is nobody's
	return filepath.ToSlash(relative)
}

// programsOf lists a bot's minion programs, by their paths within its folder.
func programsOf(bot botcode.Bot) []string {
	names := slices.Sorted(maps.Keys(bot.Files)) // a bundled bot has no folder
	if bot.Folder != "" {
		names = botcode.ListCode(bot.Folder)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return workspace.KindOf(name) != workspace.Minion && workspace.KindOf(name) != workspace.MinionLua
	})
}

func (p *mapPage) loadSituation(text string) error {
	s, err := situation.Parse(games.All, p.Path(), text)
	if err != nil {
		return err
	}
	if s.Game != p.Game() {
		return fmt.Errorf("%s: it is now a situation of %s", p.Path(), s.Game.Info().Title)
	}
	if s.Text() != p.Text() {
		p.painter.Hand.Release()
		p.painter.Hand.ReplaceSituation(s)
		p.painter.Refresh()
	}
	return nil
}

// SituationCommands are the Situation submenu.
func (ms *Maps) SituationCommands() commands.Group {
	on := commands.On(func() *mapPage {
		if page := ms.active(); page != nil && page.isSituation() {
			return page
		}
		return nil
	})
	return commands.Submenu("Situation", commands.Group{
		on("Run from here", commands.Ctrl(fyne.KeyReturn), ms.play),
		on("Edit the situation as text", commands.NoKey, func(p *mapPage) { ms.files.Reopen(p.Path(), true) }),
		ms.paintText("Open the situation in the painter", workspace.Situation),
	})
}
