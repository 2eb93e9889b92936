package board

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
	"grimoire/editor/ui"
)

// Controls returns a card of buttons that zoom the board, after any others given.
func (b *Board) Controls(others ...fyne.CanvasObject) fyne.CanvasObject {
	return ui.Card(ui.Popup, ui.Pad(2, 2, ui.Row(0, append(others,
		ui.NewTool(ui.Minus, "Zoom out (−, or the wheel)", b.ZoomOut),
		ui.NewTool(ui.Plus, "Zoom in (+, or the wheel)", b.ZoomIn),
		ui.NewTool(ui.Fit, "Fit the map (0)", b.Fit),
	)...)))
}

// Describe names a tile's place and terrain.
func Describe(info *gameinfo.Info, scene *timeline.Scene, at grid.Point) string {
	tile, _ := info.Tile(scene.Terrain.At(scene.TileOf(at)))
	return fmt.Sprintf("(%d, %d) %s", at.X, at.Y, tile.Name)
}
