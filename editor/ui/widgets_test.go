package ui_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

// passedKeys collects the keys that reach the window.
func passedKeys(screen *uitest.Screen) *[]fyne.KeyName {
	var keys []fyne.KeyName
	screen.Window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { keys = append(keys, key.Name) })
	return &keys
}

func TestAWidgetIsStillDrawnAfterFyneHasDroppedItsRenderer(t *testing.T) {
	uitest.New(t)
	button := ui.NewButton(ui.Play, "Hint", ui.Solid, nil)
	button.Resize(button.MinSize())
	uitest.Equal(t, "shapes", len(button.CreateRenderer().Objects()), len(test.WidgetRenderer(button).Objects()))
}

func TestAListDrawsOnlyWhatIsInViewAndFollowsTheKeys(t *testing.T) {
	screen := uitest.New(t)
	list := ui.NewList(func() int { return 1_000 }, func(row int, cells *ui.Cells) {
		cells.Write(fmt.Sprintf("<%d>", row), ui.Style{})
	})
	activated := -1
	list.OnActivate = func(row int, _ float32) { activated = row }
	screen.Show(list)
	screen.Tap("<3>")
	uitest.Equal(t, "the tapped row", activated, 3)
	uitest.Equal(t, "the focus after a tap", screen.Window.Canvas().Focused(), nil)
	list.Select(998)
	ui.Focus(list)
	screen.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	uitest.Equal(t, "the row of Return", activated, 999)
	screen.See("<999>")
	uitest.Equal(t, "a far row is drawn", screen.Shows("<900>"), false)
}

func TestATableKeepsItsHeaderAndOpensOnlySomeCells(t *testing.T) {
	screen := uitest.New(t)
	widths := func() []float32 { return []float32{9, 9} }
	table := ui.NewTable(func() int { return 100 }, widths, func(at ui.Cell, cells *ui.Cells) {
		cells.Write(fmt.Sprint(at), ui.Style{})
	})
	var opened []ui.Cell
	table.Opens = func(at ui.Cell) bool { return at.Column == 1 }
	table.OnActivate = func(at ui.Cell) { opened = append(opened, at) }
	screen.Show(table)
	screen.Tap("{2 0}")
	screen.Tap("{2 1}")
	ui.Focus(table)
	screen.Press(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, 40)...)
	screen.Press(fyne.KeyReturn)
	uitest.Equal(t, "the cells opened", fmt.Sprint(opened), "[{2 1} {42 1}]")
	screen.See("{-1 1}")
	uitest.Equal(t, "the first row is drawn", screen.Shows("{0 1}"), false)
}

func TestFocusedWidgetsLeaveTheWindowItsKeys(t *testing.T) {
	screen := uitest.New(t)
	passed := passedKeys(screen)
	button := ui.NewButton("", "Go", ui.Flat, nil)
	slider := ui.NewSlider("Size", 1, 3, 2, nil)
	field := ui.NewField("", "")
	list := ui.NewList(func() int { return 0 }, nil)
	screen.Show(ui.Column(0, button, slider, field, list))
	for _, widget := range []fyne.Focusable{button, slider, field, list} {
		screen.Window.Canvas().Focus(widget)
		screen.Press(fyne.KeyF5)
	}
	uitest.Equal(t, "the keys passed on", fmt.Sprint(*passed), "[F5 F5 F5 F5]")
}

func TestADisabledButtonIgnoresTapsAndKeys(t *testing.T) {
	screen := uitest.New(t)
	presses := 0
	button := ui.NewButton("", "Go", ui.Solid, func() { presses++ })
	screen.Show(button)
	for _, enabled := range []bool{true, false} {
		button.SetEnabled(enabled)
		ui.Focus(button)
		screen.Press(fyne.KeySpace, fyne.KeyReturn)
		screen.Tap("Go")
		uitest.Equal(t, "presses", presses, 3)
	}
}

func TestASliderStaysInItsRange(t *testing.T) {
	screen := uitest.New(t)
	var told []int
	slider := ui.NewSlider("Size", 1, 5, 4, func(value int) { told = append(told, value) })
	screen.Show(slider)
	ui.Focus(slider)
	screen.Press(fyne.KeyRight, fyne.KeyRight)
	slider.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(-50, 0)}})
	uitest.Equal(t, "the values told", fmt.Sprint(told), "[5 1]")
	screen.See("Size 1")
}

func TestAPromptStaysOpenUntilItsTextIsAccepted(t *testing.T) {
	screen := uitest.New(t)
	screen.Show(ui.NewLabel("the page", ui.Style{}))
	ui.Prompt{Title: "Name", Text: "old", Confirm: "Set", Accept: func(text string) error {
		if text != "new" {
			return errors.New("not " + text)
		}
		return nil
	}}.Show(screen.Window.Canvas())
	test.Type(screen.Window.Canvas().Focused(), "ne")
	screen.Tap("Set")
	screen.See("not ne")
	test.Type(screen.Window.Canvas().Focused(), "w")
	screen.Press(fyne.KeyReturn)
	screen.See("the page")
}

func TestATimerKeepsItsFirstFunctionUnlessRestarted(t *testing.T) {
	screen := uitest.New(t)
	var timer ui.Timer
	ran := ""
	timer.After(0, func() { ran += "a" })
	timer.After(0, func() { ran += "b" })
	screen.Until(func() bool { return ran != "" })
	timer.After(0, func() { ran += "c" })
	timer.Restart(time.Millisecond, func() { ran += "d" })
	screen.Until(func() bool { return len(ran) > 1 })
	uitest.Equal(t, "what ran", ran, "ad")
}

func TestATaskDeliversOnlyItsLatestWork(t *testing.T) {
	screen := uitest.New(t)
	var task ui.Task
	delivered := ""
	for _, name := range []string{"first", "second"} {
		work := func(context.Context) (string, error) { return name, nil }
		ui.Start(&task, work, func(result string, _ error) { delivered += result })
	}
	screen.Until(func() bool { return !task.Busy() })
	uitest.Equal(t, "delivered", delivered, "second")
}

func TestTextThatDoesNotFitIsCutAndLosesItsControlCharacters(t *testing.T) {
	screen := uitest.New(t)
	screen.Show(ui.NewLine("a\tb"+strings.Repeat("c", 1000), ui.Style{}))
	if text := screen.Text(); !strings.HasPrefix(text, "a bc") || !strings.HasSuffix(text, "c…") {
		t.Errorf("it shows %q", text)
	}
}
