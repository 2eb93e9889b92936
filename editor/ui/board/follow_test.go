package board

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// followOn follows the only entity of a large map, and returns a function that moves it.
func followOn(w *watched) (moveTo func(x, y int)) {
	frame := desert(100)
	frame.Scene.Entities = []timeline.Entity{{ID: 1, At: grid.Point{X: 30, Y: 30}}}
	w.SetFrame(frame)
	w.SetSelected(1)
	w.Follow()
	return func(x, y int) {
		frame.Scene.Entities[0].At = grid.Point{X: x, Y: y}
		w.SetFrame(frame)
	}
}

func TestFollowingZoomsInAndKeepsTheEntityNearTheMiddle(t *testing.T) {
	w := watch(t)
	moveTo := followOn(w)
	wantNear(t, w.at(30, 30), w.middle())
	if w.TileSize() != followScale {
		t.Errorf("a tile is %v points", w.TileSize())
	}
	moveTo(31, 30)
	wantNear(t, w.at(30, 30), w.middle()) // one step moves nothing
	moveTo(70, 30)
	wantNear(t, w.at(70, 30), w.middle().AddXY(leash*300, 0))
	w.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: 25}})
	wantNear(t, w.at(70, 30), w.middle().AddXY(leash*300, 0))
	moveTo(0, 0)
	if at := w.at(0, 0); at.X < 0 || at.Y < 0 || at.X > 140 || at.Y > 140 {
		t.Errorf("in the map's corner it is at %v, and not near the view's", at)
	}
}

func TestPanningAndFittingEndFollowing(t *testing.T) {
	for name, end := range map[string]func(*watched){
		"a pan": func(w *watched) { w.gesture(desktop.MouseButtonPrimary, w.middle(), w.middle().AddXY(50, 0)) },
		"Fit":   func(w *watched) { w.Fit() },
	} {
		w, changes := watch(t), 0
		moveTo := followOn(w)
		w.OnFollowChange = func() { changes++ }
		end(w)
		view := w.View()
		moveTo(70, 70)
		if w.Follows() || changes != 1 || w.View() != view {
			t.Errorf("after %s: follows is %v, with %d changes, and shows %v", name, w.Follows(), changes, w.View())
		}
	}
}
