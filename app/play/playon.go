package play

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"grimoire/app/views/matchview"
	"grimoire/app/views/playonview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// PlayFrom makes a replay or situation the working match, until the user chooses another.
func (ms *Matches) PlayFrom(game arena.Game, origin *workspace.Origin) {
	ms.Plans.SwitchGame(game)
	ms.Plans.Update(func(plan *workspace.Plan) { plan.From = origin })
	ms.SaveAndPlay()
}

// playUsualMatch goes back to the bots and map of the set-up page.
func (ms *Matches) playUsualMatch() { ms.PlayFrom(ms.Plans.Game(), nil) }

// PresentBot is the first file of the workspace's bot that played a seat of a match, as that bot is now, or "".
func (ms *Matches) PresentBot(m *Match, seat int) string {
	played := m.View.Match().Setup.Bots[seat]
	if workspace.IsRivalCopy(played.Folder) || played.Outside {
		return ""
	}
	if played.Folder != "" {
		return filepath.Join(played.Folder, played.Entry)
	}
	for _, entry := range ms.project.Tree().BotsFor(m.View.Game()) {
		if seat < len(m.BotOrigins) && m.BotOrigins[seat] != "" {
			if workspace.Within(m.BotOrigins[seat], entry) {
				return entry
			}
		} else if botcode.NameOf(entry) == played.Name {
			return entry
		}
	}
	return ""
}

// OwnSeat guesses which seat of a match is the user's: the one played on with, or selected, or that of the bot which
// they last worked on, or else the first whose bot is in the workspace.
func (ms *Matches) OwnSeat(m *Match) int {
	if w := SourceOf[*working](m); w != nil && w.old != nil {
		return w.seat()
	}
	if seat, isSelected := m.View.SelectedSeat(); isSelected {
		return seat
	}
	var bots []string
	for seat := range m.View.Match().Setup.Bots {
		bots = append(bots, ms.PresentBot(m, seat))
	}
	if seat := slices.Index(bots, ms.lastBot); seat >= 0 && ms.lastBot != "" {
		return seat
	}
	return max(slices.IndexFunc(bots, func(bot string) bool { return bot != "" }), 0)
}

// Courses gives a finished match's record. If it plays on from another, old is that one's, whichever is on show.
func (m *Match) Courses() (now, old *arena.Record) {
	if w := SourceOf[*working](m); w != nil && w.canFlip() {
		return m.lastRun.Record, w.old.Record
	}
	return m.View.Record(), nil
}

func (ms *Matches) canPlayOn() bool {
	m := ms.Shown()
	return m != nil && m.View.Record() != nil && m.Scratch() == nil
}

// askToPlayOn offers to play the match on show with one of the user's bots in a seat.
func (ms *Matches) askToPlayOn() {
	m := ms.Shown()
	game, played := m.View.Game(), m.View.Match()
	if err := played.Record.CanPlayOn(game); err != nil {
		ms.project.Status.ShowError(err)
		return
	}
	bots := ms.project.Tree().BotsFor(game)
	if len(bots) == 0 {
		ms.project.Status.Show("This workspace has no bot for "+game.Info().Title+". File › New bot makes one.",
			ui.Caution)
		return
	}
	m.View.Pause()
	question := playonview.Question{Seat: ms.OwnSeat(m), Tick: m.View.Tick()}
	if question.Tick == played.Timeline.Ticks() || question.Tick <= played.Setup.FirstTick() {
		question.Tick = 0
	}
	for _, entry := range bots {
		question.Bots = append(question.Bots, botcode.NameOf(entry))
	}
	usual := slices.Index(bots, cmp.Or(ms.Plans.For(game).Bots...))
	for seat, name := range played.Names() {
		present := slices.Index(bots, ms.PresentBot(m, seat))
		if present < 0 {
			present = max(usual, 0)
		}
		question.Seats = append(question.Seats, playonview.Seat{
			Name: name, Bot: present, IsOut: m.View.Scene().Seats[seat].Place > 0,
		})
	}
	question.Ask(ms.project.Canvas, func(seat, bot, tick int) {
		origin := workspace.Origin{
			File: m.Tab().Title, Record: played.Record, At: tick, With: map[int]string{seat: bots[bot]},
		}
		if w := SourceOf[*working](m); w != nil && w.old != nil {
			origin.File = w.Plan.From.File
		}
		ms.playOn(game, played, &origin)
	})
}

// playOn makes a finished match the working one, and keeps it to flip back to.
func (ms *Matches) playOn(game arena.Game, old *matchview.Match, origin *workspace.Origin) {
	if _, _, err := origin.Setup(); err != nil {
		ms.project.Status.ShowError(err)
		return
	}
	ms.oldCourse = old
	for _, bot := range origin.With {
		ms.lastBot = bot
	}
	ms.PlayFrom(game, origin)
}

// beginPlayingOn shows the old course at the tick from which the bots play, until the new one gets that far.
func (w *working) beginPlayingOn(old *matchview.Match) {
	view := w.Match.View
	w.old = old
	w.Match.lastRun = old
	view.Pause()
	view.Show(old)
	view.Seek(0)
	if leader := view.Scene().Leader(view.Game().Info(), w.seat()); leader != nil {
		view.Select(leader.ID)
	}
}

// seat is the one that the user's code has taken.
func (w *working) seat() (seat int) {
	for seat = range w.Plan.From.With {
		break
	}
	return seat
}

// shownWithOldCourse is the working match if it is in view and has two courses. Otherwise it is nil.
func (ms *Matches) shownWithOldCourse() *working {
	if w := SourceOf[*working](ms.Shown()); w != nil && w.canFlip() {
		return w
	}
	return nil
}

func (w *working) showsOld() bool { return w.old != nil && w.Match.View.Match() == w.old }

func (w *working) canFlip() bool {
	return w.old != nil && w.Match.lastRun != w.old && w.Match.lastRun != nil && !w.Match.View.Running()
}

// show flips to the old course or the new one, at the same tick.
func (w *working) show(old bool) {
	if !w.canFlip() {
		return
	}
	m := w.Match
	shown, other := m.lastRun, w.old
	if old {
		shown, other = other, shown
	}
	w.matches.Debugger.Stop()
	m.View.Show(shown)
	m.View.MarkDifference(other.Timeline)
	w.matches.Changed.Send()
}

func (w *working) newBar() *playonview.Bar {
	startAt := func(tick int) {
		origin := *w.Plan.From
		origin.At = min(tick, origin.Record.Result.Ticks)
		w.matches.playOn(w.Match.View.Game(), w.old, &origin)
	}
	return playonview.NewBar(playonview.Host{
		Show: w.show, StartAt: startAt, Tick: w.Match.View.Tick, Leave: w.matches.playUsualMatch,
	})
}

// Refresh implements Source.
func (w *working) Refresh() {
	ui.SetVisible(w.bar.Content, w.old != nil)
	ui.SetVisible(w.situationBar, w.situationFile() != "")
	if w.old == nil {
		return
	}
	state := playonview.State{From: w.Plan.From.At, ShowsOld: w.showsOld(), CanFlip: w.canFlip(), Outcome: "Running…"}
	if state.CanFlip {
		was, is := w.old.Record.Result.Seats[w.seat()], w.Match.lastRun.Record.Result.Seats[w.seat()]
		state.Outcome = DescribeChange(was, is)
		state.Gain = cmp.Compare(is.Points, was.Points)
		if w.Match.lastRun.Record.Result.Hash == w.old.Record.Result.Hash {
			state.Outcome = fmt.Sprintf("No change yet: %s, %s", wording.Ordinal(is.Place),
				wording.Count(is.Points, "point"))
		}
	}
	w.bar.Set(state)
}

// DescribeChange sets how a seat did against how it did before.
func DescribeChange(was, is arena.SeatResult) string {
	return fmt.Sprintf("%s → %s, %d → %d points", wording.Ordinal(was.Place), wording.Ordinal(is.Place),
		was.Points, is.Points)
}
