package handview

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/arena/artwork"
	"grimoire/arena/byhand"
	"grimoire/arena/render"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// AdviceKey plays a turn as the bot would.
const AdviceKey = fyne.KeyB

// widestSlot is in ems.
const widestSlot = 6.5

// slots is a row with one for each verb, and a last one for the bot's advice. They narrow to fit.
type slots struct {
	chart *ui.Chart
	plan  *byhand.Plan

	art     artwork.Art
	team    color.NRGBA
	sprites map[int]image.Image
}

func newSlots(host Host, art artwork.Art, team color.NRGBA) *slots {
	s := &slots{art: art, team: team, sprites: map[int]image.Image{}}
	s.chart = ui.NewChart(0, 3.3, s.draw)
	s.chart.Tip = s.tip
	s.chart.OnPick = func(at fyne.Position) {
		switch slot, found := s.slotAt(at); {
		case !found:
		case slot == len(s.plan.Offer.Verbs):
			host.TakeAdvice()
		default:
			host.ChooseVerb(slot)
		}
	}
	return s
}

func (s *slots) set(plan *byhand.Plan) {
	s.plan = plan
	s.chart.Refresh()
}

func (s *slots) count() int {
	if s.plan == nil || s.plan.Offer == nil {
		return 0
	}
	return len(s.plan.Offer.Verbs) + 1
}

func (s *slots) box(slot int, size fyne.Size) ui.Box {
	count := float32(s.count())
	width := min(size.Width/count, widestSlot*ui.Em())
	return ui.NewBox((size.Width-count*width)/2+float32(slot)*width, 0, width, size.Height).Inset(1.5, 0)
}

func (s *slots) slotAt(at fyne.Position) (slot int, found bool) {
	for slot := range s.count() {
		if s.box(slot, s.chart.Size()).Contains(at) {
			return slot, true
		}
	}
	return 0, false
}

func (s *slots) tip(at fyne.Position) string {
	slot, found := s.slotAt(at)
	if !found {
		return ""
	}
	if slot == len(s.plan.Offer.Verbs) {
		return fmt.Sprintf("Play this turn as the bot would (%s)", AdviceKey)
	}
	verb := s.plan.Offer.Verbs[slot]
	name := verb.Name
	if verb.Makes != 0 {
		name = s.plan.OptionOf(slot).Label
	}
	if refusal := s.plan.OptionOf(slot).Refusal; refusal != "" {
		return fmt.Sprintf("Cannot %s: %s", name, refusal)
	}
	return fmt.Sprintf("%s (%s)", wording.Capital(name), verb.Key)
}

func (s *slots) draw(d *ui.Drawing, size fyne.Size) {
	if s.count() == 0 {
		return
	}
	for slot := range s.plan.Offer.Verbs {
		s.drawVerb(d, s.box(slot, size), slot)
	}
	box := s.box(s.count()-1, size)
	d.Fill(box, ui.Raised, 6)
	top, bottom := lines(box)
	d.Text(top, "Bot", centred(ui.Text))
	d.Text(bottom, string(AdviceKey), keyStyle(ui.Gold))
}

func (s *slots) drawVerb(d *ui.Drawing, box ui.Box, slot int) {
	verb, isLegal := s.plan.Offer.Verbs[slot], s.plan.OptionOf(slot).Refusal == ""
	ink, keyInk := ui.Faint, ui.Faint
	switch {
	case slot == s.plan.Verb:
		ink, keyInk = ui.Text, ui.Gold
		d.Fill(box, ui.Selection, 6)
		d.Outline(box, ui.Accent, 6)
	case isLegal:
		ink, keyInk = ui.Text, ui.Gold
		d.Fill(box, ui.Raised, 6)
	default:
		d.Outline(box, ui.Line, 6)
	}
	top, bottom := lines(box)
	if verb.Makes == 0 {
		d.Text(top, wording.Capital(verb.Name), centred(ink))
		d.Text(bottom, verb.Key, keyStyle(keyInk))
		return
	}
	d.Image(top.Square(top.Height+6), s.sprite(verb.Makes))
	bottom = bottom.Inset(5, 0)
	d.Text(bottom, verb.Key, ui.Style{Ink: keyInk, Size: -2, Bold: true})
	if isLegal {
		ink = ui.Info
	} else {
		d.Paint(top.Inset(1, -2), ui.Faded(ui.Panel, 0.6), 6)
	}
	d.Text(bottom, strconv.Itoa(verb.Cost), ui.Style{Ink: ink, Size: -2, Align: fyne.TextAlignTrailing})
}

// lines splits a slot into the part that names it, and the part for its key.
func lines(box ui.Box) (top, bottom ui.Box) {
	const margin = 3
	top = ui.NewBox(box.X, box.Y+margin, box.Width, 0.6*(box.Height-2*margin))
	return top, ui.NewBox(box.X, top.Bottom(), box.Width, box.Bottom()-margin-top.Bottom())
}

func centred(ink ui.Ink) ui.Style { return ui.Style{Ink: ink, Size: -1, Align: fyne.TextAlignCenter} }

func keyStyle(ink ui.Ink) ui.Style {
	return ui.Style{Ink: ink, Size: -2, Bold: true, Align: fyne.TextAlignCenter}
}

func (s *slots) sprite(kind int) image.Image {
	if s.sprites[kind] == nil {
		s.sprites[kind] = render.Sprite(s.art, kind, s.team, 64)
	}
	return s.sprites[kind]
}
