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
	return ui.Card(ui.Popup, ui.Pad(2, 2, ui.Row(0, append(others, b.zoomButtons()...)...)))
}

// SideControls is Controls in a column, to float over the board's top right corner. The fitted map keeps clear of it.
func (b *Board) SideControls(others ...fyne.CanvasObject) fyne.CanvasObject {
	b.side = ui.Pad(6, 6, ui.Card(ui.Popup, ui.Pad(2, 2, ui.Column(0, append(others, b.zoomButtons()...)...))))
	return b.side
}

func (b *Board) zoomButtons() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		ui.NewTool(ui.Minus, "Zoom out (−, or the wheel)", b.ZoomOut),
		ui.NewTool(ui.Plus, "Zoom in (+, or the wheel)", b.ZoomIn),
		ui.NewTool(ui.Fit, "Fit the map (0)", b.Fit),
	}
}

// Describe names a tile's place and terrain.
func Describe(info *gameinfo.Info, scene *timeline.Scene, at grid.Point) string {
	tile, _ := info.Tile(scene.Terrain.At(scene.TileOf(at)))
	return fmt.Sprintf("(%d, %d) %s", at.X, at.Y, tile.Name)
}
