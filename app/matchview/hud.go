package matchview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/event"
	"grimoire/assets/look"
	"grimoire/assets/wording"
	"grimoire/mapeditor/board"
)

// A hud is what floats over the board.
type hud struct {
	view    *View
	content fyne.CanvasObject

	sight                  *look.Button
	result, notice, status *look.Label
	tile                   *look.Label
	// Each card shows only while it has something to say.
	resultCard, noticeCard, statusCard, tileCard fyne.CanvasObject
}

func newHUD(v *View) *hud {
	h := &hud{
		view: v, result: look.NewLabel("", look.Style{Bold: true, Size: 1}), notice: look.NewParagraph("", look.Style{}),
		status: look.NewLabel("", look.Style{}), tile: look.NewLabel("", look.Style{Size: -1}),
	}
	tip := "See the match as one bot saw it, and choose whose marks show"
	if v.game.Info().AllSeen {
		tip = "Choose whose marks show"
	}
	h.sight = look.NewTool(look.Eye, tip, h.chooseSight)
	h.resultCard = look.Card(look.Popup, look.Pad(12, 6, look.Row(8, look.Glyph(look.Crown, look.Gold), h.result)))
	h.noticeCard = look.Card(look.Popup, look.Pad(12, 8, look.Row(8, look.Glyph(look.Error, look.Danger), look.Grow(h.notice))))
	h.statusCard = look.Card(look.Popup, look.Pad(4, 3, look.Row(4, look.Pad(6, 0, h.status), look.NewButton("", "Cancel", look.Solid, v.CancelRun))))
	h.tileCard = look.Card(look.Popup, look.Pad(8, 3, h.tile))
	bottom := look.Row(0, look.Stretch(look.Column(0, look.Grow(), h.tileCard)), look.Grow())
	if v.game.Info().Grain > 1 {
		bottom.Add(v.Board.NewMinimap())
	}
	h.content = look.Float(look.Pad(8, 8, look.Column(8,
		look.Row(8, h.resultCard, h.statusCard, look.Grow(), v.Board.Controls(h.sight)),
		h.noticeCard,
		look.Grow(),
		bottom,
	)))
	h.refresh()
	return h
}

func (h *hud) chooseSight() {
	v := h.view
	if v.match == nil {
		return
	}
	items := []*fyne.MenuItem{look.CheckedItem("See everything", v.viewer == everyone, func() { v.SeeAs(everyone) })}
	marks := &fyne.MenuItem{Label: "Show marks drawn by", ChildMenu: fyne.NewMenu("")}
	for seat, name := range v.match.Names() {
		items = append(items, look.CheckedItem("See as "+name, v.viewer == seat, func() { v.SeeAs(seat) }))
		marks.ChildMenu.Items = append(marks.ChildMenu.Items, look.CheckedItem(name, !v.hiddenMarks[seat], func() { v.toggleMarks(seat) }))
	}
	if v.game.Info().AllSeen {
		for _, item := range marks.ChildMenu.Items {
			item.Label = "Show " + wording.Possessive(item.Label) + " marks"
		}
		look.ShowMenu(h.sight, marks.ChildMenu.Items...)
		return
	}
	look.ShowMenu(h.sight, append(items, fyne.NewMenuItemSeparator(), marks)...)
}

func (h *hud) refresh() {
	v, sight, status := h.view, "", "Starting…"
	if v.viewer != everyone {
		sight = v.match.Names()[v.viewer]
	}
	if v.match != nil && v.match.Record == nil {
		status = "Playing: " + wording.Count(v.match.Timeline.Ticks(), "tick")
	}
	h.sight.SetText(sight)
	h.sight.SetOn(sight != "")
	h.status.SetText(status)
	h.result.SetText(h.winners())
	h.tile.SetText(h.describeTile())
	look.SetVisible(h.statusCard, v.Running())
	look.SetVisible(h.resultCard, h.result.Text() != "" && !v.Running())
	look.SetVisible(h.noticeCard, h.notice.Text() != "")
	look.SetVisible(h.tileCard, h.tile.Text() != "")
}

func (h *hud) winners() string {
	v := h.view
	if v.Scene() == nil || !v.atEnd() || v.match.Setup.Live {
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
	parts := []string{board.Describe(info, scene, at)}
	if sight != nil && !sight.Tile(at) {
		parts = append(parts, "out of view")
	}
	if scene.InZone(scene.TileOf(at)) {
		parts = append(parts, info.Zone)
	}
	if e := scene.EntityAt(at); e != nil && (sight == nil || sight.Entity(e)) {
		if parts = append(parts, v.name(e.ID)); e.Limits[0] > 0 {
			parts[len(parts)-1] += fmt.Sprintf(", %s %d", info.Stats[0].Name, e.Stats[0])
		}
	}
	return strings.Join(parts, "  ·  ")
}

func (v *View) name(id event.ID) string { return v.timeline.Name(id, v.match.Names()) }
