package shell

import (
	"fmt"
	"path/filepath"
	"slices"

	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/tournament"
	"grimoire/editor/ui"
)

// The commands that also appear under the versions button.
const (
	commandKeep    = "Keep this version"
	commandCompare = "Compare with kept version"
)

// currentBot is the first file of the bot whose code is in front, or which is selected in the live match, or "".
func (s *Shell) currentBot() string {
	if match, isMatch := s.active.(*matchDocument); isMatch && match.view.Match() != nil &&
		match.view.Selected() != nil {
		if bot := match.view.Match().Setup.Bots[match.view.Selected().Seat]; bot.Folder != "" {
			return filepath.Join(bot.Folder, bot.Entry)
		}
	}
	if d := s.activeTeam(); d != nil {
		return d.path()
	}
	code := s.activeCode()
	if code == nil || !code.isLua() && !code.isMinion() {
		return ""
	}
	if slices.Contains(s.bots, code.path()) {
		return code.path()
	}
	// The bots of the match come first, since lone files may share a minion.
	candidates := slices.Concat(s.plan.Bots, s.bots)
	owns := func(entry string) bool {
		folder := filepath.Dir(entry)
		return filepath.IsAbs(entry) && (folder == filepath.Dir(code.path()) ||
			botcode.LeadsFolder(filepath.Base(entry)) && workspace.Within(folder, code.path()))
	}
	if i := slices.IndexFunc(candidates, owns); i >= 0 {
		return candidates[i]
	}
	return ""
}

// saveBot saves the files of the current bot, and then hands it on.
func (s *Shell) saveBot(then func(entry string)) {
	entry := s.currentBot()
	s.saveEach(slices.DeleteFunc(s.files(), func(d fileDocument) bool {
		return !workspace.Plan{Bots: []string{entry}}.Uses(d.path())
	}), func() { then(entry) })
}

func (s *Shell) homeOf(entry string) string { return workspace.GameFolder(s.root, s.gameOf(entry)) }

func (s *Shell) keepVersion() {
	s.saveBot(func(entry string) {
		if workspace.IsKept(s.homeOf(entry), entry) {
			s.insist(fmt.Sprintf("This version is kept already, as %s.", workspace.Kept(s.homeOf(entry), entry)),
				ui.Muted)
			return
		}
		if err := workspace.CheckInside(s.root, s.homeOf(entry)); err != nil {
			s.fail("Could not keep this version", err)
			return
		}
		folder, err := workspace.Keep(s.homeOf(entry), entry)
		if err != nil {
			s.fail("Could not keep this version", err)
			return
		}
		s.rescan()
		s.insist(fmt.Sprintf("Kept as %s. Change the bot, and then compare it (Ctrl+Shift+R).", folder), ui.Good)
	})
}

// compareWithKept plays the two among the rest of the match's bots, on its map and with its settings.
func (s *Shell) compareWithKept() {
	s.saveBot(func(entry string) {
		name, kept := botcode.NameOf(entry), workspace.Kept(s.homeOf(entry), entry)
		switch {
		case kept == "":
			ui.Ask(s.window.Canvas(), "No version of "+name+" has been kept",
				"Keep this one, change the bot, and then compare the two.",
				ui.Cancel, ui.Choice{Text: commandKeep, Do: s.keepVersion})
			return
		case workspace.IsKept(s.homeOf(entry), entry):
			s.insist(fmt.Sprintf("%s has not changed since it was kept.", name), ui.Caution)
			return
		}
		s.switchGame(s.gameOf(entry))
		field := slices.DeleteFunc(slices.Clone(s.plan.Bots), func(bot string) bool {
			return bot == entry || bot == filepath.Dir(entry)
		})
		plan := tournament.Plan{
			Game: s.plan.Game, Format: tournament.Comparison, Bots: slices.Concat([]string{kept, entry}, field),
			Set: s.plan.Set, Seats: min(max(len(s.plan.Bots), 2), 2+len(field)),
		}
		if s.plan.Map != "" {
			plan.Maps = []string{s.plan.Map}
		}
		s.begin("compare-"+name, plan, func() {})
	})
}
