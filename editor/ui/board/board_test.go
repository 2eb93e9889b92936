package board

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"grimoire/arena/games/ritual"
	"grimoire/arena/games/ritual/art"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// A watched board lists what it tells its callers.
type watched struct {
	*Board
	heard []string
}

func watch(t *testing.T) *watched {
	test.NewTempApp(t)
	w := &watched{Board: New(ritual.Rules{}.Info(), art.New())}
	w.Resize(fyne.NewSize(400, 300))
	w.SetFrame(desert(20))
	w.OnTap = func(tile grid.Point) { w.hear("tap", tile) }
	w.OnSecondaryTap = func(tile grid.Point, _ fyne.Position) { w.hear("menu", tile) }
	return w
}

func desert(side int) timeline.Frame {
	return timeline.Frame{Scene: &timeline.Scene{Terrain: grid.New(side, side, ritual.Desert)}}
}

func (w *watched) hear(what string, tile grid.Point) {
	w.heard = append(w.heard, fmt.Sprintf("%s %d,%d", what, tile.X, tile.Y))
}

func (w *watched) Press(tile grid.Point, _ fyne.KeyModifier) { w.hear("press", tile) }
func (w *watched) Drag(tile grid.Point)                      { w.hear("drag", tile) }
func (w *watched) Release()                                  { w.heard = append(w.heard, "release") }

func (w *watched) want(t *testing.T, heard ...string) {
	t.Helper()
	if !slices.Equal(w.heard, heard) {
		t.Errorf("heard %q, want %q", w.heard, heard)
	}
}

func (w *watched) at(x, y int) fyne.Position { return w.PositionOf(grid.Point{X: x, Y: y}) }

func mouse(at fyne.Position, button desktop.MouseButton) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: button}
}

// gesture sends what Fyne's desktop driver does for a press, a move and a release.
func (w *watched) gesture(button desktop.MouseButton, from, to fyne.Position) {
	w.MouseDown(mouse(from, button))
	if button == desktop.MouseButtonSecondary {
		w.MouseMoved(mouse(to, button))
		w.MouseUp(mouse(to, button))
		w.TappedSecondary(&fyne.PointEvent{Position: to})
		return
	}
	w.Dragged(&fyne.DragEvent{
		PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y),
	})
	w.MouseUp(mouse(to, button))
	w.DragEnd()
}

func wantNear(t *testing.T, got, want fyne.Position) {
	t.Helper()
	if off := got.Subtract(want); off.X*off.X+off.Y*off.Y > 0.01 {
		t.Errorf("the tile is at %v, want %v", got, want)
	}
}

func TestTheWheelZoomsAtThePointer(t *testing.T) {
	w := watch(t)
	at, size := w.at(3, 15), w.TileSize()
	w.Scrolled(&fyne.ScrollEvent{
		PointEvent: fyne.PointEvent{Position: at}, Scrolled: fyne.NewDelta(0, scrollPerDoubling),
	})
	wantNear(t, w.at(3, 15), at)
	if w.TileSize() != 2*size {
		t.Errorf("a tile went from %v to %v", size, w.TileSize())
	}
}

func TestItStaysFittedUntilTheUserZooms(t *testing.T) {
	w := watch(t)
	small := w.TileSize()
	w.Resize(fyne.NewSize(800, 600))
	if w.TileSize() < 1.99*small {
		t.Error("the map did not grow with the widget")
	}
	w.ZoomIn()
	w.CentreOn(grid.Point{X: 2, Y: 17})
	w.SetFrame(desert(20))
	w.Resize(fyne.NewSize(700, 500))
	wantNear(t, w.at(2, 17), fyne.NewPos(350, 250))
	for range 3 {
		w.ZoomOut()
	}
	if !w.Fitted() {
		t.Error("zooming out did not end fitted")
	}
	w.ZoomIn()
	w.SetFrame(desert(21))
	if !w.Fitted() {
		t.Error("another map was not fitted")
	}
}

func TestEveryButtonPansAndTapsNothing(t *testing.T) {
	for _, button := range []desktop.MouseButton{
		desktop.MouseButtonPrimary, desktop.MouseButtonSecondary, desktop.MouseButtonTertiary,
	} {
		w := watch(t)
		to := w.at(5, 5).AddXY(40, 25)
		w.gesture(button, w.at(5, 5), to)
		wantNear(t, w.at(5, 5), to)
		w.want(t)
	}
}

func TestTheMapCannotBeDraggedOutOfView(t *testing.T) {
	w := watch(t)
	w.gesture(desktop.MouseButtonPrimary, w.at(5, 5), fyne.NewPos(9000, 9000))
	if _, onMap := w.TileAt(fyne.NewPos(399, 299)); !onMap {
		t.Errorf("its corner is at %v", w.at(0, 0))
	}
}

func TestClicksMayWobbleButMustBeOnTheMap(t *testing.T) {
	w := watch(t)
	test.TapAt(w.Board, w.at(0, 19))
	test.TapAt(w.Board, w.at(-1, 0))
	w.gesture(desktop.MouseButtonPrimary, w.at(5, 6), w.at(5, 6).AddXY(2, 2))
	w.gesture(desktop.MouseButtonSecondary, w.at(7, 8), w.at(7, 8).AddXY(2, 2))
	w.want(t, "tap 0,19", "tap 5,6", "menu 7,8")
	if !w.Fitted() {
		t.Error("a click panned")
	}
}

func TestHoverReportsEachTileOnce(t *testing.T) {
	w := watch(t)
	w.OnHover = func(tile grid.Point) { w.hear("hover", tile) }
	w.OnLeave = func() { w.heard = append(w.heard, "leave") }
	for _, at := range []fyne.Position{w.at(1, 1), w.at(1, 1).AddXY(1, 1), w.at(20, 1), w.at(2, 1)} {
		w.MouseMoved(mouse(at, 0))
	}
	w.MouseOut()
	w.want(t, "hover 1,1", "leave", "hover 2,1", "leave")
}

func TestAToolTakesOnlyThePrimaryButton(t *testing.T) {
	w := watch(t)
	w.Tool = w
	w.gesture(desktop.MouseButtonPrimary, w.at(0, 0), w.at(20, 7))
	if !w.Fitted() {
		t.Error("a stroke panned")
	}
	w.gesture(desktop.MouseButtonTertiary, w.at(0, 0), w.at(5, 5))
	w.want(t, "press 0,0", "drag 20,7", "release")
	if w.Fitted() {
		t.Error("the middle button did not pan")
	}
}

func TestTilesAreDrawnWhereTheyAreSaidToBeAtAnyDensity(t *testing.T) {
	w, frame := watch(t), desert(20)
	frame.Scene.Terrain.Set(grid.Point{X: 17, Y: 4}, ritual.Water)
	w.SetFrame(frame)
	for _, density := range []float32{1, 1.5, 2} {
		at := w.at(17, 4)
		if red, _, blue, _ := w.draw(int(400*density), int(300*density)).At(int(at.X*density), int(at.Y*density)).
			RGBA(); blue <= red {
			t.Errorf("at density %v there is no water at %v", density, at)
		}
	}
}
