// Package hosting runs a game in the window for bots on the network.
//
// [Hosting.Ask] is the only way to a listener. A game that has had guests cannot be played again, so closing it asks
// first, and it is saved as it goes in case the window ends with no chance to ask.
package hosting

import (
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"grimoire/app/announce"
	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/arena/games"
	"grimoire/arena/host"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// Hosting starts and finds the hosted game. There is at most one that has not stopped.
type Hosting struct {
	// Changed says that the game has stopped.
	Changed announce.Signal

	project *project.Project
	tabs    *documents.Tabs
	files   *documents.Files
	matches *play.Matches
}

// New starts nothing.
func New(p *project.Project, tabs *documents.Tabs, files *documents.Files, matches *play.Matches) *Hosting {
	return &Hosting{project: p, tabs: tabs, files: files, matches: matches}
}

// Commands are for the Run menu.
func (h *Hosting) Commands() commands.Group {
	return commands.Group{
		commands.New("Host a live game…", commands.NoKey, h.Ask),
		commands.On(h.running)("Stop hosting", commands.NoKey, (*hostedGame).stop),
	}
}

func (h *Hosting) running() *hostedGame {
	return play.FindSource(h.tabs, func(g *hostedGame) bool { return !g.stopped })
}

// Host is the server of the game that is running, or nil.
func (h *Hosting) Host() *host.Host {
	if g := h.running(); g != nil {
		return g.host
	}
	return nil
}

// Possible reports whether the game that is set up can be hosted.
func (h *Hosting) Possible() bool { return h.matches.Plans.Game().Abilities().Hosting != nil }

// Ask shows the running game, or asks how to start one. The answers are not remembered, so each starts from loopback.
func (h *Hosting) Ask() {
	if g := h.running(); g != nil {
		h.tabs.Activate(g.match)
		return
	}
	if !h.Possible() {
		h.matches.Plans.SwitchGame(games.All.Hosted())
	}
	h.files.SaveIf(h.matches.Plans.Current().Uses, h.showDialog)
}

func (h *Hosting) showDialog() {
	tick, origins := ui.NewField("", "the usual, or such as 500ms"), ui.NewField("",
		"only this machine's, or such as https://example.org")
	classic := widget.NewCheck("Classic: the original server's pace and settings", nil)
	withBots := widget.NewCheck("Seat the set-up's "+wording.Count(len(h.matches.Plans.Current().Bots), "Lua bot"), nil)
	withBots.Checked = len(h.matches.Plans.Current().Bots) > 0
	ui.SetVisible(withBots, withBots.Checked)
	muted := ui.Style{Ink: ui.Muted}
	labelled := func(label string, field *ui.Field) fyne.CanvasObject {
		return ui.Row(8, ui.AtLeast(5.5, 0, ui.NewLabel(label, muted)), ui.Grow(field))
	}
	ui.Prompt{
		Title: "Host " + h.matches.Plans.Game().Info().Title, Confirm: "Host the game", Text: host.DefaultAddress,
		Extra: ui.Column(6,
			ui.NewParagraph("Bots join and leave over the network as the game runs. The map, seed and settings are "+
				"the set-up's.", muted),
			withBots, classic, labelled("Tick", tick), labelled("Web pages", origins),
			ui.Pad(0, 2, ui.NewParagraph("Listen on this address. 0.0.0.0:8000 lets other machines in.", muted)),
		),
		Accept: func(address string) error {
			plan := h.matches.Plans.Current()
			if !withBots.Checked {
				plan.Bots = nil
			}
			config := host.Config{
				Listen: address, Origins: strings.Fields(strings.ReplaceAll(origins.Text, ",", " ")),
				Pool: h.project.Pool,
			}
			var err error
			if config.Game, config.Setup, config.Tick, err = plan.LiveSetup(classic.Checked); err != nil {
				return err
			}
			if typed := strings.ReplaceAll(tick.Text, " ", ""); typed != "" {
				if config.Tick, err = time.ParseDuration(typed); err != nil {
					return fmt.Errorf("%q is not a time; write one as 500ms or 2s", tick.Text)
				}
			}
			return h.start(config)
		},
	}.Show(h.project.Canvas)
}

func (h *Hosting) start(config host.Config) error {
	g := &hostedGame{project: h.project, changed: &h.Changed}
	g.match = h.matches.New(config.Game, g)
	var err error
	if g.host, err = g.match.View.Host(config); err != nil {
		return err
	}
	g.rescue = startRescue(h.project.Root, g.host)
	g.match.SetControls(g.newBar())
	h.tabs.Add(g.match)
	if g.host.Exposed() {
		h.project.Status.Show("Anyone who can reach this machine may join.", ui.Caution)
	}
	return nil
}
