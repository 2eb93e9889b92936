package matchview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// A hud is what floats over the board.
type hud struct {
	view    *View
	content fyne.CanvasObject

	sight, takeOver, follow *ui.Button
	result, notice, status  *ui.Label
	tile, viewer            *ui.Label
	// Each card shows only while it has something to say.
	resultCard, noticeCard, statusCard, tileCard, viewerCard fyne.CanvasObject
}

func newHUD(v *View) *hud {
	h := &hud{
		view: v, result: ui.NewLabel("", ui.Style{Bold: true, Size: 1}), notice: ui.NewParagraph("", ui.Style{}),
		status: ui.NewLabel("", ui.Style{}), tile: ui.NewLabel("", ui.Style{Size: -1}),
		viewer: ui.NewLabel("", ui.Style{}),
	}
	tip := "See the match as one bot saw it, and choose whose marks show"
	if v.allSeen() {
		tip = "Choose whose marks show"
	}
	h.sight = ui.NewTool(ui.Eye, tip, h.chooseSight)
	h.takeOver = ui.NewTool(ui.Gamepad, "Take over a seat, and play it by hand from this tick (H)", v.host.TakeOver)
	h.follow = ui.NewTool(ui.Target, "Follow the selected entity (L)", v.ToggleFollow)
	h.resultCard = ui.Card(ui.Popup, ui.Pad(12, 6, ui.Row(8, ui.Glyph(ui.Crown, ui.Gold), h.result)))
	h.noticeCard = ui.Card(ui.Popup, ui.Pad(12, 8, ui.Row(8, ui.Glyph(ui.Error, ui.Danger), ui.Grow(h.notice))))
	h.statusCard = ui.Card(ui.Popup,
		ui.Pad(4, 3, ui.Row(4, ui.Pad(6, 0, h.status), ui.NewButton("", "Cancel", ui.Solid, v.CancelRun))))
	h.tileCard = ui.Card(ui.Popup, ui.Pad(8, 3, h.tile))
	bottom := ui.Row(0, ui.Stretch(ui.Column(0, ui.Grow(), h.tileCard)), ui.Grow())
	if v.game.Info().Grain > 1 {
		bottom.Add(v.Board.NewMatchMinimap())
	}
	h.viewerCard = ui.Card(ui.Popup, ui.Pad(8, 3, ui.Row(6, ui.Glyph(ui.Eye, ui.Accent), h.viewer)))
	cards := ui.Column(8, ui.Row(8, h.viewerCard, h.resultCard, h.statusCard), h.noticeCard)
	controls := ui.Column(0, v.Board.SideControls(h.takeOver, h.sight, h.follow))
	h.content = ui.Float(ui.Column(0,
		ui.Grow(ui.Row(0, ui.Grow(ui.Pad(8, 8, cards)), ui.Stretch(controls))),
		ui.Pad(8, 8, bottom),
	))
	h.refresh()
	return h
}

func (h *hud) chooseSight() {
	v := h.view
	if v.match == nil {
		return
	}
	items := []*fyne.MenuItem{ui.CheckedItem("See everything", v.viewer == everyone, func() { v.SeeAs(everyone) })}
	marks := &fyne.MenuItem{Label: "Show marks drawn by", ChildMenu: fyne.NewMenu("")}
	for seat, name := range v.match.Names() {
		items = append(items, ui.CheckedItem("See as "+name, v.viewer == seat, func() { v.SeeAs(seat) }))
		marks.ChildMenu.Items = append(marks.ChildMenu.Items,
			ui.CheckedItem(name, !v.hiddenMarks[seat], func() { v.toggleMarks(seat) }))
	}
	if v.allSeen() {
		for _, item := range marks.ChildMenu.Items {
			item.Label = "Show " + wording.Possessive(item.Label) + " marks"
		}
		ui.ShowMenu(h.sight, marks.ChildMenu.Items...)
		return
	}
	ui.ShowMenu(h.sight, append(items, fyne.NewMenuItemSeparator(), marks)...)
}

func (h *hud) refresh() {
	v, sight, status := h.view, "", "Starting…"
	if v.viewer != everyone {
		sight = "As " + wording.Clip(v.match.Names()[v.viewer], 24) + " sees it"
	}
	if v.match != nil && v.match.Record == nil {
		status = "Running: " + wording.Count(v.match.Timeline.Ticks(), "tick")
	}
	h.viewer.SetText(sight)
	h.sight.SetOn(sight != "")
	h.follow.SetOn(v.Board.Follows())
	h.status.SetText(status)
	h.result.SetText(h.winners())
	h.tile.SetText(h.describeTile())
	ui.SetVisible(h.takeOver, v.canTakeOver())
	ui.SetVisible(h.viewerCard, sight != "")
	ui.SetVisible(h.statusCard, v.Running())
	ui.SetVisible(h.resultCard, h.result.Text() != "" && !v.Running())
	ui.SetVisible(h.noticeCard, h.notice.Text() != "")
	ui.SetVisible(h.tileCard, h.tile.Text() != "")
}

func (h *hud) winners() string {
	v := h.view
	if v.Scene() == nil || !v.atEnd() || v.match.Setup.Hosted || v.Unranked {
		return ""
	}
	var names []string
	for seat, state := range v.Scene().Seats {
		if state.Place == 1 {
			names = append(names, v.match.Names()[seat])
		}
	}
	if len(names) == 1 {
		return wording.Clip(names[0], 40) + " wins" + h.howWon()
	}
	return fmt.Sprintf("%d share first place", len(names))
}

// howWon is what the last tick says of the winner's way, if anything.
func (h *hud) howWon() string {
	for e := range h.view.timeline.Chunk(h.view.Tick() - 1).Events() {
		if e.Type == event.Placed && e.Value == 1 && e.Text != "" {
			return " " + wording.Clip(e.Text, 40)
		}
	}
	return ""
}

func (h *hud) describeTile() string {
	v, scene := h.view, h.view.Scene()
	if v.hovered == nil || scene == nil || !scene.Holds(*v.hovered) {
		return ""
	}
	at, info, sight := *v.hovered, v.game.Info(), v.sight()
	var pointed []*timeline.Entity
	for _, id := range v.Board.EntitiesUnderPointer() {
		if e := scene.Entity(id); e != nil && (!v.AtTurn() || e.At == at) {
			pointed = append(pointed, e)
		}
	}
	if len(pointed) > 0 && info.Grain <= 1 { // its figure may be drawn over another tile
		at = pointed[0].At
	}
	parts := []string{board.Describe(info, scene, at)}
	if sight != nil && !sight.Tile(at) {
		parts = append(parts, "out of view")
	}
	if scene.InZone(scene.TileOf(at)) {
		parts = append(parts, info.Zone)
	}
	for _, e := range pointed {
		parts = append(parts, v.name(e.ID))
		if e.Limits[0] > 0 {
			parts[len(parts)-1] += fmt.Sprintf(", %s %d", info.Stats[0].Name, e.Stats[0])
		}
	}
	if v.AtTurn() && v.turn.Describe(at) != "" {
		parts = append(parts, v.turn.Describe(at))
	}
	return strings.Join(parts, "  ·  ")
}
