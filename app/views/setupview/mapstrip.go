package setupview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/editor/ui"
)

// A mapStrip is a row of small pictures of the first maps, of which one is chosen.
type mapStrip struct {
	content fyne.CanvasObject
	row     *fyne.Container
	cards   *mapCards
	choose  func(path string)
	// paths starts with "", for a generated map. Each has a button.
	paths   []string
	buttons []*ui.Button
}

func newMapStrip(choose func(path string)) *mapStrip {
	s := &mapStrip{row: ui.Row(4), choose: choose}
	s.cards = newMapCards(s.showCards)
	s.content = container.NewHScroll(ui.Pad(8, 6, ui.Row(0, ui.Grow(), s.row, ui.Grow())))
	return s
}

func (s *mapStrip) offer(maps []string) {
	const most, side = 24, 4.1
	s.cards.follow()
	paths := append([]string{""}, maps[:min(len(maps), most)]...)
	if slices.Equal(paths, s.paths) {
		return
	}
	s.paths = paths
	s.buttons = nil
	var objects []fyne.CanvasObject
	for _, path := range paths {
		button := ui.NewButton(ui.Map, "", ui.Solid, func() { s.choose(path) })
		s.buttons = append(s.buttons, button)
		objects = append(objects, ui.AtLeast(side, side, button))
	}
	s.buttons[0].WithTip("A map that is generated from the seed").SetIcon(ui.Dice)
	ui.Fill(s.row, objects...)
	ui.SetVisible(s.content, len(maps) > 0)
	s.showCards()
}

func (s *mapStrip) showCards() {
	for i := 1; i < len(s.paths); i++ {
		card := s.cards.of(s.paths[i])
		s.buttons[i].WithTip(MapName(s.paths[i]) + "\n" + card.about).SetPicture(card.picture)
	}
}

func (s *mapStrip) mark(path string) {
	for i, button := range s.buttons {
		button.SetOn(s.paths[i] == path)
	}
}
