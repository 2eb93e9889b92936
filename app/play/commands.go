package play

import (
	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/views/matchview"
	"grimoire/arena/games"
	"grimoire/editor/ui"
)

// RunCommands are the first groups of the Run menu.
func (ms *Matches) RunCommands() []commands.Group {
	var choices commands.Group
	for _, game := range games.All {
		choice := commands.New("Switch to "+game.Info().Title, commands.NoKey, func() { ms.PlayGame(game) })
		choices = append(choices, choice.Checked(func() bool { return ms.Plans.Game() == game }))
	}
	busy := func() bool { return ms.project.Jobs.Busy() || ms.current != nil && ms.current.View.Running() }
	return []commands.Group{{
		commands.New("Run the match", commands.Plain(fyne.KeyF5), ms.Run).
			When(func() bool { return !ms.Debugger.Active() }),
		commands.New("Run with a new seed", commands.Ctrl(fyne.KeyR), ms.runWithNewSeed),
		ms.PlayOnCommand(),
		commands.New("Set up the match", commands.Ctrl(fyne.KeyM), ms.ShowSetup),
		commands.New("Outside bots…", commands.NoKey, ms.Plans.editOutsideBots),
		commands.Toggle("Stop the clock for outside bots", commands.NoKey, &ms.stopsClock, ms.tellOfClock),
		commands.New("Cancel", commands.NoKey, ms.Cancel).When(busy),
	}, choices}
}

// PlayOnCommand makes the match on show the working match, with one of the user's bots in a seat.
func (ms *Matches) PlayOnCommand() commands.Command {
	return commands.New("Run this match with my code…", commands.CtrlShift(fyne.KeyM), ms.askToPlayOn).
		When(ms.canPlayOn)
}

// PaintCommand takes the map of the match in view to the painter.
func (ms *Matches) PaintCommand() commands.Command {
	return commands.On(ms.Shown)("Paint a copy of the match's map…", commands.NoKey, func(m *Match) {
		ms.paintCopy(m.fileName(), m.View.Game(), m.View.Record().Setup.Map)
	}).When(ms.canExport)
}

// WatchCommands are the groups of the Watch menu.
func (ms *Matches) WatchCommands() []commands.Group {
	type view = matchview.View
	watch, key, prefs := commands.On(ms.ShownView), commands.Plain, ms.project.Prefs
	return []commands.Group{{
		watch("Play or pause", key(fyne.KeySpace), (*view).TogglePlay),
		watch("Forward a tick", key(fyne.KeyRight), (*view).Step),
		watch("Back a tick", key(fyne.KeyLeft), (*view).StepBack),
		watch("To the start", key(fyne.KeyHome), func(v *view) { v.Seek(0) }),
		watch("To the end", key(fyne.KeyEnd), (*view).SeekEnd),
		watch("Faster", key(fyne.KeyUp), func(v *view) { v.ChangeSpeed(1) }),
		watch("Slower", key(fyne.KeyDown), func(v *view) { v.ChangeSpeed(-1) }),
	}, {
		watch("To the first difference", key(fyne.KeyD), func(v *view) { v.Seek(v.Difference()) }).
			When(func() bool { return ms.ShownView().Difference() >= 0 }),
		commands.On(ms.shownWithOldCourse)("Flip to the other course", key(fyne.KeyO), func(w *working) {
			w.show(!w.showsOld())
		}),
		watch("To the next fault", key(fyne.KeyF), (*view).NextFault).
			When(func() bool { return ms.ShownView().Log.Faults() > 0 }),
		watch("Chart life or score", key(fyne.KeyC), func(v *view) { ms.project.Status.Show(v.NextChart(), ui.Muted) }),
		commands.Toggle("Pause on faults", commands.NoKey, &prefs.PauseOnFaults, prefs.Changed.Send),
	}, {
		watch("Select the next entity", key(fyne.KeyN), func(v *view) { v.SelectNext(1) }),
		watch("Select the previous entity", commands.Shift(fyne.KeyN), func(v *view) { v.SelectNext(-1) }),
		watch("Toggle the selected bot's view", key(fyne.KeyV), (*view).ToggleSight),
		watch("Toggle the selected bot's marks", key(fyne.KeyM), (*view).ToggleMarks).
			When(func() bool { return ms.ShownView().Selected() != nil }),
		watch("Follow the selected entity", key(fyne.KeyL), (*view).ToggleFollow).
			Checked(func() bool { return ms.ShownView() != nil && ms.ShownView().Board.Follows() }),
		watch("Make the selected bot mine", commands.NoKey, func(*view) { ms.chooseSelectedAsMine() }).
			When(func() bool { return ms.ShownView().Selected() != nil }),
	}}
}
