package shell

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena/host"
	"grimoire/arena/replay"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A hostedGame is a live match, and the bar above its board. Once stopped, it shows as a replay does.
type hostedGame struct {
	shell    *Shell
	document *matchDocument
	host     *host.Host
	rescue   *rescue
	stopped  bool
	stopping ui.Task
	// saved says that the game was written as a replay after it stopped.
	saved  bool
	closed bool

	state                  *ui.Label
	address, guests        *ui.Button
	now, keep, stopControl *ui.Button
}

// hosting is the game that is being hosted, or nil.
func (s *Shell) hosting() *hostedGame {
	if d := findDocument(s, func(d *matchDocument) bool { return d.hosted != nil && !d.hosted.stopped }); d != nil {
		return d.hosted
	}
	return nil
}

func (s *Shell) startHosting(config host.Config) error {
	d := s.newMatchDocument(config.Game)
	live, err := d.view.Host(config)
	if err != nil {
		return err
	}
	d.hosted = &hostedGame{shell: s, document: d, host: live, rescue: startRescue(s.root, live)}
	d.page = ui.Column(0, d.hosted.newBar(), ui.Rule(), ui.Grow(d.view.Stage))
	s.add(d)
	if live.Exposed() {
		s.say("Anyone who can reach this machine may join.", ui.Caution)
	}
	return nil
}

func (h *hostedGame) tab() ui.Tab {
	if h.stopped {
		return ui.Tab{Icon: ui.Film, IconInk: ui.Accent, Title: "Hosted game"}
	}
	return ui.Tab{Icon: ui.Broadcast, IconInk: ui.Good, Title: "Hosting", Tip: h.url()}
}

func (h *hostedGame) url() string { return "http://" + h.host.Address() }

func (h *hostedGame) newBar() fyne.CanvasObject {
	url := h.url()
	h.state = ui.NewLine("", ui.Style{Ink: ui.Muted})
	h.address = ui.NewButton(ui.Broadcast, url, ui.Solid, func() {
		fyne.CurrentApp().Clipboard().SetContent(url)
		h.shell.say("Copied the address.", ui.Good)
	}).WithTip("Copy the address to give to players")
	h.guests = ui.NewButton("", "", ui.Flat, h.listGuests).WithTip("Who is connected, and from where")
	h.now = ui.NewButton(ui.ToEnd, "Now", ui.Primary, h.document.view.SeekEnd).
		WithTip("Follow the game as it happens (End)")
	h.keep = ui.NewTool(ui.Save, "Save the game so far as a replay (Ctrl+S)", h.save)
	h.stopControl = ui.NewButton(ui.Stop, "Stop", ui.Solid, h.stop).WithTip("End the game, and disconnect everyone")
	return ui.On(ui.Panel, ui.Pad(8, 5, ui.Row(6, h.address, h.guests, ui.Grow(h.state), h.now, h.keep, h.stopControl)))
}

func (h *hostedGame) refresh() {
	following := h.document.view.Following()
	for _, button := range []*ui.Button{h.address, h.guests, h.stopControl} {
		ui.SetVisible(button, !h.stopped)
	}
	ui.SetVisible(h.now, !h.stopped && !following && h.document.view.Match() != nil)
	h.guests.SetText(fmt.Sprint(len(h.host.Guests()), " connected"))
	switch {
	case h.stopped:
		h.state.Set("Stopped. "+h.whatIsKept(), ui.Muted)
	case following:
		h.state.Set("Live", ui.Good)
	default:
		h.state.SetText("")
	}
}

func (h *hostedGame) whatIsKept() string {
	record := h.document.view.Record()
	if record == nil {
		return ""
	}
	if played := h.host.Result().Ticks; record.Result.Ticks < played {
		return fmt.Sprintf("Its replay holds the first %d of %d ticks.", record.Result.Ticks, played)
	}
	return "Its replay holds " + wording.Count(record.Result.Ticks, "tick") + "."
}

func (h *hostedGame) listGuests() {
	var items []*fyne.MenuItem
	view := h.document.view
	for _, guest := range h.host.Guests() {
		items = append(items,
			fyne.NewMenuItem(fmt.Sprintf("%d  %s  ·  %s", guest.Seat+1, guest.Name, guest.Address), func() {
				if leader := view.Scene().Leader(view.Game().Info(), guest.Seat); leader != nil {
					view.Board.CentreOn(leader.At)
					view.Select(leader.ID)
				}
			}))
	}
	if len(items) == 0 || view.Scene() == nil {
		items = []*fyne.MenuItem{{Label: "Nobody is connected", Disabled: true}}
	}
	ui.ShowMenu(h.guests, items...)
}

func (h *hostedGame) stop() {
	if h.stopped {
		return
	}
	h.stopped = true
	view := h.document.view
	ui.Start(&h.stopping, func(context.Context) (*replay.Replay, error) {
		h.host.Stop()
		record := h.host.Record()
		timeline, err := record.Timeline(view.Game().Info())
		return &replay.Replay{Record: record, Timeline: timeline}, err
	}, func(r *replay.Replay, err error) {
		h.shell.complain(err)
		if err == nil {
			view.EndHosting(r.Record, r.Timeline)
		}
	})
	h.shell.refresh()
}

// save writes the game as it stands once a name has been chosen.
func (h *hostedGame) save() {
	s, final := h.shell, h.stopped
	name := fmt.Sprintf("hosted-%d%s", h.host.Result().Seed, replay.Extension)
	s.exportThen("Save the replay", filepath.Join(s.root, workspace.ReplaysFolder), name,
		func(_ context.Context, w io.Writer, _ func(int, int)) error {
			return replay.Write(w, h.host.Game(), h.host.Record())
		}, func() {
			h.saved = final
			if final {
				h.rescue.discard()
			}
		})
}

// unsaved reports whether closing would lose something that guests did.
func (h *hostedGame) unsaved() bool { return !h.closed && !h.saved && h.host.Visited() }

func (h *hostedGame) close() {
	h.stopping.Cancel()
	h.host.Stop()
	if h.shell.closed && h.unsaved() { // nobody was asked, as after a signal
		h.rescue.keep()
	} else {
		h.rescue.discard()
	}
	h.closed = true
}
