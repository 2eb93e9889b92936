package documents

import (
	"fmt"
	"slices"

	"grimoire/app/workspace"
	"grimoire/assets/wording"
	"grimoire/editor"
	"grimoire/editor/diff"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// A Rewrite gives a file other text.
type Rewrite struct{ Path, Before, After string }

// A change is rewrites that are made and undone together.
type change struct {
	// name is what a message calls it, such as "the replacement".
	name     string
	rewrites []Rewrite
	isUndone bool
	// added has the tabs that it opened. Undoing it closes them, unless they hold anything unsaved.
	added []FileDocument
}

// MostRewrites is how many files one change may have, since each gets a tab.
const MostRewrites = 200

// mostChanges is how many are remembered. An earlier one can still be undone file by file.
const mostChanges = 20

// UnsavedTexts returns the text of each open file that differs from the disk, by its path.
func (fs *Files) UnsavedTexts() map[string]string {
	texts := map[string]string{}
	for _, d := range All[FileDocument](fs.tabs) {
		// The painter and the designer lay out their text in their own way.
		if _, isCode := d.(*Code); d.Unsaved() || !isCode {
			texts[d.Path()] = d.Text()
		}
	}
	return texts
}

// LanguageOf is that of a file's text apart from its folder, as a viewer needs it.
func (fs *Files) LanguageOf(path string) language.Language {
	l, _ := languageOf(path, language.Folder{}, fs.gameOf(path))
	return l
}

// Change rewrites files in their tabs, which it opens behind the active one, and saves none of them. If any does not
// hold the text that it is said to, none is changed. Undoing it in one of them undoes it in all.
func (fs *Files) Change(name string, rewrites []Rewrite) error {
	if len(rewrites) > MostRewrites {
		return fmt.Errorf("that would change %d files, and the limit is %d at once", len(rewrites), MostRewrites)
	}
	var opened []FileDocument
	made := &change{name: name, rewrites: slices.Clone(rewrites)}
	for _, r := range slices.Backward(rewrites) { // each tab goes before the last
		d, err := fs.loadFor(made, r.Path)
		switch {
		case err != nil:
			return err
		case d.file().lossy:
			return fmt.Errorf("nothing was changed, since %s is not UTF-8 or UTF-16 text", r.Path)
		case d.Text() != r.Before:
			return fmt.Errorf("nothing was changed, since %s has been edited meanwhile", r.Path)
		}
		opened = slices.Insert(opened, 0, d)
	}
	for i, d := range opened {
		if err := d.Load(rewrites[i].After); err != nil {
			for j, earlier := range opened[:i] {
				_ = earlier.Load(rewrites[j].Before) // it held that a moment ago
				earlier.Edited()
			}
			return fmt.Errorf("nothing was changed, since a file would be damaged: %w", err)
		}
		made.rewrites[i].After = d.Text()
		d.Edited()
	}
	fs.changes = append(fs.changes[max(len(fs.changes)+1-mostChanges, 0):], made)
	return nil
}

func (fs *Files) loadFor(c *change, path string) (FileDocument, error) {
	wasOpen := fs.At(path) != nil
	d, err := fs.Load(path, true)
	if err == nil && !wasOpen {
		c.added = append(c.added, d)
	}
	return d, err
}

// CanUndoChange reports whether UndoChange would do anything.
func (fs *Files) CanUndoChange() bool {
	return slices.ContainsFunc(fs.changes, func(c *change) bool { return !c.isUndone })
}

// UndoChange takes back the last Change that still stands.
func (fs *Files) UndoChange() {
	for _, c := range slices.Backward(fs.changes) {
		if !c.isUndone {
			fs.reverse(c)
			return
		}
	}
}

// RedoChange makes again the Change that was undone last.
func (fs *Files) RedoChange() {
	next := len(fs.changes)
	for next > 0 && fs.changes[next-1].isUndone {
		next--
	}
	if next < len(fs.changes) {
		fs.reverse(fs.changes[next])
	}
}

// ends gives the text that a rewrite has left, and the one that reversing it leads to.
func (c *change) ends(r Rewrite) (from, to string) {
	if c.isUndone {
		return r.Before, r.After
	}
	return r.After, r.Before
}

// followHistory takes the other files of a change along when that is undone or redone in one.
func (fs *Files) followHistory(code *Code) {
	for _, c := range slices.Backward(fs.changes) {
		isReversed := func(r Rewrite) bool {
			_, to := c.ends(r)
			return r.Path == code.Path() && code.Editor.Holds(to)
		}
		if slices.ContainsFunc(c.rewrites, isReversed) {
			fs.reverse(c)
			return
		}
	}
}

// reverse undoes or redoes a change. It keeps later edits, and leaves a file alone if those touch the same lines.
func (fs *Files) reverse(c *change) {
	var left []string
	for _, r := range c.rewrites {
		from, to := c.ends(r)
		if !fs.carry(c, r.Path, from, to) {
			left = append(left, fs.project.Relative(r.Path))
		}
	}
	c.isUndone = !c.isUndone
	verb := "Redid"
	if c.isUndone {
		verb = "Undid"
		for _, d := range c.added {
			if !d.Unsaved() && d != fs.tabs.Active() {
				fs.tabs.Remove(d)
			}
		}
		c.added = nil
	}
	message := fmt.Sprintf("%s %s in %s.", verb, c.name, wording.Count(len(c.rewrites)-len(left), "file"))
	if len(left) == 0 {
		fs.project.Status.ShowImportant(message, ui.Muted)
	} else {
		message += " Edited since, and left alone: " + wording.List(left, "and") + "."
		fs.project.Status.ShowImportant(message, ui.Caution)
	}
	fs.Changed.Send()
}

func (fs *Files) carry(c *change, path, from, to string) bool {
	if fs.At(path) == nil {
		if reading, err := workspace.Read(path); err != nil || reading.Version == "" || reading.Text == to {
			return err == nil && reading.Text == to
		}
	}
	d, err := fs.loadFor(c, path)
	if err != nil || d.Text() == to {
		return err == nil
	}
	text, fits := diff.Carry(from, to, d.Text())
	if !fits || d.file().lossy || d.Load(text) != nil {
		return false
	}
	d.Edited()
	return true
}

// EditingOf is the Edit menu of a page that makes changes, and has a viewer or nil.
func (fs *Files) EditingOf(viewer *editor.Editor) Editing { return changing{fs, viewer} }

type changing struct {
	files  *Files
	viewer *editor.Editor
}

func (c changing) Undo() { c.files.UndoChange() }
func (c changing) Redo() { c.files.RedoChange() }
func (c changing) Cut()  { c.Copy() }
func (changing) Paste()  {}

func (c changing) Copy() {
	if c.viewer != nil {
		c.viewer.Copy()
	}
}

func (c changing) SelectAll() {
	if c.viewer != nil {
		c.viewer.SelectAll()
	}
}
