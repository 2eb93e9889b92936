package editor

import (
	"slices"
	"strings"
	"testing"

	"grimoire/editor/ui/uitest"

	"fyne.io/fyne/v2"
)

func TestABreakpointStaysOnItsInstruction(t *testing.T) {
	d := newDesk(t, minion, "Log 1\nLog 2")
	told := 0
	d.OnBreakpoints = func() { told++ }
	d.gutter.MouseDown(d.at(2, 1))
	d.expectBreakpoints(Breakpoint{Line: 2})
	d.GoTo(2, 1)
	d.hit(0, fyne.KeyReturn)
	d.expectBreakpoints(Breakpoint{Line: 3})
	d.Undo()
	d.expectBreakpoints(Breakpoint{Line: 2})
	d.gutter.MouseDown(d.at(2, 1))
	d.gutter.MouseDown(d.at(9, 1))
	d.expectBreakpoints()
	uitest.Equal(t, "told", told, 4)
}

func TestAConditionIsEditedByASecondaryTap(t *testing.T) {
	d := newDesk(t, minion, "Log 1\nLog 2")
	d.OnEditBreakpoint = func(line int) { d.SetBreakpoints([]Breakpoint{{line, "r3 > 10"}}) }
	d.gutter.TappedSecondary(&d.at(2, 1).PointEvent)
	d.ToggleBreakpoint(1)
	d.expectBreakpoints(Breakpoint{Line: 1}, Breakpoint{2, "r3 > 10"})
}

func TestReloadKeepsThePlace(t *testing.T) {
	text := strings.Repeat("Log 1\n", 100) + "Log 2\n" + strings.Repeat("Log 3\n", 100)
	d := newDesk(t, minion, text)
	d.GoTo(101, 3)
	d.SetBreakpoints([]Breakpoint{{101, "r1"}})
	y := d.view.y(100)
	d.Reload("; new\n; lines\n" + text + "DoNothing")
	d.expectCursor(103, 3)
	d.expectBreakpoints(Breakpoint{103, "r1"})
	uitest.Equal(t, "the caret's height on screen", d.view.y(102), y)
}

func TestTheExecutionLineIsRevealedOnceThereIsRoom(t *testing.T) {
	d := newDesk(t, minion, strings.Repeat("Log 1\n", 300))
	d.Resize(fyne.Size{})
	d.SetExecution(200, false)
	d.Resize(fyne.NewSize(400, 300))
	d.expectShown(&d.gutter.layer, "199 200 201")
	d.expectCursor(1, 1)
}

func TestTheProfileFollowsItsLines(t *testing.T) {
	d := newDesk(t, minion, "Log 1\nLog 2")
	d.SetProfile(map[int]int{2: 1_234_567})
	d.write("\n")
	if got, want := written(&d.gutter.layer), []string{"1", "2", "3", "1234k"}; !slices.Equal(got, want) {
		t.Errorf("the gutter shows %q, want %q", got, want)
	}
	d.SetProfile(nil)
	uitest.Equal(t, "texts in the gutter", len(written(&d.gutter.layer)), 3)
}
