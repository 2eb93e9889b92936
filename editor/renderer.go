package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"grimoire/editor/ui"
)

type renderer struct {
	editor  *Editor
	objects []fyne.CanvasObject
	size    fyne.Size
}

// CreateRenderer implements fyne.Widget.
func (e *Editor) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{editor: e, objects: []fyne.CanvasObject{
		e.backdrop, e.code, e.gutter, e.scrollbars[0], e.scrollbars[1], e.finder.bar,
		e.assistant.hint, e.assistant.frame, e.assistant.list, e.assistant.details, e.tooltip.card, e.picker.panel,
	}}
}

// Layout is also called whenever a child's minimum size changes, which needs no drawing.
func (r *renderer) Layout(size fyne.Size) {
	if size != r.size {
		r.size = size
		r.editor.redraw()
	}
}

func (r *renderer) MinSize() fyne.Size { return fyne.NewSize(160, 80) }

func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *renderer) Refresh() {
	r.editor.redraw()
	r.editor.finder.bar.Refresh()
	r.editor.picker.panel.Refresh()
}

func (r *renderer) Destroy() {}

// redraw lays out and draws everything. It touches only the visible lines.
func (e *Editor) redraw() {
	size, scale := e.Size(), float32(1)
	if size.IsZero() {
		return
	}
	if c := ui.CanvasOf(e); c != nil {
		scale = c.Scale()
	}
	e.view.grid = measureGrid(scale)
	e.backdrop.begin(e.view.grid)
	e.backdrop.Fill(ui.NewBox(0, 0, size.Width, size.Height), ui.Page, 0)

	top, left := e.finder.layOut(size.Width), e.gutter.width()
	ui.NewBox(0, top, left, size.Height-top).Place(e.gutter)
	e.view.area = ui.NewBox(left, top, max(size.Width-left, 0), max(size.Height-top, 0))
	e.view.area.Place(e.code)
	e.view.fit()

	e.code.draw()
	e.gutter.draw()
	e.scrollbars[0].draw(ui.NewBox(size.Width-scrollbarWidth, top, scrollbarWidth, size.Height-top))
	e.scrollbars[1].draw(ui.NewBox(left, size.Height-scrollbarWidth, size.Width-left-scrollbarWidth, scrollbarWidth))
	e.assistant.draw()
	e.tooltip.draw()
	e.picker.draw()
	canvas.Refresh(e.backdrop) // asks for a frame; this object is the cheapest to refresh, having no textures
}
