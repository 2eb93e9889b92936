package play

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/arena/situation"
	"grimoire/editor/ui"
)

// PlaySituation saves a situation's document, and makes it the working match, unless it cannot be played.
func (ms *Matches) PlaySituation(d documents.FileDocument) {
	ms.files.Save(d, func() {
		opened, err := situation.Load(games.All, d.Path())
		if opened == nil {
			ms.project.Status.ShowError(err)
			return
		}
		origin := &workspace.Origin{File: d.Path()}
		ms.files.SaveIf(workspace.Plan{From: origin}.Uses, func() { // a bot's unsaved text may mend it
			if _, _, err := origin.Setup(); err != nil {
				ms.project.Status.ShowError(err)
			} else {
				ms.PlayFrom(opened.Game, origin)
			}
		})
	})
}

// situationFile is the situation that the working match is played from, or "".
func (w *working) situationFile() string {
	if from := w.Plan.From; from != nil && from.IsSituation() {
		return from.File
	}
	return ""
}

// newSituationBar leads from a situation's match back to the painter.
func (w *working) newSituationBar() fyne.CanvasObject {
	edit := ui.NewButton(ui.Pawn, "Edit the situation", ui.Solid, func() { w.matches.files.Open(w.situationFile()) })
	note := ui.NewLine("It plays again when you save it, or its bots.", ui.Style{Ink: ui.Muted, Size: -1})
	leave := ui.NewTool(ui.Close, "Go back to the match of the set-up page", w.matches.playUsualMatch)
	bar := ui.Column(0, ui.On(ui.Panel, ui.Pad(8, 5, ui.Row(10, edit, ui.Grow(note), leave))), ui.Rule())
	bar.Hide()
	return bar
}

// SaveTickCommand saves the tick on show as a situation, and opens that.
func (ms *Matches) SaveTickCommand() commands.Command {
	return commands.New("Save this tick as a situation…", commands.NoKey, ms.saveTick).When(ms.canCapture)
}

// canCapture reports whether the match on show is one that capture can take a tick of.
func (ms *Matches) canCapture() bool {
	return ms.canPlayOn() && ms.ShownView().Game().Abilities().Situations != nil
}

// capture pauses the match on show, works out the situation at its tick in the background, and then proceeds.
// Its seats have no bots yet. At the end of the match it takes the last tick that was played.
func (ms *Matches) capture(proceed func(*Match, *situation.Situation)) {
	if !ms.canCapture() { // it has begun to play again since the command was offered
		ms.project.Status.Show("The match is still being played. Try again in a moment.", ui.Caution)
		return
	}
	m := ms.Shown()
	m.View.Pause()
	game, record := m.View.Game(), m.View.Record()
	tick := max(min(m.View.Tick(), m.View.Match().Timeline.Ticks()-1), 0)
	project.Start(ms.project.Opening, func(ctx context.Context) (*situation.Situation, error) {
		return situation.Capture(ctx, game, record, tick)
	}, func(s *situation.Situation, err error) {
		if err != nil {
			ms.project.ErrorDialog("Could not make a situation of this tick", err)
		} else if m.View.Record() == record {
			proceed(m, s)
		}
	})
}

// ownBots gives the user's seat of a match its bot as that is now, for workspace.SaveSituation.
func (ms *Matches) ownBots(m *Match) map[int]string {
	seat := ms.OwnSeat(m)
	if entry := ms.PresentBot(m, seat); entry != "" && !m.View.Match().Setup.Bots[seat].Idle {
		return map[int]string{seat: entry}
	}
	return nil
}

func (ms *Matches) saveTick() {
	ms.capture(func(m *Match, s *situation.Situation) {
		root, played, own := ms.project.Root, m.View.Record().Setup, ms.ownBots(m)
		folder := workspace.SituationsOf(root, s.Game)
		var caution fyne.CanvasObject
		if seat := ms.OwnSeat(m); m.View.Scene().Seats[seat].Place > 0 && m.View.Tick() == s.Position.Tick {
			caution = ui.NewParagraph(
				m.View.Match().Names()[seat]+" is already out by this tick, and will not play in it.",
				ui.Style{Ink: ui.Caution})
		}
		ui.Prompt{
			Title: fmt.Sprintf("Save tick %d as a situation", s.Position.Tick), Confirm: "Save",
			Text: fmt.Sprintf("%s-tick-%d", m.fileName(), s.Position.Tick),
			Message: "It holds the whole board, but not what the bots' Lua remembers: they start afresh. " +
				ms.project.GoesIn(folder),
			Extra: caution,
			Accept: func(name string) error {
				path, err := workspace.NewPath(folder, workspace.WithExtension(name, situation.Extension))
				if err == nil {
					err = workspace.SaveSituation(root, path, s.Clone(), &played, own)
				}
				ms.project.Rescan()
				if err == nil {
					ms.project.RevealPath.Send(path)
					ms.files.Open(path)
				}
				return err
			},
		}.Show(ms.project.Canvas)
	})
}
