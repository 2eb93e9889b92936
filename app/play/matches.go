package play

import (
	"cmp"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	"grimoire/app/announce"
	"grimoire/app/documents"
	"grimoire/app/preferences"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
	"grimoire/vm"
)

// A Debugger is what Matches needs of the debugger.
type Debugger interface {
	// Active reports whether there is a session, and Stop ends it.
	Active() bool
	Stop()
	// Abandon is Stop that also gives up a session that is being prepared.
	Abandon()
	// Debug opens an entity's turn: at its start, or at its end.
	Debug(m *Match, id event.ID, tick int, atEnd bool)
	// Follow hears that a match was played or scrubbed to a tick.
	Follow(m *Match, tick int)
	// StopAtBreakpoint asks for a session at the first breakpoint, once the run under way has finished.
	// With nil, it takes that back.
	StopAtBreakpoint(m *Match)
	// RunFinished hears that a match has been played to its end.
	RunFinished(m *Match)
}

// Matches are those that are open.
type Matches struct {
	Plans *Plans
	// Debugger must be set before any match is opened.
	Debugger Debugger
	// TakeOver lets the user play a seat by hand. It must be set too.
	TakeOver func(*Match)
	// Changed says that a match has moved, run or become current.
	Changed announce.Signal
	// Edited says that the working match has been played again with other files or settings.
	Edited announce.Event[*Match]

	project *project.Project
	tabs    *documents.Tabs
	files   *documents.Files
	current *Match
	// oldCourse is the match that the user last chose to play on from.
	oldCourse *matchview.Match
	// lastBot is the first file of the bot whose code the user last saved or played on with, or "".
	lastBot string
	// stopsClock is never stored, so that no later session waits for ever on a bot that has hung.
	stopsClock bool
}

// NewMatches starts with none.
func NewMatches(p *project.Project, tabs *documents.Tabs, files *documents.Files, plans *Plans) *Matches {
	ms := &Matches{Plans: plans, project: p, tabs: tabs, files: files}
	tabs.Activated.Listen(ms.activated)
	tabs.Removed.Listen(func(d documents.Document) {
		if d == ms.current {
			ms.current = documents.First[*Match](tabs)
		}
	})
	files.OpenWith(workspace.Replay, ms.openReplay)
	p.TreeChanged.Listen(ms.updateSetup)
	plans.Changed.Listen(ms.updateSetup)
	files.Written.Listen(func(paths []string) {
		if d := documents.Active[documents.FileDocument](tabs); d != nil && slices.Contains(paths, d.Path()) {
			ms.lastBot = cmp.Or(plans.ActiveBot(), ms.lastBot)
			if bot := plans.ActiveBot(); bot != "" {
				plans.Mine.noteSave(bot)
			}
			ms.tellOfUnnamedScript()
		}
		for _, m := range documents.All[*Match](tabs) {
			if !p.Closed() { // Quit saves, and then closes
				m.FilesWritten(paths)
			}
		}
	})
	plans.Mine.Changed.Listen(func() {
		ms.updateSetup()
		for _, m := range documents.All[*Match](tabs) {
			m.View.Refresh()
		}
	})
	plans.OutsideChanged.Listen(func() {
		for _, m := range documents.All[*Match](tabs) {
			if planned, ok := m.Source.(interface{ keepListedBots() }); ok {
				planned.keepListedBots()
			}
		}
	})
	return ms
}

// New returns a match that has no tab yet.
func (ms *Matches) New(game arena.Game, from Source) *Match {
	m := &Match{Source: from}
	prefs := ms.project.Prefs
	m.View = matchview.New(game, matchview.Host{
		Changed:        ms.Changed.Send,
		OpenSource:     func(seat int, place source.Place) { ms.OpenCode(m, seat, place) },
		Debug:          func(id event.ID, tick int, atEnd bool) { ms.Debugger.Debug(m, id, tick, atEnd) },
		TakeOver:       func() { ms.TakeOver(m) },
		IsScratch:      func() bool { return m.Scratch() != nil },
		MySeat:         func(shown *matchview.Match) int { return ms.mySeat(m, shown) },
		ChooseMySeat:   func(seat int) { ms.chooseMySeat(m, seat) },
		PausesOnFaults: func() bool { return prefs.PauseOnFaults },
	})
	m.View.OnTick = func(tick int) { ms.Debugger.Follow(m, tick) }
	m.View.Board.SetLight(prefs.Theme.Light)
	m.View.Board.SetFollowsZone(prefs.FollowZone)
	m.page = m.View.Stage
	return m
}

// Current is the match that was looked at last, or nil.
func (ms *Matches) Current() *Match { return ms.current }

// SetCurrent pauses the match that was current, and ends any debugging of it.
func (ms *Matches) SetCurrent(m *Match) {
	last := ms.current
	if last == m {
		return
	}
	ms.current = m
	if last != nil {
		ms.Debugger.Abandon()
		last.View.Pause()
	}
	ms.Changed.Send()
}

func (ms *Matches) activated(d documents.Document) {
	if m, isMatch := d.(*Match); isMatch {
		ms.SetCurrent(m)
	}
	if d == nil || d.Path() == "" || ms.Debugger.Active() {
		return
	}
	// Code that the working match uses shows beside that match, whatever was watched last.
	if w := ms.Working(); w != nil && w.Plan.Uses(d.Path()) && !ms.current.StaysBeside(d.Path()) {
		ms.SetCurrent(w.Match)
	}
}

// Shown is the current match if it is in view, in front or beside code. Otherwise it is nil.
func (ms *Matches) Shown() *Match {
	switch d := ms.tabs.Active().(type) {
	case *Match:
		return d
	case *documents.Code:
		if ms.project.Prefs.MatchBesideCode || ms.Debugger.Active() {
			return ms.current
		}
	}
	return nil
}

// ShownView is the view of Shown, or nil.
func (ms *Matches) ShownView() *matchview.View {
	if m := ms.Shown(); m != nil {
		return m.View
	}
	return nil
}

// ShownBoard is the board of the match in view, or else of the document in front, or nil.
func (ms *Matches) ShownBoard() *board.Board {
	if m := ms.Shown(); m != nil {
		return m.Board()
	}
	if d := documents.Active[documents.WithBoard](ms.tabs); d != nil {
		return d.Board()
	}
	return nil
}

// CompareWithLastRun tells the user how a finished run differs from the one before, and of any faults. It reports
// whether the files or settings differ.
func (ms *Matches) CompareWithLastRun(m *Match) (edited bool) {
	before, now := m.lastRun, m.View.Match()
	m.lastRun = now
	text, ink := "", ui.Muted
	edited = before != nil && !reflect.DeepEqual(before.Setup, now.Setup)
	// An outside bot's edits are not in its setup.
	if edited || before != nil && (now.Setup.HasOutsiders() || now.Record.Result.Hash != before.Record.Result.Hash) {
		text = "Played again: nothing on the board differs. "
		if tick := m.View.MarkDifference(before.Timeline); tick >= 0 {
			text = fmt.Sprintf("Played again: it first differs in tick %d. %s", tick, describeResult(before, now))
			ink = ui.Gold
		}
	}
	faults := m.View.Log.Faults()
	if faults > 0 {
		text += fmt.Sprintf("The log has %s.", wording.Count(faults, "fault"))
		ink = ui.Danger
		if !m.hadFaults && ms.current == m {
			ms.RevealFault(m)
		}
	}
	m.hadFaults = faults > 0
	if text != "" {
		ms.project.Status.ShowIfIdle(text, ink)
	}
	ms.Changed.Send()
	return edited
}

// RevealFault shows the first fault in the current match's log.
func (ms *Matches) RevealFault(m *Match) {
	ms.project.RevealPane.Send(preferences.LogPane)
	m.View.Log.RevealFault()
}

// describeResult says how the first bot whose code has changed now fares, or else the first that has a script.
func describeResult(before, after *matchview.Match) string {
	for seat, bot := range after.Setup.Bots[:min(len(before.Setup.Bots), len(after.Setup.Bots))] {
		for name, text := range bot.Sources() {
			if old, played := before.Setup.Bots[seat].Files[name]; played && old != text {
				return describeSeat(before, after, seat)
			}
		}
	}
	hasScript := func(bot botcode.Bot) bool { return bot.Script != "" }
	if seat := slices.IndexFunc(after.Setup.Bots, hasScript); seat >= 0 && seat < len(before.Setup.Bots) {
		return describeSeat(before, after, seat)
	}
	return ""
}

func describeSeat(before, after *matchview.Match, seat int) string {
	was, is := before.Record.Result.Seats[seat], after.Record.Result.Seats[seat]
	return fmt.Sprintf("%s: %s. ", after.Names()[seat], DescribeChange(was, is))
}

// OpenCode shows a place in a seat's code: the file itself if there is one, or else the text that was played. It
// returns nil, and says why, if there is neither.
func (ms *Matches) OpenCode(m *Match, seat int, place source.Place) *documents.Code {
	if code := m.Scratch(); code != nil {
		code.Show(place)
		return code
	}
	if record := m.View.Record(); record != nil && record.HasNoCode {
		ms.project.Status.Show(NoCodeNotice, ui.Caution)
		return nil
	}
	return ms.OpenBotCode(m.View.Game(), m.View.Match().Setup.Bots[seat], place)
}

// OpenBotCode is OpenCode for a bot whose match is not open.
func (ms *Matches) OpenBotCode(game arena.Game, bot botcode.Bot, place source.Place) *documents.Code {
	_, found := bot.Files[place.File]
	text := bot.Text(place.File)
	isBytecode := workspace.KindOf(place.File) == workspace.Bytecode
	switch {
	case bot.Folder != "" && filepath.IsLocal(place.File) && !isBytecode:
		place.File = bot.PathOf(place.File)
		return ms.files.OpenCode(place)
	case !found && bot.Outside:
		ms.project.Status.Show(bot.Name+" is an outside bot, so the match holds none of its own code.", ui.Caution)
		return nil
	case !found:
		ms.project.Status.Show(fmt.Sprintf("The match does not hold %s.", place.File), ui.Caution)
		return nil
	case isBytecode:
		text, _ = vm.Disassemble(place.File, text) // it was played, so it is sound
	}
	return ms.files.OpenPlayed(game, bot.Name, place, text)
}
