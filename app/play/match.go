// Package play is the matches in the window: choosing one, running it, and showing it beside code.
//
// [Plans] holds what Run plays, for each game. [Matches] opens a [Match] in a tab, and knows which one is shown. Where
// a match comes from is its [Source]: this package has the working match and replays, and other packages add trials,
// test benches, hosted games and tournaments' matches. A new source embeds [BaseSource], or [Planned] if it is played
// from the workspace's files, and overrides what it needs.
//
// The working match is the one that Run plays, and that plays again when one of its files is saved. The current match
// is the one that was looked at last: it alone plays, feeds the log, shows beside code and can be debugged.
package play

import (
	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/arena"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// A Source is where a match comes from, and how that makes it behave.
type Source interface {
	Tab() ui.Tab
	// Path is the file that holds the match, or "".
	Path() string
	// Moved follows a file or folder that has been renamed.
	Moved(project.Move)
	// FilesWritten plays the match again, if it uses one of some files.
	FilesWritten(paths []string)
	// StaysBeside reports whether the match should stay current when a file of the working match comes to the front.
	StaysBeside(path string) bool
	// Scratch is the code of a match that only tries out an editor's text, and so cannot be saved. Otherwise it is nil.
	Scratch() *documents.Code
	// ReplaySaver, unless nil, takes the place of the usual way to save the replay.
	ReplaySaver() func()
	// CloseWarning is nil unless closing would lose something.
	CloseWarning() *documents.Warning
	// RunsInstead may take the place of the working match when the user asks for a run, and reports whether it did.
	RunsInstead() bool
	// Refresh brings the source's own controls up to date. It is called while the match is current.
	Refresh()
	Close()
}

// BaseSource is a Source with a fixed tab, which does nothing.
type BaseSource struct{ Label ui.Tab }

// Tab implements Source.
func (s BaseSource) Tab() ui.Tab { return s.Label }

// Path implements Source.
func (BaseSource) Path() string { return "" }

// Moved implements Source.
func (BaseSource) Moved(project.Move) {}

// FilesWritten implements Source.
func (BaseSource) FilesWritten([]string) {}

// StaysBeside implements Source.
func (BaseSource) StaysBeside(string) bool { return false }

// Scratch implements Source.
func (BaseSource) Scratch() *documents.Code { return nil }

// ReplaySaver implements Source.
func (BaseSource) ReplaySaver() func() { return nil }

// CloseWarning implements Source.
func (BaseSource) CloseWarning() *documents.Warning { return nil }

// RunsInstead implements Source.
func (BaseSource) RunsInstead() bool { return false }

// Refresh implements Source.
func (BaseSource) Refresh() {}

// Close implements Source.
func (BaseSource) Close() {}

// A Match is the document that shows a match.
type Match struct {
	Source
	View *matchview.View
	// BotOrigins may give, for each seat, the file or folder that its bot was read from.
	BotOrigins []string
	// MySeat, unless nil, returns the seat of the user's own bot, or -1, for a source that knows better than names do.
	MySeat func() int
	// Keys and Edits, unless nil, are a source's own use of the keyboard and of the Edit menu.
	Keys  func(*fyne.KeyEvent) bool
	Edits documents.Editing

	page fyne.CanvasObject
	// lastRun is the last finished run, which the next is compared with.
	lastRun   *matchview.Match
	hadFaults bool
}

// SetControls puts a source's own controls above the board.
func (m *Match) SetControls(controls fyne.CanvasObject) {
	m.page = ui.Column(0, controls, ui.Rule(), ui.Grow(m.View.Stage))
}

// Content implements documents.Document.
func (m *Match) Content() fyne.CanvasObject { return m.page }

// Side implements documents.WithSide.
func (m *Match) Side() fyne.CanvasObject { return m.View.Side }

// Board implements documents.WithBoard.
func (m *Match) Board() *board.Board { return m.View.Board }

// TypedKey implements documents.WithKeys.
func (m *Match) TypedKey(key *fyne.KeyEvent) bool { return m.Keys != nil && m.Keys(key) }

// Editing implements documents.WithEditing.
func (m *Match) Editing() documents.Editing { return m.Edits }

// Close implements documents.Document.
func (m *Match) Close() {
	m.View.Close()
	m.Source.Close()
}

// ForgetLastRun keeps the next run from being compared with the one before.
func (m *Match) ForgetLastRun() { m.lastRun = nil }

// LastRecord is that of the last finished run, which the next is compared with, or nil.
func (m *Match) LastRecord() *arena.Record {
	if m.lastRun == nil {
		return nil
	}
	return m.lastRun.Record
}

// UpToDate reports whether what is on show is a finished run of the present plan.
func (m *Match) UpToDate() bool {
	return m.lastRun != nil && m.lastRun == m.View.Match() && !m.View.Running()
}

// SourceOf returns the source of a match if it has a type, and otherwise nil. The match may be nil.
func SourceOf[S Source](m *Match) (found S) {
	if m != nil {
		found, _ = m.Source.(S)
	}
	return found
}

// FindSource returns the source of the first open match whose source has a type and passes a test, or nil.
func FindSource[S Source](tabs *documents.Tabs, test func(S) bool) S {
	return SourceOf[S](documents.Find(tabs, func(m *Match) bool {
		typed, ok := m.Source.(S)
		return ok && (test == nil || test(typed))
	}))
}

// Recorded prepares a finished match for a view. It is slow, so call it in the background.
func Recorded(game arena.Game, record *arena.Record) (*matchview.Match, error) {
	events, err := record.Timeline(game.Info())
	return &matchview.Match{Setup: record.Setup, Timeline: events, Record: record}, err
}
