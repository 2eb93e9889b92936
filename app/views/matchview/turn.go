package matchview

import (
	"time"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
)

// glideTime is how long the board takes to show what has happened between two of a person's turns.
const glideTime = 220 * time.Millisecond

// A Turn is a moment after the timeline's last tick, at which the match waits for a person.
type Turn struct {
	// Unfinished holds the events that lead from the end of the timeline to the moment.
	Unfinished event.Chunk
	// Follow, unless 0, is the entity to keep in the middle of the view.
	Follow   event.ID
	Overlays render.Overlays
	// Describe says what a click on a tile does, or is empty.
	Describe func(grid.Point) string
	// Tap reports whether it had a use for a click.
	Tap func(grid.Point) bool
}

// A shownTurn takes the place of the end of the timeline.
type shownTurn struct {
	Turn
	timeline *timeline.Timeline
	scene    *timeline.Scene
	// glide leads to the scene from that of the turn before, while gliding runs.
	glide   timeline.Frame
	gliding playback
}

// ShowTurn goes to the end of the timeline, which may have grown, and shows a turn there until EndTurns or Show.
func (v *View) ShowTurn(turn Turn) {
	before := v.turn
	v.EndTurns()
	t := &shownTurn{Turn: turn, timeline: v.timeline, scene: v.timeline.Unfinished(turn.Unfinished)}
	v.turn = t
	if before != nil {
		t.glide = timeline.Frame{Scene: before.scene, Next: t.scene, Events: t.eventsSince(before)}
		t.gliding.animate(1, v.advanceGlide)
	}
	v.halt()
	v.position = float64(v.timeline.Ticks())
	v.pinned = nil
	v.Log.held = false
	v.timelineChanged()
	v.follow(t.frame())
}

// RefreshTurn draws the marks of the turn again.
func (v *View) RefreshTurn() { v.draw(true) }

// EndTurns shows the plain end of the timeline again.
func (v *View) EndTurns() {
	if v.turn != nil {
		v.turn.gliding.halt()
		v.turn = nil
	}
}

func (v *View) canTakeOver() bool {
	if v.host.IsScratch != nil && v.host.IsScratch() {
		return false
	}
	return v.Record() != nil && v.game.Abilities().HandPlay != nil && v.Record().CanPlayOn(v.game) == nil
}

// AtTurn reports whether a turn is on show, and not an earlier tick.
func (v *View) AtTurn() bool {
	return v.turn != nil && v.pinned == nil && v.Tick() == v.timeline.Ticks()
}

func (t *shownTurn) eventsSince(before *shownTurn) (events []event.Event) {
	var chunk event.Chunk
	for tick := before.scene.Tick; tick < t.scene.Tick; tick++ {
		chunk = append(chunk, t.timeline.Chunk(tick)...)
	}
	for e := range append(chunk, t.Unfinished...)[len(before.Unfinished):].Events() {
		if e.Type != event.Marked {
			events = append(events, e)
		}
	}
	return events
}

func (v *View) advanceGlide(elapsed time.Duration) {
	t := v.turn
	if t == nil {
		return
	}
	t.glide.Progress += elapsed.Seconds() / glideTime.Seconds()
	if t.glide.Progress >= 1 {
		t.gliding.halt()
	}
	if v.AtTurn() {
		v.Board.SetFrame(t.frame())
		v.follow(t.frame())
	}
}

// frame is what the board shows. The panels do not wait for it to glide.
func (t *shownTurn) frame() timeline.Frame {
	if t.gliding.animation != nil {
		return t.glide
	}
	return t.still()
}

func (t *shownTurn) still() timeline.Frame { return timeline.Frame{Scene: t.scene, Next: t.scene} }

// marked is the entity that the board brackets. The one that a person plays has marks enough.
func (v *View) marked() event.ID {
	if v.AtTurn() && v.selected == v.turn.Follow {
		return 0
	}
	return v.selected
}

func (v *View) follow(frame timeline.Frame) {
	for e, at := range frame.Gliding() {
		if e.ID == v.turn.Follow {
			v.Board.CentreAt(at)
		}
	}
}
