package debugging

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/views/setupview"
	"grimoire/arena/grid"
	"grimoire/arena/situation"
	"grimoire/arena/trace"
	"grimoire/editor/ui"
	"grimoire/mapeditor"
	"grimoire/mapeditor/tools"
)

// benchControls put the painter's entity tool and forms on the board of a bench. They are that board's tool.
type benchControls struct {
	bench    *bench
	content  fyne.CanvasObject
	entities *mapeditor.EntityControls
	undo     *ui.Button
	// played is the revision of the situation when it was last played.
	played int
}

func newBenchControls(b *bench) *benchControls {
	c, status := &benchControls{bench: b, played: b.hand.Revision}, b.owner.project.Status
	c.entities = mapeditor.NewEntityControls(b.hand, mapeditor.EntityHost{
		Do: c.do, Refuse: status.ShowError, Programs: func(int) []string { return []string{b.code.Name()} },
	})
	ground := ui.NewTool(ui.Map, "Choose the map", nil)
	ground.OnTapped = func() {
		ui.ShowMenu(ground, setupview.Grounds(b.owner.project.Tree(), b.hand.Situation.Game, func(terrain *grid.Grid) {
			c.edit(func() { b.hand.SetGround(terrain) })
		}, status.ShowError)...)
	}
	c.undo = ui.NewTool(ui.Undo, "Undo the last change to the bench", func() { c.edit(b.hand.Undo) })
	save := ui.NewTool(ui.Save, "Save it as a situation, and open that in the painter", b.save)
	save.SetEnabled(b.canSave())
	c.entities.FitAboveBoard()
	c.content = ui.On(ui.Panel, ui.Pad(8, 6, ui.Column(5,
		ui.Row(4, c.entities.Seat, ui.Grow(c.entities.Kinds), ui.Row(0, ground, c.undo, save)),
		c.entities.Form,
	)))
	c.refresh()
	return c
}

func (c *benchControls) edit(change func()) {
	c.do(func(*tools.Hand) error {
		change()
		return nil
	})
}

// do takes back a change that would leave nothing to debug, and plays any other.
func (c *benchControls) do(command func(*tools.Hand) error) {
	hand := c.bench.hand
	err := command(hand)
	if needed := trace.CheckBench(hand.Snapshot()); needed != nil {
		err = needed
		hand.Undo()
		c.played = hand.Revision
	}
	c.refresh()
	if err != nil {
		c.bench.owner.project.Status.ShowError(err)
	}
	if hand.Revision != c.played {
		c.played = hand.Revision
		c.bench.play(true)
	}
}

func (c *benchControls) refresh() {
	hand := c.bench.hand
	hand.Chosen = max(hand.Chosen, 0) // the subject, for want of another
	c.entities.Refresh()
	c.undo.SetEnabled(hand.CanUndo())
}

// rewind shows the start, where entities are arranged, and reports whether that was on show already.
func (c *benchControls) rewind() bool {
	view := c.bench.match.View
	atStart := view.Tick() == 0
	if !atStart {
		view.Seek(0)
		c.bench.owner.project.Status.Show("Back at the start, where entities can be moved and added.", ui.Muted)
	}
	return atStart
}

func (c *benchControls) Press(at grid.Point, _ fyne.KeyModifier) {
	if c.rewind() {
		c.do(func(h *tools.Hand) error { return h.Press(at, false) })
	}
}

func (c *benchControls) Drag(to grid.Point) { c.edit(func() { c.bench.hand.Drag(to) }) }

func (c *benchControls) Release() { c.edit(c.bench.hand.Release) }

func (c *benchControls) removeAt(at grid.Point, _ fyne.Position) {
	if c.rewind() {
		c.edit(func() { c.bench.hand.RemoveAt(at) })
	}
}

// savableBench is the current match's source if that is a bench that can be saved, or nil.
func (d *Debugger) savableBench() *bench {
	if b := play.SourceOf[*bench](d.matches.Current()); b != nil && b.canSave() {
		return b
	}
	return nil
}

// canSave is false for code that exists only in a match.
func (b *bench) canSave() bool { return b.code.Path() != "" }

// save puts the situation beside the program, where seats with no bot look for theirs.
func (b *bench) save() {
	files := b.owner.files
	files.Save(b.code, func() {
		files.SaveCopy("Save the bench as a situation", filepath.Dir(b.code.Path()), documents.Stem(b.code.Path()),
			situation.Extension, trace.Running(b.hand.Snapshot(), b.code.Name()).Text(), b.match)
	})
}
