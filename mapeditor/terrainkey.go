package mapeditor

import (
	"fyne.io/fyne/v2"

	"grimoire/arena/render"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// terrainKey says what each kind of terrain does. A click on its picture takes it up.
func (p *Painter) terrainKey() fyne.CanvasObject {
	key := ui.Column(7, ui.NewLabel("TERRAIN", ui.Caption))
	for _, tile := range p.Hand.Info.Tiles {
		swatch := ui.NewSwatch(render.Swatch(p.Hand.Info, p.game.Art(), tile.Symbol, 64), "", func() {
			p.ChooseTile(tile.Symbol)
		})
		about := ui.NewParagraph(wording.Capital(tile.Name)+". "+tile.About, ui.Style{Ink: ui.Muted, Size: -2})
		key.Add(ui.Row(6, swatch, ui.Grow(ui.Midway(about))))
	}
	return key
}
