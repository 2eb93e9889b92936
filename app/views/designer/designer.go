// Package designer edits a team of the Game of Death: its types of unit, their shapes, and the formation.
//
// Make a [Designer] with [New]. Its board shows one of two pages: the chosen type's shape, drawn with the map painter's
// tools, or the formation. The team and its undo history are in package edits. Run any edit through Designer.do, which
// makes it one step and redraws.
//
// A unit's traits depend on the size of its code, its weight, so call [Designer.Reweigh] when the code or the match's
// settings change. [Stage] and [Dummy] set up a trial match.
package designer

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/app/views/designer/edits"
	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/games/death"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// Host is what a designer asks of the window. Files are named by their paths from the team's folder.
type Host struct {
	// Changed is called for every edit, and for anything that could enable or disable a command.
	Changed func()
	Refuse  func(error)
	Tell    func(news string)
	// Read returns a file's text, with any unsaved edits. Create makes a file that is not there.
	Read   func(name string) (string, error)
	Create func(name, text string) error
	// LuaFiles lists those that a type could run.
	LuaFiles func() []string
	// Settings are those of the match.
	Settings func() arena.Settings
	// EditCode and Try act on the chosen type.
	EditCode, Try func()
}

// A page is what the board shows and edits: the shape, or the formation.
type page interface {
	board.Tool
	// follow catches up with the document, and returns the ground to show.
	follow() *grid.Grid
	draw(*paint.Canvas, palette)
	describe(tile grid.Point) string
	// remove takes away what is on a tile.
	remove(tile grid.Point)
	// confirm is Return on a tile, and arrow an arrow key, which the page may leave to move the cursor.
	confirm(tile grid.Point)
	arrow(grid.Direction) (used bool)
	// abandon takes back the stroke under way, and reports whether there was one.
	abandon() bool
	transform(grid.Motion)
}

// A Designer edits one team. It belongs to the main goroutine.
type Designer struct {
	// Content is the types, the board and its tools, and Side the panel beside them.
	Content, Side fyne.CanvasObject
	Board         *board.Board
	Document      *edits.Document

	host      Host
	page      page
	shape     *shapePage
	formation *formationPage
	ground    *grid.Grid
	// cursor is the tile that the keys act on. The pointer moves it too.
	cursor *grid.Point
	tuning *death.Tuning
	// weights caches the weight of each file of code, until the next Reweigh.
	weights map[string]weight

	toolbar *toolbar
	roster  *roster
	traits  *traitsPanel
}

type weight struct {
	bytes int
	err   error
}

// New shows the text of a team's file, even one that breaks a rule. It returns nil if the text is no team at all.
func New(file, text string, host Host) *Designer {
	t, _ := team.Parse(file, text) // Problems lists what is wrong with a team that can be shown
	if t == nil {
		return nil
	}
	d := &Designer{host: host, Document: edits.New(t), Board: board.New(edits.ShapeInfo, sheetArt{Game().Art()})}
	d.shape = newShapePage(d)
	d.formation = &formationPage{Designer: d}
	d.page = d.shape
	d.toolbar = newToolbar(d)
	d.roster = newRoster(d)
	d.traits = newTraitsPanel(d)
	d.Board.OnHover = func(at grid.Point) { d.point(&at) }
	d.Board.OnLeave = func() { d.point(nil) }
	d.Board.OnSecondaryTap = func(at grid.Point, _ fyne.Position) { d.do(func() { d.page.remove(at) }) }
	d.Board.SetOverlays(render.Overlays{Draw: func(c *paint.Canvas) { d.page.draw(c, currentPalette()) }})
	sheet := ui.Column(0, d.toolbar.top, ui.Rule(),
		ui.Grow(ui.Row(0, d.toolbar.strip, ui.Grow(d.Board, d.toolbar.hud))))
	d.Content = ui.NewDock(ui.AtLeft, new(14.5*ui.Em()), 24, d.roster.content, ui.On(ui.Panel, sheet))
	d.Side = d.traits.content
	d.reweigh()
	return d
}

// Reweigh follows a change to the team's code, or to the match's settings.
func (d *Designer) Reweigh() {
	d.reweigh()
	d.host.Changed()
}

func (d *Designer) reweigh() {
	d.weights = map[string]weight{}
	d.tuning = death.NewTuning(d.host.Settings())
	d.show()
}

func (d *Designer) weigh(t *team.Type) weight {
	w, known := d.weights[t.Code]
	if !known {
		code, err := t.ReadCode(d.host.Read)
		w = weight{code.Weight, err}
		d.weights[t.Code] = w
	}
	return w
}

// problemOf is what keeps a type from playing, if anything.
func (d *Designer) problemOf(t *team.Type) string {
	if err := d.weigh(t).err; err != nil {
		return err.Error()
	}
	return t.Problem()
}

// Problems lists what is wrong with the team.
func (d *Designer) Problems() (found []gamemap.Problem) {
	t := &d.Document.Team
	for i := range t.Types {
		if problem := d.problemOf(&t.Types[i]); problem != "" {
			found = append(found, gamemap.Problem{Message: fmt.Sprintf("unit %q: %s", t.Types[i].Name, problem)})
		}
	}
	if _, problem := t.Problem(); problem != "" && found == nil {
		found = append(found, gamemap.Problem{Message: problem})
	}
	if count := d.formation.overlaps(); count > 0 {
		found = append(found, gamemap.Problem{
			Warning: true, Message: "the formation has " + wording.Count(count,
				"overlapping unit") + ", which will gather round the base instead",
		})
	}
	return found
}

// Load replaces the team, as one step. It takes one that breaks a rule too, since this is where to mend it.
func (d *Designer) Load(file, text string) error {
	t, err := team.Parse(file, text)
	if t == nil {
		return err
	}
	d.do(func() { d.Document.Replace(t) })
	return nil
}

// Types lists the team's types of unit, as they are now.
func (d *Designer) Types() []arena.UnitType { return death.UnitTypes(&d.Document.Team) }

// do carries out a command as one step, and shows the result.
func (d *Designer) do(command func()) {
	d.page.Release()
	command()
	d.Document.Commit()
	d.refresh()
}

// doToType is do for a command that needs a chosen type.
func (d *Designer) doToType(command func(*team.Type)) {
	if d.Document.Type() != nil {
		d.do(func() { command(d.Document.Type()) })
	}
}

func (d *Designer) refresh() {
	d.show()
	d.host.Changed()
}

func (d *Designer) show() {
	if !d.shape.hand.Busy() && !d.shape.aiming { // a large formation would slow the stroke
		d.formation.updateUnits()
	}
	d.ground = d.page.follow()
	if d.cursor != nil && !d.ground.Contains(*d.cursor) {
		d.cursor = nil
	}
	d.Board.Tool = d.page
	d.Board.SetFrame(timeline.Frame{Scene: &timeline.Scene{Terrain: d.ground}})
	d.toolbar.refresh()
	d.roster.refresh()
	d.traits.refresh()
}

// ShowsFormation reports whether the board shows the formation, and not a shape.
func (d *Designer) ShowsFormation() bool { return d.page == d.formation }

// ShowFormation turns the board to the formation, or to the shape.
func (d *Designer) ShowFormation(show bool) {
	if show != d.ShowsFormation() {
		d.do(func() {
			d.page = d.shape
			if show {
				d.page = d.formation
			}
			d.cursor = nil
		})
	}
}

// Undo takes back the last edit.
func (d *Designer) Undo() { d.do(d.Document.Undo) }

// Redo repeats the edit last undone.
func (d *Designer) Redo() { d.do(d.Document.Redo) }

// Transform flips or rotates what is on the board.
func (d *Designer) Transform(motion grid.Motion) {
	d.doToType(func(*team.Type) { d.page.transform(motion) })
}
