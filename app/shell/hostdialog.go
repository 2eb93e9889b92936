package shell

import (
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"grimoire/arena/games"
	"grimoire/arena/host"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// canHost reports whether the game that is set up can be played live.
func (s *Shell) canHost() bool {
	can := s.game().Abilities().Hosting != nil
	return can
}

// askToHost is the only way to a listener. Its answers are not remembered, so each game starts from loopback.
func (s *Shell) askToHost() {
	if h := s.hosting(); h != nil {
		s.activate(h.document)
		return
	}
	if !s.canHost() {
		s.switchGame(games.All.Hosted())
	}
	s.savePlanned(s.showHostDialog)
}

func (s *Shell) showHostDialog() {
	tick, origins := ui.NewField("", "the usual, or such as 500ms"), ui.NewField("",
		"only this machine's, or such as https://example.org")
	classic := widget.NewCheck("Classic: the original server's pace and settings", nil)
	withBots := widget.NewCheck("Seat the set-up's "+wording.Count(len(s.plan.Bots), "Lua bot"), nil)
	withBots.Checked = len(s.plan.Bots) > 0
	ui.SetVisible(withBots, withBots.Checked)
	muted := ui.Style{Ink: ui.Muted}
	labelled := func(label string, field *ui.Field) fyne.CanvasObject {
		return ui.Row(8, ui.AtLeast(5.5, 0, ui.NewLabel(label, muted)), ui.Grow(field))
	}
	ui.Prompt{
		Title: "Host " + s.game().Info().Title, Confirm: "Start", Text: host.DefaultAddress,
		Extra: ui.Column(6,
			ui.NewParagraph("Bots join and leave over the network as the game runs. The map, seed and settings are "+
				"the set-up's.", muted),
			withBots, classic, labelled("Tick", tick), labelled("Web pages", origins),
			ui.Pad(0, 2, ui.NewParagraph("Listen on this address. 0.0.0.0:8000 lets other machines in.", muted)),
		),
		Accept: func(address string) error {
			plan := s.plan.Clone()
			if !withBots.Checked {
				plan.Bots = nil
			}
			config := host.Config{
				Listen: address, Origins: strings.Fields(strings.ReplaceAll(origins.Text, ",", " ")),
				Pool: s.config.Pool,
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
			return s.startHosting(config)
		},
	}.Show(s.window.Canvas())
}

// holdsForHosting asks before a hosted game is lost, since it cannot be played again. It reports whether it asked.
func (s *Shell) holdsForHosting(documents []document, proceed func()) bool {
	for _, d := range documents {
		match, isMatch := d.(*matchDocument)
		if !isMatch || match.hosted == nil || !match.hosted.unsaved() {
			continue
		}
		if s.closing == nil || !s.closing.Visible() {
			s.closing = ui.Ask(s.window.Canvas(), "Save the hosted game?",
				"A game with guests cannot be played again. Closing it disconnects any who remain.",
				ui.Choice{Text: "Discard", Do: func() {
					s.remove(match)
					proceed()
				}}, ui.Cancel,
				ui.Choice{Text: "Stop and save", Do: func() {
					match.hosted.stop()
					match.hosted.save()
				}})
		}
		return true
	}
	return false
}
