package matchview

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// tallyHeight is that of each of the two lines that a seat's tallies take, in ems.
const tallyHeight = 1.3

// standings is the list of seats, with their points and health. It is also the list's layout.
type standings struct {
	shown *shown
	list  *ui.List
}

// newStandings calls choose when the row of a seat is activated, and showMenu for a right-click on it.
func newStandings(shown *shown, choose func(seat int), showMenu func(seat int, at fyne.Position)) *standings {
	s := &standings{shown: shown}
	s.list = ui.NewList(s.seatCount, func(row int, cells *ui.Cells) { s.drawSeat(s.ranking()[row], cells) })
	s.list.RowHeight = s.rowHeight()
	s.list.Tip = s.tip
	s.list.OnActivate = func(row int, _ float32) { choose(s.ranking()[row]) }
	s.list.OnMenu = func(row int, at fyne.Position) {
		if row >= 0 {
			showMenu(s.ranking()[row], at)
		}
	}
	return s
}

func (s *standings) rowHeight() float32 {
	if len(s.shown.game.Info().Tallies) > 0 {
		return 2.2 + 2*tallyHeight
	}
	return 2.45
}

func (s *standings) seatCount() int {
	if s.shown.Scene() == nil {
		return 0
	}
	return len(s.ranking())
}

// ranking lists the seats still playing, in their own order so that rows stay put, and then the rest by place.
func (s *standings) ranking() []int {
	if s.shown.match.Setup.Hosted {
		return s.liveRanking()
	}
	seats := s.shown.Scene().Seats
	order := make([]int, len(seats))
	for seat := range order {
		order[seat] = seat
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(seats[a].Place, seats[b].Place) })
	return order
}

func (s *standings) drawSeat(seat int, cells *ui.Cells) {
	state := s.shown.Scene().Seats[seat]
	leader := s.shown.Scene().Leader(s.shown.game.Info(), seat)
	role, isSelected := s.shown.timeline.Role(s.shown.selected)
	if isSelected && role.Seat == seat && s.shown.game.Info().Embodies(role.Kind) {
		cells.Wash(ui.Selection)
	}
	ink := ui.Text
	if leader == nil {
		ink = ui.Muted
	}
	hasTallies := len(s.shown.game.Info().Tallies) > 0
	if hasTallies {
		below := cells.Box
		cells.Height -= 2*tallyHeight*ui.Em() + 4
		below.Y, below.Height = cells.Y+cells.Height, tallyHeight*ui.Em()
		s.drawTallies(seat, cells.Drawing, below)
	}
	cells.AddBotChip(strconv.Itoa(seat+1), s.shown.colours, seat)
	points := strconv.Itoa(state.Points) // a long hosted game runs to many digits
	cells.Text(cells.TakeRight(max(2.2, 0.7*float32(len(points)))), points,
		ui.Style{Ink: ink, Bold: true, Size: 1, Align: fyne.TextAlignTrailing})
	if state.Place == 0 && leader != nil && !hasTallies {
		s.drawBars(leader, cells.Drawing,
			ui.Box{X: cells.X, Y: cells.Y + cells.Height - 11, Width: cells.Width, Height: 5})
		cells.Height -= 11
	}
	small := ui.Style{Ink: ui.Muted, Size: -2}
	tally := func(count int, icon ui.Icon, ink ui.Ink) {
		if count > 0 {
			cells.WriteRight(strconv.Itoa(count), small)
			cells.Width += 5
			cells.Image(cells.TakeRight(0.95).Square(0.95*ui.Em()), icon.Picture(ink))
		}
	}
	if state.Place > 0 {
		cells.Text(cells.TakeRight(2), wording.Ordinal(state.Place),
			ui.Style{Ink: ui.Muted, Size: -1, Align: fyne.TextAlignTrailing})
	}
	tally(state.Kills, ui.Skull, ui.Muted)
	tally(state.Errors, ui.Warning, ui.Danger)
	tally(state.Faults, ui.Bug, ui.Caution)
	cells.Write(s.shown.match.Names()[seat], ui.Style{Ink: ink})
	if state.Place == 1 {
		cells.AddIcon(ui.Crown, ui.Gold)
	}
	if s.shown.viewer == seat {
		cells.AddIcon(ui.Eye, ui.Accent)
	}
	if values := s.valuesOf(seat); values != "" {
		cells.Write(values, ui.Style{Ink: ui.Gold, Size: -2})
	}
}

// valuesOf describes those that a seat plays in place of its usual ones, if any.
func (s *standings) valuesOf(seat int) string {
	return tunable.Describe(s.shown.match.Setup.BotAt(seat, s.shown.Scene().Tick).Params)
}

func (s *standings) tip(row int) string {
	seat := s.ranking()[row]
	if values := s.valuesOf(seat); values != "" {
		return s.shown.match.Names()[seat] + " plays with " + wording.Clip(values, 600) + "."
	}
	return ""
}

// drawTallies puts the first tally on a line as a bar, and the others in words below it.
func (s *standings) drawTallies(seat int, d *ui.Drawing, line ui.Box) {
	tallies := s.shown.game.Info().Tallies
	gauges := s.shown.Scene().Seats[seat].Tallies
	small := ui.Style{Ink: ui.Muted, Size: -2}
	words := func(i int) string { return fmt.Sprintf("%s %d/%d", tallies[i].Name, gauges[i].Value, gauges[i].Limit) }
	bar := ui.NewCells(d, line)
	d.Text(bar.Take(6.6), words(0), small)
	if gauges[0].Limit > 0 {
		d.Bar(bar.Inset(0, (bar.Height-5)/2), gauges[0].Share(), s.shown.colours.Of(seat))
	}
	var others []string
	for i := 1; i < len(tallies); i++ {
		others = append(others, words(i))
	}
	line.Y += line.Height
	d.Text(ui.NewCells(d, line).Box, strings.Join(others, "  ·  "), small)
}

// drawBars gives life twice the width of any other bar.
func (s *standings) drawBars(e *timeline.Entity, d *ui.Drawing, box ui.Box) {
	var gauges []event.Gauge
	for stat, gauge := range e.EachStat(s.shown.game.Info()) {
		if stat.Bar {
			gauges = append(gauges, gauge)
		}
	}
	const gap = 4
	unit := (box.Width - gap*float32(len(gauges)-1)) / float32(len(gauges)+1)
	for i, gauge := range gauges {
		box.Width = unit
		if i == 0 {
			box.Width = 2 * unit
		}
		d.Bar(box, gauge.Share(), gaugeColour(i == 0, gauge))
		box.X += box.Width + gap
	}
}

func gaugeColour(isLife bool, gauge event.Gauge) color.Color {
	switch {
	case !isLife:
		return theme.Color(ui.Info)
	case gauge.Share() <= 0.3:
		return theme.Color(ui.Danger)
	default:
		return theme.Color(ui.Good)
	}
}

// MinSize makes the list as tall as its rows, up to a limit.
func (s *standings) MinSize([]fyne.CanvasObject) fyne.Size {
	const mostHeight = 270
	return fyne.NewSize(15*ui.Em(),
		min(float32(s.seatCount())*float32(int(s.rowHeight()*ui.Em()+0.5))+6, mostHeight))
}

// Layout implements fyne.Layout.
func (*standings) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// liveRanking lists the seats that are taken, best first.
func (s *standings) liveRanking() (order []int) {
	scene := s.shown.Scene()
	for seat := range scene.Seats {
		if _, present := s.shown.timeline.Guest(seat, scene.Tick); present || seat < s.shown.match.Setup.BotSeats() {
			order = append(order, seat)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(scene.Seats[b].Points, scene.Seats[a].Points)
	})
	return order
}
