package matchview

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/arena"
)

var speeds = []struct {
	factor float64
	label  string
}{{0.25, "¼×"}, {0.5, "½×"}, {1, "1×"}, {2, "2×"}, {4, "4×"}, {8, "8×"}, {16, "16×"}}

const usualSpeed = 2

// playback is where the view stands in the match, and how it is moving.
type playback struct {
	// position is in ticks: 87.5 is halfway through tick 87.
	position float64
	// goal is where to stop: infinite while playing, the next tick while stepping.
	goal      float64
	speed     int
	animation *fyne.Animation
}

// Tick is the tick on show, which is about to be played.
func (p *playback) Tick() int { return int(p.position) }

// Playing reports whether the view runs on by itself.
func (p *playback) Playing() bool { return p.animation != nil && math.IsInf(p.goal, 1) }

func (v *View) atEnd() bool { return v.Record() != nil && v.Tick() >= v.timeline.Ticks() }

// Play runs on from here, or from the start if the match is over.
func (v *View) Play() {
	if v.atEnd() {
		v.position = 0
	}
	v.playTo(math.Inf(1))
}

// Pause stops at the nearest tick.
func (v *View) Pause() {
	if v.animation != nil {
		v.Seek(int(math.Round(v.position)))
	}
}

// TogglePlay plays or pauses.
func (v *View) TogglePlay() {
	if v.Playing() {
		v.Pause()
	} else {
		v.Play()
	}
}

// Seek pauses at a tick, which is kept within the match.
func (v *View) Seek(tick int) {
	v.halt()
	v.position = float64(tick)
	v.pinned = nil
	v.Log.held = false
	v.draw(true)
	v.moved()
	v.host.Changed()
}

// SeekEnd pauses after the last tick, or follows a live match from now.
func (v *View) SeekEnd() {
	v.Seek(arena.MaxTicks)
	if v.live != nil {
		v.Play()
	}
}

// Step plays one tick and pauses. Asked again meanwhile, it skips to where it was going.
func (v *View) Step() {
	if v.Playing() {
		v.position = math.Ceil(v.position)
	} else if v.animation != nil {
		v.position = v.goal
	}
	v.playTo(math.Floor(v.position) + 1)
}

// StepBack goes to the tick before.
func (v *View) StepBack() { v.Seek(int(math.Ceil(v.position)) - 1) }

// ChangeSpeed goes some steps faster, or slower if negative.
func (v *View) ChangeSpeed(steps int) {
	v.speed = min(max(v.speed+steps, 0), len(speeds)-1)
	v.transport.refresh()
}

func (v *View) playTo(goal float64) {
	v.pinned = nil
	v.Log.held = false
	v.animate(goal, v.advance)
	v.draw(true)
	v.host.Changed()
}

// animate heads for a goal, calling advance before each frame until halt.
func (p *playback) animate(goal float64, advance func(elapsed time.Duration)) {
	const longestFrame = 200 * time.Millisecond // a stall should not skip the action
	p.goal = goal
	if p.animation != nil {
		return
	}
	lastFrame := time.Now()
	p.animation = &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever}
	p.animation.Tick = func(float32) {
		elapsed := min(time.Since(lastFrame), longestFrame)
		lastFrame = time.Now()
		advance(elapsed)
	}
	p.animation.Start()
}

func (p *playback) halt() {
	if p.animation != nil {
		p.animation.Stop()
		p.animation = nil
	}
}

// advance moves the view on by the time that a frame took.
func (v *View) advance(elapsed time.Duration) {
	if v.animation == nil || v.timeline == nil {
		return
	}
	from := v.Tick()
	following := v.Following()
	pace := float64(v.game.Info().TicksPerSecond()) * speeds[v.speed].factor
	if following {
		pace = v.livePace()
	}
	if pace == 0 {
		return
	}
	v.position = min(v.position+elapsed.Seconds()*pace, v.goal, float64(v.timeline.Ticks()))
	if fault, found := v.Log.firstFault(from+1, v.Tick()); found && v.host.PausesOnFaults() && !following {
		v.Seek(int(fault.Tick))
		v.Select(v.subjectOf(v.timeline.Event(fault)))
		return
	}
	if v.position == v.goal || v.Tick() == v.timeline.Ticks() && !v.Running() && v.live == nil {
		v.Seek(v.Tick())
		return
	}
	v.draw(false)
	if v.Tick() != from {
		v.moved()
	}
}

func (v *View) moved() {
	if v.OnTick != nil {
		v.OnTick(v.Tick())
	}
}
