package matchview

import (
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// Select puts an entity in the inspector, or none for 0.
func (v *View) Select(id event.ID) {
	if id != v.selected && v.timeline != nil {
		v.selected = id
		v.inspector.trace()
	}
	v.draw(true)
	v.host.Changed()
}

// selectSeat selects the entity that stands for a seat, or the last that did.
func (v *View) selectSeat(seat int) {
	if leader := v.Scene().Leader(v.game.Info(), seat); leader != nil {
		v.Board.CentreOn(leader.At)
		v.Select(leader.ID)
	} else if fallen := v.timeline.LastToFall(seat, v.Tick()); fallen != 0 {
		v.Select(fallen)
	}
}

// Reveal pauses at a tick, with an entity selected and in view. For 0 that is the one that stands for a seat.
func (v *View) Reveal(tick, seat int, id event.ID) {
	v.Seek(tick)
	if id == 0 {
		v.selectSeat(seat)
		return
	}
	v.Select(id)
	e := v.Selected()
	if e == nil {
		return
	}
	if grain := v.game.Info().Grain; grain > 1 && v.Board.Fitted() { // on the whole map it is a speck
		const tiles = 5
		v.Board.Frame(e.At, tiles*grain)
	}
	v.Board.CentreOn(e.At)
}

// SelectNext moves the selection through the entities on the board, for the keyboard.
func (v *View) SelectNext(step int) {
	if v.frame.Scene == nil || len(v.frame.Scene.Entities) == 0 {
		return
	}
	entities := v.frame.Scene.Entities
	i := slices.IndexFunc(entities, func(e timeline.Entity) bool { return e.ID == v.selected })
	next := entities[(max(i+step, -1)+len(entities))%len(entities)]
	v.Board.CentreOn(next.At)
	v.Select(next.ID)
}

// selectUnderPointer selects what is drawn there. Asked again, it goes on to any that share its tile.
func (v *View) selectUnderPointer() {
	ids := v.Board.EntitiesUnderPointer()
	if len(ids) == 0 {
		v.Select(0)
		return
	}
	v.Select(ids[(slices.Index(ids, v.selected)+1)%len(ids)])
}

// ToggleFollow makes the board follow the selected entity, or stop. With none selected it follows the user's bot.
func (v *View) ToggleFollow() {
	if v.Board.Follows() {
		v.Board.StopFollowing()
		return
	}
	if v.Scene() != nil && v.Selected() == nil {
		v.Select(v.firstToFollow())
	}
	v.Board.Follow()
}

// firstToFollow is what stands for the user's bot, or else for the first seat that is still playing.
func (v *View) firstToFollow() (id event.ID) {
	for seat := range v.Scene().Seats {
		if leader := v.Scene().Leader(v.game.Info(), seat); leader != nil && (id == 0 || v.colours.IsMine(seat)) {
			id = leader.ID
		}
	}
	return id
}

// DebugSelected opens the debugger on the selected entity's turn in this tick.
func (v *View) DebugSelected() {
	if v.CanDebug() {
		v.Pause()
		v.host.Debug(v.selected, v.Tick(), false)
	}
}

// openCode shows the program of an entity, or the bot of a leader.
func (v *View) openCode(e *timeline.Entity) {
	v.host.OpenSource(e.Seat, source.Place{File: v.codeOf(e)})
}

func (v *View) showTileMenu(_ grid.Point, at fyne.Position) {
	if !slices.Contains(v.Board.EntitiesUnderPointer(), v.selected) {
		v.selectUnderPointer()
	}
	v.Pause()
	e := v.Selected()
	if e == nil {
		return
	}
	entity, name := *e, v.match.Names()[e.Seat]
	items := []*fyne.MenuItem{
		{Label: "Debug this turn", Action: v.DebugSelected, Disabled: !v.CanDebug()},
		{Label: "Open its code", Action: func() { v.openCode(&entity) }, Disabled: v.codeOf(e) == ""},
		ui.CheckedItem("Follow it", v.Board.Follows(), v.ToggleFollow),
	}
	if _, isSeats := v.SelectedSeat(); isSeats && v.canTakeOver() {
		items = append(items, fyne.NewMenuItem("Take over "+name+" from here", v.host.TakeOver))
	}
	if !v.allSeen() {
		items = append(items, ui.CheckedItem("See as "+name, v.viewer == e.Seat, func() { v.SeeAs(entity.Seat) }))
	}
	items = append(items, ui.CheckedItem("Show "+wording.Possessive(name)+" marks", !v.hiddenMarks[e.Seat], func() {
		v.toggleMarks(entity.Seat)
	}))
	if _, isSeats := v.SelectedSeat(); isSeats {
		items = append(items, v.myBotItem(entity.Seat))
	}
	ui.ShowMenuAt(ui.CanvasOf(v.Board), at, items...)
}

func (v *View) showSeatMenu(seat int, at fyne.Position) {
	follow := fyne.NewMenuItem("Follow it", func() {
		v.selectSeat(seat)
		v.Board.Follow()
	})
	follow.Disabled = v.Scene().Leader(v.game.Info(), seat) == nil
	ui.ShowMenuAt(ui.CanvasOf(v.standings.list), at, follow, v.myBotItem(seat))
}

func (v *View) myBotItem(seat int) *fyne.MenuItem {
	item := ui.CheckedItem("This is my bot", v.colours.IsMine(seat), func() { v.host.ChooseMySeat(seat) })
	item.Disabled = v.host.ChooseMySeat == nil
	return item
}
