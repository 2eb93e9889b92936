package matchview

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/arena/event"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

func rulerHeight() float32 { return ui.Em() + 1 }

// track is the part of the timeline that stands for ticks.
func (s *scrubber) track(size fyne.Size) ui.Box {
	const leastWidthForNames = 26
	left, right := max(6.2*ui.Em(), min(s.namesWidth(size), size.Width/6)), 2.7*ui.Em()
	if size.Width < leastWidthForNames*ui.Em() {
		left = 1.2 * ui.Em()
	}
	whole := func(length float32) float32 { return float32(int(length)) }
	return ui.NewBox(whole(left), rulerHeight(), whole(size.Width-left-right), whole(size.Height-rulerHeight()))
}

// namesWidth is what the longest name needs, with its mark.
func (s *scrubber) namesWidth(size fyne.Size) (width float32) {
	if s.view.match == nil {
		return 0
	}
	names := s.view.match.Names()
	style := rowStyle(ui.Box{Height: (size.Height - rulerHeight()) / float32(min(len(names), mostLanes))}, ui.Text)
	style.Bold = true
	for _, name := range names {
		width = max(width, style.Measure(name).Width)
	}
	return width + ui.Em() + 8
}

func (s *scrubber) draw(d *ui.Drawing, size fyne.Size) {
	v, track := s.view, s.track(size)
	d.Fill(track, ui.Page, 3)
	if v.timeline == nil || track.Width < 1 || track.Height < 1 {
		s.plot = nil
		return
	}
	key := plotKey{v.timeline, v.timeline.Ticks(), s.turns, track, v.colours, ui.IsLight()}
	if s.plot == nil || key != s.plot.plotKey {
		s.plot = newPlot(key, s.chosen())
	}
	x := s.plot.xOf(v.position)
	handle := s.handleBox(x)
	s.drawRuler(d, handle)
	d.Image(track, s.plot.picture)
	d.Paint(ui.NewBox(x, track.Y, track.Right()-x, track.Height), ui.Faded(ui.Page, 0.22), 0)
	for i := range s.plot.rows {
		s.drawRow(d, i)
	}
	for _, m := range s.plot.marks {
		s.drawMark(d, m)
	}
	d.Fill(ui.NewBox(x-2, track.Y, 4, track.Height), ui.Page, 0)
	d.Fill(ui.NewBox(x-1, track.Y, 2, track.Height), ui.Text, 0)
	d.Fill(handle, ui.Text, 3)
	d.Text(handle, s.tickText(v.Tick()), ui.Style{Ink: ui.Page, Size: -3, Bold: true, Align: fyne.TextAlignCenter})
	if v.difference >= 0 {
		box := s.differenceBox()
		d.Fill(ui.NewBox(box.X+box.Width/2-1, track.Y, 2, track.Height), ui.Gold, 0)
		if !overlap(box, handle) {
			d.Image(box, ui.Sparkle.Picture(ui.Gold))
		}
	}
}

func (s *scrubber) tickText(tick int) string { return strconv.Itoa(s.view.timeline.Forgotten + tick) }

// handleBox is the top of the playhead, which holds its tick.
func (s *scrubber) handleBox(x float32) ui.Box {
	width := 0.5*ui.Em()*float32(len(s.tickText(s.view.Tick()))) + 8
	return ui.NewBox(x-width/2, 0, width, rulerHeight())
}

func (s *scrubber) differenceBox() ui.Box {
	side := rulerHeight() + 2
	return ui.NewBox(s.plot.xOf(float64(s.view.difference))-side/2, -1, side, side)
}

// drawRuler numbers round ticks and says when the zone comes, except where the playhead or a mark is in the way.
func (s *scrubber) drawRuler(d *ui.Drawing, handle ui.Box) {
	p, t := s.plot, s.view.timeline
	taken := []ui.Box{handle}
	if s.view.difference >= 0 {
		taken = append(taken, s.differenceBox())
	}
	label := func(text string, tick int, ink ui.Ink) {
		style := ui.Style{Ink: ink, Size: -3}
		box := ui.NewBox(p.xOf(float64(tick)), 0, style.Measure(text).Width+4, rulerHeight()-2)
		d.Fill(ui.NewBox(box.X, 3, 1, rulerHeight()-3), ink, 0)
		for _, other := range taken {
			if overlap(box.Inset(-2, 0), other) {
				return
			}
		}
		taken = append(taken, box)
		box.X += 3
		d.Text(box, text, style)
	}
	if p.zoneFrom >= 0 {
		from := p.xOf(float64(p.zoneFrom))
		d.Paint(ui.NewBox(from, rulerHeight()-2, p.track.Right()-from, 2), ui.Faded(ui.Accent, 0.55), 0)
		label(t.Info.Zone, p.zoneFrom, ui.Accent)
	}
	step := max(int(ui.RoundStep(float64(p.length())*float64(4.5*ui.Em()/p.track.Width))), 1)
	first := (t.Forgotten+t.First()+step-1)/step*step - t.Forgotten
	for tick := first; tick < p.ticks; tick += step {
		d.Paint(ui.NewBox(p.xOf(float64(tick)), p.track.Y, 1, p.track.Height), ui.Faded(ui.Line, 0.7), 0)
		label(s.tickText(tick), tick, ui.Muted)
	}
}

// rowStyle is text that fits a row.
func rowStyle(row ui.Box, ink ui.Ink) ui.Style {
	return ui.Style{Ink: ink, Size: min(float32(math.Round(float64(row.Height)))-ui.Em(), -2)}
}

// drawRow names a seat at the left. At the right it has its place beside a lane, or its value beside lines.
func (s *scrubber) drawRow(d *ui.Drawing, index int) {
	v, p := s.view, s.plot
	seat, row := p.rows[index], p.row(index)
	name := rowStyle(row, ui.Muted)
	if selected, found := v.SelectedSeat(); v.colours.IsMine(seat) || found && selected == seat {
		name.Ink, name.Bold = ui.Text, true
	}
	side := min(row.Height-2, 0.75*ui.Em())
	d.BotMark(ui.NewBox(0, row.Y, ui.Em(), row.Height).Square(side), v.colours, seat)
	d.Text(ui.NewBox(ui.Em()+2, row.Y, row.X-ui.Em()-4, row.Height), v.match.Names()[seat], name)

	end, style := ui.NewBox(row.Right(), row.Y, s.Size().Width-row.Right(), row.Height), rowStyle(row, ui.Muted)
	style.Align = fyne.TextAlignTrailing
	value, hasValue := p.valueOf(seat, v.Tick())
	switch place := v.timeline.Last().Seats[seat].Place; {
	case hasValue:
		style.Ink, style.Bold = name.Ink, name.Bold
		d.Text(end, shortNumber(value), style)
	case p.lines != nil || v.Unranked:
	case place == 1:
		side := min(row.Height+3, ui.Em())
		d.Image(ui.NewBox(end.Right()-side-2, row.Y, side, row.Height).Square(side), ui.Crown.Picture(ui.Gold))
	case place > 0:
		d.Text(end, wording.Ordinal(place), style)
	}
}

// shortNumber takes about five characters.
func shortNumber(value float64) string {
	switch size := math.Abs(value); {
	case size >= 1e7:
		return strconv.FormatFloat(value, 'g', 1, 64)
	case size >= 1e4:
		return strconv.Itoa(int(value/1e3)) + "k"
	case size >= 100:
		return strconv.Itoa(int(math.Round(value)))
	}
	return strconv.FormatFloat(math.Round(value*100)/100, 'g', 3, 64)
}

func (s *scrubber) drawMark(d *ui.Drawing, m mark) {
	p := s.plot
	switch m.kind {
	case killMark:
		disc := m.box.Square(min(m.box.Width, 10))
		d.Fill(disc, ui.Page, disc.Width/2)
		d.Paint(disc.Inset(1.5, 1.5), p.inkOf(m.victim), disc.Width/2-1.5)
	case faultMark:
		d.Fill(m.box, ui.Page, 2)
		d.Image(m.box, ui.SolidWarning.Picture(ui.Danger))
	case knockoutMark:
		d.Image(m.box, ui.SolidSkull.Picture(ui.Text))
		if p.lines != nil || m.cause == nil {
			return
		}
		row := p.laneOf(int(m.entry.Seat))
		style, words := rowStyle(row, ui.Muted), s.causeOf(m)
		if room := p.track.Right() - m.box.Right() - 3; style.Measure(words).Width <= room {
			d.Text(ui.NewBox(m.box.Right()+3, row.Y, room, row.Height), words, style)
		}
	}
}

// causeOf says in a few words what knocked a seat out.
func (s *scrubber) causeOf(m mark) string {
	if m.cause.Type == event.Killed {
		return "by " + wording.Clip(s.view.match.Names()[m.cause.Seat], 24)
	}
	return wording.Clip(s.view.timeline.Event(*m.cause).Text, 40)
}
