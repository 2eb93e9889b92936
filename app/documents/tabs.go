package documents

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/commands"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/assets/wording"
	"grimoire/editor"
	"grimoire/editor/ui"
)

// Tabs are the open documents, in order, and which of them is in front.
type Tabs struct {
	// Changed says that a tab has come, gone or come to the front.
	Changed announce.Signal
	// Activated is sent before Changed. Its document is nil once the last tab has gone.
	Activated announce.Event[Document]
	// Removed is sent when a document has left the list, but has not been closed yet.
	Removed announce.Event[Document]

	project *project.Project
	all     []Document
	active  Document
	// question is the last one that was asked about closing.
	question *ui.Dialog
}

// NewTabs starts with none.
func NewTabs(p *project.Project) *Tabs {
	t := &Tabs{project: p}
	p.Moved.Listen(func(move project.Move) {
		for _, d := range slices.Clone(t.all) {
			d.Moved(move)
		}
		t.Changed.Send()
	})
	p.Deleted.Listen(func(path string) {
		for _, d := range t.Within(path) {
			t.Remove(d)
		}
	})
	return t
}

// All returns the documents. The caller must not change the slice.
func (t *Tabs) All() []Document { return t.all }

// Active is the document in front, or nil.
func (t *Tabs) Active() Document { return t.active }

// Within returns the documents of the files in a folder.
func (t *Tabs) Within(folder string) []Document {
	return slices.DeleteFunc(slices.Clone(t.all), func(d Document) bool { return !workspace.Within(folder, d.Path()) })
}

// Active returns the document in front if it has a type, and otherwise nil.
func Active[D any](t *Tabs) D {
	d, _ := t.active.(D)
	return d
}

// All returns the documents that have a type.
func All[D any](t *Tabs) (found []D) {
	for _, d := range t.all {
		if typed, ok := d.(D); ok {
			found = append(found, typed)
		}
	}
	return found
}

// Find returns the first document that has a type and passes a test, or nil.
func Find[D any](t *Tabs, test func(D) bool) (none D) {
	for _, d := range t.all {
		if typed, ok := d.(D); ok && test(typed) {
			return typed
		}
	}
	return none
}

// First returns the first document that has a type, or nil.
func First[D any](t *Tabs) D { return Find(t, func(D) bool { return true }) }

// Insert adds a tab at an index, and leaves it behind the active one.
func (t *Tabs) Insert(index int, d Document) {
	t.all = slices.Insert(t.all, index, d)
	t.Changed.Send()
}

// InsertAfter is Insert next to another document.
func (t *Tabs) InsertAfter(other, d Document) { t.Insert(slices.Index(t.all, other)+1, d) }

// Add puts a document after the active one, and brings it to the front.
func (t *Tabs) Add(d Document) {
	t.all = slices.Insert(t.all, slices.Index(t.all, t.active)+1, d)
	t.Activate(d)
}

// Activate brings a document to the front, and gives it the keyboard.
func (t *Tabs) Activate(d Document) {
	if d != t.active {
		t.project.Status.ShowIfIdle("", ui.Muted)
	}
	t.active = d
	t.Activated.Send(d)
	if d != nil && d.Path() != "" {
		t.project.RevealPath.Send(d.Path())
	}
	t.Changed.Send()
	canvas := t.project.Canvas
	if code := Active[*Code](t); code != nil {
		canvas.Focus(code.Editor) // under a dialog, it gets the keys once that closes
	} else if canvas.Overlays().Top() == nil {
		canvas.Unfocus()
	}
}

// Cycle activates the next tab for 1, and the previous for -1.
func (t *Tabs) Cycle(step int) {
	if count := len(t.all); count > 0 {
		t.Activate(t.all[(slices.Index(t.all, t.active)+step+count)%count])
	}
}

// Close closes a document, but asks first if that would lose anything.
func (t *Tabs) Close(d Document) { t.ConfirmClosing([]Document{d}, func() { t.Remove(d) }) }

// Remove closes a document without asking. It does nothing if that is not open.
func (t *Tabs) Remove(d Document) {
	i := slices.Index(t.all, d)
	if i < 0 {
		return
	}
	t.all = slices.Delete(t.all, i, i+1)
	t.Removed.Send(d)
	d.Close()
	switch {
	case slices.Contains(t.all, t.active):
		t.Changed.Send()
	case len(t.all) == 0:
		t.Activate(nil)
	default:
		t.Activate(t.all[min(max(i-1, 0), len(t.all)-1)])
	}
}

// ConfirmClosing asks about whatever closing some documents would lose, and then proceeds. It closes only those whose
// changes the user discards.
func (t *Tabs) ConfirmClosing(closing []Document, proceed func()) {
	closing = slices.DeleteFunc(slices.Clone(closing), func(d Document) bool { return !slices.Contains(t.all, d) })
	var unsaved []FileDocument
	var names []string
	for _, d := range closing {
		if warner, ok := d.(WithWarning); ok && warner.CloseWarning() != nil {
			t.ask(*warner.CloseWarning(), func() {
				t.Remove(d)
				t.ConfirmClosing(closing, proceed)
			})
			return
		}
		if f, isFile := d.(FileDocument); isFile && f.file().Unsaved() {
			unsaved = append(unsaved, f)
			names = append(names, t.project.Relative(f.Path()))
		}
	}
	if len(unsaved) == 0 {
		proceed()
		return
	}
	first := unsaved[0].file()
	title := fmt.Sprintf("Save the changes to %s?", first.name)
	if len(unsaved) > 1 {
		title = fmt.Sprintf("Save the changes to %d files?", len(unsaved))
	}
	save := ui.Choice{Text: "Save", Do: func() { first.files.saveEach(unsaved, proceed) }}
	t.ask(Warning{title, wording.Clip(strings.Join(names, ", "), 400), save}, func() {
		for _, d := range unsaved {
			t.Remove(d)
		}
		proceed()
	})
}

// ask does nothing while an earlier question is still on show.
func (t *Tabs) ask(warning Warning, discard func()) {
	if t.question == nil || !t.question.Visible() {
		t.question = ui.Ask(t.project.Canvas, warning.Title, warning.Message,
			ui.Choice{Text: "Discard", Do: discard}, ui.Cancel, warning.Save)
	}
}

// ActiveEditor is the code editor in front, or nil.
func (t *Tabs) ActiveEditor() *editor.Editor {
	if code := Active[*Code](t); code != nil {
		return code.Editor
	}
	return nil
}

// ActiveEditing is what the Edit menu acts on, or nil.
func (t *Tabs) ActiveEditing() Editing {
	if d := Active[WithEditing](t); d != nil {
		return d.Editing()
	}
	return nil
}

// EditCommands are the groups of the Edit menu. Those of other parts join the editor's own.
func (t *Tabs) EditCommands(searching, versions commands.Group) []commands.Group {
	standard := func(name string, shortcut fyne.Shortcut, run func(Editing)) commands.Command {
		return commands.Standard(name, shortcut, func() { run(t.ActiveEditing()) }).
			When(func() bool { return t.ActiveEditing() != nil })
	}
	clipboard := fyne.CurrentApp().Clipboard()
	groups := []commands.Group{{
		standard("Undo", &fyne.ShortcutUndo{}, Editing.Undo),
		standard("Redo", &fyne.ShortcutRedo{}, Editing.Redo),
	}, {
		standard("Cut", &fyne.ShortcutCut{Clipboard: clipboard}, Editing.Cut),
		standard("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}, Editing.Copy),
		standard("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}, Editing.Paste),
		standard("Select all", &fyne.ShortcutSelectAll{}, Editing.SelectAll),
	}}
	edit := commands.On(func() *editor.Editor {
		if code := Active[*Code](t); code != nil {
			return code.focused()
		}
		return nil
	})
	var sections []commands.Group
	for _, section := range editor.Menu {
		var group commands.Group
		for _, c := range section {
			group = append(group, edit(c.Name, commands.Key{Name: c.Key, Modifiers: c.Held}, c.Run))
		}
		sections = append(sections, group)
	}
	// All together they would be taller than the window.
	find, goTo := sections[0], sections[1]
	names, lines := sections[2], sections[3]
	return append(groups, append(find, searching...), names,
		slices.Concat(
			commands.Submenu("Go to", goTo), commands.Submenu("Lines", lines), commands.Submenu("Versions", versions)))
}
