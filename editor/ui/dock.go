package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Side is an edge of a dock.
type Side uint8

// The sides.
const (
	AtLeft Side = iota
	AtRight
	AtBottom
)

// NewDock puts a panel at one side of a centre, with a hairline between them
// that drags. The panel's width or height is kept in size. While either is
// hidden, the other takes all the room. In a small window the panel gives way
// first, to leave the centre some ems of room.
func NewDock(side Side, size *float32, room float32, panel, centre fyne.CanvasObject) *fyne.Container {
	handle := &dockHandle{side: side, size: size, room: room}
	return handle.between(panel, centre)
}

// NewTurningDock has its panel at the right while it is at least some ems wide, and otherwise at the bottom.
// Either way the centre keeps half the room.
func NewTurningDock(width, height *float32, wide float32, panel, centre fyne.CanvasObject) *fyne.Container {
	handle := &dockHandle{side: AtBottom, size: height}
	handle.turn = func(whole fyne.Size) {
		handle.side, handle.size = AtRight, width
		handle.room = whole.Width / 2 / Em()
		if whole.Width < wide*Em() {
			handle.side, handle.size = AtBottom, height
			handle.room = whole.Height / 2 / Em()
		}
	}
	return handle.between(panel, centre)
}

func (h *dockHandle) between(panel, centre fyne.CanvasObject) *fyne.Container {
	h.ExtendBaseWidget(h)
	h.dock = &fyne.Container{
		Layout: &watchfulLayout{plan: dockLayout{h}}, Objects: []fyne.CanvasObject{centre, panel, h},
	}
	return h.dock
}

const handleWidth = 7

type dockLayout struct{ handle *dockHandle }

func (l dockLayout) flex() flex { return flex{vertical: l.handle.side == AtBottom} }

func (l dockLayout) least(minSizes []fyne.Size) fyne.Size {
	return l.flex().least(minSizes[:2])
}

func (l dockLayout) arrange(objects []fyne.CanvasObject, minSizes []fyne.Size, size fyne.Size) {
	if l.handle.turn != nil {
		l.handle.turn(size)
	}
	centre, panel, axes := objects[0], objects[1], l.flex().axes
	whole := axes(size)
	place := func(object fyne.CanvasObject, from, length float32) {
		at := axes(fyne.NewSize(from, 0))
		object.Move(fyne.NewPos(at.Width, at.Height))
		object.Resize(axes(fyne.NewSize(length, whole.Height)))
	}
	if !centre.Visible() || !panel.Visible() {
		for _, object := range objects[:2] {
			if object.Visible() {
				place(object, 0, whole.Width)
			}
		}
		place(l.handle, 0, 0)
		return
	}
	length := float32(int(
		max(min(*l.handle.size, whole.Width-max(axes(minSizes[0]).Width, l.handle.room*Em())-1),
			axes(minSizes[1]).Width)))
	first, second, line := centre, panel, whole.Width-length-1
	if l.handle.side == AtLeft {
		first = panel
		second = centre
		line = length
	}
	place(first, 0, line)
	place(second, line+1, whole.Width-line-1)
	place(l.handle, line-handleWidth/2, handleWidth)
}

type dockHandle struct {
	widget.BaseWidget
	dock *fyne.Container
	side Side
	size *float32
	room float32
	// turn, unless nil, chooses the side for a size of the dock.
	turn func(whole fyne.Size)
}

func (h *dockHandle) CreateRenderer() fyne.WidgetRenderer {
	return NewDrawing(h, func() fyne.Size { return fyne.Size{} }, func(d *Drawing, size fyne.Size) {
		switch {
		case size.Width == 0 || size.Height == 0:
		case h.side == AtBottom:
			d.Fill(Whole(size).Inset(0, handleWidth/2), Line, 0)
		default:
			d.Fill(Whole(size).Inset(handleWidth/2, 0), Line, 0)
		}
	})
}

func (h *dockHandle) Cursor() desktop.Cursor {
	if h.side == AtBottom {
		return desktop.VResizeCursor
	}
	return desktop.HResizeCursor
}

func (h *dockHandle) Dragged(e *fyne.DragEvent) {
	at, whole := e.AbsolutePosition.Subtract(PositionOf(h.dock)), h.dock.Size()
	*h.size = max([...]float32{AtLeft: at.X, AtRight: whole.Width - at.X, AtBottom: whole.Height - at.Y}[h.side], 0)
	h.dock.Layout.Layout(h.dock.Objects, whole)
}

func (*dockHandle) DragEnd() {}

// SetRoom changes how many ems a dock leaves its centre.
func SetRoom(dock *fyne.Container, room float32) {
	if handle, isDock := dock.Objects[len(dock.Objects)-1].(*dockHandle); isDock && handle.room != room {
		handle.room = room
		dock.Layout.Layout(dock.Objects, dock.Size())
	}
}
