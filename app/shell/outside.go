package shell

import (
	"errors"
	"slices"
	"strings"

	"grimoire/app/views/setupview"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/editor/ui"
)

// outsideName is the part of the user's preferences that lists outside bots. The window knows of no others.
const outsideName = "outside-bots"

func (s *Shell) loadOutsideBots() error {
	err := workspace.Load(s.config.Store, outsideName, &s.outsideBots)
	s.outsideBots = slices.DeleteFunc(s.outsideBots, func(name string) bool {
		return botcode.Address(name).Check() != nil
	})
	return err
}

func (s *Shell) outside() setupview.Outside {
	return setupview.Outside{List: func() []string { return s.outsideBots }, Edit: s.editOutsideBots}
}

func (s *Shell) setOutsideBots(names []string) error {
	if err := workspace.Save(s.config.Store, outsideName, names); err != nil {
		return err
	}
	s.outsideBots = names
	s.unseatUnlisted()
	for _, d := range documentsOf[*tournamentDocument](s) {
		d.view.Tournament.Allow(names)
	}
	s.setTree(s.tree)
	return nil
}

// unseatUnlisted takes out of every plan the outside bots that the list does not have.
func (s *Shell) unseatUnlisted() {
	listed := func(bots []string) []string {
		return slices.DeleteFunc(slices.Clone(bots), func(bot string) bool {
			return botcode.IsAddress(bot) && !slices.Contains(s.outsideBots, bot)
		})
	}
	s.plan.Bots = listed(s.plan.Bots)
	s.contest.Bots = listed(s.contest.Bots)
	for game, plan := range s.otherPlans {
		plan.Bots = listed(plan.Bots)
		s.otherPlans[game] = plan
	}
	for _, d := range documentsOf[*matchDocument](s) {
		if d.plan != nil {
			d.plan.Bots = listed(d.plan.Bots)
		}
	}
}

func (s *Shell) editOutsideBots() {
	list := ui.NewList(func() int { return len(s.outsideBots) }, func(row int, cells *ui.Cells) {
		cells.Icon(cells.TakeRight(1.3), ui.Close, ui.Muted)
		cells.Write(botcode.Address(s.outsideBots[row]).Name(), ui.Style{})
		cells.Write(s.outsideBots[row], ui.Style{Ink: ui.Muted, Size: -1})
	})
	list.Empty, list.Tip = "There are none yet.", func(row int) string { return s.outsideBots[row] }
	list.OnActivate = func(row int, x float32) {
		if x < 0 || x > list.Size().Width-2*ui.Em() {
			s.complain(s.setOutsideBots(slices.Delete(slices.Clone(s.outsideBots), row, row+1)))
			list.Refresh()
		}
	}
	ui.Prompt{
		Title: "Outside bots", Confirm: "Add", Hint: "exec:python3 /full/path/bot.py, or ws://127.0.0.1:8765",
		Extra: ui.Column(8,
			ui.NewParagraph("Bots that are programs of their own. A command runs with all your rights, so add only "+
				"what you trust. "+
				"This list is yours: no workspace can change it.", ui.Style{Ink: ui.Muted}),
			ui.AtLeast(0, 5*list.RowHeight, list)),
		Accept: func(text string) error {
			text = strings.TrimSpace(text)
			if err := botcode.Address(text).Check(); err != nil {
				return err
			} else if slices.Contains(s.outsideBots, text) {
				return errors.New("it is in the list already")
			}
			return s.setOutsideBots(append(slices.Clone(s.outsideBots), text))
		},
	}.Show(s.window.Canvas())
}
