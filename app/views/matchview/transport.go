package matchview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/editor/ui"
)

// A transport is the playback controls and the timeline.
type transport struct {
	view        *View
	content     fyne.CanvasObject
	play, speed *ui.Button
	counter     *ui.Label
	scrubber    *scrubber
}

func newTransport(v *View) *transport {
	t := &transport{
		view: v, scrubber: newScrubber(v),
		counter: ui.NewLabel("", ui.Style{Mono: true, Size: -1, Align: fyne.TextAlignTrailing}),
	}
	t.play = ui.NewButton(ui.Play, "", ui.Primary, v.TogglePlay).WithTip("Play or pause (Space)")
	t.speed = ui.NewButton("", speeds[v.speed].label, ui.Flat, t.chooseSpeed).WithTip("Speed (Up and Down)")
	t.content = ui.On(ui.Panel, ui.Pad(8, 4, ui.Row(1,
		ui.NewTool(ui.ToStart, "To the start (Home)", func() { v.Seek(0) }),
		ui.NewTool(ui.Left, "Back a tick (Left)", v.StepBack),
		t.play,
		ui.NewTool(ui.Right, "Forward a tick (Right)", v.Step),
		ui.NewTool(ui.ToEnd, "To the end (End)", v.SeekEnd),
		ui.Grow(ui.Pad(6, 0, t.scrubber)),
		ui.AtLeast(4.2, 0, t.counter),
		t.speed,
	)))
	return t
}

func (t *transport) chooseSpeed() {
	v := t.view
	labels := make([]string, len(speeds))
	for i, speed := range speeds {
		labels[i] = speed.label
	}
	ui.ShowChoices(t.speed, labels, v.speed, func(i int) { v.ChangeSpeed(i - v.speed) })
}

func (t *transport) refresh() {
	v, icon := t.view, ui.Play
	if v.Playing() {
		icon = ui.Pause
	}
	t.play.SetIcon(icon)
	t.speed.SetText(speeds[v.speed].label)
	if v.timeline != nil {
		t.counter.SetText(fmt.Sprintf("%d/%d", v.timeline.Forgotten+v.Tick(), v.timeline.Forgotten+v.timeline.Ticks()))
	}
	t.scrubber.Refresh()
}
