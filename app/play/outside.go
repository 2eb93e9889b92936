package play

import (
	"slices"
	"strings"

	"grimoire/app/views/setupview"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/editor/ui"
)

// Outside is how a set-up page lists and edits the outside bots.
func (ps *Plans) Outside() setupview.Outside {
	return setupview.Outside{List: ps.project.Prefs.OutsideBots, Edit: ps.editOutsideBots}
}

// KeepListed returns some bots, less the outside ones that are not in the user's list.
func (ps *Plans) KeepListed(bots []string) []string {
	return slices.DeleteFunc(slices.Clone(bots), func(bot string) bool {
		return botcode.IsAddress(bot) && !slices.Contains(ps.project.Prefs.OutsideBots(), bot)
	})
}

func (ps *Plans) keepListedBots() {
	ps.each(func(plan *workspace.Plan) { plan.Bots = ps.KeepListed(plan.Bots) })
}

func (ps *Plans) setOutsideBots(addresses []string) error {
	if err := ps.project.Prefs.SetOutsideBots(addresses); err != nil {
		return err
	}
	ps.OutsideChanged.Send()
	ps.Changed.Send()
	return nil
}

func (ps *Plans) editOutsideBots() {
	listed := ps.project.Prefs.OutsideBots
	list := ui.NewList(func() int { return len(listed()) }, func(row int, cells *ui.Cells) {
		cells.Icon(cells.TakeRight(1.3), ui.Close, ui.Muted)
		cells.Write(botcode.Address(listed()[row]).Name(), ui.Style{})
		cells.Write(listed()[row], ui.Style{Ink: ui.Muted, Size: -1})
	})
	list.Empty = "There are none yet."
	list.Tip = func(row int) string { return listed()[row] }
	list.OnActivate = func(row int, x float32) {
		if x < 0 || x > list.Size().Width-2*ui.Em() {
			ps.project.Status.ShowError(ps.setOutsideBots(slices.Delete(slices.Clone(listed()), row, row+1)))
			list.Refresh()
		}
	}
	ui.Prompt{
		Title: "Outside bots", Confirm: "Add", Hint: "exec:python3 /full/path/bot.py, or ws://127.0.0.1:8765",
		Extra: ui.Column(8,
			ui.NewParagraph("Bots that are programs of their own. A command runs with all your rights, so add only "+
				"what you trust. This list is yours: no workspace can change it.", ui.Style{Ink: ui.Muted}),
			ui.AtLeast(0, 5*list.RowHeight, list)),
		Accept: func(text string) error {
			text = strings.TrimSpace(text)
			if err := botcode.Address(text).Check(); err != nil {
				return err
			}
			return ps.addOutsideBot(botcode.Address(text))
		},
	}.Show(ps.project.Canvas)
}
