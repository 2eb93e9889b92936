package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestManyTabsStayWholeAndThePinnedOneStaysInView(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{FontSize: DefaultFontSize})
	size := fyne.NewSize(600, 30)
	for _, count := range []int{2, 8, 20} {
		tabs := []Tab{{Title: "Match 7", Pinned: true}}
		for i := 1; i < count; i++ {
			tabs = append(tabs, Tab{Title: fmt.Sprintf("stalker%d/bot.lua", i)})
		}
		strip := NewTabs(nil)
		strip.OnClose = func(int) {}
		strip.Resize(size)
		for step := range 2 * count {
			active := min(step, 2*count-1-step) // there and back
			before := strip.placement
			strip.Set(tabs, active)
			strip.placement = strip.place(size)
			inView := 0
			for i, box := range strip.boxes {
				if box.Width > 0 {
					inView++
				}
				needed := i == 0 || i == active || box.Width > 0
				if needed && (box.Width != strip.width(tabs[i]) || box.X+box.Width > size.Width) {
					t.Fatalf("with %d of %d active, tab %d is at %v", active, count, i, box)
				}
			}
			if inView+strip.hidden != count || inView < min(count, 3) || strip.more.X+strip.more.Width > size.Width {
				t.Fatalf("with %d of %d active: %+v", active, count, strip.placement)
			}
			if step > 0 && before.boxes[active].Width > 0 && before.boxes[active] != strip.boxes[active] {
				t.Fatalf("tab %d of %d moved from under the pointer", active, count)
			}
		}
	}
}
