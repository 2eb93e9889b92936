package setupview

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/editor/ui"
)

// A settingGroup is some settings under a heading that folds them away.
type settingGroup struct {
	name    string
	content *fyne.Container
	head    *ui.Sketch
	fold    *ui.Button
	rows    []*settingRow
	// picture is that of the kind of entity that the group is named after, or nil.
	picture image.Image
	// While searching, the rows that are found show whether or not it is open.
	open, searching bool
}

func newSettingGroup(game arena.Game, name string, folded func()) *settingGroup {
	const pictureSide, pictureColour = 48, 0xa48bfa
	g := &settingGroup{name: name}
	kind := slices.IndexFunc(game.Info().Kinds, func(k gameinfo.Kind) bool { return strings.EqualFold(k.Name, name) })
	if kind >= 0 {
		g.picture = game.Art().Figure(kind).Sprite(paint.Hex(pictureColour), grid.Right, pictureSide)
	}
	g.head = ui.NewSketch(0, 2.2, g.drawHead)
	g.fold = ui.NewButton("", "", ui.Flat, func() {
		g.open = !g.open
		folded()
	})
	g.content = ui.Column(1, container.NewStack(g.fold, g.head))
	return g
}

func (g *settingGroup) add(row *settingRow) {
	g.rows = append(g.rows, row)
	g.content.Objects = append(g.content.Objects, row.content)
}

// show narrows the group to what is sought, if anything, and reports whether any of it is left.
func (g *settingGroup) show(sought string) (found bool) {
	g.searching = sought != ""
	for _, row := range g.rows {
		matches := row.matches(sought)
		found = found || matches
		row.explain(g.searching && matches)
		ui.SetVisible(row.content, matches && (g.open || g.searching))
	}
	g.fold.SetEnabled(!g.searching)
	ui.SetVisible(g.content, found)
	g.head.Refresh()
	return found
}

func (g *settingGroup) drawHead(d *ui.Drawing, size fyne.Size) {
	cells, arrow := ui.NewCells(d, ui.Whole(size).Inset(5, 0)), ui.Right
	if g.open || g.searching {
		arrow = ui.Down
	}
	cells.AddIcon(arrow, ui.Muted)
	cells.TakeRight(0)
	if g.picture != nil {
		cells.Image(cells.TakeRight(1.85).Square(1.85*ui.Em()), g.picture)
	}
	changed, ink := 0, ui.Accent
	for _, row := range g.rows {
		if row.isChanged() {
			changed++
		}
		if row.err != nil {
			ink = ui.Danger
		}
	}
	if changed > 0 {
		cells.WriteRight(strconv.Itoa(changed)+" changed", ui.Style{Ink: ink, Size: -2})
	}
	cells.Write(g.name, ui.Style{Bold: true})
}
