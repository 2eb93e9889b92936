package mapeditor

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

// BenchmarkStroke times one pointer event on a fitted 512×512 map with eightfold
// symmetry: the edit, the panels, and drawing the board at 800×600.
func BenchmarkStroke(b *testing.B) {
	test.NewTempApp(b).Settings().SetTheme(ui.Theme{FontSize: ui.DefaultFontSize})
	for _, c := range []struct {
		name string
		tool tools.Tool
		size int
	}{
		{"brush", tools.Paint, 3}, {"widest brush", tools.Paint, tools.MaxBrush}, {"line", tools.Line, 3},
		{"ellipse", tools.Ellipse, 3}, {"fill", tools.Fill, 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			blueprint := arena.UsualBlueprint(games.All.Default(), 1)
			blueprint.Size = 512
			m, _ := arena.Generate(games.All.Default(), blueprint)
			p := New(games.All.Default(), m, Host{Changed: func() {}})
			defer p.Close()
			p.survey.stop()
			p.survey.waiting.After(1<<62, nil) // the survey runs in the background, and is not a stroke's cost
			p.Board.Resize(fyne.NewSize(800, 600))
			raster, _ := test.WidgetRenderer(p.Board).Objects()[0].(*canvas.Raster)
			draw := func() { raster.Generator(800, 600) }
			for range 100 {
				draw()
			}
			p.Hand.Tool, p.Hand.Brush.Size = c.tool, c.size
			hand, start := pointer{p}, m.Spawns[0]
			for i := 0; b.Loop(); i++ {
				if i%50 == 0 || c.tool == tools.Fill {
					hand.Release()
					p.Hand.Tile = "^~*!."[i%7%5]
					hand.Press(start, 0)
				}
				hand.Drag(start.Add(grid.Point{X: 4 * (i % 50), Y: 3 * (i % 50)}))
				draw()
			}
		})
	}
}
