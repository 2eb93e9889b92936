package mapeditor

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

// A generator is the side panel's page for generating a map. The board previews its offer.
type generator struct {
	painter   *Painter
	content   fyne.CanvasObject
	blueprint gamemap.Blueprint
	// offer is the last map generated, or nil.
	offer   *gamemap.Map
	working ui.Task
	// again says that the blueprint changed while a map was being generated.
	again bool

	seed, size    *ui.Field
	symmetry, use *ui.Button
	problem       *ui.Label
}

func newGenerator(p *Painter) *generator {
	info := p.game.Info()
	g := &generator{
		painter: p, blueprint: arena.UsualBlueprint(p.game, arena.DrawSeed()),
		problem: ui.NewParagraph("", ui.Style{Ink: ui.Danger, Size: -1}),
	}
	// It starts from what the map is, as far as a generated one can be that.
	if m := p.Hand.Map; info.CheckSeats(m.Seats(info)) == nil {
		g.blueprint.Size = max(m.Terrain.Width, m.Terrain.Height)
		g.blueprint.Players = m.Seats(info)
	}
	field := func(value int64) *ui.Field {
		f := ui.NewField(strconv.FormatInt(value, 10), "")
		f.OnChanged = func(string) { g.generate() }
		return f
	}
	slider := func(name string, least, most, value int, set func(int)) *ui.Slider {
		return ui.NewSlider(name, least, most, value, func(value int) {
			set(value)
			g.generate()
		})
	}
	named := func(name string, objects ...fyne.CanvasObject) fyne.CanvasObject {
		return ui.Row(4, append(
			[]fyne.CanvasObject{ui.AtLeast(5, 0, ui.NewLabel(name, ui.Style{Ink: ui.Muted, Size: -1}))}, objects...)...)
	}
	g.seed = field(g.blueprint.Seed)
	g.size = field(int64(g.blueprint.Size))
	g.symmetry = ui.NewButton(ui.Mirror, g.blueprint.Symmetry.String(), ui.Solid, func() {
		ui.ShowChoices(g.symmetry, grid.SymmetryNames, int(g.blueprint.Symmetry), func(i int) {
			g.blueprint.Symmetry = grid.Symmetry(i)
			g.symmetry.SetText(grid.SymmetryNames[i])
			g.generate()
		})
	})
	dice := ui.NewTool(ui.Dice, "Draw another seed", func() { g.seed.SetText(strconv.FormatInt(arena.DrawSeed(), 10)) })
	column := ui.Column(5,
		named("Seed", ui.Grow(g.seed), dice), named("Size", ui.Grow(g.size)), named("Symmetry", ui.Grow(g.symmetry)))
	if info.MinSeats < info.MaxSeats {
		column.Objects = append(column.Objects, slider("Players", info.MinSeats, info.MaxSeats, g.blueprint.Players,
			func(n int) { g.blueprint.Players = n }))
	}
	for i, tile := range info.Tiles[1:] {
		density := slider(tile.Name, 0, gamemap.MaxDensity/10, tile.Density/10, func(percent int) {
			g.blueprint.Densities[i+1] = 10 * percent
		})
		column.Objects = append(column.Objects, density)
		density.Unit = "%"
	}
	g.use = ui.NewButton(ui.Check, "Use this map", ui.Primary, g.accept).
		WithTip("It replaces the map. Undo brings the old one back.")
	column.Objects = append(column.Objects, ui.Pad(0, 4, g.use), g.problem)
	g.content = container.NewVScroll(ui.Pad(10, 8, column))
	return g
}

func (g *generator) generate() {
	seed, seedErr := strconv.ParseInt(strings.TrimSpace(g.seed.Text), 10, 64)
	size, sizeErr := strconv.Atoi(strings.TrimSpace(g.size.Text))
	g.use.SetEnabled(false)
	g.again = g.working.Busy()
	if g.again {
		return
	}
	blueprint, game := g.blueprint, g.painter.game
	blueprint.Seed = seed
	blueprint.Size = size
	blueprint.Densities = slices.Clone(blueprint.Densities)
	ui.Start(&g.working, func(context.Context) (*gamemap.Map, error) {
		if seedErr != nil || sizeErr != nil {
			return nil, errors.New("the seed and the size must be whole numbers")
		}
		return arena.Generate(game, blueprint)
	}, g.show)
}

// show keeps the last good offer on the board while the blueprint is wrong.
func (g *generator) show(m *gamemap.Map, err error) {
	g.problem.SetText("")
	if err != nil {
		g.problem.SetText(err.Error())
	} else {
		g.offer, g.painter.shownRevision = m, -1
	}
	g.use.SetEnabled(err == nil)
	g.painter.Refresh()
	if g.again {
		g.generate()
	}
}

func (g *generator) accept() {
	g.painter.set(func(h *tools.Hand) {
		m := g.offer.Clone()
		m.Notes, h.Symmetry = h.Map.Notes, g.blueprint.Symmetry
		h.Replace(m)
	})
}
