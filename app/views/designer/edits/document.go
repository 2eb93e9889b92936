// Package edits changes a team: its types, shapes and formation, with undo. It knows no screen.
//
// A [Document], made by [New], holds the team and the chosen type, on which most edits act. Most edits are no undo step
// by themselves: [Document.Commit] makes one of all since the last, and [Document.Abandon] takes them back. That is how
// a drag can be redone from its start at every move.
package edits

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"grimoire/arena/games/death/team"
	"grimoire/editor/undo"
)

// A Document is a team being edited, with all its history.
type Document struct {
	// Team must be changed only through the document.
	// Its shapes are team.MaxSide square, so that they stay where they were drawn.
	Team team.Team
	// Chosen is the index of the chosen type, or -1 if there are none.
	Chosen int

	history undo.History[step]
	// committed is the team as it was when the last step ended.
	committed team.Team
	saved     string
}

// A step is one undoable edit, and the type that was chosen for it.
type step struct {
	before, after team.Team
	chosen        int
}

// New starts editing a team.
func New(t *team.Team) *Document {
	d := &Document{}
	d.take(t)
	d.committed = clone(d.Team)
	d.saved = d.Text()
	return d
}

func clone(t team.Team) team.Team {
	t.Types = slices.Clone(t.Types)
	for i := range t.Types {
		t.Types[i].At = slices.Clone(t.Types[i].At) // a shape is replaced, never changed
	}
	return t
}

func (d *Document) take(t *team.Team) {
	d.Team = clone(*t)
	for i := range d.Team.Types {
		d.Team.Types[i].Shape = centred(trimmed(d.Team.Types[i].Shape))
	}
	d.Choose(d.Chosen)
}

func textOf(t team.Team) string {
	t = clone(t)
	for i := range t.Types {
		t.Types[i].Shape = trimmed(t.Types[i].Shape)
	}
	return t.Text()
}

// Text is what the team's file should hold.
func (d *Document) Text() string { return textOf(d.Team) }

// Replace makes the document another team, as one step.
func (d *Document) Replace(t *team.Team) {
	if textOf(*t) != d.Text() {
		d.take(t)
		d.Commit()
	}
}

// Modified reports whether the team differs from the one last marked saved.
func (d *Document) Modified() bool { return d.Text() != d.saved }

// MarkSaved makes the present team the saved one.
func (d *Document) MarkSaved() { d.saved = d.Text() }

// Commit ends a step: all since the last is undone together. One that changed nothing leaves no trace.
func (d *Document) Commit() {
	if d.Team.Text() != d.committed.Text() {
		after := clone(d.Team)
		d.history.Add(step{d.committed, after, d.Chosen})
		d.committed = after
	}
}

// Abandon takes back all that has not been committed.
func (d *Document) Abandon() { d.restore(d.committed, d.Chosen) }

func (d *Document) restore(t team.Team, chosen int) {
	d.committed = t
	d.Team = clone(t)
	d.Choose(chosen)
}

// CanUndo reports whether there is a step to undo.
func (d *Document) CanUndo() bool { return d.history.CanUndo() }

// CanRedo reports whether there is a step to redo.
func (d *Document) CanRedo() bool { return d.history.CanRedo() }

// Undo takes back the last step, and chooses the type that it changed.
func (d *Document) Undo() {
	d.Commit()
	if s := d.history.Undo(); s != nil {
		d.restore(s.before, s.chosen)
	}
}

// Redo repeats the step last undone.
func (d *Document) Redo() {
	d.Commit()
	if s := d.history.Redo(); s != nil {
		d.restore(s.after, s.chosen)
	}
}

// Choose chooses the type at an index, or the nearest that there is.
func (d *Document) Choose(index int) { d.Chosen = min(max(index, 0), len(d.Team.Types)-1) }

// Type is the chosen type, or nil.
func (d *Document) Type() *team.Type {
	if d.Chosen < 0 {
		return nil
	}
	return &d.Team.Types[d.Chosen]
}

// CheckName says why the type at an index cannot have a name. Index -1 stands for a new type.
func (d *Document) CheckName(name string, index int) error {
	if problem := team.CheckName(name); problem != "" {
		return errors.New(problem)
	}
	i := slices.IndexFunc(d.Team.Types, func(t team.Type) bool { return strings.EqualFold(t.Name, name) })
	if i >= 0 && i != index {
		return fmt.Errorf("there is a type called %s already", d.Team.Types[i].Name)
	}
	if index < 0 && len(d.Team.Types) >= team.MaxTypes {
		return fmt.Errorf("a team may have %d types of unit", team.MaxTypes)
	}
	return nil
}

// Add adds and chooses a type, whose name has been checked. Its units gather round the base.
func (d *Document) Add(t team.Type) {
	t.Shape = centred(trimmed(t.Shape))
	t.At = nil
	t.Count = min(t.Count, d.room())
	d.Chosen = len(d.Team.Types)
	d.Team.Types = append(d.Team.Types, t)
	d.Commit()
}

// Remove takes the chosen type out of the team.
func (d *Document) Remove() {
	d.Team.Types = slices.Delete(d.Team.Types, d.Chosen, d.Chosen+1)
	d.Commit()
	d.Choose(d.Chosen)
}

// room is how many more units the team may have.
func (d *Document) room() int { return max(team.MaxUnits-d.Team.Size(), 0) }

// SetCount sets how many units the chosen type has, within the limits. Units with no place of their own go first.
func (d *Document) SetCount(count int) {
	t := d.Type()
	t.Count = min(max(count, 0), t.Count+d.room())
	t.At = t.At[:min(len(t.At), t.Count)]
}

// SetCounts gives each type the count that it has in a scaled copy of the team.
func (d *Document) SetCounts(scaled *team.Team) {
	for i, kind := range scaled.Types {
		t := &d.Team.Types[i]
		t.Count = kind.Count
		t.At = t.At[:min(len(t.At), t.Count)]
	}
}
