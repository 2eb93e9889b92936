// Package documents is the window's tabs, and the files that are edited in them.
//
// [Tabs] holds anything that is a [Document]. A new kind of page implements that, perhaps by embedding [Page], and
// whichever of the optional interfaces below it needs. The frame finds those by type assertion, and so never names
// the page.
//
// [Files] opens, saves, backs up and reloads the documents that embed a [File]. [Code] is one; other packages add
// theirs with [Files.AddFormat], and viewers of files that are not edited with [Files.OpenWith]. [Problems] lists the
// errors of the whole workspace.
//
// Closing and saving may have to ask the user, so they take a function to call afterwards. It is never called if the
// user cancels or a save fails.
package documents

import (
	"fyne.io/fyne/v2"

	"grimoire/app/project"
	"grimoire/arena"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// A Document is what a tab holds.
type Document interface {
	Tab() ui.Tab
	Content() fyne.CanvasObject
	// Path is the file that it shows, or "".
	Path() string
	// Moved makes it follow a file or folder that has been renamed. Every document hears of every move.
	Moved(project.Move)
	// Close frees it, without asking. Only Tabs calls it.
	Close()
}

// What a document may have besides.
type (
	// WithSide has a panel to show at the right.
	WithSide interface{ Side() fyne.CanvasObject }
	// WithBoard has a board, which the View menu zooms.
	WithBoard interface{ Board() *board.Board }
	// WithKeys gets the keys that no widget used, and reports whether it used one.
	WithKeys interface{ TypedKey(*fyne.KeyEvent) bool }
	// WithStops has widgets for Ctrl+E to visit.
	WithStops interface{ Stops() []fyne.Focusable }
	// WithEditing obeys the Edit menu.
	WithEditing interface{ Editing() Editing }
	// WithGame belongs to one game, which Run switches to.
	WithGame interface{ Game() arena.Game }
	// WithWrapping shows code, whose long lines may wrap.
	WithWrapping interface{ SetWrapping(wraps bool) }
	// WithRun has its own meaning for Run.
	WithRun interface{ Run() }
	// WithWarning may hold something, other than unsaved text, that closing would lose. If not, it returns nil.
	WithWarning interface{ CloseWarning() *Warning }
)

// Editing is the code editor, the painter or the designer.
type Editing interface {
	Undo()
	Redo()
	Cut()
	Copy()
	Paste()
	SelectAll()
}

// A Warning is a question to ask before closing. Its other choices are Discard and Cancel.
type Warning struct {
	Title, Message string
	Save           ui.Choice
}

// A Page is a document that has a fixed tab, no file, and nothing to free.
type Page struct {
	Label ui.Tab
	Body  fyne.CanvasObject
}

// Tab implements Document.
func (p *Page) Tab() ui.Tab { return p.Label }

// Content implements Document.
func (p *Page) Content() fyne.CanvasObject { return p.Body }

// Path implements Document.
func (*Page) Path() string { return "" }

// Moved implements Document.
func (*Page) Moved(project.Move) {}

// Close implements Document.
func (*Page) Close() {}
