package tests

import (
	"context"
	"fmt"
	"path/filepath"

	"grimoire/app/preferences"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/bottest"
	"grimoire/arena/event"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

const keepTitle = "Keep this as a test"

func (ts *Tests) canKeep() bool {
	m := ts.matches.Shown()
	return m != nil && m.View.Record() != nil && !m.View.Running() && m.Scratch() == nil &&
		m.View.Game().Abilities().Situations != nil
}

// askToKeep finds a test for the match on show, and then asks for its name.
func (ts *Tests) askToKeep() {
	m, status, pool := ts.matches.Shown(), ts.project.Status, ts.project.Pool
	m.View.Pause()
	moment := bottest.Moment{Game: m.View.Game(), Seat: ts.matches.OwnSeat(m), Tick: m.View.Tick()}
	moment.Record, moment.Old = m.Courses()
	entry := ts.matches.PresentBot(m, moment.Seat)
	if played := moment.Record.Setup.Bots[moment.Seat]; played.Folder != "" && !played.Outside {
		entry = filepath.Join(played.Folder, played.Entry) // the old course may be the one on show
	}
	if !workspace.Within(ts.project.Root, entry) {
		status.ShowImportant(fmt.Sprintf("%s is not a bot of this workspace. Select yours, or run this match with "+
			"your code.", m.View.Match().Names()[moment.Seat]), ui.Caution)
		return
	}
	play := func(ctx context.Context, setup arena.Setup, progress func(int, []event.Chunk)) error {
		_, err := pool.Play(ctx, moment.Game, setup, progress)
		return err
	}
	status.Show("Trying the situation…", ui.Muted)
	project.Start(ts.keeping, func(ctx context.Context) (_ *bottest.Proposal, err error) {
		if moment.Bot, err = botcode.Open(moment.Game.Info().Name, entry); err != nil {
			return nil, err
		}
		return bottest.Propose(ctx, play, moment)
	}, func(proposal *bottest.Proposal, err error) {
		status.Clear()
		if err != nil {
			ts.project.ErrorDialog("Could not keep this as a test", err)
			return
		}
		ts.askForName(proposal, entry)
	})
}

func (ts *Tests) askForName(proposal *bottest.Proposal, entry string) {
	root := ts.project.Root
	folder := workspace.TestsOf(root, proposal.Situation.Game)
	icon, ink, outlook := outlookOf(proposal)
	ui.Prompt{
		Title: keepTitle, Confirm: "Keep", Hint: "What the bot should do", Text: proposal.Name(),
		Extra: ui.Column(8,
			ui.NewParagraph(proposal.Sentence(), ui.Style{}),
			ui.Row(6, ui.Glyph(icon, ink), ui.Grow(ui.NewParagraph(outlook, ui.Style{Ink: ink}))),
			ui.NewParagraph(ts.project.GoesIn(folder), ui.Style{Ink: ui.Muted})),
		Accept: func(name string) error {
			file, err := workspace.KeepTest(root, name, proposal, entry)
			if err != nil {
				return err
			}
			ts.project.Rescan()
			ts.files.OpenCode(source.Place{File: file})
			ts.project.RevealPane.Send(preferences.TestsPane)
			ts.kept = file
			ts.filesWritten([]string{file})
			return nil
		},
	}.Show(ts.project.Canvas)
}

// outlookOf says how a proposed test goes.
func outlookOf(p *bottest.Proposal) (ui.Icon, ui.Ink, string) {
	switch {
	case !p.Passes:
		return ui.Error, ui.Caution, "It fails now, and will pass once the bot is fixed."
	case p.CatchesOld:
		return ui.Check, ui.Good, "It passes now, and fails with the old code."
	case p.Survival:
		return ui.Warning, ui.Caution, "It passes, but so does the code that died: in a situation, bots start with " +
			"nothing remembered."
	default:
		return ui.Check, ui.Good, "It passes now."
	}
}
