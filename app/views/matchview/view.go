// Package matchview shows one match: its board, timeline, standings, inspector, log and events.
//
// Make a [View] with [New], and give it a match in one of three ways: [View.Show] for a finished one, [View.Run] to
// play one in a worker, or [View.Host] for a live one. The window places Stage, Side and the two [Story] lists.
//
// The type shown holds what is on show, and playback where the view stands and how it moves. Whatever changes either
// ends in View.draw, which updates the board on every frame and the panels once a tick. A debugger uses [View.Pin] to
// show a moment within a tick, and [View.ShowTimeline] to show a what-if. A match that is played by hand ends in a
// [Turn].
//
// Until the first ticks arrive there is no match, timeline or scene. Until the last has, there is no record.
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
	// Changed is called for anything that could enable or disable a command.
	Changed func()
	// OpenSource shows a place in a seat's code.
	OpenSource func(seat int, place source.Place)
	// Debug opens the debugger on an entity's turn: at its start, or at its end.
	Debug func(id event.ID, tick int, atEnd bool)
	// TakeOver lets the user play the selected seat by hand, or choose one.
	TakeOver func()
	// IsScratch, unless nil, says whether the match only tries out an editor's text, and so has no seat to take.
	IsScratch func() bool
	// MySeat, unless nil, returns the seat of the user's own bot, or -1. ChooseMySeat makes another the user's own.
	MySeat       func(*Match) int
	ChooseMySeat func(seat int)
	// PausesOnFaults says whether playback stops before a fault or a bot's error.
	PausesOnFaults func() bool
}

// A View shows one match at a time. It belongs to the main goroutine.
type View struct {
	// Stage is the board and its controls, and Side the panels beside them.
	Stage, Side fyne.CanvasObject
	// Unranked keeps places and winners from being told, for a match that is judged in another way.
	Unranked bool
	// Log and Events list what was written, and what happened.
	Log, Events *Story
	Board       *board.Board
	// OnTick is called when the user, or playback, brings the view to another tick.
	OnTick func(tick int)

	host Host
	shown
	playhead *timeline.Playhead
	// difference is the first tick at which the match differs from the one it replaced, or -1.
	difference int

	playback
	run ui.Task
	// computing is the match of the latest run, once ticks have arrived.
	computing *Match
	// live is nil unless the match is being hosted.
	live *liveFeed
	// turn is nil unless the match waits for a person.
	turn    *shownTurn
	hovered *grid.Point

	transport *transport
	hud       *hud
	standings *standings
	inspector *inspector
}

// New returns a view with nothing to show yet.
func New(game arena.Game, host Host) *View {
	v := &View{
		host: host, Board: board.New(game.Info(), game.Art()), difference: -1,
		shown: shown{game: game, viewer: everyone, hiddenMarks: map[int]bool{}},
	}
	v.speed = usualSpeed
	v.transport = newTransport(v)
	v.hud = newHUD(v)
	v.inspector = newInspector(v)
	v.standings = newStandings(&v.shown, v.selectSeat, v.showSeatMenu)
	v.Log = newStory(v, event.TopicLog)
	v.Events = newStory(v, event.TopicPlay)
	v.Board.OnTap = func(p grid.Point) {
		if !v.AtTurn() || !v.turn.Tap(p) {
			v.selectUnderPointer()
		}
	}
	v.Board.OnSecondaryTap = v.showTileMenu
	v.Board.OnFollowChange = func() {
		v.hud.refresh()
		v.host.Changed()
	}
	v.Board.OnHover = func(p grid.Point) {
		v.hovered = &p
		v.hud.refresh()
	}
	v.Board.OnLeave = func() {
		v.hovered = nil
		v.hud.refresh()
	}
	v.Board.SetMarks(v.showsMarks)
	v.Stage = ui.Column(0, ui.Grow(v.Board, v.hud.content), ui.Rule(), v.transport.content)
	seats := container.New(v.standings, v.standings.list)
	v.Side = ui.Column(0, ui.Heading("STANDINGS"), seats, ui.Rule(), ui.Grow(v.inspector.content))
	return v
}

// Close stops everything that the view has started.
func (v *View) Close() {
	v.Pause()
	v.EndTurns()
	v.live = nil
	v.run.Cancel()
	v.inspector.tracing.Cancel()
}

// Show replaces the match, and keeps the tick, the selection and the camera.
// One that starts from another tick is shown from its start.
func (v *View) Show(match *Match) {
	v.EndTurns()
	if v.match != nil && v.match.Setup.FirstTick() != match.Setup.FirstTick() {
		v.position = 0
	}
	v.match = match
	v.difference = -1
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
	v.timelineChanged()
}

// timelineChanged updates everything for a timeline that is new or has more ticks.
func (v *View) timelineChanged() {
	v.Log.update()
	v.Events.update()
	v.inspector.trace()
	v.draw(true)
	v.host.Changed()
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
	before := -1
	if v.frame.Scene != nil {
		before = v.frame.Scene.Tick
	}
	v.position = min(max(v.position, float64(v.timeline.First())), float64(v.timeline.Ticks()))
	if v.pinned != nil {
		v.frame = v.playhead.SeekWithin(v.Tick(), v.pinned.offset)
	} else {
		v.frame = v.playhead.Seek(v.position)
	}
	v.Board.SetPointsAtEntities(!v.AtTurn())
	if v.AtTurn() {
		v.frame = v.turn.still()
		v.Board.SetFrame(v.turn.frame())
	} else {
		v.Board.SetFrame(v.frame)
	}
	if force && v.host.MySeat != nil {
		v.colours = render.ColoursFor(v.host.MySeat(v.match))
		v.Board.SetColours(v.colours)
	}
	isNew := force || before != v.Tick()
	if isNew { // before the timeline is drawn, since it names guests who have just joined
		v.match.current = v.timeline.NamesAt(v.Tick(), v.match.seatNames())
	}
	v.transport.refresh()
	if !isNew {
		return
	}
	if v.AtTurn() {
		v.Board.SetOverlays(v.turn.Overlays)
	} else if v.pinned == nil {
		v.Board.SetOverlays(render.Overlays{})
	}
	v.Board.SetSelected(v.marked())
	v.Board.SetSight(v.sight())
	v.standings.list.Refresh()
	v.hud.refresh()
	v.inspector.refresh()
	v.Log.follow()
	v.Events.follow()
}

// Refresh draws everything again, as when another bot has become the user's own.
func (v *View) Refresh() { v.draw(true) }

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
