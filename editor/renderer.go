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
	if c := e.canvas(); c != nil {
		scale = c.Scale()
	}
	e.view.grid = measureGrid(scale)
	e.backdrop.begin(e.view.grid)
	e.backdrop.fill(box{0, 0, size.Width, size.Height}, ui.Page)

	top, left := e.finder.layOut(size.Width), e.gutter.width()
	box{0, top, left, size.Height - top}.place(e.gutter)
	box{left, top, size.Width - left, size.Height - top}.place(e.code)
	e.fitView()

	e.code.draw()
	e.gutter.draw()
	e.scrollbars[0].draw(box{size.Width - scrollbarWidth, top, scrollbarWidth, size.Height - top})
	e.scrollbars[1].draw(box{left, size.Height - scrollbarWidth, size.Width - left - scrollbarWidth, scrollbarWidth})
	e.assistant.draw()
	e.tooltip.draw()
	e.picker.draw()
	canvas.Refresh(e.backdrop) // any object asks for a frame, and this one has no textures to drop
}
