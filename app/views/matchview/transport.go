package matchview

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A transport is the playback controls and the timeline. It is also their layout: the controls stand beside the
// timeline, or below it where that would leave it too short.
type transport struct {
	view               *View
	content            fyne.CanvasObject
	holder             *fyne.Container
	buttons, pace      fyne.CanvasObject
	play, speed, chart *ui.Button
	counter            *ui.Label
	scrubber           *scrubber
	// These are set by the last layout.
	isNarrow              bool
	paceWidth, chartWidth float32
}

func newTransport(v *View) *transport {
	t := &transport{view: v, scrubber: newScrubber(v), counter: ui.NewLabel("", ui.Style{Mono: true, Size: -1})}
	t.play = ui.NewButton(ui.Play, "", ui.Primary, v.TogglePlay).WithTip("Play or pause (Space)")
	t.speed = ui.NewButton("", speeds[v.speed].label, ui.Flat, t.chooseSpeed).WithTip("Speed (Up and Down)")
	t.chart = ui.NewButton(ui.Down, "", ui.Flat, t.chooseChart).WithTip("Choose what the timeline charts (C)")
	t.buttons = ui.Row(1,
		ui.NewTool(ui.ToStart, "To the start (Home)", func() { v.Seek(0) }),
		ui.NewTool(ui.Left, "Back a tick (Left)", v.StepBack),
		t.play,
		ui.NewTool(ui.Right, "Forward a tick (Right)", v.Step),
		ui.NewTool(ui.ToEnd, "To the end (End)", v.SeekEnd),
	)
	t.pace = ui.Row(0, ui.Pad(8, 0, t.counter), ui.Grow(), t.speed)
	t.holder = container.New(t, t.buttons, t.pace, t.chart, t.scrubber)
	t.content = ui.On(ui.Panel, ui.Pad(8, 3, t.holder))
	return t
}

// timelineHeight has room for eight lanes, and grows with a tall window.
func (t *transport) timelineHeight() float32 {
	const leastLane, mostLane = 0.78, 1.1
	lane := leastLane * ui.Em()
	if t.view.Stage != nil {
		lane = min(max(t.view.Stage.Size().Height/50, lane), mostLane*ui.Em())
	}
	return rulerHeight() + mostLanes*float32(int(lane))
}

// MinSize implements fyne.Layout.
func (t *transport) MinSize([]fyne.CanvasObject) fyne.Size {
	buttons := t.buttons.MinSize()
	size := fyne.NewSize(buttons.Width+t.pace.MinSize().Width, max(t.timelineHeight(), 3*buttons.Height))
	if t.isNarrow {
		size.Height = t.timelineHeight() + 2 + buttons.Height
	}
	return size
}

// Layout implements fyne.Layout.
func (t *transport) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const leastWideEms, gap = 46, 10
	t.isNarrow = size.Width < leastWideEms*ui.Em()
	buttons, chart := t.buttons.MinSize(), t.chart.MinSize()
	t.paceWidth, t.chartWidth = t.pace.MinSize().Width, chart.Width
	if t.isNarrow {
		top, pace := size.Height-buttons.Height, t.paceWidth
		ui.NewBox(0, 0, size.Width, top-2).Place(t.scrubber)
		ui.NewBox(0, top, buttons.Width, buttons.Height).Place(t.buttons)
		ui.NewBox(buttons.Width, top, pace, buttons.Height).Place(t.pace)
		chart.Width = min(chart.Width, size.Width-buttons.Width-pace)
		ui.NewBox(size.Width-chart.Width, top, chart.Width, buttons.Height).Place(t.chart)
		return
	}
	width := max(buttons.Width, t.paceWidth)
	top := float32(int((size.Height - 3*buttons.Height) / 2))
	ui.NewBox(0, top, width, buttons.Height).Place(t.buttons)
	ui.NewBox(0, top+buttons.Height, width, buttons.Height).Place(t.pace)
	ui.NewBox(0, top+2*buttons.Height, min(chart.Width, width), buttons.Height).Place(t.chart)
	ui.NewBox(width+gap, 0, size.Width-width-gap, size.Height).Place(t.scrubber)
}

func (t *transport) chooseSpeed() {
	v := t.view
	labels := make([]string, len(speeds))
	for i, speed := range speeds {
		labels[i] = speed.label
	}
	ui.ShowChoices(t.speed, labels, v.speed, func(i int) { v.ChangeSpeed(i - v.speed) })
}

func (t *transport) chooseChart() {
	if t.view.timeline == nil {
		return
	}
	var titles []string
	for _, c := range chartsOf(t.view.timeline) {
		titles = append(titles, wording.Clip(c.title, 40))
	}
	ui.ShowChoices(t.chart, titles, t.scrubber.turns%len(titles), t.showChart)
}

func (t *transport) showChart(index int) {
	t.scrubber.turns = index
	t.refresh()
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
		t.chart.SetText(t.scrubber.chosen().title)
	}
	if t.paceWidth != t.pace.MinSize().Width || t.chartWidth != t.chart.MinSize().Width {
		t.holder.Refresh()
	}
	t.scrubber.Refresh()
}
