package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"grimoire/arena/grid"
	"grimoire/editor/ui"
)

// An Overview is the picture on a minimap: the whole map, and the part of it in view.
type Overview interface {
	Draw(d *ui.Drawing, size fyne.Size)
	// TileAt returns the tile at a position in the picture, or false if there is no picture yet.
	TileAt(at fyne.Position, size fyne.Size) (grid.Point, bool)
}

// A Minimap shows an overview of a board. Clicking or dragging on it moves the board's view.
type Minimap struct {
	widget.BaseWidget
	board    *Board
	side     float32
	overview Overview
	// followsFrames is set by NewMatchMinimap.
	followsFrames bool
}

// NewMinimap returns the board's one minimap, some points square. It is redrawn after each zoom or pan.
func (b *Board) NewMinimap(side float32, overview Overview) *Minimap {
	b.minimap = &Minimap{board: b, side: side, overview: overview}
	b.minimap.ExtendBaseWidget(b.minimap)
	return b.minimap
}

// CreateRenderer implements fyne.Widget.
func (m *Minimap) CreateRenderer() fyne.WidgetRenderer {
	return ui.NewDrawing(m, func() fyne.Size { return fyne.NewSquareSize(m.side) }, m.overview.Draw)
}

func (m *Minimap) follow() {
	visible := !m.followsFrames || !m.board.Fitted()
	ui.SetVisible(m, visible)
	if visible {
		m.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (m *Minimap) Tapped(e *fyne.PointEvent) {
	if tile, found := m.overview.TileAt(e.Position, m.Size()); found {
		m.board.setFollows(false)
		m.board.CentreOn(tile)
	}
}

// Dragged implements fyne.Draggable.
func (m *Minimap) Dragged(e *fyne.DragEvent) { m.Tapped(&e.PointEvent) }

// DragEnd implements fyne.Draggable.
func (*Minimap) DragEnd() {}

// MouseDown keeps the board beneath from hearing of it.
func (*Minimap) MouseDown(*desktop.MouseEvent) {}

// MouseUp implements desktop.Mouseable.
func (*Minimap) MouseUp(*desktop.MouseEvent) {}
