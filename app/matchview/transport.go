package matchview

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/assets/look"
)

// A transport is the playback controls and the timeline.
type transport struct {
	view        *View
	content     fyne.CanvasObject
	play, speed *look.Button
	counter     *look.Label
	scrubber    *scrubber
}

func newTransport(v *View) *transport {
	t := &transport{view: v, scrubber: newScrubber(v), counter: look.NewLabel("", look.Style{Mono: true, Size: -1, Align: fyne.TextAlignTrailing})}
	t.play = look.NewButton(look.Play, "", look.Primary, v.TogglePlay).WithTip("Play or pause (Space)")
	t.speed = look.NewButton("", speeds[v.speed].label, look.Flat, t.chooseSpeed).WithTip("Speed (Up and Down)")
	t.content = look.On(look.Panel, look.Pad(8, 4, look.Row(1,
		look.NewTool(look.ToStart, "To the start (Home)", func() { v.Seek(0) }),
		look.NewTool(look.Left, "Back a tick (Left)", v.StepBack),
		t.play,
		look.NewTool(look.Right, "Forward a tick (Right)", v.Step),
		look.NewTool(look.ToEnd, "To the end (End)", v.SeekEnd),
		look.Grow(look.Pad(6, 0, t.scrubber)),
		look.AtLeast(4.2, 0, t.counter),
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
	look.ShowChoices(t.speed, labels, v.speed, func(i int) { v.ChangeSpeed(i - v.speed) })
}

func (t *transport) refresh() {
	v, icon := t.view, look.Play
	if v.Playing() {
		icon = look.Pause
	}
	t.play.SetIcon(icon)
	t.speed.SetText(speeds[v.speed].label)
	if v.timeline != nil {
		t.counter.SetText(fmt.Sprintf("%d/%d", v.timeline.Forgotten+v.Tick(), v.timeline.Forgotten+v.timeline.Ticks()))
	}
	t.scrubber.Refresh()
}
