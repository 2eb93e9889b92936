// Package matchview shows one match: its board, timeline, standings, inspector and story.
package matchview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
	"grimoire/assets/source"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// Host is what a view asks of the window around it.
type Host struct {
	// Changed hears of anything that could enable or disable a command.
	Changed func()
	// OpenSource shows a place in a seat's code.
	OpenSource func(seat int, place source.Place)
	// Debug opens the debugger on an entity's turn: at its start, or at its end.
	Debug func(id event.ID, tick int, atEnd bool)
	// PausesOnFaults says whether playback stops before a fault or a bot's error.
	PausesOnFaults func() bool
}

// A View belongs to the main goroutine.
type View struct {
	// Stage is the board and its controls, and Side the panels beside them.
	Stage, Side fyne.CanvasObject
	// Log and Events list what was written, and what happened.
	Log, Events *Story
	Board       *board.Board
	// OnTick hears when the user, or playback, brings the view to another tick.
	OnTick func(tick int)

	host Host
	game arena.Game
	// match is nil until the first ticks arrive.
	match    *Match
	timeline *timeline.Timeline // the match's, or a what-if's
	playhead *timeline.Playhead
	frame    timeline.Frame
	// difference is the first tick at which the match differs from the one it replaced, or -1.
	difference int

	playback
	run ui.Task
	// live is nil unless the match is being hosted.
	live     *liveFeed
	selected event.ID
	// viewer is the seat whose sight limits the board, or everyone.
	viewer      int
	hiddenMarks map[int]bool
	hovered     *grid.Point
	// pinned is the moment within the tick that a debugger shows, or nil.
	pinned *pin

	transport *transport
	hud       *hud
	standings *ui.List
	inspector *inspector
}

const everyone = -1

// A Match is what a view shows.
type Match struct {
	Setup    arena.Setup
	Timeline *timeline.Timeline
	// Record is nil while the match is still being played.
	Record *arena.Record
	// names are the seats' own, and current their holders' in the tick on show.
	names, current []string
}

// New returns a view with nothing to show yet.
func New(game arena.Game, host Host) *View {
	v := &View{
		host: host, game: game, Board: board.New(game.Info(), game.Art()), difference: -1, viewer: everyone,
		hiddenMarks: map[int]bool{},
	}
	v.speed = usualSpeed
	v.transport = newTransport(v)
	v.hud = newHUD(v)
	v.inspector = newInspector(v)
	v.standings = newStandings(v)
	v.Log = newStory(v, event.TopicLog)
	v.Events = newStory(v, event.TopicPlay)
	v.Board.OnTap, v.Board.OnSecondaryTap = v.tapped, v.showTileMenu
	v.Board.OnHover = func(p grid.Point) {
		v.hovered = &p
		v.hud.refresh()
	}
	v.Board.OnLeave = func() {
		v.hovered = nil
		v.hud.refresh()
	}
	v.Board.SetMarks(func(seat int) bool { return !v.hiddenMarks[seat] && (v.viewer == everyone || v.viewer == seat) })
	v.Stage = ui.Column(0, ui.Grow(v.Board, v.hud.content), ui.Rule(), v.transport.content)
	seats := container.New(standingsLayout{v}, v.standings)
	v.Side = ui.Column(0, ui.Heading("STANDINGS"), seats, ui.Rule(), ui.Grow(v.inspector.content))
	return v
}

// Close stops everything that the view has started.
func (v *View) Close() {
	v.Pause()
	v.live = nil
	v.run.Cancel()
	v.inspector.tracing.Cancel()
}

// Game is the game that the view shows.
func (v *View) Game() arena.Game { return v.game }

// Match is the match on show, or nil.
func (v *View) Match() *Match { return v.match }

// Record is the finished match on show, or nil.
func (v *View) Record() *arena.Record {
	if v.match == nil {
		return nil
	}
	return v.match.Record
}

// Scene is what the board shows, or nil.
func (v *View) Scene() *timeline.Scene { return v.frame.Scene }

// Names returns a name for each seat.
func (m *Match) Names() []string {
	if m.current != nil {
		return m.current
	}
	return m.seatNames()
}

func (m *Match) seatNames() []string {
	if m.names == nil {
		m.names = m.Setup.SeatNames()
	}
	return m.names
}

// Show replaces the match, and keeps the tick, the selection and the camera.
func (v *View) Show(match *Match) {
	v.match, v.difference = match, -1
	if v.viewer >= len(match.Setup.Bots) {
		v.viewer = everyone
	}
	v.hud.notice.SetText("")
	v.ShowTimeline(match.Timeline)
}

// ShowTimeline shows another course of the same match, or with nil its own again.
func (v *View) ShowTimeline(timeline *timeline.Timeline) {
	if timeline == nil {
		timeline = v.match.Timeline
	}
	v.timeline = timeline
	v.playhead = timeline.Playhead()
	v.pinned = nil
	v.grown()
}

// grown follows the timeline, which is new or has more ticks.
func (v *View) grown() {
	v.Log.update()
	v.Events.update()
	v.inspector.trace()
	v.draw(true)
	v.host.Changed()
}

type pin struct {
	offset int
	viewer event.ID
}

// Pin shows a moment within a tick, with notes on the board, until the view moves.
// If viewer is not 0, only what that entity sees is shown.
func (v *View) Pin(tick, offset int, viewer event.ID, overlays render.Overlays) {
	v.halt()
	v.position = float64(tick)
	v.pinned = &pin{offset, viewer}
	v.Board.SetOverlays(overlays)
	v.draw(true)
}

// Unpin goes back to the start of the tick.
func (v *View) Unpin() {
	v.pinned = nil
	v.draw(true)
}

// draw shows the position. Panels follow only when the tick changes, or when forced.
func (v *View) draw(force bool) {
	if v.timeline == nil {
		return
	}
	shown := -1
	if v.frame.Scene != nil {
		shown = v.frame.Scene.Tick
	}
	v.position = min(max(v.position, 0), float64(v.timeline.Ticks()))
	if v.pinned != nil {
		v.frame = v.playhead.SeekWithin(v.Tick(), v.pinned.offset)
	} else {
		v.frame = v.playhead.Seek(v.position)
	}
	v.Board.SetFrame(v.frame)
	v.transport.refresh()
	if !force && shown == v.Tick() {
		return
	}
	if v.pinned == nil {
		v.Board.SetOverlays(render.Overlays{})
	}
	v.match.current = v.timeline.NamesAt(v.Tick(), v.match.seatNames())
	v.Board.SetSight(v.sight())
	v.standings.Refresh()
	v.hud.refresh()
	v.inspector.refresh()
	v.Log.follow()
	v.Events.follow()
}

// sight is nil for everyone's view, and for a seat that is out.
func (v *View) sight() timeline.Sight {
	scene := v.frame.Scene
	viewer := scene.Leader(v.game.Info(), v.viewer)
	if v.pinned != nil && v.pinned.viewer != 0 {
		viewer = scene.Entity(v.pinned.viewer)
	}
	if viewer == nil || v.allSeen() {
		return nil
	}
	return v.game.Abilities().Sight(scene, v.match.Setup.Settings, viewer)
}

// allSeen reports whether the game hides nothing from any seat.
func (v *View) allSeen() bool { return v.game.Abilities().Sight == nil }

// SeeAs limits the board to what a seat sees. Choosing the same seat again lifts the limit.
func (v *View) SeeAs(seat int) {
	if seat == v.viewer || v.allSeen() {
		seat = everyone
	}
	v.viewer = seat
	v.draw(true)
}

func (v *View) toggleMarks(seat int) {
	v.hiddenMarks[seat] = !v.hiddenMarks[seat]
	v.draw(true)
}

// ToggleMarks hides or shows what the selected entity's bot draws.
func (v *View) ToggleMarks() {
	if e := v.Selected(); e != nil {
		v.toggleMarks(e.Seat)
	}
}

// ToggleSight sees as the selected entity's bot, or lifts any limit.
func (v *View) ToggleSight() {
	if e := v.Selected(); e != nil && v.viewer == everyone {
		v.SeeAs(e.Seat)
	} else {
		v.SeeAs(everyone)
	}
}
