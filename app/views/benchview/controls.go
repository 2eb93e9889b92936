// Package benchview is the controls of the test bench: the minion's kind, the map and r0, and placing pieces with the
// mouse.
//
// [Controls] edit a trace.TestBench in place and call [Host].Changed, on which the window plays the bench again.
// They are also a board.Tool: set them as the Tool of the board that shows the bench.
package benchview

import (
	"fyne.io/fyne/v2"

	"grimoire/app/views/setupview"
	"grimoire/arena/gameinfo"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
	"grimoire/arena/trace"
	"grimoire/editor/ui"
	"grimoire/vm"
)

// Host is what the controls ask of the window.
type Host struct {
	// Changed asks for the bench to be played again from the start.
	Changed func()
	// Rewind shows the start, and reports whether that was on show already.
	Rewind func() bool
	Refuse func(error)
	// Maps lists the map files on offer.
	Maps func() []string
}

// Controls edit a bench in place. They are also the board's tool.
type Controls struct {
	Content fyne.CanvasObject

	bench *trace.TestBench
	info  *gameinfo.Info
	host  Host

	kind, place, ground *ui.Button
	// placing is the kind of enemy that a click adds.
	placing int
	// held is the piece being dragged, or -1.
	held int
}

// New returns the controls of a bench.
func New(bench *trace.TestBench, info *gameinfo.Info, host Host) *Controls {
	c := &Controls{bench: bench, info: info, host: host, held: -1}
	c.kind = ui.NewButton(ui.Rune, "", ui.Solid, c.chooseKind).WithTip("The kind of minion that runs the program")
	c.ground = ui.NewButton(ui.Map, bench.Ground, ui.Solid, c.chooseMap).WithTip("The map")
	c.place = ui.NewButton(ui.Swords, "", ui.Solid, c.chooseEnemy).
		WithTip("The enemy that a click on the board adds. Drag a piece to move it; right-click an enemy to remove it.")
	r0 := ui.NewField(bench.Subject().R0, "null, 3, {25, 25}…")
	r0.OnChanged = func(text string) {
		_, err := vm.ParseValue(text)
		if err == nil {
			bench.Subject().R0 = text
		}
		c.finish(err)
	}
	c.Content = ui.On(ui.Panel, ui.Pad(8, 6, ui.Column(5,
		ui.Row(5, c.kind, c.ground, c.place),
		ui.Row(6, ui.Pad(2, 0, ui.NewLabel("r0", ui.Style{Ink: ui.Muted, Mono: true})), ui.Grow(r0)),
	)))
	c.refresh()
	return c
}

func (c *Controls) refresh() {
	c.kind.SetText(c.info.Kinds[c.bench.Subject().Kind].Name)
	c.place.SetText("Add " + c.info.Kinds[c.placing].Name)
}

func (c *Controls) finish(err error) {
	c.refresh()
	if err != nil {
		c.host.Refuse(err)
	} else {
		c.host.Changed()
	}
}

func (c *Controls) chooseKind() {
	var items []*fyne.MenuItem
	for i, kind := range c.info.Kinds {
		if !kind.Leader {
			items = append(items,
				ui.CheckedItem(kind.Name, i == c.bench.Subject().Kind, func() { c.finish(c.bench.SetKind(i)) }))
		}
	}
	ui.ShowMenu(c.kind, items...)
}

func (c *Controls) chooseEnemy() {
	var names []string
	for _, kind := range c.info.Kinds {
		names = append(names, "Enemy "+kind.Name)
	}
	ui.ShowChoices(c.place, names, c.placing, func(kind int) {
		c.placing = kind
		c.refresh()
	})
}

func (c *Controls) chooseMap() {
	items := []*fyne.MenuItem{
		fyne.NewMenuItem(trace.OpenGroundName, func() { c.setGround(trace.OpenGroundName, trace.OpenGround(c.info)) }),
	}
	for _, path := range c.host.Maps() {
		items = append(items, fyne.NewMenuItem(setupview.MapName(path), func() {
			if m, _, err := mapfile.Load(games.All, path); m != nil { // its spawns do not matter here
				c.setGround(setupview.MapName(path), m.Terrain)
			} else {
				c.host.Refuse(err)
			}
		}))
	}
	ui.ShowMenu(c.ground, items...)
}

func (c *Controls) setGround(name string, terrain *grid.Grid) {
	err := c.bench.SetTerrain(terrain)
	if err == nil {
		c.bench.Ground = name
		c.ground.SetText(name)
	}
	c.finish(err)
}

// Press picks up a piece, or adds an enemy. Pieces are arranged at the start, so elsewhere it only rewinds.
func (c *Controls) Press(tile grid.Point, _ fyne.KeyModifier) {
	if !c.host.Rewind() {
		return
	}
	c.held = c.bench.PieceAt(tile)
	if c.held < 0 {
		c.finish(c.bench.AddEnemy(c.placing, tile))
		c.held = c.bench.PieceAt(tile)
	}
}

// Drag moves the piece in hand, where it can stand.
func (c *Controls) Drag(tile grid.Point) {
	if c.held >= 0 && c.bench.Move(c.held, tile) == nil {
		c.host.Changed()
	}
}

// Release lets go.
func (c *Controls) Release() { c.held = -1 }

// RemoveAt takes away the enemy on a tile.
func (c *Controls) RemoveAt(tile grid.Point, _ fyne.Position) {
	if piece := c.bench.PieceAt(tile); c.host.Rewind() && piece >= 0 {
		c.finish(c.bench.Remove(piece))
	}
}
